//! What each puzzle shows and says in each mode, as snapshots. `cargo insta review` accepts a change that is meant.

use crate::sessions::{layers, open, press};
use pathplay::session::{Action, Message, Mode, Session};
use serde_json::{Value, json};
use std::fmt::Write;

const ROOM: &str = "title: Pond\n4 4\nA I I W\nI H I I\nE I I I\nW I B I";
const LADDER: &str = "top: Ana, Bo, 青\nbottom: tea, free, cake\n|--|  |\n|  |--|\n|  |  |\n|--|  |";
const COURSE: &str = "squares: 12\ndie: 3\nladders: 3->8\nsnakes: 11->2";

fn type_keys(session: &mut Session, keys: &str) {
    for name in keys.split_whitespace() {
        assert!(session.send(Message::Key { name: name.into(), shift: false }), "{name}");
        while !session.advance() {}
    }
}

/// A phrase as `key(value, value)`.
fn phrase(value: &Value) -> String {
    let Value::Array(parts) = value else { return value.as_f64().map_or(value.to_string(), |it| it.to_string()) };
    let (key, blanks) = (parts[0].as_str().unwrap(), parts[1].as_array().unwrap());
    if blanks.is_empty() { key.into() } else { format!("{key}({})", joined(&parts[1], phrase)) }
}

fn joined(list: &Value, show: fn(&Value) -> String) -> String {
    list.as_array().unwrap().iter().map(show).collect::<Vec<_>>().join(", ")
}

fn item(item: &Value) -> String {
    let chosen = if item["on"] == true { " [on]" } else { "" };
    let disabled = if item["disabled"] == true { " [disabled]" } else { "" };
    format!("{}{chosen}{disabled}", phrase(&item["label"]))
}

/// The state's words, a line for each part that has any.
fn words(session: &Session) -> Vec<String> {
    let state = json!(session.state());
    let report = &state["report"];
    let mut parts = vec![
        ("headline".to_string(), phrase(&report["headline"])),
        ("lines".into(), joined(&report["lines"], phrase)),
        ("counter".into(), phrase(&state["counter"])),
    ];
    parts.extend(
        ["remark", "spoken"].iter().filter(|it| !state[it].is_null()).map(|&it| (it.into(), phrase(&state[it]))),
    );
    for group in report["groups"].as_array().unwrap() {
        let [name, style] = ["name", "style"].map(|field| group[field].as_str().unwrap());
        parts.push((format!("{name} ({style})"), joined(&group["items"], item)));
    }
    parts.iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| format!("{name}: {text}")).collect()
}

/// The start, a moment within a step, and the end. The still layer is written only when it changes.
fn film(text: &str, mode: Mode, keys: &str) -> String {
    let (mut session, mut film, mut shown) = (open(text, mode, ""), String::new(), String::new());
    let mut shoot = |moment: &str, session: &Session| {
        let [still, moving] = layers(session);
        writeln!(film, "# {moment}: step {} of {}\n{}", session.step(), session.steps(), words(session).join("\n"))
            .unwrap();
        if still != shown {
            write!(film, "## still\n{still}").unwrap();
        }
        writeln!(film, "## moving\n{moving}").unwrap();
        shown = still;
    };
    shoot("start", &session);
    type_keys(&mut session, keys);
    if mode != Mode::Play {
        press(&mut session, Action::Play);
    }
    while session.step() < session.steps() / 2 {
        session.tick(0.03);
    }
    assert!(session.tick(0.05));
    shoot("under way", &session);
    while session.tick(0.1) {}
    shoot("end", &session);
    film
}

#[test]
fn each_puzzle_in_each_mode() {
    for (kind, text, edits, moves) in [
        ("ice", ROOM, "arrowright arrowright arrowdown enter", "arrowright arrowdown"),
        ("legs", LADDER, "arrowdown arrowdown arrowdown arrowright enter", "1 2 3"),
        ("snakes", COURSE, "arrowright enter arrowdown enter", "2 2 2"),
    ] {
        for (name, mode, keys) in [
            ("watch", Mode::Watch, ""),
            ("edit", Mode::Edit, edits),
            ("play", Mode::Play, moves),
            ("search", Mode::Search, ""),
        ] {
            insta::assert_snapshot!(format!("{kind}_{name}"), film(text, mode, keys), text);
        }
    }
}

/// What a lesson says at each step, without the parts that are as they were.
fn lesson(text: &str, algorithm: &str) -> String {
    let (mut session, mut lesson, mut said) = (open(text, Mode::Search, algorithm), String::new(), Vec::new());
    for step in 0..=session.steps() {
        press(&mut session, Action::Seek(step));
        let now = words(&session);
        writeln!(lesson, "# step {step}").unwrap();
        now.iter().filter(|part| !said.contains(*part)).for_each(|part| writeln!(lesson, "{part}").unwrap());
        said = now;
    }
    lesson
}

#[test]
fn each_lesson_step_by_step() {
    // The long way round takes fewer moves, and one place is found twice.
    let detour = "4 5\nA E E I I\nI I W I I\nI I B I I\nI W I I H";
    for (name, text, algorithm) in [
        ("ice_dijkstra", detour, "dijkstra"),
        ("ice_astar", detour, "astar"),
        ("ice_bfs", detour, "bfs"),
        ("ice_by_moves", &format!("count: moves\nexit: ice\n{detour}"), "astar"),
        ("ice_no_route", "A I E W\nI I W B", "dijkstra"),
        ("legs", LADDER, ""),
        ("snakes", COURSE, ""),
        ("snakes_chained", "squares: 0..9\ndie: 2\nchain: yes\nfinish: bounce\nladders: 1->4, 4->6\nsnakes: 7->2", ""),
        ("snakes_no_route", "squares: 8\ndie: 2\nsnakes: 5->1, 6->2", ""),
    ] {
        insta::assert_snapshot!(format!("lesson_{name}"), lesson(text, algorithm), text);
    }
}
