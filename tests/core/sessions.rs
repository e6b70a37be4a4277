//! Sessions under random use: nothing panics, undo goes all the way back, and every mode agrees with the solver.

use crate::boards::{Ice, Snakes, any_text};
use crate::{answer, for_all, for_all_counting, read, rewritten};
use pathplay::paint::point;
use pathplay::paint::svg::Svg;
use pathplay::session::{Action, Button, Message, Mode, Phase, Session};
use pathplay::{Blank, Code, KINDS, Phrase, text};
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub fn open(text: &str, mode: Mode, algorithm: &str) -> Session {
    let mut session = Session::new(read(text));
    session.fit(point(600.0, 400.0), false);
    session.send(Message::Mode { mode, algorithm: algorithm.into() });
    while !session.advance() {}
    session
}

pub fn press(session: &mut Session, action: Action) {
    session.send(Message::Press(action));
}

/// The still layer and the moving one, as SVG.
pub fn layers(session: &Session) -> [String; 2] {
    let [mut still, mut moving] = [0, 1].map(|_| Svg { view: session.view(), dark: false, markup: String::new() });
    session.paint_still(&mut still);
    session.paint_moving(&mut moving);
    [still.markup, moving.markup]
}

/// The number in the headline at the end of a lesson, as a judge would write it.
fn lesson_result(text: &str, algorithm: &str) -> String {
    let mut session = open(text, Mode::Search, algorithm);
    press(&mut session, Action::Last);
    let Phrase(key, blanks) = session.state().report.headline;
    match (key, blanks.first()) {
        ("noRoute", _) => "-1".into(),
        (_, Some(Blank::Number(number))) => number.to_string(),
        _ => panic!("the headline {key} has no count"),
    }
}

#[test]
fn a_lesson_agrees_with_the_solver() {
    for_all(400, Ice::any(), |room| {
        for algorithm in ["dijkstra", "astar", "bfs"].iter().take(2 + usize::from(room.by_moves)) {
            assert_eq!(lesson_result(&room.text(), algorithm), answer(&room.text()), "{algorithm}");
        }
    });
    for_all(400, Snakes::any(200), |board| assert_eq!(lesson_result(&board.text(), ""), answer(&board.text())));
}

/// One thing that happens to a session.
#[derive(Clone, Debug)]
enum Event {
    Send(Message),
    /// Presses one of the buttons on show.
    Click(Index),
    Set(&'static str, &'static str),
    Wait(f32),
    Paint,
}

fn any_message() -> impl Strategy<Value = Message> {
    let keys = "arrowup arrowdown arrowleft arrowright enter delete escape 1 2 5 6 + - 0 h r z p home end".split(' ');
    let modes = select(&[Mode::Edit, Mode::Edit, Mode::Watch, Mode::Play, Mode::Search]);
    let phases = prop_oneof![
        3 => select(&[Button::Main, Button::Main, Button::Main, Button::Other, Button::Middle]).prop_map(Phase::Down),
        5 => select(&[Phase::Move, Phase::Move, Phase::Up, Phase::Up, Phase::Cancel]),
    ];
    let pixel = || (-50.0..650.0_f32, -50.0..450.0_f32);
    prop_oneof![
        16 => (weighted(0.08), phases, pixel())
            .prop_map(|(second, phase, (x, y))| Message::Pointer { id: second.into(), phase, x, y }),
        8 => (select(keys.collect::<Vec<_>>()), weighted(0.3))
            .prop_map(|(name, shift)| Message::Key { name: name.into(), shift }),
        2 => modes.prop_map(|mode| Message::Mode { mode, algorithm: "astar".into() }),
        2 => (0..40_u32).prop_map(|step| Message::Press(Action::Seek(step))),
        2 => select(&["Ana", "", "a, b"]).prop_map(|text| Message::Press(Action::Type(text.into()))),
        1 => select(&[Action::Accept, Action::Dismiss]).prop_map(Message::Press),
        1 => vec(0..8_u32, 0..9).prop_map(Message::Game),
        1 => (pixel(), 0.3..3.0_f32).prop_map(|((x, y), factor)| Message::Wheel { x, y, factor }),
        1 => select(&[Message::ReleaseShift, Message::Focus(true), Message::Focus(false)]),
    ]
}

fn any_event() -> impl Strategy<Value = Event> {
    let settings = select(&[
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
    ]);
    prop_oneof![
        14 => any_message().prop_map(Event::Send),
        3 => any::<Index>().prop_map(Event::Click),
        1 => settings.prop_map(|(name, value)| Event::Set(name, value)),
        3 => (0.0..0.9_f32).prop_map(Event::Wait),
        3 => Just(Event::Paint),
    ]
}

fn apply(session: &mut Session, event: Event) {
    match event {
        Event::Send(message) => _ = session.send(message),
        Event::Click(choice) => {
            let items = session.state().report.groups.into_iter().flat_map(|group| group.items);
            let actions: Vec<Action> = items.filter_map(|item| item.action).collect();
            if !actions.is_empty() {
                press(session, choice.get(&actions).clone());
            }
        }
        // A board refuses the settings of the other kinds.
        Event::Set(name, value) => _ = session.change(|board| board.with_setting(name, value, board)),
        Event::Wait(seconds) => {
            session.advance();
            session.tick(seconds);
        }
        Event::Paint => {
            assert!(!layers(session).concat().contains("NaN"));
            let written = text::write(session.board());
            assert_eq!(rewritten(&written), written);
        }
    }
}

#[test]
fn random_use_never_panics_and_can_all_be_undone_and_redone() {
    for_all_counting(250, 70..101, (any_text(), vec(any_event(), 0..240)), |(text, events)| {
        let (original, most_edits) = (rewritten(&text), events.len());
        let mut session = open(&original, Mode::Edit, "");
        for event in events {
            apply(&mut session, event);
        }
        session.send(Message::Mode { mode: Mode::Edit, algorithm: String::new() });
        let [newest, oldest, redone] = [Action::Redo, Action::Undo, Action::Redo].map(|action| {
            (0..=most_edits).for_each(|_| press(&mut session, action.clone()));
            text::write(session.board())
        });
        assert_eq!((&oldest, &redone), (&original, &newest));
        newest != original
    });
}

#[test]
fn an_unknown_setting_is_refused_and_changes_nothing() {
    for kind in KINDS {
        let mut session = open(kind.blank, Mode::Edit, "");
        for name in ["colour", "middle 0", "top 99"] {
            let outcome = session.change(|board| board.with_setting(name, "x", board));
            assert_eq!(outcome.map_err(|error| error.code), Err(Code::Option), "{name}");
        }
        assert_eq!((session.state().edits, text::write(session.board())), (0, rewritten(kind.blank)));
    }
}
