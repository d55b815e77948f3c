//! Adds to Trunk's development build all but the page's program, which Trunk has made.

use std::{env, path::Path};

use anyhow::{Context, Result};
use messages::compiler::SOURCE;

use crate::{
    files::{Files, read_text},
    html::{Folders, Template},
    languages::Catalogs,
    styles, workers,
};

const WORKERS: &str = "workers";
const CATALOGS: &str = "catalogs";

pub fn complete() -> Result<()> {
    let from_trunk = |name| env::var(name).with_context(|| format!("Trunk has not set {name}"));
    let (staging, base) = (from_trunk("TRUNK_STAGING_DIR")?, from_trunk("TRUNK_PUBLIC_URL")?);
    let staging = Path::new(&staging);

    let mut site = Files::read(Path::new("public"))?;
    site.add_folder(WORKERS, workers::build()?);
    let catalogs = Catalogs::compile()?;
    site.add_folder(CATALOGS, catalogs.files());
    let folders = Folders { base: &base, workers: WORKERS, catalogs: CATALOGS };
    let template =
        Template::new(&read_text(staging.join("index.html"))?, &folders, &catalogs.tags())?;
    let styles = format!("<style>{}</style>", styles::bundle()?);
    // Trunk has added a loader of its own, and serves this page for every route.
    site.add("index.html", template.fill(SOURCE, "<title>Wardroom</title>", &styles, ""));
    site.write(staging)
}
