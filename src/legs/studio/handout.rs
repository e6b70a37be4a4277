//! A ghost leg on paper.

use crate::legs::{GhostLeg, solve};
use crate::say;
use crate::studio::paper::Treatment::Outlined;
use crate::studio::paper::{Handout, Treatments, working};

pub const PAPER: Treatments = &[("cover", Outlined), ("pole", Outlined)];

pub fn handout(leg: &GhostLeg) -> Handout {
    let pairs = leg.top().iter().zip(solve(leg)).map(|(top, end)| format!("{top} → {}", leg.bottom()[end.line]));
    Handout {
        rules: vec![say!("legs.rule")],
        question: say!("paper.pairs"),
        answer: say!("legs.pairs", leg.lines()),
        working: working(pairs, ", "),
        // In one colour, the tracks would only cover the lines.
        has_route: false,
        traps: None,
    }
}
