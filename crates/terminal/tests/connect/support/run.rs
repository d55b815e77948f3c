//! The command, while it runs.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
};

use rustix::process::{Pid, Signal, kill_process};

use super::DEADLINE;

pub const WARDROOM: &str = env!("CARGO_BIN_EXE_wardroom");

pub struct Run {
    child: Child,
    lines: Receiver<String>,
    /// Its output and its errors so far, in the order that they were written.
    output: String,
}

impl Run {
    pub fn start(arguments: &str, variables: &[(&str, &str)]) -> Self {
        let (reader, writer) = io::pipe().expect("there is a pipe");
        let child = Command::new(WARDROOM)
            .args(shlex::split(arguments).expect("quotes are closed"))
            .env_remove("WARDROOM_TOKEN")
            .envs(variables.iter().copied())
            .stdin(Stdio::piped())
            .stdout(writer.try_clone().expect("a pipe can be shared"))
            .stderr(writer)
            .spawn()
            .expect("the command starts");
        let (sender, lines) = mpsc::channel();
        let read = BufReader::new(reader).lines().map_while(Result::ok);
        thread::spawn(move || read.into_iter().try_for_each(|line| sender.send(line)));
        Self { child, lines, output: String::new() }
    }

    pub fn with_input(mut self, input: &str) -> Self {
        // The command may end without reading it.
        let _ = self.child.stdin.take().expect("input is piped").write_all(input.as_bytes());
        self
    }

    /// Reads on to a line that has this in it.
    #[track_caller]
    pub fn wait_for(&mut self, part: &str) -> String {
        while let Some(line) = self.next_line() {
            if line.contains(part) {
                return line;
            }
        }
        panic!("it ended without {part:?}:\n{}", self.output);
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).expect("it is running");
    }

    /// All its output, given that it succeeds.
    #[track_caller]
    pub fn succeeds(mut self) -> String {
        assert!(self.finish(), "it failed:\n{}", self.output);
        self.output.clone()
    }

    /// All its output, given that it fails and says this.
    #[track_caller]
    pub fn fails_with(mut self, cause: &str) -> String {
        assert!(!self.finish(), "it succeeded:\n{}", self.output);
        assert!(self.output.contains(cause), "{cause:?} is not in:\n{}", self.output);
        self.output.clone()
    }

    /// All its output, given that one Ctrl-C ends it in good order.
    #[track_caller]
    pub fn interrupt(self) -> String {
        self.signal(Signal::INT);
        self.succeeds()
    }

    #[track_caller]
    fn finish(&mut self) -> bool {
        while self.next_line().is_some() {}
        self.child.wait().expect("it ends").success()
    }

    #[track_caller]
    fn next_line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(DEADLINE);
        assert!(line != Err(RecvTimeoutError::Timeout), "it hangs after:\n{}", self.output);
        line.ok().inspect(|line| self.output.extend([line, "\n"]))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
