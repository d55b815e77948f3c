//! Games that travel in the fragment of an address, with no server.
//!
//! A fragment is the format version, a hyphen, the game in URL-safe Base64, and eight hexadecimal
//! digits of CRC-32 over all that came before. It ends in a letter or digit, which no chat trims.

mod wire;

use std::time::Duration;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use battleship::{Fleet, Game, Hunt};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use matches::{Name, Players, Record, battleship::Battleship};

use crate::{Day, Flaw};
use wire::Wire;

const VERSION: u32 = 1;
/// Twice the longest game on the largest board.
const MAX_LENGTH: usize = 2000;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// What a link carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A finished battle.
    Battle(Box<Replay>),
    /// A fleet to sink, and the shots fired at it so far. With none, it is a challenge.
    Hunt(Box<Challenge>),
}

/// A finished battle. A link keeps how long it took, but not the time of each move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Who played.
    pub players: Players<Battleship>,
    /// What happened.
    pub game: Game,
    /// How long it took.
    pub time: Duration,
    /// Whether the player asked for a hint.
    pub hinted: bool,
    /// Whether it ended because the loser left.
    pub was_left: bool,
}

impl Replay {
    /// A match's battle, once it is over.
    pub fn of(record: &Record<Battleship>) -> Option<Self> {
        let game = record.game.battle().filter(|battle| battle.outcome().is_some())?.clone();
        let (players, time) = (record.players.clone(), game.elapsed());
        Some(Self { players, game, time, hinted: record.is_aided, was_left: record.was_left })
    }
}

/// One person's fleet, and another's hunt for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Who laid the fleet.
    pub setter: Setter,
    /// Who fires.
    pub hunter: Name,
    /// The fleet and the shots.
    pub hunt: Hunt,
    /// In a duel's answer, the setter's own hunt for the hunter's fleet, which is the one to beat.
    pub rival: Option<Hunt>,
}

impl Challenge {
    /// A fleet that is yet to be fired at.
    pub fn new(setter: Name, fleet: Fleet) -> Self {
        Self {
            setter: Setter::Friend(setter),
            hunter: Name::default(),
            hunt: Hunt::new(fleet),
            rival: None,
        }
    }

    /// Whether a duel can be made of it: a friend's first fleet has been sunk.
    pub fn can_be_answered(&self) -> bool {
        matches!(self.setter, Setter::Friend(_)) && self.rival.is_none() && self.hunt.is_over()
    }

    /// The hunter's answer: their own fleet, for the setter to sink in fewer shots.
    #[must_use]
    pub fn answer(self, fleet: Fleet) -> Self {
        let hunter = if let Setter::Friend(name) = self.setter { name } else { Name::default() };
        Self { hunter, rival: Some(self.hunt), ..Self::new(self.hunter, fleet) }
    }
}

/// Where a hunted fleet comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setter {
    /// A person laid it.
    Friend(Name),
    /// It is this day's daily battle.
    Daily(Day),
}

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It does not begin as a link does.
    NotOurs,
    /// It is longer than any game.
    TooLong,
    /// Its format version is one that this build does not know.
    Newer,
    /// It fails its checksum.
    Damaged,
    /// It is whole, but its game has this flaw.
    Illegal(Flaw),
}

impl Link {
    /// The fragment that carries it, without the `#`.
    pub fn fragment(&self) -> String {
        let bytes = postcard::to_allocvec(&Wire::from(self)).unwrap_or_default();
        with_checksum(format!("{VERSION}-{}", URL_SAFE_NO_PAD.encode(bytes)))
    }

    /// Reads a fragment, and ignores whatever punctuation a chat has put after it.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        if fragment.len() > MAX_LENGTH {
            return Err(LinkError::TooLong);
        }
        let text = without_trailer(fragment);
        let (version, rest) = text.split_once('-').ok_or(LinkError::NotOurs)?;
        if version.parse::<u32>().map_err(|_| LinkError::NotOurs)? > VERSION {
            return Err(LinkError::Newer);
        }
        let body = &rest[..rest.len().saturating_sub(8)];
        if with_checksum(format!("{VERSION}-{body}")) != text {
            return Err(LinkError::Damaged);
        }
        let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| LinkError::Damaged)?;
        match postcard::take_from_bytes::<Wire>(&bytes) {
            Ok((wire, [])) => wire.unpack().map_err(LinkError::Illegal),
            _ => Err(LinkError::Illegal(Flaw::Altered)),
        }
    }
}

/// A fragment up to the first character that no link has, and without a chat's dashes.
pub fn without_trailer(fragment: &str) -> &str {
    let end = fragment.find(|next: char| !next.is_ascii_alphanumeric() && !"-_".contains(next));
    fragment[..end.unwrap_or(fragment.len())].trim_end_matches(['-', '_'])
}

fn with_checksum(text: String) -> String {
    let checksum = CHECKSUM.checksum(text.as_bytes());
    text + &format!("{checksum:08x}")
}
