//! A room's answer, as the API and the command line give it.

use super::{Count, Room, Rules, Slide};
use crate::text::Note;
use crate::{Numbers, Options, Result, Solution, Solve};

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
        let mut path = Vec::with_capacity(slides.len() + 1);
        path.extend(route.and(room.start()).map(|start| room.index(start) as u32));
        path.extend(slides.iter().map(|slide| room.index(slide.to) as u32));
        Self {
            kind: super::KIND.name,
            steps: route.map(|route| room.rules().count.of(route)),
            cells: route.map(|route| Count::Cells.of(route)),
            moves: route.map(|route| Count::Moves.of(route)),
            directions: slides.iter().map(|slide| slide.direction.letter()).collect(),
            path: Numbers(path),
            notes,
        }
    }

    pub fn for_judge(&self) -> String {
        format!("{}\n", self.steps.map_or(-1, i64::from))
    }
}

impl Solve for Room {
    fn solution(&self, options: &mut Options, notes: &[Note]) -> Result<Solution> {
        let count = options.choice("count", &Count::NAMES)?.map(|position| Count::ALL[position]);
        options.finish()?;
        let mut room = std::borrow::Cow::Borrowed(self);
        if let Some(count) = count.filter(|&count| count != self.rules().count) {
            room.to_mut().set_rules(Rules { count, ..self.rules() });
        }
        let assumed = notes.iter().filter(|note| count.is_none() || note.setting != Some("count"));
        let notes = assumed.map(|note| note.text.clone()).collect();
        Ok(Solution::IceSolution(IceSolution::new(&room, super::solve(&room)?.as_deref(), notes)))
    }
}
