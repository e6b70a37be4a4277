//! The rows of labels above and below a diagram.

use super::MAX_LINES;
use crate::text::{Head, Name, Place, flaw, name, read_list};
use crate::{Result, say};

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
pub fn read_row(head: &mut Head, row: &str, lines: usize) -> Result<Vec<String>> {
    let (words, columns) = (split(row, 1), split(row, if lines == 1 { 1000 } else { 2 }));
    let is_list = words[..words.len() - 1].iter().all(|word| matches!(word.as_bytes(), [_, .., b',']));
    if (is_list || words.len() != lines && columns.len() != lines)
        && lines > 1
        && let Some(labels) = read_list(&row.replace(['，', '、'], ",")).ok().filter(|labels| labels.len() == lines)
    {
        head.note(say!("split a row of labels at its commas"), None);
        return Ok(labels);
    }
    let found = words.len();
    let parts = if words.len() == lines { words } else { columns };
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

/// The result of someone who gets nothing.
pub const BLANK: &str = "—";

/// Whether a result says that its holder gets nothing, as people write that in the page's languages.
pub fn is_blank(label: &str) -> bool {
    const BLANKS: &str = "– - × ✕ x nothing blank lose rien perdu ফাঁকা はずれ ハズレ 外れ 꽝";
    label == BLANK || BLANKS.split(' ').any(|blank| blank.eq_ignore_ascii_case(label))
}

/// For each result, whether it is a prize. Where nobody draws a blank, as with teams or an order, none is.
pub fn prizes(results: &[String]) -> Vec<bool> {
    let has_blank = results.iter().any(|result| is_blank(result));
    results.iter().map(|result| has_blank && !is_blank(result)).collect()
}

/// A label that a spreadsheet takes as text. An apostrophe keeps it from being a formula, or a quoted one.
pub fn cell(label: &str) -> String {
    let is_risky = label.starts_with(['=', '+', '-', '@', '"', '＝', '＋', '－', '＠']) && label != "-";
    format!("{}{label}", if is_risky { "'" } else { "" })
}
