//! The Web Workers' programs, which are built for speed where the page is built for size.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::{
    bindings,
    cache::cached,
    cargo,
    files::{Files, read_text},
    progress::step,
};

/// Each program with its bindings, and the script that loads one.
pub fn build() -> Result<Files> {
    step("Building the workers", || {
        let mut build = cargo::in_spare_time(cargo::build_wasm("wardroom-workers", "worker"));
        let mut files = Files::default();
        for program in cargo::programs(build.env("RUSTFLAGS", "-Ctarget-feature=+simd128"))? {
            files.0.extend(bind(&program)?.0);
        }
        files.add("worker.js", read_text("src/worker.js")?);
        Ok(files)
    })
}

fn bind(program: &Path) -> Result<Files> {
    let name = program.file_stem().context("a worker has no name")?.to_string_lossy();
    cached(&name, &fs::read(program)?, |folder| {
        bindings::for_web(program)?.remove_name_section(true).generate(folder)
    })
}
