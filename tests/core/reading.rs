//! Text as people save and type it, and what they are told when it is wrong.

use crate::boards::any_text;
use crate::{answer, for_all, for_all_counting, options, random, rewritten};
use pathplay::{Code, Error, api, legs, text};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const ROOM: &str = "2 3\nA I W\nE H B\n";
const LADDER: &str = "7 4\nA  B  C\n|--|  |\n|  |--|\n1  2  3\n";
const COURSE: &str = "squares: 100\nladders: 2->21, 4->7\nsnakes: 26->1\n";

fn refusal(text: &str) -> Error {
    text::read_one(text, None).err().unwrap_or_else(|| panic!("accepted {text:?}"))
}

#[test]
fn the_own_notation_comes_back_however_it_is_saved() {
    for_all(800, any_text(), |text| {
        let text = rewritten(&text);
        for saved in [
            text.clone(),
            format!("\u{feff}{}\u{1a}", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            format!("\n\n\t  {}\n\n", text.replace('\n', " \t\n\t  ")),
            text.replace(' ', "\u{a0}"),
            text.trim_end().into(),
            format!("```text\n{text}```\n"),
        ] {
            assert_eq!(rewritten(&saved), text, "{saved:?}");
        }
    });
}

#[test]
fn other_ways_of_typing_give_the_same_board() {
    let rooms = [
        "AIW\nEHB",
        "a i w\ne h b",
        "2,3,\nA,I,W\nE,H,B\n,,\n",
        "2;3;\nA;I;W\nE;H;B",
        "2\t3\t\nA\tI\tW\nE\tH\tB",
        "2 3 AIWEHB",
        "2 3\nA I W E H B",
        "\"2\",\"3\",\"\"\n\"A\",\"I\",\"W\"\n\"E\",\"H\",\"B\"",
        "A, I, W,\nE, H, B,",
        "COUNT : Cells,,\n2,3,\nA,I,W\nE,H,B",
        "room = [['A','I','W'],\n ['E','H','B'],];",
        "[\"AIW\", \"EHB\"]",
    ];
    let ladders = [
        "A B C\n|-| |\n| |-|\n1 2 3",
        "A, B, C\n|-----|     |\n|     |-----|\n1\t2\t3",
        "Top: A,B,C,\nbottom: 1, 2, 3\n|--| |\n| |--|",
    ];
    let courses = [
        "ladders: 2→21, 4-7,\nsnakes: 26:1",
        "Ladders:\n2 21\n4 to 7\nSnakes:\n26 -> 1\n9->9",
        "2 1\n2 21\n4 7\n26 1",
        "2,1\n2,21\n4,7\n26,1",
        "1\n2\n2 21\n4 7\n1\n26 1",
        "{2: 21, 4:7, 26:1,}",
        "ladders = [(2, 21), (4, 7)] # up\nchutes = {26: 1}",
        "const ladders: number[][] = [[2, 21], [4, 7]];\n// down\nlet snakes = [[26, 1]];",
        "snakes: 26->1\nladders: 4->7, 2->21, 4->7\ndie: 6",
        "{\"ladders\": {\"2\": 21, \"4\": 7}, \"snakes\": [[26, 1]]}",
        "int jumps[3][2] = {{2,21},{4,7},{26,1}};",
    ];
    for (clean, texts) in [(ROOM, &rooms[..]), (LADDER, &ladders[..]), (COURSE, &courses[..])] {
        for text in texts {
            assert_eq!(rewritten(text), clean, "{text:?}");
        }
    }
}

/// A row that is laid out like the first takes a quicker path through the reader than any other.
#[test]
fn a_row_of_rungs_reads_the_same_under_any_first_row() {
    let (mut random, mut accepted) = (random(21), 0);
    for _ in 0..4000 {
        let widest = 1 + random.below(5);
        let widths: Vec<usize> = (0..=random.below(140)).map(|_| 1 + random.below(widest)).collect();
        let blank: String = widths.iter().flat_map(|&width| [" ".repeat(width), "|".into()]).collect();
        let (mut row, mut rung) = (String::new(), false);
        for &width in &widths {
            rung = !rung && random.percent(40);
            row += &if rung { "-" } else { " " }.repeat(width);
            row += "|";
        }
        if random.percent(60) {
            let place = random.below(row.len());
            row.replace_range(place..=place, ["-", " ", "|", "x"][random.below(4)]);
        }
        let read = |padding: &str| {
            text::read_one(&format!("|{padding}{blank}\n|{row}"), Some(&legs::KIND))
                .map(|board| text::write(&board))
                .map_err(|error| error.to_string())
        };
        assert_eq!(read(""), read(" "), "|{row}");
        accepted += usize::from(read("").is_ok());
    }
    assert!((2000..3500).contains(&accepted), "{accepted}");
}

#[test]
fn a_bare_line_is_a_title_unless_it_could_be_a_slip() {
    for board in [ROOM, LADDER, COURSE, "top: a, bc\nbottom: 1, 2\n|--|\n"] {
        for title in [
            "Snakes and ladders",
            "Snake pit",
            "White maze",
            "Level 3: the lake",
            "氷の部屋",
            "100 squares of fun",
            "1º nivel",
            "3 匹の蛇",
        ] {
            assert_eq!(rewritten(&format!("{title}\n{board}")), format!("title: {title}\n{board}"));
        }
    }
    for (line, board) in [("I Q I", ROOM), ("IQI", "AIW\nEHB"), ("count moves", ROOM), ("die 4", COURSE)] {
        assert_eq!(refusal(&format!("{line}\n{board}")).span.map(|span| span.line), Some(1), "{line}");
    }
}

#[test]
fn errors_give_their_place_and_their_cause() {
    for (text, line, column, cause) in [
        ("2 3\nA I I\nI B", 3, 1, "row 2 has 2 cells, but the header says 3"),
        ("3 2\nA I I\nI I B", 2, 1, "swapped"),
        ("3 3\r\nA I I\r\nI I B", 3, 6, "2 rows, but the header says 3"),
        ("1 3\nA I I\nI I B", 3, 1, "2 rows, but the header says 1"),
        ("2 2 A I B", 1, 5, "3 cells"),
        ("  AII\n  IéB", 2, 4, "found \"é\""),
        ("AI\u{200b}I\nIIB", 1, 3, "U+200B"),
        ("5 3\nA  B\n|--|\n1  2", 1, 1, "4 characters wide"),
        ("[[0,0],[0,1]]", 1, 1, "maze ="),
        ("AIA\nIIB", 1, 3, "second start"),
        ("S..\n.x.\n..F", 2, 2, "found \"x\""),
        ("cuont: moves\nAIB", 1, 1, "did you mean \"count\""),
        ("count: steps\nAIB", 1, 8, "cells or moves"),
        ("maze = [[0,1],[0,0]], start = [0,1], destination = [1,1]", 1, 31, "a wall"),
        ("maze = [[0,0],[0,0]], start = [0,2], destination = [1,1]", 1, 31, "outside"),
        ("[\"R..\", \"..G\"", 1, 1, "never closed"),
        ("A B C\n|--|--|\n1 2 3", 2, 5, "two rungs touch line 2"),
        ("A B C\n|--|  |\n|--|--|\n1 2 3", 3, 5, "two rungs touch line 2"),
        ("A B C\n|  |  |\n|- |  |\n1 2 3", 3, 3, "only dashes"),
        ("A B C\n|  |  |\n|  |\n1 2 3", 3, 1, "2 lines, but the first has 3"),
        ("A B\n|  |  |\n1 2 3", 1, 1, "2 labels, but the diagram has 3 lines"),
        ("3 7\nA  B  C\n|  |  |\n1  2  3", 1, 1, "swapped"),
        ("top: Jos\u{fffd}, Bo\nbottom: 1, 2\n|--|", 1, 9, "UTF-8"),
        ("top: \"Ana, Bo\nbottom: 1, 2\n|--|", 1, 6, "never closed"),
        ("3 4\n1 2 3 1", 2, 5, "from 1 to 2"),
        ("squares: 30\nladders: 2->31", 2, 10, "square 31 is off the board"),
        ("ladders: 2->21, 2->22", 1, 17, "two jumps"),
        ("ladders: 21->2", 1, 10, "goes down"),
        ("snakes: 2->21", 1, 9, "goes up"),
        ("chain: yes\nladders: 2->21\nsnakes: 21->2", 2, 10, "loop"),
        ("squares: 4\nfinish: bounce", 2, 9, "bounce"),
        ("ladders: 1,000->2,000", 1, 11, "->"),
        ("ladders: 2->21.5", 1, 15, "found \".5\""),
        ("ladders: 2->21, 4", 1, 18, "the line ends"),
        ("sqaures: 30\nladders: 2->21", 1, 1, "did you mean \"squares\""),
        ("[[-1,-1,-1],[-1,-1],[-1,-1,-1]]", 1, 14, "row 2 has 2 cells"),
        ("[[-1,-1,-1],[-1,-1,-1]]", 1, 1, "square"),
        ("2 1\n2 21\n4 7", 3, 4, "0 snakes, but the count above says 1"),
        ("Dear reader", 1, 1, "expected an ice room, a ghost leg or a snakes and ladders board"),
        ("", 1, 1, "empty"),
    ] {
        let error = refusal(text);
        assert!(error.phrase.to_string().contains(cause), "{text:?}: {error}");
        assert_eq!(
            (error.code, error.span.map(|span| (span.line, span.column))),
            (Code::Unreadable, Some((line, column))),
            "{text:?}: {error}"
        );
    }
}

#[test]
fn limits_hold_exactly() {
    type TextOfSize<'a> = &'a dyn Fn(usize) -> String;
    let rows = |lines: usize, rows: usize| format!("{}|\n", "| ".repeat(lines - 1)).repeat(rows);
    let straight = (1..=1000).map(|line| format!("{line}\t{line}")).collect::<Vec<_>>().join(" ");
    let makers: [(TextOfSize, usize, &str); 11] = [
        (&|width| format!("A{}B", "I".repeat(width - 2)), 4096, "4095"),
        (&|height| format!("A\n{}B", "I\n".repeat(height - 2)), 4096, "4095"),
        (&|width| format!("1 {width} A{}B", "I".repeat(width - 2)), 4096, "4095"),
        (&|lines| rows(lines, 2), 1000, &straight),
        (&|count| rows(3, count), 10_000, "11 22 33"),
        (&|count| format!("3 {count}\n{}2", "1 ".repeat(count - 1)), 10_000, "13 21 32"),
        (&|squares| format!("squares: {squares}"), 1_000_000, "166667"),
        (&|squares| format!("squares: 0..{}", squares - 1), 1_000_000, "166667"),
        (&|faces| format!("die: {faces}"), 100, "1"),
        (&|length| format!("title: {}\nAB", "é".repeat(length)), 200, "1"),
        (&|length| format!("top: {}\nbottom: b\n|", "é".repeat(length)), 200, &format!("{}\tb", "é".repeat(200))),
    ];
    for (make, limit, wanted) in makers {
        assert_eq!(answer(&make(limit)), wanted);
        let error = refusal(&make(limit + 1));
        assert_eq!(error.code, Code::Limit, "{limit}: {error}");
    }
    assert_eq!(refusal("squares: 99999999999999999999").code, Code::Limit);
    assert_eq!(refusal(&" ".repeat((64 << 20) + 1)).code, Code::Limit);
    assert_eq!(api::analyze("squares: 10001", options("")).unwrap_err().code, Code::Limit);
}

#[test]
fn an_overlong_number_is_quoted_as_typed() {
    for number in ["4294967296", "99999999999", "123456789012345678901234567890"] {
        for pattern in [
            "ladders: 2->#",
            "snakes: #->2",
            "squares: #",
            "die: #",
            "squares: 9\nstart: #",
            "1 0\n2 #",
            "# 2\nA B",
            "# 2\n1 1",
            "[[-1,-1],[-1,#]]",
            "moves[2] = #",
        ] {
            let message = refusal(&pattern.replace('#', number)).to_string();
            let other_long_number = message
                .split(|letter: char| !letter.is_ascii_digit())
                .find(|digits| digits.len() > 8 && !number.starts_with(digits));
            assert_eq!(other_long_number, None, "{pattern}: {message}");
        }
    }
    assert!(refusal("ladders: 2->99999999999").to_string().contains("99999999999"));
}

#[test]
fn no_mangled_text_panics() {
    let others = [
        "maze = [[0,0,1],[0,0,0]], ball = [0,0], hole = [1,2]",
        "[\"R.D\", \"..G\"]",
        "S.0\n#.F",
        "3 3\n1 2 1",
        "Ana  Bo Li\n|---|\nwin  lose",
        "board = [[-1,-1,-1],[-1,9,-1],[-1,-1,2]]",
        "2\n1\n2 9\n0\n0\n1\n9 2",
        "cell = 30;\nmoves[2] = 21;",
        "x = {1:38, 16:6}",
        ROOM,
        LADDER,
        COURSE,
    ];
    let scraps: Vec<&str> = "\n~\r~ ~\t~,~|~-~->~[~]~{~\"~:~=~0~1~-1~4097~4294967295~é~\u{a0}~🎉~A~B~..~#~top:~title:~chain: yes\n~start: 0\n".split('~').collect();
    let originals = prop_oneof![1 => any_text(), 7 => select(others.to_vec()).prop_map(String::from)];
    let slips = vec((any::<Index>(), 0..8, select(scraps)), 1..5);
    let mangled = (originals, slips).prop_map(|(original, slips)| {
        let mut parts: Vec<String> = original.chars().map(String::from).collect();
        for (place, slip, scrap) in slips {
            let at = place.index(parts.len());
            match slip {
                0 => parts.truncate(at + 1),
                1 | 2 => parts[at].clear(),
                3 | 4 => parts[at] = scrap.into(),
                _ => parts[at] += scrap,
            }
        }
        parts.concat()
    });
    for_all_counting(20_000, 5..50, mangled, |text| match api::to_svg(&text, options("route=true index=0")) {
        Ok(_) => {
            let own = api::decode(&api::encode(&text, options("index=0")).unwrap()).unwrap();
            assert_eq!(rewritten(&own), own, "{text:?}");
            true
        }
        Err(error) => {
            assert!(error.span.is_some() || error.code == Code::Ambiguous, "{error}");
            false
        }
    });
}
