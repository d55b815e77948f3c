use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::Value;

pub const WARDROOM: &str = env!("CARGO_BIN_EXE_wardroom");

/// The command with these arguments, split as a shell would, and every stream piped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(WARDROOM);
    command.args(shlex::split(arguments).expect("quotes are closed"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn start(arguments: &str) -> Child {
    command(arguments).spawn().expect("the command starts")
}

pub fn run(arguments: &str) -> Run {
    feed(arguments, "")
}

pub fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let (mut child, input) = (start(arguments), input.as_ref().to_vec());
    let mut stdin = child.stdin.take().expect("input is piped");
    // The command may end without reading it all, so the result does not matter.
    thread::spawn(move || stdin.write_all(&input));
    Run::of(child)
}

#[derive(Debug)]
pub struct Run {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Waits until the child, and anything that shares its streams, has ended.
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().expect("the command ends");
        let text = |bytes| String::from_utf8(bytes).expect("output is UTF-8");
        let succeeded = output.status.success();
        Self { succeeded, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Its output, given that it succeeded without a complaint.
    #[track_caller]
    pub fn output(self) -> String {
        assert!(self.succeeded && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.output()).expect("output is JSON")
    }

    #[track_caller]
    pub fn assert_fails_with(&self, cause: &str) {
        assert!(!self.succeeded && self.stderr.lines().count() == 1, "{self:#?}");
        assert!(self.stderr.contains(cause), "{cause:?} is not in {:?}", self.stderr);
    }
}

#[track_caller]
pub fn assert_in_order(mut text: &str, parts: &[&str]) {
    for part in parts {
        let Some((_, rest)) = text.split_once(part) else { panic!("{part:?} is not in:\n{text}") };
        text = rest;
    }
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().expect("it is a number")
}
