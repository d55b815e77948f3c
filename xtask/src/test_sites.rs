//! The sites that the browser tests visit.

use std::{env, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{code::Code, languages::Catalogs, progress::step, site};

const SUB_PATH: &str = "/games/wardroom/";
/// A test puts the address of its own server in place of this one.
const ELSEWHERE: &str = "http://server.invalid";

/// Writes the release, the same under a sub-path, a later build to replace that one, one whose
/// server is on another origin, and one in a pseudo-language.
pub fn write() -> Result<()> {
    let version = env::var("WARDROOM_VERSION").ok().filter(|version| !version.is_empty());
    let version = version.context("WARDROOM_VERSION is not set")?;
    let (catalogs, mut code) = (Catalogs::compile()?, Code::build()?);
    step("Writing the sites for the browser tests", || {
        let write = |code: &Code, catalogs, base, server, folder| {
            site::assemble(code, catalogs, base, server)?.replace(Path::new(folder))
        };
        let pseudo = catalogs.clone().with_pseudo()?;
        write(&code, &catalogs, "/", None, "dist")?;
        write(&code, &catalogs, SUB_PATH, None, "target/sites/first")?;
        write(&code, &catalogs, "/", Some(ELSEWHERE), "target/sites/apart")?;
        write(&code, &pseudo, "/", None, "target/sites/pseudo")?;
        advance_version(&mut code, version.as_bytes())?;
        write(&code, &catalogs, SUB_PATH, None, "target/sites/next")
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
