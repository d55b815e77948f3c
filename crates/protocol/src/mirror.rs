//! A client's side of one game, whatever becomes of its messages.

use crate::{Act, GameView, Problem};

/// The newest view that has arrived, and the action that it does not show yet.
#[derive(Clone, Debug, Default)]
pub struct Mirror {
    view: Option<GameView>,
    unanswered: Option<Act>,
}

impl Mirror {
    /// Takes up again an action that was unanswered when the client last ran.
    pub const fn resume(unanswered: Option<Act>) -> Self {
        Self { view: None, unanswered }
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

    /// Takes a view, unless a newer one came first. The server's word is final: if another tab used
    /// the number of this one's action, that action is dropped.
    pub fn receive(&mut self, view: GameView) {
        if self.view.as_ref().is_none_or(|own| own.version <= view.version) {
            self.unanswered.take_if(|act| act.nth < view.nth);
            self.view = Some(view);
        }
    }

    /// Drops the action if this refuses it for good, and tells whether it did.
    pub fn refuse(&mut self, problem: &Problem) -> bool {
        !problem.is_passing()
            && self.unanswered.take_if(|act| problem.refused.as_ref() == Some(act)).is_some()
    }
}

#[test]
fn an_action_outlasts_a_fault_of_the_server_but_not_a_refusal() {
    let act = Act { nth: 0, action: "e4".into() };
    let mut mirror = Mirror::resume(Some(act.clone()));
    for (error, is_kept) in [("not_saved", true), ("clock_in_doubt", true), ("illegal", false)] {
        mirror.refuse(&Problem {
            error: error.into(),
            message: String::new(),
            refused: Some(act.clone()),
        });
        assert_eq!(mirror.unanswered().is_some(), is_kept);
    }
}
