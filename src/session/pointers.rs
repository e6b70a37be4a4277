//! Mouse, touch and pen: drawing, panning, pinching, tapping and swiping.

use super::{ERASE, Input, Mode, Session};
use crate::paint::Point;

/// Pixels that a tap may wander; a swipe is longer.
const TAP: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// With the button, numbered as in the DOM.
    Down(u32),
    Move,
    Up,
    Cancel,
}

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
    origin: Point,
}

impl Session {
    /// Takes one pointer event, at a pixel from the board's top left corner. Says whether the picture may have changed.
    pub fn pointer(&mut self, id: i32, phase: Phase, pixel: Point, random: u32) -> bool {
        let position = self.pointers.down.iter().position(|&(other, _)| other == id);
        let (place, mut changed) = (self.viewport.to_board(pixel), true);
        self.hover = (phase == Phase::Move && position.is_none()).then_some(place);
        match (phase, position) {
            (Phase::Down(button), None) => self.pointer_down(id, button, pixel),
            (Phase::Move, Some(position)) => self.pointer_move(position, pixel),
            (Phase::Up | Phase::Cancel, Some(position)) => {
                self.pointers.down.remove(position);
                match (phase, self.pointers.gesture) {
                    (Phase::Up, Gesture::Draw(_)) if self.is_in(Mode::Edit) => {
                        self.end_stroke();
                        changed = false;
                    }
                    (Phase::Up, Gesture::Undecided) => _ = self.give(Input::Tap(place), random),
                    _ => self.cancel_stroke(),
                }
            }
            _ => changed = false,
        }
        changed || self.is_in(Mode::Edit) && self.pointed() != self.outlined
    }

    fn pointer_down(&mut self, id: i32, button: u32, pixel: Point) {
        self.pointers.down.push((id, pixel));
        (self.pointers.origin, self.cursor) = (pixel, None);
        self.pointers.gesture = if self.pointers.down.len() > 1 || button == 1 || self.panning() {
            // A second finger shows that the first was the start of a pinch.
            self.cancel_stroke();
            Gesture::Pan
        } else if self.is_in(Mode::Edit) {
            let tool = if button == 0 { self.tool } else { ERASE };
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
            Gesture::Draw(tool) if self.is_in(Mode::Edit) && self.stroke.is_some() => {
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
                self.painted = false;
            }
            Gesture::Undecided if travel.length() > TAP => {
                let sign = |length: f32| if length < 0.0 { -1 } else { 1 };
                let (right, down) =
                    if travel.x.abs() > travel.y.abs() { (sign(travel.x), 0) } else { (0, sign(travel.y)) };
                let swiped = self.is_in(Mode::Play) && self.give(Input::Arrow(right, down), 0);
                self.pointers.gesture = if swiped { Gesture::Spent } else { Gesture::Pan };
            }
            _ => {}
        }
    }

    pub(super) fn panning(&self) -> bool {
        self.is_in(Mode::Edit) && self.hand && self.viewport.zoomed()
    }

    /// Zooms around a pixel.
    pub fn wheel(&mut self, pixel: Point, factor: f32) {
        self.viewport.shift(pixel, pixel, factor);
        self.painted = false;
    }
}
