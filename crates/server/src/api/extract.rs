//! The parts of a request. Each is refused in the API's own words.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Once,
    time::Duration,
};

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Request},
    http::{StatusCode, header, request::Parts},
};
use protocol::{ApiError, BadRequest, TOKEN_HEADER, rooms::RoomId};
use records::GameId;
use serde::de::DeserializeOwned;
use tokio_util::sync::CancellationToken;

use super::{App, MAX_MESSAGE_BYTES, error::malformed};
use crate::{Caller, Error, Player};

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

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
            *parts.extensions.get().ok_or_else(|| Error::internal("a request has no address"))?;
        let lines = parts.headers.get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
        for (place, hop) in hops.enumerate() {
            static WARNINGS: [Once; 2] = [Once::new(), Once::new()];
            if !app.limits.trusts(address) {
                if place == 0 {
                    WARNINGS[0]
                        .call_once(|| warn_of_header("its sender is not in --trusted-proxy"));
                }
                break;
            }
            let Some(before) = read_hop(String::from_utf8_lossy(hop).trim()) else {
                WARNINGS[1].call_once(|| warn_of_header("it is not an address"));
                break;
            };
            address = before;
        }
        Ok(address.into())
    }
}

/// Where a request comes from, and whether its answer is still wanted.
pub struct Requester {
    pub address: Address,
    pub hung_up: CancellationToken,
}

impl FromRequestParts<App> for Requester {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        let hung_up = parts.extensions.get().cloned().unwrap_or_default();
        Ok(Self { address: Address::from_request_parts(parts, app).await?, hung_up })
    }
}

/// Some proxies add the port, or brackets.
fn read_hop(text: &str) -> Option<IpAddr> {
    let with_port = text.parse::<SocketAddr>().map(|address| address.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

fn warn_of_header(cause: &str) {
    tracing::warn!(
        "X-Forwarded-For is ignored, as {cause}, so all behind that proxy share one address's limits"
    );
}

/// A token as it was sent, which has yet to be checked.
pub struct Token(pub String);

impl Token {
    /// `Authorization` of another scheme is meant for a proxy, and is passed over.
    fn of(parts: &Parts) -> Result<Option<Self>, Error> {
        let text = |name: &str| {
            parts.headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()))
        };
        if let Some(token) = text(TOKEN_HEADER) {
            return Ok(Some(Self(token.trim().into())));
        }
        let Some(value) = text(header::AUTHORIZATION.as_str()) else { return Ok(None) };
        let (scheme, token) = value.split_once(' ').ok_or(ApiError::UnknownToken)?;
        match &*scheme.to_ascii_lowercase() {
            "bearer" => Ok(Some(Self(token.trim().into()))),
            "basic" | "digest" | "negotiate" | "ntlm" => Ok(None),
            _ => Err(ApiError::UnknownToken.into()),
        }
    }
}

impl FromRequestParts<App> for Token {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Error> {
        Ok(Self::of(parts)?.ok_or(ApiError::UnknownToken)?)
    }
}

/// A token that can only play is refused, so a new route is closed to one unless it asks for a [`Contestant`].
impl FromRequestParts<App> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        app.node.accounts.identify(&Token::from_request_parts(parts, app).await?.0).await
    }
}

/// The player of a request that is a part of playing, which any token may make.
pub struct Contestant(pub Player);

impl FromRequestParts<App> for Contestant {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        let Token(token) = Token::from_request_parts(parts, app).await?;
        app.node.accounts.identify_for_play(&token).await.map(Self)
    }
}

/// A player, or a visitor if the club is open to them.
pub struct Viewer(pub Option<Player>);

impl FromRequestParts<App> for Viewer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        Ok(Self(match Token::of(parts)? {
            Some(Token(token)) => Some(app.node.accounts.identify_for_play(&token).await?),
            None => app.node.club.admit(None).await.map(|()| None)?,
        }))
    }
}

/// Shows that the caller may read what is the same for everyone. Only a members-only club looks at the token.
pub struct Admitted;

impl FromRequestParts<App> for Admitted {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        if app.node.club.code().await?.is_some() {
            Viewer::from_request_parts(parts, app).await?;
        }
        Ok(Self)
    }
}

impl OptionalFromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Option<Self>, Error> {
        let Some(Token(token)) = Token::of(parts)? else { return Ok(None) };
        app.node.accounts.caller(&token).await.map(Some)
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        app.node.accounts.caller(&Token::from_request_parts(parts, app).await?.0).await
    }
}

/// The part of the path that varies.
pub struct Segment<T>(pub T);

impl<T: DeserializeOwned + Send> FromRequestParts<App> for Segment<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        let path = <Path<T> as FromRequestParts<App>>::from_request_parts(parts, app).await;
        path.map(|Path(value)| Self(value)).map_err(malformed)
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
            .map_err(|_| ApiError::NoSuchGame.into())
    }
}

/// The room that the path names.
pub struct Room(pub RoomId);

impl FromRequestParts<App> for Room {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Error> {
        let game = Game::from_request_parts(parts, app).await;
        game.map(|Game(id)| Self(id)).map_err(|_| ApiError::NoSuchRoom.into())
    }
}

/// A JSON object, whatever the request calls it, since `curl -d` calls it a form. Nothing means `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, app: &App) -> Result<Self, Error> {
        let bytes = tokio::time::timeout(BODY_TIMEOUT, Bytes::from_request(request, app)).await;
        let bytes = bytes.map_err(|_| ApiError::TooSlow)?.map_err(|rejection| {
            match rejection.status() {
                StatusCode::PAYLOAD_TOO_LARGE => {
                    ApiError::TooLarge { max_bytes: MAX_MESSAGE_BYTES }.into()
                }
                _ => malformed(rejection),
            }
        })?;
        let json = match bytes.trim_ascii() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(ApiError::BadRequest(BadRequest::NotAnObject).into()),
        };
        read_json(json).map(Self)
    }
}

/// Refuses a field that is not known, since to pass over a misspelt one would do what was not asked.
pub fn read_json<T: DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    let (mut parser, mut unknown) = (serde_json::Deserializer::from_slice(json), None);
    let mut note = |path: serde_ignored::Path| _ = unknown.get_or_insert(path.to_string());
    let read =
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut parser, &mut note));
    if let Some(path) = unknown {
        // The library marks each optional value in a path.
        let field = path.replace(".?", "").chars().take(100).collect();
        return Err(ApiError::BadRequest(BadRequest::UnknownField { field }).into());
    }
    let value = read.map_err(malformed)?;
    parser.end().map_err(malformed)?;
    Ok(value)
}
