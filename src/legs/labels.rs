//! Labels as text: lists quoted as in CSV, and the rows above and below a diagram.

use super::MAX_LINES;
use crate::text::{Name, Place, expected, flaw, name, skip};
use crate::{Result, error};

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
            let (label, after) = rest.split_at(rest.find([',', '\t']).unwrap_or(rest.len()));
            (label.into(), after)
        };
        if label.trim().is_empty() {
            return Err(expected!(rest, "a label"));
        }
        labels.push(name(Name::Label, &label).at(rest)?);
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
        let (part, after) = rest.split_once('"')?;
        label += part;
        let Some(after) = after.strip_prefix('"') else { return Some((label, after)) };
        label.push('"');
        rest = after;
    }
}

pub fn write_list(labels: &[String]) -> String {
    let quoted = |label: &String| {
        if label.contains([',', ';', '"']) { format!("\"{}\"", label.replace('"', "\"\"")) } else { label.clone() }
    };
    labels.iter().map(quoted).collect::<Vec<_>>().join(", ")
}

/// The parts of a row between runs of at least `least` white space characters, or tabs. At most one too many.
fn split(row: &str, least: usize) -> Vec<&str> {
    let (mut parts, mut start, mut spaces) = (Vec::new(), 0, 0);
    for (position, letter) in row.char_indices() {
        if letter.is_whitespace() {
            spaces += if letter == '\t' { least } else { 1 };
        } else if std::mem::take(&mut spaces) >= least && parts.len() < MAX_LINES {
            parts.push(row[start..position].trim_end());
            start = position;
        }
    }
    parts.push(&row[start..]);
    parts
}

/// Reads a row of labels in whichever way gives one for each of the `lines`.
pub fn read_row(row: &str, lines: usize) -> Result<Vec<String>> {
    let words = split(row, 1);
    let is_listed = |word: &&str| matches!(word.as_bytes(), [_, .., b',']);
    let is_list = words[..words.len() - 1].iter().all(is_listed);
    if (is_list || words.len() != lines && row.contains(", "))
        && lines > 1
        && let Some(labels) = read_list(row).ok().filter(|labels| labels.len() == lines)
    {
        return Ok(labels);
    }
    let found = words.len();
    let parts = if words.len() == lines { words } else { split(row, if lines == 1 { 1000 } else { 2 }) };
    if parts.len() != lines {
        return Err(flaw!(
            row,
            "this row has {0} {0|label|labels}, but the diagram has {1} {1|line|lines}; \
             for names with spaces, use \"top:\" and \"bottom:\" lists",
            found,
            lines
        ));
    }
    parts.into_iter().map(|part| name(Name::Label, part).at(part)).collect()
}

/// 1, 2, …
pub fn numbered(lines: usize) -> Vec<String> {
    (1..=lines).map(|line| line.to_string()).collect()
}
