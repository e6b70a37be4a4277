//! What the playground asks of a stage beyond what an embed does: settings, text, checks, studies and orders.

use super::convert::{options, to_js, with_text};
use super::stage::Stage;
use crate::design::{Findings, Job, Study};
use crate::paint::Painter;
use crate::session::{Phrase, Setting};
use crate::text::{Hints, Note, Reading};
use crate::{Board, Kind, Puzzle, Result, api, listed};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::JsString;

/// The open board's forms.
#[derive(serde::Serialize, Tsify)]
pub struct Forms {
    pub settings: Vec<Setting>,
    /// What the reader assumed, until the board changes.
    pub notes: Vec<Note>,
    pub generators: Vec<(&'static str, Vec<Setting>)>,
    /// The board's cells, as a measure of how long its text and its link take to make.
    pub size: u32,
}

#[derive(serde::Serialize, Tsify)]
pub struct Progress {
    pub share: f64,
    pub best: Phrase,
}

/// A study of the board as it was when the study began.
pub struct Inquiry {
    /// Holding it makes the session copy the board to edit it, so that a change shows as another address.
    puzzle: Rc<dyn Puzzle>,
    study: Box<dyn Study>,
    done: bool,
    overlay: String,
}

impl Inquiry {
    /// Draws the overlay, and says whether the route would get in its way.
    pub fn paint(&self, board: &Board, painter: &mut dyn Painter) -> bool {
        self.done && Rc::ptr_eq(&self.puzzle, &board.puzzle) && self.study.paint(painter, &self.overlay)
    }
}

/// The boards of a text.
#[wasm_bindgen]
pub struct Boards(Reading);

#[wasm_bindgen]
impl Boards {
    /// Reads a text. `prefer` is the kind that wins if two fit.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &JsString, prefer: Option<String>) -> Result<Self> {
        let prefer = prefer.map(|name| Kind::named(&name)).transpose()?;
        with_text(source, |text| crate::text::read(text, Hints { kind: None, prefer })).map(Self)
    }

    pub fn count(&self) -> usize {
        self.0.boards.len()
    }

    pub fn kind(&self) -> String {
        self.0.boards[0].puzzle.kind().name.into()
    }
}

/// A generator at work.
#[wasm_bindgen]
pub struct Order(Box<dyn Job>);

#[wasm_bindgen]
impl Order {
    #[wasm_bindgen(constructor)]
    pub fn new(generator: &str, pairs: Vec<String>) -> Result<Self> {
        api::order(generator, options(&pairs)).map(Self)
    }

    pub fn advance(&mut self, seconds: f64) -> Result<bool> {
        self.0.advance(seconds)
    }

    pub fn progress(&self) -> Ts<Progress> {
        let (share, best) = self.0.progress();
        to_js(&Progress { share, best })
    }

    /// The best board so far.
    pub fn text(&self) -> Option<String> {
        self.0.best().map(|board| crate::text::write(&board))
    }
}

#[wasm_bindgen]
pub fn kinds() -> Vec<String> {
    crate::KIND_NAMES.iter().map(|&name| name.into()).collect()
}

#[wasm_bindgen]
pub fn blank(kind: &str) -> Result<String> {
    Ok(Kind::named(kind)?.blank.into())
}

/// A kind's examples, each as a line on what it shows and then its text, with a blank line between them.
#[wasm_bindgen]
pub fn gallery(kind: &str) -> Result<String> {
    Ok(Kind::named(kind)?.gallery.into())
}

#[wasm_bindgen]
impl Stage {
    pub fn forms(&self) -> Ts<Forms> {
        let Board { title, puzzle } = self.session.board();
        let (mut settings, grid) = (puzzle.editor().settings(), puzzle.layout().grid);
        settings.insert(0, Setting::text("title", title));
        let generators = puzzle.kind().generators;
        let generators = listed(generators.len(), &|it| (generators[it].name, (generators[it].form)(&**puzzle)));
        to_js(&Forms { settings, notes: self.notes().to_vec(), generators, size: (grid.columns * grid.rows) as u32 })
    }

    /// Changes a setting, or runs a command, as an edit.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        self.session.set(name, value)
    }

    /// Puts one of a text's boards in place of the open one, as an edit.
    pub fn replace(&mut self, boards: &Boards, index: usize) {
        if let Some(board) = boards.0.boards.get(index) {
            self.session.replace(board.clone());
            self.notes = (self.session.edits(), boards.0.notes.clone());
        }
    }

    /// Plays someone's answer; with none, the best one again.
    pub fn check(&mut self, attempt: &JsString) -> Result<()> {
        with_text(attempt, |attempt| {
            match attempt.trim() {
                "" => self.session.stage(),
                attempt => self.session.check(attempt)?,
            }
            Ok(())
        })
    }

    pub fn svg(&self, pairs: Vec<String>) -> Result<String> {
        crate::export::to_svg(self.session.board(), options(&pairs))
    }

    /// Starts a study of the board as it is.
    pub fn study(&mut self, pairs: Vec<String>) -> Result<()> {
        self.end_study();
        let puzzle = self.session.board().puzzle.clone();
        let study = puzzle.clone().study(&mut options(&pairs))?;
        self.inquiry = Some(Inquiry { puzzle, study, done: false, overlay: String::new() });
        Ok(())
    }

    /// Does a slice of the study, and gives its findings once it is done.
    pub fn findings(&mut self) -> Result<Option<Ts<Findings>>> {
        let Some(inquiry) = &mut self.inquiry else { return Ok(None) };
        inquiry.done = inquiry.done || inquiry.study.advance()?;
        Ok(inquiry.done.then(|| to_js(&inquiry.study.findings())))
    }

    #[wasm_bindgen(js_name = setOverlay)]
    pub fn set_overlay(&mut self, overlay: String) {
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.overlay = overlay;
        }
    }

    /// Says whether there was one.
    #[wasm_bindgen(js_name = endStudy)]
    pub fn end_study(&mut self) -> bool {
        self.inquiry.take().is_some()
    }
}
