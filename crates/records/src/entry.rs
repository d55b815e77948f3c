use matches::{Outcome, Players, Reason, Seat};

use crate::{Flaw, GameId, Header, Saved, Timestamp};

/// A finished match, as the leaderboard lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<G: Saved> {
    /// Which it is.
    pub id: GameId,
    /// When it ended.
    pub date: Timestamp,
    /// Who played.
    pub players: Players<G>,
    /// The choices that it was played with.
    pub terms: G::Terms,
    /// Whether it counts in the standings: it was played from the usual start, with no help.
    pub is_ranked: bool,
    /// How it ended.
    pub outcome: Outcome,
    /// What else is shown of it.
    pub figures: G::Figures,
}

impl<G: Saved> Entry<G> {
    /// The seat that its result is counted for: the person's, or among friends the first.
    pub fn home(&self) -> Seat {
        self.players.you().unwrap_or_default()
    }

    /// The person at this device whose win is ranked, if there is one. Only a game that was played out counts:
    /// stalling can earn a win on time, and a friend can resign at once.
    pub fn ranked_winner(&self) -> Option<Seat> {
        let counts = self.is_ranked && self.outcome.reason == Reason::Play;
        self.outcome.winner().filter(|&winner| counts && self.players.is_here(winner))
    }

    /// Whose figures are listed: one's own, or on a shared device the winner's.
    pub fn subject(&self) -> Seat {
        self.players.you().or(self.outcome.winners.first().copied()).unwrap_or_default()
    }

    /// Whether a seat has no share in the win. A tie between two others is a loss.
    pub fn is_lost_by(&self, seat: Seat) -> bool {
        !self.outcome.winners.is_empty() && !self.outcome.winners.contains(&seat)
    }

    /// Reads a stored match that is finished.
    pub fn read(text: &str) -> Result<Self, Flaw> {
        let header = Header::read(text)?;
        let mut entry = G::entry(serde_json::from_str(text)?, header.id, header.date)?;
        header.place(&mut entry.players);
        Ok(Self { outcome: entry.outcome.by_absence(header.left), ..entry })
    }
}
