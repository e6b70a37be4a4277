//! The core's tests, in one program so that it is linked once. All randomness is seeded.

mod boards;
mod chances;
mod command_line;
mod generators;
mod links;
mod pictures;
mod reading;
mod sessions;
mod solvers;

use pathplay::design::Random;
use pathplay::{Options, Solution, api};

fn random(seed: u32) -> Random {
    Random::seeded(&seed.to_string()).unwrap()
}

/// Options from `name=value name=value`.
fn options(pairs: &str) -> Options {
    let pairs = pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.fold(Options::default(), |options, (name, value)| options.with(name, value))
}

fn solve(text: &str) -> Solution {
    api::solve(text, Options::default()).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// What a judge would be told, on one line.
fn answer(text: &str) -> String {
    solve(text).for_judge().trim().replace('\n', " ")
}

/// The own notation of a text.
fn rewritten(text: &str) -> String {
    let (board, _) = api::read(text, &mut Options::default()).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    pathplay::text::write(&board)
}
