//! Makes finished wasm smaller.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use anyhow::{Context, Result, ensure};

/// Sorted by name, similar functions lie together, and gzip finds their likeness.
const SORT_FUNCTIONS: &str = "--reorder-functions-by-name";

#[derive(Clone, Copy, Hash)]
pub enum Shrinker {
    WasmOpt,
    /// Only drops the functions' names and the like, which is most of the gain.
    Strip,
}

impl Shrinker {
    /// The best that this machine has.
    pub fn find() -> Self {
        let help = Command::new("wasm-opt").arg("--help").output();
        if help.is_ok_and(|help| String::from_utf8_lossy(&help.stdout).contains(SORT_FUNCTIONS)) {
            return Self::WasmOpt;
        }
        eprintln!("No recent wasm-opt (from Binaryen) is installed, so the site will be larger.");
        Self::Strip
    }

    /// Shrinks each wasm file in `folder`.
    pub fn shrink(self, folder: &Path) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let file = entry?.path();
            if file.extension().is_some_and(|extension| extension == "wasm") {
                match self {
                    Self::WasmOpt => optimise(&file)?,
                    Self::Strip => fs::write(&file, strip(&fs::read(&file)?)?)?,
                }
            }
        }
        Ok(())
    }
}

fn optimise(file: &Path) -> Result<()> {
    let mut command = Command::new("wasm-opt");
    command.arg(file).arg("-o").arg(file).args(["-Oz", SORT_FUNCTIONS, "--strip-debug"]);
    command.args(["--enable-bulk-memory", "--enable-nontrapping-float-to-int"]);
    command.arg("--enable-reference-types");
    // It warns of every file's names, so it is heard only if it fails.
    let Output { status, stderr, .. } = command.output()?;
    ensure!(status.success(), "wasm-opt: {}", String::from_utf8_lossy(&stderr));
    Ok(())
}

/// Drops the custom sections, which a browser does not need. A section is an id, a size and a body.
fn strip(wasm: &[u8]) -> Result<Vec<u8>> {
    const HEADER_SIZE: usize = 8;
    const CUSTOM: u8 = 0;
    let (header, mut sections) = wasm.split_at_checked(HEADER_SIZE).context("this is not wasm")?;
    let mut kept = header.to_vec();
    while let Some((&id, mut rest)) = sections.split_first() {
        let size = usize::try_from(leb128::read::unsigned(&mut rest)?)?;
        let after = rest.get(size..).context("a wasm section is cut short")?;
        if id != CUSTOM {
            kept.extend(&sections[..sections.len() - after.len()]);
        }
        sections = after;
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_custom_sections_are_stripped() -> Result<()> {
        let (header, types, names) = (b"\0asm\x01\0\0\0", b"\x01\x01\0", b"\0\x05\x04name");
        let stripped = strip(&[&header[..], names, types, names].concat())?;
        assert_eq!(stripped, [&header[..], types].concat());
        Ok(())
    }
}
