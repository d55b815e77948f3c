//! How a game ended, in words.

use std::fmt;

use matches::Reason;
use protocol::{CallOffReason, GameView};

/// The last view of a game, and what the bot did wrong in it, if anything.
pub struct Ending {
    pub view: Box<GameView>,
    pub fault: Option<anyhow::Error>,
}

impl Ending {
    /// Whether it has a result, and not through a fault of the bot.
    pub const fn is_played_out(&self) -> bool {
        self.view.result.is_some() && self.fault.is_none()
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { view, fault } = self;
        write!(f, "{}: ", title(view))?;
        if let Some(fault) = fault {
            write!(f, "the bot {}. ", format!("{fault:#}").trim_end_matches('.'))?;
            return f.write_str("It has resigned.");
        }
        let Some(result) = &view.result else {
            return f.write_str(match view.called_off {
                Some(CallOffReason::Player { seat }) if Some(seat) == view.challenged => {
                    "the challenge was declined."
                }
                _ => "cancelled, with no result.",
            });
        };
        let verdict = match result.winner {
            None => "drawn",
            winner if winner == view.seat => "won",
            Some(_) => "lost",
        };
        let reason = match result.reason {
            Reason::Play => "",
            Reason::Resignation => " by resignation",
            Reason::Time => " on time",
            Reason::Agreement => " by agreement",
            Reason::Absence => " by absence",
        };
        write!(f, "{verdict}{reason}.")
    }
}

/// `Game 0123456789ab against Ada`.
pub fn title(view: &GameView) -> String {
    let name = view.others().find_map(|(_, other)| other.name.as_deref());
    let name = name.filter(|name| !name.is_empty()).unwrap_or(protocol::GUEST);
    format!("Game {} against {name}", view.id)
}
