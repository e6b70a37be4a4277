//! Chooses the boards to try. They come in waves from tiny to full size, and each shows what the others have not.

use super::exercise::{Exercise, Mistake, NO_ROUTE, Traits};
use super::shrink::Shrinker;
use crate::studio::Random;
use std::collections::HashSet;

/// A right program is run on this many boards at most.
pub const ROUNDS: usize = 5 * WAVE;
/// The boards from tiny to full size.
pub const WAVE: usize = 60;
/// Boards looked at for each one chosen. The first wave does most of the finding, so it takes more care.
const FIRST_EFFORT: usize = 160;
const LATER_EFFORT: usize = 30;
/// The family of traits that says which known mistakes a board exposes, and what one of those is worth.
const EXPOSED: usize = Traits::FAMILIES - 1;
const WORTH_OF_EXPOSING: u32 = 6;

/// From this step of the first waves on, a known mistake that no board has exposed gets a board of its own.
const STEP_OF_AIMING: usize = 18;
const WAVES_OF_AIMING: usize = 2;
/// The steps whose sizes are middling: large enough for any known mistake to show, and for a match to be no accident.
const MIDDLING: std::ops::Range<usize> = 20..34;
pub const MOST_DRAWS: usize = 4000;

pub struct Plan<E: 'static> {
    pub random: Random,
    pub round: usize,
    unsolvable: bool,
    /// How often each trait has been shown in this wave.
    shown: Vec<u32>,
    /// The known mistakes that this wave has yet to aim at.
    targets: &'static [Mistake<E>],
    inputs: HashSet<String>,
}

impl<E: Exercise> Plan<E> {
    pub fn new(random: Random, unsolvable: bool) -> Self {
        Self { random, round: 0, unsolvable, shown: Vec::new(), targets: &[], inputs: HashSet::new() }
    }

    /// The board's answer, if a program may be given the board.
    pub fn legal_answer(&self, board: &E) -> Option<String> {
        Some(board.answer()).filter(|answer| self.unsolvable || answer != NO_ROUTE)
    }

    /// A board of middling size and its answer, if a program may be given it.
    pub fn draw_middling(&mut self) -> Option<(E, String)> {
        let size = E::SIZES.at(MIDDLING.start + self.random.below(MIDDLING.len()));
        let board = E::draw(size, self.random.below(WAVE), &mut self.random);
        self.legal_answer(&board).map(|answer| (board, answer))
    }

    /// A small board on which that mistake gives a wrong answer.
    fn expose(&mut self, mistake: &Mistake<E>) -> Option<E> {
        let mut draws = (0..MOST_DRAWS).filter_map(|_| self.draw_middling());
        let (mut board, _) = draws.find(|(board, answer)| mistake.shows_on(board, answer))?;
        let mut shrinker = Shrinker::default();
        let is_wanted = |cut: &E, board: &E| {
            self.legal_answer(cut).is_some_and(|answer| mistake.shows_on(cut, &answer)) && cut.input() != board.input()
        };
        while let Some(cut) = shrinker.next(&board, |cut| is_wanted(cut, &board)) {
            shrinker.tell(true);
            board = cut;
        }
        Some(board)
    }

    fn aim(&mut self) -> Option<E> {
        while let Some((mistake, rest)) = self.targets.split_first() {
            let is_exposed = self.shown[EXPOSED * 64 + E::MISTAKES.len() - self.targets.len()] > 0;
            self.targets = rest;
            if !is_exposed && let Some(board) = self.expose(mistake) {
                return Some(board);
            }
        }
        None
    }

    fn traits(&self, board: &E, is_small: bool) -> Option<Traits> {
        let (answer, mut traits) = (self.legal_answer(board)?, Traits::default());
        board.note_traits(&mut traits);
        for (number, mistake) in E::MISTAKES.iter().enumerate().filter(|_| is_small) {
            if mistake.shows_on(board, &answer) {
                traits.note(EXPOSED, number);
            }
        }
        Some(traits)
    }

    fn novelty(&self, traits: Traits) -> u32 {
        let worth = |number: usize| if number / 64 == EXPOSED { WORTH_OF_EXPOSING } else { 1 };
        traits.each().map(|number| worth(number) * 10_000 / (1 + self.shown[number]).pow(2)).sum()
    }

    /// Draws boards, and then varies the best of them. Of the tiniest sizes, there may be no new board left.
    fn choose(&mut self, size: usize, effort: usize) -> Option<E> {
        let mut best: Option<(u32, E)> = None;
        for attempt in 0..effort.max(LATER_EFFORT) {
            let board = match &best {
                Some(_) if attempt >= effort => break,
                Some((.., board)) if attempt >= effort / 2 => board.varied(&mut self.random),
                // Each wave meets each size in another style.
                _ => E::draw(size, self.round + self.round / WAVE, &mut self.random),
            };
            let Some(traits) = self.traits(&board, size <= E::SIZES.small) else { continue };
            let novelty = self.novelty(traits);
            if best.as_ref().is_none_or(|(most, ..)| novelty >= *most) && !self.inputs.contains(&board.input()) {
                best = Some((novelty, board));
            }
        }
        best.map(|(_, board)| board)
    }
}

impl<E: Exercise> Iterator for Plan<E> {
    type Item = E;

    fn next(&mut self) -> Option<E> {
        while self.round < ROUNDS {
            let (wave, step) = (self.round / WAVE, self.round % WAVE);
            if step == 0 {
                self.shown = vec![0; 64 * Traits::FAMILIES];
            } else if step == STEP_OF_AIMING && wave < WAVES_OF_AIMING {
                self.targets = E::MISTAKES;
            }
            let size = E::SIZES.at(step);
            let effort = match wave {
                0 if size <= E::SIZES.small => FIRST_EFFORT,
                // Some boards are left to chance, for the mistakes that nobody has thought of.
                2.. if step % 3 == 0 => 1,
                _ => LATER_EFFORT,
            };
            let board = self.aim().or_else(|| self.choose(size, effort));
            self.round += 1;
            if let Some(board) = board.filter(|board| self.inputs.insert(board.input())) {
                let traits = self.traits(&board, size <= E::SIZES.small).unwrap_or_default();
                traits.each().for_each(|number| self.shown[number] += 1);
                return Some(board);
            }
        }
        None
    }
}
