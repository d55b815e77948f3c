//! Certificates and the key of the ACME account, in the database. A backup has them, and so a restored
//! server need not ask again.

use std::sync::Arc;

use async_trait::async_trait;
use base64::{Engine, engine::general_purpose::STANDARD};
use rustls_acme::{AccountCache, CertCache};

use crate::{Database, Error};

pub struct Cache(pub Arc<Database>);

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
