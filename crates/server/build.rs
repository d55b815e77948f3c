//! Lists the names that the page gives, in every language, so that no account can take one.

use std::{env, fs, io, path::Path};

const LOCALES: &str = "../../locales";
const MESSAGES: [&str; 2] = ["guest", "former-player"];

fn main() -> io::Result<()> {
    // `sqlx::migrate!` cannot tell Cargo that a migration has been added.
    println!("cargo::rerun-if-changed=migrations");
    let mut names = String::new();
    for folder in fs::read_dir(LOCALES)? {
        let file = folder?.path().join("common.ftl");
        if file.exists() {
            println!("cargo::rerun-if-changed={}", file.display());
            let text = fs::read_to_string(file)?;
            let messages = text.lines().filter_map(|line| line.split_once(" = "));
            names.extend(
                messages.filter(|(id, _)| MESSAGES.contains(id)).flat_map(|(_, name)| [name, "\n"]),
            );
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("given_names.txt"), names)
}
