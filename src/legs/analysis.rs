use super::Ladder;
use crate::{Options, Result};

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]

pub struct LegsAnalysis {}

pub fn analyze(_board: &Ladder, _options: &mut Options) -> Result<LegsAnalysis> {
    todo!()
}
