//! What the playground asks for beyond what an embed does: settings, text, checks, studies and generators.

use super::api::{Named, options};
use super::convert::{to_js, with_text};
use super::sets::Contents;
use super::stage::{Stage, Surface};
use crate::studio::trace::{self, TraceTable};
use crate::studio::{Example, Field, Findings, Job, Progress, Study, Workshop, check};
use crate::text::{self, Hints, Note};
use crate::{Board, KINDS, Kind, Result, Set, api, say};
use serde::Serialize;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::JsString;

/// The open board's forms.
#[derive(Serialize, Tsify)]
pub struct Forms {
    settings: Vec<Field>,
    /// What the reader assumed, until the board changes.
    notes: Vec<Note>,
    generators: Vec<(&'static str, Vec<Field>)>,
    /// The board's cells, as a measure of how long its text and its link take to make.
    size: usize,
}

#[wasm_bindgen]
pub fn kinds() -> Vec<String> {
    KINDS.iter().map(|kind| kind.name.into()).collect()
}

#[wasm_bindgen]
pub fn blank(kind: &str) -> Result<String> {
    Ok(Kind::named(kind)?.blank.into())
}

#[wasm_bindgen]
pub fn gallery(kind: &str) -> Result<Vec<Ts<Example>>> {
    Ok(Workshop::of(Kind::named(kind)?).examples().iter().map(to_js).collect())
}

/// The items in a field that takes a list.
#[wasm_bindgen(js_name = typedList)]
pub fn typed_list(typed: &str) -> Result<Vec<String>> {
    text::typed_list(typed)
}

/// The boards of a text.
#[wasm_bindgen]
pub struct Boards(Set);

#[wasm_bindgen]
impl Boards {
    /// Reads a text. `prefer` is the kind that wins if two fit.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &JsString, prefer: Option<String>) -> Result<Self> {
        let prefer = prefer.as_deref().map(Kind::named).transpose()?;
        with_text(source, |text| text::read_set(text, Hints { kind: None, prefer })).map(Self)
    }

    pub fn count(&self) -> usize {
        self.0.boards.len()
    }

    /// Whether they were given as a set.
    #[wasm_bindgen(js_name = isSet)]
    pub fn is_set(&self) -> bool {
        self.0.name.is_some()
    }

    pub fn contents(&self) -> Result<Ts<Contents>> {
        Ok(to_js(&Contents::of(&self.0)?))
    }

    pub fn kind(&self, index: usize) -> Option<String> {
        Some(self.0.boards.get(index)?.puzzle.kind().name.into())
    }
}

/// A generator at work.
#[wasm_bindgen]
pub struct Generation {
    job: Box<dyn Job>,
    title: String,
}

#[wasm_bindgen]
impl Generation {
    /// Does a slice of the work, `seconds` after the start, and says whether all is done.
    pub fn advance(&mut self, seconds: f64) -> Result<bool> {
        self.job.advance(seconds)
    }

    pub fn progress(&self) -> Ts<Progress> {
        to_js(&self.job.progress())
    }

    /// The set so far, if it makes one.
    pub fn contents(&self) -> Option<Ts<Contents>> {
        Some(to_js(&Contents::of(&self.job.set().filter(|set| set.lone().is_none())?).ok()?))
    }

    /// The best board so far.
    pub fn text(&self) -> Option<String> {
        self.job.best().map(|board| text::write(&Board::new(self.title.clone(), board.puzzle)))
    }
}

/// A study of a board as it was when the study began.
#[wasm_bindgen]
pub struct Inquiry {
    /// Once it is done, an overlay may share it.
    study: Rc<dyn Study>,
    done: bool,
}

#[wasm_bindgen]
impl Inquiry {
    /// Does a slice of the work, and gives the findings once all is done.
    pub fn advance(&mut self) -> Result<Option<Ts<Findings>>> {
        if let Some(study) = Rc::get_mut(&mut self.study).filter(|_| !self.done) {
            self.done = study.advance()?;
        }
        Ok(self.done.then(|| to_js(&self.study.findings())))
    }
}

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(js_name = fromBoards)]
    pub fn from_boards(boards: &Boards, index: usize, surface: &Surface) -> Option<Self> {
        Some(Self::new(boards.0.boards.get(index)?.clone(), surface))
    }

    pub fn forms(&self) -> Ts<Forms> {
        let board = self.session.board();
        let (grid, generators) = (board.puzzle.layout().grid, Workshop::of(board.puzzle.kind()).generators);
        to_js(&Forms {
            settings: board.settings(),
            notes: board.notes.clone(),
            generators: generators.iter().map(|generator| (generator.name, (generator.form)(board))).collect(),
            size: grid.columns * grid.rows,
        })
    }

    /// Changes a setting, as an edit. What a run of changes to it cuts off comes back when there is room again.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let before = self.session.board().clone();
        let whole = self
            .whole
            .as_ref()
            .filter(|(edits, setting, _)| *edits == self.session.edits() && setting == name)
            .map_or(&before, |(.., whole)| whole)
            .clone();
        self.session.change(|board| board.with_setting(name, value, &whole))?;
        self.whole = Some((self.session.edits(), name.into(), whole));
        if self.session.board().studio().content() < before.studio().content() {
            self.session.tell(say!("settings.cut"));
        }
        Ok(())
    }

    /// Puts one of a text's boards in place of the open one, as an edit.
    pub fn replace(&mut self, boards: &Boards, index: usize) -> Result<()> {
        self.session.change(|board| Ok(boards.0.boards.get(index).unwrap_or(board).clone()))
    }

    /// Plays someone's answer; with none, the best one again.
    pub fn check(&mut self, attempt: &JsString) -> Result<()> {
        with_text(attempt, |attempt| {
            if attempt.trim().is_empty() {
                self.session.restart_scene();
                return Ok(());
            }
            self.session.present(|board| Ok(Box::new(check::typed(board, attempt)?)))
        })
    }

    pub fn svg(&self, named: &Named) -> Result<String> {
        api::picture(self.session.board(), options(named)?)
    }

    #[wasm_bindgen(js_name = traceTable)]
    pub fn trace_table(&self, named: &Named) -> Result<Ts<TraceTable>> {
        Ok(to_js(&trace::table(self.session.board(), &options(named)?.take()?)?))
    }

    /// Starts a generator, whose board keeps the open one's title and rules.
    pub fn generate(&self, generator: &str, named: &Named) -> Result<Generation> {
        let board = self.session.board();
        Ok(Generation { job: api::order(generator, options(named)?, Some(board))?, title: board.title.clone() })
    }

    pub fn study(&self, named: &Named) -> Result<Inquiry> {
        Ok(Inquiry { study: self.session.board().studio().study(&mut options(named)?)?.into(), done: false })
    }

    /// Draws one of a finished study's overlays, until the board or the mode changes.
    #[wasm_bindgen(js_name = showOverlay)]
    pub fn show_overlay(&mut self, inquiry: &Inquiry, name: String) {
        if inquiry.done {
            let study = inquiry.study.clone();
            self.session.set_overlay(Some(Box::new(move |painter| study.paint(painter, &name))));
        }
    }

    #[wasm_bindgen(js_name = hideOverlay)]
    pub fn hide_overlay(&mut self) {
        self.session.set_overlay(None);
    }

    /// Makes the change that a study's findings offer, as an edit.
    #[wasm_bindgen(js_name = applyRemedy)]
    pub fn apply_remedy(&mut self, inquiry: &Inquiry) -> Result<()> {
        let Some(puzzle) = inquiry.study.remedied()? else { return Ok(()) };
        self.session.change(|board| Ok(board.with(puzzle)))
    }
}
