//! The static site, with its caching and its content security policy.

use std::{
    collections::{BTreeSet, HashMap},
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use axum::{
    Router,
    body::{Body, BodyDataStream},
    extract::{Request, State},
    http::{Extensions, HeaderMap, HeaderValue, Method, StatusCode, header},
    middleware::{self, Next},
    response::{Html, IntoResponse, Response},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use futures_util::{StreamExt, stream};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use tower::ServiceExt;
use tower_http::{compression::CompressionLayer, services::ServeDir};

/// The build names the folder of its code for its contents, so nothing in it ever changes.
const CODE_FOLDER: &str = "/wardroom-web-";

/// A built site. Its pages are read once, so a new build needs a restart.
pub struct Site {
    folder: PathBuf,
    /// By path, with no slash at either end.
    pages: HashMap<String, String>,
    not_found: String,
    policy: HeaderValue,
    base: String,
}

impl Site {
    /// Reads the site that `scripts/build` wrote.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut pages =
            HashMap::from([(String::new(), fs::read_to_string(folder.join("index.html"))?)]);
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if let Ok(page) = fs::read_to_string(entry.path().join("index.html")) {
                pages.insert(entry.file_name().to_string_lossy().into(), page);
            }
        }
        let not_found = fs::read_to_string(folder.join("404.html")).unwrap_or_default();
        let policy = policy(&pages.values().chain([&not_found]).collect::<Vec<_>>());
        let base = pages[""].split_once("<base href=\"").and_then(|(_, rest)| rest.split_once('"'));
        Ok(Self {
            base: base.map_or("", |(path, _)| path.trim_end_matches('/')).into(),
            folder: folder.into(),
            pages,
            not_found,
            policy: policy.parse().map_err(io::Error::other)?,
        })
    }

    /// The sub-path that it was built for, with no slash at its end.
    pub fn base(&self) -> &str {
        &self.base
    }

    /// The site and its API, under its sub-path and at the root, since a proxy may take the sub-path off.
    pub(crate) fn router(self, api: Router) -> Router {
        // Only a page, which is small and differs by host. The build has compressed every other file.
        let is_page = |_, _, headers: &HeaderMap, _: &Extensions| {
            headers
                .get(header::CONTENT_TYPE)
                .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"))
        };
        let (base, compression) =
            (self.base.clone(), CompressionLayer::new().compress_when(is_page));
        let site = Router::new()
            .fallback(answer)
            .layer(compression)
            .layer(middleware::from_fn(take_turns))
            .with_state(Arc::new(self));
        let whole = api.merge(site);
        if base.is_empty() { whole } else { whole.clone().nest_service(&base, whole) }
    }
}

/// Opens one file, or reads one piece of one, at a time. However many devices load the site, a move then
/// waits behind little of it. A device that is slow to take its piece holds up nobody.
async fn take_turns(request: Request, next: Next) -> Response {
    static TURN: Semaphore = Semaphore::const_new(1);
    let response = {
        let _turn = TURN.acquire().await;
        next.run(request).await
    };
    let in_turns = |mut pieces: BodyDataStream| async move {
        let _turn = TURN.acquire().await;
        Some((pieces.next().await?, pieces))
    };
    response.map(|body| Body::from_stream(stream::unfold(body.into_data_stream(), in_turns)))
}

/// Only the site's own files may run, and the scripts and styles that its pages have inline.
fn policy(pages: &[&String]) -> String {
    let hashes = |tag: &str| {
        let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
        let inline = pages.iter().flat_map(|page| page.split(&open).skip(1));
        let texts = inline.filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0));
        let hash = |text| format!(" 'sha256-{}'", STANDARD.encode(Sha256::digest(text)));
        texts.map(hash).collect::<BTreeSet<_>>().into_iter().collect::<String>()
    };
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; \
         style-src-attr 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'self'; \
         form-action 'self'; frame-ancestors 'none'",
        hashes("script"),
        hashes("style"),
    )
}

async fn answer(State(site): State<Arc<Site>>, request: Request) -> Response {
    let (path, head) = (request.uri().path().to_owned(), head(&request, &site.base));
    let page = |html: &str| Html(html.replacen("<head>", &head, 1));
    let known = site.pages.get(path.trim_end_matches("index.html").trim_matches('/'));
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    let mut response = if let Some(html) = known.filter(|_| is_read) {
        page(html).into_response()
    } else {
        let files = ServeDir::new(&site.folder)
            .precompressed_br()
            .precompressed_gzip()
            .append_index_html_on_directories(false);
        let Ok(found) = files.oneshot(request).await;
        match found.status() {
            status @ StatusCode::NOT_FOUND => (status, page(&site.not_found)).into_response(),
            _ => found.map(Body::new),
        }
    };
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = match (is_found, path.starts_with(CODE_FOLDER)) {
        (true, true) => "public, max-age=31536000, immutable",
        (true, false) => "no-cache",
        (false, _) => "no-store",
    };
    response.headers_mut().extend([
        (header::CACHE_CONTROL, HeaderValue::from_static(caching)),
        (header::CONTENT_SECURITY_POLICY, site.policy.clone()),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (header::REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
    ]);
    response
}

/// Tells the page that it has a server, and gives a chat's preview the whole address of its picture.
fn head(request: &Request, base: &str) -> String {
    let text = |name: &str| request.headers().get(name).and_then(|value| value.to_str().ok());
    let is_plain = |host: &&str| {
        host.chars()
            .all(|character| character.is_ascii_alphanumeric() || ".-:[]".contains(character))
    };
    let scheme = if text("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let picture = text("host").filter(is_plain).map(|host| {
        format!(r#"<meta property="og:image" content="{scheme}://{host}{base}/icons/512.png" />"#)
    });
    format!(r#"<head><meta name="server" content="" />{}"#, picture.unwrap_or_default())
}
