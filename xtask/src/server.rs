//! Serves the site to this machine alone, as a static host would.

use std::{
    env,
    io::Cursor,
    net::{Ipv4Addr, TcpListener},
};

use anyhow::{Context, Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::{code::Code, files::Files, site};

pub fn serve() -> Result<()> {
    // Before the build, so that a port in use is reported at once.
    let listener = listen()?;
    let site = site::assemble(&Code::build()?, "/")?;
    println!("Wardroom is at http://{}/", listener.local_addr()?);
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    for request in server.incoming_requests() {
        let response = respond(&site, request.url());
        // A browser may hang up whenever it likes.
        _ = request.respond(response);
    }
    Ok(())
}

fn listen() -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match env::var("PORT").ok().filter(|port| !port.is_empty()) {
        Some(port) => bind(port.parse().with_context(|| format!("PORT={port} is not a port"))?)
            .with_context(|| format!("cannot listen on port {port}")),
        None => (8080..=u16::MAX).find_map(|port| bind(port).ok()).context("no port is free"),
    }
}

fn respond(site: &Files, url: &str) -> Response<Cursor<Vec<u8>>> {
    let (status, file) = find(site, url).map_or((404, "404.html".into()), |file| (200, file));
    let contents = site.0.get(&file).cloned().unwrap_or_default();
    let mut response = Response::from_data(contents).with_status_code(status);
    if let Ok(header) = Header::from_bytes("Content-Type", media_type(&file)) {
        response.add_header(header);
    }
    response
}

fn find(site: &Files, url: &str) -> Option<String> {
    let path = url.split('?').next()?.trim_matches('/');
    let index = format!("{path}/index.html");
    [path, index.trim_start_matches('/')]
        .into_iter()
        .find(|file| site.0.contains_key(*file))
        .map(String::from)
}

fn media_type(file: &str) -> &'static str {
    match file.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_finds_a_file_or_a_folders_index() {
        let mut site = Files::default();
        for file in ["index.html", "rules/index.html", "icon.svg"] {
            site.add(file, "");
        }
        let found = |url| find(&site, url);
        assert_eq!(found("/?from=a/b").as_deref(), Some("index.html"));
        assert_eq!(found("/rules").as_deref(), Some("rules/index.html"));
        assert_eq!(found("/rules/").as_deref(), Some("rules/index.html"));
        assert_eq!(found("/icon.svg").as_deref(), Some("icon.svg"));
        assert_eq!(found("/../Cargo.toml"), None);
    }
}
