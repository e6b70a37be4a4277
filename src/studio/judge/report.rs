//! What goes into the judge after each run, and what comes out at the end.

use crate::{Phrase, say};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A run may write this many bytes of output.
pub const MOST_OUTPUT: usize = 1 << 20;

/// How a run came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Finished,
    Crashed,
    /// It was stopped at the time limit.
    Late,
    /// It was stopped for writing too much.
    Flooded,
}

/// What a program did with one input.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// Its standard error, or what it threw.
    pub error: String,
}

impl Run {
    /// The words of its answer. One that did not finish gave none.
    pub fn words(&self) -> Vec<&str> {
        let output = if self.ending == Ending::Finished { &*self.output } else { "" };
        // Some programs on Windows begin with a byte-order mark.
        output.trim_start_matches('\u{feff}').split_whitespace().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Trouble {
    Wrong,
    Unreadable,
    Crash,
    Timeout,
    Flood,
}

impl Trouble {
    pub fn sentence(self, run: &Run, expected: &str) -> Phrase {
        let (words, wanted): (_, Vec<_>) = (run.words(), expected.split_whitespace().collect());
        match self {
            Self::Unreadable if words.is_empty() => say!("The program printed nothing."),
            Self::Unreadable if wanted.iter().all(|word| words.contains(word)) => {
                say!(
                    "The output has the right answer among other text. Print no prompt or caption, and send notes to standard error."
                )
            }
            Self::Wrong => say!("The answer is wrong."),
            Self::Unreadable => say!("The output cannot be read as an answer. Print the answer and nothing else."),
            Self::Crash => say!("The program crashed."),
            Self::Timeout => say!("The program timed out."),
            Self::Flood => say!("The program wrote too much, and was stopped."),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Failure {
    pub input: String,
    pub expected: String,
    /// The output. For a run that did not finish, a sentence on why, and then its error text.
    pub got: String,
    /// A known misreading that explains every run, as a sentence.
    pub mistake: Option<String>,
    pub reason: Trouble,
    /// The reason as a sentence.
    pub message: String,
    /// What the program wrote, whether or not it finished.
    pub output: String,
    pub error: String,
    /// The board's link code.
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Judgement {
    pub passed: bool,
    pub runs: u32,
    pub failure: Option<Failure>,
    /// Gives the same boards again.
    pub seed: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Searching,
    Shrinking,
    Confirming,
}

/// An input to run the program on.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Test {
    pub input: String,
    pub task: Task,
    /// How far the search for a failure has got, from 0 to 1.
    pub progress: f32,
}
