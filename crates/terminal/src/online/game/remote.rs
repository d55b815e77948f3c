//! A game on the server: its newest view, and the sending of actions.

use std::fmt::Display;

use protocol::{GameView, SyncedGame};

use crate::online::{Api, RequestError, retry};

pub struct RemoteGame {
    api: Api,
    synced: SyncedGame,
}

impl RemoteGame {
    pub fn new(api: Api, view: GameView) -> Self {
        let mut synced = SyncedGame::default();
        synced.receive(view);
        Self { api, synced }
    }

    pub const fn view(&self) -> &GameView {
        self.synced.view().expect("it is made with a view")
    }

    /// Takes a view from the socket, unless a newer one came first.
    pub fn receive(&mut self, view: GameView) {
        self.synced.receive(view);
    }

    pub fn refresh(&mut self) -> Result<(), RequestError> {
        let view = self.api.game(self.view().id)?;
        self.replace(view);
        Ok(())
    }

    /// Sends an action until it is answered. A repeat has the same `nth`, and so is harmless.
    ///
    /// A refusal is no error if the game has changed meanwhile, as when the opponent has resigned.
    pub fn act(&mut self, action: impl Display) -> Result<(), RequestError> {
        let (path, version) = (format!("/games/{}/actions", self.view().id), self.view().version);
        self.synced.propose(action.to_string());
        match retry(|| self.api.post(&path, &self.synced.unanswered())) {
            Ok(view) => self.replace(view),
            Err(refusal) => {
                self.refresh()?;
                if self.view().version == version {
                    return Err(refusal);
                }
            }
        }
        Ok(())
    }

    /// An answer is never out of date. If its version is lower, the server has gone back to a backup.
    fn replace(&mut self, view: GameView) {
        self.synced = SyncedGame::default();
        self.synced.receive(view);
    }
}
