//! The routes and their HTML, which the page's program prints when it is run natively.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::{cargo, progress::step};

/// As `.cargo/config.toml` has it for the browser. There it would rebuild every native program.
const ERASE_COMPONENTS: &str = r#"target.'cfg(all())'.rustflags=["--cfg", "erase_components"]"#;

#[derive(Deserialize)]
pub struct Route {
    /// None for the page that stands for an unknown path.
    pub path: Option<String>,
    /// The lazy module that holds its page.
    pub module: String,
    pub html: String,
    /// Whether `html` has the page itself, and not only the header.
    pub is_whole: bool,
}

impl Route {
    /// The file that a static host serves for it.
    pub fn file(&self) -> String {
        match self.path.as_deref() {
            // GitHub Pages and others serve this file for an unknown path.
            None => "404.html".into(),
            Some("/") => "index.html".into(),
            Some(path) => format!("{}/index.html", &path[1..]),
        }
    }

    /// The text of its main heading.
    pub fn heading(&self) -> Option<&str> {
        Some(self.html.split_once("<h1")?.1.split_once('>')?.1.split_once('<')?.0)
    }
}

pub fn build() -> Result<PathBuf> {
    step("Compiling the prerenderer", || {
        let mut build = cargo::build("wardroom-web", "prerender");
        cargo::programs(build.args(["--config", ERASE_COMPONENTS]))?
            .pop()
            .context("Cargo made no prerenderer")
    })
}

/// Every route of a site under this sub-path.
pub fn routes(program: &Path, base: &str) -> Result<Vec<Route>> {
    Ok(serde_json::from_str(&cargo::output(Command::new(program).arg(base))?)?)
}
