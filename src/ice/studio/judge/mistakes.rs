//! What learners get wrong in the ice dungeon, each as the answers that it gives.

use super::{build, cells, retiled, route};
use crate::ice::{Cell, Count, Direction, Ground, Landing, Room, Rules, Tile};
use crate::studio::judge::exercise::{Mistake, NO_ROUTE, is_count};
use crate::{Phrase, say};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const MISTAKES: &[Mistake<Room>] = &[
    Mistake {
        sentence: || say!("It counts moves. The answer is the number of cells travelled."),
        allows: |room, words| {
            let fewest = route(&ruled(room, Rules { count: Count::Moves, ..room.rules() }));
            [fewest, route(room)].iter().any(|route| is_count(route.as_ref().map(|it| it.len() as u32), words))
        },
    },
    Mistake {
        sentence: || say!("It is one too high, as if it counted the start. Count only the cells moved into."),
        allows: |room, words| is_count(cells(room).map(|cells| cells + 1), words),
    },
    Mistake {
        sentence: || say!("It is one too low. The last cell, the exit, counts too."),
        allows: |room, words| is_count(cells(room).map(|cells| cells - 1), words),
    },
    Mistake {
        sentence: || say!("It slides over earth. A slide stops on earth (E)."),
        allows: |room, words| is_count(cells(&swapped(room, Tile::Earth, Tile::Ice)), words),
    },
    Mistake {
        sentence: || say!("It slides past the exit. The exit (B) is earth, so a slide stops on it."),
        allows: |room, words| is_count(cells(&with_exit_on_ice(room)), words),
    },
    Mistake {
        sentence: || say!("It slides over earth and past the exit. Both stop a slide."),
        allows: |room, words| is_count(cells(&with_exit_on_ice(&swapped(room, Tile::Earth, Tile::Ice))), words),
    },
    Mistake {
        sentence: || say!("It treats earth as a wall. A slide stops on earth (E), not in front of it."),
        allows: |room, words| is_count(cells(&swapped(room, Tile::Earth, Tile::Wall)), words),
    },
    Mistake {
        sentence: || say!("It slides over holes. A slide that meets a hole (H) is lost."),
        allows: |room, words| is_count(cells(&swapped(room, Tile::Hole, Tile::Ice)), words),
    },
    Mistake {
        sentence: || say!("It stops in front of holes, as at a wall. A slide that meets a hole (H) is lost."),
        allows: |room, words| is_count(cells(&swapped(room, Tile::Hole, Tile::Wall)), words),
    },
    Mistake {
        sentence: || say!("It stops on holes, as on earth. A slide that meets a hole (H) is lost."),
        allows: |room, words| is_count(cells(&swapped(room, Tile::Hole, Tile::Earth)), words),
    },
    Mistake {
        sentence: || say!("It walks from cell to cell. On ice (I) a move slides on until something stops it."),
        allows: |room, words| is_count(cells(&swapped(room, Tile::Ice, Tile::Earth)), words),
    },
    Mistake {
        sentence: || say!("It gives up a slide that reaches the edge. The edge stops a slide, as a wall does."),
        allows: |room, words| is_count(cells(&among_holes(room)), words),
    },
    // A program that reads words gets rows of the wrong length. One that reads lines crashes, or sees a part.
    Mistake { sentence: swaps_sides, allows: |room, words| is_count(cells(&reshaped(room)), words) },
    Mistake {
        sentence: swaps_sides,
        allows: |room, words| {
            let side = room.height().min(room.width());
            let cropped = build((side, side), [room.start(), room.exit()], |cell| room.tile(cell));
            (room.height() != room.width() && words.is_empty()) || is_count(cells(&cropped), words)
        },
    },
    Mistake {
        sentence: || {
            say!(
                "It searches breadth-first, which finds the fewest moves but not the fewest cells. Take the cheapest place first."
            )
        },
        allows: |room, words| {
            [Habit::KeepsFirst, Habit::StopsEarly, Habit::None]
                .iter()
                .any(|&habit| may_find(room, &[oldest], habit, words))
        },
    },
    Mistake {
        sentence: || {
            say!(
                "It stops when it first reaches the exit. A cheaper way may follow, so stop when the exit leaves the queue."
            )
        },
        allows: |room, words| may_find(room, CHEAPEST, Habit::StopsEarly, words),
    },
    Mistake {
        sentence: || say!("It keeps the first cost that it finds for a place. A later slide may get there for less."),
        allows: |room, words| may_find(room, CHEAPEST, Habit::KeepsFirst, words),
    },
    Mistake {
        sentence: || {
            say!("It searches depth-first and keeps the first route that it finds, which need not be the shortest.")
        },
        allows: |room, words| {
            [Habit::KeepsLast, Habit::KeepsFirst].iter().any(|&habit| may_find(room, &[newest], habit, words))
        },
    },
    Mistake {
        sentence: || say!("It does not print -1 when there is no route."),
        allows: |room, words| is_count(cells(room), words) && words != [NO_ROUTE],
    },
];

fn swaps_sides() -> Phrase {
    say!("It swaps height and width. The first number is the height: the number of rows.")
}

fn swapped(room: &Room, old: Tile, new: Tile) -> Room {
    retiled(room, |_, tile| if tile == old { new } else { tile })
}

fn ruled(room: &Room, rules: Rules) -> Room {
    let mut room = room.clone();
    room.set_rules(rules);
    room
}

fn with_exit_on_ice(room: &Room) -> Room {
    ruled(room, Rules { exit: Ground::Ice, ..room.rules() })
}

fn among_holes(room: &Room) -> Room {
    let shifted = |cell: Cell, cells| cell.toward(Direction::Down, cells).toward(Direction::Right, cells);
    let markers = [room.start(), room.exit()].map(|marker| Some(shifted(marker?, 1)));
    build((room.height() + 2, room.width() + 2), markers, |cell| {
        Some(shifted(cell, -1)).filter(|&cell| room.holds(cell)).map_or(Tile::Hole, |cell| room.tile(cell))
    })
}

/// The same tiles in the same order, read into rows as long as the room is high.
fn reshaped(room: &Room) -> Room {
    let width = room.height();
    let moved = |cell| Cell::new(room.index(cell) / width, room.index(cell) % width);
    let mut reshaped = Room::from_tiles(width, room.tiles().to_vec(), room.rules());
    reshaped.put_markers([room.start().map(moved), room.exit().map(moved)]);
    reshaped
}

/// What a search does besides taking places in its order.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    None,
    /// It ends when the exit joins the queue.
    StopsEarly,
    /// It refuses every later offer for a place.
    KeepsFirst,
    /// It accepts every offer for a place that it has not yet taken, as a recursion does.
    KeepsLast,
}

/// Orders the queue, least first, by a place's cost, its position in the room, and its turn in joining.
type Order = fn(u32, u32, u32) -> (u32, u32);

/// Programs break ties between costs in all these ways.
const CHEAPEST: &[Order] =
    &[|cost, _, turn| (cost, turn), |cost, place, _| (cost, place), |cost, _, turn| (cost, !turn)];

fn oldest(_cost: u32, _place: u32, turn: u32) -> (u32, u32) {
    (0, turn)
}

fn newest(_cost: u32, _place: u32, turn: u32) -> (u32, u32) {
    (0, !turn)
}

/// The answers of the searches that go wrong only where routes are close rivals.
pub fn hasty_answers(room: &Room) -> [Option<u32>; 2] {
    [Habit::StopsEarly, Habit::KeepsFirst].map(|habit| search(room, Direction::ALL, CHEAPEST[0], habit))
}

/// Whether such a search gives the words, with the four directions tried in any order.
fn may_find(room: &Room, orders: &[Order], habit: Habit, words: &[&str]) -> bool {
    let all = (0..256).map(|number| [0, 2, 4, 6].map(|shift| Direction::numbered(number >> shift)));
    let mut arrangements = all.filter(|directions| Direction::ALL.iter().all(|one| directions.contains(one)));
    arrangements.any(|directions| orders.iter().any(|&order| is_count(search(room, directions, order, habit), words)))
}

fn search(room: &Room, directions: [Direction; 4], order: Order, habit: Habit) -> Option<u32> {
    let (start, exit) = room.markers().ok()?;
    let (mut costs, mut taken) = (vec![u32::MAX; room.tiles().len()], vec![false; room.tiles().len()]);
    let (mut queue, mut turn) = (BinaryHeap::from([Reverse(((0, 0), 0, room.index(start)))]), 0);
    costs[room.index(start)] = 0;
    while let Some(Reverse((_, cost, place))) = queue.pop() {
        if place == room.index(exit) {
            return Some(cost);
        }
        if std::mem::replace(&mut taken[place], true) && habit == Habit::KeepsLast {
            continue;
        }
        for direction in directions {
            let Some(Landing::Rests { at, cells }) = room.slide(room.cell(place), direction) else { continue };
            let (next, offer) = (room.index(at), cost + cells);
            let is_accepted = match habit {
                Habit::StopsEarly if at == exit => return Some(offer),
                Habit::KeepsFirst => costs[next] == u32::MAX,
                Habit::KeepsLast => !taken[next],
                Habit::None | Habit::StopsEarly => offer < costs[next],
            };
            if is_accepted {
                (costs[next], turn) = (offer, turn + 1);
                queue.push(Reverse((order(offer, next as u32, turn), offer, next)));
            }
        }
    }
    None
}
