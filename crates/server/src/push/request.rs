//! A message as a push service takes it: encrypted as in RFC 8291, and signed as in RFC 8292.

use std::time::Duration;

use axum::{
    body::Body,
    http::{HeaderValue, Request, header},
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use p256::{
    PublicKey,
    ecdsa::{Signature, SigningKey, signature::Signer},
    elliptic_curve::rand_core::OsRng,
};
use protocol::PushError;
use records::Timestamp;
use serde_json::json;
use url::Url;
use web_push_native::WebPushBuilder;

use super::message::Message;
use crate::{
    Error,
    database::Subscriber,
    secrets,
    time::{HOUR, SECOND},
};

/// Apple refuses one of more than a day.
const TOKEN_LIFETIME: u64 = 12 * HOUR;
const MAX_TOPIC_LENGTH: usize = 32;

/// The server's identity, to push services.
pub struct Vapid {
    key: SigningKey,
    contact: Option<Url>,
}

impl Vapid {
    pub fn new_key() -> String {
        BASE64.encode(SigningKey::random(&mut OsRng).to_bytes())
    }

    pub fn new(key: &str, contact: Option<Url>) -> Result<Self, Error> {
        let key = BASE64.decode(key).ok().and_then(|bytes| SigningKey::from_slice(&bytes).ok());
        Ok(Self { key: key.ok_or(Error::internal("the table push_key is damaged"))?, contact })
    }

    pub fn public_key(&self) -> String {
        BASE64.encode(self.key.verifying_key().to_encoded_point(false))
    }

    /// It stays the same for an hour, as Apple asks.
    fn authorization(&self, endpoint: &Url, now: Timestamp) -> String {
        let expiry = (now - now % HOUR + TOKEN_LIFETIME) / SECOND;
        let mut claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": expiry});
        if let Some(contact) = &self.contact {
            claims["sub"] = contact.as_str().trim_end_matches('/').into();
        }
        let parts = [json!({"typ": "JWT", "alg": "ES256"}), claims];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.key.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key())
    }
}

/// A subscription whose endpoint and keys can be used.
pub struct Recipient {
    endpoint: Url,
    builder: WebPushBuilder,
}

impl Recipient {
    pub fn of(Subscriber { endpoint, p256dh, auth, .. }: &Subscriber) -> Result<Self, PushError> {
        // What is contacted is the address as the guard read it, and not another parser's reading of it.
        let endpoint = Url::parse(endpoint).map_err(|_| PushError::Endpoint)?;
        let uri = endpoint.as_str().parse().map_err(|_| PushError::Endpoint)?;
        let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        let key = decode(p256dh).and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
        let secret = decode(auth).and_then(|bytes| <[u8; 16]>::try_from(bytes).ok());
        let (key, secret) = key.zip(secret).ok_or(PushError::Keys)?;
        Ok(Self { endpoint, builder: WebPushBuilder::new(uri, key, secret.into()) })
    }

    pub fn request(
        self,
        message: &Message,
        vapid: &Vapid,
        now: Timestamp,
    ) -> anyhow::Result<Request<Body>> {
        let builder = self.builder.with_valid_duration(Duration::from_millis(message.lifetime));
        let mut request = builder.build(serde_json::to_vec(message)?)?.map(Body::from);
        // The push service can read this header, and a game's id would let it watch the game.
        let topic = secrets::hash(&format!("{} {}", self.endpoint, message.tag));
        let headers = request.headers_mut();
        headers.insert(header::AUTHORIZATION, vapid.authorization(&self.endpoint, now).try_into()?);
        headers.insert("topic", topic[..MAX_TOPIC_LENGTH].try_into()?);
        // At the usual urgency, a phone that is asleep may hold it back for hours.
        headers.insert("urgency", HeaderValue::from_static("high"));
        Ok(request)
    }
}
