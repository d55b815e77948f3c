//! This browser as a guest of the server, or signed in to it.

use leptos::{ev, prelude::*, task::spawn_local};
use matches::Name;
use protocol::{Credentials, Done, NewPlayer, Problem};
use serde::{Serialize, de::DeserializeOwned};
use store::{GameId, Membership, Store};

use crate::{
    browser::{StoreSignals, kept, listen, server},
    ui::Binding,
};

pub const UNKNOWN_TOKEN: &str = "unknown_token";

#[derive(Clone, Copy)]
pub struct Client {
    pub(super) store: StoreSignals,
    session: Memo<u32>,
    /// Whether something from the server could not be read.
    pub(super) has_misread: RwSignal<bool>,
}

impl Client {
    /// Makes one for every component below this one, if the site has a server.
    pub fn provide(store: StoreSignals) -> Option<Self> {
        let address = server::address()?;
        // Whatever follows the session thereby starts after the last one's drafts have gone.
        let session = Memo::new(move |_| {
            let session = store.follow(|store| store.membership(&address).device.session);
            kept::enter_session(session);
            session
        });
        let client = Self { store, session, has_misread: RwSignal::new(false) };
        Effect::watch(move || session.get(), move |_, _, _| client.revoke_tokens(), true);
        listen(ev::online, move |_| client.revoke_tokens());
        provide_context(client);
        Some(client)
    }

    /// None on a site with no server.
    pub fn get() -> Option<Self> {
        use_context()
    }

    pub fn membership(self) -> Membership {
        self.with_store(Store::membership)
    }

    /// Reads the membership, and again whenever someone signs in or out, in any tab.
    pub fn follow<T>(self, read: impl FnOnce(Membership) -> T) -> T {
        self.store.follow(|_| ());
        read(self.membership())
    }

    /// The name that it is signed in under, followed as that changes.
    pub fn account(self) -> Option<String> {
        self.follow(|membership| membership.account)
    }

    /// Changes at each sign-in and sign-out, in any tab.
    pub fn session(self) -> u32 {
        self.session.get()
    }

    /// How many online games are here, under way or finished.
    pub fn count_games(self) -> usize {
        self.store.follow(|_| ());
        self.with_store(Store::count_online_games)
    }

    /// The player's name for a game: the one that they last gave, or else their account's, or else the
    /// one in the settings.
    pub fn name(self) -> Binding<Name> {
        let get = move || {
            let own = self.follow(|own| own.name.or(own.account.map(|name| Name::clipped(&name))));
            own.unwrap_or_else(|| self.store.setting(|settings| settings.name.clone()))
        };
        Binding::new(get, move |name| self.edit(|membership| membership.name = Some(name)))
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
        self.request(path, Some(&json(body))).await
    }

    /// Posts, and first becomes a guest if need be. Someone who has been signed out is told so instead.
    pub async fn send<T: DeserializeOwned>(
        self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Problem> {
        let (body, is_guest) = (json(body), self.membership().account.is_none());
        let send = async || {
            self.ensure_guest().await?;
            self.request(path, Some(&body)).await
        };
        match send().await {
            Err(problem) if problem.error == UNKNOWN_TOKEN && is_guest => send().await,
            answer => answer,
        }
    }

    /// Takes effect at once. The server is told as soon as it can be.
    pub fn sign_out(self) {
        self.edit_store(Store::sign_out);
    }

    /// The player knows that the server has signed them out.
    pub fn dismiss_signed_out(self) {
        self.edit(|membership| membership.device.signed_out = None);
    }

    /// Forgets a guest that the server has swept away, or a sign-in that it has ended, unless the
    /// token that was `sent` has been replaced meanwhile.
    pub fn on_refusal(self, problem: &Problem, sent: Option<&str>) {
        if problem.error == UNKNOWN_TOKEN
            && sent.is_some()
            && self.membership().token.as_deref() == sent
        {
            self.edit_store(Store::lose_token);
        }
    }

    /// Logs something from the server that cannot be read, and has the player told.
    pub(super) fn report_misread(self, cause: &dyn std::fmt::Display) {
        server::log_unreadable(cause);
        self.has_misread.set(true);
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
        let Membership { token, device, .. } = self.membership();
        let answer = server::request(path, token.as_deref(), body).await;
        match answer {
            // It was meant for someone who has gone.
            _ if self.membership().device.session != device.session => Err(signed_out()),
            Err(problem) if problem.error == UNKNOWN_TOKEN => {
                self.on_refusal(&problem, token.as_deref());
                Err(signed_out())
            }
            Err(problem) if problem.error == server::UNREADABLE => {
                self.has_misread.set(true);
                Err(problem)
            }
            answer => answer,
        }
    }

    async fn ensure_guest(self) -> Result<(), Problem> {
        if self.membership().token.is_none() {
            let guest = json(&NewPlayer::default());
            let Credentials { token, .. } = server::request("/players", None, Some(&guest)).await?;
            // Another tab may have become a guest meanwhile.
            self.change(|membership| _ = membership.token.get_or_insert(token));
        }
        Ok(())
    }

    /// Tells the server of each sign-out that it has yet to hear of.
    pub(super) fn revoke_tokens(self) {
        for token in self.membership().device.to_revoke {
            spawn_local(async move {
                let answer = server::request("/account/sign-out", Some(&token), Some("")).await;
                if answer.map_or_else(|problem| problem.error == UNKNOWN_TOKEN, |Done {}| true) {
                    self.change(|membership| membership.device.to_revoke.retain(|it| *it != token));
                }
            });
        }
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Membership)) {
        self.with_store(|store, server| store.change_membership(server, change));
    }

    /// As [`Client::change`], for something that a page may be showing.
    pub(super) fn edit(self, change: impl FnOnce(&mut Membership)) {
        self.edit_store(|store, server| store.change_membership(server, change));
    }

    fn with_store<T>(self, task: impl FnOnce(&mut Store, &str) -> T) -> T {
        self.store.with(|store| task(store, &server::address().unwrap_or_default()))
    }

    pub(super) fn edit_store<T>(self, task: impl FnOnce(&mut Store, &str) -> T) -> T {
        self.store.edit(|store| task(store, &server::address().unwrap_or_default()))
    }
}

pub(super) fn signed_out() -> Problem {
    Problem::new(UNKNOWN_TOKEN, "You have been signed out. Sign in, and try again.")
}

pub(super) fn json(body: &impl Serialize) -> String {
    serde_json::to_string(body).unwrap_or_default()
}
