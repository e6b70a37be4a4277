//! What changes a board's picture and none of its rules: the length of its rows, and words on its squares.

use super::Rules;
use crate::link::{Coder, Sizes, Words, damaged};
use crate::text::{self, Head, MAX_LABELS, Name, Place, expected, flaw, leading_number, skip};
use crate::{Result, error};

pub const MAX_COLUMNS: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// With 0, the board is as square as can be.
    pub columns: u32,
    /// In the order of their squares.
    words: Vec<(u32, String)>,
}

impl Look {
    pub fn words(&self) -> &[(u32, String)] {
        &self.words
    }

    /// Empty for a square without words.
    pub fn words_on(&self, square: u32) -> &str {
        self.words.binary_search_by_key(&square, |entry| entry.0).map_or("", |position| &self.words[position].1)
    }

    /// Puts a checked label on a square, or with an empty one takes its words away.
    pub fn write_on(&mut self, square: u32, words: String) -> Result<()> {
        self.words.retain(|entry| entry.0 != square);
        if self.words.len() == MAX_LABELS {
            return Err(error!(Limit, "words are limited to 1,000 squares"));
        }
        if !words.is_empty() {
            self.words.insert(self.words.partition_point(|entry| entry.0 < square), (square, words));
        }
        Ok(())
    }

    /// This look with each square's words on the square that `moved` gives, if it gives one.
    pub fn moved(&self, moved: impl Fn(u32) -> Option<u32>) -> Self {
        let words = self.words.iter().filter_map(|(square, words)| Some((moved(*square)?, words.clone()))).collect();
        Self { words, ..*self }
    }

    pub(super) fn read(head: &Head, Rules { first, last, .. }: Rules) -> Result<Self> {
        let mut look = Self { columns: head.number("columns")?.unwrap_or(0), words: Vec::new() };
        if let Some(value) = head.get("columns").filter(|_| !(1..=MAX_COLUMNS).contains(&look.columns)) {
            return Err(flaw!(value, "columns must be from 1 to 1,000"));
        }
        let mut rest = head.get("words").unwrap_or_default();
        while !skip(rest, ",").is_empty() {
            let start = rest;
            let entry = leading_number(rest)
                .and_then(|(square, after)| Some((square, after.trim_start().strip_prefix(['=', '＝'])?)));
            let (square, after) = entry.ok_or_else(|| expected!(start, "a square and its words, as in 5=cat"))?;
            if !(first..=last).contains(&square) {
                return Err(flaw!(
                    start,
                    "square {0} is off the board, which runs from {1} to {2}",
                    square,
                    first,
                    last
                ));
            }
            if !look.words_on(square).is_empty() {
                return Err(flaw!(start, "square {0} has words twice; expected them once", square));
            }
            rest = after.trim_start_matches(' ');
            look.write_on(square, text::take_label(&mut rest)?).at(start)?;
        }
        Ok(look)
    }

    pub(super) fn write(&self, out: &mut String) {
        let entry =
            |(square, words): &(u32, String)| format!("{square}={}", text::write_list(std::slice::from_ref(words)));
        text::write_setting(out, "columns", self.columns, self.columns > 0);
        text::write_setting(
            out,
            "words",
            self.words.iter().map(entry).collect::<Vec<_>>().join(", "),
            !self.words.is_empty(),
        );
    }

    /// Writes it to a link, or gives the one that is read from there.
    pub(super) fn code(&self, coder: &mut Coder, Rules { first, last, .. }: Rules) -> Result<Self> {
        let mut look = Self { columns: Sizes::default().code(coder, self.columns), words: Vec::new() };
        let (mut gaps, mut letters, mut next) = (Sizes::default(), Words::default(), first);
        for position in 0..Sizes::default().code(coder, self.words.len() as u32) as usize {
            let (square, words) = self.words.get(position).map_or((next, ""), |(square, words)| (*square, words));
            let (square, words) = (next + gaps.code(coder, square - next), letters.code(coder, words));
            text::check_name(Name::Label, &words)?;
            look.write_on(Some(square).filter(|&square| square <= last).ok_or_else(damaged)?, words)?;
            next = square + 1;
        }
        if look.columns > MAX_COLUMNS { Err(damaged()) } else { Ok(look) }
    }
}
