//! A ghost leg in a link.

use super::GhostLeg;
use crate::link::{Coder, Odds, Pack, Sizes, Words, code_grid};
use crate::text::{Name, check_name};
use crate::{Puzzle, Result};
use std::rc::Rc;

#[derive(Default)]
struct Parts {
    rows: usize,
    labels: [Vec<String>; 2],
    /// One byte a gap.
    rungs: Vec<u8>,
}

/// The label that most likely comes after one: the next number, or the next letter.
///
/// Link format 1 fixes every guess, the odd one for ten digits or more included.
fn successor(label: &str) -> String {
    let is_number = label.bytes().all(|byte| byte.is_ascii_digit());
    match (label.parse::<u32>(), label.as_bytes()) {
        _ if is_number && label.len() > 9 => u32::MAX.to_string(),
        (Ok(number), _) if is_number => (number + 1).to_string(),
        (_, &[letter]) => char::from(letter + 1).into(),
        _ => String::new(),
    }
}

impl Parts {
    fn code(&mut self, coder: &mut Coder) -> Result<()> {
        let mut sizes = Sizes::after(4);
        let lines = sizes.code(coder, self.labels[0].len() as u32) as usize;
        self.rows = sizes.code(coder, self.rows as u32) as usize;
        GhostLeg::check_size(lines, self.rows)?;
        let (mut words, mut odds) = (Words::default(), [Odds::default(); 2]);
        for labels in &mut self.labels {
            if coder.reading {
                *labels = vec![String::new(); lines];
            }
            let mut guesses = ["A".to_string(), "1".to_string()];
            for label in labels {
                let guessed = (0..2).find(|&guess| odds[guess].code(coder, *label == guesses[guess]));
                *label = guessed.map_or_else(|| words.code(coder, label), |guess| guesses[guess].clone());
                check_name(Name::Label, label)?;
                guesses = [successor(label), label.clone()];
            }
        }
        self.rungs.resize((lines - 1) * self.rows, 0);
        code_grid(coder, &mut self.rungs, lines - 1, true);
        Ok(())
    }
}

impl Pack for GhostLeg {
    fn pack(&self, coder: &mut Coder) {
        let gaps = self.lines() - 1;
        let mut rungs = vec![0; gaps * self.rows()];
        for row in 0..self.rows() {
            self.each_rung(row, |gap| rungs[row * gaps + gap] = 1);
        }
        _ = Parts { rows: self.rows(), labels: [self.top().to_vec(), self.bottom().to_vec()], rungs }.code(coder);
    }
}

pub fn unpack(coder: &mut Coder) -> Result<Rc<dyn Puzzle>> {
    let mut parts = Parts::default();
    parts.code(coder)?;
    let [top, bottom] = parts.labels;
    let gaps = top.len() - 1;
    let mut leg = GhostLeg::new(top, bottom, parts.rows)?;
    for (position, _) in parts.rungs.iter().enumerate().filter(|(_, rung)| **rung == 1) {
        leg.set_rung(position / gaps, position % gaps, true);
    }
    Ok(Rc::new(leg))
}
