//! Drawing lots with a group. The lines come first, and the results are dealt under them only once nothing can change.

use crate::legs::GhostLeg;
use crate::legs::labels::{BLANK, cell, numbered, prizes};
use crate::studio::Random;
use crate::text::{self, Name};
use crate::{Result, error};
use serde::Serialize;
use tsify::Tsify;

/// The deal makes the draw fair, so the rungs need only be enough to wander over, with room left for more.
const ROWS: usize = 9;
const PERCENT_OF_RUNGS: usize = 40;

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
    let plain = typed.replace(['，', '、'], ",").replace('\u{feff}', "");
    let lines: Vec<_> = plain
        .split(['\n', '\r'])
        .map(|line| line.trim().trim_end_matches(','))
        .filter(|line| !line.is_empty())
        .collect();
    let marks = |line: &&str| line.matches([',', '\t']).count();
    // Where no line has more than two parts, those are a family name and a given name.
    let is_column = lines.len() > 1 && lines.iter().all(|line| marks(line) <= 1);
    let mut items = Vec::new();
    for line in lines {
        if is_column {
            let quoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
            items.push(text::name(Name::Label, quoted.unwrap_or(line))?);
        } else if line.contains('"') {
            items.extend(text::read_list(line)?);
        } else {
            for item in line.split([',', '\t']).filter(|item| !item.trim().is_empty()) {
                items.push(text::name(Name::Label, item)?);
            }
        }
        GhostLeg::check_size(items.len().max(1), 1)?;
    }
    Ok(items)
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

/// Shuffles the results, with blanks for everyone else, under the lines. Whatever the rungs and the order of the
/// names, every pairing is then equally likely.
pub fn deal(leg: &GhostLeg, results: &[String], random: &mut Random) -> Result<GhostLeg> {
    let mut bottom = results.iter().map(|result| text::name(Name::Label, result)).collect::<Result<Vec<_>>>()?;
    bottom.resize(leg.lines().max(results.len()), BLANK.into());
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
