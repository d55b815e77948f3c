//! Completes `index.html`.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::{
    code::Bundle,
    files::read_text,
    page::{CORE, SCRIPT},
    prerender::{Edition, Route},
};

const LANGUAGE: &str = r#"<html lang="en">"#;
const HEAD: &str = "<!-- The xtask completes the head here. -->";
const BODY: &str = "<!-- The prerendered page goes here. -->";

/// Where a page finds things.
pub struct Folders<'a> {
    pub base: &'a str,
    /// That of `worker.js`.
    pub workers: &'a str,
    pub catalogs: &'a str,
}

/// A page that lacks only what is one route's own, or one language's.
pub struct Template {
    before: String,
    script: String,
    after: String,
}

impl Template {
    pub fn new(html: &str, folders: &Folders, tags: &[&str]) -> Result<Self> {
        let (before, after) =
            html.split_once(HEAD).with_context(|| format!("index.html lacks {HEAD}"))?;
        // Inlined, so that the first paint and the failure message wait for no other file.
        let scripts = ["src/boot.js", "src/language.js", "src/splash.js", "src/translation.js"];
        let boot =
            without_comments(&scripts.into_iter().map(read_text).collect::<Result<String>>()?);
        let (Folders { base, workers, catalogs }, tags) = (folders, tags.join(" "));
        let icon = svg_address(&read_text("public/icon.svg")?);
        Ok(Self {
            before: format!(
                r#"{before}<base href="{base}" />
<meta name="workers" content="{workers}/" />
<meta name="catalogs" content="{catalogs}/" />
<meta name="languages" content="{tags}" />
<link rel="icon" href="{icon}" />
"#
            ),
            script: format!("<script>\n{boot}</script>\n"),
            after: after.into(),
        })
    }

    /// `head` precedes the styles, so that the code is asked for while they still arrive.
    pub fn fill(&self, tag: &str, head: &str, styles: &str, body: &str) -> String {
        let before = self.before.replace(LANGUAGE, &format!(r#"<html lang="{tag}">"#));
        [&before, head, &self.script, styles, &self.after.replace(BODY, body)].concat()
    }
}

/// Drops a script's indentation, and each line that is only a comment.
pub fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        ["//", "* ", "*/"].iter().any(|start| line.starts_with(start))
            || ["/**", "*"].contains(&line)
            || line.starts_with("/**") && line.ends_with("*/")
    };
    let lines = script.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// An address that holds the picture itself, and so costs no request.
fn svg_address(svg: &str) -> String {
    let escaped = svg.trim().replace('%', "%25").replace('#', "%23").replace('"', "%22");
    format!("data:image/svg+xml,{escaped}")
}

/// The page's title, what a chat shows of a link to it, and where the site's server is if it is elsewhere.
pub fn about(edition: &Edition, route: &Route, server: Option<&str>) -> String {
    let meta = |kind: &str, name: &str, text: &str| {
        let text = text.replace('&', "&amp;").replace('"', "&quot;");
        format!("<meta {kind}=\"{name}\" content=\"{text}\" />\n")
    };
    let whole = route.path.as_deref().filter(|_| route.is_whole);
    let parts = [
        Some(title_and_manifest(edition, route)),
        Some(meta("name", "description", &edition.description)),
        Some(meta("property", "og:title", &route.preview[0])),
        Some(meta("property", "og:description", &route.preview[1])),
        whole.map(|path| meta("name", "prerendered", path)),
        server.map(|origin| meta("name", "server", origin)),
    ];
    parts.into_iter().flatten().collect()
}

fn title_and_manifest(edition: &Edition, route: &Route) -> String {
    let heading = route.heading().map(|heading| format!("{heading} · ")).unwrap_or_default();
    format!(
        "<title>{heading}Wardroom</title>\n\
         <link rel=\"manifest\" href=\"{}\" crossorigin=\"use-credentials\" />\n",
        edition.manifest()
    )
}

/// Tells search engines of the same page in each language, and at the address that names none.
pub fn alternates(base: &str, tags: &[&str], route: &Route) -> String {
    let Some(folder) = route.folder() else { return String::new() };
    let link = |prefix: &str, tag: &str| {
        format!("<link rel=\"alternate\" href=\"{base}{prefix}{folder}\" hreflang=\"{tag}\" />\n")
    };
    tags.iter().map(|tag| link(&format!("{tag}/"), tag)).chain([link("", "x-default")]).collect()
}

/// What `language.js` puts in a page that came in another language, by the name of its file.
pub fn translations(edition: &Edition) -> impl Iterator<Item = (String, Vec<u8>)> {
    edition.routes.iter().filter(|route| route.is_whole).map(|route| {
        let name = route.path.as_deref().map(|path| &path[1..]).filter(|name| !name.is_empty());
        let html = title_and_manifest(edition, route) + &route.html;
        (format!("{}.{}.html", edition.tag, name.unwrap_or("index")), html.into())
    })
}

/// Starts the release in `folder`, and fetches all that one module needs in a single round trip.
pub fn loader(folder: &str, bundle: &Bundle) -> Result<String> {
    let mut html = String::new();
    writeln!(html, r#"<link rel="modulepreload" href="{folder}/{SCRIPT}" />"#)?;
    for wasm in [CORE, &bundle.file] {
        writeln!(html, r#"<link rel="preload" href="{folder}/{wasm}" as="fetch" crossorigin />"#)?;
    }
    writeln!(
        html,
        r#"<script type="module">
import start, {{ fetchBundle }} from "./{folder}/{SCRIPT}";
fetchBundle("{folder}/{}", {});
await start();
dispatchEvent(new Event("release-started"));
</script>"#,
        bundle.file,
        serde_json::to_string(&bundle.parts)?,
    )?;
    Ok(html)
}
