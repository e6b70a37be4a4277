//! Random boards, each with its rules stated again as plainly as can be and apart from the library's.
//!
//! A strategy chooses a board's size and rules, and a seed for its cells. So a failure shrinks to a small board, and a
//! large board is still quick to draw.

use crate::random;
use proptest::bool::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use std::fmt::Write;

#[derive(Clone)]
pub struct Ice {
    pub width: usize,
    /// Letters of the judge's notation.
    pub cells: Vec<u8>,
    pub by_moves: bool,
    /// For the start and the exit.
    pub slippery: [bool; 2],
}

impl Ice {
    pub fn any() -> impl Strategy<Value = Self> {
        let side = || prop_oneof![24 => 1..13_usize, 1 => 60..140_usize];
        let share = |most: usize| prop_oneof![1 => Just(0), 4 => 0..most];
        (side(), side(), [share(30), share(40), share(8)], Self::rules())
            .prop_map(|(width, height, shares, rules)| Self::new(width + 1, height, shares, rules))
    }

    /// Square, with so many per cent of walls, earth and holes.
    pub fn sized(side: usize, shares: [usize; 3]) -> impl Strategy<Value = Self> {
        Self::rules().prop_map(move |rules| Self::new(side, side, shares, rules))
    }

    /// The seed, whether moves count, and whether the markers are slippery.
    fn rules() -> impl Strategy<Value = (u32, bool, [bool; 2])> {
        (any::<u32>(), any::<bool>(), [weighted(0.5), weighted(0.3)])
    }

    fn new(
        width: usize,
        height: usize,
        [walls, earth, holes]: [usize; 3],
        (seed, by_moves, slippery): (u32, bool, [bool; 2]),
    ) -> Self {
        let mut random = random(seed);
        let mut tile = || match random.below(100) {
            roll if roll < walls => b'W',
            roll if roll < walls + earth => b'E',
            roll if roll < walls + earth + holes => b'H',
            _ => b'I',
        };
        let mut cells: Vec<u8> = (0..width * height).map(|_| tile()).collect();
        let order = random.permutation(cells.len());
        (cells[order[0]], cells[order[1]]) = (b'A', b'B');
        Self { width, cells, by_moves, slippery }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for (set, line) in
            [self.by_moves, self.slippery[0], self.slippery[1]].iter().zip(["count: moves", "start: ice", "exit: ice"])
        {
            if *set {
                writeln!(text, "{line}").unwrap();
            }
        }
        writeln!(text, "{} {}", self.cells.len() / self.width, self.width).unwrap();
        for (index, &cell) in self.cells.iter().enumerate() {
            text.extend([cell as char, if (index + 1) % self.width == 0 { '\n' } else { ' ' }]);
        }
        text
    }

    pub fn find(&self, letter: u8) -> usize {
        self.cells.iter().position(|&cell| cell == letter).unwrap()
    }

    pub fn neighbour(&self, at: usize, direction: char) -> Option<usize> {
        match direction {
            'U' => at.checked_sub(self.width),
            'D' => Some(at + self.width).filter(|&next| next < self.cells.len()),
            'L' => (!at.is_multiple_of(self.width)).then(|| at - 1),
            _ => Some(at + 1).filter(|next| !next.is_multiple_of(self.width)),
        }
    }

    pub fn is_ice(&self, at: usize) -> bool {
        matches!((self.cells[at], self.slippery), (b'I', _) | (b'A', [true, _]) | (b'B', [_, true]))
    }

    /// Where a move rests and how far it goes, unless it is blocked or fatal.
    pub fn slide(&self, mut at: usize, direction: char) -> Option<(usize, u32)> {
        let mut cells = 0;
        while let Some(next) = self.neighbour(at, direction).filter(|&next| self.cells[next] != b'W') {
            (at, cells) = (next, cells + 1);
            if !self.is_ice(at) {
                break;
            }
        }
        (cells > 0 && self.cells[at] != b'H').then_some((at, cells))
    }

    /// The moves from a cell, with their cells. Play stops at the exit.
    pub fn moves(&self, at: usize) -> Vec<(usize, u32)> {
        "UDLR".chars().filter_map(|direction| self.slide(at, direction)).filter(|_| self.cells[at] != b'B').collect()
    }
}

#[derive(Clone)]
pub struct Legs {
    pub labels: [Vec<String>; 2],
    /// By row and gap.
    pub rungs: Vec<Vec<bool>>,
}

impl Legs {
    pub fn any() -> impl Strategy<Value = Self> {
        let lines = prop_oneof![9 => 1..9_usize, 1 => 1..151_usize];
        (lines, 1..71_usize, 0..100_usize, any::<bool>(), any::<u32>())
            .prop_map(|(lines, rows, density, long_labels, seed)| Self::new(lines, rows, density, long_labels, seed))
    }

    fn new(lines: usize, rows: usize, density: usize, long_labels: bool, seed: u32) -> Self {
        const SHORT: [&str; 9] = ["A", "a", "|", "-", "#", "\"", ",", "7", "꽝"];
        const LONG: [&str; 7] = ["Ana Li", "Smith, J.", "say \"hi\"", "আমি", "top: x", "<b>&", "🎉🎉"];
        let mut random = random(seed);
        let known = if long_labels { [&SHORT[..], &LONG].concat() } else { SHORT.to_vec() };
        let labels = [0, 1].map(|_| (0..lines).map(|_| known[random.below(known.len())].into()).collect());
        let mut rungs = vec![vec![false; lines - 1]; rows];
        for row in &mut rungs {
            for gap in 0..lines - 1 {
                row[gap] = (gap == 0 || !row[gap - 1]) && random.percent(density);
            }
        }
        Self { labels, rungs }
    }

    pub fn text(&self) -> String {
        let quoted = |label: &String| format!("\"{}\"", label.replace('"', "\"\""));
        let [top, bottom] =
            self.labels.each_ref().map(|labels| labels.iter().map(quoted).collect::<Vec<_>>().join(","));
        let gap = |&rung: &bool| if rung { "--|" } else { "  |" };
        let rows: Vec<String> =
            self.rungs.iter().map(|row| ["|"].into_iter().chain(row.iter().map(gap)).collect()).collect();
        format!("top: {top}\nbottom: {bottom}\n{}\n", rows.join("\n"))
    }

    /// The line that one is on below a row.
    pub fn below(&self, row: usize, line: usize) -> usize {
        let rung = |gap: usize| self.rungs[row].get(gap) == Some(&true);
        if rung(line) { line + 1 } else { line - usize::from(line > 0 && rung(line - 1)) }
    }
}

#[derive(Clone)]
pub struct Snakes {
    pub first: u32,
    pub last: u32,
    pub start: u32,
    pub die: u32,
    pub finish: &'static str,
    pub chain: bool,
    pub jumps: Vec<(u32, u32)>,
}

impl Snakes {
    /// With up to `most` squares.
    pub fn any(most: usize) -> impl Strategy<Value = Self> {
        let faces = prop_oneof![9 => 0..7_u32, 1 => 0..100_u32];
        let start = proptest::option::weighted(0.3, 0..=most as u32);
        let rules = (0..2_u32, start, faces, select(&["exact", "bounce", "overshoot"]), any::<bool>());
        (1..=most as u32, rules, 0..60_usize, any::<u32>()).prop_map(
            |(squares, (first, start, faces, finish, chain), density, seed)| {
                let last = first + squares - 1;
                let (start, die) = (start.map_or(first, |start| start % (last + 1)), 1 + faces % squares);
                Self { first, last, start, die, finish, chain, jumps: Vec::new() }.with_jumps(density, seed)
            },
        )
    }

    fn with_jumps(self, density: usize, seed: u32) -> Self {
        let Self { first, last, chain, .. } = self;
        let (mut random, squares) = (random(seed), (last + 1 - first) as usize);
        let order = random.permutation(squares);
        let mut jumps = Vec::new();
        for (position, &from) in order.iter().enumerate().skip(1) {
            // Chains only lead to squares earlier in the order, so they cannot loop.
            let to = order[random.below(if chain { position } else { squares })];
            if random.percent(density) && to != from {
                jumps.push((from as u32 + first, to as u32 + first));
            }
        }
        Self { jumps, ..self }
    }

    pub fn text(&self) -> String {
        let Self { first, last, start, die, finish, chain, jumps } = self;
        let chain = if *chain { "yes" } else { "no" };
        let list = |up| {
            let jumps = jumps.iter().filter(|(from, to)| (to > from) == up);
            jumps.map(|(from, to)| format!("{from}->{to}")).collect::<Vec<_>>().join(", ")
        };
        let (ladders, snakes) = (list(true), list(false));
        format!(
            "squares: {first}..{last}\nstart: {start}\ndie: {die}\nfinish: {finish}\nchain: {chain}\nladders: {ladders}\nsnakes: {snakes}\n"
        )
    }

    pub fn throw(&self, from: u32, roll: u32) -> u32 {
        let mut square = match ((from + roll).saturating_sub(self.last), self.finish) {
            (0, _) => from + roll,
            (_, "exact") => return from,
            (excess, "bounce") => self.last - excess,
            _ => self.last,
        };
        while let Some(&(_, to)) = self.jumps.iter().find(|jump| jump.0 == square) {
            square = to;
            if !self.chain {
                break;
            }
        }
        square
    }

    /// Where each face leads. Play stops on the last square.
    pub fn throws(&self, from: u32) -> Vec<u32> {
        (1..=self.die).filter(|_| from != self.last).map(|roll| self.throw(from, roll)).collect()
    }
}

/// The text of a board of any kind, sometimes with a title and sometimes unfinished.
pub fn any_text() -> impl Strategy<Value = String> {
    let title = select(&["", "", "title: Lac gelé, 氷 <b>&\"\n", "title: 7 7,\n", "title: a = [1]\n"]);
    let board = prop_oneof![
        1 => (Ice::any(), select(&['A', 'B'])).prop_map(|(room, marker)| room.text().replace(marker, "I")),
        2 => Ice::any().prop_map(|room| room.text()),
        2 => Legs::any().prop_map(|legs| legs.text()),
        2 => Snakes::any(150).prop_map(|board| board.text()),
    ];
    (title, board).prop_map(|(title, board)| format!("{title}{board}"))
}

/// A failing board is shown as its text, ready to paste into the playground.
macro_rules! shown_as_text {
    ($($board:ty),*) => {$(
        impl std::fmt::Debug for $board {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(out, "\n{}", self.text())
            }
        }
    )*};
}

shown_as_text!(Ice, Legs, Snakes);
