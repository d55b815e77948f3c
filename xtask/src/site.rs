//! Puts the code, the pages and the offline cache together as a static site.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::{
    code::Code,
    files::{self, Files, read_text},
    html::{self, Template},
    prerender,
};

/// A sub-path with a slash at each end: `games`, `/games` and `/games/` are the same place.
pub fn base(path: &str) -> Result<String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "/-._~%@+".contains(letter);
    ensure!(path.chars().all(is_plain), "{path} is not a sub-path, such as /games/wardroom/");
    let folders = path.split('/').filter(|folder| !folder.is_empty());
    Ok(folders.fold("/".into(), |base, folder| base + folder + "/"))
}

/// The address of a server that is apart from the site, if one is given.
pub fn server(address: Option<String>) -> Result<Option<String>> {
    let Some(address) = address.filter(|address| !address.is_empty()) else { return Ok(None) };
    let origin = address.trim_end_matches('/');
    let is_plain = |host: &str| {
        host.chars()
            .all(|character| character.is_ascii_alphanumeric() || ".-:[]/_~".contains(character))
    };
    let host = origin.strip_prefix("https://").or(origin.strip_prefix("http://"));
    ensure!(
        host.is_some_and(is_plain),
        "{address} is not a server’s address, such as https://play.example.org"
    );
    Ok(Some(origin.into()))
}

pub fn assemble(code: &Code, base: &str, server: Option<&str>) -> Result<Files> {
    let folder = code.folder();
    let mut site = Files::read(Path::new("public"))?;
    site.add_folder(&folder, code.files.clone());
    // Offline, the front page stands for every route, so the other pages and their bundles are not cached.
    let mut cached: Vec<_> = site.0.keys().cloned().collect();
    cached.retain(|file| code.bundles.values().all(|bundle| !file.ends_with(&bundle.file)));
    site.add_folder(&folder, code.compressed.clone());
    site.add("licences.txt.gz", files::gzip(code.licences.as_bytes())?);
    site.add("licences.txt", code.licences.clone());

    let template = Template::new(&read_text("index.html")?, base, &folder)?;
    let mut paths = Vec::new();
    for route in prerender::routes(&code.prerenderer, base)? {
        paths.extend(route.path.as_deref().map(|path| path[1..].to_owned()));
        let bundle = code.bundles.get(&route.module);
        let bundle = bundle.with_context(|| format!("the page has no module {}", route.module))?;
        let file = route.file();
        cached.extend((file == "index.html").then(|| format!("{folder}/{}", bundle.file)));
        let head = html::about(&route, server) + &html::loader(&folder, bundle)?;
        site.add(file, template.fill(&head, &route.html));
    }

    let service_worker = read_text("src/service-worker.js")?;
    let build = json!({
        "name": files::fingerprint(&(&site, &service_worker)),
        "code": folder,
        "family": Code::FOLDER_PREFIX,
        "routes": paths,
        "files": cached,
    });
    site.add("service-worker.js", format!("const BUILD = {build};\n{service_worker}"));
    Ok(site)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_gets_one_slash_at_each_end() -> Result<()> {
        for path in ["games/wardroom", "/games/wardroom", "//games//wardroom/"] {
            assert_eq!(base(path)?, "/games/wardroom/");
        }
        assert_eq!(base("")?, "/");
        Ok(())
    }

    #[test]
    fn a_base_that_is_no_path_is_refused() {
        for path in ["https://example.org/games", "my games", "a\"b"] {
            assert!(base(path).is_err(), "{path}");
        }
    }
}
