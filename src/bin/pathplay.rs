//! The command line: a thin layer over [`pathplay::api`].

use clap::{Args, Parser, Subcommand};
use pathplay::{Code, Error, Options, Result, api, link, text};
use std::io::{ErrorKind, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

/// Solves, explains and draws three path puzzles: the ice dungeon, ghost legs, and snakes and ladders.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  echo '1 3 A I B' | pathplay solve
  pathplay generate ice --width 12 --height 12 --moves 15 --trap-free | pathplay svg --route > room.svg
  pathplay generate legs --top Ana,Bo,Cy --bottom tea,free,free | pathplay solve

Notes and errors go to standard error. Unreadable input or a wrong option exits with 2, an order that cannot be met with 1.";

#[derive(Subcommand)]
enum Command {
    /// Print what the judge expects: one answer a board, and -1 for no route
    Solve {
        #[command(flatten)]
        input: Input,
        /// Print the whole result as JSON, one line a board
        #[arg(long)]
        json: bool,
        /// For ice: minimise cells or moves, whatever the text says
        #[arg(long)]
        count: Option<String>,
    },
    /// Check an answer, and print the verdict as JSON
    Check {
        /// Directions, rolls or pairs, such as RDLU, "6 1 4" or "A2 B1 C3"
        attempt: String,
        #[command(flatten)]
        input: Input,
    },
    /// Explain a board, as JSON: its traps, its odds or its length
    Analyze {
        #[command(flatten)]
        input: Input,
        /// For snakes: how many play [default: 2]
        #[arg(long)]
        players: Option<String>,
        /// For snakes: also give the mean without the jump that leaves this square
        #[arg(long)]
        jump: Option<String>,
    },
    /// Make a board to order
    Generate(Box<Order>),
    /// Search for the ice room that takes the most moves
    Hardest {
        #[arg(long)]
        width: Option<String>,
        #[arg(long)]
        height: Option<String>,
        #[arg(long)]
        walls: Option<String>,
        /// How long to search [default: 1]
        #[arg(long)]
        seconds: Option<String>,
        #[arg(long)]
        seed: Option<String>,
    },
    /// Print a board's link code
    Link {
        #[command(flatten)]
        input: Input,
        /// Print a whole link to the playground at this address
        #[arg(long, value_name = "ADDRESS")]
        playground: Option<String>,
        /// Print the board of this code or link instead
        #[arg(long, value_name = "LINK", conflicts_with_all = ["file", "playground"])]
        decode: Option<String>,
    },
    /// Print a board as a standalone picture
    Svg {
        #[command(flatten)]
        input: Input,
        /// Draw the best route
        #[arg(long)]
        route: bool,
        /// Play the best route, with no script
        #[arg(long)]
        animate: bool,
        /// light or dark
        #[arg(long)]
        theme: Option<String>,
    },
}

#[derive(Args)]
struct Input {
    /// The board's text; standard input if left out, or -
    file: Option<PathBuf>,
    /// Read it as ice, legs or snakes, and do not guess
    #[arg(long)]
    kind: Option<String>,
    /// Take only this board of several, from 0
    #[arg(long)]
    index: Option<String>,
}

#[derive(Args)]
struct Order {
    /// ice, legs or snakes
    #[arg(required_unless_present = "named_kind")]
    kind: Option<String>,
    #[arg(long = "kind", hide = true, conflicts_with = "kind")]
    named_kind: Option<String>,
    /// A whole number: the same one gives the same board
    #[arg(long)]
    seed: Option<String>,

    #[arg(long, help_heading = "Ice")]
    width: Option<String>,
    #[arg(long, help_heading = "Ice")]
    height: Option<String>,
    /// The exact answer
    #[arg(long, help_heading = "Ice")]
    moves: Option<String>,
    #[arg(long, help_heading = "Ice")]
    holes: Option<String>,
    /// The exit can be reached from wherever one can rest
    #[arg(long, help_heading = "Ice")]
    trap_free: bool,
    /// Only one route is best
    #[arg(long, help_heading = "Ice")]
    unique: bool,

    /// Names, set apart by commas and quoted as in CSV
    #[arg(long, help_heading = "Ghost legs")]
    top: Vec<String>,
    /// Prizes, likewise
    #[arg(long, help_heading = "Ghost legs")]
    bottom: Vec<String>,
    /// What those get for whom there is no prize
    #[arg(long, help_heading = "Ghost legs")]
    blank: Option<String>,
    /// fair, or listed to give each name the prize at its place in the list
    #[arg(long, help_heading = "Ghost legs")]
    pairing: Option<String>,
    /// The bottom line that each top line leads to, from 0
    #[arg(long, value_delimiter = ',', help_heading = "Ghost legs")]
    ends: Vec<String>,
    /// Use as few rungs as can be
    #[arg(long, help_heading = "Ghost legs")]
    fewest: bool,

    #[arg(long, help_heading = "Snakes")]
    squares: Option<String>,
    #[arg(long, help_heading = "Snakes")]
    ladders: Option<String>,
    #[arg(long, help_heading = "Snakes")]
    snakes: Option<String>,
    /// The mean number of throws
    #[arg(long, help_heading = "Snakes")]
    expected: Option<String>,
}

/// Options named after the variables that hold them.
macro_rules! options {
    ($($value:ident),*) => {
        Options::default()$(.with_all(stringify!($value), $value))*
    };
}

fn flag(set: bool) -> Option<&'static str> {
    set.then_some("true")
}

impl Input {
    /// The text, and `options` with those that say how to read it.
    fn open(self, options: Options) -> Result<(String, Options)> {
        let file = self.file.filter(|file| file.as_os_str() != "-");
        let mut bytes = Vec::new();
        // UTF-16 takes two bytes a character, and one more byte is enough to be refused.
        let mut read = |source: &mut dyn Read| source.take(2 * text::MAX_BYTES as u64 + 4).read_to_end(&mut bytes);
        let outcome = match &file {
            Some(file) => std::fs::File::open(file).and_then(|mut file| read(&mut file)),
            None => read(&mut std::io::stdin()),
        };
        let name = file.map_or("standard input".into(), |file| file.display().to_string());
        outcome.map_err(|error| Error::new(Code::Unreadable, format_args!("{name}: {error}")))?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        Ok((text, options.with_all("kind", self.kind).with_all("index", self.index)))
    }
}

impl Order {
    fn options(self) -> Result<Options> {
        let Self {
            seed, width, height, moves, holes, blank, pairing, ends, squares, ladders, snakes, expected, ..
        } = self;
        let labels = |lists: Vec<String>| pathplay::legs::read_list(&lists.join(","));
        let (top, bottom, kind) = (labels(self.top)?, labels(self.bottom)?, self.kind.or(self.named_kind));
        let (unique, fewest, seed) = (flag(self.unique), flag(self.fewest), Some(seeded(seed)?));
        let options = options!(
            kind, seed, width, height, moves, holes, unique, top, bottom, blank, pairing, ends, fewest, squares,
            ladders, snakes, expected
        );
        Ok(options.with_all("trapFree", flag(self.trap_free)))
    }
}

fn seeded(seed: Option<String>) -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| Error::new(Code::Option, format_args!("no random source: {error}")))?;
    Ok(seed.unwrap_or(u128::from_le_bytes(bytes).to_string()))
}

fn make(generator: &str, options: Options) -> Result<String> {
    let start = Instant::now();
    api::generate(generator, options, &|| start.elapsed().as_secs_f64())
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

/// Answers each board of the input, after telling what the reader assumed.
fn each(
    input: Input,
    options: Options,
    answer: impl Fn(pathplay::Board, Options, &[text::Note]) -> Result<String>,
) -> Result<String> {
    let (text, mut options) = input.open(options)?;
    let text::Reading { boards, mut notes } = api::read_all(&text, &mut options)?;
    notes.retain(|note| note.stands(&options));
    for note in &notes {
        _ = writeln!(std::io::stderr(), "note: {}", note.text);
    }
    boards.into_iter().map(|board| answer(board, options.clone(), &notes)).collect()
}

fn run(command: Command) -> Result<String> {
    match command {
        Command::Solve { input, json: as_json, count } => each(input, options!(count), |board, options, notes| {
            let solution = api::solution(board, options, notes)?;
            Ok(if as_json { json(&solution) } else { solution.for_judge() })
        }),
        Command::Check { attempt, input } => {
            let (text, options) = input.open(Options::default())?;
            Ok(json(&api::check(&text, &attempt, options)?))
        }
        Command::Analyze { input, players, jump } => {
            each(input, options!(players, jump), |board, options, _| Ok(json(&api::study(&board, options)?)))
        }
        Command::Generate(order) => make("generate", order.options()?),
        Command::Hardest { width, height, walls, seconds, seed } => {
            let seed = Some(seeded(seed)?);
            make("hardest", options!(width, height, walls, seconds, seed))
        }
        Command::Link { decode: Some(link), .. } => api::decode(&link),
        Command::Link { input, playground, .. } => {
            let address = playground.map_or(String::new(), |address| address + "#");
            each(input, Options::default(), |board, _, _| Ok(format!("{address}{}\n", link::encode(&board))))
        }
        Command::Svg { input, route, animate, theme } => {
            let (route, animate) = (flag(route), flag(animate));
            let (text, options) = input.open(options!(route, animate, theme))?;
            api::to_svg(&text, options)
        }
    }
}

fn main() -> ExitCode {
    let (message, status) = match run(CommandLine::parse().command).map(|it| std::io::stdout().write_all(it.as_bytes()))
    {
        Ok(Err(error)) if error.kind() != ErrorKind::BrokenPipe => (error.to_string(), 1),
        Ok(_) => return ExitCode::SUCCESS,
        Err(error) => (error.to_string(), if error.code == Code::Impossible { 1 } else { 2 }),
    };
    _ = writeln!(std::io::stderr(), "error: {message}");
    ExitCode::from(status)
}
