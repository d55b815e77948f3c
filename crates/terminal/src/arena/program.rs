//! An outside program that is spoken to in lines, and trusted with nothing.

use std::{
    fmt::Display,
    io::{self, BufReader, Read, Write},
    path::PathBuf,
    process::{Command, ExitStatus, Stdio},
    str::FromStr,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow};
use thiserror::Error;

use super::process_tree::ProcessTree;
use crate::{TOKEN_VARIABLE, console::read_line};

/// No answer is nearly so long, and a program that never ends its line must not fill the memory.
const MAX_LINE_LENGTH: u64 = 4096;
/// How long a program is given to exit by itself.
const GRACE: Duration = Duration::from_secs(1);

/// A program that exists, and its arguments, split as a shell would split them.
#[derive(Clone)]
pub struct CommandLine {
    program: PathBuf,
    arguments: Vec<String>,
}

impl CommandLine {
    pub fn from_words(words: &[String]) -> anyhow::Result<Self> {
        let (name, arguments) = words.split_first().context("it is empty")?;
        let program = which::which(name).ok();
        let program = program.with_context(|| format!("there is no executable '{name}'"))?;
        Ok(Self { program, arguments: arguments.into() })
    }
}

impl FromStr for CommandLine {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        Self::from_words(&shlex::split(text).context("a quote is not closed")?)
    }
}

/// How a program failed. Each reads as what it did.
#[derive(Debug, Error)]
pub enum Failure {
    #[error("could not be started: {0}")]
    Unstartable(io::Error),
    #[error("crashed or quit without answering ({0})")]
    Exited(ExitStatus),
    #[error("closed its output without answering")]
    Mute,
    #[error("stalled: it gave no answer within the timeout of {0:?}")]
    Stalled(Duration),
}

pub struct Program {
    process: ProcessTree,
    input: Sender<String>,
    output: Receiver<String>,
    timeout: Duration,
}

impl Program {
    pub fn start(line: &CommandLine, timeout: Duration) -> Result<Self, Failure> {
        Self::spawn(line, timeout).map_err(Failure::Unstartable)
    }

    /// Each pipe has a thread, so that a program which stops reading or writing blocks only that.
    fn spawn(line: &CommandLine, timeout: Duration) -> io::Result<Self> {
        let mut command = Command::new(&line.program);
        command.args(&line.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = ProcessTree::spawn(command.env_remove(TOKEN_VARIABLE))?;
        let pipes = process.root.stdin.take().zip(process.root.stdout.take());
        let (mut stdin, stdout) = pipes.expect("both are piped");

        let (input, unsent) = mpsc::channel::<String>();
        thread::Builder::new()
            .spawn(move || unsent.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        let (answers, output) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while let Ok(Some(line)) = read_line(stdout.by_ref().take(MAX_LINE_LENGTH))
                && answers.send(line).is_ok()
            {}
        })?;
        Ok(Self { process, input, output, timeout })
    }

    /// Sends a line. If the program has gone, the next [`Program::ask`] says so.
    pub fn tell(&self, line: impl Display) {
        let _ = self.input.send(format!("{line}\n"));
    }

    pub fn ask(&mut self, line: impl Display) -> Result<String, Failure> {
        self.tell(line);
        self.answer()
    }

    /// Its next line, which is due within the timeout.
    pub fn answer(&mut self) -> Result<String, Failure> {
        self.answer_within(self.timeout)
    }

    /// The first line that `read` accepts, which is due within the timeout. The others are skipped.
    pub fn find<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Result<T, Failure> {
        let start = Instant::now();
        while let Some(left) = self.timeout.checked_sub(start.elapsed()) {
            if let Some(found) = read(&self.answer_within(left)?) {
                return Ok(found);
            }
        }
        Err(Failure::Stalled(self.timeout))
    }

    /// Its next line, if one comes so soon.
    pub fn poll(&self, wait: Duration) -> Option<String> {
        self.output.recv_timeout(wait.min(self.timeout)).ok()
    }

    fn answer_within(&mut self, wait: Duration) -> Result<String, Failure> {
        self.output.recv_timeout(wait).map_err(|silence| {
            let (patience, otherwise) = match silence {
                RecvTimeoutError::Timeout => (Duration::ZERO, Failure::Stalled(self.timeout)),
                RecvTimeoutError::Disconnected => (GRACE, Failure::Mute),
            };
            self.exit_status(patience).map_or(otherwise, Failure::Exited)
        })
    }

    fn exit_status(&mut self, patience: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.process.root.try_wait() {
                Ok(None) if start.elapsed() < patience => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }
}

/// Reads an answer. The error says what the program did, where `deed` is a verb such as `fired`.
pub fn read_answer<T, E: Display>(
    text: &str,
    deed: &str,
    read: impl FnOnce(&str) -> Result<T, E>,
) -> anyhow::Result<T> {
    read(text).map_err(|cause| {
        let excerpt: String = text.chars().take(80).collect();
        anyhow!("{deed} illegally, with {excerpt:?}: {cause}")
    })
}

impl Drop for Program {
    /// Closes its input and lets it finish, before dropping the process ends it regardless.
    fn drop(&mut self) {
        self.input = mpsc::channel().0;
        self.exit_status(GRACE);
    }
}
