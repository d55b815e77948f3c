//! An invitation, as people paste it.

use std::str::FromStr;

use anyhow::Context;
use protocol::{CODE_LENGTH, FoundInvitation, Invitation};
use records::GameId;

use super::{Api, RequestError};

#[derive(Clone, Debug)]
pub enum Link {
    /// The address of a game's page or a room's.
    Page(FoundInvitation),
    /// A short code, which only the server can look up.
    Code(String),
}

impl Link {
    pub fn find(self, api: &Api) -> Result<FoundInvitation, RequestError> {
        match self {
            Self::Page(found) => Ok(found),
            Self::Code(code) => api.get(&format!("/invites/{code}")),
        }
    }

    fn page(text: &str) -> Option<Self> {
        let text = text.replace("%23", "#");
        let (address, fragment) = text.rsplit_once('#').unwrap_or(("", &text));
        let (id, code) = fragment.split_once('-').unwrap_or((fragment, ""));
        // A short code can be hexadecimal too, but is not as long as an id.
        let id = id.parse().ok().filter(|read: &GameId| read.to_string() == id)?;
        let is_room = address.split('?').next()?.trim_end_matches('/').ends_with("room");
        let invitation = Invitation { id, invite: code.into() };
        Some(Self::Page(FoundInvitation { invitation, is_room }))
    }

    fn code(text: &str) -> Option<Self> {
        let code = typing::to_latin(text.rsplit('#').next()?).replace([' ', '-'], "");
        let is_code = code.len() == CODE_LENGTH && code.chars().all(|c| c.is_ascii_alphanumeric());
        is_code.then_some(Self::Code(code))
    }
}

impl FromStr for Link {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        Self::page(text.trim()).or_else(|| Self::code(text.trim())).context(
            "Give the whole invitation link of a game or a room, or its code, like KTM4-RX7P.",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<String> {
        Some(match text.parse().ok()? {
            Link::Code(code) => code,
            Link::Page(FoundInvitation { invitation: Invitation { id, invite }, is_room }) => {
                format!("{} {id} {invite}", if is_room { "room" } else { "game" })
            }
        })
    }

    #[test]
    fn it_reads_what_people_paste() {
        let (game, room) = ("game 0123456789ab KTM4RX7P", "room 0123456789ab KTM4RX7P");
        for (text, expected) in [
            ("https://example.org/online#0123456789ab-KTM4RX7P", game),
            (" https://example.org/wardroom/es/online/#0123456789ab-KTM4RX7P\n", game),
            ("https://example.org/online%230123456789ab-KTM4RX7P", game),
            ("0123456789ab-KTM4RX7P", game),
            ("https://example.org/online#0123456789ab", "game 0123456789ab "),
            ("https://example.org/pl/room/?from=chat#0123456789ab-KTM4RX7P", room),
            ("https://example.org/join#KTM4-RX7P", "KTM4RX7P"),
            ("ktm4 rx7p", "ktm4rx7p"),
            ("ABCD-2345", "ABCD2345"),
        ] {
            assert_eq!(read(text).as_deref(), Some(expected), "{text}");
        }
    }

    #[test]
    fn it_refuses_anything_else() {
        for text in ["", "https://example.org/online", "online#0123-KTM4RX7P", "KTM4", "../../ab"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
