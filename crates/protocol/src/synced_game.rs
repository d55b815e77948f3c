//! A client's side of one game, whatever becomes of its messages.

use crate::{Act, GameView, Problem};

/// The newest view that has arrived, and the action that it does not show yet.
#[derive(Clone, Debug, Default)]
pub struct SyncedGame {
    view: Option<GameView>,
    unanswered: Option<Act>,
    /// Whether the view came on a connection that has ended.
    is_stale: bool,
}

impl SyncedGame {
    /// Takes up again an action that was unanswered when the client last ran.
    pub const fn resume(unanswered: Option<Act>) -> Self {
        Self { view: None, unanswered, is_stale: false }
    }

    /// The game, once the server has told of it.
    pub const fn view(&self) -> Option<&GameView> {
        self.view.as_ref()
    }

    /// The action to send, and to send again until it is answered. A repeat is harmless.
    pub const fn unanswered(&self) -> Option<&Act> {
        self.unanswered.as_ref()
    }

    /// Takes an action up, unless one is still unanswered.
    pub fn propose(&mut self, action: String) -> bool {
        let Some(view) = self.view.as_ref().filter(|_| self.unanswered.is_none()) else {
            return false;
        };
        self.unanswered = Some(Act { nth: view.nth, action });
        true
    }

    /// The next view is taken whatever its version, since the server may have gone back to a backup.
    pub const fn reconnect(&mut self) {
        self.is_stale = true;
    }

    /// Takes a view, unless a newer one came first. The server's word is final: an action whose
    /// number is no longer the next is dropped.
    pub fn receive(&mut self, view: GameView) {
        if self.is_stale || self.view.as_ref().is_none_or(|own| own.version <= view.version) {
            self.unanswered.take_if(|act| act.nth != view.nth);
            (self.view, self.is_stale) = (Some(view), false);
        }
    }

    /// Drops the action if this refuses it for good, and tells whether it did.
    pub fn refuse(&mut self, problem: &Problem) -> bool {
        !problem.error.is_retryable()
            && self.unanswered.take_if(|act| problem.refused.as_ref() == Some(act)).is_some()
    }
}
