//! Runs someone's program once, without a shell, within a time limit and a cap on its output.

use pathplay::studio::judge::{Ending, MOST_OUTPUT, Run};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Of a longer error text, only the end is kept.
const MOST_ERROR: usize = 1 << 16;
const PAUSE: Duration = Duration::from_micros(200);
/// How long to wait for the pipes of a program that has ended. Something that it started may hold them open.
const GRACE: Duration = Duration::from_millis(500);

/// One of a program's outputs. A thread keeps reading it, so that the program never waits to write.
struct Pipe {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Pipe {
    /// Keeps the last `most` bytes, or up to twice as many.
    fn new(source: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let (bytes, mut source) = (Arc::new(Mutex::new(Vec::new())), source.expect("a piped output"));
        let shared = bytes.clone();
        let reader = thread::spawn(move || {
            let mut piece = [0; 8192];
            while let Ok(length @ 1..) = source.read(&mut piece) {
                let mut bytes = shared.lock().expect("no panic while reading");
                bytes.extend(&piece[..length]);
                if bytes.len() > 2 * most {
                    *bytes = bytes[bytes.len() - most..].to_vec();
                }
            }
        });
        Self { bytes, reader }
    }

    fn look<T>(&self, at: impl Fn(&[u8]) -> T) -> T {
        at(&self.bytes.lock().expect("no panic while reading"))
    }

    fn text(self) -> String {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < GRACE {
            thread::sleep(PAUSE);
        }
        self.look(|bytes| encoding_rs::UTF_8.decode(bytes).0.into_owned())
    }
}

/// Gives the program's status, or why it had to be stopped.
fn wait(child: &mut Child, output: &Pipe, limit: Duration) -> io::Result<Result<ExitStatus, Ending>> {
    let start = Instant::now();
    let ending = loop {
        match child.try_wait()? {
            Some(status) => return Ok(Ok(status)),
            None if output.look(<[u8]>::len) > MOST_OUTPUT => break Ending::Flooded,
            None if start.elapsed() > limit => break Ending::Late,
            None => thread::sleep(PAUSE),
        }
    };
    // A launcher, such as `cargo run` or a script, would leave the program itself running.
    _ = kill_tree::blocking::kill_tree_with_config(
        child.id(),
        &kill_tree::Config { signal: "SIGKILL".into(), include_target: true },
    );
    child.kill()?;
    child.wait().map(|_| Err(ending))
}

fn explain(status: ExitStatus) -> String {
    match status.code() {
        Some(_) => format!("It ended with {status}, and anything but 0 counts as a crash."),
        None => format!(
            "The system ended it, with {status}. An index past an array's end or a deep recursion often does that."
        ),
    }
}

/// An error means that the program could not be started.
pub fn run(program: &[&OsString], input: String, seconds: f64) -> io::Result<Run> {
    let mut command = Command::new(program[0]);
    let mut child =
        command.args(&program[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut keyboard = child.stdin.take().expect("a piped input");
    // A program need not read all of its input.
    thread::spawn(move || _ = keyboard.write_all(input.as_bytes()));
    let (output, error) = (Pipe::new(child.stdout.take(), MOST_OUTPUT + 1), Pipe::new(child.stderr.take(), MOST_ERROR));
    let status = wait(&mut child, &output, Duration::from_secs_f64(seconds))?;
    let (output, error) = (output.text(), error.text());
    Ok(match status {
        Ok(status) if status.success() => Run { ending: Ending::Finished, output, error },
        Ok(status) => Run {
            ending: Ending::Crashed,
            output,
            error: format!("{}\n{}", error.trim_end(), explain(status)).trim_start().into(),
        },
        Err(ending) => Run { ending, output, error },
    })
}
