//! Words as it is stored.

use std::cmp::Reverse;

use matches::{
    Game, Name, Players, Record, Seat, Viewer,
    words::{Best, Words},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use words::{Ending, Level, Mode};

use crate::{Entry, Flaw, GameId, Saved, Timestamp, json::is_default};

/// The fields of a stored game.
#[derive(Serialize, Deserialize)]
pub struct Json {
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<Computer>,
    /// The engine's own record, with the players' names written in.
    game: Value,
    missed: Vec<Option<Best>>,
    #[serde(default, skip_serializing_if = "is_default")]
    aided: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    forfeit: bool,
}

#[derive(Serialize, Deserialize)]
struct Computer {
    level: Level,
    seat: Seat,
}

/// A finished game in figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// Each seat's points.
    pub totals: Vec<i32>,
    /// Each seat's highest-scoring word, and that score.
    pub best_words: Vec<Option<(String, u32)>>,
    /// How many turns the winner had.
    pub turns: usize,
    /// Whether it was a race that ended by passing the line.
    pub reached_line: bool,
}

impl Saved for Words {
    const KEY: &str = "words";

    type Json = Json;
    type Terms = Mode;
    type Figures = Figures;

    fn write(Record { game: words, players, is_aided, .. }: &Record<Self>) -> Json {
        let mut game = json!(words.game);
        for (name, seat) in names(&mut game).zip(players.seats()) {
            let given = players.0[seat].name.or("");
            *name = if players.has_remote() { given } else { players.bare_name(seat) }.into();
        }
        let computer = players.computer().map(|(seat, level)| Computer { level, seat });
        Json {
            computer,
            game,
            missed: words.missed.clone(),
            aided: *is_aided,
            forfeit: words.is_forfeit,
        }
    }

    fn read(
        Json { computer, mut game, missed, aided, forfeit }: Json,
    ) -> Result<Record<Self>, Flaw> {
        let name = |name: &mut Value| Name::deserialize(std::mem::replace(name, "".into()));
        let names = names(&mut game).map(name).collect::<Result<Vec<_>, _>>()?;
        let mut words = Self { game: words::Game::deserialize(game)?, missed, is_forfeit: forfeit };
        // A race that was begun without this rule plays on with it.
        words.game.return_played_tiles();
        let players = match (computer, &names[..]) {
            (None, _) => Players::friends(names),
            (Some(Computer { level, seat: seat @ Seat(0 | 1) }), [_, _]) => {
                // Those who gave no name were written down as whatever they were called.
                let mut players = Players::solo(Name::default(), seat.other(), level);
                for (seat, name) in players.seats().zip(names) {
                    if name.as_str() != players.bare_name(seat) {
                        players.0[seat].name = name;
                    }
                }
                players
            }
            _ => return Err(Flaw::Altered),
        };
        Ok(Record { is_aided: aided, ..Record::new(words, players) })
    }

    fn entry(json: Json, id: GameId, date: Timestamp) -> Result<Entry<Self>, Flaw> {
        let Record { game: words, players, is_aided, .. } = Self::read(json)?;
        let outcome = words.outcome().ok_or(Flaw::Unfinished)?;
        let view = words.view(Viewer::Spectator);
        let figures = Figures {
            totals: view.seats.iter().map(|seat| seat.total).collect(),
            best_words: view.seats.into_iter().map(|seat| seat.best_word).collect(),
            turns: view.turns.iter().filter(|turn| Some(turn.seat) == outcome.winner()).count(),
            reached_line: matches!(view.ending, Some(Ending::Finish(_))),
        };
        let terms = words.game.mode();
        Ok(Entry { id, date, players, terms, is_ranked: !is_aided, outcome, figures })
    }

    fn leads_to(&self, later: &Self) -> bool {
        later.game.turns().starts_with(self.game.turns())
    }

    /// First the races that passed the line, by the fewest turns; otherwise the highest total.
    fn merit(figures: &Figures, winner: Seat) -> impl Ord {
        let turns = if figures.reached_line { figures.turns } else { usize::MAX };
        (turns, Reverse(figures.totals[winner]))
    }
}

/// Where the engine's record has each player's name.
fn names(game: &mut Value) -> impl Iterator<Item = &mut Value> {
    let players = game.get_mut("players").and_then(Value::as_array_mut);
    players.into_iter().flatten().filter_map(|player| player.get_mut(0))
}
