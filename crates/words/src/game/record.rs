//! A game as it is stored: what happened, from which the rest follows.

use std::iter::zip;

use serde::{Deserialize, Serialize};

use crate::{Action, Bag, Ending, Game, Mode, Player, RACK_SIZE, Tiles};

#[derive(Serialize, Deserialize)]
pub struct Record {
    mode: Mode,
    /// Each name, and the tiles that it was dealt.
    players: Vec<(String, Tiles)>,
    /// Each action, and the tiles that were then drawn.
    turns: Vec<(Action, Tiles)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returns_from: Option<usize>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        let names = game.players.iter().map(|player| player.name().to_owned());
        Self {
            mode: game.mode,
            returns_from: game.returns_from,
            players: zip(names, game.dealt).collect(),
            turns: game.turns.into_iter().map(|turn| (turn.action, turn.drawn)).collect(),
            resigned: if let Some(Ending::Resignation(seat)) = game.ending {
                Some(seat)
            } else {
                None
            },
        }
    }
}

impl TryFrom<Record> for Game {
    type Error = String;

    fn try_from(record: Record) -> Result<Self, String> {
        let Record { mode, players: dealt, turns, resigned, returns_from } = record;
        let follow_rule = |game: &mut Self| {
            if returns_from == Some(game.turns.len()) {
                game.return_played_tiles();
            }
        };
        let (mut bag, mut players) = (mode.bag(), Vec::new());
        for (name, rack) in dealt {
            redraw(&mut bag, RACK_SIZE, rack)
                .ok_or("The tiles dealt cannot have come from the bag")?;
            let mut player = Player::new(name);
            player.rack = rack;
            players.push(player);
        }
        let mut game = Self::seat(mode, bag, players).map_err(|error| clause(&error))?;
        for (number, (action, drawn)) in zip(1.., turns) {
            follow_rule(&mut game);
            let verdict = game
                .judge(&action)
                .map_err(|error| format!("Turn {number}: {}", clause(&error)))?;
            let wanted = game.to_draw(&verdict);
            redraw(&mut game.bag, wanted, drawn).ok_or_else(|| {
                format!("Turn {number}: The tiles drawn cannot have come from the bag")
            })?;
            game.apply(&action, verdict, drawn);
        }
        follow_rule(&mut game);
        if let Some(seat) = resigned {
            game.resign(seat);
        }
        Ok(game)
    }
}

impl Game {
    /// The game as it stood before a turn, counted from zero, if it has had so many.
    pub fn before(&self, turn: usize) -> Option<Self> {
        let record = Record::from(self.clone());
        let turns = record.turns.get(..turn)?.into();
        Record { turns, resigned: None, ..record }.try_into().ok()
    }
}

/// Takes these tiles from the bag, if a draw of `wanted` could have given them.
fn redraw(bag: &mut Bag, wanted: usize, drawn: Tiles) -> Option<()> {
    let is_whole = drawn.len() == wanted.min(bag.remaining());
    bag.0 = bag.0.without(drawn.iter()).ok().filter(|_| is_whole)?;
    Some(())
}

/// Without its full stop, since Serde goes on with the place.
fn clause(error: &dyn ToString) -> String {
    error.to_string().trim_end_matches('.').into()
}
