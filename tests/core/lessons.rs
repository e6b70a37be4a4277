//! Search's events, replayed against each algorithm's definition, and what the lesson says about them.

use crate::boards::{Ice, Snakes};
use crate::{for_all_counting, options, read, solve};
use pathplay::paint::point;
use pathplay::session::{Action, Button, Message, Mode, Phase, Session, State};
use pathplay::studio::trace::TraceEvent::{self, Offer, Take};
use pathplay::{Blank, Phrase, Solution, api};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::HashMap;

const ROOM: &str = "6 7 WIIIIII IIIIIII IIIIWII IIIWIBI IAWIIIW IIIIWII";

fn lesson(text: &str, algorithm: &str, quiz: bool) -> Session {
    let mut session = Session::new(read(text));
    session.fit(point(600.0, 600.0), true);
    session.send(Message::Mode { mode: Mode::Search, algorithm: algorithm.into() });
    session.send(Message::Figure { from: 0, to: u32::MAX, layers: None, quiz, guarded: false, legible: false });
    while !session.advance() {}
    session
}

fn at(session: &mut Session, step: u32) -> State {
    session.send(Message::Press(Action::Seek(step)));
    session.state()
}

fn events(text: &str, algorithm: &str) -> Vec<TraceEvent> {
    api::trace(text, options(&format!("algorithm={algorithm}"))).unwrap().events
}

/// The name that a phrase starts with.
fn subject(phrase: &Phrase) -> String {
    let Blank::Text(name) = &phrase.1[0] else { panic!("{phrase:?}") };
    name.replace('\u{2063}', "")
}

fn queue(state: &State) -> Vec<String> {
    let group = state.report.groups.iter().find(|group| group.name.starts_with("search.queue")).unwrap();
    group.items.iter().map(|item| subject(&item.label)).collect()
}

/// A search as a textbook states it.
struct Textbook {
    costs: HashMap<u32, u32>,
    parents: HashMap<u32, u32>,
    /// Oldest first.
    queue: Vec<u32>,
    taken: Option<u32>,
    /// The moves from the place taken that are still to be offered, with what each adds.
    owed: Vec<(u32, u32)>,
}

impl Textbook {
    /// With no estimate, the oldest place is due.
    fn replay(
        events: &[TraceEvent],
        start: u32,
        moves: impl Fn(u32) -> Vec<(u32, u32)>,
        estimate: Option<&dyn Fn(u32) -> u32>,
    ) -> Self {
        let costs = HashMap::from([(start, 0)]);
        let mut it = Self { costs, parents: HashMap::new(), queue: vec![start], taken: None, owed: Vec::new() };
        for &event in events {
            match event {
                Take { place, cost, .. } => {
                    let priority = |&place: &u32| estimate.map(|estimate| it.costs[&place] + estimate(place));
                    assert_eq!(it.queue.iter().map(priority).min(), Some(priority(&place)), "{place} is not due");
                    assert!(estimate.is_some() || it.queue[0] == place);
                    assert_eq!((cost, &it.owed), (it.costs[&place], &Vec::new()));
                    it.queue.remove(it.queue.iter().position(|&other| other == place).unwrap());
                    (it.taken, it.owed) = (Some(place), moves(place));
                }
                Offer { from, cost: None, accepted, .. } => assert!(it.taken == Some(from) && !accepted),
                Offer { from, to, cost: Some(cost), accepted, .. } => {
                    assert_eq!(it.taken, Some(from));
                    it.owed.remove(it.owed.iter().position(|&owed| owed == (to, cost - it.costs[&from])).unwrap());
                    assert_eq!(accepted, it.costs.get(&to).is_none_or(|&known| cost < known));
                    if accepted {
                        it.costs.insert(to, cost);
                        it.parents.insert(to, from);
                        it.queue.retain(|&other| other != to);
                        it.queue.push(to);
                    }
                }
            }
        }
        it
    }

    fn way_to(&self, place: u32) -> Vec<u32> {
        std::iter::successors(Some(place), |place| self.parents.get(place).copied()).collect()
    }
}

#[test]
fn a_rooms_search_is_the_textbooks_and_its_route_is_made_of_accepted_offers() {
    let rooms = Ice::any().prop_filter("small", |room| room.cells.len() < 400);
    for_all_counting(1500, 40..96, (rooms, select(&["bfs", "dijkstra", "astar"])), |(room, algorithm)| {
        let (text, exit, by_moves) = (room.text(), room.find(b'B'), room.by_moves || algorithm == "bfs");
        let apart = |one: u32, other: u32| {
            let (one, other, width) = (one as usize, other as usize, room.width);
            [(one / width).abs_diff(other / width) as u32, (one % width).abs_diff(other % width) as u32]
        };
        let most = if algorithm != "astar" {
            0
        } else if by_moves {
            1
        } else {
            u32::MAX
        };
        let estimate = |place| apart(place, exit as u32).map(|length| length.min(most)).iter().sum();
        let moves = |place: u32| {
            let moves = room.moves(place as usize).into_iter();
            moves.map(|(to, cells)| (to as u32, if by_moves { 1 } else { cells })).collect()
        };
        let (events, guide) = (events(&text, algorithm), (algorithm != "bfs").then_some(&estimate as _));
        let search = Textbook::replay(&events, room.find(b'A') as u32, moves, guide);
        let Solution::Ice(best) = api::solve(&text, options(if by_moves { "count=moves" } else { "" })).unwrap() else {
            panic!()
        };
        assert_eq!(search.costs.get(&(exit as u32)).copied(), best.steps);
        if best.steps.is_none() {
            assert!(search.queue.is_empty() && search.owed.is_empty());
            return false;
        }
        assert_eq!(search.taken, Some(exit as u32));
        let way = search.way_to(exit as u32);
        let cells: u32 = way.windows(2).flat_map(|pair| apart(pair[0], pair[1])).sum();
        let lengths = [Phrase::new("ice.cells").with(cells), Phrase::new("ice.moves").with(way.len() - 1)];
        let found = Phrase("ice.search.found", lengths.map(Blank::from).into());
        assert!(at(&mut lesson(&text, algorithm, false), u32::MAX).report.lines.contains(&found));
        true
    });
}

#[test]
fn a_snakes_search_is_the_textbooks() {
    for_all_counting(800, 50..98, Snakes::any(120), |board| {
        let moves = |from| board.throws(from).into_iter().map(|to| (to, 1)).collect();
        let search = Textbook::replay(&events(&board.text(), "bfs"), board.start, moves, None);
        let Solution::Snakes(best) = solve(&board.text()) else { panic!() };
        assert_eq!(search.costs.get(&board.last).copied(), best.steps);
        assert!(best.steps.is_some() || search.queue.is_empty() && search.owed.is_empty());
        best.steps.is_some()
    });
}

#[test]
fn each_take_shows_at_its_step_from_the_head_of_the_queue_on_its_line_of_code() {
    let course = "squares: 20\nladders: 3->12\nsnakes: 15->2";
    for (text, algorithm, line) in [
        (ROOM, "bfs", "ice.code.oldest"),
        (ROOM, "dijkstra", "ice.code.cheapest"),
        (ROOM, "astar", "ice.code.likeliest"),
        (course, "bfs", "snakes.code.take"),
    ] {
        let (mut session, board) = (lesson(text, algorithm, false), read(text));
        for event in events(text, algorithm) {
            let Take { step, place, .. } = event else { continue };
            let name = board.puzzle.graph().unwrap().name(place);
            assert_eq!(queue(&at(&mut session, step - 1))[0], name);
            let report = at(&mut session, step).report;
            assert_eq!(subject(&report.lines[0]), name);
            let code = &report.groups.iter().find(|group| group.name == "search.code").unwrap().items;
            let marked = code.iter().find(|item| item.on == Some(true)).unwrap();
            assert!(marked.label.0 == line || step == session.steps());
        }
    }
}

#[test]
fn a_search_too_long_to_record_says_so_and_shows_no_stale_queue() {
    let text = format!("100 100 A{}B", "E".repeat(9998));
    let trace = api::trace(&text, options("")).unwrap();
    assert!(!trace.complete && matches!(trace.events.last(), Some(Offer { step: 20_000, .. })));
    let mut session = lesson(&text, "dijkstra", false);
    assert_ne!(queue(&at(&mut session, 20_000)), [] as [std::string::String; 0]);
    let end = at(&mut session, 20_001);
    assert_eq!((end.report.lines[0].0, queue(&end)), ("ice.search.skipped", Vec::new()));
}

#[test]
fn a_quiz_takes_any_tie_and_says_why_another_place_waits() {
    let mut session = lesson("3 5 EEEEE EEAII EEEEB", "dijkstra", true);
    let guess = |session: &mut Session, name: &str| {
        let place = session.board().puzzle.graph().unwrap().named(name).unwrap();
        session.send(Message::Press(Action::Choose(place)));
        (0..50).for_each(|_| _ = session.tick(0.5));
        let state = session.state();
        assert_eq!(state.report.headline.0, "quiz.question");
        (state.report.lines[0].0, state.step)
    };
    assert_eq!(guess(&mut session, "c2"), ("quiz.right", 4));
    // By place, where the search's own order is c1, c3, b2, e2.
    assert_eq!(queue(&session.state()), ["c1", "b2", "e2", "c3"]);
    assert_eq!(guess(&mut session, "e2"), ("quiz.wait.cheapest", 4));
    assert_eq!(guess(&mut session, "c2"), ("quiz.taken", 4));
    assert_eq!(guess(&mut session, "a1"), ("quiz.unknown", 4));
    assert_eq!(guess(&mut session, "b2"), ("quiz.tie", 7));
}

#[test]
fn a_place_is_lit_by_its_name_by_hovering_and_by_a_tap() {
    let mut session = lesson(&format!("1 28 A{}B", "I".repeat(26)), "bfs", false);
    let mut send = |message| {
        session.send(message);
        session.state().pointed
    };
    assert_eq!(send(Message::Point("ab1".into())).as_deref(), Some("ab1"));
    for name in ["ac1", "a2", "a0", "", "é"] {
        assert_eq!(send(Message::Point(name.into())), None);
    }
    let pointer = |phase| Message::Pointer { id: 1, phase, x: 50.0, y: 316.0 };
    assert_eq!(send(pointer(Phase::Move)).as_deref(), Some("a1"));
    assert_eq!(send(pointer(Phase::Cancel)), None);
    let tap = [Phase::Down(Button::Main), Phase::Up, Phase::Cancel].map(|phase| send(pointer(phase)));
    assert_eq!(tap[2].as_deref(), Some("a1"));
}
