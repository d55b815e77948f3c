//! Completes `index.html`.

use std::fmt::Write;

use anyhow::{Context, Result};

use crate::{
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
        let (boot, styles) = (read_text("src/boot.js")?, styles::bundle()?);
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

/// Starts the release in `folder`, and fetches all that one route needs in a single round trip.
pub fn loader(folder: &str, parts: &[String]) -> Result<String> {
    let mut html = String::new();
    writeln!(html, r#"<link rel="modulepreload" href="{folder}/{SCRIPT}" />"#)?;
    for wasm in [CORE].into_iter().chain(parts.iter().map(String::as_str)) {
        writeln!(html, r#"<link rel="preload" href="{folder}/{wasm}" as="fetch" crossorigin />"#)?;
    }
    writeln!(
        html,
        r#"<script type="module">
import start from "./{folder}/{SCRIPT}";
await start();
dispatchEvent(new Event("release-started"));
</script>"#
    )?;
    Ok(html)
}
