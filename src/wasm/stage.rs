//! A session with its canvases: what one `<path-puzzle>` holds.

use super::canvas::{Canvas, Palette};
use super::convert::{to_js, with_text};
use crate::paint::{View, point};
use crate::session::{Message, Session, State};
use crate::{Board, Kind, Result, Solution, link, text};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::JsString;
use web_sys::{CanvasRenderingContext2d as Context, CssStyleDeclaration};

#[wasm_bindgen(typescript_custom_section)]
const SURFACE: &str = "
/** Where a stage paints. */
export interface Surface {
  /** The board, and over it what moves. */
  still: CanvasRenderingContext2D;
  moving: CanvasRenderingContext2D;
  /** A canvas that is never shown. */
  scratch: CanvasRenderingContext2D;
  /** The element's live computed style, which holds the host's colours. */
  style: CSSStyleDeclaration;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Surface")]
    pub type Surface;
    #[wasm_bindgen(method, getter)]
    fn still(this: &Surface) -> Context;
    #[wasm_bindgen(method, getter)]
    fn moving(this: &Surface) -> Context;
    #[wasm_bindgen(method, getter)]
    fn scratch(this: &Surface) -> Context;
    #[wasm_bindgen(method, getter)]
    fn style(this: &Surface) -> CssStyleDeclaration;
}

#[wasm_bindgen]
pub struct Stage {
    pub(super) session: Session,
    /// For a run of changes to one setting: the count of edits at its end, the setting, and the board before it.
    #[cfg(feature = "studio")]
    pub(super) whole: Option<(u32, String, Board)>,
    still: Context,
    moving: Context,
    palette: Palette,
    /// Device pixels to the CSS pixel. At 0, nothing is painted.
    ratio: f32,
    /// What the still layer shows.
    painted: Option<(u32, View)>,
}

impl Stage {
    pub(super) fn new(board: Board, surface: &Surface) -> Self {
        let palette = Palette::new(surface.style(), surface.scratch());
        let (still, moving) = (surface.still(), surface.moving());
        Self {
            session: Session::new(board),
            #[cfg(feature = "studio")]
            whole: None,
            still,
            moving,
            palette,
            ratio: 0.0,
            painted: None,
        }
    }
}

#[wasm_bindgen]
impl Stage {
    /// With a `kind`, an empty text is a blank board. A text of several boards needs an `index`.
    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(source: &JsString, kind: Option<String>, surface: &Surface, index: Option<u32>) -> Result<Self> {
        let kind = kind.as_deref().map(Kind::named).transpose()?;
        let hints = text::Hints { kind, prefer: None };
        let read = |text: &str| text::read(kind.filter(|_| text.is_empty()).map_or(text, |kind| kind.blank), hints);
        Ok(Self::new(text::choose(with_text(source, read)?, index)?, surface))
    }

    #[wasm_bindgen(js_name = fromCode)]
    pub fn from_code(code: &JsString, surface: &Surface, index: Option<u32>) -> Result<Self> {
        Ok(Self::new(text::choose(with_text(code, link::decode_set)?.boards, index)?, surface))
    }

    pub fn text(&self) -> String {
        text::write(self.session.board())
    }

    pub fn code(&self) -> String {
        link::encode(self.session.board())
    }

    /// Nothing for an unfinished board.
    pub fn result(&self) -> Option<Ts<Solution>> {
        self.session.board().solution().ok().map(|solution| to_js(&solution))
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

    /// Goes up whenever the playhead brings new words.
    pub fn beats(&self) -> u32 {
        self.session.beats()
    }

    /// The game in progress.
    pub fn game(&self) -> Vec<u32> {
        self.session.game()
    }

    /// What the `copy` button copies.
    pub fn table(&self) -> String {
        self.session.table()
    }

    /// Takes the size in CSS pixels, and how things should look. At a `ratio` of 0, nothing is painted.
    pub fn fit(&mut self, width: f32, height: f32, ratio: f32, dark: bool, calm: bool) {
        (self.ratio, self.painted) = (ratio, None);
        self.palette.reset(dark);
        self.session.fit(point(width, height), calm);
    }

    /// Says whether the message meant anything.
    pub fn send(&mut self, message: Ts<Message>) -> bool {
        super::message::read(&message.into()).is_some_and(|message| self.session.send(message))
    }

    /// Does about a millisecond of pending work, and says whether all is done.
    pub fn advance(&mut self) -> bool {
        self.session.advance()
    }

    /// Whether no work is pending.
    #[wasm_bindgen(js_name = isReady)]
    pub fn is_ready(&self) -> bool {
        self.session.is_ready()
    }

    /// Lets `seconds` pass and paints. Says whether anything still moves.
    pub fn frame(&mut self, seconds: f32) -> bool {
        let moving = self.session.tick(seconds);
        if self.ratio > 0.0 {
            let (view, version) = (self.session.view(), self.session.still_version());
            if self.painted.replace(version) != Some(version) {
                self.session.paint_still(&mut Canvas::begin(&self.still, &mut self.palette, view, self.ratio));
            }
            self.session.paint_moving(&mut Canvas::begin(&self.moving, &mut self.palette, view, self.ratio));
        }
        moving
    }
}
