//! The functions that the JavaScript API and the command line offer: text in, results out.

use crate::text::{self, Hints, Note, Reading};
use crate::{Board, Kind, Options, Result, error};

/// Every board of a text, or only the one that the `index` option chooses. Also takes `kind`.
pub fn read_all(text: &str, options: &mut Options) -> Result<Reading> {
    let kind = options.text("kind")?.map(|name| Kind::named(&name)).transpose()?;
    let index = options.number("index", 0..=u32::MAX)?;
    let mut reading = text::read(text, Hints { kind, prefer: None })?;
    if let Some(index) = index {
        let count = reading.boards.len();
        if index as usize >= count {
            return Err(error!(Option, "index must be below {count}, the number of boards"));
        }
        reading.boards.swap(0, index as usize);
        reading.boards.truncate(1);
    }
    Ok(reading)
}

/// The one board that a text and its options name.
pub fn read(text: &str, options: &mut Options) -> Result<(Board, Vec<Note>)> {
    read_all(text, options)?.only()
}

#[cfg(feature = "api")]
pub fn solve(text: &str, mut options: Options) -> Result<crate::Solution> {
    let (board, notes) = read(text, &mut options)?;
    solution(board, options, &notes)
}

/// [`solve`] for a board that has been read. A note is left out where an option overrules it.
#[cfg(feature = "api")]
pub fn solution(mut board: Board, mut options: Options, notes: &[Note]) -> Result<crate::Solution> {
    board.editable().adjust(&mut options)?;
    options.finish()?;
    let assumed = notes.iter().filter(|note| note.stands(&options));
    board.puzzle.solution(assumed.map(|note| note.text.clone()).collect())
}

#[cfg(feature = "api")]
pub fn check(text: &str, attempt: &str, mut options: Options) -> Result<crate::check::Verdict> {
    let (board, _) = read(text, &mut options)?;
    options.finish()?;
    Ok(board.puzzle.check(attempt)?.verdict)
}

pub fn encode(text: &str, mut options: Options) -> Result<String> {
    let (board, _) = read(text, &mut options)?;
    options.finish()?;
    Ok(crate::link::encode(&board))
}

/// The own notation of a code or of a whole link.
pub fn decode(link: &str) -> Result<String> {
    Ok(text::write(&crate::link::decode(link)?))
}

/// A standalone picture. Takes `route`, `animate` and `theme`.
pub fn to_svg(text: &str, mut options: Options) -> Result<String> {
    let (board, _) = read(text, &mut options)?;
    crate::export::to_svg(&board, options)
}

#[cfg(feature = "api")]
pub fn analyze(text: &str, mut options: Options) -> Result<crate::Analysis> {
    study(&read(text, &mut options)?.0, options)
}

/// [`analyze`] for a board that has been read.
#[cfg(feature = "api")]
pub fn study(board: &Board, mut options: Options) -> Result<crate::Analysis> {
    let mut study = board.puzzle.clone().study(&mut options)?;
    options.finish()?;
    while !study.advance()? {}
    Ok(study.analysis())
}

/// Starts the generator of that name. It takes `seed`, `kind` unless only one kind has it, and its own options.
pub fn order(generator: &str, mut options: Options) -> Result<Box<dyn crate::design::Job>> {
    let kind = options.text("kind")?.map(|name| Kind::named(&name)).transpose()?;
    let (mut found, mut count) = (None, 0);
    for other in crate::KINDS.iter().filter(|other| kind.is_none_or(|kind| kind.name == other.name)) {
        if let Some(named) = other.generators.iter().find(|other| other.name == generator) {
            (found, count) = (Some(named), count + 1);
        }
    }
    let (Some(found), 1) = (found, count) else {
        return Err(error!(Option, "{generator} needs a kind that has it, such as ice"));
    };
    let random = crate::design::Random::seeded(&options.text("seed")?.unwrap_or_default())?;
    let job = (found.start)(&mut options, random)?;
    options.finish().map(|()| job)
}

/// Runs a generator to its end. `clock` gives the seconds since the call.
#[cfg(feature = "api")]
pub fn generate(generator: &str, options: Options, clock: &dyn Fn() -> f64) -> Result<String> {
    let mut job = order(generator, options)?;
    while !job.advance(clock())? {}
    Ok(job.best().map(|board| text::write(&board)).unwrap_or_default())
}
