//! An answer as people write it, in any language of the page: its words, and whether it is just a count.

use crate::text::plain;

/// Words that only join moves up.
const JOINING: &str = "then and go slide roll rolls throw a next finally \
    puis et ensuite enfin à en vers le la aller lancer \
    তারপর এবং ও দিকে";
/// Words that may stand around a count.
const UNITS: &str = "answer cell cells move moves step steps throw throws roll rolls \
    réponse case cases coup coups lancer lancers \
    উত্তর ঘর চাল দান টি";
const NO_ROUTE: [&str; 6] = ["-1", "no route", "impossible", "none", "aucun chemin", "কোনো পথ নেই"];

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

/// The words and numbers of an attempt, in lower case, however they are set apart.
pub fn words(attempt: &str) -> Vec<String> {
    let tidied = tidied(attempt);
    let lines: Vec<&str> = tidied.lines().filter(|line| !line.trim().is_empty()).collect();
    // The numbers of a numbered list are not moves.
    let unnumbered = |(position, line): (usize, &&str)| {
        let rest = line.trim_start().strip_prefix(&(position + 1).to_string())?.strip_prefix(['.', ')'])?;
        rest.starts_with(' ').then(|| rest.to_string())
    };
    let listed: Option<Vec<String>> = lines.iter().enumerate().map(unnumbered).collect();
    let moves = listed.map_or_else(|| tidied.clone(), |lines| lines.concat());
    split(&moves).filter(|word| !is_among(word, JOINING)).map(String::from).collect()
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
    pub fn of(attempt: &str) -> Option<Self> {
        let tidied = tidied(crate::text::shortened(attempt.trim(), 100));
        if NO_ROUTE.contains(&tidied.trim_end_matches('.')) {
            return Some(Self { count: None, is_bare: false });
        }
        let words: Vec<&str> = split(&tidied).collect();
        let [number] = words.iter().filter(|word| !is_among(word, UNITS)).collect::<Vec<_>>()[..] else { return None };
        // "Roll 3" is a move, and "3 rolls" a count.
        let is_move = words.len() == 2 && is_among(words[0], JOINING);
        Some(Self { count: Some(number.parse().ok()?), is_bare: words.len() == 1 }).filter(|_| !is_move)
    }
}
