//! A game as it is stored and exported.

use std::{borrow::Cow, time::Duration};

use battleship::{Draft, Fleet, Game, NotationError, PlayError, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{
    Battle, Entry, Flaw, GameId, Kept, Placing, Players, Stage, Table, Tally, Terms, Timestamp,
    is_default,
    shelf::{VERSION, check_date, read_json},
};

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u32,
    id: GameId,
    date: Timestamp,
    players: Players,
    rules: Rules,
    #[serde(default, skip_serializing_if = "is_default")]
    opener: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    series: [u16; 2],
    fleets: Vec<String>,
    /// Absent until the battle begins.
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    moves: Option<Cow<'a, str>>,
    #[serde(default, skip_serializing_if = "is_default")]
    hinted: bool,
    /// Lets the leaderboard list a game without replaying it.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Tally>,
    #[serde(default, skip_serializing_if = "is_default")]
    millis: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    paused: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    revision: u32,
}

impl Kept for Table {
    const OPEN: &str = "wardroom/battleship/open/";
    const DONE: &str = "wardroom/battleship/done/";
    const CURRENT: &str = "wardroom/battleship/current";

    fn stamp(&self) -> (GameId, Timestamp) {
        (self.id, self.date)
    }

    fn set_date(&mut self, date: Timestamp) {
        self.date = date;
    }

    fn is_finished(&self) -> bool {
        self.outcome().is_some()
    }

    fn revision(&self) -> u32 {
        self.revision
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    fn write(&self) -> String {
        write(self)
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        read(text)
    }

    fn read_revision(text: &str) -> Result<u32, Flaw> {
        Ok(read_record(text)?.revision)
    }
}

fn write(table: &Table) -> String {
    let Terms { rules, players, opener, series } = table.terms.clone();
    let mut record = Record {
        version: VERSION,
        id: table.id,
        date: table.date,
        players,
        rules,
        opener,
        series,
        fleets: Vec::new(),
        moves: table.game().map(|game| game.notation().into()),
        hinted: table.is_hinted(),
        result: table.game().and_then(Tally::of),
        millis: 0,
        paused: false,
        revision: if table.outcome().is_none() { table.revision } else { 0 },
    };
    match &table.stage {
        Stage::Placing(Placing { home, draft }) => {
            record.fleets.extend(home.map(|fleet| fleet.to_string()));
            record.fleets.push(draft.to_string());
        }
        Stage::Battle(battle) => {
            record.fleets.extend(Side::BOTH.map(|side| battle.game.fleet(side).to_string()));
            if record.result.is_none() {
                record.millis = battle.clock.as_millis().try_into().unwrap_or(u64::MAX);
                record.paused = battle.paused;
            }
        }
    }
    serde_json::to_string(&record).expect("a record has no map, so it always serialises")
}

fn read(text: &str) -> Result<Table, Flaw> {
    let record = read_record(text)?;
    let stage = record.stage()?;
    let Record { id, date, players, rules, opener, series, revision, result, .. } = record;
    let table =
        Table { id, date, terms: Terms { rules, players, opener, series }, stage, revision };
    if table.game().and_then(Tally::of) == result {
        Ok(table)
    } else {
        Err(Flaw::Damaged("Its result does not follow from its moves.".into()))
    }
}

/// Reads only what the leaderboard shows of a finished game.
pub(crate) fn read_entry(text: &str) -> Result<Entry, Flaw> {
    let Record { id, date, players, rules, hinted, result, .. } = read_record(text)?;
    let tally = result.ok_or_else(|| Flaw::Damaged("It has no result.".into()))?;
    Ok(Entry { id, date, players, rules, hinted, tally })
}

fn read_record(text: &str) -> Result<Record<'_>, Flaw> {
    let record = read_json(text, |record: &Record| record.version)?;
    check_date(record.date).map(|()| record)
}

impl Record<'_> {
    fn stage(&self) -> Result<Stage, Flaw> {
        let fleet = |text| Fleet::parse(self.rules, text);
        let placing = |home, text| {
            Ok(Stage::Placing(Placing { home, draft: Draft::parse(self.rules, text)? }))
        };
        match (&self.fleets[..], &self.moves) {
            ([draft], None) => placing(None, draft),
            ([home, draft], None) if self.players.seating().is_some() => {
                placing(Some(fleet(home)?), draft)
            }
            ([home, away], Some(moves)) => {
                let game = Game::new([fleet(home)?, fleet(away)?], self.opener)?.replay(moves)?;
                let clock = Duration::from_millis(self.millis).max(game.elapsed());
                Ok(Stage::Battle(Box::new(Battle {
                    game,
                    clock,
                    paused: self.paused,
                    hinted: self.hinted,
                })))
            }
            _ => Err(Flaw::Damaged("It has the wrong number of fleets.".into())),
        }
    }
}

impl From<NotationError> for Flaw {
    fn from(error: NotationError) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<PlayError> for Flaw {
    fn from(error: PlayError) -> Self {
        Self::Damaged(error.to_string())
    }
}
