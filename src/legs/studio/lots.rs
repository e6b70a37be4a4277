//! Drawing lots with a group. The lines come first, and the results are dealt under them only once nothing can change.

use crate::legs::GhostLeg;
use crate::legs::labels::{cell, numbered, prizes};
use crate::studio::Random;
use crate::text::{self, Name};
use crate::{Result, error};
use serde::Serialize;
use tsify::Tsify;

/// The deal makes the draw fair, so the rungs need only be enough to wander over, with room left for more.
const ROWS: usize = 9;
const PERCENT_OF_RUNGS: usize = 40;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The items of a pasted column, or of lines with commas or tabs between items.
///
/// ```
/// use pathplay::legs::studio::lots::items;
///
/// assert_eq!(items("Red, Green、Blue\nGold")?, ["Red", "Green", "Blue", "Gold"]);
/// assert_eq!(items("Red, dark\n\nBlue, pale\n")?, ["Red, dark", "Blue, pale"]);
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn items(typed: &str) -> Result<Vec<String>> {
    let plain = typed.replace(['，', '、', '；'], ",").replace('\u{feff}', "");
    let lines: Vec<_> = plain.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let most = |marks: &[char]| lines.iter().map(|line| line.matches(marks).count()).max().unwrap_or(0);
    // A table has a row for each person. So has a column of "Family name, given name".
    let is_table = (1..lines.len()).contains(&most(&['\t']));
    let is_column = lines.len() > 1 && most(&SEPARATORS) <= 1 && !lines.iter().any(|line| line.ends_with(','));
    let mut items = Vec::new();
    for line in lines.iter().map(|line| if lines.len() > 1 { without_bullet(line) } else { line }) {
        if is_table || is_column {
            let quoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
            items.push(text::name(Name::Label, quoted.unwrap_or(line))?);
        } else if line.contains('"') {
            items.extend(text::read_list(line)?);
        } else {
            for item in separated(line).filter(|item| !item.trim().is_empty()) {
                items.push(text::name(Name::Label, item)?);
            }
        }
        GhostLeg::check_size(items.len().max(1), 1)?;
    }
    Ok(items)
}

/// A line without the number or the bullet of a list from a chat.
fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks: &[char] = if after_number.len() < line.len() { &['.', ')'] } else { &['-', '*', '•'] };
    after_number.strip_prefix(marks).filter(|rest| rest.starts_with([' ', '\t'])).unwrap_or(line)
}

/// The parts of a line. The comma in a sum such as 1,500 sets nothing apart.
fn separated(line: &str) -> impl Iterator<Item = &str> {
    let is_in_sum = |place: usize| {
        let before = line[..place].bytes().rev().take(3).take_while(u8::is_ascii_digit).count();
        let after = line[place + 1..].bytes().take(4).take_while(u8::is_ascii_digit).count();
        after == 3 && (matches!(before, 1 | 2) || before == 3 && line[place..].starts_with(",000"))
    };
    let ends = line.match_indices(SEPARATORS).map(|(place, _)| place).filter(move |&place| !is_in_sum(place));
    let mut start = 0;
    ends.chain([line.len()]).map(move |end| &line[std::mem::replace(&mut start, end + 1)..end])
}

/// So many numbered lines with some rungs, above covers that hide nothing yet.
pub fn lines(count: usize, random: &mut Random) -> Result<GhostLeg> {
    GhostLeg::check_size(count, ROWS)?;
    let mut leg = GhostLeg::new(numbered(count), vec!["?".into(); count], ROWS)?;
    for gap in 0..count - 1 {
        // Every gap gets one, or the lines would fall apart into groups.
        let free: Vec<_> = (0..ROWS).filter(|&row| !leg.touches(row, gap)).collect();
        for (position, row) in random.shuffled(&free).into_iter().enumerate().take(ROWS / 2) {
            leg.set_rung(row, gap, position == 0 || random.percent(PERCENT_OF_RUNGS));
        }
    }
    Ok(leg)
}

/// The same rungs under other labels.
pub fn labelled(leg: &GhostLeg, top: &[String], bottom: Vec<String>) -> Result<GhostLeg> {
    let top = top.iter().map(|name| text::name(Name::Label, name)).collect::<Result<Vec<_>>>()?;
    if top.len() != leg.lines() {
        return Err(error!(Option, "top has {0} labels, but bottom has {1}", top.len(), leg.lines()));
    }
    let mut labelled = GhostLeg::new(top, bottom, leg.rows())?;
    (0..leg.rows()).for_each(|row| labelled.row_mut(row).copy_from_slice(leg.row(row)));
    Ok(labelled)
}

/// Shuffles the results, with `blank` for everyone else, under the lines. Whatever the rungs and the order of the
/// names, every pairing is then equally likely.
pub fn deal(leg: &GhostLeg, results: &[String], blank: &str, random: &mut Random) -> Result<GhostLeg> {
    let mut bottom = results.iter().map(|result| text::name(Name::Label, result)).collect::<Result<Vec<_>>>()?;
    bottom.resize(leg.lines().max(results.len()), text::name(Name::Label, blank)?);
    labelled(leg, leg.top(), random.shuffled(&bottom))
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lot {
    pub name: String,
    pub result: String,
    pub is_prize: bool,
    /// The two as a row of a spreadsheet.
    pub row: String,
}

/// Who got what, in the order of the lines.
pub fn lots(leg: &GhostLeg) -> Vec<Lot> {
    let prizes = prizes(leg.bottom());
    let lot = |(name, end): (&String, crate::legs::Arrival)| {
        let result = leg.bottom()[end.line].clone();
        Lot {
            row: format!("{}\t{}", cell(name), cell(&result)),
            name: name.clone(),
            result,
            is_prize: prizes[end.line],
        }
    };
    leg.top().iter().zip(crate::legs::solve(leg)).map(lot).collect()
}
