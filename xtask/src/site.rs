//! Puts the code, the pages and the offline cache together as a static site.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::{
    code::Code,
    files::{self, Files, read_text},
    html::{self, Folders, Template},
    languages::Catalogs,
    prerender::{self, Edition},
    styles,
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

pub fn assemble(
    code: &Code,
    catalogs: &Catalogs,
    base: &str,
    server: Option<&str>,
) -> Result<Files> {
    let folder = code.folder();
    let editions = prerender::editions(&code.prerenderer, base, catalogs)?;
    let mut site = Files::read(Path::new("public"))?;
    site.add_folder(&folder, code.files.clone());
    // Offline, the front page stands for every route, so the other pages and their bundles are not cached.
    let mut cached: Vec<_> = site.0.keys().cloned().collect();
    cached.retain(|file| code.bundles.values().all(|bundle| !file.ends_with(&bundle.file)));
    site.add_folder(&folder, code.compressed.clone());
    site.add("licences.txt.gz", files::gzip(code.licences.as_bytes())?);
    site.add("licences.txt", code.licences.clone());

    // In each page, where it fills the line while the requests for the code are on their way.
    let sheet = format!("<style>\n{}</style>", styles::bundle()?);
    let mut texts = catalogs.files();
    for edition in &editions {
        site.add(edition.manifest(), manifest(edition)?);
        texts.0.extend(html::translations(edition));
    }
    let texts_folder = format!("{}{}", Code::FOLDER_PREFIX, files::fingerprint(&texts));
    site.add_folder(&texts_folder, texts.with_gzip()?);

    let folders = Folders { base, workers: &folder, catalogs: &texts_folder };
    let template = Template::new(&read_text("index.html")?, &folders, &catalogs.tags())?;
    let mut paths = Vec::new();
    for edition in &editions {
        for route in &edition.routes {
            let path = route.folder().map(|path| [edition.prefix.clone(), path].concat());
            paths.extend(path.as_deref().map(|path| path.trim_end_matches('/').to_owned()));
            let file = match path {
                Some(path) => path + "index.html",
                // GitHub Pages and others serve this one file for any unknown path.
                None if edition.prefix.is_empty() => "404.html".into(),
                None => continue,
            };
            let bundle = code.bundles.get(&route.module);
            let bundle =
                bundle.with_context(|| format!("the page has no module {}", route.module))?;
            cached.extend((file == "index.html").then(|| format!("{folder}/{}", bundle.file)));
            let head = [
                html::about(edition, route, server),
                html::loader(&folder, bundle)?,
                html::alternates(base, &catalogs.tags(), route),
            ];
            site.add(file, template.fill(&edition.tag, &head.concat(), &sheet, &route.html));
        }
    }

    let language_files = |edition: &Edition| {
        let [catalog, page] =
            ["txt", "index.html"].map(|end| format!("{texts_folder}/{}.{end}", edition.tag));
        (edition.tag.clone(), [catalog, page, edition.manifest()])
    };
    let service_worker = read_text("src/service-worker.js")?;
    let build = json!({
        "name": files::fingerprint(&(&site, &service_worker)),
        "code": folder,
        "texts": texts_folder,
        "family": Code::FOLDER_PREFIX,
        "routes": paths,
        "files": cached,
        "languages": editions.iter().map(language_files).collect::<BTreeMap<_, _>>(),
    });
    site.add("service-worker.js", format!("const BUILD = {build};\n{service_worker}"));
    Ok(site)
}

/// Every language's has the same start, and so is the same installed app.
fn manifest(edition: &Edition) -> Result<String> {
    let mut manifest: Value = serde_json::from_str(&read_text("src/manifest.json")?)?;
    manifest["lang"] = json!(edition.tag);
    manifest["name"] = json!(edition.name);
    manifest["description"] = json!(edition.description);
    Ok(manifest.to_string())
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
