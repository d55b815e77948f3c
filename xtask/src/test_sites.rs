//! The sites that the browser tests visit.

use std::{env, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{code::Code, progress::step, site};

const SUB_PATH: &str = "/games/wardroom/";
/// A test puts the address of its own server in place of this one.
const ELSEWHERE: &str = "http://server.invalid";

/// Writes the release, the same under a sub-path, a later build to replace that one, and one whose
/// server is on another origin.
pub fn write() -> Result<()> {
    let version = env::var("WARDROOM_VERSION").ok().filter(|version| !version.is_empty());
    let version = version.context("WARDROOM_VERSION is not set")?;
    let mut code = Code::build()?;
    step("Writing the sites for the browser tests", || {
        site::assemble(&code, "/", None)?.replace(Path::new("dist"))?;
        site::assemble(&code, SUB_PATH, None)?.replace(Path::new("target/sites/first"))?;
        site::assemble(&code, "/", Some(ELSEWHERE))?.replace(Path::new("target/sites/apart"))?;
        advance_version(&mut code, version.as_bytes())?;
        site::assemble(&code, SUB_PATH, None)?.replace(Path::new("target/sites/next"))
    })
}

/// Overwrites the version with nines. Compiling with another would take minutes.
fn advance_version(code: &mut Code, version: &[u8]) -> Result<()> {
    let before = code.folder();
    for contents in code.files.0.values_mut() {
        if let Some(start) = contents.windows(version.len()).position(|bytes| bytes == version) {
            contents[start..][..version.len()].fill(b'9');
        }
    }
    ensure!(code.folder() != before, "the version is nowhere in the code");
    Ok(())
}
