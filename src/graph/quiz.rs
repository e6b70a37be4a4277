//! Judges a reader's guess at the place that a search takes next.

use super::{Due, Graph, Place, Record};
use crate::{Phrase, say};

impl Record {
    /// Whether the next step takes a place.
    pub fn asks_at(&self, step: u32) -> bool {
        self.taken_at(step + 1).is_some()
    }

    /// The first step after this one that asks.
    pub fn next_question(&self, step: u32) -> Option<u32> {
        self.next_take(step + 1).map(|mark| mark.settled - 1)
    }

    /// Whether a guess is right, and why. Any tie is right.
    pub fn judge(&self, graph: &dyn Graph, step: u32, guess: Place) -> Option<(bool, Phrase)> {
        let (due, name) = (self.taken_at(step + 1)?, graph.mention(guess));
        Some(match self.known(step).find(|mark| mark.place == guess) {
            None => (false, say!("quiz.unknown", name)),
            Some(mark) if mark.settled <= step => (false, say!("quiz.taken", name)),
            Some(mark) if mark.place == due.place => (true, say!("quiz.right", name)),
            Some(mark) if mark.priority() == due.priority() => {
                let key = if self.due == Due::Oldest { "quiz.tie.oldest" } else { "quiz.tie" };
                (true, say!(key, name, graph.mention(due.place)))
            }
            Some(mark) => {
                let key = match self.due {
                    Due::Oldest => "quiz.wait.oldest",
                    Due::Cheapest => "quiz.wait.cheapest",
                    Due::Likeliest => "quiz.wait.likeliest",
                };
                (false, say!(key, name, self.worth(mark), due.priority()))
            }
        })
    }
}
