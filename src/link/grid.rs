//! Codes a grid of small values, whether scattered, in runs or in a pattern.

use super::{Coder, Odds};

/// By mode, which of a cell's neighbours choose its odds: none; the left; two to the left and two above.
const MASKS: [u8; 3] = [0, 0b11, 0xff];
const PATTERNED: usize = 2;
/// How far up a patterned grid looks for a row to repeat.
const LONGEST_PERIOD: usize = 4;
/// A larger grid learns its pattern at little cost, so the other modes are not tried.
const MOST_TRIED: usize = 1 << 16;

/// `cells` holds whole rows of values from 0 to 3, and is all 0 for reading. With `apart`, the values are 0 and 1,
/// and a 1 is never followed by another in its row.
pub fn code_grid(coder: &mut Coder, cells: &mut [u8], width: usize, apart: bool) {
    if cells.is_empty() {
        return;
    }
    let mut best = coder.clone();
    code_in_mode(&mut best, cells, width, apart, PATTERNED);
    if !coder.reading && cells.len() <= MOST_TRIED {
        for mode in 0..PATTERNED {
            let mut trial = coder.clone();
            code_in_mode(&mut trial, cells, width, apart, mode);
            if trial.is_shorter_than(&best) {
                best = trial;
            }
        }
    }
    *coder = best;
}

fn code_in_mode(coder: &mut Coder, cells: &mut [u8], width: usize, apart: bool, mode: usize) {
    let mode = if coder.flag(mode > 0) { 1 + usize::from(coder.flag(mode > 1)) } else { 0 };
    let mut odds = [[Odds::default(); 3]; 256];
    let mut repeats = [Odds::default(); LONGEST_PERIOD];
    let blank = vec![0; width];
    for start in (0..cells.len()).step_by(width) {
        if coder.is_overrun() {
            return;
        }
        let (above, rest) = cells.split_at_mut(start);
        let row = &mut rest[..width];
        let up = |rows: usize| start.checked_sub(rows * width).map_or(&blank[..], |start| &above[start..][..width]);
        let periods = if mode == PATTERNED { LONGEST_PERIOD } else { 0 };
        if let Some(period) = (0..periods).find(|&period| repeats[period].code(coder, row == up(period + 1))) {
            row.copy_from_slice(up(period + 1));
            continue;
        }
        let mut left = 0;
        for ((cell, &up), &further) in row.iter_mut().zip(up(1)).zip(up(2)) {
            let [some, other, last] = &mut odds[usize::from((left | up << 4 | further << 6) & MASKS[mode])];
            *cell = if apart && left & 3 == 1 || !some.code(coder, *cell > 0) {
                0
            } else if apart || !other.code(coder, *cell > 1) {
                1
            } else {
                2 + u8::from(last.code(coder, *cell > 2))
            };
            left = (left << 2 | *cell) & 15;
        }
    }
}
