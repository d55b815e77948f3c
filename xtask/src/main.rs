//! Builds the site. `docs/build.md` is the manual.

mod bindings;
mod cache;
mod cargo;
mod code;
mod files;
mod html;
mod languages;
mod licences;
mod page;
mod prerender;
mod progress;
mod shrink;
mod site;
mod styles;
mod test_sites;
mod trunk;
mod workers;

use std::{env, path::Path};

use anyhow::{Result, bail};

use code::Code;
use languages::Catalogs;
use progress::step;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  build [BASE]  Write the site to dist/, for the sub-path BASE and any server in $WARDROOM_SERVER
  check TAG     Check one language's files in locales/
  licences      Print the notices of the libraries in the server
  test-sites    Write the sites that the browser tests need
  trunk-hook    Complete a development build; Trunk runs this";

fn main() -> Result<()> {
    // Every path here is relative to the repository's root.
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => build("/"),
        ["build", base] => build(base),
        ["check", tag] => languages::compile(tag).map(|_| println!("{tag} is complete.")),
        ["licences"] => licences::of_server().map(|text| print!("{text}")),
        ["test-sites"] => test_sites::write(),
        ["trunk-hook"] => trunk::complete(),
        _ => bail!(USAGE),
    }
}

fn build(base: &str) -> Result<()> {
    let base = site::base(base)?;
    let server = site::server(env::var("WARDROOM_SERVER").ok())?;
    let (catalogs, code) = (Catalogs::compile()?, Code::build()?);
    step("Writing the site to dist/", || {
        site::assemble(&code, &catalogs, &base, server.as_deref())?.replace(Path::new("dist"))
    })
}
