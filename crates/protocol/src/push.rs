//! Subscribing a browser to Web Push.

use serde::{Deserialize, Serialize};

/// What a browser needs in order to subscribe.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PushKey {
    /// The server's VAPID public key, in URL-safe Base64.
    pub key: String,
}

/// A browser's `PushSubscription`, as its `toJSON` gives it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PushSubscription {
    /// Where its push service takes messages for it.
    pub endpoint: String,
    /// It is not used, since the push service says when a subscription has ended.
    pub expiration_time: Option<f64>,
    /// What its messages are encrypted for.
    pub keys: PushKeys,
    /// The language of its messages, such as `pl`. One that Wardroom lacks is taken as English.
    pub language: Option<String>,
}

/// A subscription's keys, in URL-safe Base64.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PushKeys {
    /// Its public key, on the curve P-256.
    pub p256dh: String,
    /// Its secret of 16 bytes.
    pub auth: String,
}

/// Names one of the caller's subscriptions.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PushEndpoint {
    /// As it was given.
    pub endpoint: String,
}
