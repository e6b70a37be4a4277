//! Boards as people copy them: among other text, in code, and in other characters.

use crate::boards::any_text;
use crate::{for_all_counting, read, rewritten};
use pathplay::text::{self, Hints};
use proptest::prelude::*;
use proptest::sample::select;

const ROBOT: &str = "R..D\n....\n..G.";
const MAZE: &str = "maze = [[0,0,1],[0,0,0]], start = [0,0], destination = [1,2]";
const LEG: &str = "a b c\n|-| |\n| |-|\n1 2 3";
const JUMPS: &str = "ladders: 4->40, 22->81\nsnakes: 63->9";
const MOVES: &str = "squares: 0..29\nladders: 2->21\nsnakes: 26->0";
const MATRIX: &str = "[[-1,-1,-1],[-1,9,-1],[-1,-1,2]]";

const ROBOTS: &[&str] = &[
    "R..D .... ..G.",
    "“R..D”, “....”, “..G.”",
    "입출력 예\nboard\tresult\n[\"R..D\", \"....\", \"..G.\"]\t7",
    "String[] board = {\n  \"R..D\", // top\n  \"....\",\n  \"..G.\"\n};\nSystem.out.println(solution(board));",
    "String map = \"R..D\\n\" +\n  \"....\\n\" +\n  \"..G.\";",
    "const level = `\n  R..D\n  ....\n  ..G.\n`.trim().split('\\n');",
    "grid = [list('R..D'), list('....'), list('..G.')]\nnames = ['we', 'hi']",
    "char[][] g = {{'R','.','.','D'},{'.','.','.','.'},{'.','.','G','.'}};",
    "Here is my level, can you solve it?\nI made it today.\n```\nR..D\n....\n..G.\n```\nThanks!",
    "Sample Input\n3 4\nR..D\n....\n..G.\nSample Output\n2",
    "3\nR..D\n....\n..G.\n\n2",
    "Grid: R..D\n....\n..G.",
    "Ｒ．．Ｄ\n．．．．\n．．Ｇ．",
    "count: moves R..D .... ..G.",
];

const MAZES: &[&str] = &[
    "Example 1:\n\nInput: maze = [[0,0,1],[0,0,0]], start = [0,0], destination = [1,2]\nOutput: 3\nExplanation: One way is: down -> right.",
    "[[0,0,1],[0,0,0]]\n[0,0]\n[1,2]",
    "{\"maze\": [[0,0,1],[0,0,0]], \"start\": [0,0], \"end\": [1,2]}",
    "int[][] maze = new int[][]{{0,0,1},\n{0,0,0}};\nint[] start = {0,0}, dest = {1,2};\nint[][] dirs = {{0,1},{1,0}};",
    "assert solve([[0,0,1],[0,0,0]], (0,0), (1,2)) == 3",
];

const LEGS: &[&str] = &[
    "Input\n5 4\na b c\n|-| |\n| |-|\n1 2 3\nOutput\na3\nb1\nc2",
    "Input: a b c\n|-| |\n| |-|\n1 2 3\nOutput: a3 b1 c2",
    "diagram = \"\"\"a b c\n|-| |\n| |-|\n1 2 3\"\"\"\nprint(solve(diagram))",
    "const lines = ['5 4', 'a b c', '|-| |', '| |-|', '1 2 3'];",
    "\"a b c\n|-| |\n| |-|\n1 2 3\"",
    "사다리 결과\n\na b c\n┣━┫ ┃\n┃ ┣━┫\n\n결과를 보고 싶은 사람은 누구?",
    "a b c\n｜－｜　｜\n｜　｜－｜\n1 2 3",
    "a b c\n├┤│\n│├┤",
];

const JUMP_LISTS: &[&str] = &[
    "ladders = {4: 40, 22: 81}\nsnakes = {63: 9}\ncolors = {1: 2, 3: 4}\nif pos in snakes:\n    pos = snakes[pos]\nprint(\"Snake at 5 bites 2\")",
    "class Board {\n  int WIDTH = 600;\n  Board() {\n    ladders.put(4, 40);\n    ladders.put(22, 81);\n    snakes.put(63, 9);\n  }\n  int at(int x) { return snakes.getOrDefault(x, 0); }",
    "const jumps = new Map([[4, 40], [22, 81], [63, 9]]);",
    "Map<Integer, Integer> snakesAndLadders = Map.of(4, 40, 22, 81, 63, 9);",
    "snakes.add(new Snake(63, 9));\ngame.addLadder(4, 40);\ngame.addLadder(22, 81);",
    "ladders = [Ladder(start=4, end=40), Ladder(start=22, end=81)]\nsnakes = [Snake(head=63, tail=9)]",
    "[{\"id\": 1, \"to\": 40, \"from\": 4, \"type\": \"ladder\"}, {\"id\": 2, \"to\": 81, \"from\": 22}, {\"id\": 3, \"to\": 9, \"from\": 63, \"type\": \"snake\"}]",
    "export const board = {\n  size: 100,\n  ladders: [{ bottom: 4, top: 40 }, { bottom: 22, top: 81 }],\n  snakes: { 63: 9 },\n};",
    "ladder[4] = 40; ladder[22] = 81; snake[63] = 9;",
    "$ladders = array(4 => 40, 22 => 81);\n$snakes = [63 => 9];",
    "quickestWayUp([[4, 40], [22, 81]], [[63, 9]])",
    "4 ➜ 40\nladders: 22->81\nsnakes: 63->9",
    "ladders: (4, 40), (22, 81)\nsnakes: (63, 9)",
    "ladders: 4->40, 22->81\nsnakes = {63: 9}",
    "snakes = {63: 9}\nladders: 4->40, 22->81",
    "\"from\",\"to\"\n\"4\",\"40\"\n\"22\",\"81\"\n\"63\",\"9\"",
    "from,to\n4.0,40.0\n22.0,81.0\n63.0,9.0",
    "to,from\n40,4\n81,22\n9,63",
    "type;start;end\nladder;4;40\nsnake;63;9\nladder;22;81",
    "4\t40\tladder\n63\t9\tsnake\n22\t81\tladder",
    "| From | To |\n|---|---|\n| 4 | 40 |\n| 22 | 81 |\n| 63 | 9 |",
    "There are 2 ladders: one from 4 to 40 and one from 22 to 81.\nThe snake on square 63 takes you down to square 9.\nGood luck!",
    "Ladders\n1. 4 -> 40\n2. 22 -> 81\nSnakes\n- 63 -> 9",
    "Number of ladders: 2\nLadder 1: 4 to 40\nLadder 2: 22 to 81\nSnake 1: 63 to 9",
    "はしご：4から40、22から81　ヘビ：63から9",
    "예제 입력 1\n2 1\n4 40\n22 81\n63 9\n예제 출력 1\n5",
    "1\n2,1\n4,40 22,81\n63,9",
    "2\n4 40\n22 81\n1\n63 9\n2\nRed\nBlue",
    "data = '''2 1\n4 40\n22 81\n63 9'''",
    "squares: 100 ladders: 4->40, 22->81 snakes: 63->9",
];

const MOVE_ARRAYS: &[&str] = &[
    "N = 30\nmoves = [-1] * N\n# Ladders\nmoves[2] = 21\nmoves[26] = 0\nprint(\"Min throws\", solve(moves, N))",
    "int main() {\n int moves[30];\n for (int i = 0; i < 30; i++) moves[i] = -1;\n moves[2] = 21;\n moves[26] = 0;\n return 0;\n}",
    "#define N 30\nvector<int> moves(N, -1);\nmoves[2] = 21; moves[26] = 0;",
    "let moves = Array(30).fill(-1);\nmoves[2] = 21;\nmoves[26] = 0;",
];

const MATRICES: &[&str] = &[
    "Input: board = [[-1,-1,-1],[-1,9,-1],[-1,-1,2]]\nOutput: 1\nExplanation: You move to square 5 and must take the ladder to square 9.",
    "print(Solution().snakesAndLadders([[-1,-1,-1],\n  [-1,9,-1],  # a ladder\n  [-1,-1,2]]))",
    "-1 -1 -1\n-1 9 -1\n-1 -1 2",
];

/// Each clean text, with the pasted ones that must give the same board.
pub const SAMPLES: [(&str, &[&str]); 6] =
    [(ROBOT, ROBOTS), (MAZE, MAZES), (LEG, LEGS), (JUMPS, JUMP_LISTS), (MOVES, MOVE_ARRAYS), (MATRIX, MATRICES)];

#[test]
fn a_board_is_found_in_what_surrounds_it() {
    let mut wrong = Vec::new();
    for (clean, texts) in SAMPLES {
        for text in texts {
            let found = text::read_one(text, None).map(|board| text::write(&board)).map_err(|error| error.to_string());
            if found != Ok(rewritten(clean)) {
                wrong.push(format!("{text:?}\n    {found:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_is_set_aside_or_assumed_is_noted() {
    for (text, note) in [
        ("ladders = {4: 40}\nprices = {1: 2}", "set aside \"prices\""),
        ("SIZE = 600\nladders = {4: 40}", "set aside \"SIZE\""),
        ("size = 64\nladders = {4: 40}", "took 64"),
        ("A game on 64 squares\nladders: 4->40", "took 64"),
        ("ladders = {4: 40}, turns = 5", "set aside \"turns = 5\""),
        ("ladders: 4->40 and so on", "set aside \"and so on\""),
        ("ladders = {4: 40}", "start is on square 1"),
        ("AI IB", "runs of tiles"),
        ("AIB\nOutput: 2", "set aside \"Output: 2\""),
        ("a, b\n|-|\n1 2", "commas"),
        ("a b\n|-|", "one side only"),
    ] {
        let notes: Vec<String> = read(text).notes.iter().map(|note| note.phrase.to_string()).collect();
        assert!(notes.iter().any(|other| other.contains(note)), "{text:?}: {notes:?}");
    }
    let span = read("AIB\nOutput: 2").notes[0].span.unwrap();
    assert_eq!((span.start, span.end, span.line), (4, 13, 2));
    assert_eq!(rewritten("A I I B"), "1 4\nA I I B\n");
}

#[test]
fn each_example_of_a_page_is_a_board() {
    for page in [
        "Example 1:\nS.\n.F\nOutput: 2\nExample 2:\nS..\n..F\nOutput: 3",
        &format!("Input: {MAZE}\nOutput: 3\nInput: {MAZE}"),
    ] {
        assert_eq!(text::read(page, Hints::default()).unwrap().len(), 2, "{page}");
    }
}

#[test]
fn a_doubtful_text_is_refused_for_what_it_most_resembles() {
    for (text, line, cause) in [
        ("a = {4: 40}\nb = {63: 9}", 2, "could be \"a\" or \"b\""),
        ("N = 50\nsize = 64\nladders = {4: 40}", 2, "50 or 64 squares"),
        ("int N = 20;\nmoves[2] = 21;", 2, "off the board"),
        ("ladders = [4, 9, 22, 28]", 1, "pairs of squares"),
        ("R..D ... ..G.", 1, "row 2 has 3 cells"),
        ("Input:\nR..D\n.x..\n..G.\nOutput:\n2", 3, "found \"x\""),
        ("Input:\nR..D\nxyzw\n..G.\nOutput:\n2", 3, "found \"x\""),
        ("rows = [\"R..D\",\n\"..?.\",\n\"..G.\"]\nprint(rows)", 2, "found \"?\""),
        ("Input:\n5 4\na b c\n|-| |\n |-|\n1 2 3", 5, "2 lines"),
        ("Input\n2 2\n4 40\n22 81\n63 9\nOutput\n5", 6, "count above"),
        ("Snake: from 63 to 9.\nLadder: from 4 to.", 2, "where the jump ends"),
        ("1 1 1 1 1 1 1 1", 1, "at least two lines"),
        ("0 0 1\n0 0 0", 1, "maze ="),
    ] {
        let error = text::read_one(text, None).err().unwrap_or_else(|| panic!("accepted {text:?}"));
        assert!(error.to_string().contains(cause) && error.span.unwrap().line == line, "{text:?}: {error}");
    }
}

/// A board without settings, written in one of the ways that its kind has.
fn written(own: &str, way: usize) -> String {
    let quoted = |quote: &str| own.lines().map(|line| format!("{quote}{line}{quote}")).collect::<Vec<_>>();
    let list = |name: &str| {
        let jumps = own.split_once(&format!("{name}:")).unwrap().1.split("snakes:").next().unwrap();
        jumps.split(',').filter_map(|jump| jump.trim().split_once("->")).collect::<Vec<_>>()
    };
    let size = own.strip_prefix("squares: ").and_then(|rest| rest.split_once("\nladders:")?.0.parse::<u32>().ok());
    let lists = |each: &dyn Fn(&str, &str, &str) -> String, around: &dyn Fn(&str, String) -> String| {
        let lists = ["ladders", "snakes"]
            .map(|name| around(name, list(name).iter().map(|(from, to)| each(name, from, to)).collect()));
        format!("NUM_SQUARES = {}\n{}", size.unwrap(), lists.concat())
    };
    match (way, size.filter(|_| !own.contains("ladders: 1->") && own.contains("->"))) {
        (1, Some(_)) => {
            lists(&|_, from, to| format!("{from}: {to}, "), &|name, jumps| format!("{name} = {{{jumps}}}\n"))
        }
        (2, Some(_)) => lists(&|name, from, to| format!("{name}.put({from}, {to});\n"), &|_, jumps| jumps),
        (3, Some(_)) => lists(&|_, from, to| format!("{{to: {to}, from: {from}}},"), &|name, jumps| {
            format!("let {name} = [{jumps}];\n")
        }),
        (1, _) if !own.contains('"') => format!("board = \"\"\"\n{own}\"\"\""),
        (2, _) if !own.contains(['"', '\\']) => format!("solve([{}]);", quoted("\"").join(",\n")),
        (3, _) => own.replace('\n', "\r\n"),
        _ => own.into(),
    }
}

#[test]
fn a_board_in_any_surroundings_reads_as_itself_or_not_at_all() {
    let lines = [
        "",
        "Input:",
        "Sortie :",
        "예제 출력 1:",
        "Output: 12",
        "Example 2",
        "// a comment",
        "import sys",
        "speed = 3;",
        "print(result)",
        "We hope that you like it!",
        "players = [\"Red\", \"Blue\"]",
        "Time limit: 2 s",
        "```",
        "I was here",
    ];
    let around = || proptest::collection::vec(select(lines.to_vec()), 0..3).prop_map(|lines| lines.join("\n"));
    for_all_counting(3000, 80..101, (any_text(), 0..4_usize, around(), around()), |(text, way, above, below)| {
        let own = rewritten(&text);
        let pasted = format!("{above}\n{}\n\n{below}", written(&own, way));
        let Ok(mut board) = text::read_one(&pasted, None) else { return false };
        board.title = read(&own).title;
        assert_eq!(text::write(&board), own, "{pasted}");
        true
    });
}
