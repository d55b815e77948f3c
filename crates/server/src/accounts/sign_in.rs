//! The ways into and out of an account.
//!
//! Each way in gives a new token, and ends the one that it was asked with. So that an answer can be lost
//! safely, a request may be repeated until its token is first used; the password that it set proves it.

use matches::Name;
use protocol::{ApiError, BotError, Login, PasswordChange, Recovery, SignedIn};

use super::{
    Accounts, check_name_is_free, merge_guest,
    names::{NameFilter, PublicName},
    passwords,
};
use crate::{
    Error, Player,
    database::{Access, Account, NewToken, Reader, Secrets, TokenHolder, Transaction},
    error::log_failure,
    player::Role,
    secrets,
};

/// A player, and the token that they came with.
#[derive(Clone)]
pub struct Caller {
    /// Whose it is. If it has been replaced, this is the account that it was replaced for.
    pub player: Player,
    token_hash: String,
    /// Whether a sign-in whose answer may have been lost has ended it. It is then good only for a retry.
    is_replaced: bool,
}

impl Caller {
    fn guest(&self) -> Option<&Player> {
        Some(&self.player).filter(|player| !player.has_account())
    }
}

impl Accounts {
    /// The player whose token this is, unless it can only play.
    pub async fn identify(&self, token: &str) -> Result<Player, Error> {
        match self.check_token(token).await? {
            (player, Access::Full) => Ok(player),
            (_, Access::PlayOnly) => Err(ApiError::Bot(BotError::PlayOnly).into()),
        }
    }

    /// The player whose token this is, for a request that is a part of playing.
    pub async fn identify_for_play(&self, token: &str) -> Result<Player, Error> {
        Ok(self.check_token(token).await?.0)
    }

    async fn check_token(&self, token: &str) -> Result<(Player, Access), Error> {
        let (hash, now) = (secrets::hash(token), self.cluster.now());
        let holder = self.database.token_holder(&hash, now).await?;
        let TokenHolder { player, access, is_banned, is_worth_recording } =
            holder.ok_or(ApiError::UnknownToken)?;
        if is_banned {
            return Err(ApiError::Banned.into());
        }
        if is_worth_recording {
            // A full disk must not keep anyone from reading. The next use tries again.
            log_failure(
                self.database.write(move |tx| async move { tx.record_use(&hash, now).await }).await,
            );
        }
        Ok((player, access))
    }

    /// Who sends a request to sign up, to sign in or to set a password.
    pub async fn caller(&self, token: &str) -> Result<Caller, Error> {
        let token_hash = secrets::hash(token);
        if let Some(player) = self.database.replaced_by(&token_hash, self.cluster.now()).await? {
            return Ok(Caller { player, token_hash, is_replaced: true });
        }
        Ok(Caller { player: self.identify(token).await?, token_hash, is_replaced: false })
    }

    /// Makes an account of a guest, or of nobody. A bot's starts with nothing, whoever asks for it.
    pub async fn sign_up(&self, caller: Option<Caller>, login: Login) -> Result<SignedIn, Error> {
        let (caller, access) = (caller.filter(|_| !login.bot), access(&login));
        let role = if login.bot { Role::Bot } else { Role::Account };
        let filter = NameFilter::new(&self.database.name_rules().await?);
        let name = PublicName::new(&login.name, role, &filter).map_err(ApiError::BadName)?;
        let new = || Player { role, ..Player::new_guest(Name::default()) };
        let player = caller.as_ref().map_or_else(new, |caller| caller.player.clone());
        let first = self
            .create_account(caller.clone(), player, name.clone(), &login.password, access)
            .await;
        self.or_retry(first, caller, name.as_str(), &login.password, access).await
    }

    async fn create_account(
        &self,
        caller: Option<Caller>,
        player: Player,
        name: PublicName,
        password: &str,
        access: Access,
    ) -> Result<SignedIn, Error> {
        // Also before the slow hash, so that a refusal is quick.
        check_new_account(&self.database, &name, &player).await?;
        let (hashes, code) = new_secrets(password, name.as_str()).await?;
        let (id, token, now) = (player.id.clone(), secrets::random::<32>(), self.cluster.now());
        let create = move |tx: Transaction| async move {
            check_new_account(&tx, &name, &player).await?;
            tx.add_player(&player, now).await?;
            tx.add_account(&player.id, &name, &hashes).await?;
            let replaced = caller.as_ref().map(|caller| &*caller.token_hash);
            let new_token = NewToken::new(&player.id, &token, access, now);
            tx.carry_push_subscriptions(replaced, &new_token).await?;
            tx.sign_in(&new_token, replaced, true).await?;
            Ok(SignedIn { name: name.as_str().into(), token, recovery_code: Some(code) })
        };
        let signed_in = self.database.write(create).await?;
        self.connections.close_player(&id);
        Ok(signed_in)
    }

    /// Signs in. A guest's games pass to the account.
    pub async fn sign_in(&self, caller: Option<Caller>, login: Login) -> Result<SignedIn, Error> {
        let account = self.verify_password(&login.name, &login.password).await?;
        self.issue_token(caller.filter(|_| !login.bot), account, None, access(&login)).await
    }

    /// Signs in by the recovery code, with a new password, and ends every other sign-in.
    pub async fn recover(
        &self,
        caller: Option<Caller>,
        Recovery { name, recovery_code, new_password }: Recovery,
    ) -> Result<SignedIn, Error> {
        let account = self.database.account(&name).await?.ok_or(ApiError::WrongCode)?;
        let name = account.player.name.clone();
        let first = if account.secrets.recovery_hash == secrets::hash_code(&recovery_code) {
            self.set_password(caller.clone(), account, &new_password, Access::Full).await
        } else {
            Err(ApiError::WrongCode.into())
        };
        self.or_retry(first, caller, name.as_str(), &new_password, Access::Full).await
    }

    /// Also ends every other sign-in.
    pub async fn change_password(
        &self,
        caller: Caller,
        PasswordChange { password, new_password }: PasswordChange,
    ) -> Result<SignedIn, Error> {
        let name = caller.player.name.as_str();
        if caller.guest().is_some() {
            return Err(ApiError::NoAccount.into());
        }
        let first = async {
            if caller.is_replaced {
                return Err(ApiError::UnknownToken.into());
            }
            let account = self.verify_password(name, &password).await?;
            self.set_password(Some(caller.clone()), account, &new_password, Access::Full).await
        };
        self.or_retry(first.await, Some(caller.clone()), name, &new_password, Access::Full).await
    }

    /// Ends the sign-in that has this token.
    pub async fn sign_out(&self, token: &str) -> Result<(), Error> {
        let (player, hash) = (self.identify_for_play(token).await?.id, secrets::hash(token));
        let id = player.clone();
        self.database
            .write(move |tx| async move {
                tx.leave_queue(&id).await?;
                tx.revoke_token(&id, &hash).await
            })
            .await?;
        self.connections.close_player(&player);
        Ok(())
    }

    /// Names are public, so it does no harm that an unknown one is refused sooner.
    pub(super) async fn verify_password(
        &self,
        name: &str,
        password: &str,
    ) -> Result<Account, Error> {
        let account = self.database.account(name).await?.ok_or(ApiError::WrongPassword)?;
        let is_right = passwords::verify(password, &account.secrets.password_hash).await?;
        Ok(is_right.then_some(account).ok_or(ApiError::WrongPassword)?)
    }

    /// A request that was refused is a retry if it has just taken effect: the account with this very name
    /// has this password, and nobody has acted on the answer. It then gets a new answer.
    async fn or_retry(
        &self,
        first: Result<SignedIn, Error>,
        caller: Option<Caller>,
        name: &str,
        password: &str,
        access: Access,
    ) -> Result<SignedIn, Error> {
        if first.is_err()
            && let Some(account) = self.database.account(name).await?
            && account.player.name.as_str() == name
            && self.database.has_unconfirmed_code(&account.player.id, self.cluster.now()).await?
            && passwords::verify(password, &account.secrets.password_hash).await?
        {
            return self.set_password(caller, account, password, access).await;
        }
        first
    }

    async fn set_password(
        &self,
        caller: Option<Caller>,
        account: Account,
        password: &str,
        access: Access,
    ) -> Result<SignedIn, Error> {
        let hashes = new_secrets(password, account.player.name.as_str()).await?;
        self.issue_token(caller, account, Some(hashes), access).await
    }

    /// Gives the caller a sign-in to an account whose password or code they have shown, and sets any new secrets.
    async fn issue_token(
        &self,
        caller: Option<Caller>,
        account: Account,
        new: Option<(Secrets, String)>,
        access: Access,
    ) -> Result<SignedIn, Error> {
        let Account { player, secrets: old, is_banned } = account;
        if is_banned {
            return Err(ApiError::Banned.into());
        } else if access == Access::PlayOnly {
            player.expect_bot()?;
        } else if player.is_bot() && caller.as_ref().and_then(Caller::guest).is_some() {
            return Err(ApiError::Bot(BotError::GuestSignIn).into());
        }
        let Player { id, name, .. } = player;
        // The token of another account is left alone.
        let caller = caller.filter(|caller| caller.guest().is_some() || caller.player.id == id);
        let guest = caller.as_ref().and_then(Caller::guest).map(|guest| guest.id.clone());
        // Another request may have made this very account of the guest meanwhile.
        let guest = guest.filter(|guest| *guest != id);
        let ends_tokens = caller.is_some() || new.is_some() || access == Access::PlayOnly;
        let (account, replaced_guest, now) = (id.clone(), guest.clone(), self.cluster.now());
        let sign_in = move |tx: Transaction| async move {
            let current = tx.account(name.as_str()).await?;
            current
                .filter(|current| current.secrets == old && !current.is_banned)
                .ok_or(ApiError::WrongPassword)?;
            let token = secrets::random::<32>();
            let new_token = NewToken::new(&id, &token, access, now);
            let replaced = caller.as_ref().map(|caller| &*caller.token_hash);
            tx.carry_push_subscriptions(replaced, &new_token).await?;
            if let Some(guest) = &replaced_guest
                && tx.player(guest).await?.is_some_and(|player| !player.has_account())
            {
                merge_guest(&tx, guest, &id).await?;
            }
            if let Some((hashes, _)) = &new {
                tx.set_secrets(&id, hashes).await?;
                tx.revoke_tokens(&id).await?;
            }
            tx.sign_in(&new_token, replaced, new.is_some()).await?;
            let recovery_code = new.map(|(_, code)| code);
            Ok(SignedIn { name: name.as_str().into(), token, recovery_code })
        };
        let signed_in = match &guest {
            Some(guest) => {
                self.remove_player(guest, |game, _| game.transfer_seat(guest, &account), sign_in)
                    .await?
            }
            None => self.database.write(sign_in).await?,
        };
        if ends_tokens {
            self.connections.close_player(&account);
        }
        Ok(signed_in)
    }
}

const fn access(login: &Login) -> Access {
    if login.bot { Access::PlayOnly } else { Access::Full }
}

/// With the recovery code.
async fn new_secrets(password: &str, name: &str) -> Result<(Secrets, String), Error> {
    let (password_hash, code) = (passwords::hash(password, name).await?, secrets::recovery_code());
    Ok((Secrets { password_hash, recovery_hash: secrets::hash_code(&code) }, code))
}

async fn check_new_account(
    reader: &Reader,
    name: &PublicName,
    player: &Player,
) -> Result<(), Error> {
    if reader.player(&player.id).await?.is_some_and(|player| player.has_account()) {
        return Err(ApiError::SignedIn.into());
    }
    check_name_is_free(reader, name, player).await
}
