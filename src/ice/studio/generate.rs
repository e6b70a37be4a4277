//! Makes a room to order, by changing a random one a tile at a time and keeping what helps.

use super::grow::grown;
use super::series::Series;
use super::survey::Survey;
use crate::ice::{Cell, Content, Count, Direction, Landing, Room, Rules, Tile};
use crate::studio::{Control, Field, Generator, Job, Options, Progress, Random};
use crate::{Board, Result, Set, error, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const LONGEST_SIDE: usize = 512;
/// The search gives up after looking at so many cells. Time would make a seed's board depend on the machine.
const PATIENCE: usize = 400_000_000;
/// It gives up sooner if it is still far from enough moves, and has come no nearer for so long.
const STALL: usize = 100_000_000;
const SLICE: usize = 400_000;
/// Each time that so much has passed, it tries growing a room instead.
const GROWING: usize = 20_000_000;
const ICE: Content = Content::Tile(Tile::Ice);
const EARTH: Content = Content::Tile(Tile::Earth);
const WALL: Content = Content::Tile(Tile::Wall);

pub const GENERATOR: Generator = Generator { name: "generate", fields: Field::all::<RoomOrder>, form, start };

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct RoomOrder {
    #[schemars(range(min = 1, max = LONGEST_SIDE))]
    pub width: usize,
    #[schemars(range(min = 1, max = LONGEST_SIDE))]
    pub height: usize,
    /// The exact answer. Without it, as many as the shorter side is long
    #[schemars(range(min = 1, max = 1_000_000))]
    #[tsify(type = "number | readonly [least: number, most: number]")]
    pub moves: Option<u32>,
    #[schemars(range(max = 1_000_000))]
    pub holes: usize,
    /// Patches of earth. Without it, none in a room and one in 50 cells in a set
    #[schemars(range(max = 1_000_000))]
    pub earth: Option<usize>,
    /// Make a set of so many rooms
    #[schemars(range(min = 1, max = Set::MAX_BOARDS))]
    pub boards: Option<usize>,
    /// The answer of a set's last room, to which the others rise
    #[schemars(range(min = 1, max = 1_000_000))]
    pub most_moves: Option<u32>,
    /// The exit can be reached from wherever one can rest
    pub trap_free: bool,
    /// Only one route is best
    pub unique: bool,
    /// No route at all, though the piece can make so many moves
    pub unsolvable: bool,
}

impl Default for RoomOrder {
    fn default() -> Self {
        Self {
            width: 10,
            height: 10,
            moves: None,
            holes: 0,
            earth: None,
            boards: None,
            most_moves: None,
            trap_free: false,
            unique: false,
            unsolvable: false,
        }
    }
}

fn form(_board: &Board) -> Vec<Field> {
    let usual = RoomOrder { moves: Some(10), holes: 2, earth: Some(2), unique: true, ..RoomOrder::default() };
    let (mut form, all) = (Field::filled(&usual), Field::all::<RoomOrder>());
    // The fields of a set start empty, and stand before the ticks.
    let ticks = form.partition_point(|field| field.control != Control::Tick);
    form.splice(ticks..ticks, all.iter().filter(|field| ["boards", "mostMoves"].contains(&&*field.name)).cloned());
    form
}

/// What a room was found to be like. Traps and forks are counted only where the order is about them.
#[derive(Clone, Copy, Default)]
struct Trial {
    moves: u32,
    traps: usize,
    forks: usize,
}

impl Trial {
    /// Lower is better: first that it keeps the order's promises, and then its moves.
    fn rank(self) -> impl Ord {
        (self.traps > 0, self.forks > 0, std::cmp::Reverse(self.moves))
    }
}

pub struct RoomMaker {
    moves: u32,
    unsolvable: bool,
    trap_free: bool,
    unique: bool,
    random: Random,
    /// Without its exit, which is placed afresh for each trial.
    room: Room,
    exit: Option<Cell>,
    /// What is still wrong with the room: 0 when it meets the order.
    fault: u32,
    best: Option<(Room, Trial)>,
    /// The most moves of any trial, and the work done when that was found.
    longest: (u32, usize),
    work: usize,
    /// By cell, the move that first crosses it, and whether a piece can rest there.
    crossed: Vec<(u32, bool)>,
}

fn start(options: &mut Options, random: Random, _like: Option<&Board>) -> Result<Box<dyn Job>> {
    if options.has("boards") {
        options.split_pair("moves", "mostMoves");
    }
    let order: RoomOrder = options.take()?;
    match (order.boards, order.most_moves) {
        (Some(count), _) => Ok(Box::new(Series::new(order, count, random)?)),
        (None, Some(_)) => Err(error!(Option, "moves can rise only in a set; say how many boards it has")),
        (None, None) => Ok(Box::new(RoomMaker::new(order, random)?)),
    }
}

impl RoomMaker {
    pub fn new(order: RoomOrder, mut random: Random) -> Result<Self> {
        let RoomOrder { width, height, moves, holes, earth, trap_free, unique, unsolvable, .. } = order;
        if unsolvable && (trap_free || unique) {
            return Err(error!(Option, "a room with no route cannot have one best route, or be free of traps"));
        }
        let moves = moves.unwrap_or(width.min(height) as u32);
        let area = width * height;
        if holes + moves as usize >= area {
            return Err(error!(Impossible, "{0} cells are too few for {1} moves and {2} holes", area, moves, holes));
        }
        let mut room = Room::new(width, height, Rules { count: Count::Moves, ..Rules::default() })?;
        let earth = earth.unwrap_or(0);
        if holes + earth + 2 > area {
            return Err(error!(Impossible, "{0} cells are too few for so much earth", area));
        }
        let walls = (area - holes - earth - 2) / 7;
        for (position, &index) in random.permutation(area)[..1 + holes + earth + walls].iter().enumerate() {
            let tile = if position <= holes {
                Content::Tile(Tile::Hole)
            } else if position <= holes + earth {
                EARTH
            } else {
                WALL
            };
            room.put(room.cell(index), if position == 0 { Content::Start } else { tile });
        }
        let crossed = vec![(0, false); area];
        Ok(Self {
            moves,
            unsolvable,
            trap_free,
            unique,
            random,
            room,
            exit: None,
            fault: u32::MAX,
            best: None,
            longest: (0, 0),
            work: 0,
            crossed,
        })
    }

    /// A cell that is first crossed on the wanted move, or else as late as can be, and that move. An exit on earth
    /// would catch that slide. The exit in use is kept where it serves.
    fn place_exit(&mut self, start: Cell) -> (Option<Cell>, u32) {
        let room = &self.room;
        self.crossed.fill((0, false));
        self.crossed[room.index(start)] = (u32::MAX, true);
        let (mut places, mut next, mut latest, mut last) = (vec![(start, 1)], 0, Vec::new(), 0);
        while let Some(&(from, moves)) = places.get(next).filter(|(_, moves)| *moves <= self.moves) {
            next += 1;
            for direction in Direction::ALL {
                let cells = match room.slide(from, direction) {
                    None => 0,
                    Some(Landing::Falls { into }) => from.distance(into) - 1,
                    Some(Landing::Rests { at, cells }) => {
                        if !std::mem::replace(&mut self.crossed[room.index(at)].1, true) {
                            places.push((at, moves + 1));
                        }
                        cells
                    }
                };
                self.work += 4 + cells as usize;
                for cell in (1..=cells).map(|along| from.toward(direction, along as i32)) {
                    let first = &mut self.crossed[room.index(cell)].0;
                    if *first == 0 {
                        *first = moves;
                        // The exit never takes the place of earth that was asked for.
                        if room.tile(cell) == Tile::Ice {
                            latest.truncate(if moves > last { 0 } else { latest.len() });
                            latest.push(cell);
                            last = moves;
                        }
                    }
                }
            }
        }
        let kept = self.exit.filter(|exit| latest.contains(exit) && self.random.percent(90));
        (kept.or_else(|| latest.get(self.random.below(latest.len())).copied()), last)
    }

    /// A cell of ice that no slide crosses, though one passes right beside it.
    fn unreachable_cell(&mut self, start: Cell) -> Option<Cell> {
        let wanted = std::mem::replace(&mut self.moves, u32::MAX);
        self.place_exit(start);
        self.moves = wanted;
        let room = &self.room;
        let is_crossed = |cell: Cell| room.holds(cell) && self.crossed[room.index(cell)].0 > 0;
        let is_near_miss = |&cell: &Cell| {
            room.content(cell) == ICE
                && !is_crossed(cell)
                && Direction::ALL.iter().any(|&way| is_crossed(cell.toward(way, 1)))
        };
        self.work += self.crossed.len();
        (0..self.crossed.len())
            .map(|index| room.cell(index))
            .filter(is_near_miss)
            .max_by_key(|&cell| cell.distance(start))
    }

    /// The exit for the room as it stands, and what would still be wrong.
    fn judge(&mut self, start: Cell) -> (Option<Cell>, u32) {
        let (exit, moves) = self.place_exit(start);
        if moves > self.longest.0 {
            self.longest = (moves, self.work);
        }
        self.work += 100 + self.crossed.len() / 8;
        let exit = if self.unsolvable { self.unreachable_cell(start) } else { exit };
        let Some(cell) = exit else { return (None, 2 * self.moves) };
        let mut trial = Trial { moves, ..Trial::default() };
        self.room.put(cell, Content::Exit);
        if self.trap_free || self.unique {
            let mut survey = Survey::new(&self.room, start, cell);
            survey.advance(&self.room, u32::MAX);
            self.work += 200 + 80 * survey.places.len();
            trial.traps = if self.trap_free { survey.traps(&self.room) } else { 0 };
            trial.forks = if self.unique { survey.forks(&self.room).map_or(0, |forks| forks.len()) } else { 0 };
        }
        if self.best.as_ref().is_none_or(|(_, best)| trial.rank() < best.rank()) {
            self.best = Some((self.room.clone(), trial));
        }
        self.room.put(cell, ICE);
        let size = |count: usize| count.bit_width();
        (exit, 2 * (self.moves - moves) + size(trial.traps) + size(trial.forks))
    }

    fn try_growing(&mut self) {
        let new = grown(&self.room, self.moves as usize, &mut self.random);
        let old = std::mem::replace(&mut self.room, new);
        match self.room.start().map(|start| self.judge(start)) {
            Some((exit, fault)) if fault < self.fault => (self.exit, self.fault) = (exit, fault),
            _ => self.room = old,
        }
    }

    /// Some cell, most often one that a slide crosses or stops against, since no other matters.
    fn pick(&mut self) -> Cell {
        let mut cell = self.room.cell(0);
        for _ in 0..4 {
            cell = self.room.cell(self.random.below(self.crossed.len()));
            let beside = cell.toward(Direction::ALL[self.random.below(4)], 1);
            if self.room.holds(beside) && self.crossed[self.room.index(beside)].0 > 0 {
                break;
            }
        }
        cell
    }

    fn try_change(&mut self) {
        let (one, two) = (self.pick(), self.pick());
        let old = [self.room.content(one), self.room.content(two)];
        let new = match old {
            [WALL, _] if one != two && self.random.percent(40) => [ICE, old[1]],
            [ICE, ICE] if one != two && self.random.percent(12) => [WALL, ICE],
            [first, second] => [second, first],
        };
        self.work += 20;
        if new == old && self.fault != u32::MAX {
            return;
        }
        let put = |room: &mut Room, [first, second]: [Content; 2]| (room.put(one, first), room.put(two, second));
        put(&mut self.room, new);
        let (exit, fault) = self.room.start().map_or((None, u32::MAX), |start| self.judge(start));
        // A step backwards now and then gets the search out of a dead end.
        if (self.fault..fault).all(|_| self.random.percent(9)) {
            (self.exit, self.fault) = (exit, fault);
        } else {
            put(&mut self.room, old);
        }
    }
}

impl Job for RoomMaker {
    fn advance(&mut self, _seconds: f64) -> Result<bool> {
        let (end, round) = (self.work + SLICE, self.work / GROWING);
        while self.fault > 0 && self.work < end {
            self.try_change();
        }
        if self.fault > 0 && self.work / GROWING > round {
            self.try_growing();
        }
        let Self { moves, longest: (longest, found), .. } = *self;
        let has_stalled = longest < moves - moves / 8 && self.work > found + STALL;
        if self.fault > 0 && (self.work > PATIENCE || has_stalled) {
            return Err(if longest < moves {
                error!(
                    Impossible,
                    "found no such room of {0} moves; the longest took {1}. Try a larger room", moves, longest
                )
            } else {
                error!(
                    Impossible,
                    "found rooms of {0} moves, but none that meets the rest of the order. Try fewer moves", moves
                )
            });
        }
        Ok(self.fault == 0)
    }

    fn progress(&self) -> Progress {
        let Trial { moves, traps, forks } = self.best.as_ref().map_or_default(|(_, trial)| *trial);
        let shortfalls = [
            (moves < self.moves).then(|| say!("ice.short.moves", self.moves)),
            (traps > 0).then(|| say!("ice.short.traps", traps)),
            (forks > 0).then(|| say!("ice.short.forks")),
        ];
        let shortfalls = shortfalls.into_iter().flatten().collect();
        Progress { share: self.work as f64 / PATIENCE as f64, best: say!("ice.moves", moves), shortfalls }
    }

    fn best(&self) -> Option<Board> {
        self.best.as_ref().map(|(room, _)| Board::untitled(room.clone()))
    }
}
