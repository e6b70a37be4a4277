//! Link codes: whole, short, and never another board.

use crate::boards::any_text;
use crate::{for_all, for_all_counting, options, random, rewritten};
use pathplay::{Code, api};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fn encode(text: &str) -> String {
    api::encode(text, options("")).unwrap()
}

/// Adds the checksum, as `docs/links.md` describes it.
fn signed(body: &str) -> String {
    let value = |byte| DIGITS.iter().position(|&digit| digit == byte).unwrap();
    let sum = body.bytes().fold(1, |sum, byte| (sum * 1_000_003 + value(byte)) % 14_776_331);
    body.chars().chain([3, 2, 1, 0].map(|power| DIGITS[sum / 62_usize.pow(power) % 62] as char)).collect()
}

#[test]
fn released_links_open_for_ever() {
    let samples: Vec<&str> = include_str!("links-version-1.txt").split("\n\n").collect();
    assert!(samples.len() >= 12);
    for sample in samples {
        let (code, text) = sample.split_once('\n').unwrap();
        assert_eq!(api::decode(code).unwrap(), rewritten(text));
    }
}

/// The format guesses that a number is followed by the next, and that one of ten digits is followed by 4294967295.
#[test]
fn labels_that_are_long_numbers_keep_their_codes() {
    for sample in include_str!("links-long-numbers.txt").split("\n\n") {
        let (code, text) = sample.split_once('\n').unwrap();
        assert_eq!(api::decode(code).unwrap().trim_end(), text.trim_end());
        assert_eq!(encode(text), code);
    }
}

#[test]
fn boards_come_back() {
    for_all(2000, any_text(), |text| {
        let code = encode(&text);
        assert_eq!(api::decode(&format!("https://example.org/a/?mode=play#{code}")).unwrap(), rewritten(&text));
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    });
}

#[test]
fn damage_is_reported() {
    let codes = any_text().prop_map(|text| encode(&text)).prop_filter("short", |code| code.len() < 300);
    for_all(250, (codes, select(DIGITS).prop_map(char::from)), |(code, other)| {
        for (before, after) in (0..code.len()).map(|at| code.split_at(at)) {
            for damaged in [
                before.into(),
                format!("{before}{other}{}", &after[1..]),
                format!("{before}{other}{after}"),
                format!("{before}{}", &after[1..]),
            ] {
                assert!(damaged == code || api::decode(&damaged).unwrap_err().code == Code::Damaged, "{damaged}");
            }
        }
    });
}

#[test]
fn a_newer_version_is_named_as_such() {
    assert_eq!(api::decode(&signed("3anything")).unwrap_err().code, Code::Version);
}

#[test]
fn no_forged_code_panics() {
    for_all_counting(4000, 1..100, (any_text(), any::<Index>(), select(DIGITS)), |(text, place, digit)| {
        let mut body = encode(&text).into_bytes();
        body.truncate(body.len() - 4);
        *place.get_mut(&mut body[1..]) = digit;
        let opened = api::decode(&signed(str::from_utf8(&body).unwrap()));
        opened.inspect(|text| assert_eq!(&rewritten(text), text)).is_ok()
    });
}

#[test]
fn codes_are_short() {
    let mut random = random(9);
    for (side, walls, longest) in [(10, 20, 25), (20, 80, 70), (20, 390, 30), (20, 4, 22), (200, 0, 22)] {
        for _ in 0..200 {
            let mut cells = vec![b'I'; side * side];
            for (position, index) in random.permutation(side * side).into_iter().take(walls + 2).enumerate() {
                cells[index] = *b"AB".get(position).unwrap_or(&b'W');
            }
            let code = encode(&format!("{side} {side} {}", str::from_utf8(&cells).unwrap()));
            assert!(code.len() <= longest, "{side}, {walls}: {code}");
        }
    }
    let striped = format!("{}\n", "IEIW".repeat(50)).repeat(200);
    let regular: Vec<String> = (1..90).map(|step| format!("{}->{}", step * 10, step * 10 + 5)).collect();
    let woven = "|--|  |--|  |\n|  |--|  |--|\n".repeat(100);
    for text in [striped, woven, format!("squares: 1000\nladders: {}", regular.join(", "))] {
        assert!(encode(&text).len() <= 30, "{}", encode(&text));
    }
}
