//! Explains a room: distances, traps, rival routes and walls that do nothing.

use super::survey::Survey;
use crate::ice::picture::centre;
use crate::ice::scenes::trail::amount;
use crate::ice::{Cell, KIND, Room, SLICE, Tile};
use crate::paint::{
    DANGER, FRONTIER, GOAL, Painter, Picture, Rect, TEXT, badge, cross_out, outline, paint_cells, point,
};
use crate::puzzle::numbers;
use crate::studio::{Analysis, Findings, Study};
use crate::{Numbers, Result, say};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

/// Cells are numbered `row * width + column`, and listed in that order.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct IceAnalysis {
    #[tsify(type = "'ice'")]
    pub kind: &'static str,
    /// The resting cells that can be reached, and from which the exit cannot.
    #[serde(serialize_with = "numbers")]
    pub traps: Numbers<u32>,
    /// Whether exactly one route has the fewest of what the room counts.
    pub unique: bool,
    /// The other resting cells that can be reached.
    #[serde(serialize_with = "numbers")]
    pub places: Numbers<u32>,
    /// How far each of `places` is from the exit, in what the room counts.
    #[serde(serialize_with = "numbers")]
    pub distances: Numbers<u32>,
    /// The walls that no slide meets.
    #[serde(serialize_with = "numbers")]
    pub idle_walls: Numbers<u32>,
}

pub struct RoomStudy {
    room: Rc<Room>,
    survey: Survey,
    forks: Option<Vec<Cell>>,
    furthest: u32,
}

impl RoomStudy {
    pub fn new(room: Rc<Room>) -> Result<Self> {
        let (start, exit) = room.markers()?;
        Ok(Self { survey: Survey::new(&room, start, exit), room, forks: None, furthest: 0 })
    }

    fn is_wall(&self, index: usize) -> bool {
        self.room.tiles()[index] == Tile::Wall as u8
    }

    fn is_idle(&self, index: usize) -> bool {
        self.is_wall(index) && !self.survey.touched(index)
    }

    fn is_trap(&self, index: usize) -> bool {
        !self.is_wall(index) && self.survey.touched(index) && self.survey.distance(index).is_none()
    }

    fn distance(&self, index: usize) -> Option<u32> {
        self.survey.distance(index).filter(|_| self.survey.touched(index))
    }

    fn cells(&self, wanted: impl Fn(usize) -> bool) -> Numbers<u32> {
        (0..self.room.tiles().len() as u32).filter(|&index| wanted(index as usize)).collect()
    }
}

impl Study for RoomStudy {
    fn advance(&mut self) -> Result<bool> {
        let done = self.survey.advance(&self.room, SLICE);
        if done {
            self.forks = self.survey.forks(&self.room);
            let distances = self.survey.places.iter().filter_map(|&place| self.survey.distance(self.room.index(place)));
            self.furthest = distances.max().unwrap_or(0);
        }
        Ok(done)
    }

    fn analysis(&self) -> Analysis {
        let places = self.cells(|index| self.distance(index).is_some());
        Analysis::Ice(IceAnalysis {
            kind: KIND.name,
            traps: self.cells(|index| self.is_trap(index)),
            unique: self.forks.as_ref().is_some_and(Vec::is_empty),
            distances: places.iter().filter_map(|&index| self.distance(index as usize)).collect(),
            places,
            idle_walls: self.cells(|index| self.is_idle(index)),
        })
    }

    fn findings(&self) -> Findings {
        let routes =
            self.forks.as_ref().map_or("noRoute", |it| if it.is_empty() { "ice.unique" } else { "ice.several" });
        let idle = (0..self.room.tiles().len()).filter(|&index| self.is_idle(index)).count();
        let overlays = vec!["ice.distances", "ice.traps", "ice.forks", "ice.idle"];
        let mut findings = Findings { overlays, ..Findings::default() };
        findings.fact("ice.bestRoute", say!(routes));
        findings.fact("ice.places", say!("text", self.survey.places.len()));
        findings.fact("ice.traps", say!("text", self.survey.traps(&self.room)));
        findings.fact("ice.furthest", amount(self.room.rules().count, self.furthest));
        findings.fact("ice.idle", say!("text", idle));
        findings
    }

    fn paint(&self, painter: &mut dyn Painter, overlay: &str) -> bool {
        let (grid, width) = (self.room.layout().grid, self.room.width());
        let shade = |column, row| match (overlay, row * width + column) {
            ("ice.distances", index) => self.distance(index).map_or(0, |it| 3 + (it * 3 / self.furthest.max(1)) as u8),
            ("ice.traps", index) => self.is_trap(index).into(),
            ("ice.idle", index) => 2 * u8::from(self.is_idle(index)),
            _ => 0,
        };
        let near = |opacity| GOAL.faded(opacity);
        let inks =
            [TEXT.faded(0.0), DANGER.faded(0.3), FRONTIER.faded(0.5), near(0.5), near(0.36), near(0.22), near(0.1)];
        paint_cells(painter, grid, &inks, shade);
        for &fork in self.forks.iter().flatten().filter(|_| overlay == "ice.forks").take(1000) {
            outline(painter, Rect::around(centre(fork), 0.46), FRONTIER);
        }
        let (columns, rows) = grid.under(painter.view().visible);
        for row in if painter.view().scale >= 20.0 { rows } else { 0..0 } {
            for column in columns.clone().filter(|&column| shade(column, row) > 0) {
                let at = centre(Cell::new(row, column));
                match self.distance(row * width + column) {
                    Some(distance) => badge(painter, at + point(0.24, 0.24), 0.21, &distance.to_string(), GOAL),
                    None => cross_out(painter, at, if overlay == "ice.traps" { DANGER } else { TEXT }),
                }
            }
        }
        matches!(overlay, "ice.distances" | "ice.traps")
    }
}
