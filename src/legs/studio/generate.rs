//! Builds a ghost leg for a pairing. A lottery draws its pairing first, since random rungs are far from fair.

use crate::legs::labels::{BLANK, numbered};
use crate::legs::{GhostLeg, MAX_LINES, solve};
use crate::studio::{Field, Generator, Job, Options, Random};
use crate::text::{self, Name};
use crate::{Board, Result, error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const GENERATOR: Generator = Generator { name: "generate", fields: Field::all::<GhostLegOrder>, form, start };

#[derive(Default, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(default, rename_all = "camelCase")]
struct GhostLegOrder {
    /// The names
    #[tsify(type = "readonly string[]")]
    top: Vec<String>,
    /// The prizes. Without them, the lines are numbered
    #[tsify(type = "readonly string[]")]
    bottom: Vec<String>,
    /// What those get for whom there is no prize
    blank: Option<String>,
    /// fair, or listed to give each name the prize at its place in the list
    pairing: Pairing,
    /// The bottom line that each top line leads to, from 0
    #[schemars(inner(range(max = MAX_LINES)))]
    #[tsify(type = "ArrayLike<number>")]
    ends: Option<Vec<usize>>,
    /// Use as few rungs as can be
    fewest: Option<bool>,
}

#[derive(Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "lowercase")]
enum Pairing {
    #[default]
    Fair,
    Listed,
}

fn form(board: &Board) -> Vec<Field> {
    let (top, bottom) = board.get::<GhostLeg>().map_or_default(|leg| (leg.top().to_vec(), leg.bottom().to_vec()));
    Field::filled(&GhostLegOrder { top, bottom, blank: Some(BLANK.into()), ..GhostLegOrder::default() })
}

impl GhostLegOrder {
    /// The names and the results, without the empty rows that a pasted column has.
    fn labels(&self) -> Result<[Vec<String>; 2]> {
        let is_empty = |list: &[String], row: usize| list.get(row).is_none_or(|label| label.trim().is_empty());
        let (mut top, mut bottom) = (Vec::new(), Vec::new());
        let is_paired = self.pairing == Pairing::Listed && !self.bottom.is_empty();
        for row in 0..self.top.len().max(self.bottom.len()) {
            let [name, result] = [&self.top, &self.bottom].map(|list| (!is_empty(list, row)).then(|| &list[row]));
            let result = match (name, result) {
                (None, Some(_)) if is_paired => {
                    return Err(error!(Option, "row {0} has a result but no name", row + 1));
                }
                (Some(_), None) if is_paired => Some(
                    self.blank.as_ref().ok_or_else(|| error!(Option, "row {0} has a name but no result", row + 1))?,
                ),
                _ => result,
            };
            top.extend(name.map(|name| text::name(Name::Label, name)).transpose()?);
            bottom.extend(result.map(|result| text::name(Name::Label, result)).transpose()?);
        }
        Ok([top, bottom])
    }
}

fn start(options: &mut Options, mut random: Random, _like: Option<&Board>) -> Result<Box<dyn Job>> {
    let order: GhostLegOrder = options.take()?;
    let [top, mut bottom] = order.labels()?;
    let blank = order.blank.as_deref().map(|blank| text::name(Name::Label, blank)).transpose()?;
    let lines = top.len();
    if lines == 0 {
        return Err(error!(Option, "top needs at least one label"));
    }
    GhostLeg::check_size(lines, 1)?;
    let is_numbered = bottom.is_empty();
    match blank {
        _ if is_numbered => bottom = numbered(lines),
        Some(blank) if bottom.len() < lines => bottom.resize(lines, blank),
        _ if bottom.len() != lines => {
            return Err(error!(Option, "top has {0} labels, but bottom has {1}", lines, bottom.len()));
        }
        _ => {}
    }
    let mut ends = random.permutation(lines);
    if order.pairing == Pairing::Listed {
        for (label, &end) in bottom.clone().into_iter().zip(&ends) {
            bottom[end] = label;
        }
    } else if !is_numbered && order.ends.is_none() {
        // Otherwise the prizes would always stand on the left.
        bottom = random.shuffled(&bottom);
    }
    if let Some(wanted) = order.ends.filter(|wanted| !wanted.is_empty()) {
        ends = wanted;
        if ends.len() != lines || !(0..lines).all(|line| ends.contains(&line)) {
            return Err(error!(Option, "ends must hold each number from 0 to {0} once", lines - 1));
        }
    }
    let random = (order.fewest != Some(true)).then_some(&mut random);
    Ok(Box::new(Board::untitled(build(top, bottom, ends, random)?)))
}

/// The same pairing with the fewest rungs.
pub fn simplified(leg: &GhostLeg) -> Result<GhostLeg> {
    build(leg.top().to_vec(), leg.bottom().to_vec(), solve(leg).iter().map(|end| end.line).collect(), None)
}

/// Sorts the walkers by where they must end. With `random`, some rows of any rungs come first and the sorting is
/// ragged, so that the ghost leg looks natural and gives nothing away.
fn build(
    top: Vec<String>,
    bottom: Vec<String>,
    mut ends: Vec<usize>,
    mut random: Option<&mut Random>,
) -> Result<GhostLeg> {
    let gaps = ends.len() - 1;
    let mut noisy_rows = if random.is_some() && gaps > 0 { 6 } else { 0 };
    let (mut rungs, mut rows, mut used) = (Vec::new(), 0, vec![false; gaps]);
    let mut above = vec![false; gaps];
    while noisy_rows > 0 || !ends.is_sorted() {
        let mut row = vec![false; gaps];
        for gap in 0..gaps {
            let chance = match (noisy_rows > 0, above[gap]) {
                (true, _) if noisy_rows <= 2 && !used[gap] => 100,
                (true, false) => 45,
                (false, _) if ends[gap] > ends[gap + 1] => {
                    if above[gap] {
                        30
                    } else {
                        85
                    }
                }
                _ => 0,
            };
            if chance > 0 && (gap == 0 || !row[gap - 1]) && random.as_mut().is_none_or(|random| random.percent(chance))
            {
                ends.swap(gap, gap + 1);
                rungs.push((rows, gap));
                (row[gap], used[gap]) = (true, true);
            }
        }
        rows += usize::from(row.contains(&true));
        noisy_rows -= 1;
        above = row;
    }
    let mut leg = GhostLeg::new(top, bottom, rows.max(1))?;
    for (row, gap) in rungs {
        leg.set_rung(row, gap, true);
    }
    Ok(leg)
}
