//! Answers as people write them.

use crate::read;
use pathplay::studio::check::{self, Reason, Verdict};

const ROOM: &str = "5 3 IAI IWI IBI III WII";
const LEG: &str = "A B C\n|-| |\n| |-|\n1 2 3";
const NAMES: &str = "top: Ann, Anna, Bo Li\nbottom: tea, tea cake, 100\n|-| |";
const COURSE: &str = "squares: 30\nladders: 3->22";

fn verdict(text: &str, attempt: &str) -> Verdict {
    check::attempt(&read(text), attempt).unwrap().verdict
}

#[test]
fn right_answers_are_taken_however_they_are_written() {
    let room = [
        "Right, down, left, up.",
        "R-D-L-U",
        "r → d → l → u",
        "right → down → left → up",
        "→↓←↑",
        "ＲＤＬＵ",
        "go right, then down, left and finally up!",
        "droite, bas, gauche, haut",
        "à droite puis en bas, à gauche, en haut",
        "DBGH",
        "ডানে, নিচে, বামে, উপরে।",
        "1. right\n2. down\n3. left\n4. up",
        "right 1, down 4, left 1, up 2",
        "8",
        "8 cells",
        "8 cells in 4 moves",
        "R1 D4 L1 U2",
        "1. right 2. down 3. left 4. up",
        "Answer: 8.",
        "৮",
    ];
    let leg = [
        "A3, B1, C2",
        "A→3 B→1 C→2",
        "a -> 3; b -> 1; c -> 2.",
        "A3B1C2",
        "1. A gets 3\n2. B gets 1\n3. C gets 2",
        "3, 1, 2",
        "- A: 3\n- B: 1\n- C: 2",
        "[('A','3'),('B','1'),('C','2')]",
    ];
    let names = ["Ann → tea cake, Anna → tea, Bo Li → 100", "anna: TEA\nAnn tea cake\nBo Li\t100"];
    let course = [
        "2 6 2",
        "2-6-2",
        "2 → 6 → 2",
        "Roll 2, then 6, then 2.",
        "২ ৬ ২",
        "3 throws",
        "3 lancers",
        "262",
        "2 6 2 = 3 throws",
    ];
    for (text, attempts) in
        [(ROOM, &room[..]), (LEG, &leg), (NAMES, &names), (COURSE, &course), ("A W B", &["-1", "No route."])]
    {
        for attempt in attempts {
            assert!(verdict(text, attempt).optimal, "{attempt}");
        }
    }
}

#[test]
fn wrong_answers_are_blamed_at_the_right_place() {
    for (text, attempt, reason, place) in [
        (ROOM, "7", Reason::WrongCount, None),
        (ROOM, "-1", Reason::WrongCount, None),
        (ROOM, "dessous", Reason::Unreadable, Some(0)),
        (ROOM, "4 moves", Reason::Unreadable, Some(0)),
        (ROOM, "RDX", Reason::Unreadable, Some(2)),
        (ROOM, "right 2", Reason::Unreadable, Some(1)),
        (NAMES, "Anna tea cake", Reason::WrongPair, Some(0)),
        (NAMES, "Anna tea, Ann tea", Reason::WrongPair, Some(1)),
        (NAMES, "Bo Li 1000", Reason::WrongPair, Some(0)),
        (COURSE, "2 7", Reason::NotOnDie, Some(1)),
        (COURSE, "2.5", Reason::NotOnDie, Some(0)),
    ] {
        let verdict = verdict(text, attempt);
        assert_eq!((verdict.reason, verdict.failed_at), (Some(reason), place), "{attempt}");
    }
}

#[test]
fn the_line_shown_for_a_wrong_pair_is_the_one_that_was_named() {
    let mut report = pathplay::session::Report::default();
    check::attempt(&read(NAMES), "Anna 100").unwrap().scene.report(0, &mut report);
    assert_eq!(report.headline.1[0], "Anna".into());
}

#[test]
fn a_lone_number_is_a_roll_in_the_api_and_on_the_page_only_if_it_wins() {
    assert_eq!(verdict(COURSE, "3").reason, Some(Reason::Unfinished));
    let typed = |text, attempt| check::typed(&read(text), attempt).unwrap().verdict;
    assert!(typed(COURSE, "3").optimal);
    assert_eq!(typed(COURSE, "4").reason, Some(Reason::WrongCount));
    assert_eq!((typed("squares: 4", "3").optimal, typed("squares: 4", "3").steps), (true, 1));
}
