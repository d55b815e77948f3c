//! The static site, with its caching and its content security policy.

mod embedded;
mod files;

use std::{collections::BTreeSet, fmt, io, sync::Arc};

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
use tokio::{sync::Semaphore, task::spawn_blocking};
use tower_http::compression::CompressionLayer;
use url::Url;

pub use files::SiteFiles;

/// The build names the folder of its code for its contents, so nothing in it ever changes.
const CODE_FOLDER: &str = "/wardroom-web-";

/// A built site. Its policy is worked out once, so a new build needs a restart. Its pages would take
/// more memory than all the rest of a quiet server, so each is read when it is asked for.
pub struct Site {
    files: SiteFiles,
    /// Those that have a page, with no slash at either end.
    routes: BTreeSet<String>,
    /// Those that have a folder of their own.
    languages: BTreeSet<String>,
    /// That of the pages whose address names none.
    usual_language: Option<String>,
    not_found: String,
    policy: HeaderValue,
    base: String,
    /// The origin that players use, if the operator has named it.
    public_origin: Option<String>,
}

impl Site {
    /// Finds a site's routes and languages.
    pub fn read(files: SiteFiles, public_url: Option<&Url>) -> io::Result<Self> {
        let (front, not_found) =
            (files.text("index.html")?, files.text("404.html").unwrap_or_default());
        let (mut routes, mut languages) = (BTreeSet::from([String::new()]), BTreeSet::new());
        let mut policy = Policy::default();
        for folder in files.folders()? {
            match files.text(&format!("{folder}/index.html")) {
                // A page has the same scripts and styles in every language.
                Ok(page) if language(&page) == Some(&folder) => _ = languages.insert(folder),
                Ok(page) => {
                    policy.allow(&page);
                    routes.insert(folder);
                }
                Err(_) => {}
            }
        }
        policy.allow(&front);
        policy.allow(&not_found);
        Ok(Self {
            base: attribute(&front, "<base href=\"").unwrap_or("").trim_end_matches('/').into(),
            public_origin: public_url.map(|url| url.origin().ascii_serialization()),
            usual_language: language(&front).map(String::from),
            policy: policy.to_string().parse().map_err(io::Error::other)?,
            files,
            routes,
            languages,
            not_found,
        })
    }

    /// The sub-path that it was built for, with no slash at its end.
    pub fn base(&self) -> &str {
        &self.base
    }

    /// The file of the page at a path. If that names no language, it is in the first that the client accepts.
    fn page_file(&self, path: &str, request: &Request) -> Option<String> {
        let path = path.trim_end_matches("index.html").trim_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        let (tag, route) = if let Some(tag) = self.languages.get(first) {
            (Some(tag), rest)
        } else {
            let accepted =
                accept_language::parse(header_text(request, "accept-language").unwrap_or(""));
            let known =
                |tag: &String| self.languages.get(&tag.split('-').next()?.to_ascii_lowercase());
            // The usual page's links name no language, and are kept for those who read it.
            (
                accepted
                    .iter()
                    .find_map(known)
                    .filter(|&tag| Some(tag) != self.usual_language.as_ref()),
                path,
            )
        };
        let parts = [tag.map_or("", String::as_str), self.routes.get(route)?, "index.html"];
        Some(parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/"))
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
#[derive(Default)]
struct Policy {
    /// The hashes of each.
    scripts: BTreeSet<String>,
    styles: BTreeSet<String>,
}

impl Policy {
    fn allow(&mut self, page: &str) {
        for (tag, hashes) in [("script", &mut self.scripts), ("style", &mut self.styles)] {
            let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
            let inline = page.split(&open).skip(1);
            let texts =
                inline.filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0));
            hashes.extend(
                texts.map(|text| format!(" 'sha256-{}'", STANDARD.encode(Sha256::digest(text)))),
            );
        }
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [scripts, styles] =
            [&self.scripts, &self.styles].map(|hashes| hashes.iter().cloned().collect::<String>());
        write!(
            f,
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; \
             style-src-attr 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'self'; \
             form-action 'self'; frame-ancestors 'none'"
        )
    }
}

async fn answer(State(site): State<Arc<Site>>, request: Request) -> Response {
    let (path, origin) =
        (request.uri().path().to_owned(), site.public_origin.clone().or(origin(&request)));
    let page = |html: &str| Html(complete(html, origin.as_deref(), &site));
    let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
    let (file, files) = (site.page_file(&path, &request).filter(|_| is_read), site.files.clone());
    let known = match file {
        Some(file) => spawn_blocking(move || files.text(&file).ok()).await.ok().flatten(),
        None => None,
    };
    let mut response = if let Some(html) = known {
        ([(header::VARY, "accept-language")], page(&html)).into_response()
    } else {
        let found = site.files.serve(request).await;
        match found.status() {
            status @ StatusCode::NOT_FOUND => (status, page(&site.not_found)).into_response(),
            _ => found,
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
