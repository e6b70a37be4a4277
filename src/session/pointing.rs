//! Pointing at a place, which lights it on the board and wherever it is named, or answers a quiz.

use super::{Mode, Session};
use crate::graph::{Graph, Place};
use crate::paint::Point;

impl Session {
    /// The board's graph, where the reader is shown its places.
    fn shown_graph(&self) -> Option<&dyn Graph> {
        let layers = self.view().layers;
        let is_shown = match self.player.mode() {
            Mode::Search => true,
            Mode::Watch => layers.graph || layers.coordinates,
            Mode::Edit | Mode::Play => false,
        };
        self.board().puzzle.graph().filter(|_| is_shown)
    }

    /// Says whether that is another place than before.
    fn point(&mut self, place: Option<Place>) -> bool {
        std::mem::replace(&mut self.pointed, place) != place
    }

    pub(super) fn point_by_name(&mut self, name: &str) -> bool {
        self.point(self.shown_graph().and_then(|graph| graph.named(name)))
    }

    /// Points at the place under a pixel, or with no pixel at none.
    pub(super) fn point_at(&mut self, pixel: Option<Point>) -> bool {
        let at = pixel.map(|pixel| self.viewport.to_board(pixel));
        self.point(self.shown_graph().zip(at).and_then(|(graph, at)| graph.place_at(at)))
    }

    pub(super) fn guess(&mut self, place: Place) -> bool {
        self.editor.board().puzzle.graph().is_some_and(|graph| self.player.guess(graph, place))
    }
}
