//! Checks a list of pairs, in any order.

use super::Ladder;
use super::watch::Watch;
use crate::check::{Checked, Reason, Verdict, parts};
use crate::listed;
use crate::text::{around, has_any, length, split_before};
use std::rc::Rc;

/// What may stand between the two labels of a pair, beside white space.
const SEPARATORS: [&str; 8] = ["", "->", "=>", "→", ":", ",", "=", "-"];

fn is_pair(text: &str, top: &str, bottom: &str) -> bool {
    // A tab is what the API puts between labels, so nothing else may split such a pair.
    if let Some((before, after)) = around(text, "\t") {
        return (before.trim(), after.trim()) == (top, bottom);
    }
    let between = text.strip_prefix(top).and_then(|rest| rest.strip_suffix(bottom));
    between.is_some_and(|between| SEPARATORS.contains(&between.trim()))
}

pub fn check(ladder: &Rc<Ladder>, attempt: &str) -> Checked {
    let ends = super::solve(ladder);
    let mut pairs: Vec<_> =
        parts(split_before(attempt, &|letter| letter != '\u{feff}').1, &|letter| letter == '\n').collect();
    // With labels of one character, a whole answer is often typed on one line: `A2 B1 C3`.
    if let [line] = pairs[..]
        && let words = parts(line, &char::is_whitespace).collect::<Vec<_>>()
        && words.iter().all(|pair| length(pair) == 2)
        && !has_any(line, "\t")
    {
        pairs = words;
    }
    let mut open = listed(ladder.lines(), &|line| line);
    let mut suspect = None;
    let failure = pairs.iter().find_map(|pair| {
        let fits = |&line: &usize| is_pair(pair, &ladder.top()[line], &ladder.bottom()[ends[line].line]);
        if let Some(position) = open.iter().position(fits) {
            open.remove(position);
            return None;
        }
        suspect = open.iter().copied().find(|&line| pair.starts_with(&ladder.top()[line]));
        Some(if open.is_empty() { Reason::AfterWinning } else { Reason::WrongPair })
    });
    let totals = listed(ladder.lines() - open.len() + 1, &|right| right as u32);
    let verdict = Verdict::new(&totals, failure, &|right| Some((ladder.lines() - right) as u32));
    Checked { verdict, scene: Box::new(Watch::new(ladder.clone(), suspect.or(open.first().copied()))) }
}
