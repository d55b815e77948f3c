//! Requests to the site's server, if it has one.

use std::fmt::Display;

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use protocol::{Problem, ROOT, TOKEN_HEADER};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use super::page;

const TIMEOUT_MILLIS: u32 = 15_000;
/// Names the lack of an answer. The request may or may not have been carried out.
pub const UNREACHABLE: &str = "unreachable";
/// Names an answer that claims success, but is not what was asked for.
pub const UNREADABLE: &str = "unreadable";

/// The server's address, which is empty if it served this page. None on a static site.
pub fn address() -> Option<String> {
    document().query_selector("meta[name=server]").ok()??.get_attribute("content")
}

/// The whole address of a path of the API.
pub fn url(path: &str) -> String {
    let server = address().filter(|address| !address.is_empty());
    server.unwrap_or_else(|| page::address("")) + ROOT + path
}

/// With a body it is a `POST`, and otherwise a `GET`.
pub async fn request<T: DeserializeOwned>(
    path: &str,
    token: Option<&str>,
    body: Option<&str>,
) -> Result<T, Problem> {
    serde_json::from_str(&fetch(path, token, body).await?).map_err(|cause| unreadable(&cause))
}

/// A `POST` that goes on though the page is closing.
pub fn send_last(path: &str, token: &str) {
    _ = start(path, Some(token), Some(""));
}

pub fn log_unreadable(cause: &dyn Display) {
    web_sys::console::error_1(&format!("The server's message cannot be read: {cause}").into());
}

fn unreadable(cause: &dyn Display) -> Problem {
    log_unreadable(cause);
    Problem::new(UNREADABLE, "The server’s answer cannot be read. Reload, and try again.")
}

/// The text of an answer whose status is a success.
async fn fetch(path: &str, token: Option<&str>, body: Option<&str>) -> Result<String, Problem> {
    let exchange = async {
        let response: Response = JsFuture::from(start(path, token, body)?).await?.unchecked_into();
        Ok::<_, JsValue>((response.ok(), JsFuture::from(response.text()?).await?.as_string()))
    };
    let unreachable = || {
        Problem::new(
            UNREACHABLE,
            "The server cannot be reached. Check your connection, and try again.",
        )
    };
    match exchange.await {
        Ok((true, Some(text))) => Ok(text),
        Ok((false, Some(text))) => {
            Err(serde_json::from_str(&text).unwrap_or_else(|_| unreachable()))
        }
        _ => Err(unreachable()),
    }
}

fn start(path: &str, token: Option<&str>, body: Option<&str>) -> Result<Promise, JsValue> {
    let (options, headers) = (RequestInit::new(), Headers::new()?);
    if let Some(token) = token {
        headers.set(TOKEN_HEADER, token)?;
    }
    if let Some(body) = body {
        options.set_method("POST");
        options.set_body(&body.into());
        Reflect::set(&options, &"keepalive".into(), &body.is_empty().into())?;
    }
    options.set_headers(&headers);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MILLIS)));
    Ok(window().fetch_with_str_and_init(&url(path), &options))
}
