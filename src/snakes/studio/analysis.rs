//! Explains a board played with real dice: how long it lasts, where pieces go, and who wins.

use super::graph::Graph;
use super::lengths::Lengths;
use super::mean::Mean;
use crate::paint::{
    ACCENT, DANGER, FRONTIER, Lettering, Painter, Rect, caption, cross_out, outline, paint_cells, rect,
};
use crate::puzzle::numbers;
use crate::snakes::picture::Plan;
use crate::snakes::scenes::edit::jump_name;
use crate::snakes::{Course, KIND};
use crate::studio::{Analysis, Chart, Control, Field, Findings, Study};
use crate::{Numbers, Result, error, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// Many long jumps make elimination slow on a larger board. They also mix it, so its spread soon settles.
const MOST_ELIMINATED: usize = 1000;
const SLICE: usize = 1_000_000;
const MOST_PLAYERS: u32 = 100;
const MOST_BARS: usize = 60;
const NO_JUMP: &str = "none";

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct SnakesAnalysis {
    #[tsify(type = "'snakes'")]
    pub kind: &'static str,
    /// The mean number of throws. `null` unless finishing is certain.
    pub expected: Option<f64>,
    /// `null` if under half of all games finish, or if the game is too long to follow.
    pub median: Option<f64>,
    pub mode: Option<f64>,
    pub finish_chance: f64,
    /// By seat. `null` if the game is too long to follow.
    pub win_chances: Option<Numbers<f64>>,
    /// By number of throws, from 0: the chance of finishing on that throw. A long tail is cut off.
    #[serde(serialize_with = "numbers")]
    pub distribution: Numbers<f64>,
    /// By square, from 0: the mean number of throws made from it, before finishing or getting stuck.
    #[serde(serialize_with = "numbers")]
    pub visits: Numbers<f64>,
    /// The squares that can be reached, and from which nobody finishes.
    #[serde(serialize_with = "numbers")]
    pub stuck: Numbers<u32>,
    /// `expected` without the snake or ladder on the square that the `jump` option names.
    pub expected_without: Option<f64>,
}

#[derive(Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(default)]
pub struct CourseStudying {
    /// How many play
    #[schemars(range(min = 1, max = MOST_PLAYERS))]
    players: u32,
    /// Also give the mean without the jump that leaves this square
    #[tsify(type = "number")]
    jump: Option<String>,
}

impl Default for CourseStudying {
    fn default() -> Self {
        Self { players: 2, jump: None }
    }
}

pub struct CourseStudy {
    course: Rc<Course>,
    players: u32,
    graph: Graph,
    mean: Mean,
    lengths: Lengths,
    visits: Vec<f64>,
    expected: Option<f64>,
    finish_chance: f64,
    /// A jump's square, and the board without it.
    without: Option<(u32, Graph, Mean)>,
}

impl CourseStudy {
    pub fn new(course: Rc<Course>, CourseStudying { players, jump }: CourseStudying) -> Result<Self> {
        let (graph, mut without) = (Graph::new(&course)?, None);
        if let Some(jump) = jump.filter(|jump| jump != NO_JUMP) {
            // The form's choices also name the square where the jump ends.
            let square = jump.split(' ').next().and_then(|square| square.parse().ok());
            let Some((square, _)) = course.jumps().find(|jump| Some(jump.0) == square) else {
                return Err(error!(Option, "jump must be a square that a jump leaves, not \"{0}\"", jump));
            };
            let mut other = Course::clone(&course);
            other.set_jump(square, square);
            let graph = Graph::new(&other)?;
            let mean = Mean::new(&graph);
            without = Some((square, graph, mean));
        }
        let (mean, lengths) = (Mean::new(&graph), Lengths::new(&graph));
        Ok(Self {
            course,
            players,
            graph,
            mean,
            lengths,
            visits: Vec::new(),
            expected: None,
            finish_chance: 0.0,
            without,
        })
    }

    fn expected_without(&self) -> Option<f64> {
        self.without.as_ref().and_then(|(_, graph, mean)| mean.throws(graph))
    }

    fn form(&self) -> Vec<Field> {
        let choice = |from: u32| format!("{from} → {}", self.course.jump(from));
        let choices = std::iter::once(NO_JUMP.into()).chain(self.course.jumps().map(|(from, _)| choice(from)));
        let chosen = self.without.as_ref().map_or(NO_JUMP.into(), |&(from, ..)| choice(from));
        let mut form = Field::filled(&CourseStudying { players: self.players, jump: None });
        form.push(Field::new("jump", Control::Choice(choices.collect()), chosen));
        form
    }
}

/// The lengths of all but the last hundredth of the games that finish, if they are known.
fn chart(distribution: &[f64], finish_chance: f64) -> Option<Chart> {
    let mut sum = 0.0;
    let longest = distribution.iter().position(|chance| (sum += chance, sum > 0.99 * finish_chance).1)?;
    let width = longest.div_ceil(MOST_BARS).max(1);
    let label = |bar: usize| {
        if width == 1 { format!("{}", bar + 1) } else { format!("{}–{}", bar * width + 1, (bar + 1) * width) }
    };
    let labels: Vec<String> = (0..longest.div_ceil(width)).map(label).collect();
    let values = distribution[1..].chunks(width).take(labels.len()).map(|bar| bar.iter().sum()).collect();
    (longest > 0).then(|| Chart { title: say!("snakes.lengths"), labels, values })
}

impl Study for CourseStudy {
    fn advance(&mut self) -> Result<bool> {
        let graph = &self.graph;
        let done = self.lengths.advance(graph, SLICE)
            && self.without.as_mut().map_or(Ok(true), |(_, graph, mean)| mean.advance(graph, SLICE))?;
        if !done {
            return Ok(false);
        }
        let visits = if let Some((visits, chance)) = self.lengths.settled().filter(|_| graph.won() > MOST_ELIMINATED) {
            self.expected = graph.stuck.is_empty().then(|| visits.iter().sum());
            self.finish_chance = if graph.stuck.is_empty() { 1.0 } else { chance };
            visits
        } else if self.mean.advance(graph, SLICE)? {
            (self.expected, self.finish_chance) = (self.mean.throws(graph), self.mean.finish_chance(graph));
            self.mean.visits(graph)
        } else {
            return Ok(false);
        };
        self.visits = vec![0.0; self.course.rules().last as usize + 1];
        for (&square, visits) in graph.squares.iter().zip(visits) {
            self.visits[square as usize] = visits;
        }
        Ok(true)
    }

    fn analysis(&self) -> Analysis {
        Analysis::Snakes(SnakesAnalysis {
            kind: KIND.name,
            expected: self.expected,
            median: self.lengths.median(),
            mode: self.lengths.mode(),
            finish_chance: self.finish_chance,
            win_chances: self.lengths.win_chances(self.players as usize),
            distribution: self.lengths.distribution(),
            visits: self.visits.clone(),
            stuck: self.graph.stuck.clone(),
            expected_without: self.expected_without(),
        })
    }

    fn findings(&self) -> Findings {
        let (expected, finish_chance) = (self.expected, self.finish_chance);
        let throws = |number: Option<f64>, otherwise| match number {
            Some(number) => say!("snakes.throws", number),
            None => say!(otherwise),
        };
        let unknown = if expected.is_some() { "snakes.tooLong" } else { "snakes.endless" };
        let overlays = vec!["snakes.visits", "snakes.stuckSquares"];
        let mut findings = Findings { overlays, form: self.form(), ..Findings::default() };
        if self.players > 1 {
            let length = throws(self.lengths.game_length(self.players as usize), unknown);
            findings.facts.push((say!("snakes.together", self.players), length));
        }
        findings.fact("snakes.mean", throws(expected, "snakes.endless"));
        findings.fact("snakes.median", throws(self.lengths.median(), unknown));
        findings.fact("snakes.mode", throws(self.lengths.mode(), unknown));
        findings.fact("snakes.finishChance", say!("percent", finish_chance * 100.0));
        findings.fact("snakes.stuckSquares", say!("text", self.graph.stuck.len()));
        let chances = self.lengths.win_chances(self.players as usize).filter(|_| self.players > 1);
        for (seat, chance) in chances.unwrap_or_default().iter().enumerate() {
            findings.facts.push((say!("snakes.wins", seat + 1), say!("percent", chance * 100.0)));
        }
        if let Some((from, ..)) = self.without {
            let jump = jump_name(from, self.course.jump(from));
            findings.facts.push((say!("snakes.without", jump), throws(self.expected_without(), "snakes.endless")));
            if let (Some(with), Some(without)) = (expected, self.expected_without()) {
                let effect = if with < without { "snakes.saves" } else { "snakes.costs" };
                findings.fact(effect, say!("snakes.throws", (with - without).abs()));
            }
        }
        if let Some(chart) = chart(&self.lengths.distribution(), finish_chance) {
            findings.charts = vec![chart];
        }
        findings
    }

    fn paint(&self, painter: &mut dyn Painter, overlay: &str) -> bool {
        let plan = Plan::of(&self.course);
        let is_stuck = |square| overlay == "snakes.stuckSquares" && self.graph.stuck.binary_search(&square).is_ok();
        let most = self.visits.iter().fold(0.0, |most, visits| visits.max(most));
        let shade = |square: u32| match overlay {
            "snakes.visits" => ((self.visits[square as usize] / most).sqrt() * 8.0).ceil() as u8,
            _ => 9 * u8::from(is_stuck(square)),
        };
        let mut inks = [DANGER.faded(0.3); 10];
        (0..9_u8).for_each(|level| inks[usize::from(level)] = FRONTIER.faded(f32::from(level) * 0.08));
        paint_cells(painter, plan.grid, &inks, |column, row| plan.square(column, row).map_or(0, shade));
        plan.each_legible(painter, |painter, square| {
            let (at, visits) = (plan.centre(square), self.visits[square as usize]);
            if is_stuck(square) {
                cross_out(painter, at, DANGER);
            } else if overlay == "snakes.visits" && visits > 0.0 && visits < 100.0 {
                let hundredths = (visits * 100.0 + 0.5) as u32;
                let text = format!("{}.{:02}", hundredths / 100, hundredths % 100);
                caption(painter, &text, rect(at.x - 0.1, at.y + 0.2, 0.56, 0.3), Lettering::haloed(0.2));
            }
        });
        if let Some((from, ..)) = self.without {
            for &square in &[from, self.course.jump(from)] {
                outline(painter, Rect::around(plan.centre(square), 0.46), ACCENT);
            }
        }
        overlay == "snakes.visits"
    }
}
