//! The game: slide to the exit in as few cells or moves as you can.

use super::edit::place;
use super::trail::{ARROWS, Trail, amount, direction_name, heading};
use crate::ice::picture::centre;
use crate::ice::{Cell, Direction, Room, Slide, Solver};
use crate::paint::{BACKGROUND, GOAL, Painter, Path, Piece};
use crate::say;
use crate::session::{Action, Input, Report, Scene, Style, Time};
use std::rc::Rc;

pub struct Game {
    trail: Trail,
    exit: Cell,
    /// The best count from the start, and the way on from where the piece stands.
    best: Advice,
    hint: Advice,
    /// Whether the player has asked to see the best route.
    shows_best: bool,
}

/// A search that runs only when the player asks.
enum Advice {
    Unasked,
    Searching(Box<Solver>),
    Route(Vec<Slide>),
    NoRoute,
}

impl Advice {
    fn ask(&mut self, room: &Room, from: Cell, exit: Cell) {
        if matches!(self, Self::Unasked) {
            *self = Self::Searching(Box::new(Solver::new(room, from, exit)));
        }
    }

    fn advance(&mut self, room: &Room) -> bool {
        if let Self::Searching(solver) = self {
            if !solver.advance(room) {
                return false;
            }
            *self = solver.search().route().map_or(Self::NoRoute, Self::Route);
        }
        true
    }
}

impl Game {
    pub fn new(room: Rc<Room>, start: Cell, exit: Cell) -> Self {
        Self {
            trail: Trail::new(room, start, &[]),
            exit,
            best: Advice::Unasked,
            hint: Advice::Unasked,
            shows_best: false,
        }
    }

    fn over(&self) -> bool {
        self.won() || self.trail.fell()
    }

    fn slide(&mut self, direction: Direction) {
        if !self.over() && self.trail.slide(direction) {
            self.hint = Advice::Unasked;
            if self.won() {
                self.find_best();
            }
        }
    }

    fn find_best(&mut self) {
        self.best.ask(&self.trail.room, self.trail.after(0), self.exit);
    }

    /// The best route, if it is to be shown.
    fn shown_best(&self) -> Option<&[Slide]> {
        if let (Advice::Route(route), true) = (&self.best, self.shows_best) { Some(route) } else { None }
    }

    fn rewind(&mut self, moves: usize) {
        self.trail.truncate(moves);
        self.hint = Advice::Unasked;
    }

    fn hinted(&self) -> Option<(Direction, u32)> {
        let Advice::Route(route) = &self.hint else { return None };
        Some((route.first()?.direction, self.trail.room.rules().count.of(route)))
    }
}

/// The direction closest to an offset on the screen.
fn direction_of(right: f32, down: f32) -> Direction {
    match (right.abs() > down.abs(), right < 0.0, down < 0.0) {
        (true, true, _) => Direction::Left,
        (true, false, _) => Direction::Right,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    }
}

impl Scene for Game {
    fn advance(&mut self) -> bool {
        let is_hinted = self.hint.advance(&self.trail.room);
        if matches!(self.hint, Advice::NoRoute) {
            // Going back helps only if there was a route from the start.
            self.find_best();
        }
        is_hinted && self.best.advance(&self.trail.room)
    }

    fn steps(&self) -> u32 {
        self.trail.steps()
    }

    fn pace(&self, step: u32) -> f32 {
        self.trail.pace(step) * 0.7
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        if let Some(route) = self.shown_best() {
            let best = Trail::new(self.trail.room.clone(), self.trail.after(0), route);
            best.paint_line(painter, Time::at(best.steps()), GOAL, 0.08);
            best.paint_numbers(painter, usize::MAX, GOAL);
        }
        self.trail.paint_travelled(painter, time);
        if let Some((direction, _)) = self.hinted() {
            let (at, along, size) = (centre(self.trail.end()), heading(direction), painter.view().at_least(1.0, 24.0));
            let mut arrow = Path::new();
            arrow.line(at, at + along * size).chevron(at + along * size, along, 0.22 * size);
            painter.stroke(&arrow, BACKGROUND, 0.2 * size);
            painter.stroke(&arrow, GOAL, 0.11 * size);
        }
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        self.trail.pieces(time)
    }

    fn report(&self, step: u32, report: &mut Report) {
        let (count, arrived) = (self.trail.room.rules().count, step == self.steps());
        let best = if let Advice::Route(route) = &self.best { Some(count.of(route)) } else { None };
        report.headline = amount(count, step);
        report.line(match (self.hinted(), &self.hint) {
            _ if arrived && self.won() => say!(if best == Some(step) { "play.perfect" } else { "play.won" }),
            _ if arrived && self.trail.fell() => say!("ice.fell"),
            (Some((direction, left)), _) => say!("ice.hint", direction_name(direction), amount(count, left)),
            (_, Advice::NoRoute) if best.is_some() => say!("ice.stuck"),
            _ if self.steps() == 0 => say!("ice.howToPlay", place(self.trail.end()), place(self.exit)),
            _ => say!("ice.standing", place(self.trail.end())),
        });
        match (best, &self.best) {
            (Some(best), _) if self.shows_best || self.won() && best != self.steps() => {
                report.line(say!("play.best", amount(count, best)));
            }
            (_, Advice::NoRoute) => report.line(say!("play.impossible")),
            _ => {}
        }
        // A page that guards the game puts its own buttons here after a win.
        if !(report.is_guarded && arrived && self.won()) {
            report.group("ice.slides", Style::Buttons);
            for direction in Direction::ALL {
                let blocked = self.over() || self.trail.room.slide(self.trail.end(), direction).is_none();
                let item = report.button(direction_name(direction), Action::Choose(direction as u32));
                (item.icon, item.disabled) = (ARROWS[direction as usize], blocked);
            }
        }
        report.game_commands(self.steps() > 0);
        report.advice_commands(!self.over(), self.shows_best);
        if let Some(route) = self.shown_best() {
            report.group("play.route", Style::Chips);
            report.window(route.len(), 0, 24, |report, position| {
                let Slide { direction, cells, .. } = route[position];
                report.entry(say!("ice.slide", direction_name(direction), cells)).icon = ARROWS[direction as usize];
            });
        }
    }

    fn moves(&self) -> Vec<u32> {
        self.trail.slides.iter().map(|slide| slide.direction as u32).collect()
    }

    fn replay(&mut self, moves: &[u32]) {
        self.rewind(0);
        for &direction in moves {
            self.slide(Direction::numbered(direction));
        }
    }

    fn take(&mut self, input: Input) -> bool {
        match input {
            Input::Arrow(right, down) => self.slide(direction_of(right as f32, down as f32)),
            Input::Tap(place) => {
                let offset = place - centre(self.trail.end());
                if offset.length() > 0.45 {
                    self.slide(direction_of(offset.x, offset.y));
                }
            }
            Input::Press(&Action::Choose(direction)) => self.slide(Direction::numbered(direction)),
            Input::Press(Action::Undo) => self.rewind(self.trail.slides.len().saturating_sub(1)),
            Input::Press(Action::Restart) => self.rewind(0),
            Input::Press(Action::Hint) if !self.over() => self.hint.ask(&self.trail.room, self.trail.end(), self.exit),
            Input::Press(Action::ShowBest) => {
                self.shows_best = !self.shows_best;
                self.find_best();
            }
            _ => return false,
        }
        true
    }

    fn takes_swipes(&self) -> bool {
        !self.over()
    }

    fn won(&self) -> bool {
        self.trail.end() == self.exit
    }
}
