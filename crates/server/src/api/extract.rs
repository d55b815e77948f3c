//! The parts of a request. Each is refused in the API's own words.

use std::{
    net::{IpAddr, Ipv6Addr},
    time::Duration,
};

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Request},
    http::{StatusCode, header, request::Parts},
};
use serde::de::DeserializeOwned;
use store::GameId;

use super::{App, LARGEST_MESSAGE};
use crate::{Error, Player};

const BODY_PATIENCE: Duration = Duration::from_secs(10);

/// Where a request comes from, as limits count it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    /// One household has a whole /64 of IPv6 addresses.
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        })
    }
}

impl FromRequestParts<App> for Address {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Error> {
        parts.extensions.get().copied().ok_or_else(|| Error::bad_request(&"it has no address"))
    }
}

impl OptionalFromRequestParts<App> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Option<Self>, Error> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(None) };
        match value.to_str().ok().and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                app.hall.identify(token.trim()).await.map(Some)
            }
            _ => Err(Error::unknown_token()),
        }
    }
}

impl FromRequestParts<App> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        Option::<Self>::from_request_parts(parts, app).await?.ok_or_else(Error::unknown_token)
    }
}

/// The game that the path names.
pub struct Game(pub GameId);

impl FromRequestParts<App> for Game {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        let path = <Path<GameId> as FromRequestParts<App>>::from_request_parts(parts, app).await;
        path.map(|Path(id)| Self(id)).map_err(|_| Error::no_game())
    }
}

/// A JSON object, whatever the request calls it, since `curl -d` calls it a form. Nothing means `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Self, Error> {
        let bytes = tokio::time::timeout(BODY_PATIENCE, Bytes::from_request(request, app)).await;
        let slow = |_| {
            Error::new(
                StatusCode::REQUEST_TIMEOUT,
                "too_slow",
                "The request took too long to arrive.",
            )
        };
        let bytes = bytes.map_err(slow)?.map_err(|rejection| match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => Error::new(
                status,
                "too_large",
                format!("A request takes at most {LARGEST_MESSAGE} bytes."),
            ),
            _ => Error::bad_request(&rejection),
        })?;
        let json = match bytes.trim_ascii() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(Error::bad_request(&"it is not a JSON object")),
        };
        serde_json::from_slice(json).map(Self).map_err(|error| Error::bad_request(&error))
    }
}
