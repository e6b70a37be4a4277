//! A session in words and buttons, for the page to lay out.

use super::{Action, Prompt, Remark, Report, Session, Style};
use crate::paint::{Point, point};
use crate::{Phrase, say};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct State {
    pub kind: &'static str,
    pub title: String,
    pub report: Report,
    /// Counts up as the piece moves.
    pub counter: Phrase,
    pub step: u32,
    pub steps: u32,
    /// The first and the last step that the reader can reach.
    pub reach: (u32, u32),
    /// Whether the steps are known yet.
    pub ready: bool,
    pub playing: bool,
    /// Whether a game has been won, and its piece has arrived.
    pub won: bool,
    /// In per cent.
    pub speed: u32,
    /// Whether a drag on the board means anything: a stroke, a move or a pan.
    pub draggable: bool,
    /// The board's width and height, in cells or the like.
    pub shape: (f32, f32),
    /// The name of the place that the reader points at.
    pub pointed: Option<String>,
    /// Something to show about the last action.
    pub remark: Option<Phrase>,
    /// The same for screen readers alone.
    pub spoken: Option<Phrase>,
    /// A text to ask for, at a pixel.
    pub prompt: Option<Prompt>,
    /// How often a guarded label has been pressed, and the last one.
    #[serde(rename = "pressedLabel")]
    pub pressed_label: (u32, u32),
    /// Goes up with each edit by the user.
    pub edits: u32,
    /// Goes up each time playback ends or the player wins.
    pub finishes: u32,
}

impl Session {
    pub fn state(&self) -> State {
        let mut report = Report::default();
        if self.is_editing() {
            self.list_tools(&mut report);
        }
        self.player.report(&mut report);
        if self.viewport.worth_zooming() {
            self.list_zooms(&mut report);
        }
        let (remark, spoken) = match &self.remark {
            Some(Remark::Shown(phrase) | Remark::Refused(phrase, _)) => (Some(phrase.clone()), None),
            Some(Remark::Spoken(phrase)) => (None, Some(phrase.clone())),
            None => (None, None),
        };
        State {
            kind: self.board().puzzle.kind().name,
            title: self.board().title.clone(),
            report,
            counter: self.player.counter(),
            step: self.step(),
            steps: self.steps(),
            reach: self.player.reach().into_inner(),
            ready: self.is_ready(),
            playing: self.player.is_playing(),
            won: self.player.scene().won() && self.step() == self.steps(),
            speed: self.player.speed(),
            draggable: self.is_editing() || self.viewport.zoomed() || self.player.scene().takes_swipes(),
            shape: (self.viewport.shape().x, self.viewport.shape().y),
            pointed: self.board().puzzle.graph().zip(self.pointed).map(|(graph, place)| graph.name(place)),
            remark,
            spoken,
            prompt: self.prompt.clone().map(|prompt| {
                let Point { x, y } = self.viewport.to_pixel(point(prompt.x, prompt.y));
                Prompt { x, y, ..prompt }
            }),
            pressed_label: self.pressed_label,
            edits: self.editor.edits(),
            finishes: self.player.finishes,
        }
    }

    fn list_zooms(&self, report: &mut Report) {
        report.group("zoom", Style::Overlay);
        report.button(say!("zoom.in"), Action::ZoomIn).icon = "M5 12h14M12 5v14";
        if !self.viewport.zoomed() {
            return;
        }
        report.button(say!("zoom.out"), Action::ZoomOut).icon = "M5 12h14";
        report.button(say!("zoom.fit"), Action::ZoomFit).icon = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
        if self.is_editing() {
            report.button(say!("zoom.pan"), Action::TogglePan).mark(self.pointers.hand).icon =
                "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";
        }
    }

    fn list_tools(&self, report: &mut Report) {
        report.group("tools", Style::Toolbar);
        for (number, tool) in self.board().puzzle.tools().iter().enumerate() {
            let item = report.button(say!(tool.name), Action::Tool(number));
            item.icon = tool.icon;
            item.on = (!tool.command).then(|| !self.is_panning() && tool.name == self.editor.tool);
            if let Some(ink) = tool.ink {
                item.tint(ink);
            }
        }
        let history = self.editor.history();
        report.group("history", Style::Toolbar);
        report.button(say!("undo"), Action::Undo).enable(history.can_undo()).icon =
            "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3";
        report.button(say!("redo"), Action::Redo).enable(history.can_redo()).icon =
            "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3";
    }
}
