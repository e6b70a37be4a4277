//! Snakes and ladders as an exercise: which boards to try, and how to make one smaller.

mod mistakes;

use crate::snakes::{Course, Rules, Throw, solve};
use crate::studio::Random;
use crate::studio::judge::exercise::{Exercise, Mistake, Sizes, Traits, count_text, runs};

const LAST: u32 = 100;
const MOST_OF_A_SORT: usize = 15;

type Jump = (u32, u32);

/// The jumps of a board, in the order of the input: a program may well depend on that.
#[derive(Clone)]
pub struct Listing(Vec<Jump>);

fn is_ladder((from, to): Jump) -> bool {
    from < to
}

/// A square for a jump's end. The first and last few are where programs slip.
fn random_square(random: &mut Random) -> u32 {
    match random.below(16) {
        0 => 1 + random.below(3) as u32,
        1 => LAST - random.below(3) as u32,
        _ => 1 + random.below(LAST as usize) as u32,
    }
}

fn near(square: u32, reach: u32, random: &mut Random) -> u32 {
    (square + random.below(2 * reach as usize + 1) as u32).saturating_sub(reach).clamp(1, LAST)
}

/// A ladder that climbs past the foot of a longer one, and one to three snakes that lead back down to that.
fn detour(random: &mut Random) -> Vec<Jump> {
    let mut square = near(55, 3, random);
    let mut jumps = vec![(near(4, 2, random), square)];
    for _ in 0..=random.below(3) {
        jumps.push((near(square + 2, 1, random), near(square - 6, 1, random)));
        square = jumps[jumps.len() - 1].1;
    }
    jumps.push((near(square + 2, 1, random), near(99, 1, random)));
    jumps
}

impl Listing {
    fn ladders(&self) -> usize {
        self.0.partition_point(|&jump| is_ladder(jump))
    }

    /// Whether the jump keeps to the exercise's rules beside the others, leaving out the one at `position`.
    fn admits(&self, (from, to): Jump, position: usize) -> bool {
        let mut others = self.0.iter().enumerate().filter(|&(other, _)| other != position);
        from != to
            && from != 1
            && from != LAST
            && others.all(|(_, it)| ![it.0, it.1].iter().any(|end| [from, to].contains(end)))
    }

    fn course(&self) -> Course {
        let mut course = Course::new(Rules::default()).expect("the usual rules");
        self.0.iter().for_each(|&(from, to)| course.set_jump(from, to));
        course
    }

    fn route(&self) -> Option<Vec<Throw>> {
        solve(&self.course())
    }

    fn throws(&self) -> Option<u32> {
        self.route().map(|route| route.len() as u32)
    }

    fn without(&self, gone: std::ops::Range<usize>) -> Self {
        Self([&self.0[..gone.start], &self.0[gone.end..]].concat())
    }

    /// Whether the answer depends on the jump at `position`.
    fn needs(&self, position: usize) -> bool {
        self.without(position..position + 1).throws() != self.throws()
    }
}

impl Exercise for Listing {
    const SIZES: Sizes = Sizes { least: 1, most: 2 * MOST_OF_A_SORT, growth_percent: 7, small: 8 };
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const PATIENCE: &[usize] = &[3, 2, 2, 3, 12];

    fn draw(size: usize, style: usize, random: &mut Random) -> Self {
        let size = if size == 1 && random.percent(10) { 0 } else { size };
        let (fewest, most) = (size.saturating_sub(MOST_OF_A_SORT), size.min(MOST_OF_A_SORT));
        let (has_walls, is_short) = (style % 3 == 1, style % 3 == 2);
        let has_detour = style % 6 == 3;
        let ladders = match random.below(4) {
            0 | 1 if has_detour => 2.clamp(fewest, most),
            0 => fewest,
            1 if has_walls => most.min(fewest + 1),
            1 => most,
            _ => fewest + random.below(most + 1 - fewest),
        };
        let mut listing = Self(Vec::new());
        let detour = detour(random);
        while listing.0.len() < size {
            let is_going_up = listing.0.len() < ladders;
            let beside = listing.0.last().filter(|last| has_walls && !is_ladder(**last) && random.percent(85));
            let from = beside.map_or_else(|| random_square(random), |last| last.0 - 1);
            let to = if is_short || has_walls && is_going_up { near(from, 15, random) } else { random_square(random) };
            let planned =
                detour.iter().copied().find(|&jump| is_ladder(jump) == is_going_up && listing.admits(jump, size));
            let jump = planned.filter(|_| has_detour).unwrap_or((from, to));
            if is_ladder(jump) == is_going_up && listing.admits(jump, size) {
                listing.0.push(jump);
            }
        }
        let (ladders, snakes): (Vec<_>, Vec<_>) =
            random.shuffled(&listing.0).into_iter().partition(|&jump| is_ladder(jump));
        Self([ladders, snakes].concat())
    }

    fn varied(&self, random: &mut Random) -> Self {
        let (mut listing, position) = (self.clone(), random.below(self.0.len()));
        let Some(&(from, to)) = self.0.get(position) else { return listing };
        // A jump that starts on the best route is the likeliest to change it.
        let route = self.route().unwrap_or_default();
        let on_route = route.get(random.below(route.len())).map_or(from, |throw| near(throw.to, 1, random));
        let jump = match random.below(4) {
            0 => (near(from, 4, random), to),
            1 => (from, near(to, 4, random)),
            2 => (on_route, to),
            _ => (from, random_square(random)),
        };
        if is_ladder(jump) == is_ladder((from, to)) && self.admits(jump, position) {
            listing.0[position] = jump;
        }
        listing
    }

    fn note_traits(&self, traits: &mut Traits) {
        let (course, ladders) = (self.course(), self.ladders());
        let sorts = [0..ladders, ladders..self.0.len()];
        for (sort, positions) in sorts.into_iter().enumerate() {
            traits.note(0, 32 * sort + positions.len());
            // A program whose lists are too short shows it only if their last jump matters.
            if !positions.is_empty() && self.needs(positions.end - 1) {
                traits.note_amount(1 + sort, positions.len());
                traits.note_amount(3, positions.end);
            }
            if !positions.is_empty() && self.needs(positions.start) {
                traits.note(4, 2 * sort + usize::from(positions.len() > 1));
            }
        }
        let wall = |head: u32| (head..LAST).take_while(|&square| course.jump(square) < square).count();
        traits.note_amount(5, self.0.iter().map(|jump| wall(jump.0)).max().unwrap_or(0));
        let Some(route) = solve(&course) else { return traits.note_amount(6, 1000) };
        traits.note(7, route.len());
        traits.note_amount(8, 8 * route.len().saturating_sub(16));
        let (mut square, mut taken) = (1, [0, 0]);
        for Throw { roll, to } in route {
            let from = square + roll;
            if from != to {
                taken[usize::from(to < from)] += 1;
                traits.note(9, roll as usize + 8 * usize::from(to < from));
                let ends =
                    [from == 2, from == LAST - 1, to == LAST, to == LAST - 1, from.abs_diff(to) < 6, square == 1];
                (0..ends.len()).filter(|&which| ends[which]).for_each(|which| traits.note(10, which));
            }
            square = to;
        }
        traits.note_amount(11, taken[0]);
        traits.note_amount(12, 6 * taken[1] * taken[1]);
    }

    fn cuts(&self, way: usize) -> Vec<Self> {
        let (count, throws) = (self.0.len(), self.throws());
        if way == 0 {
            let mut needed = self.clone();
            for position in (0..count).rev() {
                needed = if needed.needs(position) { needed } else { needed.without(position..position + 1) };
            }
            return vec![needed, self.without(self.ladders()..count), self.without(0..self.ladders())];
        }
        let mut cuts: Vec<_> = runs(count, 16 >> way, true).map(|gone| self.without(gone)).collect();
        cuts.sort_by_cached_key(|cut| cut.throws() != throws);
        cuts
    }

    fn input(&self) -> String {
        let counts = format!("{} {}\n", self.ladders(), self.0.len() - self.ladders());
        self.0.iter().fold(counts, |input, (from, to)| input + &format!("{from} {to}\n"))
    }

    fn answer(&self) -> String {
        count_text(self.throws())
    }
}
