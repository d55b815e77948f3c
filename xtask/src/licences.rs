//! The notices of the libraries that are compiled in, which their licences ask the site and the server to carry.

use std::{collections::BTreeMap, fmt::Write, fs, path::Path, process::Command};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{cargo, files::read_text};

const PREFACE: &str = "\
Wardroom, and Rust's standard library, are under the MIT or Apache 2.0 licence, at your choice.
The word lists' notices are in wordnik-licence.txt and scowl-licence.txt. These libraries are compiled in:
";

pub fn of_site() -> Result<String> {
    text("-p wardroom-web -p wardroom-workers", "wasm32-unknown-unknown")
}

pub fn of_server() -> Result<String> {
    text("-p wardroom-server", "host-tuple")
}

/// Each library with its licence, and then each different notice with the libraries that carry it.
fn text(packages: &str, target: &str) -> Result<String> {
    let (mut text, mut notices) = (PREFACE.to_owned(), BTreeMap::<String, Vec<String>>::new());
    notices.insert(read_text("LICENSE-MIT")?, vec!["Wardroom".into()]);
    for package in libraries(packages, target)? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        write!(text, "\n{} {}: {}", field("name"), field("version"), field("license"))?;
        let folder = Path::new(field("manifest_path")).parent().context("a crate has no folder")?;
        for file in fs::read_dir(folder)? {
            let (path, kinds) = (file?.path(), ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"]);
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            if path.is_file() && kinds.iter().any(|kind| name.starts_with(kind)) {
                notices.entry(fs::read_to_string(path)?).or_default().push(field("name").into());
            }
        }
    }
    for (notice, names) in notices {
        write!(text, "\n\n======== {}\n\n{}", names.join(", "), notice.trim_end())?;
    }
    Ok(text + "\n")
}

/// What Cargo knows of each crate from outside the workspace that these packages link.
fn libraries(packages: &str, target: &str) -> Result<Vec<Value>> {
    let ask = |arguments: &str| {
        cargo::output(Command::new("cargo").args(arguments.split(' ')).args([target, "--locked"]))
    };
    let linked = ask(&format!("tree {packages} -e normal,no-proc-macro --prefix none --target"))?;
    let metadata: Value =
        serde_json::from_str(&ask("metadata --format-version=1 --filter-platform")?)?;
    let is_linked = |package: &&Value| {
        let [name, version] =
            ["name", "version"].map(|field| package[field].as_str().unwrap_or_default());
        !package["source"].is_null()
            && linked.lines().any(|line| line == format!("{name} v{version}"))
    };
    Ok(metadata["packages"].as_array().into_iter().flatten().filter(is_linked).cloned().collect())
}
