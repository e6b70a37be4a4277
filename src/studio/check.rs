//! Checking someone's answer: the verdict, and a scene that plays the attempt.

use super::attempt::Claim;
use crate::paint::{Painter, Piece};
use crate::session::{Input, Report, Scene, Time};
use crate::{Board, Phrase, Result, say};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// Not a direction, a number or a pair.
    Unreadable,
    Blocked,
    Fell,
    NotOnDie,
    AfterWinning,
    WrongPair,
    /// Legal, but it stops before the end.
    Unfinished,
    /// Valid, but a shorter answer exists.
    NotShortest,
    /// A count, which is not the answer.
    WrongCount,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// Legal and finished.
    pub valid: bool,
    pub optimal: bool,
    /// What the legal part of the attempt counts; for ghost legs, its right pairs.
    pub steps: u32,
    /// What a best answer counts. `null` with no route.
    pub best: Option<u32>,
    /// The index of the first bad move.
    pub failed_at: Option<u32>,
    /// The index of the first legal move that lies on no best route.
    pub wasted_at: Option<u32>,
    /// `null` for an optimal attempt.
    pub reason: Option<Reason>,
}

impl Verdict {
    /// Judges an attempt whose legal moves had added up to `totals[n]` after `n` of them. `remaining(n)` is the
    /// best that could be done from there.
    pub fn new(totals: &[u32], failure: Option<Reason>, remaining: impl Fn(usize) -> Option<u32>) -> Self {
        let legal = totals.len() - 1;
        let (best, left) = (remaining(0), remaining(legal));
        let valid = failure.is_none() && left == Some(0);
        let on_course = |moves: usize, left: Option<u32>| left.map(|left| left + totals[moves]) == best;
        // Once off every best route, always off: a few searches find the place, however long the attempt.
        let wasted_at = (!on_course(legal, left)).then(|| {
            let moves: Vec<usize> = (1..legal).collect();
            moves.partition_point(|&moves| on_course(moves, remaining(moves))) as u32
        });
        let shortfall = if valid { wasted_at.map(|_| Reason::NotShortest) } else { Some(Reason::Unfinished) };
        Self {
            valid,
            optimal: valid && wasted_at.is_none(),
            steps: totals[legal],
            best,
            failed_at: failure.map(|_| legal as u32),
            wasted_at,
            reason: failure.or(shortfall),
        }
    }
}

/// Judges an attempt. A bare number is a count, unless the puzzle reads it as a move.
pub fn attempt(board: &Board, attempt: &str) -> Result<Checked> {
    judge(board, attempt, |verdict| verdict.reason != Some(Reason::Unreadable))
}

/// Judges what was typed into the page. There a bare number is a count, unless it is a move that wins.
pub fn typed(board: &Board, attempt: &str) -> Result<Checked> {
    judge(board, attempt, |verdict| verdict.valid)
}

fn judge(board: &Board, attempt: &str, is_move: fn(&Verdict) -> bool) -> Result<Checked> {
    let checked = board.studio().check(attempt)?;
    let claim = board.studio().unit().and_then(|unit| Claim::of(attempt, unit));
    let Some(Claim { count, .. }) = claim.filter(|claim| !(claim.is_bare && is_move(&checked.verdict))) else {
        return Ok(checked);
    };
    let (best, steps) = (checked.verdict.best, count.unwrap_or(0));
    let (valid, reason) = (count == best, (count != best).then_some(Reason::WrongCount));
    let verdict = Verdict { valid, optimal: valid, steps, best, failed_at: None, wasted_at: None, reason };
    Ok(Checked { verdict, scene: board.puzzle.clone().watch() })
}

/// The attempt's own scene, under the verdict.
pub struct Checked {
    pub verdict: Verdict,
    pub scene: Box<dyn Scene>,
}

impl Scene for Checked {
    fn advance(&mut self) -> bool {
        self.scene.advance()
    }

    fn steps(&self) -> u32 {
        self.scene.steps()
    }

    fn pace(&self, step: u32) -> f32 {
        self.scene.pace(step)
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        self.scene.paint(painter, time);
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        self.scene.pieces(time)
    }

    fn counter(&self, time: Time) -> Phrase {
        self.scene.counter(time)
    }

    fn take(&mut self, input: Input) -> bool {
        self.scene.take(input)
    }

    fn report(&self, step: u32, report: &mut Report) {
        self.scene.report(step, report);
        let Verdict { valid, optimal, steps, best, failed_at, wasted_at, reason } = self.verdict;
        report.headline = say!(match (optimal, valid) {
            (true, _) => "check.right",
            (_, true) => "check.long",
            _ if reason == Some(Reason::Unreadable) => "check.unread",
            _ => "check.wrong",
        });
        report.lines.clear();
        let key = match reason {
            None => "check.optimal",
            Some(Reason::Unreadable) => "check.unreadable",
            Some(Reason::Blocked) => "check.blocked",
            Some(Reason::Fell) => "check.fell",
            Some(Reason::NotOnDie) => "check.notOnDie",
            Some(Reason::AfterWinning) => "check.afterWinning",
            Some(Reason::WrongPair) => "check.wrongPair",
            Some(Reason::Unfinished) => "check.unfinished",
            Some(Reason::NotShortest) => "check.notShortest",
            Some(Reason::WrongCount) => "check.wrongCount",
        };
        report.line(say!(key, failed_at.unwrap_or(0) + 1, steps, best.unwrap_or(0)));
        if let Some(wasted_at) = wasted_at {
            report.line(say!("check.wasted", wasted_at + 1));
        }
        if best.is_none() {
            report.line(say!("check.noRoute"));
        }
    }
}
