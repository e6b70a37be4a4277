//! A session's picture, in two layers: the still board, and what moves over it.

use super::editor::Stroke;
use super::{Mode, Remark, Session};
use crate::Puzzle;
use crate::graph::{paint_graph, paint_pointed};
use crate::paint::{ACCENT, DANGER, Ink, Painter, Path, Point, TEXT, View, cross_out, outline, point, scatter, wave};

impl Session {
    pub fn view(&self) -> View {
        self.viewport.view()
    }

    /// All that the still layer depends on. While this stays the same, that layer needs no painting.
    pub fn still_version(&self) -> (u32, View) {
        (self.player.showings, self.view())
    }

    pub fn paint_still(&self, painter: &mut dyn Painter) {
        if !self.player.scene().hides_board() {
            self.board().puzzle.paint(painter);
        }
        paint_layers(&*self.board().puzzle, painter);
    }

    pub fn paint_moving(&self, painter: &mut dyn Painter) {
        // An overlay is about the board as it was before any stroke in progress.
        let overlay = self.overlay.as_ref().filter(|_| !self.editor.stroke().is_some_and(Stroke::changes_board));
        let covered = overlay.is_some_and(|paint| paint(painter));
        // On a board that is covered with other marks, the scene shows only while it plays.
        if !covered || self.player.time().begun() > 0 {
            self.paint_scene(painter);
        }
        if self.is_editing() {
            self.paint_editing(painter);
        }
        if let Some((graph, place)) = self.board().puzzle.graph().zip(self.pointed) {
            paint_pointed(graph, painter, place);
        }
    }

    fn paint_scene(&self, painter: &mut dyn Painter) {
        let scene = self.player.scene();
        // Outside a search, all that a scene draws is a route, unless it draws the board too.
        if painter.view().layers.route || scene.hides_board() || self.player.mode() == Mode::Search {
            scene.paint(painter, self.player.time());
        }
        // A board that is edited without its route has nothing on its way.
        let pieces = if self.is_editing() && !painter.view().layers.route { Vec::new() } else { self.player.pieces() };
        for piece in pieces.iter().rev() {
            piece.paint(painter);
        }
        if let (Some(share), Some(piece)) = (self.player.celebration, pieces.first()) {
            confetti(painter, piece.at, share);
        }
    }

    /// Outlines the cells under the pointer, under a first click and under the cursor, and crosses out a refusal.
    fn paint_editing(&self, painter: &mut dyn Painter) {
        let grid = self.viewport.grid();
        let waiting = self.editor.stroke().filter(|stroke| stroke.held && !stroke.changes_board());
        let held = waiting.and_then(|stroke| grid.cell_at(stroke.points[0]));
        for (cell, ink) in [(self.hovered(), TEXT.faded(0.3)), (held, ACCENT), (self.cursor, TEXT)] {
            if let Some((column, row)) = cell {
                outline(painter, grid.rect(column, row), ink);
            }
        }
        if let Some(Remark::Refused(_, place)) = self.remark {
            cross_out(painter, place, DANGER);
        }
    }
}

/// Draws those of the view's layers that depend on the board alone.
pub fn paint_layers(puzzle: &dyn Puzzle, painter: &mut dyn Painter) {
    let layers = painter.view().layers;
    if let Some(graph) = puzzle.graph().filter(|_| layers.graph) {
        paint_graph(graph, painter);
    }
    if layers.coordinates {
        puzzle.paint_coordinates(painter);
    }
}

fn confetti(painter: &mut dyn Painter, from: Point, share: f32) {
    let reach = painter.view().at_least(3.0, 140.0);
    for fleck in 0..48 {
        let turn = fleck as f32 / 48.0;
        let heading = point(wave(turn), wave(turn + 0.25)) * (0.35 + scatter(fleck) * 0.65);
        let at = from + (heading * (1.0 - (1.0 - share).powi(3)) + point(0.0, share * (share - 0.6))) * reach;
        let spin = point(wave(turn * 7.0 + share * 2.0), wave(turn * 5.0 + share * 3.0)) * (reach * 0.022);
        let ink = Ink::track(fleck as usize).faded((3.0 - 3.0 * share).min(1.0));
        painter.stroke(Path::new().line(at - spin, at + spin), ink, reach * 0.03);
    }
}
