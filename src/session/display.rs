//! What a session shows: its two layers of picture, and its state for the interface.

use super::{Mode, Phrase, Prompt, Report, Session, Style, say};
use crate::paint::{
    ACCENT, DANGER, Ink, Painter, Path, Point, Rect, TEXT, View, cross_out, outline, outline_width, point, scatter,
    wave,
};

/// Seconds.
pub const CELEBRATION: f32 = 1.6;

/// On a board of more cells, working out the moving layer is most of the cost of painting it.
const MOST_COMPARED: usize = 2500;

#[derive(serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct State {
    pub kind: &'static str,
    pub title: String,
    pub report: Report,
    pub step: u32,
    pub steps: u32,
    pub playing: bool,
    pub zoomed: bool,
    /// Something to show about the last action.
    pub remark: Option<Phrase>,
    /// The same for screen readers alone.
    pub spoken: Option<Phrase>,
    /// A text to ask for, at a pixel.
    pub prompt: Option<Prompt>,
    /// Goes up with each edit by the user.
    pub edits: u32,
    /// Goes up each time playback ends or the player wins.
    pub finishes: u32,
}

impl Session {
    pub fn view(&self) -> View {
        self.viewport.view()
    }

    /// Says, once, which part of the still layer needs painting.
    pub fn take_stale(&mut self) -> Option<Rect> {
        let (view, mut touched) = (self.view(), self.touched.take());
        if Mode::Edit.is_built() {
            let pointed = self.pointed();
            let before = std::mem::replace(&mut self.outlined, pointed);
            for cells in [&before, &pointed].into_iter().filter(|_| before != pointed && self.is_small()) {
                for &(column, row) in cells.iter().flatten() {
                    self.layout.grid.rect(column, row).grown(outline_width(view)).add_to(&mut touched);
                }
            }
        }
        if std::mem::replace(&mut self.painted, true) {
            // Smoothed edges reach a little further.
            touched.map(|region| region.grown(1.5 / view.scale))
        } else {
            Some(view.visible)
        }
    }

    pub fn paint_still(&self, painter: &mut dyn Painter) {
        // A game that this build lacks may have secrets too.
        if !self.scene.hides_board() && (self.mode != Mode::Play || Mode::Play.is_built()) {
            self.board.puzzle.paint(painter);
        }
        // On this layer, a click that leaves the route as it was leaves the other layer alone.
        if self.is_small() {
            self.paint_pointed(painter);
        }
    }

    /// Whether either layer is quick to work out.
    fn is_small(&self) -> bool {
        self.layout.grid.columns * self.layout.grid.rows <= MOST_COMPARED
    }

    /// Whether the moving layer is likely to be as it was, and quick enough to compare.
    #[inline(always)]
    pub fn is_settled(&self) -> bool {
        self.is_in(Mode::Edit) && !self.playback.moving() && self.is_small()
    }

    /// On a board that is `covered` with other marks, the scene shows only while it plays.
    pub fn paint_moving(&self, painter: &mut dyn Painter, covered: bool) {
        let (time, mut pieces) = (self.time(), Vec::new());
        if !covered || time.begun() > 0 {
            self.scene.paint(painter, time);
            pieces = self.scene.pieces(time);
        }
        pieces.iter().rev().for_each(|piece| piece.paint(painter));
        if let (Some(age), Some(piece)) = (self.celebration.filter(|_| Mode::Play.is_built()), pieces.first()) {
            confetti(painter, piece.at, age / CELEBRATION);
        }
        if !self.is_small() {
            self.paint_pointed(painter);
        }
        self.outline(painter, self.cursor, TEXT);
        if let Some(place) = self.remark.as_ref().and_then(|remark| remark.place).filter(|_| self.is_in(Mode::Edit)) {
            cross_out(painter, place, DANGER);
        }
    }

    fn paint_pointed(&self, painter: &mut dyn Painter) {
        let [hovered, held] = self.outlined;
        self.outline(painter, hovered, TEXT.faded(0.3));
        self.outline(painter, held, ACCENT);
    }

    fn outline(&self, painter: &mut dyn Painter, cell: Option<(usize, usize)>, ink: Ink) {
        if let Some((column, row)) = cell.filter(|_| self.is_in(Mode::Edit)) {
            outline(painter, self.layout.grid.rect(column, row), ink);
        }
    }

    /// The cells under the pointer and under a first click.
    pub(super) fn pointed(&self) -> [Option<(usize, usize)>; 2] {
        let grid = self.layout.grid;
        let cell_at = |place: Point| grid.area().contains(place).then(|| grid.nearest(place));
        let waiting = self.stroke.as_ref().filter(|stroke| stroke.held && stroke.drawn.changes.is_empty());
        let hover = self.hover.filter(|_| !self.panning());
        [hover.and_then(cell_at), waiting.and_then(|stroke| cell_at(stroke.points[0]))]
    }

    pub fn state(&self) -> State {
        let mut report = Report::default();
        if self.is_in(Mode::Edit) {
            self.list_tools(&mut report);
        }
        self.scene.report(self.step(), &mut report);
        if self.viewport.worth_zooming() {
            self.list_zooms(&mut report);
        }
        let remark = |quiet| self.remark.as_ref().filter(|remark| remark.quiet == quiet).map(|it| it.phrase.clone());
        State {
            kind: self.board.puzzle.kind().name,
            title: self.board.title.clone(),
            report,
            step: self.step(),
            steps: self.scene.steps(),
            playing: self.playback.playing,
            zoomed: self.viewport.zoomed(),
            remark: remark(false),
            spoken: remark(true),
            prompt: self.prompt.clone().map(|prompt| {
                let Point { x, y } = self.viewport.to_pixel(point(prompt.x, prompt.y));
                Prompt { x, y, ..prompt }
            }),
            edits: self.edits,
            finishes: self.finishes,
        }
    }

    fn list_zooms(&self, report: &mut Report) {
        let zoomed = self.viewport.zoomed();
        report.group("zoom", Style::OVERLAY);
        report.command("zoom.in").icon = "M5 12h14M12 5v14";
        let editing = usize::from(self.is_in(Mode::Edit));
        let when_zoomed = &[
            ("zoom.out", "M5 12h14"),
            ("zoom.fit", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"),
            ("zoom.pan", "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"),
        ];
        for &(action, icon) in when_zoomed.iter().take(2 + editing).filter(|_| zoomed) {
            let item = report.command(action);
            (item.icon, item.on) = (icon, (action == "zoom.pan").then_some(self.hand));
        }
    }

    fn list_tools(&self, report: &mut Report) {
        report.group("tools", Style::TOOLBAR);
        for (number, tool) in self.tools().iter().enumerate() {
            let item = report.button(say!(tool.name), "tool", number as u32);
            item.icon = tool.icon;
            item.on = (!tool.command).then(|| !self.panning() && tool.name == self.tool);
            if let Some(ink) = tool.ink {
                item.tint(ink);
            }
        }
        report.group("history", Style::TOOLBAR);
        for &(action, icon, possible) in &[
            ("undo", "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3", self.history.can_undo()),
            ("redo", "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3", self.history.can_redo()),
        ] {
            let item = report.command(action);
            (item.icon, item.disabled) = (icon, !possible);
        }
    }
}

fn confetti(painter: &mut dyn Painter, from: Point, share: f32) {
    let reach = painter.view().at_least(3.0, 140.0);
    for fleck in 0..48 {
        let turn = fleck as f32 / 48.0;
        let heading = point(wave(turn), wave(turn + 0.25)) * (0.35 + scatter(fleck) * 0.65);
        let at = from + (heading * (1.0 - (1.0 - share).powi(3)) + point(0.0, share * (share - 0.6))) * reach;
        let spin = point(wave(turn * 7.0 + share * 2.0), wave(turn * 5.0 + share * 3.0)) * (reach * 0.022);
        let ink = Ink::track(fleck as usize).faded((3.0 - 3.0 * share).min(1.0));
        painter.stroke(Path::new().line(at - spin, at + spin), ink, reach * 0.03);
    }
}
