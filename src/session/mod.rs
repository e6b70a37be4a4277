//! One open board with its editing, playback and view. Nothing here knows a puzzle.
//!
//! Data runs one way: gesture → edit → board → scene → picture.

mod display;
mod drawing;
mod edit;
mod history;
mod keys;
mod mode;
mod playback;
mod pointers;
mod report;
mod scene;
mod viewport;

pub use display::State;
pub use edit::*;
pub use mode::*;
pub use pointers::Phase;
pub use report::*;
pub use scene::*;

use crate::Board;
use crate::paint::{Layout, Point, Rect};
use drawing::Stroke;
use history::{Edit, History};
use playback::Playback;
use pointers::Pointers;
use viewport::Viewport;

#[allow(clippy::struct_excessive_bools)] // Independent switches.
pub struct Session {
    board: Board,
    layout: Layout,
    history: History,
    mode: Mode,
    algorithm: String,
    scene: Box<dyn Scene>,
    /// Whether the scene has no work pending.
    ready: bool,
    playback: Playback,
    viewport: Viewport,
    pointers: Pointers,
    tool: &'static str,
    /// Whether a drag moves a zoomed view instead of drawing.
    hand: bool,
    stroke: Option<Stroke>,
    /// The keyboard's column and row, while the keyboard is in use.
    cursor: Option<(usize, usize)>,
    hover: Option<Point>,
    /// What to tell the user about their last action.
    remark: Option<Remark>,
    prompt: Option<Prompt>,
    /// Seconds since a win, while the celebration lasts.
    celebration: Option<f32>,
    /// Whether the still layer shows the board and view as they are.
    painted: bool,
    /// The part of a `painted` layer that a stroke has changed since.
    touched: Option<Rect>,
    /// The pointer's cells, as last painted.
    outlined: [Option<(usize, usize)>; 2],
    /// Counts the user's finished edits.
    edits: u32,
    /// Counts the times that playback ended or the player won.
    finishes: u32,
    /// Reduced motion: pieces jump from step to step.
    pub calm: bool,
}

struct Remark {
    phrase: Phrase,
    /// Where something was refused.
    place: Option<Point>,
    /// Whether it only puts in words what the board shows, for screen readers.
    quiet: bool,
}

impl Session {
    pub fn new(board: Board) -> Self {
        let layout = board.puzzle.layout();
        let mut session = Self {
            layout,
            history: History::default(),
            mode: Mode::Watch,
            algorithm: String::new(),
            scene: Box::new(Unfinished::default()),
            ready: true,
            playback: Playback::default(),
            viewport: Viewport::new(layout.extent),
            pointers: Pointers::default(),
            tool: if Mode::Edit.is_built() { board.puzzle.editor().tools()[0].name } else { ERASE },
            hand: false,
            stroke: None,
            cursor: None,
            hover: None,
            remark: None,
            prompt: None,
            celebration: None,
            painted: false,
            touched: None,
            outlined: [None; 2],
            edits: 0,
            finishes: 0,
            calm: false,
            board,
        };
        session.stage();
        session
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn edits(&self) -> u32 {
        self.edits
    }

    /// Inlined, so that a build without the mode drops what hangs on it.
    #[inline(always)]
    fn is_in(&self, mode: Mode) -> bool {
        mode.is_built() && self.mode == mode
    }

    fn tools(&self) -> &'static [Tool] {
        self.board.puzzle.editor().tools()
    }

    /// Replaces the board as an edit that can be undone.
    pub fn replace(&mut self, board: Board) {
        self.cancel_stroke();
        self.history.record(Edit::Board(std::mem::replace(&mut self.board, board)));
        self.edits += 1;
        self.changed();
    }

    /// Changes the title or a setting, or runs a command, as an edit.
    #[cfg(feature = "playground")]
    pub fn set(&mut self, name: &str, value: &str) -> crate::Result<()> {
        self.cancel_stroke();
        let (mut board, value) = (self.board.clone(), value.trim());
        if name == "title" {
            board.title = if value.is_empty() { String::new() } else { crate::text::name(name, value)? };
        } else {
            board.puzzle = board.puzzle.editor().with(name, value)?;
        }
        self.replace(board);
        Ok(())
    }

    pub fn set_mode(&mut self, mode: Mode, algorithm: &str) {
        if mode != self.mode || mode == Mode::Search && algorithm != self.algorithm {
            self.cancel_stroke();
            (self.mode, self.algorithm, self.cursor) = (mode, algorithm.into(), None);
            self.stage();
        }
    }

    pub fn resize(&mut self, size: Point) {
        self.viewport.resize(size);
        self.painted = false;
    }

    /// The board for changing in place. The scene lets go of it first, which saves a copy.
    fn unstage(&mut self) -> &mut Board {
        self.scene = Box::new(Unfinished::default());
        &mut self.board
    }

    /// Catches up with a changed board.
    fn changed(&mut self) {
        self.layout = self.board.puzzle.layout();
        self.viewport.frame(self.layout.extent);
        let (tools, grid) = (self.tools(), self.layout.grid);
        if !tools.iter().any(|tool| tool.name == self.tool) {
            self.tool = tools[0].name;
        }
        self.cursor.take_if(|&mut (column, row)| column >= grid.columns || row >= grid.rows);
        self.stage();
    }

    /// Starts the mode's own scene afresh.
    pub fn stage(&mut self) {
        let puzzle = self.unstage().puzzle.clone();
        self.show(puzzle.scene(self.mode, &self.algorithm));
    }

    fn show(&mut self, scene: Box<dyn Scene>) {
        self.scene = scene;
        self.playback.seek(0);
        (self.painted, self.celebration, self.prompt) = (false, None, None);
        self.advance();
    }

    /// Does about a millisecond of pending work, and says whether all is done.
    pub fn advance(&mut self) -> bool {
        self.ready = self.scene.advance();
        if self.ready {
            // A step may have been asked for before the timeline's length was known.
            let steps = self.scene.steps();
            self.playback.target = self.playback.target.min(steps);
            if self.playback.time.step >= steps {
                self.playback.seek(steps);
            }
        }
        self.ready
    }

    /// Plays someone's answer in place of the best one, until the board or the mode changes.
    #[cfg(feature = "playground")]
    pub fn check(&mut self, attempt: &str) -> crate::Result<()> {
        self.cancel_stroke();
        self.show(Box::new(self.board.puzzle.clone().check(attempt)?));
        self.play();
        Ok(())
    }

    /// Only a game has one. Saying so lets the other builds drop it.
    pub fn table(&self) -> String {
        if self.is_in(Mode::Play) { self.scene.table(self.step()) } else { String::new() }
    }

    pub fn step(&self) -> u32 {
        self.playback.time.step.min(self.scene.steps())
    }

    pub fn steps(&self) -> u32 {
        self.scene.steps()
    }

    pub fn seek(&mut self, step: u32) {
        self.playback.seek(step);
        self.advance();
        self.follow();
    }

    pub fn play(&mut self) {
        if self.ready && self.step() == self.scene.steps() {
            self.playback.seek(0);
        }
        (self.playback.target, self.playback.playing) = (u32::MAX, true);
        self.advance();
    }

    /// Lets `seconds` pass, and says whether anything still moves.
    pub fn tick(&mut self, seconds: f32) -> bool {
        self.celebration = self.celebration.map(|age| age + seconds).filter(|&age| age < display::CELEBRATION);
        if self.ready && self.playback.moving() {
            self.playback.tick(&*self.scene, seconds);
            self.follow();
            if self.step() == self.scene.steps() && (!self.is_in(Mode::Play) || self.scene.won()) {
                self.finishes += 1;
                self.celebration = (self.is_in(Mode::Play) && !self.calm).then_some(0.0);
            }
        }
        self.playback.moving() || self.celebration.is_some()
    }

    /// The moment to draw.
    fn time(&self) -> Time {
        if self.calm || !self.ready { Time::at(self.step()) } else { self.playback.time }
    }

    fn follow(&mut self) {
        if self.viewport.zoomed()
            && let Some(piece) = self.scene.pieces(self.time()).first()
        {
            self.painted &= !self.viewport.follow(piece.at);
        }
    }

    /// Carries out the action of a button or a key, and says whether it meant anything.
    pub fn press(&mut self, action: &str, value: u32, random: u32) -> bool {
        self.cancel_stroke();
        let editing = self.is_in(Mode::Edit);
        let tool = if editing { self.tools().get(value as usize) } else { None };
        match (action, tool) {
            ("play" | "toggle", _) if !self.playback.playing => self.play(),
            ("play", _) => {}
            ("toggle" | "pause", _) => self.seek(self.playback.time.step),
            ("seek", _) => self.seek(value),
            ("first", _) => self.seek(0),
            ("last", _) => self.seek(u32::MAX),
            ("back", _) => self.seek(self.step().saturating_sub(1)),
            ("forward", _) => {
                // A step still under way ends at once, so that quick presses all count.
                self.playback.seek(if self.playback.playing { self.step() } else { self.playback.target });
                self.playback.target = self.playback.target.saturating_add(1);
                self.advance();
            }
            ("speed", _) => self.playback.speed = value.max(1) as f32 / 100.0,
            ("zoom.in" | "zoom.out" | "zoom.fit", _) => self.zoom(action),
            ("undo", _) if editing => self.travel(History::undo),
            ("redo", _) if editing => self.travel(History::redo),
            ("tool", Some(tool)) if tool.command => self.command(tool.name, self.tool),
            ("tool", Some(tool)) => (self.tool, self.hand) = (tool.name, false),
            ("zoom.pan", _) => self.hand = !self.hand,
            _ => return self.give(Input::Press(action, value), random),
        }
        true
    }

    fn zoom(&mut self, action: &str) {
        match action {
            "zoom.in" => self.viewport.zoom_by(2.0),
            "zoom.out" => self.viewport.zoom_by(0.5),
            _ => self.viewport.fit(),
        }
        self.painted = false;
        self.follow_cursor();
    }

    /// Runs a command or answers a prompt, as an edit. A refusal is shown on the board.
    pub fn command(&mut self, name: &str, value: &str) {
        self.cancel_stroke();
        match self.board.puzzle.editor().after(name, value.trim()) {
            Ok(puzzle) => self.replace(Board { title: self.board.title.clone(), puzzle }),
            Err(error) => self.remark(say!("text", &*error.message), None, false),
        }
    }

    fn remark(&mut self, phrase: Phrase, place: Option<Point>, quiet: bool) {
        self.remark = Some(Remark { phrase, place, quiet });
    }

    /// Passes an input to the scene. A game's playhead then chases its new end, which queues quick moves.
    fn give(&mut self, input: Input, random: u32) -> bool {
        if !self.scene.take(input, random) {
            return false;
        }
        if self.is_in(Mode::Play) {
            (self.playback.target, self.playback.playing) = (self.scene.steps(), true);
            self.playback.time.step = self.step();
        }
        self.painted = false;
        self.advance();
        true
    }
}
