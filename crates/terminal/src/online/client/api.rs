//! Requests over HTTP.

use std::{fmt::Display, time::Duration};

use anyhow::{Context, bail};
use protocol::{ApiError, GameView, Identity, Problem};
use records::GameId;
use serde::{Serialize, de::DeserializeOwned};
use thiserror::Error;
use ureq::{
    Agent, Body, RequestBuilder,
    http::{Response, StatusCode, header},
    tls::{Certificate, RootCerts, TlsConfig},
};

use super::{ServerUrl, retry};

pub const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, Error)]
pub enum RequestError {
    #[error(transparent)]
    Refused(ApiError),
    #[error("The server cannot be reached: {0}.")]
    Unreachable(String),
    /// A proxy answers so while the server behind it restarts.
    #[error("The answer ({0}) is not from a Wardroom server.")]
    Foreign(StatusCode),
    #[error("It redirects to {0}. Give that server's address instead.")]
    Redirected(String),
    #[error("The server's answer cannot be read ({0}). A newer wardroom command may be needed.")]
    Unreadable(String),
}

impl RequestError {
    pub fn unreachable(cause: impl Display) -> Self {
        Self::Unreachable(cause.to_string())
    }

    /// Whether the same request may succeed later.
    pub const fn is_transient(&self) -> bool {
        match self {
            Self::Unreachable(_)
            | Self::Foreign(_)
            | Self::Refused(
                ApiError::RateLimited(_)
                | ApiError::TooManyConnections(_)
                | ApiError::TooSlow
                | ApiError::NoGreeting
                | ApiError::NotReady,
            ) => true,
            Self::Refused(error) => error.is_retryable(),
            Self::Redirected(_) | Self::Unreadable(_) => false,
        }
    }
}

/// A server's API. Clones share their connections.
#[derive(Clone)]
pub struct Api {
    agent: Agent,
    server: ServerUrl,
    token: Option<String>,
    timeout: Duration,
}

impl Api {
    /// Finds the API at this address or above it, since people copy the address of any page.
    pub fn find(address: &ServerUrl) -> anyhow::Result<Self> {
        let agent = agent();
        for server in address.ancestors() {
            let api = Self { agent: agent.clone(), server, token: None, timeout: TIMEOUT };
            match api.get::<Identity>("/account") {
                Err(RequestError::Refused(ApiError::UnknownToken)) => return Ok(api),
                Err(RequestError::Foreign(status)) if !status.is_server_error() => {}
                Ok(_) | Err(RequestError::Refused(ApiError::NoSuchRoute)) => {}
                Err(error) => return Err(error).context(address.to_string()),
            }
        }
        bail!("There is no Wardroom server at {address}.")
    }

    pub fn with_token(self, token: String) -> Self {
        Self { token: Some(token), ..self }
    }

    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub const fn server(&self) -> &ServerUrl {
        &self.server
    }

    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, RequestError> {
        read(self.prepare(self.agent.get(self.server.api(path))).call())
    }

    pub fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, RequestError> {
        let body = serde_json::to_string(body).expect("every request can be written as JSON");
        let request = self.agent.post(self.server.api(path)).content_type("application/json");
        read(self.prepare(request).send(body))
    }

    /// A game as it stands, however long the server takes to come back.
    pub fn game(&self, id: GameId) -> Result<GameView, RequestError> {
        retry(|| self.get(&format!("/games/{id}")))
    }

    fn prepare<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        let request = request.config().timeout_global(Some(self.timeout)).build();
        match &self.token {
            Some(token) => request.header(header::AUTHORIZATION, format!("Bearer {token}")),
            None => request,
        }
    }
}

#[expect(deprecated, reason = "`ring` needs only a C compiler, and the server has it already")]
fn agent() -> Agent {
    // The socket uses it too. It fails only if it is installed already.
    let _ = rustls::crypto::ring::default_provider().install_default();
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots = RootCerts::from(roots.iter().map(|root| Certificate::from_der(root).to_owned()));
    Agent::config_builder()
        .tls_config(TlsConfig::builder().root_certs(roots).build())
        .user_agent(concat!("wardroom/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        // The socket can use neither a redirect nor a proxy.
        .max_redirects(0)
        .proxy(None)
        .build()
        .into()
}

fn read<T: DeserializeOwned>(sent: Result<Response<Body>, ureq::Error>) -> Result<T, RequestError> {
    let mut response = sent.map_err(RequestError::unreachable)?;
    let status = response.status();
    let location = response.headers().get(header::LOCATION).and_then(|to| to.to_str().ok());
    if let Some(location) = location.filter(|_| status.is_redirection()) {
        let server = location.split(protocol::ROOT).next().unwrap_or(location);
        return Err(RequestError::Redirected(server.into()));
    }
    let body = response.body_mut().read_to_vec().map_err(RequestError::unreachable)?;
    let answer = if status.is_success() {
        serde_json::from_slice(&body).map(Ok)
    } else {
        serde_json::from_slice(&body).map(|Problem { error, .. }| Err(RequestError::Refused(error)))
    };
    answer.map_err(|cause| {
        if cause.is_data() && !status.is_server_error() {
            RequestError::Unreadable(cause.to_string())
        } else {
            RequestError::Foreign(status)
        }
    })?
}
