//! What the generators share.

use crate::{Options, Result};

pub struct Random;
pub trait Job {}
pub type Generator = fn(&mut Options, Random) -> Result<Box<dyn Job>>;
