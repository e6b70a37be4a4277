//! Ghost legs as text: diagrams with or without a header and labels, and lists of rungs.

use super::labels::{self, numbered};
use super::rungs::{self, Template, bars};
use super::{Ladder, MAX_ROWS};
use crate::text::{
    Counted, Head, Lines, Notation, Place, Puzzles, Reader, among, claiming, expected, flaw, has_third_word, labelled,
    leading_number, length, line_ends, past, skip, two_numbers, worded, write_numbers, write_setting,
};
use crate::{Result, error, listed};
use std::rc::Rc;

const SIDES: [&str; 2] = ["top", "bottom"];

pub const READER: Reader = Reader {
    noun: worded("a ghost leg"),
    settings: &SIDES,
    values: &[],
    begins: |head, line, below| {
        let is_setting = labelled(line).is_some_and(|(name, _)| among(name, &SIDES).is_some());
        let labels_a_diagram = is_row(below.trim_start()) && head.is_empty() && !is_setting;
        is_row(line) || two_numbers(line, "").is_some() || labels_a_diagram
    },
    claims: claiming(|line| {
        let is_list = has_third_word(line) && skip(line, "0123456789").is_empty();
        4 * usize::from(is_row(line)) + usize::from(is_list)
    }),
    read,
};

fn is_row(line: &str) -> bool {
    line.starts_with('|')
}

fn read(head: &mut Head, body: &str) -> Result<Puzzles> {
    let has_rows = Lines(body).take(3).any(is_row);
    let ladder = match two_numbers(body, "") {
        Some((size, rest)) if !has_rows => read_rung_list(head, size, body, rest)?,
        _ => read_diagram(head, body)?,
    };
    Ok(vec![Rc::new(ladder)])
}

/// A ladder with the labels that the `top` and `bottom` settings list, or else with numbers.
fn with_listed_labels(head: &mut Head, lines: usize, rows: usize, body: &str) -> Result<Ladder> {
    if head.is_empty() {
        head.note(&["no labels; numbered the lines from 1"], Some("top"));
        return Ladder::new(numbered(lines), numbered(lines), rows).at(body);
    }
    let side = |name: &str| {
        let list = head.get(name).ok_or_else(|| flaw!(body, "the \"{name}:\" list is missing above this"))?;
        let labels = labels::read_list(list)?;
        if labels.len() != lines {
            let (labels, lines) = (Counted(labels.len(), "label"), Counted(lines, "line"));
            return Err(flaw!(list, "{name} has {labels}, but the diagram has {lines}"));
        }
        Ok(labels)
    };
    Ladder::new(side("top")?, side("bottom")?, rows).at(body)
}

fn read_rung_list(head: &mut Head, [lines, count]: [u32; 2], body: &str, mut rest: &str) -> Result<Ladder> {
    let (lines, count) = (lines as usize, count as usize);
    Ladder::check_size(lines, count.max(1)).at(body)?;
    let mut gaps = Vec::new();
    for row in 0..count {
        rest = skip(rest, ",;");
        if rest.is_empty() {
            return Err(flaw!(rest, "the list has {}, but the header says {count}", Counted(row, "rung")));
        }
        let rung = leading_number(rest).filter(|&(line, _)| (1..lines).contains(&(line as usize)));
        let (line, after) = rung.ok_or_else(|| expected!(rest, "a rung's left line, from 1 to {}", lines - 1))?;
        gaps.push(line as usize - 1);
        rest = after;
    }
    rest = skip(rest, ",;");
    if !rest.is_empty() {
        return Err(expected!(rest, "the end, since the header says {}", Counted(count, "rung")));
    }
    head.note(&["read as a list of rungs"], None);
    let mut ladder = with_listed_labels(head, lines, count.max(1), body)?;
    gaps.iter().enumerate().for_each(|(row, &gap)| ladder.set_rung(row, gap, true));
    Ok(ladder)
}

fn read_diagram(head: &mut Head, body: &str) -> Result<Ladder> {
    let mut all = Vec::with_capacity(256);
    for line in Lines(body).take(MAX_ROWS + 4) {
        all.push(line);
    }
    if all.len() == MAX_ROWS + 4 && is_row(all[2]) {
        return Err(error!(Limit, "the diagram is past the limit of 10,000 rows").at(all[MAX_ROWS]));
    }
    // Two numbers may also be the labels of two lines.
    let header = two_numbers(body, "").filter(|&([width, height], rest)| {
        let fits = [width as usize, height as usize] == [length(all[1]), all.len() - 1];
        line_ends(rest) && (fits || !is_row(all[1]) || bars(all[1]) != 2)
    });
    let header = header.map(|([width, height], _)| [width as usize, height as usize]);
    let (label_rows, rows) = match (&all[usize::from(header.is_some())..], header) {
        ([top, rows @ .., bottom], _) if header.is_some() || !is_row(top) && !is_row(bottom) => {
            (Some([*top, *bottom]), rows)
        }
        (rows @ [top, .., bottom], None) if is_row(top) != is_row(bottom) && rows.len() > 1 => {
            let (lone, missing) = if is_row(top) { (bottom, "above") } else { (top, "below") };
            return Err(flaw!(lone, "this looks like a row of labels, but there is none {missing} the diagram"));
        }
        (rows, _) => (None, rows),
    };
    let Some(first) = rows.first().filter(|first| is_row(first)) else {
        return Err(expected!(rows.first().unwrap_or(&past(body, body.len())), "a row such as \"|--|  |\""));
    };
    let lines = bars(first);
    Ladder::check_size(lines, rows.len()).at(first)?;
    let mut ladder = match label_rows {
        None => with_listed_labels(head, lines, rows.len(), body)?,
        Some(_) if !head.is_empty() => {
            return Err(expected!(body, "a row such as \"|--|  |\", since labels are listed above"));
        }
        Some([top, bottom]) => {
            if let Some(header) = header {
                check_header(header, [length(first), rows.len() + 2], body)?;
            }
            Ladder::new(labels::read_row(top, lines)?, labels::read_row(bottom, lines)?, rows.len()).at(body)?
        }
    };
    rungs::read_row(first, &mut ladder, 0)?;
    // The editor's own build has no weight to spare for this short cut.
    let template = cfg!(any(feature = "whole", not(feature = "edit"))).then(|| Template::of(first));
    for (row, text) in rows.iter().enumerate().skip(1) {
        if !template.as_ref().is_some_and(|template| template.read(text, ladder.row_mut(row))) {
            rungs::read_row(text, &mut ladder, row)?;
            if let Some(header) = header {
                check_header(header, [length(text), header[1]], text)?;
            }
        }
    }
    Ok(ladder)
}

fn check_header(header @ [width, height]: [usize; 2], found @ [wide, high]: [usize; 2], at: &str) -> Result<()> {
    if header == found {
        return Ok(());
    }
    let hint = if header == [high, wide] { ": the two look swapped; the width comes first" } else { "" };
    Err(flaw!(
        at,
        "the diagram is {wide} characters wide and {high} high, labels included, but the header says {width} and {height}{hint}"
    ))
}

impl Notation for Ladder {
    fn write(&self, out: &mut String) {
        let for_judge = (0..self.lines()).all(|line| length(&self.top()[line]) + length(&self.bottom()[line]) == 2);
        let write_labels = |out: &mut String, labels: &[String]| {
            for (line, label) in labels.iter().enumerate() {
                *out += label;
                *out += if line + 1 < labels.len() { "  " } else { "\n" };
            }
        };
        if for_judge {
            write_numbers(out, 3 * self.lines() - 2, " ", self.rows() + 2, "\n");
            write_labels(out, self.top());
        } else {
            write_setting(out, "top", &labels::write_list(self.top()), true);
            write_setting(out, "bottom", &labels::write_list(self.bottom()), true);
        }
        let blank = listed(3 * self.lines() - 2, &|place| if place % 3 == 0 { b'|' } else { b' ' });
        for row in 0..self.rows() {
            let mut cells = blank.clone();
            self.each_rung(row, |gap| (cells[3 * gap + 1], cells[3 * gap + 2]) = (b'-', b'-'));
            *out += str::from_utf8(&cells).unwrap_or_default();
            *out += "\n";
        }
        if for_judge {
            write_labels(out, self.bottom());
        }
    }
}
