//! Sessions under random use: nothing panics, undo goes all the way back, and every mode agrees with the solver.

use crate::boards::{Ice, Snakes, any_text};
use crate::{answer, options, random, rewritten};
use pathplay::paint::point;
use pathplay::paint::svg::Svg;
use pathplay::session::{Blank, Mode, Phase, Session};
use pathplay::{api, text};

fn open(text: &str, mode: Mode, algorithm: &str) -> Session {
    let mut session = Session::new(api::read(text, &mut options("")).unwrap().0);
    session.resize(point(600.0, 400.0));
    session.set_mode(mode, algorithm);
    while !session.advance() {}
    session
}

/// The number in the headline at the end of the timeline, as a judge would write it.
fn final_count(session: &mut Session) -> String {
    session.press("last", 0, 0);
    match &*session.state().report.headline.0 {
        ("noRoute", _) => "-1".into(),
        (_, blanks) => {
            if let Blank::Number(number) = blanks[0] {
                number.to_string()
            } else {
                panic!()
            }
        }
    }
}

#[test]
fn the_traced_search_agrees_with_the_solver() {
    let mut random = random(11);
    for _ in 0..500 {
        let (room, board) = (Ice::random(&mut random), Snakes::random(&mut random, 200).text());
        for algorithm in ["dijkstra", "astar", "bfs"].iter().take(2 + usize::from(room.by_moves)) {
            assert_eq!(final_count(&mut open(&room.text(), Mode::Search, algorithm)), answer(&room.text()));
        }
        assert_eq!(final_count(&mut open(&board, Mode::Search, "")), answer(&board));
    }
}

#[test]
fn random_use_never_panics_and_can_all_be_undone() {
    let keys = "arrowup arrowdown arrowleft arrowright enter delete escape 1 2 5 6 + - 0 h r z p home end".split(' ');
    let keys: Vec<&str> = keys.collect();
    let settings = [
        ("width", "3"),
        ("height", "20"),
        ("lines", "1"),
        ("rows", "2"),
        ("squares", "7"),
        ("first", "0"),
        ("chain", "yes"),
        ("start", "0"),
        ("title", "x"),
        ("top", "a, b c"),
        ("die", "9"),
    ];
    let mut random = random(12);
    for _ in 0..std::env::var("FUZZ_ROUNDS").map_or(250, |rounds| rounds.parse::<usize>().unwrap() / 100) {
        let original = rewritten(&any_text(&mut random));
        let mut session = open(&original, Mode::Edit, "");
        for _ in 0..120 {
            let pixel = point(random.below(700) as f32 - 50.0, random.below(500) as f32 - 50.0);
            match random.below(20) {
                0 => session.set_mode(
                    [Mode::Edit, Mode::Edit, Mode::Watch, Mode::Play, Mode::Search][random.below(5)],
                    "astar",
                ),
                1 => {
                    let (name, value) = settings[random.below(settings.len())];
                    if session.set(name, value).is_err() {
                        session.command(name, value);
                    }
                }
                2..6 => _ = session.key(keys[random.below(keys.len())], random.percent(30), random.below(99) as u32),
                6..9 => {
                    let items: Vec<_> =
                        session.state().report.groups.into_iter().flat_map(|group| group.items).collect();
                    if let Some(item) = items.get(random.below(items.len())) {
                        session.press(item.action, item.value, 3);
                    }
                }
                9 => _ = session.press("seek", random.below(40) as u32, 0),
                10..13 => _ = session.tick(random.below(900) as f32 / 1000.0),
                _ => {
                    let phase =
                        [Phase::Down(0), Phase::Down(2), Phase::Move, Phase::Move, Phase::Up, Phase::Up, Phase::Cancel]
                            [random.below(7)];
                    session.pointer(i32::from(random.percent(8)), phase, pixel, 5);
                }
            }
            if random.percent(15) {
                let mut svg = Svg { view: session.view(), dark: false, markup: String::new() };
                session.paint_still(&mut svg);
                session.paint_moving(&mut svg, false);
                let written = text::write(session.board());
                assert_eq!(rewritten(&written), written);
            }
        }
        session.set_mode(Mode::Edit, "");
        for _ in 0..120 {
            session.press("undo", 0, 0);
        }
        assert_eq!(text::write(session.board()), original);
    }
}

#[test]
fn an_unknown_setting_is_refused_and_changes_nothing() {
    for kind in pathplay::KINDS {
        let mut session = open(kind.blank, Mode::Edit, "");
        for name in ["colour", "middle 0", "top 99"] {
            assert_eq!(session.set(name, "x").map_err(|error| error.code), Err(pathplay::Code::Option), "{name}");
        }
        assert_eq!(session.edits(), 0);
    }
}
