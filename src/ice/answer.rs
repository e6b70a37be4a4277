//! A room's answer, as the API and the command line give it.

use super::{Count, Room, Slide};
use crate::puzzle::numbers;
use crate::{Numbers, Result, Solution, Solve};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct IceSolution {
    #[tsify(type = "'ice'")]
    pub kind: &'static str,
    /// The answer: `cells` or `moves`, whichever counts. `null` with no route.
    pub steps: Option<u32>,
    pub cells: Option<u32>,
    pub moves: Option<u32>,
    /// One letter a move, as in `"RDLU"`.
    pub directions: String,
    /// The resting cells from the start, each `row * width + column`.
    #[serde(serialize_with = "numbers")]
    pub path: Numbers<u32>,
    /// What the reader assumed.
    pub notes: Vec<String>,
}

impl IceSolution {
    fn new(room: &Room, route: Option<&[Slide]>, notes: Vec<String>) -> Self {
        let slides = route.unwrap_or_default();
        let rests = route.and(room.start()).into_iter().chain(slides.iter().map(|slide| slide.to));
        Self {
            kind: super::KIND.name,
            steps: route.map(|route| room.rules().count.of(route)),
            cells: route.map(|route| Count::Cells.of(route)),
            moves: route.map(|route| Count::Moves.of(route)),
            directions: slides.iter().map(|slide| slide.direction.letter()).collect(),
            path: rests.map(|cell| room.index(cell) as u32).collect(),
            notes,
        }
    }

    pub fn for_judge(&self) -> String {
        format!("{}\n", self.steps.map_or(-1, i64::from))
    }
}

impl Solve for Room {
    fn solution(&self, notes: Vec<String>) -> Result<Solution> {
        Ok(Solution::Ice(IceSolution::new(self, super::solve(self)?.as_deref(), notes)))
    }
}
