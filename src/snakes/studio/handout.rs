//! A snakes and ladders board on paper.

use crate::say;
use crate::snakes::{Chain, Course, Finish, solve};
use crate::studio::paper::Treatment::Outlined;
use crate::studio::paper::{Handout, Treatments, working};

pub const PAPER: Treatments = &[
    ("border", Outlined),
    ("square", Outlined),
    ("square-other", Outlined),
    ("square-last", Outlined),
    ("ladder", Outlined),
    ("snake", Outlined),
    ("snake-2", Outlined),
    ("snake-3", Outlined),
    ("eye", Outlined),
];

pub fn handout(course: &Course) -> Handout {
    let (rules, route) = (course.rules(), solve(course));
    let sentences = [
        Some(if rules.start < rules.first { say!("paper.offBoard") } else { say!("paper.start", rules.start) }),
        Some(say!("paper.snakes", rules.die)),
        (rules.chain == Chain::Yes).then(|| say!("paper.chain")),
        Some(match rules.finish {
            Finish::Exact => say!("paper.exact", rules.last),
            Finish::Bounce => say!("paper.bounce", rules.last),
            Finish::Overshoot => say!("paper.overshoot", rules.last),
        }),
    ];
    Handout {
        rules: sentences.into_iter().flatten().collect(),
        question: say!("paper.throws"),
        answer: route.as_ref().map_or(say!("noRoute"), |route| say!("snakes.throws", route.len())),
        working: working(route.iter().flatten().map(|throw| format!("+{} → {}", throw.roll, throw.to)), ", "),
        has_route: route.is_some(),
        traps: None,
    }
}
