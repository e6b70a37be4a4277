//! Builds a ladder for a pairing. A lottery draws its pairing first, since random rungs are far from fair.

use super::labels::numbered;
use super::{Ladder, MAX_LINES};
use crate::design::{Generator, Job, Random};
use crate::session::Setting;
use crate::{Board, Options, Result, error, listed, text, values};
use std::any::Any;

const PAIRINGS: [&str; 2] = ["fair", "listed"];

pub const GENERATOR: Generator = Generator {
    name: "generate",
    form: |puzzle| {
        let ladder = (puzzle as &dyn Any).downcast_ref::<Ladder>();
        vec![
            Setting::list("top", ladder.map_or(&[], Ladder::top)),
            Setting::list("bottom", ladder.map_or(&[], Ladder::bottom)),
            Setting::text("blank", "—"),
            Setting::choice("pairing", 0, &PAIRINGS),
        ]
    },
    start,
};

fn start(options: &mut Options, mut random: Random) -> Result<Box<dyn Job>> {
    let mut labels = |side| {
        let mut labels = options.list(side);
        labels.iter_mut().try_for_each(|label| text::name("label", label).map(|name| *label = name)).map(|()| labels)
    };
    let (top, mut bottom, blank) = (labels("top")?, labels("bottom")?, labels("blank")?);
    let lines = top.len();
    if lines == 0 {
        return Err(error!(Option, "top needs at least one label"));
    }
    Ladder::check_size(lines, 1)?;
    match blank.first() {
        _ if bottom.is_empty() => bottom = numbered(lines),
        Some(blank) if bottom.len() < lines => (bottom.len()..lines).for_each(|_| bottom.push(blank.clone())),
        _ if bottom.len() != lines => {
            return Err(error!(Option, "top has {lines} labels, but bottom has {}", bottom.len()));
        }
        _ => {}
    }
    let mut ends = random.permutation(lines);
    if options.choice("pairing", &PAIRINGS)? == Some(1) {
        for (label, &end) in bottom.clone().into_iter().zip(&ends) {
            bottom[end] = label;
        }
    }
    let wanted = options.list("ends");
    if !wanted.is_empty() {
        ends.clear();
        for end in &wanted {
            ends.push(values::number("each of ends", end, 0..=MAX_LINES as u32)? as usize);
        }
        if ends.len() != lines || !(0..lines).all(|line| ends.contains(&line)) {
            return Err(error!(Option, "ends must hold each number from 0 to {} once", lines - 1));
        }
    }
    let random = (options.flag("fewest")? != Some(true)).then_some(&mut random);
    Ok(Box::new(Board::untitled(build(top, bottom, ends, random)?)))
}

/// The same pairing with the fewest rungs.
pub fn simplified(ladder: &Ladder) -> Result<Ladder> {
    let ends = super::solve(ladder);
    build(ladder.top().to_vec(), ladder.bottom().to_vec(), listed(ends.len(), &|top| ends[top].line), None)
}

/// Sorts the walkers by where they must end. With `random`, some rows of any rungs come first and the sorting is
/// ragged, so that the ladder looks natural and gives nothing away.
fn build(
    top: Vec<String>,
    bottom: Vec<String>,
    mut ends: Vec<usize>,
    mut random: Option<&mut Random>,
) -> Result<Ladder> {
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
    let mut ladder = Ladder::new(top, bottom, rows.max(1))?;
    rungs.iter().for_each(|&(row, gap)| ladder.set_rung(row, gap, true));
    Ok(ladder)
}
