//! No edit destroys more than it was aimed at, a game outlasts a look elsewhere, and what a session says is true.

use crate::sessions::{layers, open, press};
use crate::{read, rewritten};
use pathplay::paint::point;
use pathplay::session::{Action, Button, Message, Mode, Phase, Session};
use pathplay::{Board, link, text};

fn changed(text: &str, changes: &[(&str, &str)]) -> String {
    let whole = read(text);
    let change = |board: Board, (name, value): &(&str, &str)| board.with_setting(name, value, &whole).unwrap();
    text::write(&changes.iter().fold(whole.clone(), change))
}

/// Drags through places in board units.
fn drag(session: &mut Session, places: &[(f32, f32)]) {
    let view = session.view();
    let pixels: Vec<_> = places.iter().map(|&(x, y)| (point(x, y) - view.visible.corner) * view.scale).collect();
    let phases = std::iter::once(Phase::Down(Button::Main)).chain(std::iter::repeat(Phase::Move));
    for (pixel, phase) in pixels.iter().zip(phases).chain(pixels.last().zip(Some(Phase::Up))) {
        session.send(Message::Pointer { id: 0, phase, x: pixel.x, y: pixel.y });
    }
}

fn says(session: &Session, key: &str) -> bool {
    session.state().report.lines.iter().any(|line| line.0 == key)
}

#[test]
fn what_a_smaller_size_cuts_off_comes_back() {
    for (text, changes) in [
        ("squares: 100\nladders: 80->100", [("squares", "99"), ("first", "0"), ("first", "1"), ("squares", "100")]),
        ("AIW\nIWB", [("width", "1"), ("height", "1"), ("width", "3"), ("height", "2")]),
        ("x y z\n|-| |\n| |-|\na b c", [("lines", "1"), ("rows", "1"), ("lines", "3"), ("rows", "2")]),
    ] {
        assert_ne!(changed(text, &changes[..1]), rewritten(text));
        assert_eq!(changed(text, &changes), rewritten(text));
    }
}

#[test]
fn a_list_of_labels_takes_nothing_from_the_other_list() {
    let leg = "top: Ana, Bo, Cy, Di\nbottom: 1, 2, 3, 4\n|-| |-|";
    for (changes, expected) in [
        (&[("bottom", "tea\ncake")][..], "top: Ana, Bo, Cy, Di\nbottom: tea, cake, —, —\n|-| |-|"),
        (&[("bottom", "\ncake")], "top: Ana, Bo, Cy, Di\nbottom: —, cake, —, —\n|-| |-|"),
        (&[("top", "Ed Li\r\n\r\nSmith, J.\r\n")], "top: Ed Li, \"Smith, J.\"\nbottom: 1, 2\n|-|"),
        (&[("bottom", "w\tx\ty"), ("top", "Ed, Flo")], "top: Ed, Flo, C\nbottom: w, x, y\n|-| |"),
    ] {
        assert_eq!(changed(leg, changes), rewritten(expected));
    }
}

#[test]
fn a_jump_can_start_where_another_ends_and_each_is_moved_and_erased_alone() {
    let mut session = open("squares: 25\nladders: 3->13", Mode::Edit, "");
    let shows = |session: &Session, jumps: &str| {
        assert_eq!(text::write(session.board()), rewritten(&format!("squares: 25\n{jumps}")));
    };
    drag(&mut session, &[(2.5, 2.5), (4.5, 0.5)]);
    shows(&session, "ladders: 3->13, 13->25");
    drag(&mut session, &[(2.5, 4.5), (0.5, 0.5)]);
    assert_eq!(session.state().remark.unwrap().0, "snakes.useMove");
    press(&mut session, Action::Tool(2));
    drag(&mut session, &[(2.5, 2.85)]);
    shows(&session, "ladders: 13->25");
    press(&mut session, Action::Tool(1));
    drag(&mut session, &[(4.5, 0.5), (0.5, 0.5)]);
    shows(&session, "ladders: 13->21");
}

#[test]
fn a_game_outlasts_another_mode_the_same_choice_and_a_restart() {
    for (text, moves) in [
        ("5 3 IAI IWI IBI III WII", vec![Action::Choose(3), Action::Choose(1)]),
        ("A B C\n|-| |\n1 2 3", vec![Action::Choose(2)]),
        ("squares: 90", vec![Action::Players(3), Action::Proceed, Action::Proceed, Action::Players(3)]),
    ] {
        let mut session = open(text, Mode::Play, "");
        for action in moves {
            press(&mut session, action);
        }
        let (game, steps) = (session.game(), session.steps());
        assert!(steps > 0);
        for mode in [Mode::Watch, Mode::Edit, Mode::Play] {
            session.send(Message::Mode { mode, algorithm: String::new() });
        }
        assert_eq!((session.game(), session.step()), (game.clone(), steps));
        press(&mut session, Action::Restart);
        assert_eq!(session.steps(), 0);
        let undo = session
            .state()
            .report
            .groups
            .into_iter()
            .flat_map(|it| it.items)
            .find(|it| it.action == Some(Action::Undo));
        assert!(!undo.unwrap().disabled);
        press(&mut session, Action::Undo);
        let mut reloaded = open(text, Mode::Play, "");
        reloaded.send(Message::Game(session.game()));
        assert_eq!((reloaded.game(), reloaded.step()), (game, steps));
    }
}

#[test]
fn advice_says_that_there_is_no_route_or_shows_it() {
    for text in ["A I W B", "squares: 4\ndie: 1\nsnakes: 3->1"] {
        let mut session = open(text, Mode::Play, "");
        press(&mut session, Action::Hint);
        assert!(says(&session, "play.impossible") && !says(&session, "ice.stuck") && !says(&session, "snakes.stuck"));
    }
    for (text, moves) in [("5 3 IAI IWI IBI III WII", 4), ("squares: 30\nladders: 3->22", 3)] {
        let mut session = open(text, Mode::Play, "");
        let bare = layers(&session);
        press(&mut session, Action::Hint);
        assert!(!says(&session, "play.best"));
        press(&mut session, Action::ShowBest);
        assert_ne!(layers(&session), bare);
        assert_eq!(session.state().report.groups.iter().find(|it| it.name == "play.route").unwrap().items.len(), moves);
    }
}

#[test]
fn the_counter_follows_the_piece_along_a_move() {
    let mut session = open("count: moves\nAIIIIIIIIB", Mode::Watch, "");
    press(&mut session, Action::Play);
    session.tick(0.45);
    assert_eq!((session.step(), session.beats()), (0, 1));
    assert!(format!("{:?}", session.state().counter).contains("\"ice.cells\", [Number(4.0)]"));
}

#[test]
fn a_ladder_on_the_start_square_is_explained() {
    assert!(says(&open("ladders: 1->38", Mode::Watch, ""), "snakes.untakenFirst"));
    assert!(!says(&open("start: 0\nladders: 1->38", Mode::Watch, ""), "snakes.untakenFirst"));
}

#[test]
fn copied_results_stay_text_in_a_spreadsheet() {
    let mut session = open("top: =1+1, Bo\nbottom: @x, -\n| |", Mode::Play, "");
    session.send(Message::Game(vec![0, 1]));
    assert_eq!(session.table(), "'=1+1\t'@x\nBo\t-\n");
}

#[test]
fn a_link_opens_with_its_sentence_s_punctuation() {
    let code = link::encode(&read("A I B"));
    for end in [".", ").", "%29", "。", "%E3%80%82", "\","] {
        assert_eq!(text::write(&link::decode(&format!("(https://example.org/#{code}{end}")).unwrap()), "1 3\nA I B\n");
        assert!(link::decode(&format!("{}{end}", &code[..code.len() - 1])).is_err());
    }
}
