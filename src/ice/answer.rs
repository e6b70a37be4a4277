//! A room's answer, as the API and the command line give it.

use super::{Count, Room, Slide};
use crate::{Numbers, Result, Solution, Solve};

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct IceSolution {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'ice'"))]
    pub kind: &'static str,
    /// The answer: `cells` or `moves`, whichever counts. `null` with no route.
    pub steps: Option<u32>,
    pub cells: Option<u32>,
    pub moves: Option<u32>,
    /// One letter a move, as in `"RDLU"`.
    pub directions: String,
    /// The resting cells from the start, each `row * width + column`.
    pub path: Numbers<u32>,
    /// What the reader assumed.
    pub notes: Vec<String>,
}

impl IceSolution {
    pub(super) fn new(room: &Room, route: Option<&[Slide]>, notes: Vec<String>) -> Self {
        let slides = route.unwrap_or_default();
        let (mut path, mut directions) = (Vec::with_capacity(slides.len() + 1), String::new());
        if let Some(start) = route.and(room.start()) {
            path.push(room.index(start) as u32);
        }
        for slide in slides {
            path.push(room.index(slide.to) as u32);
            directions.push(slide.direction.letter());
        }
        Self {
            kind: super::KIND.name,
            steps: route.map(|route| room.rules().count.of(route)),
            cells: route.map(|route| Count::Cells.of(route)),
            moves: route.map(|route| Count::Moves.of(route)),
            directions,
            path: Numbers(path),
            notes,
        }
    }

    pub fn for_judge(&self) -> String {
        format!("{}\n", self.steps.map_or(-1, i64::from))
    }
}

impl Solve for Room {
    fn solution(&self, notes: Vec<String>) -> Result<Solution> {
        Ok(Solution::IceSolution(IceSolution::new(self, super::solve(self)?.as_deref(), notes)))
    }

    #[cfg(feature = "api")]
    fn adjust(&mut self, options: &mut crate::Options) -> Result<()> {
        if let Some(position) = options.choice("count", &Count::NAMES)? {
            self.set_rules(super::Rules { count: Count::ALL[position], ..self.rules() });
        }
        Ok(())
    }
}
