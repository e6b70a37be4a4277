//! The list of puzzles, for the studio.

use super::Workshop;
use crate::{ice, legs, snakes};
use serde::Serialize;
use tsify::Tsify;

pub static WORKSHOPS: &[&Workshop] = &[&ice::studio::WORKSHOP, &legs::studio::WORKSHOP, &snakes::studio::WORKSHOP];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Analysis {
    Ice(ice::studio::IceAnalysis),
    Legs(legs::studio::LegsAnalysis),
    Snakes(snakes::studio::SnakesAnalysis),
}
