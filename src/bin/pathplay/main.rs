//! The command line: a thin layer over [`pathplay::api`].

mod judge;
mod program;

use clap::{Arg, ArgAction, ArgMatches, Command, arg, command, value_parser};
use heck::ToKebabCase;
use pathplay::api::{self, Seeded, TextOptions};
use pathplay::studio::export::SvgOptions;
use pathplay::studio::judge::JudgeOptions;
use pathplay::studio::trace::SearchOptions;
use pathplay::studio::{Control, Field, Fields, Options, WORKSHOPS, Workshop};
use pathplay::{Board, Code, Error, Phrase, Result, link, text};
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{ErrorKind, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

const EXAMPLES: &str = "\
Examples:
  echo '1 3 A I B' | pathplay solve
  pathplay generate ice --width 12 --height 12 --moves 15 --trap-free | pathplay svg --route > room.svg
  pathplay generate legs --top Red,Green,Blue --bottom tea,free,free | pathplay solve
  pathplay judge ice -- python3 solution.py

Notes and errors go to standard error. Unreadable input or a wrong option exits with 2.
An order that cannot be met, or a program that fails the judge, exits with 1.";

/// The options that a command passes on to the API, each under its heading in the help.
fn fields(command: &str) -> Vec<(Option<&'static str>, Field)> {
    let shared: &[Fields] = match command {
        "generate" | "hardest" => &[Field::all::<Seeded>],
        "judge" => &[Field::all::<Seeded>, Field::all::<JudgeOptions>],
        "svg" => &[Field::all::<TextOptions>, Field::all::<SvgOptions>, Field::all::<SearchOptions>],
        "trace" => &[Field::all::<TextOptions>, Field::all::<SearchOptions>],
        _ => &[Field::all::<TextOptions>],
    };
    let own = |workshop: &Workshop| match command {
        "solve" => workshop.solving,
        "analyze" => workshop.studying,
        _ => workshop.generators.iter().find(|generator| generator.name == command).map(|generator| generator.fields),
    };
    let own = WORKSHOPS.iter().filter_map(|workshop| Some((Some(workshop.kind.name), own(workshop)?)));
    let groups = shared.iter().map(|&fields| (None, fields)).chain(own);
    groups.flat_map(|(kind, fields)| fields().to_vec().into_iter().map(move |field| (kind, field))).collect()
}

fn flag(kind: Option<&str>, Field { name, control, help, .. }: Field) -> Arg {
    let flag = Arg::new(name.clone()).long(name.to_kebab_case()).help(help.clone());
    let flag = if let Some(kind) = kind { flag.help_heading(format!("For {kind}")) } else { flag };
    match control {
        Control::Tick => flag.action(ArgAction::SetTrue),
        Control::List(_) => flag.action(ArgAction::Append).help(help + ". Set apart by commas, and quoted as in CSV"),
        _ => flag.value_name(name.to_uppercase()),
    }
}

fn command_line() -> Command {
    let file =
        || arg!([file] "The board's text; standard input if left out, or -").value_parser(value_parser!(PathBuf));
    let puzzle = || arg!([puzzle] "ice, legs or snakes").required_unless_present("kind").conflicts_with("kind");
    let commands = [
        Command::new("solve")
            .about("Print what the judge expects: one answer a board, and -1 for no route")
            .args([file(), arg!(--json "Print the whole result as JSON, one line a board")]),
        Command::new("check")
            .about("Check an answer, and print the verdict as JSON")
            .args([arg!(<attempt> "Directions, rolls or pairs, such as RDLU, \"6 1 4\" or \"A2 B1 C3\""), file()]),
        Command::new("analyze").about("Explain a board, as JSON: its traps, its odds or its length").arg(file()),
        Command::new("trace").about("Print each step of a board's search, as JSON").arg(file()),
        Command::new("generate").about("Make a board to order").arg(puzzle()),
        Command::new("judge").about("Test your own program, and show a small board on which it is wrong").args([
            puzzle(),
            arg!([program] ... "The program and its arguments, after --. It reads a board on standard input")
                .last(true)
                .value_parser(value_parser!(OsString))
                .required_unless_present("write"),
            arg!(--write <FOLDER> "Run nothing, but write numbered .in and .out files")
                .value_parser(value_parser!(PathBuf))
                .conflicts_with("program"),
            arg!(--tests <COUNT> "How many to write, from tiny to full size, up to 280")
                .value_parser(value_parser!(u16).range(1..=280))
                .default_value("120")
                .conflicts_with("program"),
        ]),
        Command::new("hardest").about("Search for the ice room that takes the most moves"),
        Command::new("link").about("Print the link code of a board or of a set").args([
            file(),
            arg!(--playground <ADDRESS> "Print a whole link to the playground at this address"),
            arg!(--decode <LINK> "Print the board of this code or link instead")
                .conflicts_with_all(["file", "playground"]),
        ]),
        Command::new("svg").about("Print a board as a standalone picture").arg(file()),
    ];
    let with_flags = |command: Command| {
        let fields = fields(command.get_name());
        command.args(fields.into_iter().map(|(kind, field)| flag(kind, field)))
    };
    command!()
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(commands.map(with_flags))
}

fn options(command: &str, matches: &ArgMatches) -> Result<Options> {
    let mut options = Options::default();
    if let Ok(Some(kind)) = matches.try_get_one::<String>("puzzle") {
        options = options.with("kind", kind);
    }
    for (_, Field { name, control, .. }) in fields(command) {
        if control == Control::Tick {
            options = if matches.get_flag(&name) { options.with(&name, "true") } else { options };
        } else if let Some(values) = matches.get_many::<String>(&name) {
            let typed = values.cloned().collect::<Vec<_>>().join(",");
            options = match control {
                Control::List(_) => options.with_list(&name, text::read_list(&typed)?),
                _ => options.with(&name, &typed),
            };
        }
    }
    Ok(options)
}

/// What the system said about a file or a program.
fn trouble(name: impl Display, error: &std::io::Error) -> Error {
    Error::new(Code::Unreadable, Phrase("{0}", vec![format!("{name}: {error}").into()]))
}

fn input(matches: &ArgMatches) -> Result<String> {
    let file = matches.get_one::<PathBuf>("file").filter(|file| file.as_os_str() != "-");
    let mut bytes = Vec::new();
    // UTF-16 takes two bytes a character, and one more character is enough to be refused.
    let mut read = |source: &mut dyn Read| source.take(2 * text::MAX_BYTES as u64 + 4).read_to_end(&mut bytes);
    let outcome = match file {
        Some(file) => std::fs::File::open(file).and_then(|mut file| read(&mut file)),
        None => read(&mut std::io::stdin()),
    };
    let name = file.map_or("standard input".into(), |file| file.display().to_string());
    outcome.map_err(|error| trouble(name, &error))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

/// Answers each board of a text, after telling what the reader assumed.
fn each(text: &str, mut options: Options, answer: impl Fn(Board, Options) -> Result<String>) -> Result<String> {
    let mut boards = api::read_all(text, &mut options)?.boards;
    let mut told = std::collections::HashSet::new();
    for board in &mut boards {
        api::drop_overruled_notes(board, &options);
        for note in board.notes.iter().map(|note| note.phrase.to_string()).filter(|note| told.insert(note.clone())) {
            _ = writeln!(std::io::stderr(), "note: {note}");
        }
    }
    boards.into_iter().map(|board| answer(board, options.clone())).collect()
}

fn run(command: &str, matches: &ArgMatches) -> Result<String> {
    let options = options(command, matches)?;
    let given = |name| matches.try_get_one::<String>(name).ok().flatten();
    match command {
        "solve" => each(&input(matches)?, options, |board, options| {
            let solution = api::solution(board, options)?;
            Ok(if matches.get_flag("json") { json(&solution) } else { solution.for_judge() })
        }),
        "check" => Ok(json(&api::check(&input(matches)?, given("attempt").map_or("", String::as_str), options)?)),
        "analyze" => each(&input(matches)?, options, |board, options| Ok(json(&api::study(&board, options)?))),
        "trace" => Ok(json(&api::trace(&input(matches)?, options)?)),
        "svg" => api::to_svg(&input(matches)?, options),
        "link" => {
            if let Some(link) = given("decode") {
                return api::decode(link);
            }
            let address = given("playground").map_or(String::new(), |address| format!("{address}#"));
            let text = input(matches)?;
            let set = api::read_all(&text, &mut options.clone())?;
            if set.name.is_some() {
                each(&text, options, |_, _| Ok(String::new()))?;
                return Ok(format!("{address}{}\n", link::encode_set(&set)?));
            }
            each(&text, options, |board, _| Ok(format!("{address}{}\n", link::encode(&board))))
        }
        generator => {
            let start = Instant::now();
            api::generate(generator, options, || start.elapsed().as_secs_f64())
        }
    }
}

fn main() -> ExitCode {
    let matches = command_line().get_matches();
    let (command, matches) = matches.subcommand().expect("a required command");
    let outcome = match command {
        "judge" => options(command, matches).and_then(|options| judge::run(options, matches)),
        _ => run(command, matches).map(|output| (output, ExitCode::SUCCESS)),
    };
    let (message, status) =
        match outcome.map(|(output, status)| (std::io::stdout().write_all(output.as_bytes()), status)) {
            Ok((Err(error), _)) if error.kind() != ErrorKind::BrokenPipe => (error.to_string(), 1),
            Ok((_, status)) => return status,
            Err(error) => (error.to_string(), if error.code == Code::Impossible { 1 } else { 2 }),
        };
    _ = writeln!(std::io::stderr(), "error: {message}");
    ExitCode::from(status)
}
