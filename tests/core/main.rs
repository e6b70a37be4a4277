//! The core's tests, in one program so that it is linked once. All randomness is seeded.

mod boards;
mod chances;
mod checking;
mod command_line;
mod fuzzing;
mod generators;
mod keeping;
mod lessons;
mod links;
mod lots;
mod pasting;
mod pictures;
mod reading;
mod sessions;
mod solvers;

use pathplay::studio::{Options, Random};
use pathplay::{Board, Solution, api, text};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};
use std::cell::RefCell;

/// Checks a property on `cases` random values, the same ones each time. A failure is shrunk to a small example.
///
/// For a longer run, `MORE_CASES=100` multiplies the cases, and `PROPTEST_RNG_SEED` draws other values.
#[track_caller]
fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl FnMut(S::Value)) {
    let factor = std::env::var("MORE_CASES").map_or(1, |factor| factor.parse().unwrap());
    let mut config = Config { failure_persistence: None, ..Config::with_cases(cases * factor) };
    config.rng_algorithm = RngAlgorithm::XorShift;
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let property = RefCell::new(property);
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        property.borrow_mut()(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// Like [`for_all`], for a property that says whether the value was an interesting one, such as a board with a route.
/// Their share must lie within `per_cent`, so that the test cannot pass for lack of them.
#[track_caller]
fn for_all_counting<S: Strategy>(
    cases: u32,
    per_cent: std::ops::Range<u32>,
    strategy: S,
    mut property: impl FnMut(S::Value) -> bool,
) {
    let (mut interesting, mut all) = (0, 0);
    for_all(cases, strategy, |value| (interesting, all) = (interesting + u32::from(property(value)), all + 1));
    assert!(per_cent.contains(&(100 * interesting / all)), "{interesting} of {all} values were interesting");
}

fn random(seed: u32) -> Random {
    Random::seeded(&seed.to_string()).unwrap()
}

/// Options from `name=value name=item,item`.
fn options(pairs: &str) -> Options {
    let pairs = pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.fold(Options::default(), |options, (name, value)| {
        if value.contains(',') { options.with_list(name, value.split(',')) } else { options.with(name, value) }
    })
}

fn read(text: &str) -> Board {
    text::read_one(text, None).unwrap_or_else(|error| panic!("{error} in\n{text}"))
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
    text::write(&read(text))
}
