//! The solvers, the checker and the ice analysis, against the `pathfinding` crate on the plain rules.

use crate::boards::{Ice, Legs, Snakes};
use crate::{answer, for_all, for_all_counting, options, random, read, solve};
use pathfinding::prelude::{astar_bag, bfs, bfs_reach, dijkstra};
use pathplay::ice::{Room, Solver};
use pathplay::studio::Analysis;
use pathplay::studio::check::Reason;
use pathplay::{Solution, api};
use proptest::prelude::*;

const ROOM: &str = "5 3\nI A I\nI W I\nI B I\nI I I\nW I I";
const LADDER: &str = "7 7\nA  B  C\n|  |  |\n|--|  |\n|  |--|\n|  |--|\n|  |  |\n1  2  3";
const COURSE: &str = "squares: 0..29\nladders: 2->21, 4->7, 10->25, 19->28\nsnakes: 26->0, 20->8, 16->3, 18->6";

#[test]
fn the_examples_of_the_rules() {
    let one_line =
        "7 7 W B W W I I I I I I I H I I W I I I I I I I W I I I I W I I I I I I I W I E E E I W W I E A E I W";
    assert_eq!([ROOM, one_line, LADDER, COURSE].map(answer), ["8", "18", "A2 B1 C3", "3"]);
}

#[test]
fn ice_routes_are_best_and_legal() {
    // The large rooms take more than one slice of work.
    let rooms = prop_oneof![4 => Ice::any(), 1 => Ice::sized(70, [25, 30, 2])];
    for_all_counting(3000, 40..96, rooms, |room| {
        let Solution::Ice(found) = solve(&room.text()) else { panic!() };
        let a_move = if room.by_moves { 1_000_000 } else { 0 };
        let moves = |&at: &usize| room.moves(at).into_iter().map(move |(to, cells)| (to, a_move + cells));
        let best = dijkstra(&room.find(b'A'), moves, |&at| room.cells[at] == b'B').map(|(_, cost)| cost);
        assert_eq!(found.cells.zip(found.moves).map(|(cells, moves)| moves * a_move + cells), best);
        assert_eq!(found.steps, if room.by_moves { found.moves } else { found.cells });
        let (mut path, mut total) = (vec![room.find(b'A') as u32], 0);
        for direction in found.directions.chars() {
            let (to, cells) = room.slide(path[path.len() - 1] as usize, direction).unwrap();
            path.push(to as u32);
            total += cells;
        }
        if best.is_some() {
            assert_eq!(
                (&path, Some(total), path[path.len() - 1] as usize),
                (&found.path, found.cells, room.find(b'B'))
            );
            assert!(api::check(&room.text(), &found.directions, options("")).unwrap().optimal);
        }
        best.is_some()
    });
}

#[test]
fn a_long_search_finds_the_best_route_or_every_place() {
    let lanes = (Ice::sized(60, [30, 30, 5]), any::<bool>(), 1..13_usize, any::<u32>());
    for_all_counting(300, 16..84, lanes, |(mut plain, upright, noise, seed)| {
        // Lanes of earth between strips of ice, with a few cells of anything.
        let mut random = random(seed);
        for (at, cell) in plain.cells.iter_mut().enumerate() {
            if !b"AB".contains(cell) && !random.percent(noise) {
                *cell = b"IEIW"[if upright { at } else { at / 60 } % 4];
            }
        }
        let board = read(&plain.text());
        let room: &Room = board.get().unwrap();
        let (start, exit) = room.markers().unwrap();
        let mut solver = Solver::new(room, start, exit);
        while !solver.advance(room) {}
        let search = solver.search();
        let a_move = if plain.by_moves { 1_000_000 } else { 0 };
        let moves = |&at: &usize| plain.moves(at).into_iter().map(move |(to, cells)| (to, a_move + cells));
        let places: Vec<usize> = bfs_reach(room.index(start), |at| moves(at).map(|(to, _)| to)).collect();
        let least = places.iter().map(|&at| room.cell(at).distance(exit)).min();
        assert_eq!(Some(search.nearest.distance(exit)), least);
        let best = dijkstra(&room.index(start), moves, |&at| at == room.index(search.nearest)).unwrap().1;
        assert_eq!(search.nearest_route().iter().map(|slide| a_move + slide.cells).sum::<u32>(), best);
        assert!(search.nearest == exit || search.found as usize == places.len());
        search.nearest == exit
    });
}

#[test]
fn ice_analysis_agrees_with_a_search_from_every_place() {
    for_all(1200, Ice::any().prop_filter("small", |room| room.cells.len() < 200), |room| {
        let Ok(Analysis::Ice(found)) = api::analyze(&room.text(), options("")) else { panic!() };
        let moves =
            |&at: &usize| room.moves(at).into_iter().map(|(to, cells)| (to, if room.by_moves { 1 } else { cells }));
        let (start, exit) = (room.find(b'A'), room.find(b'B'));
        let mut places: Vec<usize> = bfs_reach(start, |at| moves(at).map(|(to, _)| to)).collect();
        places.sort_unstable();
        let (mut traps, mut distances, mut met) = (Vec::new(), Vec::new(), Vec::new());
        for &place in &places {
            match dijkstra(&place, moves, |&at| at == exit) {
                Some((_, cost)) => distances.push((place as u32, cost)),
                None => traps.push(place as u32),
            }
            for direction in "UDLR".chars().filter(|_| place != exit) {
                let mut next = room.neighbour(place, direction);
                while let Some(at) = next.filter(|&at| room.is_ice(at)) {
                    next = room.neighbour(at, direction);
                }
                met.extend(next);
            }
        }
        let idle = (0..room.cells.len()).filter(|at| room.cells[*at] == b'W' && !met.contains(at)).map(|at| at as u32);
        let routes = astar_bag(&start, moves, |_| 0, |&at| at == exit).map_or(0, |(routes, _)| routes.take(2).count());
        assert_eq!((found.traps, found.unique, found.idle_walls), (traps, routes == 1, idle.collect()));
        assert_eq!(found.places.into_iter().zip(found.distances).collect::<Vec<_>>(), distances);
    });
}

#[test]
fn every_line_of_a_ghost_leg_ends_where_a_walk_does() {
    for_all(1000, Legs::any(), |legs| {
        let Solution::Legs(found) = solve(&legs.text()) else { panic!() };
        assert_eq!([found.pairs.len(), found.crossings.len()], [legs.labels[0].len(); 2]);
        for (line, (pair, &crossings)) in found.pairs.iter().zip(found.crossings.iter()).enumerate() {
            let down = |&(row, line): &(usize, usize)| {
                [((row + 1, legs.below(row, line)), u32::from(legs.below(row, line) != line))]
            };
            let (walk, crossed) = dijkstra(&(0, line), down, |&(row, _)| row == legs.rungs.len()).unwrap();
            assert_eq!(
                (&*pair.0, &*pair.1, crossings),
                (&*legs.labels[0][line], &*legs.labels[1][walk[walk.len() - 1].1], crossed)
            );
        }
    });
}

#[test]
fn snakes_routes_are_best_and_legal() {
    for_all_counting(3000, 50..98, Snakes::any(200), |board| {
        let Solution::Snakes(found) = solve(&board.text()) else { panic!() };
        let best = bfs(&board.start, |&from| board.throws(from), |&at| at == board.last);
        assert_eq!(found.steps, best.map(|path| path.len() as u32 - 1));
        if found.steps.is_some() {
            let mut path = vec![board.start];
            found.rolls.iter().for_each(|&roll| path.push(board.throws(path[path.len() - 1])[roll as usize - 1]));
            assert_eq!((&path, path[path.len() - 1]), (&found.path, board.last));
        }
        found.steps.is_some()
    });
}

#[test]
fn a_check_says_where_an_answer_goes_wrong() {
    for (text, attempt, reason, failed_at) in [
        (ROOM, "RDLU", None, None),
        (ROOM, "right, down ← u", None, None),
        (ROOM, "RLRDLU", Some(Reason::NotShortest), None),
        (ROOM, "RR", Some(Reason::Blocked), Some(1)),
        (ROOM, "RDLUD", Some(Reason::AfterWinning), Some(4)),
        (ROOM, "R?", Some(Reason::Unreadable), Some(1)),
        (ROOM, "", Some(Reason::Unfinished), None),
        ("B A I H", "R", Some(Reason::Fell), Some(0)),
        (LADDER, "C3 A2 B1", None, None),
        (LADDER, "A → 2\nB → 3", Some(Reason::WrongPair), Some(1)),
        (LADDER, "A2", Some(Reason::Unfinished), None),
        (COURSE, "2 6 2", None, None),
        (COURSE, "1 1 6 2", Some(Reason::NotShortest), None),
        (COURSE, "2 7", Some(Reason::NotOnDie), Some(1)),
    ] {
        let verdict = api::check(text, attempt, options("")).unwrap();
        assert_eq!(
            (verdict.reason, verdict.failed_at, verdict.optimal),
            (reason, failed_at, reason.is_none()),
            "{attempt}"
        );
        assert_eq!(verdict.valid, matches!(reason, None | Some(Reason::NotShortest)));
    }
}
