//! Completes `index.html`.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::{
    code::Bundle,
    files::read_text,
    page::{CORE, SCRIPT},
    styles,
};

const PLACEHOLDER: &str = "<!-- The xtask completes the head here. -->";

/// A page that lacks only the loader of its code.
pub struct Template {
    before: String,
    after: String,
}

impl Template {
    /// `workers` is the folder of `worker.js`.
    pub fn new(html: &str, base: &str, workers: &str) -> Result<Self> {
        let (before, after) = html
            .split_once(PLACEHOLDER)
            .with_context(|| format!("index.html lacks {PLACEHOLDER}"))?;
        // Inlined, so that the first paint and the failure message wait for no other file.
        let boot = read_text("src/boot.js")? + &read_text("src/translation.js")?;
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

    /// The loader precedes the styles, so that the code is asked for while they still arrive.
    pub fn with_loader(&self, loader: &str) -> String {
        [&self.before, loader, &self.after].concat()
    }
}

/// An address that holds the picture itself, and so costs no request.
fn svg_address(svg: &str) -> String {
    let escaped = svg.trim().replace('%', "%25").replace('#', "%23").replace('"', "%22");
    format!("data:image/svg+xml,{escaped}")
}

/// What a chat shows of a link to this page, and where the site's server is if it is elsewhere.
pub fn about(file: &str, server: Option<&str>) -> String {
    let (title, text) = if file.starts_with("online/") {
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
    preview + &server.unwrap_or_default()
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
