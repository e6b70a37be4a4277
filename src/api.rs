//! The functions that the JavaScript API and the command line offer: text in, results out.
//!
//! Each takes [`Options`] and refuses any that it does not know. Those that read a text take [`TextOptions`].

use crate::studio::check::{self, Verdict};
use crate::studio::judge::{Judge, JudgeOptions};
use crate::studio::trace::{self, Trace};
use crate::studio::{Analysis, Job, Options, Random, WORKSHOPS, Workshop, export};
use crate::text::{self, Hints};
use crate::{Board, Kind, Result, Set, Solution, error, link};
use schemars::JsonSchema;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Default, Deserialize, JsonSchema, Tsify)]
#[serde(default)]
pub struct TextOptions {
    /// Read the text as ice, legs or snakes, and do not guess
    #[tsify(type = "Solution['kind']")]
    kind: Option<String>,
    /// Take only this board of several, from 0
    index: Option<u32>,
}

/// What every generator takes, and the judge.
#[derive(Default, Deserialize, JsonSchema, Tsify)]
#[serde(default)]
pub struct Seeded {
    /// ice, legs or snakes
    #[tsify(type = "Solution['kind']")]
    kind: Option<String>,
    /// A whole number: the same one gives the same board. Without it, a secure random source is used
    #[tsify(type = "number | bigint")]
    seed: Option<String>,
}

/// All that a text holds, or only the board that `index` chooses.
pub fn read_all(text: &str, options: &mut Options) -> Result<Set> {
    let TextOptions { kind, index } = options.take()?;
    let kind = kind.as_deref().map(Kind::named).transpose()?;
    let set = text::read_set(text, Hints { kind, prefer: None })?;
    match index {
        None => Ok(set),
        Some(index) => text::chosen(set.boards, index).map(Set::from),
    }
}

/// The own notation of each board of a text.
pub fn boards(text: &str, mut options: Options) -> Result<Vec<String>> {
    let set = read_all(text, &mut options)?;
    options.finish().map(|()| set.boards.iter().map(text::write).collect())
}

fn read(text: &str, options: &mut Options) -> Result<Board> {
    text::only(read_all(text, options)?.boards)
}

/// The answer to the one board of a text. A board with no route is an answer too; an unfinished one is an error.
///
/// ```
/// use pathplay::api;
/// use pathplay::studio::Options;
///
/// assert_eq!(api::solve("A I I B", Options::default())?.for_judge(), "3\n");
/// assert_eq!(api::solve("A I I B", Options::default().with("count", "moves"))?.for_judge(), "1\n");
/// assert_eq!(api::solve("A W B", Options::default())?.for_judge(), "-1\n");
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn solve(text: &str, mut options: Options) -> Result<Solution> {
    solution(read(text, &mut options)?, options)
}

/// [`solve`] for a board that has been read.
pub fn solution(mut board: Board, mut options: Options) -> Result<Solution> {
    if let Some(puzzle) = board.studio().adjusted(&mut options)? {
        board.puzzle = puzzle;
    }
    options.finish()?;
    drop_overruled_notes(&mut board, &options);
    board.solution()
}

/// What the reader assumed no longer matters where an option says otherwise.
pub fn drop_overruled_notes(board: &mut Board, options: &Options) {
    board.notes.retain(|note| note.setting.is_none_or(|setting| !options.has(setting)));
}

/// Judges directions, rolls, pairs or a count. A wrong attempt is a verdict, not an error.
///
/// ```
/// use pathplay::api;
/// use pathplay::studio::Options;
///
/// assert!(api::check("A I I B", "right", Options::default())?.optimal);
/// assert_eq!(api::check("A I I B", "U R", Options::default())?.failed_at, Some(0));
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn check(text: &str, attempt: &str, mut options: Options) -> Result<Verdict> {
    let board = read(text, &mut options)?;
    options.finish()?;
    Ok(check::attempt(&board, attempt)?.verdict)
}

/// The link code of a board, or of a whole set.
pub fn encode(text: &str, mut options: Options) -> Result<String> {
    let set = read_all(text, &mut options)?;
    options.finish()?;
    link::encode_set(&set)
}

/// The own notation of a code or of a whole link.
pub fn decode(link: &str) -> Result<String> {
    Ok(text::write_set(&link::decode_set(link)?))
}

/// A standalone picture. It also takes [`export::SvgOptions`] and [`trace::SearchOptions`].
pub fn to_svg(text: &str, mut options: Options) -> Result<String> {
    picture(&read(text, &mut options)?, options)
}

/// [`to_svg`] for a board that has been read.
pub fn picture(board: &Board, mut options: Options) -> Result<String> {
    let (wanted, search) = (options.take()?, options.take()?);
    options.finish()?;
    Ok(export::to_svg(board, &wanted, &search))
}

/// The events that Search shows, in order. It also takes [`trace::SearchOptions`].
///
/// ```
/// use pathplay::api;
/// use pathplay::studio::Options;
/// use pathplay::studio::trace::TraceEvent;
///
/// let events = api::trace("A I I B", Options::default())?.events;
/// assert_eq!(events.last(), Some(&TraceEvent::Take { step: 2, place: 3, cost: 3 }));
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn trace(text: &str, mut options: Options) -> Result<Trace> {
    let (board, search) = (read(text, &mut options)?, options.take()?);
    options.finish()?;
    trace::trace(&board, &search)
}

/// Explains a board: its traps, its odds or its length.
pub fn analyze(text: &str, mut options: Options) -> Result<Analysis> {
    study(&read(text, &mut options)?, options)
}

/// [`analyze`] for a board that has been read.
pub fn study(board: &Board, mut options: Options) -> Result<Analysis> {
    let mut study = board.studio().study(&mut options)?;
    options.finish()?;
    while !study.advance()? {}
    Ok(study.analysis())
}

/// Starts the generator of that name. It takes [`Seeded`] and its own options, and needs a kind unless only one has it.
///
/// The new board is played by the rules of `like`, where its generator allows for them.
pub fn order(generator: &str, mut options: Options, like: Option<&Board>) -> Result<Box<dyn Job>> {
    let Seeded { kind, seed } = options.take()?;
    let kind = kind.as_deref().map(Kind::named).transpose()?;
    let workshops = WORKSHOPS.iter().filter(|workshop| kind.is_none_or(|kind| kind == workshop.kind));
    let named: Vec<_> = workshops.flat_map(|workshop| workshop.generators).filter(|it| it.name == generator).collect();
    let [named] = named[..] else {
        return Err(error!(Option, "{0} needs a kind that has it, such as ice", generator));
    };
    let random = seed.map_or_else(|| Ok(Random::unpredictable()), |seed| Random::seeded(&seed))?;
    let job = (named.start)(&mut options, random, like)?;
    options.finish().map(|()| job)
}

/// Runs a generator to its end, and gives its board's text. `clock` gives the seconds since the call.
///
/// ```
/// use pathplay::api;
/// use pathplay::studio::Options;
///
/// let room = api::generate("generate", Options::default().with("kind", "ice").with("moves", "7"), || 0.0)?;
/// assert_eq!(api::solve(&room, Options::default())?.for_judge(), "7\n");
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn generate(generator: &str, options: Options, clock: impl Fn() -> f64) -> Result<String> {
    let mut job = order(generator, options, None)?;
    while !job.advance(clock())? {}
    Ok(job.set().map_or_default(|set| text::write_set(&set)))
}

/// Starts to test a program. It takes [`Seeded`] and [`JudgeOptions`].
///
/// ```
/// use pathplay::api;
/// use pathplay::studio::Options;
/// use pathplay::studio::judge::{Ending, Run};
///
/// let mut judge = api::judge(Options::default().with("kind", "ice"))?;
/// while let Some(_test) = judge.examination.test() {
///     judge.examination.tell(Run { ending: Ending::Finished, output: "1".into(), error: String::new() });
/// }
/// assert_eq!(judge.judgement().failure.unwrap().expected, "2");
/// # Ok::<(), pathplay::Error>(())
/// ```
pub fn judge(mut options: Options) -> Result<Judge> {
    let (Seeded { kind, seed }, JudgeOptions { unsolvable, seconds }) = (options.take()?, options.take()?);
    options.finish()?;
    let kind = Kind::named(&kind.unwrap_or_default())?;
    // A short seed is easy to type again.
    let seed = seed.unwrap_or_else(|| Random::unpredictable().below(1_000_000).to_string());
    let examination = (Workshop::of(kind).examine)(Random::seeded(&seed)?, unsolvable);
    Ok(Judge { examination, kind, seed, seconds })
}
