//! The chance that a game ends on each throw, and what follows from it: the median, the mode and each seat's odds.
//!
//! The chances are followed throw by throw until next to nothing is left, or until their spread over the squares has
//! stopped changing. From there each throw ends the same share of the games, and the rest is a formula.

use super::graph::Graph;

/// It gives up after so many throws, or so much arithmetic.
const MOST_THROWS: usize = 200_000;
const PATIENCE: usize = 600_000_000;
/// A tail that follows the formula is listed this far at most.
const MOST_LISTED: usize = 10_000;
/// A spread that settles within so many throws is so near its limit that sums over it are good to 1e-12.
const SOON: usize = 1000;
const NEGLIGIBLE: f64 = 1e-17;

pub struct Lengths {
    /// By state, the chance of being there.
    now: Vec<f64>,
    before: Vec<f64>,
    /// By throw: the chance of winning on it, and of not having won by its end.
    pub ending: Vec<f64>,
    unfinished: Vec<f64>,
    stuck: f64,
    /// By state, the chances of being there before each throw so far, added up.
    visits: Vec<f64>,
    /// Where the formula takes over: the chance of winning later, and the share of that which each throw takes.
    tail: Option<(f64, f64)>,
    work: usize,
}

impl Lengths {
    pub fn new(graph: &Graph) -> Self {
        let mut now = vec![0.0; graph.won() + 2];
        now[graph.start] = 1.0;
        let (won, stuck) = (now[graph.won()], now[graph.won() + 1]);
        Self {
            visits: vec![0.0; graph.won()],
            before: now.clone(),
            now,
            ending: vec![won],
            unfinished: vec![1.0 - won],
            stuck,
            tail: None,
            work: 0,
        }
    }

    /// Does about so much arithmetic, and says whether all is done.
    pub fn advance(&mut self, graph: &Graph, work: usize) -> bool {
        let end = self.work + work;
        while self.tail.is_none() && self.work < PATIENCE && self.ending.len() < MOST_THROWS {
            if self.work > end {
                return false;
            }
            self.throw(graph);
        }
        true
    }

    fn throw(&mut self, graph: &Graph) {
        let (states, share) = (graph.won(), 1.0 / graph.faces as f64);
        std::mem::swap(&mut self.now, &mut self.before);
        let (now, before) = (&mut self.now[..], &self.before[..states]);
        now.fill(0.0);
        let mut playing_before = 0.0;
        for (state, &chance) in before.iter().enumerate() {
            // Smaller chances would only slow the arithmetic down.
            if chance > 1e-300 {
                for &target in graph.targets(state) {
                    now[usize::from(target)] += chance * share;
                }
                playing_before += chance;
                self.visits[state] += chance;
                self.work += graph.faces;
            }
        }
        self.work += states;
        let (playing, won, stuck) = (self.now[..states].iter().sum::<f64>(), self.now[states], self.now[states + 1]);
        self.stuck += stuck;
        self.ending.push(won);
        self.unfinished.push(playing + self.stuck);
        let kept = playing / playing_before;
        let same = |(now, before): (&f64, &f64)| (now - before * kept).abs() <= now * 1e-14 + 1e-290;
        if playing < NEGLIGIBLE {
            self.tail = Some((0.0, 1.0));
        } else if won > 0.0 && self.now[..states].iter().zip(&self.before).all(same) {
            self.tail = Some((playing * won / (won + stuck), (won + stuck) / playing_before));
            if stuck > 0.0 {
                self.stuck += playing * stuck / (won + stuck);
            }
        }
    }

    /// By state, the mean number of throws made from it, and the chance of finishing, if the spread has soon settled.
    pub fn settled(&self) -> Option<(Vec<f64>, f64)> {
        let (left, share) = self.tail.filter(|&(left, _)| left > 0.0 && self.ending.len() <= SOON)?;
        let visits = self.visits.iter().zip(&self.now).map(|(so_far, now)| so_far + now / share).collect();
        Some((visits, self.ending.iter().sum::<f64>() + left))
    }

    /// By throw, the chance of winning on it, for as long as that matters and is known.
    pub fn distribution(&self) -> Vec<f64> {
        let (mut chances, (mut left, share)) = (self.ending.clone(), self.tail.unwrap_or_default());
        while left > NEGLIGIBLE && chances.len() < MOST_LISTED {
            chances.push(left * share);
            left -= left * share;
        }
        chances
    }

    /// The fewest throws within which at least half of all games end.
    pub fn median(&self) -> Option<f64> {
        if let Some(throws) = self.unfinished.iter().position(|&chance| chance <= 0.5 + 1e-15) {
            return Some(throws as f64);
        }
        let (left, share) = self.tail.filter(|_| self.stuck < 0.5)?;
        Some((self.ending.len() - 1) as f64 + (((0.5 - self.stuck) / left).ln() / (-share).ln_1p()).ceil())
    }

    /// The likeliest length; the shortest of equals.
    pub fn mode(&self) -> Option<f64> {
        let most = self.ending.iter().fold(0.0, |most, chance| chance.max(most));
        let is_sure = self.tail.is_some() || self.unfinished[self.ending.len() - 1] - self.stuck < most;
        let throws = self.ending.iter().position(|&chance| chance >= most * (1.0 - 1e-14));
        throws.filter(|_| is_sure && most > 0.0).map(|throws| throws as f64)
    }

    /// The mean number of throws by all players together, until one of them finishes.
    pub fn game_length(&self, players: usize) -> Option<f64> {
        let (left, share) = self.tail.filter(|_| self.stuck == 0.0)?;
        // A round's first throw is made if nobody has finished, and each later one if nobody before it has either.
        let round = |before: f64, after: f64| -> f64 {
            (0..players as i32).map(|seat| after.powi(seat) * before.powi(players as i32 - seat)).sum()
        };
        let followed: f64 = self.unfinished.windows(2).map(|pair| round(pair[0], pair[1])).sum();
        Some(followed + round(left, left * (1.0 - share)) / -(players as f64 * (-share).ln_1p()).exp_m1())
    }

    /// The chance that each seat is the first to finish.
    pub fn win_chances(&self, players: usize) -> Option<Vec<f64>> {
        let (left, share) = self.tail?;
        let win_chance = |seat: usize| {
            // The seats before this one have had the same throw; those after it have had one fewer.
            let mut chance = if seat == 0 { self.ending[0] } else { 0.0 };
            for throw in 1..self.ending.len() {
                let others = (1..players).map(|other| self.unfinished[throw - usize::from(other > seat)]);
                chance += self.ending[throw] * others.product::<f64>();
            }
            // In the tail the same product is a polynomial in the share still playing, and each power sums to a ratio.
            let mut terms = vec![left];
            for other in 1..players {
                let playing = if other <= seat { left * (1.0 - share) } else { left };
                terms.push(0.0);
                for power in (0..terms.len()).rev() {
                    terms[power] = terms[power] * self.stuck + if power > 0 { terms[power - 1] * playing } else { 0.0 };
                }
            }
            let mut divisor = 0.0;
            for term in &terms {
                divisor = 1.0 + divisor * (1.0 - share);
                chance += term / divisor;
            }
            chance
        };
        Some((0..players).map(win_chance).collect())
    }
}
