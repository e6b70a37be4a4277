//! Random boards, each with its rules stated again as plainly as can be and apart from the library's.

use pathplay::design::Random;
use std::fmt::Write;

pub struct Ice {
    pub width: usize,
    /// Letters of the judge's notation.
    pub cells: Vec<u8>,
    pub by_moves: bool,
    /// For the start and the exit.
    pub slippery: [bool; 2],
}

impl Ice {
    pub fn random(random: &mut Random) -> Self {
        let side = |random: &mut Random| if random.percent(4) { 60 + random.below(80) } else { 1 + random.below(12) };
        let (width, height) = (1 + side(random), side(random));
        let shares = [30, 40, 8].map(|most| random.below(most) * usize::from(random.percent(80)));
        Self::sized(random, width, height, shares)
    }

    /// With so many per cent of walls, earth and holes.
    pub fn sized(random: &mut Random, width: usize, height: usize, [walls, earth, holes]: [usize; 3]) -> Self {
        let mut tile = || match random.below(100) {
            roll if roll < walls => b'W',
            roll if roll < walls + earth => b'E',
            roll if roll < walls + earth + holes => b'H',
            _ => b'I',
        };
        let mut cells: Vec<u8> = (0..width * height).map(|_| tile()).collect();
        let order = random.permutation(cells.len());
        (cells[order[0]], cells[order[1]]) = (b'A', b'B');
        Self { width, cells, by_moves: random.percent(50), slippery: [random.percent(50), random.percent(30)] }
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

pub struct Legs {
    pub labels: [Vec<String>; 2],
    /// By row and gap.
    pub rungs: Vec<Vec<bool>>,
}

impl Legs {
    pub fn random(random: &mut Random) -> Self {
        const LABELS: [&str; 16] = [
            "A",
            "a",
            "|",
            "-",
            "#",
            "\"",
            ",",
            "7",
            "꽝",
            "Ana Li",
            "Smith, J.",
            "say \"hi\"",
            "আমি",
            "top: x",
            "<b>&",
            "🎉🎉",
        ];
        let lines = 1 + if random.percent(10) { random.below(150) } else { random.below(8) };
        let (known, density) = (if random.percent(50) { 9 } else { 16 }, random.below(100));
        let labels = [0, 1].map(|_| (0..lines).map(|_| LABELS[random.below(known)].into()).collect());
        let mut rungs = vec![vec![false; lines - 1]; 1 + random.below(70)];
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
    pub fn random(random: &mut Random, most: usize) -> Self {
        let (first, squares) = (random.below(2) as u32, 1 + random.below(most));
        let last = first + squares as u32 - 1;
        let start = if random.percent(70) { first } else { random.below(last as usize + 1) as u32 };
        let faces = if random.percent(10) { 100 } else { 7 };
        let (die, finish) =
            (1 + random.below(faces.min(squares)) as u32, ["exact", "bounce", "overshoot"][random.below(3)]);
        let (chain, density, order) = (random.percent(50), random.below(60), random.permutation(squares));
        let mut jumps = Vec::new();
        for (position, &from) in order.iter().enumerate().skip(1) {
            // Chains only lead to squares earlier in the order, so they cannot loop.
            let to = order[random.below(if chain { position } else { squares })];
            if random.percent(density) && to != from {
                jumps.push((from as u32 + first, to as u32 + first));
            }
        }
        Self { first, last, start, die, finish, chain, jumps }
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
pub fn any_text(random: &mut Random) -> String {
    let title = ["", "", "title: Lac gelé, 氷 <b>&\"\n", "title: 7 7,\n", "title: a = [1]\n"][random.below(5)];
    let board = match random.below(7) {
        0 => Ice::random(random).text().replace(['A', 'B'][random.below(2)], "I"),
        1 | 2 => Ice::random(random).text(),
        3 | 4 => Legs::random(random).text(),
        _ => Snakes::random(random, 150).text(),
    };
    format!("{title}{board}")
}
