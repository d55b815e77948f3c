//! Requests to the site's server, if it has one.

use std::fmt::Display;

use gloo_net::http::Request;
use protocol::{ApiError, Problem, ROOT, TOKEN_HEADER};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::AbortSignal;

use super::page;

const TIMEOUT_MILLIS: u32 = 15_000;

/// Why a request gave nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RequestError {
    SignedOut,
    Api(ApiError),
    /// The request may or may not have been carried out.
    Unreachable,
    /// The answer claims success, but is not what was asked for.
    Unreadable,
}

impl From<ApiError> for RequestError {
    fn from(error: ApiError) -> Self {
        if error == ApiError::UnknownToken { Self::SignedOut } else { Self::Api(error) }
    }
}

/// The server's address, which is empty if it served this page. None on a static site.
pub fn address() -> Option<String> {
    page::attribute("meta[name=server]", "content")
}

/// The whole address of a path of the API.
pub fn url(path: &str) -> String {
    let server = address().filter(|address| !address.is_empty());
    server.unwrap_or_else(|| page::own_address("")) + ROOT + path
}

pub fn json(body: &impl Serialize) -> String {
    serde_json::to_string(body).unwrap_or_default()
}

/// With a body it is a `POST`, and otherwise a `GET`.
pub async fn request<T: DeserializeOwned>(
    path: &str,
    token: Option<&str>,
    body: Option<&str>,
) -> Result<T, RequestError> {
    serde_json::from_str(&fetch(path, token, body).await?).map_err(|cause| {
        log_unreadable(&cause);
        RequestError::Unreadable
    })
}

pub fn log_unreadable(cause: &dyn Display) {
    web_sys::console::error_1(&format!("The server's message cannot be read: {cause}").into());
}

/// The text of an answer whose status is a success.
async fn fetch(
    path: &str,
    token: Option<&str>,
    body: Option<&str>,
) -> Result<String, RequestError> {
    let exchange = async {
        let request = if body.is_some() { Request::post } else { Request::get }(&url(path));
        let request =
            token.iter().fold(request, |request, token| request.header(TOKEN_HEADER, token));
        let request = request.abort_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MILLIS)));
        let response = request.body(body)?.send().await?;
        Ok::<_, gloo_net::Error>((response.ok(), response.text().await?))
    };
    match exchange.await {
        Ok((true, text)) => Ok(text),
        // Any other form is a proxy's.
        Ok((false, text)) => Err(serde_json::from_str(&text)
            .map_or(RequestError::Unreachable, |problem: Problem| problem.error.into())),
        Err(_) => Err(RequestError::Unreachable),
    }
}
