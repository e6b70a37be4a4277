//! Mouse, touch and pen: drawing, panning, pinching, tapping and swiping.

use super::{Button, ERASE, Input, Phase, Session};
use crate::paint::Point;

/// Pixels that a tap may wander; a swipe is longer.
const TAP: f32 = 20.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gesture {
    Draw(&'static str),
    /// Not yet known to be a tap, a swipe or a pan.
    #[default]
    Undecided,
    Pan,
    /// Has had its effect.
    Spent,
}

#[derive(Default)]
pub struct Pointers {
    /// Each pointer that is down, with its pixel.
    down: Vec<(i32, Point)>,
    gesture: Gesture,
    /// The pixel at which the gesture began.
    origin: Point,
    /// The pixel under a pointer that is not down.
    hover: Option<Point>,
    /// Whether a drag moves a zoomed view instead of drawing.
    pub hand: bool,
}

impl Session {
    /// Takes one pointer event, and says whether anything may have changed.
    pub(super) fn pointer(&mut self, id: i32, phase: Phase, pixel: Point) -> bool {
        let position = self.pointers.down.iter().position(|&(other, _)| other == id);
        let hovered = self.hovered();
        let hover = (phase == Phase::Move && position.is_none()).then_some(pixel);
        // A finger never hovers, so the place that it tapped stays lit once it has lifted.
        let has_moved = std::mem::replace(&mut self.pointers.hover, hover).or(hover).is_some() && self.point_at(hover);
        match (phase, position) {
            (Phase::Down(button), None) => self.pointer_down(id, button, pixel),
            (Phase::Move, Some(position)) => self.pointer_move(position, pixel),
            (Phase::Up | Phase::Cancel, Some(position)) => {
                self.pointers.down.remove(position);
                match (phase, self.pointers.gesture) {
                    (Phase::Up, Gesture::Draw(_)) => self.end_stroke(),
                    (Phase::Up, Gesture::Undecided) => self.tap(pixel),
                    (_, Gesture::Spent) => {}
                    _ => self.cancel_stroke(),
                }
            }
            _ => return has_moved || self.hovered() != hovered,
        }
        true
    }

    fn tap(&mut self, pixel: Point) {
        // On a board that does not fit, a drag pans and only a tap draws.
        if self.is_editing() {
            self.stroke_to(self.editor.tool, self.viewport.to_board(pixel));
            return self.end_stroke();
        }
        self.point_at(Some(pixel));
        match self.pointed {
            Some(place) if self.player.is_asking() => self.guess(place),
            _ => self.player.give(Input::Tap(self.viewport.to_board(pixel))),
        };
    }

    fn pointer_down(&mut self, id: i32, button: Button, pixel: Point) {
        self.pointers.down.push((id, pixel));
        (self.pointers.origin, self.cursor) = (pixel, None);
        self.pointers.gesture = if self.prompt.is_some() {
            self.leave_prompt(self.viewport.to_board(pixel));
            Gesture::Spent
        } else if self.pointers.down.len() > 1 || button == Button::Middle || self.is_panning() {
            // A second finger shows that the first was the start of a pinch.
            self.cancel_stroke();
            Gesture::Pan
        } else if self.is_editing() && !self.viewport.is_overflowing() {
            let tool = if button == Button::Main { self.editor.tool } else { ERASE };
            self.stroke_to(tool, self.viewport.to_board(pixel));
            Gesture::Draw(tool)
        } else {
            Gesture::Undecided
        };
    }

    fn pointer_move(&mut self, position: usize, pixel: Point) {
        let before = std::mem::replace(&mut self.pointers.down[position].1, pixel);
        let travel = pixel - self.pointers.origin;
        match self.pointers.gesture {
            Gesture::Draw(tool) if self.editor.stroke().is_some() => {
                self.stroke_to(tool, self.viewport.to_board(pixel));
            }
            Gesture::Pan => {
                if let [(_, one), (_, two)] = self.pointers.down[..] {
                    let still = if position == 0 { two } else { one };
                    let factor = (pixel - still).length().max(1.0) / (before - still).length().max(1.0);
                    self.viewport.shift(before.toward(still, 0.5), pixel.toward(still, 0.5), factor);
                } else if position == 0 {
                    self.viewport.shift(before, pixel, 1.0);
                }
            }
            Gesture::Undecided if travel.length() > TAP => {
                let sign = |length: f32| if length < 0.0 { -1 } else { 1 };
                let (right, down) =
                    if travel.x.abs() > travel.y.abs() { (sign(travel.x), 0) } else { (0, sign(travel.y)) };
                let swiped = self.player.scene().takes_swipes() && self.player.give(Input::Arrow(right, down));
                self.pointers.gesture = if swiped { Gesture::Spent } else { Gesture::Pan };
            }
            _ => {}
        }
    }

    pub(super) fn is_panning(&self) -> bool {
        self.is_editing() && self.pointers.hand && self.viewport.zoomed()
    }

    /// The column and row that a click would draw on.
    pub(super) fn hovered(&self) -> Option<(usize, usize)> {
        let pixel = self.pointers.hover.filter(|_| self.is_editing() && !self.is_panning())?;
        self.viewport.grid().cell_at(self.viewport.to_board(pixel))
    }
}
