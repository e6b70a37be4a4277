//! What learners get wrong in ghost legs, each as the answers that it gives.

use super::{pairs, right_pairs};
use crate::legs::{GhostLeg, solve};
use crate::say;
use crate::studio::judge::exercise::Mistake;

pub const MISTAKES: &[Mistake<GhostLeg>] = &[
    Mistake {
        sentence: || {
            say!("It goes straight down. Either it never sees a rung, or it crosses each one and comes straight back.")
        },
        allows: |leg, words| walked(leg, |_, line| line) == words,
    },
    Mistake {
        sentence: || {
            say!(
                "It crosses rungs only to the right. Either it never looks left, or it comes straight back over the same rung."
            )
        },
        allows: |leg, words| walked(leg, |row, line| leg.across(row, line).max(line)) == words,
    },
    Mistake {
        sentence: || {
            say!(
                "It crosses rungs only to the left. Either it never looks right, or it comes straight back over the same rung."
            )
        },
        allows: |leg, words| walked(leg, |row, line| leg.across(row, line).min(line)) == words,
    },
    Mistake {
        sentence: || say!("It pairs the labels in reverse, as if it followed the lines from the bottom up."),
        allows: |leg, words| walked(leg, |row, line| leg.across(leg.rows() - 1 - row, line)) == words,
    },
    Mistake {
        sentence: || say!("It skips the first row of rungs."),
        allows: |leg, words| seeing(leg, |row, _| row > 0) == words,
    },
    Mistake {
        sentence: || say!("It skips the last row of rungs."),
        allows: |leg, words| seeing(leg, |row, _| row + 1 < leg.rows()) == words,
    },
    Mistake {
        sentence: || say!("It misses rungs between the first two lines. Check its test for the left edge."),
        allows: |leg, words| {
            let never_first = |row, line| leg.across(row, line).max(line.min(1));
            seeing(leg, |_, gap| gap > 0) == words || walked(leg, never_first) == words
        },
    },
    Mistake {
        sentence: || say!("It misses rungs between the last two lines. Check its test for the right edge."),
        allows: |leg, words| {
            let never_last = |row, line| leg.across(row, line).min(line.max(leg.lines() - 2));
            seeing(leg, |_, gap| gap + 2 < leg.lines()) == words || walked(leg, never_last) == words
        },
    },
    Mistake {
        sentence: || say!("It sees only the first rung of each row. A row can have several."),
        allows: |leg, words| seeing(leg, |row, gap| (0..gap).all(|left| !leg.has_rung(row, left))) == words,
    },
    Mistake {
        sentence: || say!("It crosses one rung and then goes straight down. A line crosses every rung that it meets."),
        allows: |leg, words| {
            let first =
                |line| (0..leg.rows()).map(|row| leg.across(row, line)).find(|&end| end != line).unwrap_or(line);
            pairs(leg, (0..leg.lines()).map(first)) == words
        },
    },
    Mistake {
        sentence: || {
            say!("It has the right pairs in the wrong order. Print them in the order of the top labels, from the left.")
        },
        allows: |leg, words| {
            let (right, ends) = (right_pairs(leg), solve(leg));
            let sorted = |key: &dyn Fn(usize) -> u32| {
                let mut lines: Vec<_> = (0..leg.lines()).collect();
                lines.sort_by_key(|&line| key(line));
                lines.iter().map(|&line| &right[line]).eq(words)
            };
            let label = |line: usize| char::from(right[line].as_bytes()[0]);
            // An object in JavaScript lists the keys that are digits first.
            let as_object = |line| label(line).to_digit(10).unwrap_or(10);
            sorted(&|line| label(line).into()) || sorted(&|line| ends[line].line as u32) || sorted(&as_object)
        },
    },
    Mistake {
        sentence: || say!("It prints the bottom label first. Each pair starts with the top label."),
        allows: |leg, words| {
            right_pairs(leg).iter().map(|pair| [&pair[1..], &pair[..1]].concat()).eq(words.iter().copied())
        },
    },
    Mistake {
        sentence: || say!("It puts a space between the two labels of a pair. Print them together, as in A2."),
        allows: |leg, words| {
            right_pairs(leg).iter().flat_map(|pair| [&pair[..1], &pair[1..]]).eq(words.iter().copied())
        },
    },
    Mistake {
        sentence: || say!("It prints the number of the line at the bottom. Print that line's label."),
        allows: |leg, words| {
            let numbered = leg.top().iter().zip(solve(leg)).map(|(top, end)| format!("{top}{}", end.line + 1));
            numbered.eq(words.iter().copied())
        },
    },
    Mistake {
        sentence: || say!("It leaves out the last line. A diagram has (width + 2) / 3 lines."),
        allows: |leg, words| right_pairs(leg)[..leg.lines() - 1] == *words,
    },
];

/// The pairs that come of going from a row and a line to the line that `step` gives.
fn walked(leg: &GhostLeg, step: impl Fn(usize, usize) -> usize) -> Vec<String> {
    pairs(leg, (0..leg.lines()).map(|top| (0..leg.rows()).fold(top, |line, row| step(row, line))))
}

/// The pairs that come of crossing only the rungs in some rows and gaps.
fn seeing(leg: &GhostLeg, is_seen: impl Fn(usize, usize) -> bool) -> Vec<String> {
    walked(leg, |row, line| Some(leg.across(row, line)).filter(|&next| is_seen(row, next.min(line))).unwrap_or(line))
}
