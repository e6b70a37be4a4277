//! The exact mean length of a game, by eliminating squares from the end.
//!
//! Each square gets a row that says where a piece first comes to rest below it, or whether it wins or sticks first,
//! and how long that takes. A row is divided by the sum of its other chances, never by 1 − p. With nothing ever
//! subtracted, a game of 10²⁰ throws keeps as many digits as one of ten.

use super::graph::Graph;
use crate::{Result, error};

#[derive(Clone, Default)]
struct Row {
    /// Only a square that some throw leads back to needs a column. Columns are numbered from the last such square.
    first_column: usize,
    chances: Vec<f64>,
    won: f64,
    stuck: f64,
    throws: f64,
}

pub struct Mean {
    rows: Vec<Row>,
    /// The state of each column.
    columns: Vec<usize>,
    /// By state, the lowest state that needs its row.
    last_use: Vec<usize>,
    /// The states from here up have their rows, and the columns before `open` belong to them.
    next: usize,
    open: usize,
    /// Each time that a multiple of one row was added to another or, for the same row twice, it was scaled.
    tape: Vec<(u16, u16, f64)>,
    /// Counts the arithmetic done.
    pub work: usize,
}

impl Mean {
    pub fn new(graph: &Graph) -> Self {
        let mut last_use: Vec<usize> = (0..graph.won() + 2).collect();
        let mut is_column = vec![false; graph.won() + 2];
        for state in 0..graph.won() {
            for target in graph.targets(state).iter().map(|&target| usize::from(target)) {
                last_use[target] = last_use[target].min(state);
                is_column[target] |= target < state;
            }
        }
        let mut columns = Vec::new();
        for state in (0..graph.won()).rev().filter(|&state| is_column[state]) {
            columns.push(state);
            last_use[state] = usize::MAX;
        }
        last_use[graph.start] = usize::MAX;
        let mut rows = vec![Row::default(); last_use.len()];
        (rows[graph.won()].won, rows[graph.won() + 1].stuck) = (1.0, 1.0);
        Self { rows, columns, last_use, next: graph.won(), open: 0, tape: Vec::new(), work: 0 }
    }

    /// Does about so much arithmetic, and says whether all is done.
    pub fn advance(&mut self, graph: &Graph, work: usize) -> Result<bool> {
        let end = self.work.saturating_add(work);
        while self.next > 0 {
            if self.work > end {
                return Ok(false);
            }
            self.next -= 1;
            self.eliminate(graph, self.next);
        }
        self.reduce(graph.start);
        if !self.rows[graph.start].throws.is_finite() {
            return Err(error!(Limit, "a game on this board is past the limit of 10³⁰⁰ throws on average"));
        }
        Ok(true)
    }

    fn add(&mut self, (state, row): (usize, &mut Row), source: usize, factor: f64) {
        let other = &self.rows[source];
        if !other.chances.is_empty() {
            let offset = other.first_column - row.first_column;
            if row.chances.len() < offset + other.chances.len() {
                row.chances.resize(offset + other.chances.len(), 0.0);
            }
            add_multiple(&mut row.chances[offset..], &other.chances, factor);
        }
        row.won += factor * other.won;
        row.stuck += factor * other.stuck;
        row.throws += factor * other.throws;
        self.tape.push((state as u16, source as u16, factor));
        self.work += 20 + other.chances.len();
    }

    /// Rewrites a row without the columns that have been eliminated since it was last used.
    fn reduce(&mut self, state: usize) {
        if self.rows[state].first_column >= self.open {
            return;
        }
        let mut row = std::mem::take(&mut self.rows[state]);
        let mut done = 0;
        while let Some(&chance) = row.chances.get(done).filter(|_| row.first_column + done < self.open) {
            if chance > 0.0 {
                let source = self.columns[row.first_column + done];
                self.add((state, &mut row), source, chance);
            }
            done += 1;
        }
        row.chances.drain(..done);
        row.first_column = self.open;
        self.rows[state] = row;
    }

    fn eliminate(&mut self, graph: &Graph, state: usize) {
        // Chances are counted in faces of the die until the row is divided.
        let mut row = Row { first_column: self.open, throws: graph.faces as f64, ..Row::default() };
        for target in graph.targets(state).iter().map(|&target| usize::from(target)) {
            if target > state {
                self.reduce(target);
                self.add((state, &mut row), target, 1.0);
            } else if target < state {
                let column = self.columns.partition_point(|&other| other > target) - self.open;
                row.chances.resize(row.chances.len().max(column + 1), 0.0);
                row.chances[column] += 1.0;
            }
        }
        for target in graph.targets(state).iter().map(|&target| usize::from(target)) {
            if self.last_use[target] == state {
                self.rows[target].chances = Vec::new();
            }
        }
        if self.columns.get(self.open) == Some(&state) {
            row.chances.drain(..row.chances.len().min(1));
            self.open += 1;
            row.first_column = self.open;
        }
        let scale = 1.0 / (row.chances.iter().sum::<f64>() + row.won + row.stuck);
        row.chances.iter_mut().for_each(|chance| *chance *= scale);
        (row.won, row.stuck, row.throws) = (row.won * scale, row.stuck * scale, row.throws * scale);
        self.tape.push((state as u16, state as u16, scale));
        self.rows[state] = row;
    }

    /// The mean number of throws, if finishing is certain.
    pub fn throws(&self, graph: &Graph) -> Option<f64> {
        graph.stuck.is_empty().then_some(self.rows[graph.start].throws)
    }

    pub fn finish_chance(&self, graph: &Graph) -> f64 {
        let Row { won, stuck, .. } = self.rows[graph.start];
        if graph.stuck.is_empty() { 1.0 } else { won / (won + stuck) }
    }

    /// By state, the mean number of throws made from it: its share of the mean, found by running the tape backwards.
    pub fn visits(&self, graph: &Graph) -> Vec<f64> {
        let mut shares = vec![0.0; self.rows.len()];
        shares[graph.start] = graph.faces as f64;
        for &(state, source, factor) in self.tape.iter().rev() {
            let share = shares[usize::from(state)] * factor;
            shares[usize::from(source)] = if state == source { share } else { shares[usize::from(source)] + share };
        }
        shares.truncate(graph.won());
        shares
    }
}

/// `sums += factor * terms`, four at a time.
fn add_multiple(sums: &mut [f64], terms: &[f64], factor: f64) {
    let ((sums, last_sums), (terms, last_terms)) = (sums[..terms.len()].as_chunks_mut(), terms.as_chunks());
    for (sums, &terms) in sums.iter_mut().zip(terms) {
        *sums = (wide::f64x4::from_array(*sums) + wide::f64x4::from_array(terms) * factor).to_array();
    }
    last_sums.iter_mut().zip(last_terms).for_each(|(sum, term)| *sum += factor * term);
}
