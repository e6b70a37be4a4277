//! One open board with its editing, playback and view. Nothing here knows a puzzle.
//!
//! Data runs one way: gesture → edit → board → scene → picture.

mod display;
mod editable;
mod editor;
mod guard;
mod history;
mod keys;
mod message;
mod playback;
mod player;
mod pointers;
mod pointing;
mod prompting;
mod report;
mod scene;
mod state;
mod viewport;

pub use display::paint_layers;
pub use editable::*;
pub use message::*;
pub use report::*;
pub use scene::*;
pub use state::State;

use crate::graph::Place;
use crate::paint::{Layers, Painter, Point, point};
use crate::{Board, Phrase, Result};
use editor::Editor;
use player::Player;
use pointers::Pointers;
use viewport::Viewport;

/// What one `<path-puzzle>` holds. It takes [`Message`]s, and is asked for its [`State`] and its picture.
///
/// ```
/// use pathplay::session::{Action, Message, Mode, Session};
///
/// let mut session = Session::new(pathplay::text::read_one("A I I B", None)?);
/// assert_eq!(session.steps(), 3);
///
/// // The keyboard's cursor starts on the first cell, with the wall in hand.
/// session.send(Message::Mode { mode: Mode::Edit, algorithm: String::new() });
/// for name in ["arrowright", "enter"] {
///     session.send(Message::Key { name: name.into(), shift: false });
/// }
/// assert_eq!(session.state().report.headline.0, "noRoute");
///
/// session.send(Message::Press(Action::Undo));
/// assert_eq!(pathplay::text::write(session.board()), "1 4\nA I I B\n");
/// # Ok::<(), pathplay::Error>(())
/// ```
pub struct Session {
    editor: Editor,
    player: Player,
    viewport: Viewport,
    pointers: Pointers,
    /// The keyboard's column and row, while the keyboard is in use.
    cursor: Option<(usize, usize)>,
    remark: Option<Remark>,
    prompt: Option<Prompt>,
    /// How often a label has been pressed that only the page may change, and the last such.
    pressed_label: (u32, u32),
    overlay: Option<Overlay>,
    /// Those that the page has chosen, if it has.
    layers: Option<Layers>,
    /// The place that the reader points at, on the board or by its name.
    pointed: Option<Place>,
}

/// What to tell the user about their last action.
enum Remark {
    Shown(Phrase),
    /// Shown with a cross where something could not be drawn.
    Refused(Phrase, Point),
    /// For screen readers alone, since the board shows it already.
    Spoken(Phrase),
}

/// Draws more marks over the board, and says whether the route would get in their way.
pub type Overlay = Box<dyn Fn(&mut dyn Painter) -> bool>;

impl Session {
    /// Opens a board to watch.
    pub fn new(board: Board) -> Self {
        Self {
            player: Player::new(&board),
            viewport: Viewport::new(board.puzzle.layout()),
            editor: Editor::new(board),
            pointers: Pointers::default(),
            cursor: None,
            remark: None,
            prompt: None,
            pressed_label: (0, 0),
            overlay: None,
            layers: None,
            pointed: None,
        }
    }

    pub fn board(&self) -> &Board {
        self.editor.board()
    }

    pub fn step(&self) -> u32 {
        self.player.step()
    }

    pub fn steps(&self) -> u32 {
        self.player.scene().steps()
    }

    /// The game in progress, in any mode. [`Message::Game`] carries it on.
    pub fn game(&self) -> Vec<u32> {
        self.player.game()
    }

    /// Goes up whenever the playhead brings new words.
    pub fn beats(&self) -> u32 {
        self.player.beats
    }

    /// Shows a sentence on the board, until the next action.
    pub fn tell(&mut self, phrase: Phrase) {
        self.remark = Some(Remark::Shown(phrase));
    }

    /// Counts finished edits, and their undoing too.
    pub fn edits(&self) -> u32 {
        self.editor.edits()
    }

    /// What the scene's `copy` button copies.
    pub fn table(&self) -> String {
        self.player.scene().table(self.step())
    }

    /// Takes the size in CSS pixels, and whether the reader asks for less motion.
    pub fn fit(&mut self, size: Point, calm: bool) {
        self.viewport.resize(size);
        self.player.calm = calm;
    }

    /// Does about a millisecond of pending work, such as solving, and says whether all is done.
    pub fn advance(&mut self) -> bool {
        self.player.advance()
    }

    /// Whether no work is pending.
    pub fn is_ready(&self) -> bool {
        self.player.is_ready()
    }

    /// Lets `seconds` pass, and says whether anything still moves.
    pub fn tick(&mut self, seconds: f32) -> bool {
        if self.player.tick(seconds) {
            self.follow_piece();
        }
        self.player.is_moving()
    }

    /// Takes anything that the user does, and says whether it meant something.
    pub fn send(&mut self, message: Message) -> bool {
        match message {
            Message::Press(action) => return self.press(&action),
            Message::Key { name, shift } => return self.key(&name, shift),
            Message::Pointer { id, phase, x, y } => return self.pointer(id, phase, point(x, y)),
            Message::Mode { mode, algorithm } => self.set_mode(mode, algorithm),
            Message::Wheel { x, y, factor } => self.viewport.shift(point(x, y), point(x, y), factor),
            Message::Game(moves) => self.player.resume(moves),
            Message::Rename { slot, text } => self.rename(slot, &text),
            Message::Names(typed) => self.player.set_names(crate::text::typed_list(&typed).unwrap_or_default()),
            Message::Point(name) => return self.point_by_name(&name),
            Message::Figure { from, to, layers, quiz, guarded, legible } => {
                self.viewport.set_legible(legible);
                self.player.guard.is_on = guarded;
                self.player.set_quiz(quiz);
                self.layers = layers.as_deref().map(Layers::named);
                self.follow_layers();
                self.player.fence(from..=to.max(from));
            }
            Message::ReleaseShift => self.release_shift(),
            Message::Focus(focused) => self.focus(focused),
        }
        true
    }

    /// Replaces the board by what `make` makes of it, as an edit that can be undone.
    pub fn change(&mut self, make: impl FnOnce(&Board) -> Result<Board>) -> Result<()> {
        self.cancel_stroke();
        let board = make(self.board())?;
        self.edit(|editor| editor.replace(board));
        Ok(())
    }

    /// Plays another scene of the board in place of the mode's own, until the board or the mode changes.
    pub fn present(&mut self, make: impl FnOnce(&Board) -> Result<Box<dyn Scene>>) -> Result<()> {
        self.cancel_stroke();
        self.player.show(make(self.editor.board())?);
        self.player.press(&Action::Play);
        Ok(())
    }

    /// Starts the mode's own scene afresh.
    pub fn restart_scene(&mut self) {
        self.player.open(self.editor.board());
    }

    /// The overlay lasts until the board or the mode changes.
    pub fn set_overlay(&mut self, overlay: Option<Overlay>) {
        self.overlay = overlay;
    }

    fn is_editing(&self) -> bool {
        self.player.mode() == Mode::Edit
    }

    fn set_mode(&mut self, mode: Mode, algorithm: String) {
        if !self.player.is_in(mode, &algorithm) {
            self.cancel_stroke();
            (self.cursor, self.overlay, self.pointed) = (None, None, None);
            self.player.set_mode(mode, algorithm, self.editor.board());
            self.follow_layers();
        }
    }

    fn follow_layers(&mut self) {
        self.viewport.set_layers(self.layers.unwrap_or(self.player.mode().layers()));
    }

    /// The one way in which the board changes. The view and the scene follow it.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> T) -> T {
        // The scene shares the board. If it lets go first, a large board is changed in place and not copied.
        self.player.close();
        let edits = self.editor.edits();
        let outcome = change(&mut self.editor);
        if self.editor.edits() != edits {
            self.forget_old_board();
        }
        let layout = self.board().puzzle.layout();
        self.viewport.frame(layout);
        self.cursor.take_if(|&mut (column, row)| column >= layout.grid.columns || row >= layout.grid.rows);
        (self.prompt, self.pointed) = (None, None);
        self.restart_scene();
        outcome
    }

    /// An overlay and a game are about one board, and end with it.
    fn forget_old_board(&mut self) {
        self.overlay = None;
        self.player.forget_game();
    }

    /// Starts a stroke or carries it on.
    fn stroke_to(&mut self, tool: &'static str, place: Point) {
        let refusal = self.edit(|editor| editor.stroke_to(tool, place));
        self.remark = refusal.map(|(phrase, place)| Remark::Refused(phrase, place));
    }

    fn end_stroke(&mut self) {
        match self.editor.end_stroke() {
            editor::Ending::Edited => self.forget_old_board(),
            editor::Ending::Holding(phrase) => self.remark = Some(Remark::Shown(phrase)),
            editor::Ending::Asking(slot) => self.ask(slot),
            editor::Ending::Nothing => {}
        }
    }

    /// Takes back a stroke in progress, and what was said about the last one. What has been typed is kept.
    fn cancel_stroke(&mut self) {
        self.accept();
        self.remark = None;
        if self.editor.stroke().is_some() {
            self.edit(Editor::cancel_stroke);
        }
    }

    /// Carries out the action of a button or a key, and says whether it meant anything.
    fn press(&mut self, action: &Action) -> bool {
        match (action, &mut self.prompt) {
            (Action::Type(text), Some(prompt)) => prompt.value.clone_from(text),
            (Action::Dismiss, _) => self.prompt = None,
            (Action::Accept, _) => self.accept(),
            _ => return self.press_button(action),
        }
        true
    }

    fn press_button(&mut self, action: &Action) -> bool {
        self.cancel_stroke();
        match action {
            Action::ZoomIn => self.zoom(2.0),
            Action::ZoomOut => self.zoom(0.5),
            Action::ZoomFit => self.zoom(0.0),
            Action::TogglePan => self.pointers.hand = !self.pointers.hand,
            Action::Undo if self.is_editing() => return self.travel(self.editor.history().can_undo(), Editor::undo),
            Action::Redo if self.is_editing() => return self.travel(self.editor.history().can_redo(), Editor::redo),
            Action::Choose(place) if self.player.is_asking() => return self.guess(*place),
            Action::Tool(number) if self.is_editing() => return self.use_tool(*number),
            _ => {
                let step = self.step();
                let taken = self.player.press(action);
                if self.step() != step {
                    self.follow_piece();
                }
                return taken;
            }
        }
        true
    }

    fn travel(&mut self, possible: bool, go: fn(&mut Editor)) -> bool {
        if possible {
            self.edit(go);
        }
        possible
    }

    fn use_tool(&mut self, number: usize) -> bool {
        let Some(tool) = self.board().puzzle.tools().get(number) else { return false };
        if tool.command {
            let held = self.editor.tool;
            self.attempt(|board| Ok(board.with(board.puzzle.after(tool.name, held)?)));
        } else {
            (self.editor.tool, self.pointers.hand) = (tool.name, false);
        }
        true
    }

    /// Like [`Session::change`], but a refusal is shown on the board.
    fn attempt(&mut self, make: impl FnOnce(&Board) -> Result<Board>) {
        self.remark = self.change(make).err().map(|error| Remark::Shown(error.0.phrase));
    }

    /// A factor of 0 shows the whole board.
    fn zoom(&mut self, factor: f32) {
        self.viewport.zoom_by(factor);
        self.follow_cursor();
    }

    fn follow_piece(&mut self) {
        if self.viewport.zoomed()
            && let Some(piece) = self.player.pieces().first()
        {
            self.viewport.follow(piece.at);
        }
    }
}
