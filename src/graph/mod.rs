//! A board as places and the moves between them, and a search of those. Nothing here knows a puzzle.

mod picture;
mod quiz;
mod record;

pub use picture::{paint_graph, paint_moves, paint_pointed};
pub use record::*;

use crate::Blank;
use crate::paint::Point;

/// Numbered as in a solution's `path`.
pub type Place = u32;

/// One move.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: Place,
    pub cost: u32,
    /// Whether it is one of many that are all alike, and so is drawn faintly.
    pub is_faint: bool,
}

/// Gives the moves from a place. None leaves the goal.
pub type Edges<'a> = Box<dyn Fn(Place) -> Vec<Edge> + 'a>;

pub trait Graph {
    /// An unfinished board may lack it.
    fn origin(&self) -> Option<Place>;

    fn edges(&self) -> Edges<'_>;

    /// Whether moves differ in cost.
    fn is_weighted(&self) -> bool;

    fn name(&self, place: Place) -> String;

    fn named(&self, name: &str) -> Option<Place>;

    fn centre(&self, place: Place) -> Point;

    fn place_at(&self, at: Point) -> Option<Place>;

    /// A place's name for a sentence. Invisible separators set it apart, so that a page can let the reader point at it.
    fn mention(&self, place: Place) -> Blank {
        format!("\u{2063}{}\u{2063}", self.name(place)).into()
    }
}
