//! Completes `index.html`.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::{
    code::Bundle,
    files::read_text,
    page::{CORE, SCRIPT},
    prerender::Route,
    styles,
};

const HEAD: &str = "<!-- The xtask completes the head here. -->";
const BODY: &str = "<!-- The prerendered page goes here. -->";

/// A page that lacks only what is one route's own.
pub struct Template {
    before: String,
    after: String,
}

impl Template {
    /// `workers` is the folder of `worker.js`.
    pub fn new(html: &str, base: &str, workers: &str) -> Result<Self> {
        let (before, after) =
            html.split_once(HEAD).with_context(|| format!("index.html lacks {HEAD}"))?;
        // Inlined, so that the first paint and the failure message wait for no other file.
        let scripts = ["src/boot.js", "src/splash.js", "src/translation.js"];
        let boot =
            without_comments(&scripts.into_iter().map(read_text).collect::<Result<String>>()?);
        let styles = styles::bundle()?;
        let icon = svg_address(&read_text("public/icon.svg")?);
        Ok(Self {
            before: format!(
                r#"{before}<base href="{base}" />
<meta name="workers" content="{workers}/" />
<link rel="icon" href="{icon}" />
"#
            ),
            after: format!("<script>\n{boot}</script>\n<style>\n{styles}</style>{after}"),
        })
    }

    /// `head` precedes the styles, so that the code is asked for while they still arrive.
    pub fn fill(&self, head: &str, body: &str) -> String {
        [&self.before, head, &self.after.replace(BODY, body)].concat()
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
pub fn about(route: &Route, server: Option<&str>) -> String {
    let path = route.path.as_deref().unwrap_or_default();
    let (title, text) = if path == "/online" {
        (
            "Join my game on Wardroom",
            "Open the link and press Join. It is free, and needs no account.",
        )
    } else {
        ("Wardroom", "Battleship, chess and a word game: free, and with no account.")
    };
    let server = server.map(|origin| format!("<meta name=\"server\" content=\"{origin}\" />\n"));
    let preview = format!(
        "<meta property=\"og:title\" content=\"{title}\" />\n<meta property=\"og:description\" content=\"{text}\" />\n"
    );
    let heading = route.heading().map(|heading| format!("{heading} · ")).unwrap_or_default();
    let whole =
        route.is_whole.then(|| format!("<meta name=\"prerendered\" content=\"{path}\" />\n"));
    let title = format!("<title>{heading}Wardroom</title>\n");
    [Some(title), Some(preview), whole, server].into_iter().flatten().collect()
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
