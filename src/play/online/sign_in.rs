//! The requests that begin a session.

use protocol::{Login, PasswordChange, Problem, Recovery, SignedIn};
use serde::Serialize;

use super::{
    Client, UNKNOWN_TOKEN,
    client::{json, signed_out},
};
use crate::browser::server;

impl Client {
    /// Signs up or recovers, and gives the recovery code. With `owns_games`, the guest's games go too.
    pub async fn enter(
        self,
        path: &str,
        body: &impl Serialize,
        owns_games: bool,
    ) -> Result<Option<String>, Problem> {
        let token = self.membership().token.filter(|_| owns_games);
        let signed_in = self.expect_code(ask_to_sign_in(path, token, body)).await?;
        Ok(self.take_up(signed_in, owns_games))
    }

    /// Gives a recovery code only if the last one was lost on its way here.
    pub async fn sign_in(self, login: Login, owns_games: bool) -> Result<Option<String>, Problem> {
        if self.membership().device.awaits_code {
            // The server takes this for a retry, if that request set this very password.
            let Login { name, password: new_password } = login.clone();
            let retry = Recovery { name, recovery_code: String::new(), new_password };
            if let Ok(code) = self.enter("/account/recover", &retry, owns_games).await {
                return Ok(code);
            }
        }
        let token = self.membership().token.filter(|_| owns_games);
        Ok(self.take_up(ask_to_sign_in("/account/sign-in", token, &login).await?, owns_games))
    }

    /// Gives the new recovery code.
    pub async fn change_password(self, change: &PasswordChange) -> Result<Option<String>, Problem> {
        let (sent, body) = (self.membership().token, json(change));
        let answer = self
            .expect_code(server::request("/account/password", sent.as_deref(), Some(&body)))
            .await;
        let signed_in: SignedIn =
            answer.inspect_err(|problem| self.on_refusal(problem, sent.as_deref()))?;
        let now = self.membership();
        if now.token == sent {
            self.edit_store(|store, server| store.replace_token(server, signed_in.token));
            Ok(signed_in.recovery_code)
        } else if now.device.signed_out.as_ref() == Some(&signed_in.name) {
            // Another tab had the old token refused, before this answer came.
            Ok(self.take_up(signed_in, false))
        } else {
            self.change(|membership| membership.device.to_revoke.push(signed_in.token));
            Err(signed_out())
        }
    }

    /// Remembers that a recovery code is on its way, for as long as no answer has come.
    async fn expect_code(
        self,
        request: impl Future<Output = Result<SignedIn, Problem>>,
    ) -> Result<SignedIn, Problem> {
        let awaited = self.membership().device.awaits_code;
        self.change(|membership| membership.device.awaits_code = true);
        let answer = request.await;
        let awaits =
            answer.as_ref().is_err_and(|problem| awaited || problem.error == server::UNREACHABLE);
        self.change(|membership| membership.device.awaits_code = awaits);
        answer
    }

    /// Gives its recovery code, if it has one.
    fn take_up(self, signed_in: SignedIn, owns_games: bool) -> Option<String> {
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
) -> Result<SignedIn, Problem> {
    let body = json(body);
    match server::request(path, token.as_deref(), Some(&body)).await {
        Err(problem) if problem.error == UNKNOWN_TOKEN => {
            server::request(path, None, Some(&body)).await
        }
        answer => answer,
    }
}
