//! A session with its canvases: what one `<path-puzzle>` holds.

use super::canvas::{Canvas, Palette};
use super::convert::{to_js, with_text};
use crate::paint::{Digest, Painter, point};
use crate::session::{Mode, Phase, Session, State};
use crate::text::{Hints, Note};
use crate::{Board, Kind, Result, Solution, link, listed};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::JsString;
use web_sys::{CanvasRenderingContext2d as Context, CssStyleDeclaration};

/// With a `kind`, an empty text is a blank board.
fn read(text: &str, kind: Option<&str>) -> Result<(Board, Vec<Note>)> {
    let kind = kind.map(Kind::named).transpose()?;
    let text = kind.filter(|_| text.is_empty()).map_or(text, |kind| kind.blank);
    crate::text::read(text, Hints { kind, prefer: None })?.only()
}

#[wasm_bindgen]
pub struct Stage {
    pub(super) session: Session,
    /// What the reader assumed, and after how many edits.
    pub(super) notes: (u32, Vec<Note>),
    #[cfg(feature = "playground")]
    pub(super) inquiry: Option<super::studio::Inquiry>,
    still: Context,
    moving: Context,
    palette: Palette,
    ratio: f32,
    /// Of what the moving layer shows, where that is known.
    digest: Option<u64>,
}

impl Stage {
    /// What the reader assumed, until the board changes.
    pub(super) fn notes(&self) -> &[Note] {
        if self.session.edits() == self.notes.0 { &self.notes.1 } else { &[] }
    }
}

#[wasm_bindgen]
impl Stage {
    /// Opens a text, or with `coded` a link's code.
    #[wasm_bindgen(constructor)]
    pub fn new(
        source: &JsString,
        coded: bool,
        kind: Option<String>,
        still: Context,
        moving: Context,
        scratch: Context,
        style: CssStyleDeclaration,
    ) -> Result<Self> {
        let (board, notes) =
            with_text(
                source,
                |text| if coded { Ok((link::decode(text)?, Vec::new())) } else { read(text, kind.as_deref()) },
            )?;
        Ok(Self {
            session: Session::new(board),
            notes: (0, notes),
            #[cfg(feature = "playground")]
            inquiry: None,
            still,
            moving,
            palette: Palette::new(style, scratch),
            ratio: 1.0,
            digest: None,
        })
    }

    pub fn text(&self) -> JsString {
        (*crate::text::write(self.session.board())).into()
    }

    pub fn code(&self) -> JsString {
        (*link::encode(self.session.board())).into()
    }

    /// Nothing for an unfinished board.
    pub fn result(&self) -> Option<Ts<Solution>> {
        let notes = listed(self.notes().len(), &|note| self.notes()[note].text.clone());
        self.session.board().puzzle.solution(notes).ok().map(|solution| to_js(&solution))
    }

    pub fn state(&self) -> Ts<State> {
        to_js(&self.session.state())
    }

    pub fn step(&self) -> u32 {
        self.session.step()
    }

    pub fn steps(&self) -> u32 {
        self.session.steps()
    }

    pub fn table(&self) -> JsString {
        (*self.session.table()).into()
    }

    /// Says whether this build has the mode. If not, it shows no more than the board.
    #[wasm_bindgen(js_name = setMode)]
    pub fn set_mode(&mut self, mode: &str, algorithm: &str) -> bool {
        let mode = Mode::named(mode);
        self.session.set_mode(mode, algorithm);
        mode.is_built()
    }

    /// Takes the size in CSS pixels, and how things should look. At a `ratio` of 0, nothing is painted.
    pub fn fit(&mut self, width: f32, height: f32, ratio: f32, dark: bool, calm: bool) {
        (self.ratio, self.session.calm) = (ratio, calm);
        self.palette.reset(dark);
        self.session.resize(point(width, height));
    }

    /// `phase` is the button that went down, or -1 for a move, -2 for a release and -3 for a cancel.
    /// Says whether there is anything new to paint.
    pub fn pointer(&mut self, id: i32, phase: i32, x: f32, y: f32, random: u32) -> bool {
        let phase = match phase {
            0.. => Phase::Down(phase as u32),
            -1 => Phase::Move,
            -2 => Phase::Up,
            _ => Phase::Cancel,
        };
        self.session.pointer(id, phase, point(x, y), random)
    }

    pub fn wheel(&mut self, x: f32, y: f32, factor: f32) {
        self.session.wheel(point(x, y), factor);
    }

    pub fn key(&mut self, key: &str, shift: bool, random: u32) -> bool {
        self.session.key(key, shift, random)
    }

    #[wasm_bindgen(js_name = releaseShift)]
    pub fn release_shift(&mut self) {
        self.session.release_shift();
    }

    pub fn focus(&mut self, focused: bool) {
        self.session.focus(focused);
    }

    pub fn press(&mut self, action: &str, value: u32, random: u32) -> bool {
        self.session.press(action, value, random)
    }

    /// Answers a prompt.
    pub fn answer(&mut self, name: &str, value: &str) {
        if Mode::Edit.is_built() {
            self.session.command(name, value);
        }
    }

    /// Does about a millisecond of pending work, and says whether all is done.
    pub fn advance(&mut self) -> bool {
        self.session.advance()
    }

    /// Lets `seconds` pass and paints. Says whether anything still moves.
    pub fn frame(&mut self, seconds: f32) -> bool {
        let moving = self.session.tick(seconds);
        if self.ratio == 0.0 {
            return moving;
        }
        let view = self.session.view();
        let stale = self.session.take_stale();
        if let Some(stale) = stale {
            self.session.paint_still(&mut Canvas::begin(&self.still, &mut self.palette, view, self.ratio, stale));
        }
        let paint = |painter: &mut dyn Painter| {
            #[cfg(feature = "playground")]
            let covered = self.inquiry.as_ref().is_some_and(|inquiry| inquiry.paint(self.session.board(), painter));
            #[cfg(not(feature = "playground"))]
            let covered = false;
            self.session.paint_moving(painter, covered);
        };
        let digest = self.session.is_settled().then(|| Digest::of(view, &paint));
        if std::mem::replace(&mut self.digest, digest) != digest || digest.is_none() || stale == Some(view.visible) {
            paint(&mut Canvas::begin(&self.moving, &mut self.palette, view, self.ratio, view.visible));
        }
        moving
    }
}
