//! The board as it is edited: the tool in hand, the stroke in progress, and the way back.

use super::history::{Edit, History};
use super::{Change, Drawn};
use crate::paint::Point;
use crate::{Board, Phrase};

pub struct Editor {
    board: Board,
    history: History,
    /// The name of the tool in hand.
    pub tool: &'static str,
    stroke: Option<Stroke>,
    /// Counts finished edits, and their undoing too.
    edits: u32,
}

/// A gesture in progress. The board shows what it would do.
pub struct Stroke {
    tool: &'static str,
    pub points: Vec<Point>,
    drawn: Drawn,
    /// The changes that take it back.
    inverse: Vec<Change>,
    /// Whether it was left open for a second click.
    pub held: bool,
}

/// What came of a stroke.
pub enum Ending {
    Edited,
    /// It was a first click, and stays open for a second.
    Holding(Phrase),
    Asking(u32),
    Nothing,
}

impl Stroke {
    pub fn changes_board(&self) -> bool {
        !self.inverse.is_empty()
    }
}

impl Editor {
    pub fn new(board: Board) -> Self {
        Self { tool: board.puzzle.tools()[0].name, board, history: History::default(), stroke: None, edits: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn stroke(&self) -> Option<&Stroke> {
        self.stroke.as_ref()
    }

    pub fn edits(&self) -> u32 {
        self.edits
    }

    /// Adds a place to the stroke, or starts one. If something could not be drawn, it says why and where.
    pub fn stroke_to(&mut self, tool: &'static str, place: Point) -> Option<(Phrase, Point)> {
        let fresh = || Stroke { tool, points: Vec::new(), drawn: Drawn::default(), inverse: Vec::new(), held: false };
        let stroke = self.stroke.get_or_insert_with(fresh);
        stroke.points.push(place);
        // A puzzle reads the whole stroke each time, on the board as it was before the stroke.
        apply(&mut self.board, &stroke.inverse);
        stroke.drawn = self.board.puzzle.draw(stroke.tool, &stroke.points);
        stroke.inverse = apply(&mut self.board, &stroke.drawn.changes);
        stroke.drawn.refusal.clone()
    }

    pub fn end_stroke(&mut self) -> Ending {
        let Some(mut stroke) = self.stroke.take() else { return Ending::Nothing };
        if let Some(phrase) = stroke.drawn.holding.take().filter(|_| !stroke.held) {
            self.stroke = Some(Stroke { held: true, ..stroke });
            return Ending::Holding(phrase);
        }
        if !stroke.changes_board() {
            return stroke.drawn.asks.map_or(Ending::Nothing, Ending::Asking);
        }
        self.board.notes.clear();
        self.record(Edit::Changes(stroke.inverse));
        Ending::Edited
    }

    pub fn cancel_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            apply(&mut self.board, &stroke.inverse);
        }
    }

    pub fn replace(&mut self, board: Board) {
        let old = std::mem::replace(&mut self.board, board);
        self.record(Edit::Board(old));
        self.keep_tool_valid();
    }

    pub fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn record(&mut self, edit: Edit) {
        self.history.record(edit);
        self.edits += 1;
    }

    fn travel(&mut self, go: fn(&mut History) -> Option<&mut Edit>) {
        match go(&mut self.history) {
            Some(Edit::Changes(changes)) => *changes = apply(&mut self.board, changes),
            Some(Edit::Board(other)) => std::mem::swap(other, &mut self.board),
            None => return,
        }
        self.edits += 1;
        self.keep_tool_valid();
    }

    /// A board of another kind has other tools.
    fn keep_tool_valid(&mut self) {
        let tools = self.board.puzzle.tools();
        if !tools.iter().any(|tool| tool.name == self.tool) {
            self.tool = tools[0].name;
        }
    }
}

/// Makes the changes, and returns those that take them back. A change that changes nothing needs none.
fn apply(board: &mut Board, changes: &[Change]) -> Vec<Change> {
    let mut inverse = Vec::new();
    for &Change { slot, value } in changes {
        let old = board.editable().swap(slot, value);
        if old != value {
            inverse.push(Change { slot, value: old });
        }
    }
    inverse.reverse();
    inverse
}
