//! Ghost legs as an exercise: which diagrams to try, and how to make one smaller.

mod mistakes;

use crate::legs::{GhostLeg, solve};
use crate::studio::Random;
use crate::studio::judge::exercise::{Exercise, Mistake, Sizes, Traits, runs};
use std::ops::Range;

/// A diagram is at most 100 characters wide and high, with its labels.
const MOST_LINES: usize = 34;
const MOST_ROWS: usize = 98;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefgh";
const DIGITS: &str = "1234567890zyxwvutsrqponmlkjihgfedc";
/// Every label belongs to one of these. Those of one character are the ones that programs take for something else.
const ALPHABETS: [&str; 8] = [
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "abcdefghijklmnopqrstuvwxyz",
    "123456789",
    "!\"#$%&'()*+,./:;<=>?@[]^_`{}~",
    "0",
    "|",
    "-",
    "\\",
];
/// For each style, the per cent of gaps that get a rung where there is room for one.
const DENSITIES: [usize; 5] = [45, 100, 25, 60, 6];

fn in_order(alphabet: &str, count: usize) -> Vec<String> {
    alphabet.chars().take(count).map(String::from).collect()
}

fn random_labels(count: usize, random: &mut Random) -> Vec<String> {
    // Half of the rows keep to one alphabet for as long as it lasts.
    let favourite = random.percent(50).then(|| random.below(4));
    let mut labels = Vec::new();
    for attempt in 0.. {
        let choice = favourite.filter(|_| attempt < 3 * count).unwrap_or_else(|| random.below(3 * ALPHABETS.len()));
        let alphabet = ALPHABETS[if choice < ALPHABETS.len() { choice } else { choice % 4 }];
        let label = alphabet[random.below(alphabet.len())..][..1].to_owned();
        if labels.len() == count {
            break;
        } else if !labels.contains(&label) {
            labels.push(label);
        }
    }
    labels
}

/// A rung that would touch the one to its left is left out.
fn build(
    top: Vec<String>,
    bottom: Vec<String>,
    rows: usize,
    mut has_rung: impl FnMut(usize, usize) -> bool,
) -> GhostLeg {
    let mut leg = GhostLeg::new(top, bottom, rows).expect("a size within the exercise's limits");
    for row in 0..rows {
        for gap in 0..leg.lines() - 1 {
            leg.set_rung(row, gap, !leg.touches(row, gap) && has_rung(row, gap));
        }
    }
    leg
}

fn rungs(leg: &GhostLeg) -> Vec<(usize, usize)> {
    let mut rungs = Vec::new();
    (0..leg.rows()).for_each(|row| leg.each_rung(row, |gap| rungs.push((row, gap))));
    rungs
}

fn relabelled(leg: &GhostLeg, top: &[String], bottom: &[String]) -> GhostLeg {
    build(top.to_vec(), bottom.to_vec(), leg.rows(), |row, gap| leg.has_rung(row, gap))
}

/// The diagram without some rows, and without some lines and the rungs on their right.
fn without(leg: &GhostLeg, rows: &Range<usize>, lines: &Range<usize>) -> GhostLeg {
    let old = |place: usize, gone: &Range<usize>| if place < gone.start { place } else { place + gone.len() };
    let kept = |labels: &[String]| [&labels[..lines.start], &labels[lines.end..]].concat();
    let has_rung = |row, gap| leg.has_rung(old(row, rows), old(gap, lines));
    build(kept(leg.top()), kept(leg.bottom()), leg.rows() - rows.len(), has_rung)
}

/// Cuts of `length` rows and of `length` lines, in turns.
fn narrower(leg: &GhostLeg, length: usize) -> Vec<GhostLeg> {
    let rows = runs(leg.rows(), length, false).map(|rows| without(leg, &rows, &(0..0)));
    let lines = runs(leg.lines(), length, false).map(|lines| without(leg, &(0..0), &lines));
    let lines = lines.filter(|cut| cut.lines() > 1);
    let mut cuts: Vec<_> = rows.enumerate().chain(lines.enumerate()).collect();
    cuts.sort_by_key(|(position, _)| *position);
    cuts.into_iter().map(|(_, cut)| cut).collect()
}

fn barer(leg: &GhostLeg, length: impl Fn(usize) -> usize) -> Vec<GhostLeg> {
    let rungs = rungs(leg);
    let cleared = |run: Range<usize>| {
        let mut cut = leg.clone();
        rungs[run].iter().for_each(|&(row, gap)| cut.set_rung(row, gap, false));
        cut
    };
    runs(rungs.len(), length(rungs.len()).max(1), true).map(cleared).collect()
}

fn pairs(leg: &GhostLeg, ends: impl Iterator<Item = usize>) -> Vec<String> {
    leg.top().iter().zip(ends).map(|(top, end)| top.clone() + &leg.bottom()[end]).collect()
}

fn right_pairs(leg: &GhostLeg) -> Vec<String> {
    pairs(leg, solve(leg).iter().map(|end| end.line))
}

impl Exercise for GhostLeg {
    const SIZES: Sizes = Sizes { least: 2, most: MOST_LINES * MOST_ROWS, growth_percent: 15, small: 24 };
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const PATIENCE: &[usize] = &[3, 2, 2, 2, 2, 2, 2, 6, 2, 4];

    fn draw(size: usize, style: usize, random: &mut Random) -> Self {
        let (least, most) = (size.div_ceil(MOST_ROWS).max(2), size.min(MOST_LINES));
        let lines = [least, most, least + random.below(most + 1 - least)][random.below(4).min(2)];
        let top = if random.percent(30) { in_order(LETTERS, lines) } else { random_labels(lines, random) };
        let bottom = match random.below(10) {
            0..3 => in_order(DIGITS, lines),
            3 => random.permutation(lines).into_iter().map(|line| top[line].clone()).collect(),
            _ => random_labels(lines, random),
        };
        build(top, bottom, size / lines, |_, _| random.percent(DENSITIES[style % DENSITIES.len()]))
    }

    fn varied(&self, random: &mut Random) -> Self {
        let (mut leg, row, gap) = (self.clone(), random.below(self.rows()), random.below(self.lines() - 1));
        leg.set_rung(row, gap, !leg.has_rung(row, gap) && !leg.touches(row, gap));
        leg
    }

    fn note_traits(&self, traits: &mut Traits) {
        let (rungs, ends) = (rungs(self), solve(self));
        traits.note_amount(0, self.lines());
        traits.note_amount(1, self.rows());
        traits.note_amount(2, ends.iter().map(|end| end.crossings as usize).max().unwrap_or(0));
        traits.note_amount(3, ends.iter().enumerate().map(|(line, end)| line.abs_diff(end.line)).max().unwrap_or(0));
        // A program whose arrays are too small shows it only if there are rungs beyond them.
        traits.note_amount(4, rungs.iter().map(|&(row, _)| row + 1).max().unwrap_or(0));
        traits.note_amount(5, rungs.iter().map(|&(_, gap)| gap + 1).max().unwrap_or(0));
        let side = |place: usize, count: usize| usize::from(place == 0) + 2 * usize::from(place + 1 == count);
        for &(row, gap) in &rungs {
            traits.note(6, side(row, self.rows()) * 4 + side(gap, self.lines() - 1));
            let near = [(1, gap.wrapping_sub(1)), (1, gap), (1, gap + 1), (0, gap + 2)];
            let is_there = |&(_, (down, gap)): &_| row + down < self.rows() && self.has_rung(row + down, gap);
            near.into_iter().enumerate().filter(is_there).for_each(|(which, _)| traits.note(7, which));
        }
        traits.note(7, 4 + usize::from(rungs.is_empty()));
        traits.note(7, 6 + usize::from(self.top().iter().any(|label| self.bottom().contains(label))));
        for (end, labels) in [self.top(), self.bottom()].into_iter().enumerate() {
            let alphabets = labels.iter().filter_map(|label| ALPHABETS.iter().position(|it| it.contains(label)));
            alphabets.for_each(|alphabet| traits.note(8 + end, alphabet));
        }
    }

    fn cuts(&self, way: usize) -> Vec<Self> {
        let (letters, digits) = (in_order(LETTERS, self.lines()), in_order(DIGITS, self.lines()));
        match way {
            0 => {
                let labels = [(&*letters, &*digits), (&letters, self.bottom()), (self.top(), &digits)];
                labels.iter().map(|(top, bottom)| relabelled(self, top, bottom)).collect()
            }
            1 => barer(self, |count| count),
            2..=7 => narrower(self, 128 >> way),
            8 => barer(self, |count| count / 2),
            _ => barer(self, |_| 1),
        }
    }

    fn input(&self) -> String {
        let mut input = format!("{} {}\n{}\n", 3 * self.lines() - 2, self.rows() + 2, self.top().join("  "));
        for row in 0..self.rows() {
            input.extend((0..self.lines() - 1).map(|gap| if self.has_rung(row, gap) { "|--" } else { "|  " }));
            input += "|\n";
        }
        input + &self.bottom().join("  ") + "\n"
    }

    fn answer(&self) -> String {
        right_pairs(self).join("\n")
    }

    fn is_readable(words: &[&str]) -> bool {
        !words.is_empty() && words.iter().all(|word| word.chars().count() == 2)
    }
}
