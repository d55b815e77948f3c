//! Glicko-2, with each game as a rating period.

use protocol::Rating;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};
use store::Timestamp;

use crate::time::DAY;

/// Of the games between two accounts, only so many count in any [`MEETING_WINDOW`].
pub const MOST_MEETINGS: u32 = 5;
pub const MEETING_WINDOW: u64 = 7 * DAY;
/// A rating grows less sure with each of these that passes without a game.
const IDLE_PERIOD: u64 = 7 * DAY;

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
        let [first, second] = pair.map(|it| it.as_of(now));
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
pub fn round(points: f64) -> i32 {
    points.round() as i32
}
