//! This browser as a guest of the server, or signed in to it.

use leptos::prelude::*;
use protocol::{
    Credentials, EndedGame, GameList, GameView, Identity, NewPlayer, Problem, SignedIn,
};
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

    /// The name that it is signed in under, followed as that changes.
    pub fn account(self) -> Option<String> {
        self.0.follow(|store| store.membership(&server::address().unwrap_or_default()).account)
    }

    /// Asks, with this browser's token if it has one.
    pub async fn ask<T: DeserializeOwned>(self, path: &str) -> Result<T, Problem> {
        self.request(path, None).await
    }

    /// Posts, with this browser's token if it has one.
    pub async fn post<T: DeserializeOwned>(
        self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Problem> {
        let body = serde_json::to_string(body).unwrap_or_default();
        match self.request(path, Some(&body)).await {
            Err(problem) if problem.error == UNKNOWN_TOKEN => self.request(path, Some(&body)).await,
            answer => answer,
        }
    }

    /// Posts, and first becomes a guest if need be.
    pub async fn send<T: DeserializeOwned>(
        self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Problem> {
        let body = serde_json::to_string(body).unwrap_or_default();
        let send = async || {
            self.enrol().await?;
            self.request(path, Some(&body)).await
        };
        match send().await {
            Err(problem) if problem.error == UNKNOWN_TOKEN => send().await,
            answer => answer,
        }
    }

    /// Forgets a guest that the server has swept away, or a sign-in that it has ended, unless the
    /// token that was `sent` has been replaced meanwhile.
    pub fn heed(self, problem: &Problem, sent: Option<&str>) {
        if problem.error == UNKNOWN_TOKEN && self.membership().token.as_deref() == sent {
            self.forget();
        }
    }

    pub fn forget(self) {
        self.change(|membership| *membership = Membership::default());
        self.0.edit(|_| ());
    }

    pub fn sign_in(self, SignedIn { name, token, .. }: SignedIn) {
        self.change(|membership| {
            (membership.account, membership.token) = (Some(name), Some(token));
        });
        self.0.edit(|_| ());
    }

    /// Brings here whatever an account has played elsewhere. What fails is fetched the next time.
    pub async fn catch_up(self) -> Option<()> {
        let (token, Identity { account, ended }) =
            (self.membership().token, self.ask("/account").await.ok()?);
        let is_same = || (self.membership().token == token).then_some(());
        is_same()?;
        self.change(|membership| {
            membership.account = account;
            membership.fetched.retain(|&id| ended.iter().any(|it| it.id == id));
        });
        self.ask::<GameList>("/games").await.ok()?.games.iter().for_each(|view| self.note(view));
        let fetched = self.membership().fetched;
        for &EndedGame { id, game } in ended.iter().filter(|it| !fetched.contains(&it.id)) {
            let record = self.ask::<GameView>(&format!("/games/{id}")).await.ok()?.record?;
            is_same()?;
            self.0.edit(|store| store.keep_result(&game.key(), record.get()));
            self.change(|membership| membership.fetched.push(id));
        }
        Some(())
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

    async fn request<T: DeserializeOwned>(
        self,
        path: &str,
        body: Option<&str>,
    ) -> Result<T, Problem> {
        let token = self.membership().token;
        let answer = server::request(path, token.as_deref(), body).await;
        answer.inspect_err(|problem| self.heed(problem, token.as_deref()))
    }

    async fn enrol(self) -> Result<(), Problem> {
        if self.membership().token.is_none() {
            let guest =
                NewPlayer { name: untrack(|| self.0.setting(|settings| settings.name.clone())) };
            let guest = serde_json::to_string(&guest).unwrap_or_default();
            let Credentials { token, .. } = server::request("/players", None, Some(&guest)).await?;
            // Another tab may have become a guest meanwhile.
            self.change(|membership| _ = membership.token.get_or_insert(token));
        }
        Ok(())
    }

    fn change(self, change: impl FnOnce(&mut Membership)) {
        self.0
            .with(|store| store.change_membership(&server::address().unwrap_or_default(), change));
    }
}
