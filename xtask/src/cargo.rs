//! Runs Cargo, and asks it where things are.

use std::{
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The start of a command for [`programs`].
pub fn build(package: &str, profile: &str) -> Command {
    let mut command = Command::new("cargo");
    command.args(["build", "--locked", "--package", package, "--profile", profile]);
    command.arg("--message-format=json-render-diagnostics");
    command
}

pub fn build_wasm(package: &str, profile: &str) -> Command {
    let mut command = build(package, profile);
    command.arg("--target=wasm32-unknown-unknown");
    command
}

/// Runs a build, and gives the programs that it made.
pub fn programs(build: &mut Command) -> Result<Vec<PathBuf>> {
    let messages = output(build)?;
    let executable = |line| {
        let message: Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    Ok(messages.lines().filter_map(executable).collect())
}

pub fn target_directory() -> Result<PathBuf> {
    let metadata =
        output(Command::new("cargo").args(["metadata", "--format-version=1", "--no-deps"]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("Cargo named no target directory")?.into())
}

/// What a command prints. Its errors go to the user.
pub fn output(command: &mut Command) -> Result<String> {
    pipe("", command)
}

/// The same, for a command that reads all of `input` before it prints.
pub fn pipe(input: &str, command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.with_context(|| format!("cannot run {program}"))?;
    child.stdin.take().context("it takes no input")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{program} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// The page takes longer, and leaves a core idle while it links. The other builds must not delay it.
pub fn in_spare_time(command: Command) -> Command {
    if !cfg!(unix) {
        return command;
    }
    let mut nice = Command::new("nice");
    nice.args(["-n", "19"]).arg(command.get_program()).args(command.get_args());
    nice
}
