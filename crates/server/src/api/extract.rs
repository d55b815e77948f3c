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
use crate::{Caller, Error, Player};

const BODY_PATIENCE: Duration = Duration::from_secs(10);

/// The other end of a connection, which may be a proxy.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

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

    /// Each proxy adds the address that it heard from. Only what a trusted one added is believed.
    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        let Peer(mut address) =
            *parts.extensions.get().ok_or_else(|| Error::bad_request(&"it has no address"))?;
        let lines = parts.headers.get_all("x-forwarded-for").iter();
        let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
        while app.limits.trusts(address)
            && let Some(Ok(before)) =
                hops.next().map(|hop| String::from_utf8_lossy(hop).trim().parse())
        {
            address = before;
        }
        Ok(address.into())
    }
}

impl OptionalFromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Option<Self>, Error> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(None) };
        match value.to_str().ok().and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(Self {
                player: app.hall.identify(token.trim()).await?,
                token: token.trim().into(),
            })),
            _ => Err(Error::unknown_token()),
        }
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        Option::<Self>::from_request_parts(parts, app).await?.ok_or_else(Error::unknown_token)
    }
}

impl FromRequestParts<App> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        Ok(<Caller as FromRequestParts<App>>::from_request_parts(parts, app).await?.player)
    }
}

/// The part of the path that varies.
pub struct Segment<T>(pub T);

impl<T: DeserializeOwned + Send> FromRequestParts<App> for Segment<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        let path = <Path<T> as FromRequestParts<App>>::from_request_parts(parts, app).await;
        path.map(|Path(it)| Self(it)).map_err(|cause| Error::bad_request(&cause))
    }
}

/// The game that the path names.
pub struct Game(pub GameId);

impl FromRequestParts<App> for Game {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        Segment::from_request_parts(parts, app)
            .await
            .map(|Segment(id)| Self(id))
            .map_err(|_| Error::no_game())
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
