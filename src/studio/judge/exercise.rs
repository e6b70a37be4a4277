//! What the judge needs to know of a puzzle as a programming exercise.

use crate::Phrase;
use crate::studio::Random;

/// The answer to a board with no route.
pub const NO_ROUTE: &str = "-1";

/// One input of an exercise. It keeps to the exercise's limits, but may have no route.
pub trait Exercise: Clone + 'static {
    const SIZES: Sizes;
    /// Where two explain a program equally well, the earlier one is named.
    const MISTAKES: &[Mistake<Self>];
    /// For each way of [`Exercise::cuts`], how many of them may be tried in vain.
    const PATIENCE: &[usize];

    /// A board of about that size. Each `style`, counted round, draws another sort of board.
    fn draw(size: usize, style: usize, random: &mut Random) -> Self;

    /// The board with one small change.
    fn varied(&self, random: &mut Random) -> Self;

    /// Notes all that a program has to get right on this board.
    fn note_traits(&self, traits: &mut Traits);

    /// Smaller or plainer boards, the likeliest to fail first. The first ways cut the most.
    fn cuts(&self, way: usize) -> Vec<Self>;

    fn input(&self) -> String;

    fn answer(&self) -> String;

    /// Whether some words have the form of an answer.
    fn is_readable(words: &[&str]) -> bool {
        matches!(words, [word] if word.parse::<i64>().is_ok())
    }
}

/// How boards grow from one step of a wave to the next.
pub struct Sizes {
    pub least: usize,
    pub most: usize,
    pub growth_percent: usize,
    /// Larger boards are not tried against each known mistake, which takes long and finds nothing new.
    pub small: usize,
}

impl Sizes {
    pub fn at(&self, step: usize) -> usize {
        let hundredths = (0..step).fold(100 * self.least, |size, _| size + size * self.growth_percent / 100);
        (hundredths / 100).min(self.most)
    }
}

/// A known misreading of the exercise.
pub struct Mistake<E> {
    pub sentence: fn() -> Phrase,
    /// Whether a program with this mistake, and no other, could print these words for the board.
    pub allows: fn(&E, &[&str]) -> bool,
}

impl<E> Mistake<E> {
    /// Whether it is sure to miss the board's right answer.
    pub fn shows_on(&self, board: &E, answer: &str) -> bool {
        !(self.allows)(board, &answer.split_whitespace().collect::<Vec<_>>())
    }
}

/// Whether the words are that count. A program that finds no route may print anything but a likely count, or crash.
pub fn is_count(count: Option<u32>, words: &[&str]) -> bool {
    let printed = if let [word] = words { word.parse::<u32>().ok() } else { None };
    if count.is_some() { printed == count } else { printed.is_none_or(|count| count == 0 || count >= 999) }
}

pub fn count_text(count: Option<u32>) -> String {
    count.map_or_else(|| NO_ROUTE.into(), |count| count.to_string())
}

/// Sets of small numbers, one for each family of things that a board can show.
#[derive(Clone, Copy, Default)]
pub struct Traits(pub [u64; Self::FAMILIES]);

impl Traits {
    pub const FAMILIES: usize = 16;

    pub fn note(&mut self, family: usize, value: usize) {
        self.0[family] |= 1 << value.min(63);
    }

    /// Notes each of a rising row of marks that `amount` reaches, so that more of it is always something new.
    pub fn note_amount(&mut self, family: usize, amount: usize) {
        let marks = std::iter::successors(Some(1), |mark| Some(mark + 1 + mark / 6));
        self.0[family] |= (1 << marks.take_while(|&mark| mark <= amount).take(63).count()) - 1;
    }

    /// Each trait as a number below `64 * FAMILIES`.
    pub fn each(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(family, bits)| {
            let rests = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            rests.take_while(|&bits| bits != 0).map(move |bits| family * 64 + bits.trailing_zeros() as usize)
        })
    }
}

/// Runs of `length` out of `0..count` that cover it, the last first. None is the whole, unless `may_be_whole`.
pub fn runs(count: usize, length: usize, may_be_whole: bool) -> impl Iterator<Item = std::ops::Range<usize>> {
    let fitting = if length < count || (may_be_whole && length == count) { count.div_ceil(length) } else { 0 };
    (0..fitting).rev().map(move |run| (run * length).min(count - length)).map(move |start| start..start + length)
}
