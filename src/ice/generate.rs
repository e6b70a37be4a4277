use crate::design::{Job, Random};
use crate::{Options, Result};

pub fn start(_options: &mut Options, _random: Random) -> Result<Box<dyn Job>> {
    todo!()
}
