//! What the names in a program, and the words in a sentence, say about a board.

use crate::text::{holds_any, is_any, is_digit};

/// Which way the jumps of a list must go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    Ladders,
    Snakes,
    Either,
}

/// The list that a word names, if it names jumps at all.
pub fn list_named(word: &str) -> Option<List> {
    match word {
        // The own notation need not wait for the search below.
        "ladders" => return Some(List::Ladders),
        "snakes" => return Some(List::Snakes),
        _ if word.starts_with(is_digit) => return None,
        _ => {}
    }
    let ladders = holds_any(word, "ladder chelle escalera escada leiter ল্যাডার মই सीढ़ 梯 はしご ハシゴ 사다리");
    let snakes = holds_any(word, "snake chute serpent serpiente cobra schlange স্নেক সাপ साँप सांप 蛇 ヘビ へび 뱀");
    match (ladders, snakes) {
        (true, false) => Some(List::Ladders),
        (false, true) => Some(List::Snakes),
        (true, true) => Some(List::Either),
        _ => (holds_any(word, "jump teleport shortcut portal") || is_moves(word)).then_some(List::Either),
    }
}

/// The array of the classic exercise, whose squares count from 0.
pub fn is_moves(word: &str) -> bool {
    is_any(word, "moves move")
}

/// Whether a word counts something, as in "number of snakes".
pub fn is_count(word: &str) -> bool {
    holds_any(word, "num count total nombre") || is_any(word, "of no")
}

/// Whether a word may name the number of squares.
pub fn is_size(word: &str) -> bool {
    let is_counted =
        holds_any(word, "square cell tile") && (is_count(word) || holds_any(word, "max last final end win goal"));
    let names = "n size boardsize gridsize boardlength square squares cell cells tiles cases goal target maxval maxpos \
        maxposition winningposition finalposition winposition winpoint ঘর マス 칸";
    is_counted || is_any(word, names)
}

/// Whether a word names the end where a jump starts, or else the other.
pub fn names_start(word: &str, list: List) -> Option<bool> {
    if is_any(word, "top") || is_any(word, "bottom base foot") {
        return (list != List::Either).then(|| is_any(word, "top") == (list == List::Snakes));
    }
    let is_start = holds_any(word, "from start head mouth source src begin origin");
    (is_start || is_any(word, "to") || holds_any(word, "end tail dest dst target")).then_some(is_start)
}
