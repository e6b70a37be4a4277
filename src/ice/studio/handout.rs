//! A room on paper.

use super::survey::Survey;
use crate::graph::Graph;
use crate::ice::scenes::trail::amount;
use crate::ice::{Count, Ground, Room, Tile, solve};
use crate::say;
use crate::studio::paper::Treatment::{Blank, Framed, Omitted, Outlined};
use crate::studio::paper::{Handout, Treatments, working};

pub const PAPER: Treatments = &[
    ("edge", Outlined),
    ("ice", Blank),
    ("ice-other", Blank),
    ("glint", Omitted),
    ("earth", Framed),
    ("hole-rim", Omitted),
    ("wall", Outlined),
    ("wall-lit", Outlined),
];

pub fn handout(room: &Room) -> Handout {
    let (rules, route) = (room.rules(), solve(room));
    let survey = room.markers().ok().map(|(start, exit)| {
        let mut survey = Survey::new(room, start, exit);
        survey.advance(room, u32::MAX);
        survey
    });
    let slides = route.as_ref().ok().and_then(Option::as_deref);
    let rests = slides.and(room.start()).into_iter().chain(slides.unwrap_or_default().iter().map(|slide| slide.to));
    let sentences = [
        Some(say!("paper.ice")),
        room.tiles().contains(&(Tile::Hole as u8)).then(|| say!("paper.holes")),
        (rules.exit == Ground::Ice).then(|| say!("paper.exitOnIce")),
    ];
    Handout {
        rules: sentences.into_iter().flatten().collect(),
        question: say!(if rules.count == Count::Cells { "paper.cells" } else { "paper.moves" }),
        answer: match slides {
            Some(slides) => amount(rules.count, rules.count.of(slides)),
            None => say!(if route.is_ok() { "noRoute" } else { "unfinished" }),
        },
        working: working(rests.map(|cell| room.name(room.index(cell) as u32)), " → "),
        has_route: slides.is_some(),
        traps: survey.map(|survey| survey.traps(room)),
    }
}
