//! A lesson's search as data: its events for a program, and its table for a teacher.

use crate::graph::{Due, Graph, Mark, Offer, Record};
use crate::session::{Report, Scene};
use crate::{Board, Phrase, Result, error, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::AsRefStr;
use tsify::Tsify;

/// A trace ends after this many steps, and a table after this many rows.
const MOST_STEPS: u32 = 200_000;
const MOST_ROWS: usize = 500;
/// How much of the queue a row lists.
const MOST_WAITING: usize = 20;

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema, Tsify, AsRefStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Algorithm {
    Bfs,
    Dijkstra,
    Astar,
}

#[derive(Default, Deserialize, JsonSchema, Tsify)]
#[serde(default)]
pub struct SearchOptions {
    /// The search of a room: bfs, dijkstra or astar. Snakes and ladders always uses bfs
    pub algorithm: Option<Algorithm>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Trace {
    pub events: Vec<TraceEvent>,
    /// Whether the events reach the end of the search.
    pub complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
#[tsify(missing_as_null)]
pub enum TraceEvent {
    Take { step: u32, place: u32, cost: u32 },
    Offer { step: u32, from: u32, to: u32, cost: Option<u32>, accepted: bool },
}

/// One row for each place taken.
#[derive(Serialize, Tsify)]
pub struct TraceTable {
    algorithm: Phrase,
    answer: Phrase,
    headings: Vec<Phrase>,
    rows: Vec<Vec<String>>,
    complete: bool,
}

impl SearchOptions {
    /// The lesson that Search shows for a board, with its work done.
    pub fn lesson(&self, board: &Board) -> Box<dyn Scene> {
        let mut lesson = board.puzzle.clone().search(self.algorithm.as_ref().map_or("", AsRef::as_ref));
        while !lesson.advance() {}
        lesson
    }
}

fn parts<'a>(board: &'a Board, lesson: &'a dyn Scene) -> Result<(&'a dyn Graph, &'a Record)> {
    if lesson.record().is_none() {
        // An unfinished board has its own error.
        board.solution()?;
    }
    board.puzzle.graph().zip(lesson.record()).ok_or_else(|| error!(Option, "this puzzle has no search to trace"))
}

pub fn trace(board: &Board, options: &SearchOptions) -> Result<Trace> {
    let lesson = options.lesson(board);
    let (_, record) = parts(board, &*lesson)?;
    let mut events = Vec::new();
    for step in 1..=lesson.steps().min(MOST_STEPS) {
        events.extend(record.taken_at(step).map(|&Mark { place, cost, .. }| TraceEvent::Take { step, place, cost }));
        let offer = |Offer { from, to, cost, accepted }| TraceEvent::Offer { step, from, to, cost, accepted };
        events.extend(lesson.offer(step).map(offer));
    }
    Ok(Trace { events, complete: lesson.steps() <= MOST_STEPS && lesson.steps() < record.lost })
}

pub fn table(board: &Board, options: &SearchOptions) -> Result<TraceTable> {
    let lesson = options.lesson(board);
    let (graph, record) = parts(board, &*lesson)?;
    let is_guided = record.due == Due::Likeliest;
    let worth = |mark: &Mark| {
        if is_guided {
            format!("{} + {} = {}", mark.cost, mark.estimate, mark.priority())
        } else {
            mark.cost.to_string()
        }
    };
    let row = |turn: usize, mark: &Mark| {
        let end = record.next_take(mark.settled).map_or(lesson.steps().min(record.lost - 1), |next| next.settled - 1);
        let offers: Vec<_> = (mark.settled..=end).filter_map(|step| lesson.offer(step)).collect();
        let listed = |accepted: bool| {
            let named = |offer: &Offer| Some(format!("{} ({})", graph.name(offer.to), offer.cost?));
            offers.iter().filter(|offer| offer.accepted == accepted).filter_map(named).collect::<Vec<_>>().join(", ")
        };
        let waiting = record.waiting(end);
        let named = |mark: &&Mark| format!("{} ({})", graph.name(mark.place), worth(mark));
        let mut queue: Vec<_> = waiting.iter().take(MOST_WAITING).map(named).collect();
        queue.extend((waiting.len() > MOST_WAITING).then(|| "…".into()));
        vec![
            turn.to_string(),
            graph.name(mark.place),
            if mark.parent == mark.place { String::new() } else { graph.name(mark.parent) },
            worth(mark),
            listed(true),
            listed(false),
            queue.join(", "),
        ]
    };
    let cost = if is_guided { "trace.sum" } else { "trace.cost" };
    let headings = ["trace.turn", "trace.take", "trace.from", cost, "trace.accepted", "trace.refused", "trace.queue"];
    let mut report = Report::default();
    lesson.report(lesson.steps(), &mut report);
    Ok(TraceTable {
        answer: report.headline,
        algorithm: match record.due {
            Due::Oldest => say!("bfs"),
            Due::Cheapest => say!("dijkstra"),
            Due::Likeliest => say!("astar"),
        },
        headings: headings.map(|key| say!(key)).into(),
        rows: (1..=MOST_ROWS).zip(&record.takes).map(|(turn, &mark)| row(turn, &record.marks[mark as usize])).collect(),
        complete: record.takes.len() <= MOST_ROWS && lesson.steps() < record.lost,
    })
}
