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
use url::Url;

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
    /// The origin that players use, if the operator has named it.
    public_origin: Option<String>,
}

impl Site {
    /// Reads the site that `scripts/build` wrote.
    pub fn read(folder: &Path, public_url: Option<&Url>) -> io::Result<Self> {
        let mut pages = HashMap::new();
        read_pages(folder, "", &mut pages)?;
        let not_found = fs::read_to_string(folder.join("404.html")).unwrap_or_default();
        // A page has the same scripts and styles in every language.
        let untranslated =
            pages.iter().filter(|(path, page)| !path.contains('/') && language(page) != Some(path));
        let policy =
            policy(&untranslated.map(|(_, page)| page).chain([&not_found]).collect::<Vec<_>>());
        Ok(Self {
            base: attribute(&pages[""], "<base href=\"").unwrap_or("").trim_end_matches('/').into(),
            public_origin: public_url.map(|url| url.origin().ascii_serialization()),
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

    /// The page at a path. If that names no language, it is in the first that the client accepts.
    fn page(&self, path: &str, request: &Request) -> Option<&String> {
        let path = path.trim_end_matches("index.html").trim_matches('/');
        let usual = self.pages.get(path)?;
        let accepted =
            accept_language::parse(header_text(request, "accept-language").unwrap_or(""));
        let translation = |tag: &String| {
            let tag = tag.split('-').next()?.to_ascii_lowercase();
            let page = self.pages.get(format!("{tag}/{path}").trim_end_matches('/'))?;
            (language(page) == Some(&tag)).then_some(page)
        };
        // The usual page's links name no language, and are kept for those who read it.
        let own =
            accepted.iter().find_map(translation).filter(|own| language(own) != language(usual));
        own.or(Some(usual))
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

/// Adds a folder's page, and those of the folders in it that have one.
fn read_pages(folder: &Path, path: &str, pages: &mut HashMap<String, String>) -> io::Result<()> {
    pages.insert(path.into(), fs::read_to_string(folder.join("index.html"))?);
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().join("index.html").is_file() {
            let inner = format!("{path}/{}", entry.file_name().to_string_lossy());
            read_pages(&entry.path(), inner.trim_start_matches('/'), pages)?;
        }
    }
    Ok(())
}

/// The value that follows the first `start` in a page.
fn attribute<'a>(page: &'a str, start: &str) -> Option<&'a str> {
    Some(page.split_once(start)?.1.split_once('"')?.0)
}

fn language(page: &str) -> Option<&str> {
    attribute(page, "<html lang=\"")
}

fn header_text<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    request.headers().get(name)?.to_str().ok()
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
        texts.collect::<BTreeSet<_>>().into_iter().map(hash).collect::<String>()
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
    let (path, origin) =
        (request.uri().path().to_owned(), site.public_origin.clone().or(origin(&request)));
    let page = |html: &str| Html(complete(html, origin.as_deref(), &site));
    let known = site.page(&path, &request);
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    let mut response = if let Some(html) = known.filter(|_| is_read) {
        ([(header::VARY, "accept-language")], page(html)).into_response()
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

/// Where the client reached the server.
fn origin(request: &Request) -> Option<String> {
    let is_plain = |host: &&str| {
        host.chars()
            .all(|character| character.is_ascii_alphanumeric() || ".-:[]".contains(character))
    };
    let is_secure = header_text(request, "x-forwarded-proto") == Some("https");
    let host = header_text(request, "host").filter(is_plain)?;
    Some(format!("{}://{host}", if is_secure { "https" } else { "http" }))
}

/// Tells a page that it has a server, and what to put in its links. Chats and search engines need whole addresses, of its picture
/// and its other languages.
fn complete(page: &str, origin: Option<&str>, Site { base, public_origin, .. }: &Site) -> String {
    const ALTERNATE: &str = r#"<link rel="alternate" href=""#;
    let (head, body) = page.split_at(page.find("<script>").unwrap_or(page.len()));
    let picture = origin.map(|origin| {
        format!(r#"<meta property="og:image" content="{origin}{base}/icons/512.png" />"#)
    });
    let public = public_origin
        .as_ref()
        .map(|origin| format!(r#"<meta name="public-origin" content="{origin}" />"#));
    let start: String = [r#"<head><meta name="server" content="" />"#.into()]
        .into_iter()
        .chain(picture)
        .chain(public)
        .collect();
    head.replacen("<head>", &start, 1)
        .replace(ALTERNATE, &[ALTERNATE, origin.unwrap_or("")].concat())
        + body
}
