//! The link code: a whole board or set in letters and digits. `docs/links.md` gives the format.
//!
//! Codes in people's bookmarks must open for ever: any change to what is coded, or how, needs a new version.

mod coder;
mod grid;
mod models;

pub use coder::Coder;
pub use grid::code_grid;
pub use models::*;

use crate::text::Name;
use crate::{Board, Error, KINDS, Result, Set, error};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// Version 2 adds sets, and more to some boards. What version 1 can hold is still written in it.
const VERSION: u8 = 2;
/// The largest prime that four digits hold. It catches every changed character and every swap of neighbours.
const MODULUS: u64 = 14_776_331;

pub trait Pack {
    fn pack(&self, coder: &mut Coder);

    /// The earliest version that holds all of it.
    fn version(&self) -> u8 {
        1
    }
}

pub fn damaged() -> Error {
    error!(Damaged, "this link is damaged: it was cut short or changed on its way")
}

fn checksum(digits: &[u8]) -> [u8; 4] {
    let sum = digits.iter().fold(1, |sum, &digit| (sum * 1_000_003 + u64::from(digit)) % MODULUS);
    let digit = |unit| (sum / unit % 62) as u8;
    [digit(238_328), digit(3844), digit(62), digit(1)]
}

fn newer() -> Error {
    error!(Version, "this link was made by a newer version of Pathplay")
}

/// Codes a text that most boards lack.
fn code_name(coder: &mut Coder, words: &mut Words, name: &str) -> Result<String> {
    if !coder.rare(!name.is_empty()) {
        return Ok(String::new());
    }
    let name = words.code(coder, name);
    if name.is_empty() || crate::text::check_name(Name::Title, &name).is_ok() { Ok(name) } else { Err(damaged()) }
}

/// Writes a board, or with none given reads one.
fn code_board(coder: &mut Coder, words: &mut Words, board: Option<&Board>) -> Result<Board> {
    let kind = board.and_then(|board| KINDS.iter().position(|&kind| kind == board.puzzle.kind())).unwrap_or_default();
    let mut position = 0;
    while position < KINDS.len() && coder.flag(kind > position) {
        position += 1;
    }
    let kind = KINDS.get(position).ok_or_else(newer)?;
    let title = code_name(coder, words, board.map_or("", |board| &board.title))?;
    if let Some(board) = board {
        board.puzzle.pack(coder);
        return Ok(board.clone());
    }
    Ok(Board::new(title, (kind.unpack)(coder).map_err(|_| damaged())?))
}

/// Writes a set, or with none given reads one. All its texts share what the coder learns of their letters.
fn code_set(coder: &mut Coder, given: Option<&Set>) -> Result<Set> {
    let (words, boards) = (&mut Words::default(), given.map_or(&[][..], |set| &set.boards));
    if coder.version == 1 || coder.flag(given.and_then(Set::lone).is_some()) {
        return code_board(coder, words, boards.first()).map(Set::from);
    }
    let name = code_name(coder, words, given.and_then(|set| set.name.as_deref()).unwrap_or_default())?;
    let (mut set, mut cells) = (Set::of(name, [])?, 0);
    for position in 0..=Sizes::after(9).code(coder, boards.len().saturating_sub(1) as u32) as usize {
        let mut board = code_board(coder, words, boards.get(position))?;
        board.caption = code_name(coder, words, &board.caption)?;
        set.add(board, &mut cells)?;
    }
    Ok(set)
}

/// The code of a whole board, with its title and settings. [`decode`] gives the same board back.
///
/// ```
/// use pathplay::{link, text};
///
/// let code = link::encode(&text::read_one("A I B", None)?);
/// let board = link::decode(&format!("https://example.org/#{code}"))?;
/// assert_eq!(text::write(&board), "1 3\nA I B\n");
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn encode(board: &Board) -> String {
    encode_set(&Set::from(board.clone())).unwrap_or_default()
}

/// One code for a whole set. Boards that were not given as a set may be too many for one.
pub fn encode_set(set: &Set) -> Result<String> {
    let mut coder = Coder::writing(set.lone().map_or(VERSION, |board| board.puzzle.version()));
    code_set(&mut coder, Some(set))?;
    let (version, mut digits) = (coder.version, coder.into_digits());
    digits.insert(0, version);
    digits.extend_from_slice(&checksum(&digits));
    Ok(digits.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])).collect())
}

/// Drops what the sentence around a link has added to its end, which a browser may have escaped, as in `%29`.
fn without_punctuation(mut code: &str) -> &str {
    loop {
        code = code.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        match code.as_bytes() {
            [.., b'%', high, low] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                code = &code[..code.len() - 3];
            }
            _ => return code,
        }
    }
}

/// [`decode_set`] for a link that must hold one board.
pub fn decode(link: &str) -> Result<Board> {
    crate::text::only(decode_set(link)?.boards)
}

/// Reads a code, or a whole link that ends in `#` and a code. A cut or changed one is refused.
pub fn decode_set(link: &str) -> Result<Set> {
    crate::text::check_length(link.len())?;
    let code = without_punctuation(link.rsplit('#').next().unwrap_or(link).trim_start());
    let mut digits = Vec::with_capacity(code.len());
    for byte in code.bytes() {
        digits.push(match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'z' => byte - b'a' + 36,
            _ => return Err(damaged()),
        });
    }
    let mut coder = match digits.split_last_chunk().filter(|(coded, sum)| checksum(coded) == **sum) {
        Some(([version @ 1..=VERSION, body @ ..], _)) => Coder::reading(*version, body.to_vec()),
        Some(([version, ..], _)) if *version > VERSION => return Err(newer()),
        _ => return Err(damaged()),
    };
    let set = code_set(&mut coder, None)?;
    if coder.is_spent() { Ok(set) } else { Err(damaged()) }
}
