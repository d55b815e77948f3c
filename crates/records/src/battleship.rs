//! Battleship as it is stored.

use std::time::Duration;

use battleship::{
    Draft, Fleet, Level, NotationError, Outcome, PlacementError, PlayError, Rules, Side,
};
use matches::{
    Game, Name, Players, Record, Seat,
    battleship::{Battleship, Placing, Seating, Stage},
};
use serde::{Deserialize, Serialize};

use crate::{Entry, Flaw, GameId, Saved, Timestamp, json::is_default};

/// The fields of a stored battle.
#[derive(Serialize, Deserialize)]
pub struct Json {
    players: Lineup,
    rules: Rules,
    #[serde(default, skip_serializing_if = "is_default")]
    opener: Side,
    fleets: Vec<String>,
    /// Whether the second fleet is settled while the first is not, as happens online.
    #[serde(default, skip_serializing_if = "is_default")]
    away_first: bool,
    /// Absent until the battle begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    hinted: bool,
    /// Lets the leaderboard list a battle without replaying it.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Tally>,
    #[serde(default, skip_serializing_if = "is_default")]
    millis: u64,
}

/// Who plays, as storage and links have it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lineup {
    /// A person against the computer.
    Solo {
        /// The person's name.
        name: Name,
        /// The computer's level.
        level: Level,
    },
    /// Two people.
    Friends {
        /// Their names, home first.
        names: [Name; 2],
        /// How they share a device.
        seating: Seating,
    },
}

impl Lineup {
    /// The lineup of these players.
    pub fn new(players: &Players<Battleship>, seating: Seating) -> Self {
        let [name, other] = Side::BOTH.map(|side| players.given_name(side.into()));
        match players.level() {
            Some(level) => Self::Solo { name, level },
            None => Self::Friends { names: [name, other], seating },
        }
    }

    /// The players, and how they share a device.
    pub fn unpack(self) -> (Players<Battleship>, Seating) {
        match self {
            Self::Solo { name, level } => (Players::solo(name, Seat(0), level), Seating::default()),
            Self::Friends { names, seating } => (Players::friends(names), seating),
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Tally {
    outcome: Outcome,
    shots: [u16; 2],
    hits: [u8; 2],
    millis: u64,
}

impl Tally {
    fn of(game: &Battleship) -> Option<Self> {
        let battle = game.battle()?;
        Some(Self {
            outcome: battle.outcome()?,
            shots: Side::BOTH.map(|side| battle.score(side).shots),
            hits: Side::BOTH.map(|side| battle.score(side).hits),
            millis: millis(battle.elapsed()),
        })
    }
}

/// A finished battle in figures. Pairs are home, then away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// Shots fired.
    pub shots: [u16; 2],
    /// Hits scored.
    pub hits: [u8; 2],
    /// How long it took.
    pub millis: u64,
}

impl Saved for Battleship {
    const KEY: &str = "battleship";

    type Json = Json;
    type Terms = Rules;
    type Figures = Figures;

    fn write(Record { game, players, clock, is_aided, .. }: &Record<Self>) -> Json {
        let result = Tally::of(game);
        let fleets = match &game.stage {
            Stage::Placing([Placing::Draft(home), Placing::Draft(_)]) => vec![home.to_string()],
            Stage::Placing(sides) => sides.map(|side| side.draft().to_string()).into(),
            Stage::Battle(battle) => Side::BOTH.map(|side| battle.fleet(side).to_string()).into(),
        };
        Json {
            players: Lineup::new(players, game.seating),
            rules: game.rules,
            opener: game.opener,
            fleets,
            away_first: matches!(game.stage, Stage::Placing([_, Placing::Ready(_)])),
            moves: game.battle().map(battleship::Game::notation),
            hinted: *is_aided,
            millis: if result.is_none() { millis(clock.elapsed()) } else { 0 },
            result,
        }
    }

    fn read(json: Json) -> Result<Record<Self>, Flaw> {
        let stage = json.stage()?;
        let (players, seating) = json.players.unpack();
        let game = Self { rules: json.rules, opener: json.opener, seating, stage };
        if Tally::of(&game) != json.result {
            return Err(Flaw::FalseResult);
        }
        let mut record = Record { is_aided: json.hinted, ..Record::new(game, players) };
        if let (true, &[mover]) = (record.game.has_begun(), &record.game.to_act()[..]) {
            let since_last_shot = json.millis.saturating_sub(millis(record.clock.elapsed()));
            record.clock.charge(mover, Duration::from_millis(since_last_shot));
        }
        Ok(record)
    }

    fn entry(json: Json, id: GameId, date: Timestamp) -> Result<Entry<Self>, Flaw> {
        let Tally { outcome, shots, hits, millis } = json.result.ok_or(Flaw::Unfinished)?;
        Ok(Entry {
            id,
            date,
            players: json.players.unpack().0,
            terms: json.rules,
            is_ranked: !json.hinted,
            outcome: outcome.into(),
            figures: Figures { shots, hits, millis },
        })
    }

    /// The fewest shots, and then the shortest time.
    fn merit(figures: &Figures, winner: Seat) -> impl Ord {
        (figures.shots[winner.0], figures.millis)
    }

    fn leads_to(&self, later: &Self) -> bool {
        let follows = |own: &battleship::Game| {
            let has_same_fleets = |other: &battleship::Game| {
                Side::BOTH.iter().all(|&side| own.fleet(side) == other.fleet(side))
            };
            later.battle().is_some_and(|battle| {
                has_same_fleets(battle) && battle.turns().starts_with(own.turns())
            })
        };
        self.battle().is_none_or(follows)
    }

    fn league(rules: Rules) -> Rules {
        rules.untimed()
    }
}

impl Json {
    fn stage(&self) -> Result<Stage, Flaw> {
        let fleet = |text| Fleet::parse(self.rules, text);
        let draft = |text| Draft::parse(self.rules, text).map(Placing::Draft);
        Ok(match (&self.fleets[..], &self.moves) {
            ([home], None) => {
                Stage::Placing([draft(home)?, Placing::Draft(Draft::new(self.rules))])
            }
            ([home, away], None) if self.away_first => {
                Stage::Placing([draft(home)?, Placing::Ready(fleet(away)?)])
            }
            ([home, away], None) => Stage::Placing([Placing::Ready(fleet(home)?), draft(away)?]),
            ([home, away], Some(moves)) => {
                let battle = battleship::Game::new([fleet(home)?, fleet(away)?], self.opener)?;
                Stage::Battle(Box::new(battle.replay(moves)?))
            }
            _ => return Err(Flaw::Altered),
        })
    }
}

impl From<PlayError> for Flaw {
    fn from(error: PlayError) -> Self {
        Self::illegal(error)
    }
}

impl From<PlacementError> for Flaw {
    fn from(error: PlacementError) -> Self {
        Self::illegal(error)
    }
}

impl From<NotationError> for Flaw {
    fn from(error: NotationError) -> Self {
        match error {
            NotationError::Misplaced(_) | NotationError::IllegalMove(..) => Self::illegal(error),
            // Text that cannot be read is not repeated, since it may be of any length.
            _ => Self::Altered,
        }
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
