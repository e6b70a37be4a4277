//! An answer as people write it, in any language of the page: its words, and whether it is just a count.

use crate::text::plain;

/// Words that only join moves up.
const JOINING: &str = "then and go slide roll rolls throw a next finally \
    puis et ensuite enfin à en vers le la aller lancer \
    তারপর এবং ও দিকে \
    そして 次に 그리고 다음";
/// The names of the two things that an answer may count.
pub const CELLS: &str = "cell cells case cases ঘর マス 칸";
pub const MOVES: &str = "move moves throw throws roll rolls coup coups lancer lancers চাল দান 手 回 번 수";
/// Other words that may stand around a count.
const AROUND: &str = "answer step steps in réponse en উত্তর টি 答え 답";
const NO_ROUTE: [&str; 8] =
    ["-1", "no route", "impossible", "none", "aucun chemin", "কোনো পথ নেই", "経路なし", "경로 없음"];

fn is_among(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|other| other == word)
}

/// An attempt in lower case, with plain digits and punctuation.
fn tidied(attempt: &str) -> String {
    attempt.chars().map(plain).flat_map(char::to_lowercase).collect()
}

fn split(attempt: &str) -> impl Iterator<Item = &str> {
    let is_separator = |letter: char| letter.is_whitespace() || ",;:+=>/[](){}\"'`、।\u{feff}".contains(letter);
    // A hyphen joins two moves, but in front of a number it is a minus. A full stop within one is a decimal point.
    let parts = attempt.split(is_separator).flat_map(|word| match word.strip_prefix('-') {
        Some(rest) if rest.starts_with(|letter: char| letter.is_ascii_digit()) => vec![word],
        _ => word.split(['-', '–']).collect(),
    });
    parts.map(|word| word.trim_matches(['.', '!', '。'])).filter(|word| !word.is_empty())
}

/// An attempt without the numbers of a numbered list.
pub fn unnumbered(attempt: &str) -> String {
    let mut next = 1;
    let is_number = |word: &str, number: u32| word.trim_end().strip_suffix(['.', ')']) == Some(&number.to_string());
    let words = attempt.trim_start().split_inclusive(char::is_whitespace).enumerate();
    let kept = words.filter(|&(position, word)| {
        let is_next = (next > 1 || position == 0) && word.ends_with(' ') && is_number(word, next);
        next += u32::from(is_next);
        !is_next
    });
    kept.map(|(_, word)| word).collect()
}

/// The words and numbers of an attempt, in lower case, however they are set apart.
pub fn words(attempt: &str) -> Vec<String> {
    let tidied = unnumbered(&tidied(attempt));
    // A total may follow the moves, as in "6 6 2 = 3 throws".
    let is_total = |after: &str| [CELLS, MOVES].iter().any(|unit| Claim::of(after, unit).is_some_and(|it| !it.is_bare));
    let moves = tidied.rsplit_once('=').filter(|(_, after)| is_total(after)).map_or(&*tidied, |(moves, _)| moves);
    split(moves).filter(|word| !is_among(word, JOINING)).map(String::from).collect()
}

/// An answer that gives only the count, as the exercises ask for.
#[derive(Clone, Copy)]
pub struct Claim {
    /// Nothing for "no route".
    pub count: Option<u32>,
    /// Whether it is a number and no more, which could also be one move.
    pub is_bare: bool,
}

impl Claim {
    /// `unit` names what the board counts. A count of the other thing, as in "33 cells in 8 moves", is passed over.
    pub fn of(attempt: &str, unit: &str) -> Option<Self> {
        let tidied = tidied(crate::text::shortened(attempt.trim(), 100));
        if NO_ROUTE.contains(&tidied.trim_end_matches('.')) {
            return Some(Self { count: None, is_bare: false });
        }
        // Japanese and Korean write a unit right behind its number.
        let spaced =
            ["マス", "手", "回", "칸", "번"].iter().fold(tidied, |text, unit| text.replace(unit, &format!(" {unit} ")));
        let words: Vec<&str> = split(&spaced).collect();
        let is_unit = |word: &str| is_among(word, CELLS) || is_among(word, MOVES);
        let is_other = |position: usize| words.get(position).is_some_and(|word| is_unit(word) && !is_among(word, unit));
        let is_number =
            |&(position, word): &(usize, &&str)| !is_unit(word) && !is_among(word, AROUND) && !is_other(position + 1);
        let [(_, number)] = words.iter().enumerate().filter(is_number).collect::<Vec<_>>()[..] else { return None };
        // "Roll 3" is a move, and "3 rolls" a count.
        let is_move = words.len() == 2 && is_among(words[0], JOINING);
        (!is_move).then_some(Self { count: Some(number.parse().ok()?), is_bare: words.len() == 1 })
    }
}
