use super::Course;
use crate::{Options, Result};

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]

pub struct SnakesAnalysis {}

pub fn analyze(_board: &Course, _options: &mut Options) -> Result<SnakesAnalysis> {
    todo!()
}
