//! A bot's account: `wardroom bot`, and the token that `connect` plays with.

use std::{
    env,
    io::{self, IsTerminal},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, Subcommand};
use protocol::{ApiError, Identity, Login, SignedIn};

use super::{Api, RequestError, client::ServerUrl};
use crate::{TOKEN_VARIABLE, console::say};

/// The server makes passwords wait when a whole class sends them at once.
const PASSWORD_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Subcommand)]
pub enum AccountCommand {
    /// Make a bot's account, and print its token
    Create {
        #[command(flatten)]
        account: Account,
        /// The club's code, if the server is for members only
        #[arg(long, value_name = "CODE")]
        club_code: Option<String>,
    },
    /// Print a new token for a bot, and revoke its earlier ones
    Token(Account),
}

#[derive(Args)]
#[command(after_help = "The password is asked for, or read from standard input if that is piped.")]
pub struct Account {
    #[arg(help = "The server, like https://play.example.org")]
    url: ServerUrl,
    /// The bot's name
    name: String,
}

impl AccountCommand {
    pub fn run(self) -> Result<()> {
        let (Account { url, name }, club_code, is_new) = match self {
            Self::Create { account, club_code } => (account, club_code, true),
            Self::Token(account) => (account, None, false),
        };
        let api = Api::find(&url)?.with_timeout(PASSWORD_TIMEOUT);
        let login = Login { name, password: read_password(is_new)?, bot: true, club_code };
        let path = if is_new { "/account" } else { "/account/sign-in" };
        let SignedIn { name, token, recovery_code } = match api.post(path, &login) {
            Err(RequestError::Refused(refusal @ ApiError::MembersOnly)) => {
                bail!("{refusal} Then add --club-code CODE.")
            }
            answer => answer?,
        };
        say(if is_new {
            format!("{name} now has an account. Keep these secret; they are not shown again.\n")
        } else {
            format!("{name} has a new token, and its earlier ones are revoked.\n")
        })?;
        say(format_args!("Token: {token}"))?;
        recovery_code.iter().try_for_each(|code| say(format_args!("Recovery code: {code}")))?;
        say(format_args!("\nTo play, run:\n\nexport {TOKEN_VARIABLE}={token}"))?;
        Ok(say(format_args!("wardroom battleship connect {} -- python3 bot.py", api.server()))?)
    }
}

fn read_password(is_new: bool) -> Result<String> {
    if !io::stdin().is_terminal() {
        let line = io::stdin().lines().next();
        return Ok(line.context("Give the password as a line on standard input.")??);
    }
    let password = rpassword::prompt_password("The bot's password: ")?;
    if is_new {
        let again = rpassword::prompt_password("The same again: ")?;
        ensure!(again == password, "The two passwords differ.");
    }
    Ok(password)
}

/// The API with the token from the environment, and the name of the bot whose token that is.
pub fn sign_in(url: &ServerUrl) -> Result<(Api, String)> {
    let token = env::var(TOKEN_VARIABLE).unwrap_or_default().trim().to_owned();
    let create = format!("`wardroom bot create {url} NAME`");
    ensure!(!token.is_empty(), "{TOKEN_VARIABLE} is not set. To get a bot's token, run {create}.");
    ensure!(token.chars().all(|c| c.is_ascii_graphic()), unknown_token(url));
    let api = Api::find(url)?.with_token(token);
    let identity = api.get("/account").map_err(|error| explain(error.into(), url))?;
    let Identity { account: Some(name), is_bot: true, .. } = identity else {
        bail!(
            "The token in {TOKEN_VARIABLE} is a person's. A bot needs its own account: run {create}."
        );
    };
    Ok((api, name))
}

/// Says what to run, if the error is that the server does not know the token.
pub fn explain(error: anyhow::Error, url: &ServerUrl) -> anyhow::Error {
    match error.downcast_ref() {
        Some(RequestError::Refused(ApiError::UnknownToken)) => unknown_token(url),
        _ => error,
    }
}

fn unknown_token(url: &ServerUrl) -> anyhow::Error {
    anyhow!(
        "The token in {TOKEN_VARIABLE} is wrong, or has been revoked. \
        To get a new one, run `wardroom bot token {url} NAME`."
    )
}
