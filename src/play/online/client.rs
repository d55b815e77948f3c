//! This browser as a guest of the server.

use leptos::prelude::*;
use protocol::{Credentials, GameView, NewPlayer, Problem};
use serde::{Serialize, de::DeserializeOwned};
use store::{GameId, Membership};

use crate::browser::{StoreSignals, server};

const UNKNOWN_TOKEN: &str = "unknown_token";

#[derive(Clone, Copy)]
pub struct Client(StoreSignals);

impl Client {
    /// None on a site with no server.
    pub fn get() -> Option<Self> {
        server::address().map(|_| Self(StoreSignals::get()))
    }

    pub fn membership(self) -> Membership {
        self.0.with(|store| store.membership(&server::address().unwrap_or_default()))
    }

    /// Asks as the guest, if this browser is one.
    pub async fn ask<T: DeserializeOwned>(self, path: &str) -> Result<T, Problem> {
        let answer = server::request(path, self.membership().token.as_deref(), None).await;
        answer.inspect_err(|problem| self.heed(problem))
    }

    /// Sends as the guest, and first becomes one if need be.
    pub async fn send<T: DeserializeOwned>(
        self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Problem> {
        let body = serde_json::to_string(body).unwrap_or_default();
        let send = async || server::request(path, Some(&self.token().await?), Some(&body)).await;
        match send().await.inspect_err(|problem| self.heed(problem)) {
            Err(problem) if problem.error == UNKNOWN_TOKEN => send().await,
            answer => answer,
        }
    }

    /// Forgets a guest that the server has swept away.
    pub fn heed(self, problem: &Problem) {
        if problem.error == UNKNOWN_TOKEN {
            self.change(|membership| *membership = Membership::default());
        }
    }

    /// Keeps track of one's own game while it is open or a rematch is awaited, and then of the rematch.
    /// Its result goes in the history as it ends.
    pub fn note(self, view: &GameView) {
        let Some(seat) = view.seat else { return };
        let is_tracked = self.membership().games.contains(&view.id);
        let awaits_rematch = view.players[seat].wants_rematch && view.rematch.is_none();
        if is_tracked && let Some(record) = &view.record {
            self.0.edit(|store| store.keep_result(&view.game.key(), record.get()));
            self.0.safeguard();
            view.rematch.into_iter().for_each(|next| self.track(next, true));
        }
        if is_tracked != (view.status.is_open() || awaits_rematch) {
            self.track(view.id, !is_tracked);
        }
    }

    pub fn track(self, id: GameId, is_open: bool) {
        self.change(|membership| {
            membership.games.retain(|&other| other != id);
            membership.games.extend(is_open.then_some(id));
        });
    }

    async fn token(self) -> Result<String, Problem> {
        if self.membership().token.is_none() {
            let guest =
                NewPlayer { name: untrack(|| self.0.setting(|settings| settings.name.clone())) };
            let guest = serde_json::to_string(&guest).unwrap_or_default();
            let Credentials { token, .. } = server::request("/players", None, Some(&guest)).await?;
            // Another tab may have become a guest meanwhile.
            self.change(|membership| _ = membership.token.get_or_insert(token));
        }
        Ok(self.membership().token.unwrap_or_default())
    }

    fn change(self, change: impl FnOnce(&mut Membership)) {
        self.0
            .with(|store| store.change_membership(&server::address().unwrap_or_default(), change));
    }
}
