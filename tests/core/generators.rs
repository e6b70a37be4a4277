//! Generated boards, confirmed by the solvers, and the claims that the gallery makes.

use crate::{answer, options, read, solve};
use pathplay::studio::{Analysis, Workshop};
use pathplay::{Code, KINDS, Solution, api};
use std::cell::Cell;
use std::collections::HashMap;

fn generate(order: &str) -> String {
    api::generate("generate", options(order), || 0.0).unwrap_or_else(|error| panic!("{order}: {error}"))
}

fn analyze(text: &str) -> Analysis {
    api::analyze(text, options("")).unwrap()
}

#[test]
fn rooms_meet_their_orders() {
    for seed in 0..60 {
        let (width, height, moves, holes) =
            [(12, 12, 15, 3), (5, 4, 5, 0), (30, 9, 22, 10), (2, 1, 1, 0), (8, 8, 1, 6)][seed % 5];
        let (trap_free, unique) = (seed % 2 == 0, seed % 3 == 0);
        let text = generate(&format!(
            "kind=ice width={width} height={height} moves={moves} holes={holes} trapFree={trap_free} unique={unique} seed={seed}"
        ));
        let Analysis::Ice(found) = analyze(&text) else { panic!() };
        assert!(text.starts_with(&format!("count: moves\n{height} {width}\n")));
        assert_eq!((answer(&text), text.matches('H').count()), (moves.to_string(), holes));
        assert!((!trap_free || found.traps.is_empty()) && (!unique || found.unique), "{text}");
    }
}

#[test]
fn an_order_that_cannot_be_met_says_so() {
    for order in [
        "kind=ice width=4 height=4 moves=14",
        "kind=ice width=2 height=2 holes=3",
        "kind=snakes ladders=0 snakes=0 expected=5",
        "kind=snakes squares=10 ladders=9",
    ] {
        assert_eq!(
            api::generate("generate", options(&format!("{order} seed=1")), || 0.0).unwrap_err().code,
            Code::Impossible
        );
    }
}

#[test]
fn a_refusal_says_what_is_possible() {
    let refusal = |order| api::generate("generate", options(order), || 0.0).unwrap_err().to_string();
    assert!(refusal("kind=snakes ladders=0 snakes=0 expected=5 seed=1").ends_with("last about 33 throws"));
    let range = refusal("kind=snakes squares=30 ladders=2 snakes=0 expected=25 seed=1");
    let ends: Vec<f64> = range.split(' ').filter_map(|word| word.parse().ok()).collect();
    // Both ends lie within what can be ordered, and no board of ladders alone is slower than a bare one.
    assert!(matches!(ends[..], [low, high] if low < high && high <= 14.0), "{range}");
    generate(&format!("kind=snakes squares=30 ladders=2 snakes=0 expected={} seed=1", f64::midpoint(ends[0], ends[1])));
    // Here every square is the end of a jump.
    generate("kind=snakes squares=30 ladders=7 snakes=7 expected=25 seed=1");
}

#[test]
fn what_a_room_can_hold_a_larger_one_can_too() {
    for (side, extra) in [(50, ""), (200, ""), (512, "holes=40"), (200, "trapFree=true unique=true")] {
        assert_eq!(answer(&generate(&format!("kind=ice width={side} height={side} moves=100 {extra} seed=1"))), "100");
    }
}

#[test]
fn a_job_stopped_early_keeps_its_best_and_says_how_it_falls_short() {
    let mut job =
        api::order("generate", options("kind=ice width=9 height=9 moves=60 trapFree=true seed=1"), None).unwrap();
    let mut most = 0;
    for _ in 0..30 {
        assert!(!job.advance(0.0).unwrap());
        let text = pathplay::text::write(&job.best().unwrap());
        let (moves, Analysis::Ice(found)) = (answer(&text).parse::<u32>().unwrap(), analyze(&text)) else { panic!() };
        assert!(moves >= most && found.traps.is_empty());
        assert_eq!((&job.progress().best.1[0], job.progress().shortfalls.len()), (&moves.into(), 1));
        most = moves;
    }
}

#[test]
fn an_empty_row_shifts_no_listed_pair() {
    let listed = |top, bottom| format!("kind=legs top={top} bottom={bottom} blank=- pairing=listed seed=1");
    assert_eq!(answer(&generate(&listed("A,B,C", "x,,z"))), "Ax B- Cz");
    assert_eq!(answer(&generate(&listed("A,,C", "x,,z"))), "Ax Cz");
    let refusal = api::generate("generate", options(&listed("A,,C", "x,y,z")), || 0.0).unwrap_err();
    assert_eq!(refusal.to_string(), "row 2 has a result but no name");
}

#[test]
fn the_hardest_small_rooms_reach_the_proven_records() {
    for (walls, record) in (3..).zip([11, 13, 16, 17, 19, 20]) {
        // The clock counts slices of work, so the outcome does not depend on the machine.
        let slices = Cell::new(0.0);
        let order = options(&format!("width=7 height=6 walls={walls} seconds=600 seed=1"));
        let text = api::generate("hardest", order, || slices.replace(slices.get() + 1.0)).unwrap();
        assert_eq!((answer(&text), text.matches('W').count()), (record.to_string(), walls));
    }
}

#[test]
fn snakes_boards_last_as_long_as_wanted() {
    for (seed, (squares, ladders, snakes, wanted)) in
        [(100, 7, 7, 20.0), (100, 3, 12, 150.0), (30, 2, 2, 12.5), (400, 20, 20, 60.0), (100, 9, 0, 14.0)]
            .into_iter()
            .enumerate()
    {
        let text = generate(&format!(
            "kind=snakes squares={squares} ladders={ladders} snakes={snakes} expected={wanted} seed={seed}"
        ));
        let Analysis::Snakes(found) = analyze(&text) else { panic!() };
        assert!((found.expected.unwrap() / wanted - 1.0).abs() <= 0.02, "{text}");
        let (up, down) = text.split_once("snakes:").unwrap();
        assert_eq!((up.matches("->").count(), down.matches("->").count()), (ladders, snakes));
    }
}

#[test]
fn every_pairing_of_five_names_is_equally_likely() {
    let mut counts: HashMap<String, f64> = HashMap::new();
    for seed in 0..24_000 {
        *counts.entry(answer(&generate(&format!("kind=legs top=A,B,C,D,E seed={seed}")))).or_default() += 1.0;
    }
    let chi_square: f64 = counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
    // With 119 degrees of freedom, a fair draw passes 172.4 one time in a thousand.
    assert!(counts.len() == 120 && chi_square < 172.4, "{chi_square}");
}

#[test]
fn a_ladder_can_be_built_for_a_pairing() {
    let names = "kind=legs top=A,B,C,D bottom=w,x blank=- seed=3";
    assert_eq!(answer(&generate(&format!("{names} pairing=listed"))), "Aw Bx C- D-");
    let text = generate(&format!("{names} ends=3,0,2,1 fewest=true"));
    assert_eq!((answer(&text), text.matches("--|").count()), ("A- Bw C- Dx".into(), 4));
}

#[test]
fn the_gallery_shows_what_it_says() {
    let entries = |kind: usize| Workshop::of(KINDS[kind]).examples().into_iter().map(|example| example.text);
    for (position, kind) in KINDS.iter().enumerate() {
        assert!(entries(position).count() >= 6);
        for text in entries(position) {
            let board = read(text);
            assert_eq!((board.puzzle.kind().name, board.title.is_empty()), (kind.name, false), "{text}");
        }
    }
    let board = |title: &str| (0..KINDS.len()).flat_map(entries).find(|text| text.contains(title)).unwrap();
    let steps =
        ["long short cut", "forgiving", "So near", "Ten walls", "long winter", "The wall", "snake pit", "Much ado"];
    assert_eq!(steps.map(|title| answer(board(title))), ["7", "18", "20", "31", "52", "-1", "11", "Aa Bb Cc"]);
    assert_eq!(entries(0).chain(entries(2)).filter(|text| answer(text) == "-1").count(), 1);
    let Ok(Solution::Ice(by_moves)) = api::solve(board("long short cut"), options("count=moves")) else { panic!() };
    assert_eq!((by_moves.moves, by_moves.cells), (Some(4), Some(13)));
    let throws = |text: &str| answer(text).parse::<u32>().unwrap();
    let tempted = 1 + throws(&board("tempting").replace("squares", "start: 31\nsquares"));
    assert_eq!(tempted, throws(board("tempting")) + 1);
    let Solution::Snakes(helped) = solve(board("helpful snake")) else { panic!() };
    assert!(throws(&board("helpful snake").replace("39->21, ", "")) > helped.steps.unwrap());
}
