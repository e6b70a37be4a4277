//! Checks a list of pairs, in any order.

use crate::legs::scenes::watch::Watch;
use crate::legs::{GhostLeg, solve};
use crate::studio::check::{Checked, Reason, Verdict};
use std::rc::Rc;

/// What may stand between the two labels of a pair, beside white space.
const SEPARATORS: [&str; 8] = ["", "->", "=>", "→", ":", ",", "=", "-"];

fn is_pair(text: &str, top: &str, bottom: &str) -> bool {
    // A tab is what the API puts between labels, so nothing else may split such a pair.
    if let Some((before, after)) = text.split_once('\t') {
        return (before.trim(), after.trim()) == (top, bottom);
    }
    let between = text.strip_prefix(top).and_then(|rest| rest.strip_suffix(bottom));
    between.is_some_and(|between| SEPARATORS.contains(&between.trim()))
}

pub fn check(leg: &Rc<GhostLeg>, attempt: &str) -> Checked {
    let ends = solve(leg);
    let lines = attempt.trim_start_matches('\u{feff}').lines().map(str::trim);
    let mut pairs: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    // With labels of one character, a whole answer is often typed on one line: `A2 B1 C3`.
    if let [line] = pairs[..]
        && let words = line.split_whitespace().collect::<Vec<_>>()
        && words.iter().all(|pair| pair.chars().count() == 2)
        && !line.contains('\t')
    {
        pairs = words;
    }
    let mut open: Vec<usize> = (0..leg.lines()).collect();
    let mut suspect = None;
    let failure = pairs.iter().find_map(|pair| {
        let fits = |&line: &usize| is_pair(pair, &leg.top()[line], &leg.bottom()[ends[line].line]);
        if let Some(position) = open.iter().position(fits) {
            open.remove(position);
            return None;
        }
        suspect = open.iter().copied().find(|&line| pair.starts_with(&leg.top()[line]));
        Some(if open.is_empty() { Reason::AfterWinning } else { Reason::WrongPair })
    });
    let totals: Vec<u32> = (0..=(leg.lines() - open.len()) as u32).collect();
    let verdict = Verdict::new(&totals, failure, |right| Some((leg.lines() - right) as u32));
    Checked { verdict, scene: Box::new(Watch::new(leg.clone(), suspect.or(open.first().copied()))) }
}
