//! A name kept with a password, and what whoever runs the server may do about one.

use std::sync::Arc;

use matches::Name;
use protocol::{Career, GameView, Identity, Login, PasswordChange, Recovery, SignedIn};
use serde::Serialize;
use store::Timestamp;
use utoipa::ToSchema;

use super::{Hall, Player};
use crate::{
    Error,
    database::{Account, Keys, Reader, Transaction},
    lock,
    names::{self, PublicName},
    passwords, secrets,
    table::{Moment, Table},
};

/// A player, and the token that they came with.
#[derive(Clone)]
pub struct Caller {
    /// Whose it is.
    pub player: Player,
    /// As it was sent.
    pub token: String,
}

/// All that the server keeps of a player, but for hashes.
#[derive(Serialize, ToSchema)]
pub struct Dossier {
    name: String,
    /// In milliseconds since 1970, as are the desertions.
    created: u64,
    careers: Vec<Career>,
    /// When they lately abandoned a stranger.
    #[schema(value_type = Vec<u64>)]
    desertions: Vec<Timestamp>,
    games: Vec<GameView>,
}

impl Hall {
    /// Makes an account of a guest, or of nobody.
    pub async fn sign_up(
        &self,
        caller: Option<Caller>,
        Login { name, password }: Login,
    ) -> Result<SignedIn, Error> {
        let (name, (keys, code), now) =
            (PublicName::new(&name)?, new_keys(&password).await?, self.now());
        let nobody =
            || Caller { player: Player::guest(Name::default()), token: secrets::random::<32>() };
        let Caller { player, token } = caller.unwrap_or_else(nobody);
        self.database
            .write(move |tx| async move {
                if tx.player(&player.id).await?.is_some_and(|it| it.has_account) {
                    return Err(Error::conflict("signed_in", "You have an account already."));
                }
                check_free(&tx, &name, &player).await?;
                tx.add_player(&player, now).await?;
                tx.add_account(&player.id, &name, &keys).await?;
                tx.give_token(&player.id, &secrets::hash(&token)).await?;
                Ok(SignedIn { name: name.as_str().into(), token, recovery_code: Some(code) })
            })
            .await
    }

    /// Signs in. A guest's games pass to the account.
    pub async fn sign_in(
        self: &Arc<Self>,
        caller: Option<Caller>,
        login: Login,
    ) -> Result<SignedIn, Error> {
        let account = self.unlock(&login.name, &login.password).await?;
        self.admit(caller, account, None).await
    }

    /// Signs in by the recovery code, with a new password, and ends every other sign-in.
    pub async fn recover(
        self: &Arc<Self>,
        caller: Option<Caller>,
        recovery: Recovery,
    ) -> Result<SignedIn, Error> {
        let hash = secrets::hash(&secrets::tidy_code(&recovery.recovery_code));
        let account = self.database.account(&names::key(&recovery.name)).await?;
        let wrong = || Error::forbidden("wrong_code", "That name or recovery code is wrong.");
        let account = account.filter(|it| it.keys.recovery == hash).ok_or_else(wrong)?;
        self.admit(caller, account, Some(new_keys(&recovery.new_password).await?)).await
    }

    /// Also ends every other sign-in.
    pub async fn change_password(
        self: &Arc<Self>,
        caller: Caller,
        change: PasswordChange,
    ) -> Result<SignedIn, Error> {
        if !caller.player.has_account {
            return Err(Error::conflict("no_account", "A guest has no password."));
        }
        let account = self.unlock(caller.player.name.as_str(), &change.password).await?;
        self.admit(Some(caller), account, Some(new_keys(&change.new_password).await?)).await
    }

    /// Ends the sign-in that has this token.
    pub async fn sign_out(&self, Caller { player, token }: Caller) -> Result<(), Error> {
        let id = player.id.clone();
        self.database
            .write(move |tx| async move {
                tx.leave_queue(&id).await?;
                tx.revoke_token(&id, &secrets::hash(&token)).await
            })
            .await?;
        lock(&self.presence).dismiss(&player.id);
        Ok(())
    }

    /// Resigns a player's games, takes their name from every game, and forgets them.
    pub async fn delete_player(
        self: &Arc<Self>,
        player: &Player,
        password: &str,
    ) -> Result<(), Error> {
        if player.has_account {
            self.unlock(player.name.as_str(), password).await?;
        }
        let id = player.id.clone();
        self.retire(
            &player.id,
            |table, moment| table.without(&player.id, moment),
            |tx| async move { tx.delete_player(&id).await },
        )
        .await
    }

    /// Who a player is, and where their results are.
    pub async fn identity(&self, player: &Player) -> Result<Identity, Error> {
        let account = player.has_account.then(|| player.name.as_str().into());
        Ok(Identity { account, ended: self.database.results(&player.id).await? })
    }

    pub(crate) async fn dossier(&self, Player { id, name, .. }: &Player) -> Result<Dossier, Error> {
        let mut games = Vec::new();
        for batch in self.database.all_games(id).await?.chunks(16) {
            for row in self.database.games(batch).await? {
                games.push(self.view_of(&Table::read(&row)?, Some(id)));
            }
        }
        Ok(Dossier {
            name: name.as_str().into(),
            created: self.database.created(id).await?,
            careers: self.database.careers(id, u32::MAX).await?,
            desertions: self.database.desertions(id, 0).await?,
            games,
        })
    }

    /// Gives an account another name, in its public games too.
    pub async fn rename(self: &Arc<Self>, name: &str, new_name: &str) -> Result<(), Error> {
        let (player, name) = (self.named(name).await?, PublicName::new(new_name)?);
        let (id, text) = (player.id.clone(), name.as_str().to_owned());
        self.database
            .write(move |tx| async move {
                check_free(&tx, &name, &player).await?;
                tx.rename(&player.id, &name).await
            })
            .await?;
        self.edit_games(&id, |table, _| table.renamed(&id, &text)).await
    }

    /// A banned account is signed out, cannot sign in, and is left off the leaderboard.
    pub async fn set_banned(&self, name: &str, is_banned: bool) -> Result<(), Error> {
        let id = self.named(name).await?.id;
        self.database
            .write(move |tx| async move {
                if is_banned {
                    tx.revoke_tokens(&id).await?;
                }
                tx.set_banned(&id, is_banned).await
            })
            .await
    }

    async fn named(&self, name: &str) -> Result<Player, Error> {
        Ok(self.database.account(&names::key(name)).await?.ok_or_else(Error::no_player)?.player)
    }

    /// Names are public, so it does no harm that an unknown one is refused sooner.
    async fn unlock(&self, name: &str, password: &str) -> Result<Account, Error> {
        let account = self.database.account(&names::key(name)).await?.ok_or_else(wrong_password)?;
        passwords::is_right(password, &account.keys.password)
            .await?
            .then_some(account)
            .ok_or_else(wrong_password)
    }

    /// Gives the caller a sign-in to an account that they have unlocked, and sets any new keys.
    async fn admit(
        self: &Arc<Self>,
        caller: Option<Caller>,
        account: Account,
        new: Option<(Keys, String)>,
    ) -> Result<SignedIn, Error> {
        let Account { player: Player { id, name, .. }, keys, is_banned } = account;
        if is_banned {
            return Err(Error::forbidden("banned", "This account has been banned."));
        }
        let caller = caller.filter(|it| !it.player.has_account || it.player.id == id);
        let guest =
            caller.as_ref().filter(|it| !it.player.has_account).map(|it| it.player.id.clone());
        // A new password must also shut out whoever has copied the caller's token.
        let token =
            caller.filter(|_| new.is_none()).map_or_else(secrets::random::<32>, |it| it.token);
        let (account, leaver, has_new_keys) = (id.clone(), guest.clone(), new.is_some());
        let sign_in = move |tx: Transaction| async move {
            let as_it_is = tx.account(&names::key(name.as_str())).await?;
            as_it_is.filter(|it| it.keys == keys && !it.is_banned).ok_or_else(wrong_password)?;
            if let Some(guest) = &leaver {
                tx.pass_desertions(guest, &id).await?;
                tx.delete_player(guest).await?;
            }
            if let Some((keys, _)) = &new {
                tx.set_keys(&id, keys).await?;
                tx.revoke_tokens(&id).await?;
            }
            tx.give_token(&id, &secrets::hash(&token)).await?;
            Ok(SignedIn {
                name: name.as_str().into(),
                token,
                recovery_code: new.map(|(_, code)| code),
            })
        };
        let signed_in = match &guest {
            Some(guest) => {
                self.retire(guest, |table, _| table.passed(guest, &account), sign_in).await?
            }
            None => self.database.write(sign_in).await?,
        };
        if has_new_keys {
            lock(&self.presence).dismiss(&account);
        }
        Ok(signed_in)
    }

    /// Edits a player's games, and then has `job` delete the player. If that is cut short their token
    /// still works, so asking again finishes it.
    async fn retire<T: Send + 'static, F: Future<Output = Result<T, Error>> + Send + 'static>(
        self: &Arc<Self>,
        player: &str,
        edit: impl Fn(&Table, &Moment) -> Option<Table>,
        job: impl FnOnce(Transaction) -> F + Send + 'static,
    ) -> Result<T, Error> {
        self.edit_games(player, &edit).await?;
        let done = self.database.write(job).await?;
        lock(&self.presence).dismiss(player);
        // For a game that began meanwhile. A failure has been logged, and must not cost the answer.
        _ = self.edit_games(player, &edit).await;
        Ok(done)
    }
}

/// With the recovery code.
async fn new_keys(password: &str) -> Result<(Keys, String), Error> {
    let code = secrets::recovery_code();
    Ok((
        Keys {
            password: passwords::hash(password).await?,
            recovery: secrets::hash(&secrets::tidy_code(&code)),
        },
        code,
    ))
}

async fn check_free(reader: &Reader, name: &PublicName, taker: &Player) -> Result<(), Error> {
    if reader.is_taken(name, &taker.id).await? {
        return Err(Error::conflict(
            "name_taken",
            "That name, or one that looks like it, is taken.",
        ));
    }
    Ok(())
}

fn wrong_password() -> Error {
    Error::forbidden("wrong_password", "That name or password is wrong.")
}
