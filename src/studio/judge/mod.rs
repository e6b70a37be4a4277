//! Tests someone's own program: finds a board on which it fails, shrinks that, and names the likely mistake.
//!
//! The judge never runs a program. It hands out an input and takes what came of it, so every door drives the same loop.

mod diagnosis;
pub mod exercise;
mod plan;
mod report;
mod shrink;

pub use plan::WAVE;
pub use report::*;

use super::Random;
use crate::{Kind, link, text};
use diagnosis::Diagnosis;
use exercise::Exercise;
use plan::{Plan, ROUNDS};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shrink::Shrinker;
use std::collections::HashSet;
use tsify::Tsify;

/// Shrinking stops after this many runs, or this many time-outs, since each of those is a long wait.
const MOST_SHRINKING: usize = 150;
const MOST_TIMEOUTS: usize = 4;
const SAMPLE_OF_FLOOD: usize = 500;

#[derive(Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(default)]
pub struct JudgeOptions {
    /// Also give boards with no route, for which the answer is -1
    pub unsolvable: bool,
    /// The time that one run may take
    #[schemars(range(max = 3600))]
    pub seconds: f64,
}

impl Default for JudgeOptions {
    fn default() -> Self {
        Self { unsolvable: false, seconds: 3.0 }
    }
}

/// The loop for one exercise.
pub trait Examination {
    /// The input to run next, until the judge has finished. It stays the same until [`Examination::tell`].
    fn test(&mut self) -> Option<Test>;

    /// Takes what came of the last input.
    fn tell(&mut self, run: Run);

    fn runs(&self) -> usize;

    /// The smallest failure so far.
    fn failure(&self, kind: &'static Kind) -> Option<Failure>;

    /// The next board of the search with its answer, for a judge elsewhere.
    fn example(&mut self) -> Option<(String, String)>;
}

/// Starts the loop for the exercise `E`.
pub fn examine<E: Exercise>(random: Random, unsolvable: bool) -> Box<dyn Examination> {
    let plan = Plan::<E>::new(random, unsolvable);
    Box::new(Loop {
        plan,
        stage: Stage::Searching,
        waiting: None,
        log: Vec::new(),
        inputs: HashSet::new(),
        worst: None,
    })
}

/// One program under test.
pub struct Judge {
    pub examination: Box<dyn Examination>,
    pub kind: &'static Kind,
    pub seed: String,
    pub seconds: f64,
}

impl Judge {
    pub fn judgement(&self) -> Judgement {
        let (failure, runs) = (self.examination.failure(self.kind), self.examination.runs() as u32);
        Judgement { passed: failure.is_none(), runs, failure, seed: self.seed.clone() }
    }
}

enum Stage<E: 'static> {
    Searching,
    /// With the number of runs before it began.
    Shrinking(Shrinker, usize),
    Confirming(Diagnosis<E>),
}

struct Loop<E: 'static> {
    plan: Plan<E>,
    stage: Stage<E>,
    /// The board that has been handed out.
    waiting: Option<E>,
    log: Vec<(E, Run)>,
    inputs: HashSet<String>,
    /// The position in the log of the smallest failure.
    worst: Option<usize>,
}

impl<E: Exercise> Loop<E> {
    fn next_board(&mut self) -> Option<E> {
        let (shrinker, before) = match &mut self.stage {
            Stage::Searching => return self.plan.next(),
            Stage::Confirming(diagnosis) => return diagnosis.next(&mut self.plan),
            Stage::Shrinking(shrinker, before) => (shrinker, *before),
        };
        let (board, run) = &self.log[self.worst?];
        let timeouts = self.log.iter().filter(|(_, run)| run.ending == Ending::Late).count();
        let is_wanted = |cut: &E| self.plan.legal_answer(cut).is_some() && !self.inputs.contains(&cut.input());
        if self.log.len() - before < MOST_SHRINKING
            && timeouts < MOST_TIMEOUTS
            && let Some(cut) = shrinker.next(board, is_wanted)
        {
            return Some(cut);
        }
        if matches!(run.ending, Ending::Late | Ending::Flooded) {
            return None;
        }
        let mut diagnosis = Diagnosis::new(board.clone());
        // The failure comes first, since it clears the most suspects.
        for (board, run) in std::iter::once(&self.log[self.worst?]).chain(&self.log) {
            diagnosis.tell(board, &run.words());
        }
        self.stage = Stage::Confirming(diagnosis);
        self.next_board()
    }
}

impl<E: Exercise> Examination for Loop<E> {
    fn test(&mut self) -> Option<Test> {
        self.waiting = self.waiting.take().or_else(|| self.next_board());
        let task = match self.stage {
            Stage::Searching => Task::Searching,
            Stage::Shrinking(..) => Task::Shrinking,
            Stage::Confirming(_) => Task::Confirming,
        };
        Some(Test { input: self.waiting.as_ref()?.input(), task, progress: self.plan.round as f32 / ROUNDS as f32 })
    }

    fn tell(&mut self, mut run: Run) {
        let Some(board) = self.waiting.take() else { return };
        if run.ending == Ending::Flooded || run.output.len() > MOST_OUTPUT {
            (run.ending, run.output) = (Ending::Flooded, run.output.chars().take(SAMPLE_OF_FLOOD).collect());
        }
        let has_failed = !board.answer().split_whitespace().eq(run.words());
        match &mut self.stage {
            Stage::Searching if has_failed => self.stage = Stage::Shrinking(Shrinker::default(), self.log.len()),
            Stage::Searching => {}
            Stage::Shrinking(shrinker, _) => shrinker.tell(has_failed),
            Stage::Confirming(diagnosis) => diagnosis.tell(&board, &run.words()),
        }
        if has_failed && matches!(self.stage, Stage::Shrinking(..)) {
            self.worst = Some(self.log.len());
        } else {
            // Only a failure's error text is ever shown, and a program may write much of it on every run.
            run.error = String::new();
        }
        self.inputs.insert(board.input());
        self.log.push((board, run));
    }

    fn runs(&self) -> usize {
        self.log.len()
    }

    fn failure(&self, kind: &'static Kind) -> Option<Failure> {
        let (board, run) = &self.log[self.worst?];
        let reason = match run.ending {
            Ending::Finished if E::is_readable(&run.words()) => Trouble::Wrong,
            Ending::Finished => Trouble::Unreadable,
            Ending::Crashed => Trouble::Crash,
            Ending::Late => Trouble::Timeout,
            Ending::Flooded => Trouble::Flood,
        };
        let (input, message) = (board.input(), reason.sentence(run, &board.answer()).to_string());
        let mistake = if let Stage::Confirming(diagnosis) = &self.stage { diagnosis.verdict() } else { None };
        let unfinished = format!("{message}\n{}", run.error).trim_end().to_owned();
        Some(Failure {
            code: text::read_one(&input, Some(kind)).map_or_default(|board| link::encode(&board)),
            input,
            expected: board.answer(),
            got: if run.ending == Ending::Finished { run.output.clone() } else { unfinished },
            mistake: mistake.map(|sentence| sentence.to_string()),
            reason,
            message,
            output: run.output.clone(),
            error: run.error.clone(),
        })
    }

    fn example(&mut self) -> Option<(String, String)> {
        self.plan.next().map(|board| (board.input(), board.answer() + "\n"))
    }
}
