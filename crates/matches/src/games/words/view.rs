use std::mem;

use words::{Action, Ending, Play, Tiles};

use super::{Best, Words};
use crate::{Seat, Viewer};

/// A game of Words, as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The board, the viewer's rack and the tiles unseen. A spectator's rack is empty.
    pub table: words::View,
    /// How each seat stands.
    pub seats: Vec<SeatView>,
    /// Every turn so far, oldest first.
    pub turns: Vec<TurnView>,
    /// Why it is over, if it is.
    pub ending: Option<Ending>,
}

/// How one seat stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    /// Its points, with the settlement.
    pub total: i32,
    /// What the tiles left at the end add, or take away.
    pub settlement: i32,
    /// Its rack, once the game is over.
    pub left: Option<Tiles>,
    /// Its highest-scoring word, and that score.
    pub best_word: Option<(String, u32)>,
}

/// A turn that has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnView {
    /// Whose it was.
    pub seat: Seat,
    /// What they did.
    pub deed: Deed,
    /// Its points.
    pub score: u32,
    /// What it added to the board.
    pub play: Option<Play>,
    /// The better play that was missed. It tells of a rack, so until the end only its player sees it.
    pub missed: Option<Best>,
}

/// What a turn was used for, as everyone saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A word, on the board or in a race.
    Word(Action),
    /// This many tiles were changed. Which ones stays secret.
    Swap(usize),
    /// Nothing.
    Pass,
}

impl View {
    pub(super) fn of(Words { game, missed, .. }: &Words, viewer: Viewer) -> Self {
        let is_over = game.ending().is_some();
        let table = match viewer {
            Viewer::Seat(seat) => game.view_from(seat.0),
            Viewer::Spectator => {
                let mut table = game.view_from(0);
                table.unseen.extend(mem::take(&mut table.rack).iter());
                table
            }
        };
        let seats = game.players().iter().enumerate().map(|(seat, player)| SeatView {
            total: game.total(seat),
            settlement: game.settlement(seat),
            left: is_over.then(|| player.rack()),
            best_word: player.best_word().map(|(word, score)| (word.into(), score)),
        });
        let turns = game.turns().iter().enumerate().map(|(index, turn)| {
            let may_see = is_over || viewer == Viewer::Seat(Seat(turn.seat));
            TurnView {
                seat: Seat(turn.seat),
                deed: match &turn.action {
                    Action::Swap(tiles) => Deed::Swap(tiles.len()),
                    Action::Pass => Deed::Pass,
                    word @ (Action::Place(_) | Action::Spell(_)) => Deed::Word(word.clone()),
                },
                score: turn.score,
                play: turn.play.clone(),
                missed: missed.get(index).filter(|_| may_see).cloned().flatten(),
            }
        });
        Self { table, seats: seats.collect(), turns: turns.collect(), ending: game.ending() }
    }
}
