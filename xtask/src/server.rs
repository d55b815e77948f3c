//! Serves the site to this machine alone, as a static host would.

use std::{
    env,
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    thread,
};

use anyhow::{Context, Result};

use crate::{code::Code, files::Files, site};

pub fn serve() -> Result<()> {
    // Before the build, so that a port in use is reported at once.
    let listener = listen()?;
    let site = site::assemble(&Code::build()?, "/")?;
    println!("Wardroom is at http://{}/", listener.local_addr()?);
    // A browser opens connections that it may never use, and hangs up whenever it likes.
    thread::scope(|scope| {
        for connection in listener.incoming().flatten() {
            let site = &site;
            scope.spawn(move || respond(site, &connection));
        }
    });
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

/// Answers one request.
fn respond(site: &Files, mut connection: &TcpStream) -> io::Result<()> {
    let lines = BufReader::new(connection).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let mut request = head.first().into_iter().flat_map(|line| line.split(' '));
    let (Some(method), Some(url)) = (request.next(), request.next()) else { return Ok(()) };

    let (status, file) =
        find(site, url).map_or(("404 Not Found", "404.html".into()), |file| ("200 OK", file));
    let body = site.0.get(&file).map_or(&[][..], Vec::as_slice);
    let (kind, length) = (media_type(&file), body.len());
    write!(connection, "HTTP/1.1 {status}\r\nConnection: close\r\n")?;
    write!(connection, "Content-Type: {kind}\r\nContent-Length: {length}\r\n\r\n")?;
    if method == "HEAD" { Ok(()) } else { connection.write_all(body) }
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
