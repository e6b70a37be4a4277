//! The games: choose your throws to match the fewest, or roll real dice with up to four players.

use super::turn::{Turn, paint_way, token, turns};
use super::watch::untaken_jump;
use crate::paint::{ACCENT, GOAL, Ink, Painter, Path, Piece, Rect, outline, point};
use crate::session::{Action, Input, Report, Scene, Style, Time};
use crate::snakes::picture::Plan;
use crate::snakes::{Course, Throw, route_from};
use crate::{Blank, say};
use std::rc::Rc;

const MOST_PLAYERS: u32 = 4;
/// Even a lost throw lasts longer than a double tap.
const LEAST_SECONDS: f32 = 0.8;

pub struct Game {
    course: Rc<Course>,
    /// How many roll dice; 0 where one player chooses the throws.
    rollers: u32,
    /// By seat. An empty or missing one goes by its number.
    names: Vec<String>,
    /// Of all seats, in turn.
    turns: Vec<Turn>,
    /// Once asked for: the fewest throws from the start, and the way on from here.
    best: Advice,
    hint: Advice,
    /// Whether the player has asked to see the best route.
    shows_best: bool,
}

enum Advice {
    Unasked,
    Route(Vec<Throw>),
    NoRoute,
}

impl Game {
    pub fn new(course: Rc<Course>) -> Self {
        Self {
            course,
            rollers: 0,
            names: Vec::new(),
            turns: Vec::new(),
            best: Advice::Unasked,
            hint: Advice::Unasked,
            shows_best: false,
        }
    }

    fn seats(&self) -> usize {
        self.rollers.max(1) as usize
    }

    /// The square of a seat after so many turns in all.
    fn square(&self, seat: usize, turns: usize) -> u32 {
        let own = (0..turns).rev().find(|turn| turn % self.seats() == seat);
        own.map_or(self.course.rules().start, |turn| self.turns[turn].to)
    }

    /// The square of the player whose turn it is.
    fn standing(&self) -> u32 {
        self.square(self.turns.len() % self.seats(), self.turns.len())
    }

    fn advice(&self, from: u32) -> Advice {
        route_from(&self.course.moves(), from).map_or(Advice::NoRoute, Advice::Route)
    }

    fn throw(&mut self, roll: u32) {
        if !self.won() && (1..=self.course.rules().die).contains(&roll) {
            let from = self.standing();
            self.turns.push(Turn { from, roll, to: self.course.moves().throw(from, roll) });
            self.hint = Advice::Unasked;
            if self.won() {
                self.best = self.advice(self.course.rules().start);
            }
        }
    }

    /// The best route, if it is to be shown.
    fn shown_best(&self) -> Vec<Turn> {
        match &self.best {
            Advice::Route(route) if self.shows_best && self.rollers == 0 => turns(self.course.rules().start, route),
            _ => Vec::new(),
        }
    }

    fn rewind(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.hint = Advice::Unasked;
    }

    fn report_choosing(&self, step: u32, report: &mut Report) {
        report.headline = say!("snakes.throws", step);
        match &self.hint {
            Advice::Route(route) => report.line(say!("snakes.hint", route[0].roll, route.len())),
            Advice::NoRoute if matches!(self.best, Advice::Route(_)) => report.line(say!("snakes.stuck")),
            Advice::Unasked if self.won() && step == self.steps() => {
                let perfect = matches!(&self.best, Advice::Route(route) if route.len() == self.turns.len());
                report.line(say!(if perfect { "play.perfect" } else { "play.won" }));
            }
            Advice::Unasked if step == 0 => report.line(say!("snakes.howToChoose")),
            _ => {}
        }
        match &self.best {
            Advice::Route(route) if self.shows_best || self.won() && route.len() != self.turns.len() => {
                report.line(say!("play.best", say!("snakes.throws", route.len())));
            }
            Advice::NoRoute => report.line(say!("play.impossible")),
            _ => {}
        }
        report.group("snakes.faces", Style::Buttons);
        for roll in 1..=self.course.rules().die {
            report.button(say!("text", roll), Action::Choose(roll));
        }
    }

    fn name(&self, seat: usize) -> Blank {
        let given = self.names.get(seat).filter(|name| !name.is_empty());
        given.map_or_else(|| say!("snakes.seat", seat + 1).into(), |name| crate::text::shortened(name, 40).into())
    }

    /// What a seat's piece bears: the first letter or two of its name, or its number where those would not tell it from the others.
    fn initial(&self, seat: usize) -> String {
        let of = |seat: usize, letters| self.names.get(seat).map_or("", |name| crate::text::shortened(name, letters));
        let is_own =
            |&letters: &usize| (0..self.seats()).all(|other| other == seat || of(other, letters) != of(seat, letters));
        let own = [1, 2].into_iter().find(is_own).map(|letters| of(seat, letters)).filter(|own| !own.is_empty());
        own.map_or_else(|| (seat + 1).to_string(), String::from)
    }

    fn report_rolling(&self, step: u32, report: &mut Report) {
        let (seats, over) = (self.seats(), self.won() && step == self.steps());
        let (mover, last) = (self.name(step as usize % seats), self.name((step as usize + seats - 1) % seats));
        report.headline = match self.turns.get(step as usize) {
            _ if seats == 1 => say!("snakes.throws", step),
            Some(turn) => say!("snakes.throwing", mover, turn.roll),
            None if over => say!("snakes.winner", last),
            None => say!("snakes.turn", mover),
        };
        if over && seats == 1 || step == 0 {
            report.line(say!(if over { "play.won" } else { "snakes.howToRoll" }));
        }
        report.group("snakes.faces", Style::Buttons);
        if over {
            report.button(say!("snakes.again"), Action::Restart);
        } else {
            report.button(say!("snakes.roll"), Action::Proceed);
        }
        report.group("snakes.players", Style::List);
        for seat in 0..seats {
            let standing = say!("snakes.player", self.name(seat), self.square(seat, step as usize));
            report.entry(standing).mark(!over && seat == step as usize % seats).tint(Ink::track(seat));
        }
    }
}

impl Scene for Game {
    fn steps(&self) -> u32 {
        self.turns.len() as u32
    }

    fn pace(&self, step: u32) -> f32 {
        self.turns[step as usize].seconds(&self.course).max(if self.is_watched() { LEAST_SECONDS / 0.75 } else { 0.0 })
            * 0.75
    }

    fn paint(&self, painter: &mut dyn Painter, time: Time) {
        let plan = Plan::of(&self.course);
        let best = self.shown_best();
        paint_way(painter, &self.course, &best, Time::at(best.len() as u32), GOAL);
        if self.rollers == 0 {
            paint_way(painter, &self.course, &self.turns, time, ACCENT);
        }
        if let Advice::Route(route) = &self.hint
            && let Some(square) = self.course.rules().landing(self.standing(), route[0].roll)
        {
            outline(painter, Rect::around(plan.centre(square), 0.46), GOAL);
        }
        if let Some(turn) = self.turns.get((time.begun() as usize).wrapping_sub(1)) {
            turn.paint_die(painter, plan);
        }
    }

    fn pieces(&self, time: Time) -> Vec<Piece> {
        let (seats, step) = (self.seats(), time.step as usize);
        // The seat that moves, or last moved, comes first.
        let first = (time.begun() as usize).saturating_sub(1);
        let piece = |seat: usize| {
            let at = match self.turns.get(step).filter(|_| step % seats == seat) {
                Some(turn) => turn.walk(&self.course, time.share, &mut Path::new()),
                None => Plan::of(&self.course).centre(self.square(seat, step)),
            };
            if seats == 1 {
                return token(at, ACCENT, String::new());
            }
            // Pieces that share a square each take a corner of it.
            let square = self.square(seat, step);
            let is_moving = |seat| step < self.turns.len() && step % seats == seat;
            let is_shared = !is_moving(seat)
                && (0..seats).any(|other| other != seat && !is_moving(other) && self.square(other, step) == square);
            let corner = point((seat % 2) as f32 - 0.5, (seat / 2) as f32 - 0.5) * if is_shared { 0.54 } else { 0.0 };
            Piece {
                radius: if is_shared { 0.27 } else { 0.34 },
                ..token(at + corner, Ink::track(seat), self.initial(seat))
            }
        };
        (first..first + seats).map(|turn| piece(turn % seats)).collect()
    }

    fn report(&self, step: u32, report: &mut Report) {
        report.group("snakes.game", Style::Toolbar);
        for rollers in 0..=MOST_PLAYERS {
            let label = if rollers == 0 { say!("snakes.choose") } else { say!("snakes.rollers", rollers) };
            report.button(label, Action::Players(rollers)).mark(rollers == self.rollers);
        }
        if let Some(turn) = self.turns.get((step as usize).wrapping_sub(1)) {
            let thrower = self.name((step as usize - 1) % self.seats());
            let is_group = self.rollers > 1;
            report.line(if is_group {
                say!("snakes.threw", thrower, turn.roll, turn.way(&self.course))
            } else {
                turn.story(&self.course)
            });
        } else if let Some(remark) = untaken_jump(&self.course) {
            report.line(remark);
        }
        if self.rollers == 0 {
            self.report_choosing(step, report);
            report.game_commands(self.steps() > 0);
            report.advice_commands(!self.won(), self.shows_best);
            let best = self.shown_best();
            report.group("play.route", Style::List);
            report.window(best.len(), 0, 12, |report, position| _ = report.entry(best[position].story(&self.course)));
        } else {
            self.report_rolling(step, report);
            report.game_commands(self.steps() > 0);
        }
    }

    /// The number of rollers, and then each roll.
    fn moves(&self) -> Vec<u32> {
        std::iter::once(self.rollers).chain(self.turns.iter().map(|turn| turn.roll)).collect()
    }

    fn replay(&mut self, moves: &[u32]) {
        let (&rollers, rolls) = moves.split_first().unwrap_or((&self.rollers, &[]));
        self.rollers = rollers.min(MOST_PLAYERS);
        self.rewind(0);
        for &roll in rolls {
            self.throw(roll);
        }
    }

    fn take(&mut self, input: Input) -> bool {
        let rules = self.course.rules();
        match (input, self.rollers) {
            (Input::Press(&Action::Players(rollers)), now) if rollers == now => {}
            (Input::Press(&Action::Players(rollers)), _) => {
                self.rollers = rollers.min(MOST_PLAYERS);
                self.rewind(0);
            }
            (Input::Press(Action::Undo), _) => self.rewind(self.turns.len().saturating_sub(1)),
            (Input::Press(Action::Restart), _) => self.rewind(0),
            (Input::Press(&Action::Choose(roll)) | Input::Digit(roll), 0) => self.throw(roll),
            (Input::Tap(place), 0) => {
                let square = Plan::of(&self.course).square_at(place);
                self.throw(square.unwrap_or(0).saturating_sub(self.standing()));
            }
            (Input::Press(Action::Hint), 0) if !self.won() => {
                (self.hint, self.best) = (self.advice(self.standing()), self.advice(rules.start));
            }
            (Input::Press(Action::ShowBest), 0) => {
                (self.shows_best, self.best) = (!self.shows_best, self.advice(rules.start));
            }
            (Input::Press(Action::Proceed) | Input::Confirm | Input::Tap(_), 1..) => {
                self.throw(getrandom::u32().expect("a secure random source") % rules.die + 1);
            }
            _ => return false,
        }
        true
    }

    /// Names given before the first throw also say how many roll.
    fn name_players(&mut self, names: &[String]) {
        if self.turns.is_empty() && !names.is_empty() && names.len() != self.names.len() {
            self.rollers = (names.len() as u32).min(MOST_PLAYERS);
        }
        self.names = names.to_vec();
    }

    fn is_watched(&self) -> bool {
        self.rollers > 1
    }

    fn won(&self) -> bool {
        let rules = self.course.rules();
        self.turns.last().map_or(rules.start, |turn| turn.to) == rules.last
    }
}
