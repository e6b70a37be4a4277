//! The mode's scene, and the playhead that runs along it.

use super::guard::Guard;
use super::playback::Playback;
use super::{Action, Input, Mode, Report, Scene, Time, Unfinished};
use crate::graph::{Graph, Place, Record};
use crate::paint::Piece;
use crate::{Board, Phrase, say};
use std::ops::RangeInclusive;

const SECONDS_TO_CELEBRATE: f32 = 1.6;

pub struct Player {
    mode: Mode,
    algorithm: String,
    scene: Box<dyn Scene>,
    /// Whether the scene has no work pending.
    ready: bool,
    playback: Playback,
    /// The steps that the reader may reach, outside a game.
    fence: RangeInclusive<u32>,
    /// The step at which the reader turned to another part of a long list, and its first entry.
    page: Option<(u32, usize)>,
    /// How far the celebration of a win has got, from 0 to 1.
    pub celebration: Option<f32>,
    /// Counts the scenes shown.
    pub showings: u32,
    /// Counts the times that playback ended or the game was won.
    pub finishes: u32,
    /// Counts the times that the playhead brought new words.
    pub beats: u32,
    games: Games,
    pub guard: Guard,
    names: Vec<String>,
    /// Reduced motion: pieces jump from step to step.
    pub calm: bool,
    /// Whether a search asks the reader for each place that it takes.
    is_quiz: bool,
    /// What was said about the last guess, until the reader moves the playhead.
    verdict: Option<Phrase>,
}

/// Games that are not on show, each as its moves.
#[derive(Default)]
struct Games {
    /// The one that waits while another mode is shown.
    paused: Vec<u32>,
    /// Those that a restart ended, which undo brings back.
    ended: Vec<Vec<u32>>,
}

impl Player {
    pub fn new(board: &Board) -> Self {
        let mut player = Self {
            mode: Mode::Watch,
            algorithm: String::new(),
            scene: Box::new(Unfinished::default()),
            ready: true,
            playback: Playback::default(),
            fence: 0..=u32::MAX,
            page: None,
            celebration: None,
            showings: 0,
            finishes: 0,
            beats: 0,
            games: Games::default(),
            guard: Guard::default(),
            names: Vec::new(),
            calm: false,
            is_quiz: false,
            verdict: None,
        };
        player.open(board);
        player
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Only a search depends on the algorithm.
    pub fn is_in(&self, mode: Mode, algorithm: &str) -> bool {
        mode == self.mode && (mode != Mode::Search || algorithm == self.algorithm)
    }

    pub fn set_mode(&mut self, mode: Mode, algorithm: String, board: &Board) {
        let game = self.game();
        (self.mode, self.algorithm) = (mode, algorithm);
        self.open(board);
        self.resume(game);
    }

    pub fn game(&self) -> Vec<u32> {
        if self.mode == Mode::Play { self.scene.moves() } else { self.games.paused.clone() }
    }

    pub fn resume(&mut self, moves: Vec<u32>) {
        if self.mode == Mode::Play {
            self.scene.replay(&moves);
            self.seek(u32::MAX);
        } else {
            self.games.paused = moves;
        }
    }

    pub fn set_names(&mut self, names: Vec<String>) {
        self.scene.name_players(&names);
        self.names = names;
    }

    pub fn forget_game(&mut self) {
        self.games = Games::default();
    }

    pub fn report(&self, report: &mut Report) {
        report.page = self.page.filter(|&(step, _)| step == self.step()).map(|(_, first)| first);
        (report.is_quiz, report.is_guarded) = (self.quiz().is_some(), self.guard.is_on);
        report.lines.extend(self.verdict.clone());
        self.scene.report(self.step(), report);
        if self.is_asking() {
            report.headline = say!("quiz.question");
        } else if !self.playback.moving() && self.next_question().is_some() {
            report.line(say!("quiz.between"));
        }
        self.guard.report(report);
        if self.mode == Mode::Play && !self.games.ended.is_empty() {
            report.lines.extend((self.scene.steps() == 0).then(|| say!("play.restored")));
            let items = report.groups.iter_mut().flat_map(|group| &mut group.items);
            items.filter(|item| item.action == Some(Action::Undo)).for_each(|item| item.disabled = false);
        }
    }

    /// A quiz that begins between two questions goes to the next one.
    pub fn set_quiz(&mut self, is_quiz: bool) {
        let begins = is_quiz && !self.is_quiz;
        self.is_quiz = is_quiz;
        if let Some(step) = self.next_question().filter(|_| begins && !self.is_asking()) {
            self.seek(step);
        }
    }

    fn quiz(&self) -> Option<&Record> {
        self.scene.record().filter(|_| self.is_quiz)
    }

    fn next_question(&self) -> Option<u32> {
        self.quiz()?.next_question(self.step())
    }

    /// Whether the reader is to guess the place that the next step takes.
    pub fn is_asking(&self) -> bool {
        self.quiz().is_some_and(|record| record.asks_at(self.step())) && self.step() < *self.reach().end()
    }

    /// Takes a guess. A right one plays on to the next question, and one made on the way skips to it.
    pub fn guess(&mut self, graph: &dyn Graph, place: Place) -> bool {
        if let Some(step) = self.next_question().filter(|_| !self.is_asking()) {
            self.seek(step);
            return true;
        }
        let Some((is_right, verdict)) = self.quiz().and_then(|record| record.judge(graph, self.step(), place)) else {
            return false;
        };
        if is_right {
            self.seek(self.step() + 1);
            if self.step() == *self.reach().end() {
                self.finishes += 1;
            } else if !self.is_asking() {
                self.play();
            }
        }
        self.verdict = Some(verdict);
        true
    }

    pub fn counter(&self) -> Phrase {
        self.scene.counter(self.time())
    }

    /// Starts the mode's scene of a board.
    pub fn open(&mut self, board: &Board) {
        let puzzle = board.puzzle.clone();
        self.show(match self.mode {
            Mode::Watch | Mode::Edit => puzzle.watch(),
            Mode::Play => puzzle.play(),
            Mode::Search => puzzle.search(&self.algorithm),
        });
    }

    pub fn show(&mut self, scene: Box<dyn Scene>) {
        (self.scene, self.celebration, self.page) = (scene, None, None);
        self.scene.name_players(&self.names);
        self.showings += 1;
        self.seek(0);
    }

    /// Lets go of the board.
    pub fn close(&mut self) {
        self.scene = Box::new(Unfinished::default());
    }

    pub fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    pub fn step(&self) -> u32 {
        self.playback.time.step.min(self.scene.steps())
    }

    pub fn fence(&mut self, steps: RangeInclusive<u32>) {
        self.fence = steps;
        self.advance();
    }

    /// The steps of the scene that the reader can reach.
    pub fn reach(&self) -> RangeInclusive<u32> {
        let steps = self.scene.steps();
        if self.mode == Mode::Play { 0..=steps } else { steps.min(*self.fence.start())..=steps.min(*self.fence.end()) }
    }

    /// The moment to draw.
    pub fn time(&self) -> Time {
        if self.calm || !self.ready { Time::at(self.step()) } else { self.playback.time }
    }

    pub fn pieces(&self) -> Vec<Piece> {
        self.scene.pieces(self.time())
    }

    /// In per cent.
    pub fn speed(&self) -> u32 {
        (self.playback.speed * 100.0).round() as u32
    }

    pub fn is_ready(&self) -> bool {
        self.ready
    }

    pub fn is_playing(&self) -> bool {
        self.playback.playing
    }

    pub fn is_moving(&self) -> bool {
        self.playback.moving() || self.celebration.is_some()
    }

    /// Does about a millisecond of the scene's pending work, and says whether all is done.
    pub fn advance(&mut self) -> bool {
        self.ready = self.scene.advance();
        if self.ready {
            // A step may have been asked for before the timeline's length was known.
            self.playback.limit_to(self.reach());
        }
        self.ready
    }

    /// Lets `seconds` pass, and says whether the playhead moved.
    pub fn tick(&mut self, seconds: f32) -> bool {
        self.celebration =
            self.celebration.map(|share| share + seconds / SECONDS_TO_CELEBRATE).filter(|&share| share < 1.0);
        if !self.ready || !self.playback.moving() {
            return false;
        }
        let words = (self.step(), self.counter());
        self.playback.tick(&*self.scene, seconds);
        self.beats += u32::from((self.step(), self.counter()) != words);
        let is_game = self.mode == Mode::Play;
        if self.step() == *self.reach().end() && (!is_game || self.scene.won()) {
            self.finishes += 1;
            self.celebration = (is_game && !self.calm).then_some(0.0);
        }
        true
    }

    /// Carries out an action of the playback controls, or else gives it to the scene.
    pub fn press(&mut self, action: &Action) -> bool {
        match *action {
            Action::Play | Action::Toggle if !self.playback.playing => self.play(),
            Action::Play => {}
            Action::Toggle | Action::Pause => self.seek(self.playback.time.step),
            Action::Seek(step) => self.seek(step),
            Action::First => self.seek(0),
            Action::Last => self.seek(u32::MAX),
            Action::Back => self.seek(self.step().saturating_sub(1)),
            Action::Forward => self.step_forward(),
            Action::Page(first) => self.page = Some((self.step(), first as usize)),
            Action::Speed(percent) => self.playback.speed = percent.max(1) as f32 / 100.0,
            _ => return self.give(Input::Press(action)),
        }
        true
    }

    /// Passes an input to the scene. A game's playhead then chases its new end, which queues quick moves.
    pub fn give(&mut self, input: Input) -> bool {
        // At a draw or a family game, a double tap must not take the next person's turn.
        let is_early = self.guard.is_on
            && self.scene.is_watched()
            && self.playback.moving()
            && matches!(input, Input::Press(Action::Proceed) | Input::Confirm | Input::Tap(_));
        if is_early || self.mode == Mode::Play && !self.guard.admits(input) {
            return true;
        }
        let is_fresh = self.mode == Mode::Play && self.scene.steps() == 0;
        if is_fresh
            && input == Input::Press(&Action::Undo)
            && let Some(moves) = self.games.ended.pop()
        {
            self.resume(moves);
            return true;
        }
        let may_restart = !is_fresh && matches!(input, Input::Press(Action::Restart | Action::Players(_)));
        let before = may_restart.then(|| self.scene.moves());
        if !self.scene.take(input) {
            return false;
        }
        if self.mode == Mode::Play {
            self.games.ended.extend(before.filter(|_| self.scene.steps() == 0));
            (self.playback.target, self.playback.playing) = (self.scene.steps(), true);
            self.playback.time.step = self.step();
        }
        self.advance();
        true
    }

    fn seek(&mut self, step: u32) {
        self.playback.seek(step);
        self.verdict = None;
        self.advance();
    }

    fn play(&mut self) {
        if self.ready && self.step() == *self.reach().end() {
            self.playback.seek(0);
        }
        let question = self.next_question();
        (self.playback.target, self.playback.playing, self.verdict) = (question.unwrap_or(u32::MAX), true, None);
        self.advance();
    }

    fn step_forward(&mut self) {
        // A step still under way ends at once, so that quick presses all count.
        self.playback.seek(if self.playback.playing { self.step() } else { self.playback.target });
        (self.playback.target, self.verdict) = (self.playback.target.saturating_add(1), None);
        self.advance();
    }
}
