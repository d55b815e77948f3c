//! Requests to the site's server, if it has one.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use protocol::{Problem, ROOT};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

const PATIENCE_MILLIS: u32 = 15_000;

/// The server's origin, which is empty if it served this page. None on a static site.
pub fn address() -> Option<String> {
    document().query_selector("meta[name=server]").ok()??.get_attribute("content")
}

/// With a body it is a `POST`, and otherwise a `GET`.
pub async fn request<T: DeserializeOwned>(
    path: &str,
    token: Option<&str>,
    body: Option<&str>,
) -> Result<T, Problem> {
    let text = fetch(path, token, body).await.unwrap_or_default();
    serde_json::from_str(&text).map_err(|_| problem(&text))
}

fn problem(text: &str) -> Problem {
    serde_json::from_str(text).unwrap_or_else(|_| Problem {
        error: "unreachable".into(),
        message: "The server cannot be reached. Check your connection, and try again.".into(),
        refused: None,
    })
}

/// A `POST` that goes on though the page is closing.
pub fn send_last(path: &str, token: &str) {
    _ = start(path, Some(token), Some(""));
}

async fn fetch(path: &str, token: Option<&str>, body: Option<&str>) -> Result<String, JsValue> {
    let response: Response = JsFuture::from(start(path, token, body)?).await?.unchecked_into();
    Ok(JsFuture::from(response.text()?).await?.as_string().unwrap_or_default())
}

fn start(path: &str, token: Option<&str>, body: Option<&str>) -> Result<Promise, JsValue> {
    let (options, headers) = (RequestInit::new(), Headers::new()?);
    if let Some(token) = token {
        headers.set("Authorization", &["Bearer ", token].concat())?;
    }
    if let Some(body) = body {
        options.set_method("POST");
        options.set_body(&body.into());
        Reflect::set(&options, &"keepalive".into(), &body.is_empty().into())?;
    }
    options.set_headers(&headers);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MILLIS)));
    let url = address().ok_or(JsValue::NULL)? + ROOT + path;
    Ok(window().fetch_with_str_and_init(&url, &options))
}
