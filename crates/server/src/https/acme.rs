//! Getting and renewing the certificate.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use base64::{Engine, engine::general_purpose::STANDARD};
use futures_util::StreamExt;
use rustls_acme::{AccountCache, AcmeConfig, CertCache, EventOk};
use tokio::time::timeout;

use super::{Https, client_config};
use crate::{Database, Error, lock};

/// The library would wait for ever on an authority that falls silent, so it is started afresh once
/// nothing has happened for this long.
const SILENCE_TIMEOUT: Duration = Duration::from_hours(6);

impl Https {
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
}

/// Certificates and the account's key are in the database, so a server that is restored need not ask again.
struct Cache(Arc<Database>);

impl Cache {
    /// One that is damaged is asked for again.
    async fn load(&self, name: String) -> Result<Option<Vec<u8>>, Error> {
        Ok(self.0.setting(&name).await?.and_then(|text| STANDARD.decode(text).ok()))
    }

    async fn store(&self, name: String, bytes: &[u8]) -> Result<(), Error> {
        let text = STANDARD.encode(bytes);
        self.0
            .write(move |tx| async move { tx.set_setting(&name, Some(&text)).await.map(drop) })
            .await
    }
}

fn certificate(domains: &[String], authority: &str) -> String {
    format!("certificate for {} from {authority}", domains.join(" "))
}

fn account(authority: &str) -> String {
    format!("account at {authority}")
}

#[async_trait]
impl CertCache for Cache {
    type EC = Error;

    async fn load_cert(
        &self,
        domains: &[String],
        authority: &str,
    ) -> Result<Option<Vec<u8>>, Error> {
        self.load(certificate(domains, authority)).await
    }

    async fn store_cert(
        &self,
        domains: &[String],
        authority: &str,
        pem: &[u8],
    ) -> Result<(), Error> {
        self.store(certificate(domains, authority), pem).await
    }
}

#[async_trait]
impl AccountCache for Cache {
    type EA = Error;

    async fn load_account(&self, _: &[String], authority: &str) -> Result<Option<Vec<u8>>, Error> {
        self.load(account(authority)).await
    }

    async fn store_account(&self, _: &[String], authority: &str, key: &[u8]) -> Result<(), Error> {
        self.store(account(authority), key).await
    }
}
