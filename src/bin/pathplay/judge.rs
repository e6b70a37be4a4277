//! `pathplay judge`: tests a program and reports on it, or writes tests for another judge.

use crate::{program, trouble};
use clap::ArgMatches;
use pathplay::studio::Options;
use pathplay::studio::judge::{Failure, Judge, Judgement, Task, Test, Trouble, WAVE};
use pathplay::{Result, api};
use std::ffi::OsString;
use std::io::{ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The lines shown of what a program wrote, and the characters of each.
const MOST_LINES: usize = 40;
const MOST_CHARACTERS: usize = 300;

/// Gives what to print, and the status to exit with.
pub fn run(options: Options, matches: &ArgMatches) -> Result<(String, ExitCode)> {
    let mut judge = api::judge(options)?;
    if let Some((folder, &count)) = matches.get_one::<PathBuf>("write").zip(matches.get_one::<u16>("tests")) {
        return Ok((write_tests(&mut judge, folder, count.into())?, ExitCode::SUCCESS));
    }
    let command: Vec<_> = matches.get_many::<OsString>("program").into_iter().flatten().collect();
    let mut progress = Progress::default();
    while let Some(test) = judge.examination.test() {
        progress.show(&test, judge.examination.runs());
        let run = program::run(&command, test.input, judge.seconds);
        judge.examination.tell(run.map_err(|error| cannot_start(command[0], &error))?);
    }
    drop(progress);
    let Judgement { runs, failure, seed, .. } = judge.judgement();
    Ok(match failure {
        None => (format!("Passed all {runs} tests, with seed {seed}.\n"), ExitCode::SUCCESS),
        Some(failure) => {
            let again = format!("Failed. Runs: {runs}. To try the same boards again, give --seed {seed}.\n");
            (report(&failure, judge.seconds) + &again, ExitCode::FAILURE)
        }
    })
}

fn cannot_start(program: &OsString, error: &std::io::Error) -> pathplay::Error {
    let name = program.display().to_string();
    let hint = match error.kind() {
        _ if name.contains(' ') => " (give each word of the command by itself, with no quotes around them all)",
        ErrorKind::NotFound if Path::new(program).exists() => {
            " (put ./ before a compiled program, or python3 before a script)"
        }
        _ => "",
    };
    trouble(format!("cannot start {name}{hint}"), error)
}

/// One line that is rewritten on a terminal. A log gets a line for each task, and for each tenth of the search.
#[derive(Default)]
struct Progress {
    shown: Option<(Task, u32)>,
}

impl Progress {
    fn show(&mut self, test: &Test, runs: usize) {
        let (mut out, percent) = (std::io::stderr(), (test.progress * 100.0) as u32);
        let line = match test.task {
            Task::Searching => format!("Testing: {percent}%"),
            Task::Shrinking => "Found a failure. Looking for a smaller one".into(),
            Task::Confirming => "Checking for a known mistake".into(),
        };
        let before = self.shown.replace((test.task, percent / 10));
        if out.is_terminal() {
            _ = write!(out, "\r{line} (run {})\x1b[K", runs + 1);
        } else if before != self.shown {
            _ = writeln!(out, "{line}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if std::io::stderr().is_terminal() {
            _ = write!(std::io::stderr(), "\r\x1b[K");
        }
    }
}

/// The start and the end of what a program wrote, with nothing in it that a terminal would obey.
fn excerpt(text: &str) -> String {
    let plain = |letter: char| {
        if letter.is_control() && letter != '\t' { letter.escape_default().to_string() } else { letter.into() }
    };
    let mut lines: Vec<String> =
        text.trim_end().lines().map(|line| line.chars().take(MOST_CHARACTERS).map(plain).collect()).collect();
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["…".into()]);
    }
    if lines.is_empty() { "(nothing)".into() } else { lines.join("\n") }
}

fn report(failure: &Failure, seconds: f64) -> String {
    let Failure { input, expected, mistake, message, output, error, code, .. } = failure;
    let limit = if failure.reason == Trouble::Timeout {
        format!(" The limit is {seconds} s, which --seconds changes.")
    } else {
        String::new()
    };
    let mut report =
        format!("{message}{limit}\n\nInput:\n{input}\nExpected:\n{expected}\n\nGot:\n{}\n\n", excerpt(output));
    if !error.trim().is_empty() {
        report += &format!("Its error text:\n{}\n\n", excerpt(error));
    }
    if let Some(mistake) = mistake {
        report += &format!("Likely mistake: {mistake}\n\n");
    }
    report + &format!("To see the board, paste this link code into the playground: {code}\n")
}

/// Writes nothing if any of its files is there already.
fn write_tests(judge: &mut Judge, folder: &Path, count: usize) -> Result<String> {
    let boards: Vec<_> = std::iter::from_fn(|| judge.examination.example()).take(count.max(WAVE)).collect();
    // However few they are, they reach from tiny to full size.
    let spread = |position: usize| boards[(position + 1) * boards.len() / count.min(boards.len()) - 1].clone();
    let tests = (0..count.min(boards.len())).map(spread).zip(1..);
    let path = |number: u32, ending| folder.join(format!("{number:03}.{ending}"));
    let files: Vec<_> = tests
        .flat_map(|((input, answer), number)| [(path(number, "in"), input), (path(number, "out"), answer)])
        .collect();
    if let Some((path, _)) = files.iter().find(|(path, _)| path.exists()) {
        return Err(trouble(
            path.display(),
            &std::io::Error::new(ErrorKind::AlreadyExists, "it exists already; choose an empty folder"),
        ));
    }
    std::fs::create_dir_all(folder).map_err(|error| trouble(folder.display(), &error))?;
    for (path, text) in &files {
        std::fs::write(path, text).map_err(|error| trouble(path.display(), &error))?;
    }
    Ok(format!("Wrote {} tests to {}, with seed {}.\n", files.len() / 2, folder.display(), judge.seed))
}
