//! HTTPS with no proxy. The certificate comes from an ACME authority, which checks the domain by
//! connecting to this same port (TLS-ALPN-01).

mod cache;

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
use futures_util::StreamExt;
use rustls::{ClientConfig, RootCertStore, ServerConfig, server::Acceptor};
use rustls_acme::{AcmeConfig, EventOk, is_tls_alpn_challenge};
use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt},
    time::timeout,
};
use tokio_rustls::{LazyConfigAcceptor, server::TlsStream};
use url::Url;

use crate::{Database, lock};
use cache::Cache;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(20);
/// The library would wait for ever on an authority that falls silent, so it is started afresh once
/// nothing has happened for this long.
const SILENCE_TIMEOUT: Duration = Duration::from_hours(6);
/// A browser then uses only HTTPS here, for half a year.
const STRICT_TRANSPORT: &str = "max-age=15552000";

/// A domain, and its certificate once it has one.
pub struct Https {
    domain: String,
    /// The address of the authority's directory.
    authority: Url,
    for_clients: Mutex<Option<Arc<ServerConfig>>>,
    for_authority: Mutex<Option<Arc<ServerConfig>>>,
}

impl Https {
    /// Nothing is asked of the authority until the server runs.
    pub fn new(domain: String, authority: Url) -> Self {
        Self { domain, authority, for_clients: Mutex::default(), for_authority: Mutex::default() }
    }

    /// Takes up the stored certificate or gets one, and renews it when a third of its life is left.
    pub(crate) async fn keep_certified(&self, database: Arc<Database>) {
        let (domain, authority) = (&self.domain, &self.authority);
        loop {
            let config = AcmeConfig::new_with_client_config([domain], client_config().into());
            let mut state = config.directory(authority).cache(Cache(Arc::clone(&database))).state();
            *lock(&self.for_authority) = Some(state.challenge_rustls_config());
            while let Ok(Some(event)) = timeout(SILENCE_TIMEOUT, state.next()).await {
                match event {
                    Ok(event @ (EventOk::DeployedCachedCert | EventOk::DeployedNewCert)) => {
                        *lock(&self.for_clients) = Some(state.default_rustls_config());
                        let which = if matches!(event, EventOk::DeployedNewCert) {
                            "a new"
                        } else {
                            "the stored"
                        };
                        tracing::info!("HTTPS is served with {which} certificate for {domain}");
                    }
                    Ok(EventOk::CertCacheStore) => tracing::info!("the certificate is stored"),
                    Ok(EventOk::AccountCacheStore) => {}
                    Err(cause) => tracing::error!(
                        %cause,
                        "cannot get a certificate for {domain} from {authority}, and will try again. \
                         The name must lead to this machine, with port 443 open to the internet"
                    ),
                }
            }
        }
    }

    /// None if the handshake fails, or was only the authority's check, or there is no certificate yet.
    pub(crate) async fn accept<T: AsyncRead + AsyncWrite + Unpin>(
        &self,
        stream: T,
    ) -> Option<TlsStream<T>> {
        let handshake = async {
            let start = LazyConfigAcceptor::new(Acceptor::default(), stream).await.ok()?;
            let is_check = is_tls_alpn_challenge(&start.client_hello());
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
