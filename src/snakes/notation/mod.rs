//! Snakes and ladders as text. Each notation gathers its jumps, and `jumps` makes a board of them.

mod judge;
mod jumps;
mod lines;
mod program;
mod words;

use super::{Course, Rules};
use crate::say;
use crate::text::{Notation, Reader, two_numbers, write_setting};

pub const READER: Reader = Reader {
    noun: || say!("a snakes and ladders board"),
    settings: &["squares", "start", "die", "finish", "chain", "ladders", "snakes", "columns", "words"],
    common_settings: &["columns", "words"],
    values: &["exact", "bounce", "overshoot", "yes", "no"],
    names_lists: true,
    begins: lines::begins,
    claims: lines::claims,
    is_whole: |lines| {
        lines.iter().any(|line| line.contains("->") || lines.len() > 1 && two_numbers(line, "").is_some())
    },
    search: program::search,
    read: lines::read,
};

impl Notation for Course {
    fn write(&self, out: &mut String) {
        let (rules, usual) = (self.rules(), Rules::default());
        write_setting(
            out,
            "squares",
            format_args!("{}{}", if rules.first == 0 { "0.." } else { "" }, rules.last),
            true,
        );
        write_setting(out, "start", rules.start, rules.start != rules.first);
        write_setting(out, "die", rules.die, rules.die != usual.die);
        write_setting(out, "finish", rules.finish.as_ref(), rules.finish != usual.finish);
        write_setting(out, "chain", rules.chain.as_ref(), rules.chain != usual.chain);
        self.look.write(out);
        for (name, up) in [("ladders:", true), ("snakes:", false)] {
            *out += name;
            for (position, (from, to)) in self.jumps().filter(|(from, to)| (to > from) == up).enumerate() {
                let gap = match position {
                    0 => " ",
                    _ if position % 10 == 0 => ",\n  ",
                    _ => ", ",
                };
                *out += &format!("{gap}{from}->{to}");
            }
            out.push('\n');
        }
    }
}
