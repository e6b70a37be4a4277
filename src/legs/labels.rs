//! Labels as text: lists quoted as in CSV, and the rows above and below a diagram.

use super::MAX_LINES;
use crate::text::{Counted, Place, around, expected, flaw, has_any, head_of, name, skip, split_before};
use crate::{Result, error, listed};

/// Reads `Ana Li, 美咲, "Smith, J."`. A tab, as from a spreadsheet, serves as a comma.
pub fn read_list(list: &str) -> Result<Vec<String>> {
    let (mut labels, mut rest) = (Vec::new(), list.trim_start());
    while !skip(rest, ",").is_empty() {
        if labels.len() == MAX_LINES {
            return Err(error!(Limit, "this label is past the limit of 1,000 lines").at(rest));
        }
        let (label, after) = if let Some(inside) = rest.strip_prefix('"') {
            quoted(inside).ok_or_else(|| flaw!(rest, "this quote is never closed"))?
        } else {
            let (label, after) = split_before(rest, &|letter| matches!(letter, ',' | '\t'));
            (label.into(), after)
        };
        if label.trim().is_empty() {
            return Err(expected!(rest, "a label"));
        }
        labels.push(name("label", &label).at(rest)?);
        let next = after.trim_start();
        rest = match next.strip_prefix(',') {
            Some(next) => next.trim_start(),
            None if next.is_empty() || after.starts_with('\t') => next,
            None => return Err(expected!(next, "a comma after the closing quote")),
        };
    }
    Ok(labels)
}

/// The text up to the closing quote, in which two quotes stand for one, and the text after it.
fn quoted(mut rest: &str) -> Option<(String, &str)> {
    let mut label = String::new();
    loop {
        let (part, after) = around(rest, "\"")?;
        label += part;
        let Some(after) = after.strip_prefix('"') else { return Some((label, after)) };
        label.push('"');
        rest = after;
    }
}

pub fn write_list(labels: &[String]) -> String {
    let mut list = String::new();
    for label in labels {
        let quote = if has_any(label, ",;\"") { "\"" } else { "" };
        list += if list.is_empty() { "" } else { ", " };
        list += quote;
        for letter in label.chars() {
            list += if letter == '"' { "\"" } else { "" };
            list.push(letter);
        }
        list += quote;
    }
    list
}

/// The parts of a row between runs of at least `least` white space characters, or tabs. At most one too many.
fn split(row: &str, least: usize) -> Vec<&str> {
    let (mut parts, mut letters) = (Vec::with_capacity(MAX_LINES.min(row.len() / 2) + 1), row.chars());
    // The text from the start of this part, and from the end of its last word.
    let (mut start, mut end, mut spaces) = (row, row, 0);
    while parts.len() < MAX_LINES {
        let rest = letters.as_str();
        match letters.next() {
            None => break,
            Some(letter) if letter.is_whitespace() => spaces += if letter == '\t' { least } else { 1 },
            Some(_) => {
                if std::mem::take(&mut spaces) >= least {
                    parts.push(head_of(std::mem::replace(&mut start, rest), end));
                }
                end = letters.as_str();
            }
        }
    }
    parts.push(start);
    parts
}

/// Reads a row of labels in whichever way gives one for each of the `lines`.
pub fn read_row(row: &str, lines: usize) -> Result<Vec<String>> {
    let words = split(row, 1);
    let is_listed = |word: &&str| matches!(word.as_bytes(), [_, .., b',']);
    let is_list = words[..words.len() - 1].iter().all(is_listed);
    if (is_list || words.len() != lines && around(row, ", ").is_some())
        && lines > 1
        && let Some(labels) = read_list(row).ok().filter(|labels| labels.len() == lines)
    {
        return Ok(labels);
    }
    let found = words.len();
    let parts = if words.len() == lines { words } else { split(row, if lines == 1 { 1000 } else { 2 }) };
    if parts.len() != lines {
        let found = Counted(found, "label");
        let advice = "for names with spaces, use \"top:\" and \"bottom:\" lists";
        return Err(flaw!(row, "this row has {found}, but the diagram has {}; {advice}", Counted(lines, "line")));
    }
    let mut labels = Vec::with_capacity(lines);
    for part in parts {
        labels.push(name("label", part).at(part)?);
    }
    Ok(labels)
}

/// 1, 2, …
pub fn numbered(lines: usize) -> Vec<String> {
    listed(lines, &|line| crate::digits(line + 1))
}
