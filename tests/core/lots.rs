//! A draw with a group: its fairness, and what shows when.

use pathplay::Board;
use pathplay::legs::GhostLeg;
use pathplay::legs::studio::lots;
use pathplay::paint::point;
use pathplay::session::{Action, Button, Message, Mode, Phase, Session};
use pathplay::studio::Random;
use std::collections::HashMap;

fn names(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("Person {number}")).collect()
}

#[test]
fn every_pairing_is_equally_likely_whatever_the_rungs() {
    let mut random = Random::seeded("1").unwrap();
    for rungs in ["|  |  |  |", "|--|  |  |", "|--|  |--|\n|  |--|  |"] {
        let (board, mut counts) = (super::read(rungs), HashMap::<Vec<String>, f64>::new());
        for _ in 0..24_000 {
            let dealt = lots::deal(board.get::<GhostLeg>().unwrap(), &names(3), "—", &mut random).unwrap();
            *counts.entry(lots::lots(&dealt).into_iter().map(|lot| lot.result).collect()).or_default() += 1.0;
        }
        // With 23 degrees of freedom, a fair deal passes 49.7 one time in a thousand.
        let chi_square: f64 = counts.values().map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
        assert!(counts.len() == 24 && chi_square < 49.7, "{rungs}: {chi_square}");
    }
}

fn draw(people: usize) -> (Session, Vec<lots::Lot>) {
    let mut random = Random::seeded("2").unwrap();
    let lines = lots::lines(people, &mut random).unwrap();
    let named = lots::labelled(&lines, &names(people), lines.bottom().to_vec()).unwrap();
    let dealt = lots::deal(&named, &["cake".into()], "—", &mut random).unwrap();
    let (lots, mut session) = (lots::lots(&dealt), Session::new(Board::untitled(dealt)));
    session.send(Message::Mode { mode: Mode::Play, algorithm: String::new() });
    session.send(Message::Figure { from: 0, to: u32::MAX, layers: None, quiz: false, guarded: true, legible: true });
    session.fit(point(370.0, 360.0), false);
    (session, lots)
}

/// Presses a button, and gives the frames of a sixtieth of a second until all is still.
fn frames(session: &mut Session, action: Action, mut each: impl FnMut(&Session)) -> usize {
    session.send(Message::Press(action));
    std::iter::from_fn(|| session.tick(1.0 / 60.0).then(|| each(session))).filter(|()| true).count()
}

#[test]
fn reveals_keep_an_even_pace_and_names_stay_legible() {
    for people in [2, 35, 100] {
        let (mut session, _) = draw(people);
        let mut lengths: Vec<_> = (2..people.min(30)).map(|_| frames(&mut session, Action::Proceed, |_| {})).collect();
        lengths.push(frames(&mut session, Action::Proceed, |session| assert!(session.view().scale * 0.36 >= 11.0)));
        assert!(lengths.iter().all(|length| (178..=182).contains(length)), "{lengths:?}");
        assert!(frames(&mut session, Action::Finish, |_| {}) <= 180 + 100);
        assert!(session.state().won);
    }
}

#[test]
fn a_prize_is_traced_up_to_a_name_that_shows_only_at_the_end() {
    let (mut session, lots) = draw(35);
    let winner = lots.iter().position(|lot| lot.is_prize).unwrap();
    let groups = session.state().report.groups;
    let prize = groups.iter().find(|group| group.name == "legs.prizes").unwrap().items[0].action.clone().unwrap();
    frames(&mut session, prize, |session| assert_eq!(session.state().report.headline.1, ["?".into(), "cake".into()]));
    assert_eq!(session.table(), format!("Person {winner}\tcake\n"));
    assert!(session.view().visible.contains(point(winner as f32 * 0.8, 0.0)), "the view has followed");
}

#[test]
fn a_drag_pans_a_draw_and_a_double_tap_reveals_one_name() {
    let (mut session, _) = draw(35);
    let before = session.view().visible.corner.x;
    for (phase, x) in
        [(Phase::Down(Button::Main), 300.0), (Phase::Move, 250.0), (Phase::Move, 100.0), (Phase::Up, 100.0)]
    {
        session.send(Message::Pointer { id: 1, phase, x, y: 200.0 });
    }
    assert!(session.view().visible.corner.x > before + 4.0);
    session.send(Message::Press(Action::Proceed));
    session.send(Message::Press(Action::Proceed));
    assert_eq!(session.game(), [0]);
}

#[test]
fn the_commentary_names_the_thrower_and_tells_a_bounce_a_lost_throw_and_a_chain() {
    for (rules, roll, keys) in [
        ("squares: 8\nstart: 6\nfinish: bounce", 5, "snakes.bounce"),
        ("squares: 8\nstart: 6", 5, "snakes.lost"),
        ("chain: yes\nladders: 3->20\nsnakes: 20->9", 2, "snakes.slides snakes.climbs snakes.walk"),
    ] {
        let mut session = Session::new(super::read(rules));
        session.send(Message::Mode { mode: Mode::Play, algorithm: String::new() });
        session.send(Message::Names("Red, Blue".into()));
        session.send(Message::Game(vec![2, roll]));
        let report = session.state().report;
        assert_eq!((report.headline.0, &report.headline.1[..]), ("snakes.turn", &["Blue".into()][..]));
        let told = format!("{:?}", report.lines[0]);
        let found: Vec<_> = told.split('"').filter(|part| part.starts_with("snakes.")).collect();
        assert_eq!(found.join(" "), format!("snakes.threw {keys}"));
        assert!(told.contains("Red"));
    }
}

#[test]
fn lists_are_read_as_people_paste_them() {
    for (typed, items) in [
        ("a\tb\tc", "a|b|c"),
        ("a;b;c", "a|b|c"),
        ("a, b,\nc, d,\ne", "a|b|c|d|e"),
        ("Red, dark\t4B\nBlue, pale\t4B\nGold\t4C\r\n", "Red, dark 4B|Blue, pale 4B|Gold 4C"),
        ("1. a\n2) b\n- c\n• d\n-e", "a|b|c|d|-e"),
        ("£1,000 voucher, 100,200", "£1,000 voucher|100|200"),
        ("\"a, b\", c", "a, b|c"),
    ] {
        assert_eq!(lots::items(typed).unwrap().join("|"), items);
    }
}
