//! Chances, against exact fractions and plain step-by-step sums.

use crate::boards::Snakes;
use crate::{for_all_counting, options};
use num_rational::BigRational as Fraction;
use num_traits::{ToPrimitive, Zero};
use pathfinding::prelude::{bfs, bfs_reach};
use pathplay::api;
use pathplay::snakes::studio::SnakesAnalysis;
use pathplay::studio::Analysis;

fn analyze(text: &str, pairs: &str) -> SnakesAnalysis {
    match api::analyze(text, options(pairs)) {
        Ok(Analysis::Snakes(analysis)) => analysis,
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn assert_close(found: f64, exact: f64) {
    assert!((found - exact).abs() <= 1e-12 * exact.abs() + 1e-15, "{found} is not {exact}");
}

#[track_caller]
fn assert_all_close(found: &[f64], exact: &[f64]) {
    assert_eq!(found.len(), exact.len());
    found.iter().zip(exact).for_each(|(&found, &exact)| assert_close(found, exact));
}

/// The exact visits to each square that can still finish, and the squares that cannot.
fn exact_visits(board: &Snakes) -> (Vec<(u32, Fraction)>, Vec<u32>) {
    let mut reached: Vec<u32> =
        bfs_reach(board.start, |&from| board.throws(from)).filter(|&it| it != board.last).collect();
    reached.sort_unstable();
    let (squares, stuck): (Vec<u32>, _) =
        reached.iter().partition(|from| bfs(*from, |&from| board.throws(from), |&at| at == board.last).is_some());
    // Visits to a square are those that arrive from the others, and one more for the start.
    let whole = |number: i64| Fraction::from_integer(number.into());
    let equation = |&to: &u32| {
        let arriving = |from: u32| board.throws(from).iter().filter(|&&end| end == to).count() as i64;
        let terms = squares.iter().map(|&from| whole(i64::from(from == to) * i64::from(board.die) - arriving(from)));
        terms.chain([whole(i64::from(to == board.start) * i64::from(board.die))]).collect()
    };
    let mut rows: Vec<Vec<Fraction>> = squares.iter().map(equation).collect();
    for pivot in 0..rows.len() {
        let unit: Vec<Fraction> = rows[pivot].iter().map(|term| term / &rows[pivot][pivot]).collect();
        for row in rows.iter_mut().filter(|row| !row[pivot].is_zero()) {
            let factor = row[pivot].clone();
            row.iter_mut()
                .zip(&unit)
                .filter(|(_, unit)| !unit.is_zero())
                .for_each(|(term, unit)| *term -= &factor * unit);
        }
        rows[pivot] = unit;
    }
    (squares.into_iter().zip(rows.into_iter().map(|mut row| row.pop().unwrap())).collect(), stuck)
}

fn assert_exact(board: &Snakes) -> SnakesAnalysis {
    let (found, (visits, stuck)) = (analyze(&board.text(), "players=3"), exact_visits(board));
    assert_eq!((found.expected.is_some(), &found.stuck), (stuck.is_empty(), &stuck));
    let mut finishing = f64::from(board.start == board.last);
    for (square, visits) in &visits {
        assert_close(found.visits[*square as usize], visits.to_f64().unwrap());
        let faces = board.throws(*square).iter().filter(|&&to| to == board.last).count();
        finishing += visits.to_f64().unwrap() * faces as f64 / f64::from(board.die);
    }
    assert_close(found.finish_chance, finishing);
    if let Some(expected) = found.expected {
        assert_close(expected, visits.iter().map(|(_, visits)| visits).sum::<Fraction>().to_f64().unwrap());
    }
    found
}

#[test]
fn small_games_match_fractions_and_sums_under_every_rule() {
    for_all_counting(400, 62..101, Snakes::any(18), |board| {
        let found = assert_exact(&board);
        if found.visits.iter().sum::<f64>() > 40.0 {
            return false;
        }
        let throws: Vec<Vec<u32>> = (0..=board.last).map(|from| board.throws(from)).collect();
        let mut chances: Vec<f64> = (0..=board.last).map(|square| f64::from(square == board.start)).collect();
        let (mut playing, mut wins, mut median, mut mode) = (1.0, [0.0; 3], None, (0.0, None));
        for throw in 0..4000 {
            let ending = std::mem::take(&mut chances[board.last as usize]);
            assert_close(found.distribution.get(throw).copied().unwrap_or(0.0), ending);
            let left: f64 = chances.iter().sum();
            for (seat, win) in (0..).zip(&mut wins) {
                *win += ending * left.powi(seat) * f64::powi(playing, 2 - seat);
            }
            median = median.or((left <= 0.5 + 1e-14).then_some(throw as f64));
            mode = if ending > mode.0 * (1.0 + 1e-13) { (ending, Some(throw as f64)) } else { mode };
            playing = left;
            for (from, chance) in std::mem::replace(&mut chances, vec![0.0; throws.len()]).into_iter().enumerate() {
                throws[from].iter().for_each(|&to| chances[to as usize] += chance / f64::from(board.die));
            }
        }
        assert!((found.finish_chance - 0.5).abs() < 1e-9 || found.median == median);
        assert_eq!(found.mode, mode.1);
        assert_all_close(&found.win_chances.unwrap(), &wins);
        true
    });
}

#[test]
fn a_very_long_game_keeps_its_digits() {
    // Only a six gets past each run of five snakes.
    let jumps = (2..163).filter(|square| square % 6 != 1).map(|square| (square, 1)).collect();
    let board = Snakes { first: 1, last: 163, start: 1, die: 6, finish: "exact", chain: false, jumps };
    let found = assert_exact(&board);
    assert!(found.expected.unwrap() > 1e21);
    assert_close(found.median.unwrap(), found.expected.unwrap() * 2_f64.ln());
    assert_all_close(&found.win_chances.unwrap(), &[1.0 / 3.0; 3]);
}

#[test]
fn chutes_and_ladders_has_its_published_length() {
    let text = "start: 0\nladders: 1-38 4-14 9-31 21-42 28-84 36-44 51-67 71-91 80-100
        snakes: 16-6 47-26 49-11 56-53 62-19 64-60 87-24 93-73 95-75 98-78";
    let found = analyze(text, "jump=28");
    assert_close(found.expected.unwrap(), 39.225_122_308_234_96);
    assert_eq!((found.median, found.mode), (Some(32.0), Some(22.0)));
    assert_close(found.expected_without.unwrap(), analyze(&text.replace("28-84", ""), "").expected.unwrap());
}

#[test]
fn random_rungs_have_their_exact_bias() {
    for (lines, rungs) in [(2, 1), (2, 4), (3, 0), (3, 7), (6, 10), (8, 20), (30, 999)] {
        let text = format!("{lines} {rungs}\n{}", "1 ".repeat(rungs));
        let Ok(Analysis::Legs(found)) = api::analyze(&text, options("")) else { panic!() };
        assert_eq!((found.fewest_rungs as usize, found.chances.len()), (rungs % 2, lines));
        for (top, row) in found.chances.iter().enumerate() {
            let mut chances: Vec<f64> = (0..lines).map(|line| f64::from(line == top)).collect();
            for _ in 0..rungs {
                let before = std::mem::replace(&mut chances, vec![0.0; lines]);
                for gap in 0..lines - 1 {
                    let mut after = before.clone();
                    after.swap(gap, gap + 1);
                    chances.iter_mut().zip(after).for_each(|(sum, chance)| *sum += chance / (lines - 1) as f64);
                }
            }
            assert_all_close(row, &chances);
        }
        let thousandths = |bottom: usize| (found.chances[0][bottom] * 1000.0).round() as u32;
        assert!(lines != 6 || thousandths(0) == 374);
        assert!(lines != 8 || thousandths(0) / 10 == 32 && thousandths(7) == 4, "{:?}", found.chances[0]);
    }
}

/// Too large for fractions, so the figures are put back into the equations that define them.
#[test]
fn the_visits_of_a_large_crowded_board_balance() {
    let mut random = pathplay::studio::Random::seeded("3").unwrap();
    let mut course =
        pathplay::snakes::Course::new(pathplay::snakes::Rules { last: 4000, ..Default::default() }).unwrap();
    for from in 2..4000 {
        if random.percent(90) {
            course.set_jump(from, 1 + random.below(3999) as u32);
        }
    }
    let study = pathplay::api::study(&pathplay::Board::untitled(course.clone()), pathplay::studio::Options::default());
    let pathplay::studio::Analysis::Snakes(found) = study.unwrap() else { panic!("another kind") };
    let mut arriving = vec![0.0; 4001];
    arriving[1] = 1.0;
    for (from, roll) in (1..4000).flat_map(|from| (1..=6).map(move |roll| (from, roll))) {
        arriving[course.moves().throw(from, roll) as usize] += found.visits[from as usize] / 6.0;
    }
    assert_all_close(&found.visits[..4000], &arriving[..4000]);
    assert_close(arriving[4000], 1.0);
    assert_close(found.expected.unwrap(), found.visits.iter().sum());
}
