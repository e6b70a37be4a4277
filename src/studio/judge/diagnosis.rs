//! Finds the known mistake that explains every run of a program, and confirms it on further boards.

use super::exercise::{Exercise, Mistake};
use super::plan::{MOST_DRAWS, Plan};
use crate::Phrase;

/// The boards that confirm a mistake, in turn: whether each is one on which that mistake gives a wrong answer.
const TRIALS: [bool; 6] = [true, false, true, true, false, true];
/// After so many draws, a board that serves will do, unless there are suspects to tell apart.
const ENOUGH_DRAWS: usize = 400;
/// The changes tried on the failing board, to make another of it.
const CHANGES: usize = 300;

pub struct Diagnosis<E: 'static> {
    /// The mistakes that explain every run so far. The first is on trial.
    suspects: Vec<&'static Mistake<E>>,
    trials: usize,
    failing: E,
}

impl<E: Exercise> Diagnosis<E> {
    pub fn new(failing: E) -> Self {
        Self { suspects: E::MISTAKES.iter().collect(), trials: 0, failing }
    }

    /// Clears the suspects that cannot explain a run.
    pub fn tell(&mut self, board: &E, words: &[&str]) {
        let is_explained = |mistake: &&Mistake<E>| (mistake.allows)(board, words);
        if !self.suspects.first().is_some_and(is_explained) {
            self.trials = 0;
        }
        self.suspects.retain(is_explained);
    }

    /// The next board to try, until a suspect is confirmed or none is left.
    pub fn next(&mut self, plan: &mut Plan<E>) -> Option<E> {
        while !self.suspects.is_empty() {
            let &should_expose = TRIALS.get(self.trials)?;
            self.trials += 1;
            let board = self.trial(plan, should_expose).or_else(|| should_expose.then(|| self.relative(plan))?);
            if board.is_some() {
                return board;
            }
            // Some mistakes are wrong on every board, but one that cannot be exposed cannot be confirmed.
            if should_expose {
                self.suspects.remove(0);
                self.trials = 0;
            }
        }
        None
    }

    pub fn verdict(&self) -> Option<Phrase> {
        self.suspects.first().filter(|_| self.trials == TRIALS.len()).map(|mistake| (mistake.sentence)())
    }

    /// Another board that exposes the suspect, for a mistake that hardly any random board does.
    fn relative(&self, plan: &mut Plan<E>) -> Option<E> {
        let mut board = self.failing.clone();
        for _ in 0..CHANGES {
            let changed = board.varied(&mut plan.random);
            if plan.legal_answer(&changed).is_some_and(|answer| self.suspects[0].shows_on(&changed, &answer)) {
                board = changed;
            }
        }
        (board.input() != self.failing.input()).then_some(board)
    }

    /// Ideally the suspect gives a definite answer there, and the next suspect behaves the other way.
    fn trial(&self, plan: &mut Plan<E>, should_expose: bool) -> Option<E> {
        let mut best: Option<(u8, E)> = None;
        for draw in 0..MOST_DRAWS {
            let Some((board, answer)) = plan.draw_middling() else { continue };
            let serves = |mistake: &&Mistake<E>| mistake.shows_on(&board, &answer) == should_expose;
            if serves(&self.suspects[0]) {
                let is_definite = !(self.suspects[0].allows)(&board, &[]);
                let merit = 2 * u8::from(is_definite) + u8::from(!self.suspects.get(1).is_some_and(serves));
                best = best.filter(|(most, _)| *most >= merit).or(Some((merit, board)));
            }
            if best.as_ref().is_some_and(|(merit, _)| *merit == 3 || (draw >= ENOUGH_DRAWS && self.suspects.len() == 1))
            {
                break;
            }
        }
        best.map(|(_, board)| board)
    }
}
