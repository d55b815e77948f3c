//! Games of Words, as the app keeps them.

mod standings;

use rand::Rng;
use serde::{Deserialize, Serialize};
use words::{Action, Game, Level, PlayError};

use crate::{
    Flaw, GameId, Kept, Name, Timestamp, is_default,
    shelf::{VERSION, check_date, read_json},
};
pub use standings::Standings;

/// The computer, at a table for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    /// How well it plays.
    pub level: Level,
    /// Its place in the order of play, from zero.
    pub seat: usize,
}

/// A play and its score.
pub type Best = (Action, u32);

/// A game, under way or over. It is stored just as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    version: u32,
    /// Which game it is.
    pub id: GameId,
    /// When it was last played.
    pub date: Timestamp,
    /// The computer, unless only people play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Computer>,
    /// What has happened.
    pub game: Game,
    /// For each turn, the best play, if a person missed it.
    missed: Vec<Option<Best>>,
    /// Whether a hint was taken, which keeps it out of the rankings.
    #[serde(rename = "aided", default, skip_serializing_if = "is_default")]
    pub is_aided: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    revision: u32,
}

impl Table {
    /// A table for a game that has just been dealt.
    pub fn new(
        game: Game,
        computer: Option<Computer>,
        date: Timestamp,
        rng: &mut impl Rng,
    ) -> Self {
        let (id, missed) = (GameId::new(rng), Vec::new());
        Self { version: VERSION, id, date, computer, game, missed, is_aided: false, revision: 0 }
    }

    /// The computer's level, unless only people play.
    pub fn level(&self) -> Option<Level> {
        self.computer.map(|computer| computer.level)
    }

    /// Whether a person has this seat.
    pub fn is_person(&self, seat: usize) -> bool {
        self.computer.is_none_or(|computer| computer.seat != seat)
    }

    /// The seat that the game is told from: the person's; or else that of the winner, or of the
    /// player to move.
    pub fn home(&self) -> usize {
        let among_friends = || self.game.winners().first().copied().unwrap_or(self.game.to_move());
        self.computer.map_or_else(among_friends, |computer| usize::from(computer.seat == 0))
    }

    /// The name in a seat.
    pub fn name(&self, seat: usize) -> &str {
        self.game.players().get(seat).map_or("", words::Player::name)
    }

    /// Whether no person has played yet.
    pub fn is_untouched(&self) -> bool {
        !self.game.turns().iter().any(|turn| self.is_person(turn.seat))
    }

    /// The best play in a turn, if a person missed it.
    pub fn missed(&self, turn: usize) -> Option<&Best> {
        self.missed.get(turn)?.as_ref()
    }

    /// Plays a turn whose words have been looked up, and notes the `best` play if that scores more.
    pub fn play(
        &mut self,
        action: &Action,
        best: Option<Best>,
        rng: &mut impl Rng,
    ) -> Result<(), PlayError> {
        let score = self.game.play_on_trust(action, rng)?;
        self.missed.resize(self.game.turns().len() - 1, None);
        self.missed.push(best.filter(|&(_, top)| top > score));
        Ok(())
    }
}

impl Kept for Table {
    const OPEN: &str = "wardroom/words/open/";
    const DONE: &str = "wardroom/words/done/";
    const CURRENT: &str = "wardroom/words/current";

    fn stamp(&self) -> (GameId, Timestamp) {
        (self.id, self.date)
    }

    fn set_date(&mut self, date: Timestamp) {
        self.date = date;
    }

    fn is_finished(&self) -> bool {
        self.game.ending().is_some()
    }

    fn revision(&self) -> u32 {
        self.revision
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        let table = read_json(text, |table: &Self| table.version)?;
        let players = table.game.players();
        if table.computer.is_some_and(|computer| computer.seat > 1 || players.len() > 2) {
            return Err(Flaw::Damaged("The computer has no such seat.".into()));
        } else if players.iter().any(|player| Name::try_from(player.name().to_owned()).is_err()) {
            return Err(Flaw::Damaged("A name is over 24 characters.".into()));
        }
        check_date(table.date).map(|()| table)
    }

    fn read_revision(text: &str) -> Result<u32, Flaw> {
        Ok(Self::read(text)?.revision)
    }
}
