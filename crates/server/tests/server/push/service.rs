//! A stand-in for a push service and its browsers, on the loopback address. It checks each signature.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    body::Bytes,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
    routing::post,
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use p256::{SecretKey, elliptic_curve::sec1::ToEncodedPoint};
use protocol::PushSubscription;
use ring::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};
use serde_json::{Value, json};

const SECRET: [u8; 16] = [7; 16];

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[9; 32]).unwrap()
}

#[derive(Debug)]
pub struct Received {
    pub browser: String,
    pub headers: HeaderMap,
    /// The key that signed it, and what was signed.
    pub key: String,
    pub claims: Value,
    pub message: Value,
}

#[derive(Clone, Copy)]
pub enum Answer {
    Status(u16),
    WaitSeconds(u32),
    Redirect,
    Never,
}

#[derive(Default)]
struct Shared {
    received: Vec<Received>,
    answers: VecDeque<Answer>,
}

pub struct Service {
    pub origin: String,
    shared: Arc<Mutex<Shared>>,
}

impl Service {
    /// It has a thread of its own, so that a test can use it with or without a runtime.
    pub fn start() -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let service = Self {
            origin: format!("http://{}", listener.local_addr().unwrap()),
            shared: Arc::default(),
        };
        let router =
            Router::new().route("/{browser}", post(take)).with_state(service.shared.clone());
        std::thread::spawn(move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(async {
                axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await
            })
        });
        service
    }

    pub fn subscription(&self, browser: &str, language: &str) -> PushSubscription {
        let p256dh = BASE64.encode(browser_key().public_key().to_encoded_point(false));
        let (endpoint, keys) = (
            format!("{}/{browser}", self.origin),
            json!({"p256dh": p256dh, "auth": BASE64.encode(SECRET)}),
        );
        let subscription = json!({"endpoint": endpoint, "expirationTime": null, "keys": keys, "language": language});
        serde_json::from_value(subscription).unwrap()
    }

    /// Gives these answers to the next requests, and then takes each again.
    pub fn answer(&self, answers: &[Answer]) {
        self.shared.lock().unwrap().answers.extend(answers);
    }

    /// The requests since it was last asked, whatever it answered.
    pub fn take(&self) -> Vec<Received> {
        let mut received = std::mem::take(&mut self.shared.lock().unwrap().received);
        received.sort_by_key(|push| (push.browser.clone(), push.message.to_string()));
        received
    }
}

async fn take(
    State(shared): State<Arc<Mutex<Shared>>>,
    Path(browser): Path<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let authorization =
        headers["authorization"].to_str().unwrap().strip_prefix("vapid t=").unwrap();
    let (token, key) = authorization.split_once(", k=").unwrap();
    let ((signed, signature), decode) =
        (token.rsplit_once('.').unwrap(), |text| BASE64.decode(text).unwrap());
    let verifier = UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, decode(key));
    if verifier.verify(signed.as_bytes(), &decode(signature)).is_err() {
        return StatusCode::UNAUTHORIZED.into_response();
    }
    let claims = serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
    let plain = web_push_native::decrypt(body.into(), &browser_key(), &SECRET.into()).unwrap();
    let (key, message) = (key.into(), serde_json::from_slice(&plain).unwrap());
    let answer = {
        let mut shared = shared.lock().unwrap();
        shared.received.push(Received { browser, headers, key, claims, message });
        shared.answers.pop_front().unwrap_or(Answer::Status(201))
    };
    match answer {
        Answer::Status(code) => StatusCode::from_u16(code).unwrap().into_response(),
        Answer::WaitSeconds(seconds) => {
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", seconds)]).into_response()
        }
        Answer::Redirect => {
            (StatusCode::TEMPORARY_REDIRECT, [("location", "/elsewhere")]).into_response()
        }
        Answer::Never => std::future::pending().await,
    }
}
