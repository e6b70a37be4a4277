//! Lists of labels, quoted as in CSV.

use super::{Name, Place, expected, flaw, name, skip};
use crate::{Result, error};

/// The most labels in a list.
pub const MAX_LABELS: usize = 1000;

/// Reads `Ana Li, 美咲, "Smith, J."`. A tab, as from a spreadsheet, serves as a comma.
pub fn read_list(list: &str) -> Result<Vec<String>> {
    let (mut labels, mut rest) = (Vec::new(), list.trim_start());
    while !skip(rest, ",").is_empty() {
        if labels.len() == MAX_LABELS {
            return Err(error!(Limit, "this label is past the limit of 1,000 lines").at(rest));
        }
        labels.push(take_label(&mut rest)?);
    }
    Ok(labels)
}

/// Reads the label that a list starts with, and moves on past its comma.
pub fn take_label(rest: &mut &str) -> Result<String> {
    let start = *rest;
    let (label, after) = if let Some(inside) = start.strip_prefix('"') {
        quoted(inside).ok_or_else(|| flaw!(start, "this quote is never closed"))?
    } else {
        let (label, after) = start.split_at(start.find([',', '\t']).unwrap_or(start.len()));
        (label.into(), after)
    };
    if label.trim().is_empty() {
        return Err(expected!(start, "a label"));
    }
    let (label, next) = (name(Name::Label, &label).at(start)?, after.trim_start());
    *rest = match next.strip_prefix(',') {
        Some(next) => next.trim_start(),
        None if next.is_empty() || after.starts_with('\t') => next,
        None => return Err(expected!(next, "a comma after the closing quote")),
    };
    Ok(label)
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

/// The items in a field that takes a list: one a line, or on a single line set apart by commas or tabs.
///
/// An empty line is an empty item, so that two columns from a spreadsheet stay side by side.
pub fn typed_list(typed: &str) -> Result<Vec<String>> {
    let lines: Vec<&str> = typed.trim_end().lines().collect();
    match lines[..] {
        [line] => read_list(&line.replace(['，', '、'], ",")),
        _ => Ok(lines.iter().map(|line| line.trim().trim_end_matches(',').into()).collect()),
    }
}

/// What [`typed_list`] reads as these items.
pub fn list_as_typed(items: &[String]) -> String {
    if items.len() == 1 { write_list(items) } else { items.join("\n") }
}
