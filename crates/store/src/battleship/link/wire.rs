//! Version 1 of a link's bytes, in Postcard. Every field and variant keeps its place for ever.

use std::time::Duration;

use battleship::{Cell, Draft, Fleet, Game, Hunt, Outcome, Rules, Shot, Side, Span};
use matches::{Name, battleship::Seating};
use records::battleship::Lineup;
use serde::{Deserialize, Serialize};

use super::{Challenge, Link, Replay, Setter};
use crate::{Day, Flaw};

type Checked<T> = Result<T, Flaw>;

// A cell is one byte, with its row in the high half. These bytes come before a blast's cells.
const MISSILE: u8 = 0xf0;
const BLITZ: u8 = 0xf1;
const NUKE: u8 = 0xf2;
/// Stands for a whole turn.
const PASS: u8 = 0xf3;

#[derive(Serialize, Deserialize)]
pub(super) struct Wire {
    /// The JSON of a stored game's rules, or nothing for Classic.
    rules: String,
    /// The two ends of each ship, for one fleet or two. A daily battle needs none.
    ships: Vec<u8>,
    shots: Vec<u8>,
    kind: Kind,
}

#[derive(Serialize, Deserialize)]
enum Kind {
    Battle(Battle),
    Hunt {
        setter: Name,
        hunter: Name,
    },
    Daily {
        day: Day,
        hunter: Name,
    },
    /// The rival's fleet and shots come first, and end as that fleet is sunk.
    Duel {
        setter: Name,
        hunter: Name,
    },
    /// It ended because the loser left.
    LeftBattle(Battle),
}

#[derive(Serialize, Deserialize)]
struct Battle {
    players: Lineup,
    opener: Side,
    outcome: Option<Outcome>,
    tenths: u32,
    hinted: bool,
}

impl From<&Link> for Wire {
    fn from(link: &Link) -> Self {
        match link {
            Link::Battle(replay) => {
                let Replay { players, game, time, hinted, was_left } = (**replay).clone();
                let battle = Battle {
                    players: Lineup::new(&players, Seating::default()),
                    opener: game.turns().first().map_or(Side::Home, |turn| turn.side),
                    outcome: game.outcome(),
                    tenths: (time.as_millis() / 100).try_into().unwrap_or(u32::MAX),
                    hinted,
                };
                let kind = if was_left { Kind::LeftBattle(battle) } else { Kind::Battle(battle) };
                let shots = game.turns().iter().flat_map(|turn| {
                    let pass = turn.shots.is_empty().then_some(PASS);
                    turn.shots.iter().copied().flat_map(shot_bytes).chain(pass)
                });
                Self::new(&Side::BOTH.map(|side| *game.fleet(side)), shots, kind)
            }
            Link::Hunt(challenge) => {
                let Challenge { setter, hunter, hunt, rival } = (**challenge).clone();
                let hunts = || rival.iter().chain([&hunt]);
                let mut fleets: Vec<_> = hunts().map(|hunt| *hunt.fleet()).collect();
                let kind = match setter {
                    Setter::Friend(setter) if rival.is_some() => Kind::Duel { setter, hunter },
                    Setter::Friend(setter) => Kind::Hunt { setter, hunter },
                    Setter::Daily(day) => {
                        fleets.clear();
                        Kind::Daily { day, hunter }
                    }
                };
                Self::new(&fleets, hunts().flat_map(Hunt::cells).map(byte), kind)
            }
        }
    }
}

impl Wire {
    fn new(fleets: &[Fleet], shots: impl Iterator<Item = u8>, kind: Kind) -> Self {
        let rules = fleets.first().map(Fleet::rules).filter(|&rules| rules != Rules::default());
        let ends =
            fleets.iter().flat_map(Fleet::ships).flat_map(|(_, span)| [span.first(), span.last()]);
        Self {
            rules: rules.and_then(|rules| serde_json::to_string(&rules).ok()).unwrap_or_default(),
            ships: ends.map(byte).collect(),
            shots: shots.collect(),
            kind,
        }
    }

    /// Lays each ship and plays each shot, so that only a legal game comes out.
    pub fn unpack(self) -> Checked<Link> {
        let rules = match &*self.rules {
            "" => Rules::default(),
            json => serde_json::from_str(json)?,
        };
        let (ships, shots) = (&mut Bytes(&self.ships), &mut Bytes(&self.shots));
        let was_left = matches!(self.kind, Kind::LeftBattle(_));
        let link = match self.kind {
            Kind::Battle(battle) | Kind::LeftBattle(battle) => {
                let Battle { players, opener, outcome, tenths, hinted } = battle;
                let start = Game::new([ships.fleet(rules)?, ships.fleet(rules)?], opener)?;
                let game = start.follow_record(|game| play(game, &mut Bytes(shots.0), outcome))?;
                let time = Duration::from_millis(100) * tenths;
                let players = players.unpack().0;
                Link::Battle(Box::new(Replay { players, game, time, hinted, was_left }))
            }
            Kind::Hunt { setter, hunter } => {
                hunt(Setter::Friend(setter), hunter, ships.fleet(rules)?, None, shots)?
            }
            Kind::Daily { day, hunter } => {
                hunt(Setter::Daily(day), hunter, day.fleet(), None, shots)?
            }
            Kind::Duel { setter, hunter } => {
                let mut rival = Hunt::new(ships.fleet(rules)?);
                while !rival.is_over() {
                    rival.fire(shots.cell()?)?;
                }
                hunt(Setter::Friend(setter), hunter, ships.fleet(rules)?, Some(rival), shots)?
            }
        };
        if ships.0.is_empty() { Ok(link) } else { Err(Flaw::Altered) }
    }
}

fn hunt(
    setter: Setter,
    hunter: Name,
    fleet: Fleet,
    rival: Option<Hunt>,
    shots: &mut Bytes,
) -> Checked<Link> {
    let mut hunt = Hunt::new(fleet);
    while !shots.0.is_empty() {
        hunt.fire(shots.cell()?)?;
    }
    Ok(Link::Hunt(Box::new(Challenge { setter, hunter, hunt, rival })))
}

fn play(mut game: Game, shots: &mut Bytes, outcome: Option<Outcome>) -> Checked<Game> {
    while !shots.0.is_empty() {
        if shots.skip(PASS) {
            game.pass(Duration::ZERO)?;
            continue;
        }
        let due = game.to_move().map_or(1, |side| game.shots_due(side));
        let turn = (0..due).map(|_| shots.shot()).collect::<Checked<Vec<_>>>()?;
        game.fire(&turn, Duration::ZERO)?;
    }
    match outcome.ok_or(Flaw::Unfinished)? {
        Outcome::Resignation(winner) => game.resign(winner.other(), Duration::ZERO)?,
        Outcome::Time(_) | Outcome::Draw if !game.call_time(Duration::MAX) => {
            game.forfeit(Duration::ZERO)?;
        }
        Outcome::Conquest(_) | Outcome::Time(_) | Outcome::Draw => {}
    }
    if game.outcome() == outcome { Ok(game) } else { Err(Flaw::FalseResult) }
}

fn shot_bytes(shot: Shot) -> Vec<u8> {
    match shot {
        Shot::Bomb(cell) => vec![byte(cell)],
        Shot::Missile(cell) => vec![MISSILE, byte(cell)],
        Shot::Blitz(cells) => [BLITZ].into_iter().chain(cells.map(byte)).collect(),
        Shot::Nuke(cell) => vec![NUKE, byte(cell)],
    }
}

const fn byte(cell: Cell) -> u8 {
    cell.row() * 16 + cell.column()
}

struct Bytes<'a>(&'a [u8]);

impl Bytes<'_> {
    fn cell(&mut self) -> Checked<Cell> {
        let byte = self.0.split_off_first().ok_or(Flaw::Altered)?;
        Cell::new(byte / 16, byte % 16).ok_or(Flaw::Altered)
    }

    fn skip(&mut self, sign: u8) -> bool {
        self.0.strip_prefix(&[sign]).map(|rest| self.0 = rest).is_some()
    }

    fn shot(&mut self) -> Checked<Shot> {
        Ok(if self.skip(MISSILE) {
            Shot::Missile(self.cell()?)
        } else if self.skip(BLITZ) {
            Shot::Blitz([self.cell()?, self.cell()?, self.cell()?, self.cell()?, self.cell()?])
        } else if self.skip(NUKE) {
            Shot::Nuke(self.cell()?)
        } else {
            Shot::Bomb(self.cell()?)
        })
    }

    fn fleet(&mut self, rules: Rules) -> Checked<Fleet> {
        let mut draft = Draft::new(rules);
        for ship in rules.ships() {
            draft.place(ship, Span::between(self.cell()?, self.cell()?).ok_or(Flaw::Altered)?)?;
        }
        draft.finish().ok_or(Flaw::Altered)
    }
}
