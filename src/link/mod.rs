//! The link code: a whole board in letters and digits. `docs/links.md` gives the format.
//!
//! Codes in people's bookmarks must open for ever: any change to what is coded, or how, needs a new version.

mod coder;
mod grid;
mod models;

pub use coder::Coder;
pub use grid::code_grid;
pub use models::*;

use crate::text::Name;
use crate::{Board, Error, KINDS, Result, error};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const VERSION: u8 = 1;
/// The largest prime that four digits hold. It catches every changed character and every swap of neighbours.
const MODULUS: u64 = 14_776_331;

pub trait Pack {
    fn pack(&self, coder: &mut Coder);
}

pub fn damaged() -> Error {
    error!(Damaged, "this link is damaged: it was cut short or changed on its way")
}

fn checksum(digits: &[u8]) -> [u8; 4] {
    let sum = digits.iter().fold(1, |sum, &digit| (sum * 1_000_003 + u64::from(digit)) % MODULUS);
    let digit = |unit| (sum / unit % 62) as u8;
    [digit(238_328), digit(3844), digit(62), digit(1)]
}

/// Codes what every board has: its kind and its title.
fn code_head(coder: &mut Coder, kind: usize, title: &str) -> (usize, String) {
    let mut position = 0;
    while position < KINDS.len() && coder.flag(kind > position) {
        position += 1;
    }
    let titled = coder.rare(!title.is_empty());
    (position, if titled { Words::default().code(coder, title) } else { String::new() })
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
    let mut coder = Coder::writing();
    let kind = KINDS.iter().position(|kind| kind.name == board.puzzle.kind().name);
    code_head(&mut coder, kind.unwrap_or_default(), &board.title);
    board.puzzle.pack(&mut coder);
    let mut digits = coder.into_digits();
    digits.insert(0, VERSION);
    digits.extend_from_slice(&checksum(&digits));
    digits.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])).collect()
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

/// Reads a code, or a whole link that ends in `#` and a code. A cut or changed one is refused.
pub fn decode(link: &str) -> Result<Board> {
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
    let newer = || error!(Version, "this link was made by a newer version of Pathplay");
    let mut coder = match digits.split_last_chunk().filter(|(coded, sum)| checksum(coded) == **sum) {
        Some(([VERSION, body @ ..], _)) => Coder::reading(body.to_vec()),
        Some(([version, ..], _)) if *version > VERSION => return Err(newer()),
        _ => return Err(damaged()),
    };
    let (kind, title) = code_head(&mut coder, 0, "");
    let puzzle = (KINDS.get(kind).ok_or_else(newer)?.unpack)(&mut coder).map_err(|_| damaged())?;
    if !coder.is_spent() || !title.is_empty() && crate::text::check_name(Name::Title, &title).is_err() {
        return Err(damaged());
    }
    Ok(Board::new(title, puzzle))
}
