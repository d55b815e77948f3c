//! Adds to Trunk's development build all but the page's program, which Trunk has made.

use std::{env, path::Path};

use anyhow::{Context, Result};

use crate::{
    files::{Files, read_text},
    html::Template,
    workers,
};

const WORKERS: &str = "workers";

pub fn complete() -> Result<()> {
    let from_trunk = |name| env::var(name).with_context(|| format!("Trunk has not set {name}"));
    let (staging, base) = (from_trunk("TRUNK_STAGING_DIR")?, from_trunk("TRUNK_PUBLIC_URL")?);
    let staging = Path::new(&staging);

    let mut site = Files::read(Path::new("public"))?;
    site.add_folder(WORKERS, workers::build()?);
    let template = Template::new(&read_text(staging.join("index.html"))?, &base, WORKERS)?;
    // Trunk has added a loader of its own, and serves this page for every route.
    site.add("index.html", template.fill("<title>Wardroom</title>", ""));
    site.write(staging)
}
