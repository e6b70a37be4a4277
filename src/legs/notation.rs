//! Ghost legs as text: diagrams with or without a header and labels, and lists of rungs.

use super::labels::{self, numbered};
use super::rungs::{self, Template, bars};
use super::{GhostLeg, MAX_ROWS};
use crate::text::{
    Head, Lines, Notation, Place, Puzzles, Reader, among, expected, flaw, labelled, leading_number, line_ends,
    read_list, skip, two_numbers, write_list, write_setting,
};
use crate::{Code, Error, Result, error, say};
use std::rc::Rc;

const SIDES: [&str; 2] = ["top", "bottom"];

pub const READER: Reader = Reader {
    noun: || say!("a ghost leg"),
    settings: &SIDES,
    values: &[],
    begins: |head, line, below| {
        let is_setting = labelled(line).is_some_and(|(name, _)| among(name, &SIDES).is_some());
        let labels_a_diagram = is_row(below.trim_start()) && head.is_empty() && !is_setting;
        is_row(line) || two_numbers(line, "").is_some() || labels_a_diagram
    },
    claims: |line| {
        let is_list = line.split_whitespace().count() > 2 && skip(line, "0123456789").is_empty();
        4 * usize::from(is_row(line)) + usize::from(is_list)
    },
    read,
};

fn is_row(line: &str) -> bool {
    line.starts_with('|')
}

fn read(head: &mut Head, body: &str) -> Result<Puzzles> {
    let has_rows = Lines(body).take(3).any(is_row);
    let leg = match two_numbers(body, "") {
        Some((size, rest)) if !has_rows => read_rung_list(head, size, body, rest)?,
        _ => read_diagram(head, body)?,
    };
    Ok(vec![Rc::new(leg)])
}

/// A ghost leg with the labels that the `top` and `bottom` settings list, or else with numbers.
fn with_listed_labels(head: &mut Head, lines: usize, rows: usize, body: &str) -> Result<GhostLeg> {
    if head.is_empty() {
        head.note(say!("no labels; numbered the lines from 1"), Some("top"));
        return GhostLeg::new(numbered(lines), numbered(lines), rows).at(body);
    }
    let side = |name: &str| {
        let list = head.get(name).ok_or_else(|| flaw!(body, "the \"{0}:\" list is missing above this", name))?;
        let labels = read_list(list)?;
        if labels.len() != lines {
            let found = labels.len();
            return Err(flaw!(
                list,
                "{0} has {1} {1|label|labels}, but the diagram has {2} {2|line|lines}",
                name,
                found,
                lines
            ));
        }
        Ok(labels)
    };
    GhostLeg::new(side("top")?, side("bottom")?, rows).at(body)
}

fn read_rung_list(head: &mut Head, [lines, count]: [u32; 2], body: &str, mut rest: &str) -> Result<GhostLeg> {
    let (lines, count) = (lines as usize, count as usize);
    GhostLeg::check_size(lines, count.max(1)).at(body)?;
    let mut gaps = Vec::new();
    for row in 0..count {
        rest = skip(rest, ",;");
        if rest.is_empty() {
            return Err(flaw!(rest, "the list has {0} {0|rung|rungs}, but the header says {1}", row, count));
        }
        let rung = leading_number(rest).filter(|&(line, _)| (1..lines).contains(&(line as usize)));
        let (line, after) = rung.ok_or_else(|| expected!(rest, "a rung's left line, from 1 to {0}", lines - 1))?;
        gaps.push(line as usize - 1);
        rest = after;
    }
    rest = skip(rest, ",;");
    if !rest.is_empty() {
        return Err(expected!(rest, "the end, since the header says {0} {0|rung|rungs}", count));
    }
    head.note(say!("read as a list of rungs"), None);
    let mut leg = with_listed_labels(head, lines, count.max(1), body)?;
    for (row, gap) in gaps.into_iter().enumerate() {
        leg.set_rung(row, gap, true);
    }
    Ok(leg)
}

fn read_diagram(head: &mut Head, body: &str) -> Result<GhostLeg> {
    let all: Vec<&str> = Lines(body).take(MAX_ROWS + 4).collect();
    if all.len() == MAX_ROWS + 4 && is_row(all[2]) {
        return Err(error!(Limit, "the diagram is past the limit of 10,000 rows").at(all[MAX_ROWS]));
    }
    // Two numbers may also be the labels of two lines.
    let header = two_numbers(body, "").filter(|&([width, height], rest)| {
        let fits = [width as usize, height as usize] == [all[1].chars().count(), all.len() - 1];
        line_ends(rest) && (fits || !is_row(all[1]) || bars(all[1]) != 2)
    });
    let header = header.map(|([width, height], _)| [width as usize, height as usize]);
    let (label_rows, rows) = match (&all[usize::from(header.is_some())..], header) {
        ([top, rows @ .., bottom], _) if header.is_some() || !is_row(top) && !is_row(bottom) => {
            (Some([*top, *bottom]), rows)
        }
        (rows @ [top, .., bottom], None) if is_row(top) != is_row(bottom) && rows.len() > 1 => {
            return Err(if is_row(top) {
                flaw!(bottom, "this looks like a row of labels, but there is none above the diagram")
            } else {
                flaw!(top, "this looks like a row of labels, but there is none below the diagram")
            });
        }
        (rows, _) => (None, rows),
    };
    let Some(first) = rows.first().filter(|first| is_row(first)) else {
        return Err(expected!(rows.first().unwrap_or(&&body[body.len()..]), "a row such as \"|--|  |\""));
    };
    let lines = bars(first);
    GhostLeg::check_size(lines, rows.len()).at(first)?;
    let mut leg = match label_rows {
        None => with_listed_labels(head, lines, rows.len(), body)?,
        Some(_) if !head.is_empty() => {
            return Err(expected!(body, "a row such as \"|--|  |\", since labels are listed above"));
        }
        Some([top, bottom]) => {
            if let Some(header) = header {
                check_header(header, [first.chars().count(), rows.len() + 2], body)?;
            }
            GhostLeg::new(labels::read_row(top, lines)?, labels::read_row(bottom, lines)?, rows.len()).at(body)?
        }
    };
    rungs::read_row(first, &mut leg, 0)?;
    let template = Template::of(first);
    for (row, text) in rows.iter().enumerate().skip(1) {
        if !template.read(text, leg.row_mut(row)) {
            rungs::read_row(text, &mut leg, row)?;
            if let Some(header) = header {
                check_header(header, [text.chars().count(), header[1]], text)?;
            }
        }
    }
    Ok(leg)
}

fn check_header(header @ [width, height]: [usize; 2], found @ [wide, high]: [usize; 2], at: &str) -> Result<()> {
    if header == found {
        return Ok(());
    }
    let misfit = say!(
        "the diagram is {0} characters wide and {1} high, labels included, but the header says {2} and {3}",
        wide,
        high,
        width,
        height
    );
    if header == [high, wide] {
        return Err(flaw!(at, "{0}: the two look swapped; the width comes first", misfit));
    }
    Err(Error::new(Code::Unreadable, misfit).at(at))
}

impl Notation for GhostLeg {
    fn write(&self, out: &mut String) {
        let for_judge = self.top().iter().chain(self.bottom()).all(|label| label.chars().count() == 1);
        if for_judge {
            *out += &format!("{} {}\n{}\n", 3 * self.lines() - 2, self.rows() + 2, self.top().join("  "));
        } else {
            write_setting(out, "top", write_list(self.top()), true);
            write_setting(out, "bottom", write_list(self.bottom()), true);
        }
        let blank = "|  ".repeat(self.lines() - 1) + "|\n";
        for row in 0..self.rows() {
            let mut cells = blank.clone().into_bytes();
            self.each_rung(row, |gap| cells[3 * gap + 1..][..2].copy_from_slice(b"--"));
            *out += str::from_utf8(&cells).expect("ASCII");
        }
        if for_judge {
            *out += &format!("{}\n", self.bottom().join("  "));
        }
    }
}
