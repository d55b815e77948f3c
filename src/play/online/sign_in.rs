//! The requests that begin a session, or end one for good.

use leptos::prelude::GetUntracked;
use protocol::{ApiError, Confirmation, Done, Login, PasswordChange, Profile, Recovery, SignedIn};
use serde::Serialize;
use store::Timestamp;

use super::{Client, api};
use crate::browser::{
    server::{self, RequestError, json},
    time,
};

const REPLACEMENT_MILLIS: Timestamp = 60_000;

impl Client {
    /// Gives the recovery code. With `owns_games`, the guest's games go to the account.
    pub async fn sign_up(
        self,
        login: &Login,
        owns_games: bool,
    ) -> Result<Option<String>, RequestError> {
        let login = Login { club_code: self.club.code.get_untracked(), ..login.clone() };
        let signed_up = self.set_password("/account", &login, owns_games).await;
        signed_up.inspect_err(|error| self.on_refusal(error))
    }

    /// Gives the new recovery code.
    pub async fn recover(
        self,
        recovery: &Recovery,
        owns_games: bool,
    ) -> Result<Option<String>, RequestError> {
        self.set_password("/account/recover", recovery, owns_games).await
    }

    async fn set_password(
        self,
        path: &str,
        body: &impl Serialize,
        owns_games: bool,
    ) -> Result<Option<String>, RequestError> {
        let token = self.membership().token.filter(|_| owns_games);
        let signed_in = self.expect_code(ask_to_sign_in(path, token, body)).await?;
        Ok(self.start_session(signed_in, owns_games))
    }

    /// Gives a recovery code only if the last one was lost on its way here.
    pub async fn sign_in(
        self,
        login: Login,
        owns_games: bool,
    ) -> Result<Option<String>, RequestError> {
        if self.membership().device.awaits_code {
            // The server takes this for a retry, if that request set this very password.
            let Login { name, password: new_password, .. } = login.clone();
            let retry = Recovery { name, recovery_code: String::new(), new_password };
            if let Ok(code) = self.recover(&retry, owns_games).await {
                return Ok(code);
            }
        }
        let token = self.membership().token.filter(|_| owns_games);
        let signed_in =
            self.replace_token(ask_to_sign_in("/account/sign-in", token, &login)).await?;
        Ok(self.start_session(signed_in, owns_games))
    }

    /// Gives the new recovery code.
    pub async fn change_password(
        self,
        change: &PasswordChange,
    ) -> Result<Option<String>, RequestError> {
        let (sent, body) = (self.membership().token, json(change));
        let answer = self
            .expect_code(server::request("/account/password", sent.as_deref(), Some(&body)))
            .await;
        if answer.as_ref().is_err_and(|error| *error == RequestError::SignedOut) {
            self.on_unauthorized(sent.as_deref());
        }
        let signed_in: SignedIn = answer?;
        if self.membership().token == sent {
            self.edit_store(|store, server| store.replace_token(server, signed_in.token));
            Ok(signed_in.recovery_code)
        } else {
            self.edit(|membership| membership.device.to_revoke.push(signed_in.token));
            Err(RequestError::SignedOut)
        }
    }

    /// If no answer comes, the account's own page tells whether it was done.
    pub async fn delete_account(self, confirmation: &Confirmation) -> Result<(), RequestError> {
        let (name, body) = (self.membership().account.unwrap_or_default(), json(confirmation));
        let is_gone = async || {
            let page = server::request::<Profile>(&api::profile_path(&name), None, None).await;
            page.err() == Some(ApiError::NoSuchPlayer.into())
        };
        let delete = async {
            match self.request::<Done>("/account/delete", Some(&body)).await {
                Err(RequestError::Unreachable) if is_gone().await => Ok(()),
                answer => answer.map(drop),
            }
        };
        self.replace_token(delete).await?;
        // Another tab may have found out first.
        if self.membership().account.is_some() {
            self.sign_out();
        }
        self.dismiss_signed_out();
        Ok(())
    }

    /// Every tab keeps the old token until the answer has come, or if that is lost, for long enough to ask again.
    async fn replace_token<T>(
        self,
        request: impl Future<Output = Result<T, RequestError>>,
    ) -> Result<T, RequestError> {
        let keep_until = |time| self.change(|own| own.device.replacing_token_until = time);
        keep_until(time::now() + REPLACEMENT_MILLIS);
        let answer = request.await;
        if answer.as_ref().err() != Some(&RequestError::Unreachable) {
            keep_until(0);
        }
        answer
    }

    /// Remembers that a recovery code is on its way, for as long as no answer has come.
    async fn expect_code(
        self,
        request: impl Future<Output = Result<SignedIn, RequestError>>,
    ) -> Result<SignedIn, RequestError> {
        let awaited = self.membership().device.awaits_code;
        self.change(|membership| membership.device.awaits_code = true);
        let answer = self.replace_token(request).await;
        let awaits =
            answer.as_ref().is_err_and(|error| awaited || *error == RequestError::Unreachable);
        self.change(|membership| membership.device.awaits_code = awaits);
        answer
    }

    /// Gives its recovery code, if it has one.
    fn start_session(self, signed_in: SignedIn, owns_games: bool) -> Option<String> {
        let SignedIn { name, token, recovery_code } = signed_in;
        self.change(|membership| membership.device.awaits_code = false);
        self.edit_store(|store, server| store.sign_in(server, name, token, owns_games));
        recovery_code
    }
}

/// A guest's token that the server no longer knows is no obstacle.
async fn ask_to_sign_in(
    path: &str,
    token: Option<String>,
    body: &impl Serialize,
) -> Result<SignedIn, RequestError> {
    let body = json(body);
    match server::request(path, token.as_deref(), Some(&body)).await {
        Err(RequestError::SignedOut) => server::request(path, None, Some(&body)).await,
        answer => answer,
    }
}
