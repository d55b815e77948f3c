//! HTTPS with no proxy. The certificate comes from an ACME authority, which checks the domain by
//! connecting to this same port (TLS-ALPN-01).

#[cfg(feature = "acme")]
mod acme;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    http::{HeaderValue, Uri, header},
    middleware,
    response::{Redirect, Response},
};
use rustls::{ClientConfig, RootCertStore, ServerConfig, server::Acceptor};
use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt},
    time::timeout,
};
use tokio_rustls::{LazyConfigAcceptor, server::TlsStream};
use url::Url;

use crate::lock;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(20);
/// How the authority marks its own connections, as in RFC 8737.
const CHECK_PROTOCOL: &[u8] = b"acme-tls/1";
/// A browser then uses only HTTPS here, for half a year.
const STRICT_TRANSPORT: &str = "max-age=15552000";

/// A domain, and its certificate once it has one.
#[cfg_attr(not(feature = "acme"), expect(dead_code, reason = "such a build makes none"))]
pub struct Https {
    domain: String,
    /// The address of the authority's directory.
    authority: Url,
    for_clients: Mutex<Option<Arc<ServerConfig>>>,
    for_authority: Mutex<Option<Arc<ServerConfig>>>,
}

impl Https {
    /// Nothing is asked of the authority until the server runs.
    pub fn new(domain: String, authority: Url) -> anyhow::Result<Self> {
        anyhow::ensure!(
            cfg!(feature = "acme"),
            "the quick build of `scripts/serve` has no --domain. Use `scripts/package`"
        );
        Ok(Self {
            domain,
            authority,
            for_clients: Mutex::default(),
            for_authority: Mutex::default(),
        })
    }

    /// Such a build has no way to make an [`Https`].
    #[cfg(not(feature = "acme"))]
    #[expect(clippy::unused_async, reason = "it stands in for one that waits")]
    pub(crate) async fn keep_certified(&self, _: Arc<crate::Database>) {}

    /// None if the handshake fails, or was only the authority's check, or there is no certificate yet.
    pub(crate) async fn accept<T: AsyncRead + AsyncWrite + Unpin>(
        &self,
        stream: T,
    ) -> Option<TlsStream<T>> {
        let handshake = async {
            let start = LazyConfigAcceptor::new(Acceptor::default(), stream).await.ok()?;
            let is_check =
                start.client_hello().alpn().is_some_and(|offered| offered.eq([CHECK_PROTOCOL]));
            let config =
                lock(if is_check { &self.for_authority } else { &self.for_clients }).clone()?;
            let mut stream = start.into_stream(config).await.ok()?;
            if is_check {
                _ = stream.shutdown().await;
                return None;
            }
            Some(stream)
        };
        timeout(HANDSHAKE_TIMEOUT, handshake).await.ok()?
    }
}

/// Has browsers keep to HTTPS.
pub(crate) fn with_strict_transport(router: Router) -> Router {
    router.layer(middleware::map_response(async |mut response: Response| {
        let policy = HeaderValue::from_static(STRICT_TRANSPORT);
        response.headers_mut().insert(header::STRICT_TRANSPORT_SECURITY, policy);
        response
    }))
}

/// Sends every request to the same path at this address, whatever host it names.
pub(crate) fn redirect_to(address: &Url) -> Router {
    let origin = address.origin().ascii_serialization();
    Router::new().fallback(async move |uri: Uri| {
        let path =
            uri.path_and_query().map(ToString::to_string).filter(|path| path.starts_with('/'));
        Redirect::permanent(&(origin + path.as_deref().unwrap_or("/")))
    })
}

/// Trusts the system's authorities, or those in `SSL_CERT_FILE`.
#[expect(
    deprecated,
    reason = "it takes `ring`, which sqlx already has, and spares the build a second library"
)]
pub(crate) fn client_config() -> ClientConfig {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    ClientConfig::builder().with_root_certificates(roots).with_no_client_auth()
}
