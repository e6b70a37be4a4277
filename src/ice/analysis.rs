use super::Room;
use crate::{Options, Result};

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]

pub struct IceAnalysis {}

pub fn analyze(_board: &Room, _options: &mut Options) -> Result<IceAnalysis> {
    todo!()
}
