//! The server's requests, each with its types.

use js_sys::encode_uri_component;
use leptos::prelude::*;
use protocol::{
    Act, ApiError, Block, BotRanking, Challenge, Command, Comparison, Credentials, DailyEntry,
    Done, FoundInvitation, GameKind, GameView, Identity, Invitation, Join, Leaders, NewGame,
    NewPlayer, Opponent, PeopleList, Person, Profile, QueueAlert, Report, TransferCode, Waiting,
    rooms::{RoomId, RoomTerms},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use store::{GameId, Membership};

use super::{Client, Connection};
use crate::browser::server::{self, RequestError, json};

/// A space, which a name does not count, keeps the path whole if the name is empty or dots.
pub(super) fn profile_path(name: &str) -> String {
    format!("/players/{}%20", encode_uri_component(name))
}

impl Client {
    pub async fn leaders(self, game: GameKind) -> Result<Leaders, RequestError> {
        self.read(&format!("/leaderboard/{}", game.key())).await
    }

    pub async fn bot_ranking(self) -> Result<BotRanking, RequestError> {
        self.read("/bots").await
    }

    pub async fn profile(self, name: &str) -> Result<Profile, RequestError> {
        self.read(&profile_path(name)).await
    }

    pub async fn find_invitation(self, code: &str) -> Result<FoundInvitation, RequestError> {
        // A dash, which a code does not count, keeps the path whole if the code is empty.
        self.read(&format!("/invites/{code}-")).await
    }

    pub async fn report(self, report: &Report) -> Result<(), RequestError> {
        self.post_as_player("/reports", report).await.map(|Done {}| ())
    }

    pub async fn create_game(self, terms: &NewGame) -> Result<GameId, RequestError> {
        let Invitation { id, .. } = self.post_as_player("/games", terms).await?;
        self.track(id);
        Ok(id)
    }

    pub async fn create_room(self, terms: &RoomTerms) -> Result<RoomId, RequestError> {
        self.post_as_player("/rooms", terms).await.map(|Invitation { id, .. }| id)
    }

    pub async fn join_game(self, id: GameId, join: &Join) -> Result<(), RequestError> {
        self.note(&self.post_as_player(&format!("/games/{id}/join"), join).await?);
        Ok(())
    }

    pub async fn challenge(
        self,
        opponent: Opponent,
        terms: NewGame,
    ) -> Result<GameId, RequestError> {
        let view = self.post_as_player("/challenges", &Challenge { opponent, terms }).await?;
        self.note(&view);
        Ok(view.id)
    }

    pub async fn block(self, opponent: Opponent, is_blocked: bool) -> Result<(), RequestError> {
        let Done {} = self.post_as_player("/blocks", &Block { opponent, is_blocked }).await?;
        Connection::get(self).refresh_lobby();
        Ok(())
    }

    /// Someone with no token has played nobody.
    pub async fn people(self) -> Result<PeopleList, RequestError> {
        match self.membership().token {
            Some(_) => self.request("/people", None).await,
            None => Ok(PeopleList::default()),
        }
    }

    pub async fn person(self, account: &str) -> Result<Person, RequestError> {
        self.request(&format!("/people/{}", encode_uri_component(account)), None).await
    }

    pub async fn waiting(self) -> Result<Waiting, RequestError> {
        self.request("/lobby/waiting", None).await
    }

    pub async fn set_queue_alert(self, game: Option<GameKind>) -> Result<(), RequestError> {
        let Done {} = self.post_as_player("/queue/alert", &QueueAlert { game }).await?;
        Connection::get(self).refresh_lobby();
        Ok(())
    }

    /// A guest whose games have moved elsewhere is not replaced by a new one, who would be counted again.
    pub async fn compare_daily(self, entry: &DailyEntry) -> Result<Comparison, RequestError> {
        self.ensure_guest().await?;
        self.request("/daily", Some(&json(entry))).await
    }

    pub async fn offer_transfer(self) -> Result<String, RequestError> {
        self.request("/account/transfer", Some("")).await.map(|TransferCode { code }| code)
    }

    pub async fn take_transfer(self, code: String) -> Result<(), RequestError> {
        // Before it too, or a fetch that it overtakes would think that the results had been cleared here.
        let await_results = || self.edit(|own| own.awaits_moved_results = true);
        self.ensure_guest().await?;
        await_results();
        let answer = self.post_as_player("/account/transfer/take", &TransferCode { code }).await;
        if let Ok(_) | Err(RequestError::Unreachable) = answer {
            await_results();
            Connection::get(self).open();
        }
        answer.map(|Done {}| ())
    }

    pub async fn export(self) -> Result<Box<RawValue>, RequestError> {
        self.request("/account/data", None).await
    }

    pub(super) async fn game(self, id: GameId) -> Result<GameView, RequestError> {
        self.request(&format!("/games/{id}"), None).await
    }

    /// Acts in a game that is not on screen.
    pub(super) async fn act(
        self,
        view: &GameView,
        command: Command<'_>,
    ) -> Result<GameView, RequestError> {
        let act = json(&Act { nth: view.nth, action: command.to_string() });
        self.request(&format!("/games/{}/actions", view.id), Some(&act)).await
    }

    pub(super) async fn identity(self, skip: usize) -> Result<Identity, RequestError> {
        self.request(&format!("/account?skip={skip}"), None).await
    }

    pub(super) async fn ensure_guest(self) -> Result<(), RequestError> {
        if self.membership().token.is_none() {
            self.become_guest(None).await.inspect_err(|error| self.on_refusal(error))?;
        }
        Ok(())
    }

    pub(super) async fn become_guest(self, club_code: Option<String>) -> Result<(), RequestError> {
        let guest = json(&NewPlayer { club_code, ..NewPlayer::default() });
        let Credentials { token, .. } = server::request("/players", None, Some(&guest)).await?;
        // Another tab may have become a guest meanwhile.
        self.edit(|membership| _ = membership.token.get_or_insert(token));
        Ok(())
    }

    /// Asks for the club's code, if that is what is missing.
    pub(super) fn on_refusal(self, error: &RequestError) {
        if *error == RequestError::Api(ApiError::MembersOnly) {
            self.club.info.write().iter_mut().for_each(|club| club.is_members_only = true);
            self.club.is_asked.set(true);
        }
    }

    /// For what is the same for everyone, whoever signs in or out meanwhile. Only a members-only club looks at the token.
    async fn read<T: DeserializeOwned>(self, path: &str) -> Result<T, RequestError> {
        match self.request(path, None).await {
            Err(RequestError::SignedOut) => self.request(path, None).await,
            answer => answer,
        }
    }

    /// Tells the server of a sign-out that it has yet to hear of.
    pub(super) async fn revoke_token(self, token: &str) -> Result<(), RequestError> {
        match server::request("/account/sign-out", Some(token), Some("")).await {
            Ok(Done {}) | Err(RequestError::SignedOut) => {
                self.edit(|membership| membership.device.to_revoke.retain(|other| other != token));
                Ok(())
            }
            Err(error) => Err(error),
        }
    }

    /// First becomes a guest if need be. Someone who has been signed out is told so instead.
    pub(super) async fn post_as_player<T: DeserializeOwned>(
        self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, RequestError> {
        let (body, is_guest) = (json(body), self.membership().account.is_none());
        let post = async || {
            self.ensure_guest().await?;
            self.request(path, Some(&body)).await
        };
        match post().await {
            Err(RequestError::SignedOut) if is_guest => post().await,
            answer => answer,
        }
    }

    /// With this browser's token, if it has one.
    pub(super) async fn request<T: DeserializeOwned>(
        self,
        path: &str,
        body: Option<&str>,
    ) -> Result<T, RequestError> {
        let Membership { token, device, .. } = self.membership();
        let answer = server::request(path, token.as_deref(), body).await;
        match answer {
            // It was meant for someone who has gone.
            _ if self.membership().device.session != device.session => {
                return Err(RequestError::SignedOut);
            }
            Err(RequestError::SignedOut) => self.on_unauthorized(token.as_deref()),
            Err(RequestError::Unreadable) => self.has_misread.set(true),
            Err(ref error) => self.on_refusal(error),
            Ok(_) => {}
        }
        answer
    }
}
