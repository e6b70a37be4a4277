//! Ghost legs as text: diagrams with or without a header and labels, and lists of rungs.

use super::labels::{self, numbered};
use super::rungs::{self, Template, bars, is_bar};
use super::{GhostLeg, MAX_ROWS};
use crate::text::{
    Head, Lines, Notation, Place, Puzzles, Reader, after_caption, among, expected, flaw, is_code, is_digit, is_gap,
    is_letter, labelled, leading_number, line_ends, offset_in, read_list, skip, two_numbers, write_list, write_setting,
};
use crate::{Code, Error, Result, error, say};
use std::rc::Rc;

const SIDES: [&str; 2] = ["top", "bottom"];

pub const READER: Reader = Reader {
    noun: || say!("a ghost leg"),
    settings: &SIDES,
    common_settings: &[],
    values: &[],
    names_lists: false,
    begins: |head, line, below| {
        let is_setting = labelled(line).is_some_and(|(name, _)| among(name, &SIDES).is_some());
        let mut next = Lines(below);
        let (second, third) = (next.next().unwrap_or_default(), next.next().unwrap_or_default());
        let labels_a_diagram = is_row(second) && head.is_empty() && !is_setting && !is_caption(line);
        // Among other text, two numbers start a board only above a diagram or more numbers.
        let is_header = two_numbers(line, "").is_some()
            && (!head.is_lenient || is_row(third) || second.is_empty() || is_list(second));
        is_row(line) || is_header || labels_a_diagram
    },
    claims: |line| {
        // A table in Markdown has bars too, but words between them.
        let is_drawn = is_row(line) && !line.contains(is_digit) && (line.matches(is_letter).count() < 3);
        let is_maze = line.contains('0') && !line.contains(|it| it > '1');
        4 * usize::from(is_drawn) + usize::from(is_list(line) && line.split_whitespace().count() > 2 && !is_maze)
    },
    is_whole: |lines| lines.len() > 1,
    search: |_, _| Ok(Vec::new()),
    read,
};

fn is_row(line: &str) -> bool {
    line.starts_with(is_bar)
}

fn is_list(line: &str) -> bool {
    line.chars().all(|letter| is_gap(letter) || is_digit(letter))
}

/// Whether a line is a caption or some code, which a row of labels could be taken for.
fn is_caption(line: &str) -> bool {
    let has_word = line.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic));
    line.starts_with("```")
        || line.starts_with("\"\"\"")
        || line.starts_with("'''")
        || has_word && is_code(line) && line.contains(['=', ';'])
        || after_caption(line).is_some_and(|after| {
            after.is_empty() || line[..line.len() - after.len()].ends_with(' ') && labelled(line).is_some()
        })
}

fn read<'a>(head: &mut Head<'a>, body: &'a str) -> Result<Puzzles> {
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

fn read_rung_list<'a>(
    head: &mut Head<'a>,
    [lines, count]: [u32; 2],
    body: &str,
    mut rest: &'a str,
) -> Result<GhostLeg> {
    let (lines, count) = (lines as usize, count as usize);
    GhostLeg::check_size(lines, count.max(1)).at(body)?;
    if lines == 1 && count > 0 {
        return Err(flaw!(body, "a list of rungs needs at least two lines"));
    }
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
    let next = skip(rest, ",;");
    let surplus = || expected!(next, "the end, since the header says {0} {0|rung|rungs}", count);
    if !line_ends(rest) || leading_number(next).is_some() {
        return Err(surplus());
    }
    head.leave(next, surplus)?;
    head.note(say!("read as a list of rungs"), None);
    let mut leg = with_listed_labels(head, lines, count.max(1), body)?;
    for (row, gap) in gaps.into_iter().enumerate() {
        leg.set_rung(row, gap, true);
    }
    Ok(leg)
}

/// The parts of a diagram, each a line of the text.
struct Diagram<'a> {
    header: Option<[usize; 2]>,
    labels: [Option<&'a str>; 2],
    rows: Vec<&'a str>,
    rest: &'a str,
}

impl<'a> Diagram<'a> {
    fn find(body: &'a str) -> Result<Self> {
        let all: Vec<&str> = Lines(body).take(MAX_ROWS + 4).collect();
        // Two numbers may also be the labels of two lines.
        let header = two_numbers(body, "").filter(|&([width, height], rest)| {
            let fits = [width as usize, height as usize] == [all[1].chars().count(), all.len() - 1];
            line_ends(rest) && (fits || !is_row(all[1]) || bars(all[1]) != 2)
        });
        let header = header.map(|([width, height], _)| [width as usize, height as usize]);
        let top = usize::from(header.is_some());
        // Under a header any character is a label, even a bar.
        let first = top + usize::from(header.is_some() || all.first().is_some_and(|line| !is_row(line)));
        if !all.get(first).is_some_and(|line| is_row(line)) {
            return Err(expected!(all.get(first).unwrap_or(&&body[body.len()..]), "a row such as \"|--|  |\""));
        }
        // A line between two rows is a row gone wrong, and so is one that has most of a row's bars.
        let is_within = |position: usize| {
            let is_between = || {
                all.get(position + 1).is_some_and(|next| is_row(next) && bars(next) > 1) && !is_caption(all[position])
            };
            is_row(all[position]) || is_between() || 2 * bars(all[position]) > bars(all[first]).max(2)
        };
        let mut end = (first..all.len()).find(|&position| !is_within(position)).unwrap_or(all.len());
        if let Some([_, height]) = header.filter(|&[_, height]| height > 2 && (height + 1 == end || end == all.len())) {
            end = end.min(height.max(end - 1)).max(first + 1);
        }
        if end - first > MAX_ROWS {
            return Err(error!(Limit, "the diagram is past the limit of 10,000 rows").at(all[first + MAX_ROWS]));
        }
        let bottom = all.get(end).copied().filter(|line| header.is_some() || !is_caption(line));
        let last = bottom.unwrap_or(all[end - 1]);
        let rest = &body[offset_in(body, last) + last.len()..];
        Ok(Self { header, labels: [(first > top).then(|| all[top]), bottom], rows: all[first..end].to_vec(), rest })
    }
}

fn read_diagram<'a>(head: &mut Head<'a>, body: &'a str) -> Result<GhostLeg> {
    let Diagram { header, labels: [top, mut bottom], rows, mut rest } = Diagram::find(body)?;
    let (first, lines) = (rows[0], bars(rows[0]));
    GhostLeg::check_size(lines, rows.len()).at(first)?;
    if let Some(header) = header {
        check_header(header, [first.chars().count(), rows.len() + 1 + usize::from(bottom.is_some())], body)?;
    }
    // What stands after an empty line, and is not one label for each line, is about something else.
    if let Some(line) = bottom {
        let offset = offset_in(body, line);
        let is_apart = body[body[..offset].trim_end().len()..offset].matches('\n').count() > 1;
        if !head.is_empty() || is_apart && header.is_none() && labels::read_row(&mut head.clone(), line, lines).is_err()
        {
            (bottom, rest) = (None, &body[offset..]);
        }
    }
    head.leave(rest, || expected!(rest.trim_start(), "a row that starts with \"|\""))?;
    let mut leg = match [top, bottom] {
        [None, None] => with_listed_labels(head, lines, rows.len(), body)?,
        _ if !head.is_empty() => {
            return Err(expected!(body, "a row such as \"|--|  |\", since labels are listed above"));
        }
        sides => {
            if sides.contains(&None) {
                head.note(
                    say!("labels on one side only; numbered the other from 1"),
                    Some(SIDES[usize::from(top.is_some())]),
                );
            }
            let [top, bottom] =
                sides.map(|row| row.map_or_else(|| Ok(numbered(lines)), |row| labels::read_row(head, row, lines)));
            GhostLeg::new(top?, bottom?, rows.len()).at(body)?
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
