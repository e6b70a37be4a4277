//! The command line, run as a program.

use std::io::Write;
use std::process::{Child, Command, Stdio};

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pathplay"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, the output and the errors.
fn finish(mut child: Child, input: &[u8]) -> (i32, String, String) {
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    finish(start(arguments), input.as_bytes())
}

#[test]
fn prints_what_the_judge_expects() {
    for (input, output) in [
        ("1 3 A I B", "2\n"),
        ("1 3 A W B", "-1\n"),
        ("4 3\nA  B\n|--|\n1  2", "A2\nB1\n"),
        ("Ana Bo\n|--|\n1 2", "Ana\t2\nBo\t1\n"),
    ] {
        assert_eq!(run("solve", input), (0, output.into(), String::new()));
    }
    assert_eq!(run("solve", "2\n1\n2 100\n0\n0\n0"), (0, "1\n17\n".into(), "note: assumed 100 squares\n".into()));
    assert!(run("solve --json --count moves", "A I B").1.starts_with(r#"{"kind":"ice","steps":1,"cells":2,"#));
}

#[test]
fn refuses_with_status_2_and_no_output() {
    for (arguments, input, cause) in [
        ("solve", "1 3\nA Q B", "line 2, column 3"),
        ("solve", "A I I", "unfinished"),
        ("solve no-such-file", "", "no-such-file"),
        ("svg --theme red", "AB", "light, dark or print"),
    ] {
        let (status, output, errors) = run(arguments, input);
        assert!(status == 2 && output.is_empty() && errors.contains(cause), "{errors}");
    }
}

#[test]
fn honours_a_byte_order_mark_and_never_guesses_an_encoding() {
    let wide: Vec<u8> = "\u{feff}é ü\r\n|--|\r\n1 2".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(finish(start("solve"), &wide).1, "é2\nü1\n");
    assert!(finish(start("solve"), b"\xe9 \xfc\n|--|\n1 2").2.contains("UTF-8"));
}

#[test]
fn its_commands_feed_each_other() {
    let room = run("generate ice --width 9 --height 7 --moves 8 --trap-free", "").1;
    assert_eq!(run("solve", &room).1, "8\n");
    assert!(run("analyze", &room).1.contains(r#""traps":[]"#));
    assert!(run("svg --animate", &room).1.contains("<animateTransform"));
    assert!(run("check X", &room).1.contains(r#""failedAt":0"#));
    let link = run("link --playground https://example.org/", &room).1;
    assert_eq!(run(&format!("link --decode {}", link.trim()), "").1, room);
    assert_eq!(
        run("solve", &run("generate legs --top Ana,Bo --bottom tea,free --pairing listed", "").1).1,
        "Ana\ttea\nBo\tfree\n"
    );
    assert_eq!(run("hardest --width 5 --height 4 --walls 3 --seconds 0.01", "").1.matches('W').count(), 3);
}

#[test]
fn is_quiet_on_a_closed_pipe() {
    let mut child = start("svg");
    drop(child.stdout.take());
    assert_eq!(finish(child, b"squares: 400"), (0, String::new(), String::new()));
}
