//! The routes and their HTML, which the page's program prints when it is run natively.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use messages::compiler::SOURCE;
use serde::Deserialize;

use crate::{cargo, languages::Catalogs, progress::step};

/// As `.cargo/config.toml` has it for the browser. There it would rebuild every native program.
const ERASE_COMPONENTS: &str = r#"target.'cfg(all())'.rustflags=["--cfg", "erase_components"]"#;

/// The site in one language.
#[derive(Deserialize)]
pub struct Edition {
    #[serde(skip)]
    pub tag: String,
    /// What its paths begin with: `pl/`, or nothing.
    #[serde(skip)]
    pub prefix: String,
    /// The tags of all that the page offers.
    languages: Vec<String>,
    pub name: String,
    pub description: String,
    pub routes: Vec<Route>,
}

#[derive(Deserialize)]
pub struct Route {
    /// None for the page that stands for an unknown path.
    pub path: Option<String>,
    /// The lazy module that holds its page.
    pub module: String,
    pub html: String,
    /// Whether `html` has the page itself, and not only the header.
    pub is_whole: bool,
    /// The title and text that a chat shows of a link to it.
    pub preview: [String; 2],
}

impl Edition {
    pub fn manifest(&self) -> String {
        format!("{}.webmanifest", if self.tag == SOURCE { "manifest" } else { &self.tag })
    }
}

impl Route {
    /// The folder that a static host serves it from: `rules/`, or nothing for the front page.
    pub fn folder(&self) -> Option<String> {
        Some(format!("{}/", self.path.as_ref()?).trim_start_matches('/').into())
    }

    /// Its main heading, as HTML.
    pub fn heading(&self) -> Option<&str> {
        let main = self.html.split_once("</main>")?.0;
        Some(main.split_once("<h1")?.1.split_once('>')?.1.split_once('<')?.0)
    }
}

pub fn build() -> Result<PathBuf> {
    step("Compiling the prerenderer", || {
        let mut build = cargo::in_spare_time(cargo::build("wardroom-web", "prerender"));
        cargo::programs(build.args(["--config", ERASE_COMPONENTS]))?
            .pop()
            .context("Cargo made no prerenderer")
    })
}

/// A site under this sub-path: at the addresses of each language, and last at those that name none.
pub fn editions(program: &Path, base: &str, catalogs: &Catalogs) -> Result<Vec<Edition>> {
    let render = |(tag, is_prefixed): (&str, bool)| {
        let mut command = Command::new(program);
        command.arg(base).args(is_prefixed.then_some("--prefixed"));
        let edition: Edition = serde_json::from_str(&cargo::pipe(&catalogs.0[tag], &mut command)?)?;
        let mut offered = edition.languages.clone();
        offered.sort();
        ensure!(
            offered.iter().eq(catalogs.0.keys()),
            "src/text/languages.rs must have one line for each folder in locales/"
        );
        let prefix = if is_prefixed { format!("{tag}/") } else { String::new() };
        Ok(Edition { tag: tag.into(), prefix, ..edition })
    };
    catalogs
        .tags()
        .into_iter()
        .map(|tag| (tag, true))
        .chain([(SOURCE, false)])
        .map(render)
        .collect()
}
