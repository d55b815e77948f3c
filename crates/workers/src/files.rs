//! Reading the files that people bring. The tables of every encoding are too large for the page.

use chess::pgn::{self, PgnError};
use serde::{Deserialize, Serialize};

use crate::{Question, chess::Score};

const WORKER: &str = "files-worker";

/// A file. Each byte travels as one character, whatever its encoding.
#[derive(Serialize, Deserialize)]
pub struct File(String);

impl File {
    /// The file with these bytes.
    pub fn new(bytes: &[u8]) -> Self {
        Self(bytes.iter().copied().map(char::from).collect())
    }

    fn bytes(&self) -> Vec<u8> {
        self.0.chars().filter_map(|byte| byte.try_into().ok()).collect()
    }
}

/// A file's text.
#[derive(Serialize, Deserialize)]
pub struct Decode(pub File);

/// Each game in a PGN file or what is wrong with it, or else what is wrong with the file.
#[derive(Serialize, Deserialize)]
pub struct ReadPgn(pub File);

/// A game from a file, and its tags.
pub type Found = (Vec<(String, String)>, Score);

impl Question for Decode {
    const WORKER: &str = WORKER;
    const NAME: &str = "decode";
    type Answer = String;
}

impl Question for ReadPgn {
    const WORKER: &str = WORKER;
    const NAME: &str = "pgn";
    type Answer = Result<Vec<Result<Found, PgnError>>, PgnError>;
}

/// The reply to a message, unless it makes no sense.
pub fn reply(message: &str) -> Option<String> {
    crate::reply(message, |Decode(file)| Some(pgn::decode(&file.bytes()).into_owned()))
        .or_else(|| crate::reply(message, |ReadPgn(file)| Some(read_pgn(&file.bytes()))))
}

fn read_pgn(bytes: &[u8]) -> <ReadPgn as Question>::Answer {
    pgn::read_each(bytes, |record| (record.tags, Score::of(&record.game)))
}
