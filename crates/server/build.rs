//! Compiles the messages that the server has: the names that the page gives, and the words of a push.
//! Also names the folder of the site that is to be inside the program.

use std::{env, error::Error, fmt::Write, fs, path::Path, process::ExitCode};

use messages::compiler::{Locale, SOURCE};

const LOCALES: &str = "../../locales";
const FILES: [&str; 2] = ["common.ftl", "server/push.ftl"];
/// What it needs of the first of those.
const COMMON: [&str; 4] = ["former-player", "game-name", "guest", "list-middle"];

fn main() -> ExitCode {
    // `sqlx::migrate!` cannot tell Cargo that a migration has been added.
    println!("cargo::rerun-if-changed=migrations");
    if let Err(error) = write_messages().and_then(|()| name_site()) {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// `scripts/package` gives one. Any other build has an empty one.
fn name_site() -> Result<(), Box<dyn Error>> {
    const VARIABLE: &str = "WARDROOM_EMBEDDED_SITE";
    let empty = format!("{}/no-site", env::var("OUT_DIR")?);
    fs::create_dir_all(&empty)?;
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    println!("cargo::rustc-env={VARIABLE}={}", env::var(VARIABLE).unwrap_or(empty));
    Ok(())
}

fn write_messages() -> Result<(), Box<dyn Error>> {
    let (english, mut tags) = (read(SOURCE)?, Locale::tags(Path::new(LOCALES))?);
    tags.sort_by_key(|tag| tag != SOURCE);
    let compile = |tag: &String| Ok::<_, Box<dyn Error>>(read(tag)?.compile(&english)?);
    let texts = tags.iter().map(compile).collect::<Result<Vec<_>, _>>()?;
    let mut ids = String::new();
    for (place, id) in english.ids().enumerate() {
        write!(ids, "pub const {}: usize = {place};", id.replace('-', "_"))?;
    }
    let count = english.ids().count();
    let code = format!(
        "const COUNT: usize = {count}; #[allow(clippy::pedantic)] const TEXTS: &[&str] = &{texts:?};
         #[allow(non_upper_case_globals)] pub mod ids {{ {ids} }}"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn read(tag: &str) -> Result<Locale, Box<dyn Error>> {
    let mut files = Vec::new();
    for name in FILES.map(|file| format!("{tag}/{file}")) {
        println!("cargo::rerun-if-changed={LOCALES}/{name}");
        let text = fs::read_to_string(Path::new(LOCALES).join(&name));
        files.push((name.clone(), text.map_err(|cause| format!("cannot read {name}: {cause}"))?));
    }
    Ok(Locale::parse(tag, &files)?.only(|id| id.starts_with("push-") || COMMON.contains(&id)))
}
