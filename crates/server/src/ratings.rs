//! Glicko-2, with each game as a rating period.

use futures_util::{FutureExt, future::BoxFuture};
use matches::Seat;
use protocol::Rating;
use records::Timestamp;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use crate::{
    Error,
    database::Transaction,
    online_game::{GameEvent, OnlineGame},
    time::DAY,
};

/// Of the games between two accounts, only so many count in any [`MEETING_WINDOW`].
const MAX_MEETINGS: u32 = 5;
const MEETING_WINDOW: u64 = 7 * DAY;
/// A rating grows less sure with each of these that passes without a game.
const IDLE_PERIOD: u64 = 7 * DAY;

/// Moves both ratings, when a game that counts has its result.
pub fn on_game_event<'a>(
    tx: &'a Transaction,
    game: &'a mut OnlineGame,
    event: &'a GameEvent,
    now: Timestamp,
) -> BoxFuture<'a, Result<(), Error>> {
    let rate = async move {
        let (GameEvent::Ended, Some(result), Some([first, second])) =
            (event, game.result(), &game.accounts())
        else {
            return Ok(());
        };
        let kind = game.kind();
        if !game.policy().is_rated
            || tx.meetings([first, second], kind, now.saturating_sub(MEETING_WINDOW)).await?
                >= MAX_MEETINGS
        {
            return Ok(());
        }
        let before = [tx.strength(first, kind).await?, tx.strength(second, kind).await?];
        let after = Strength::after(before, result.winner.map(|seat| seat.0), now);
        for (seat, pair) in [[first, second], [second, first]].into_iter().enumerate() {
            tx.save_rating(pair, kind, after[seat]).await?;
            game.set_rating(Seat(seat), before[seat].rating(), after[seat].rating().points);
        }
        Ok(())
    };
    rate.boxed()
}

/// All that is known of how well someone plays one game.
#[derive(Clone, Copy, Default)]
pub struct Strength {
    pub(crate) glicko: Glicko2Rating,
    pub(crate) games: u32,
    pub(crate) rated_at: Timestamp,
}

impl Strength {
    /// As it is shown.
    pub fn rating(self) -> Rating {
        Rating { points: round(self.glicko.rating), games: self.games }
    }

    /// Both strengths after a game, which the one in the place `winner` won, or which was drawn.
    pub fn after(pair: [Self; 2], winner: Option<usize>, now: Timestamp) -> [Self; 2] {
        let outcome = match winner {
            Some(0) => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let [first, second] = pair.map(|strength| strength.as_of(now));
        let (first, second) = glicko2(&first, &second, &outcome, &Glicko2Config::new());
        [(first, pair[0]), (second, pair[1])].map(|(glicko, before)| Self {
            glicko,
            games: before.games + 1,
            rated_at: now,
        })
    }

    fn as_of(self, now: Timestamp) -> Glicko2Rating {
        let periods =
            if self.games == 0 { 0 } else { now.saturating_sub(self.rated_at) / IDLE_PERIOD };
        (0..periods).fold(self.glicko, |glicko, _| decay_deviation(&glicko))
    }
}

#[expect(clippy::cast_possible_truncation, reason = "a rating is in the thousands")]
fn round(points: f64) -> i32 {
    points.round() as i32
}
