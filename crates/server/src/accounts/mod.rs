//! Guests and accounts: what is kept of a player, and what they or whoever runs the server may do about it.

mod export;
pub(crate) mod names;
mod passwords;
mod sign_in;
mod transfer;

use std::sync::Arc;

use matches::Name;
use protocol::{ApiError, Credentials, GameKind, Identity, Leaders, Profile};

use crate::{
    Cluster, Database, Error, Games, Player,
    connections::Connections,
    database::{Account, NewToken, Reader, Transaction},
    error::log_failure,
    online_game::{Context, OnlineGame, Transition},
    player::PlayerId,
    rooms, secrets,
};
pub(crate) use export::AccountExport;
use names::PublicName;
pub use sign_in::Caller;

/// How many of a rating's steps an account's page shows.
const PROFILE_STEPS: u32 = 200;

/// Registers players, signs them in, and shows or deletes what is kept of them.
pub struct Accounts {
    pub(crate) database: Arc<Database>,
    pub(crate) cluster: Arc<Cluster>,
    pub(crate) connections: Arc<Connections>,
    pub(crate) games: Arc<Games>,
}

impl Accounts {
    /// Makes a guest.
    pub async fn register(&self, name: Name) -> Result<Credentials, Error> {
        let (player, token, now) =
            (Player::new_guest(name), secrets::random::<32>(), self.cluster.now());
        let register = move |tx: Transaction| async move {
            tx.add_player(&player, now).await?;
            tx.add_token(&NewToken::new(&player.id, &token, now)).await?;
            Ok(Credentials { id: player.id.as_str().into(), token })
        };
        self.database.write(register).await
    }

    /// Who a player is, and a page of their results, after the `skip` latest.
    pub async fn identity(&self, player: &Player, skip: u32) -> Result<Identity, Error> {
        let account = player.has_account.then(|| player.name.as_str().into());
        Ok(Identity { account, ended: self.database.results(&player.id, skip).await? })
    }

    /// The page of the account with this name.
    pub async fn profile(&self, name: &str) -> Result<Profile, Error> {
        let account = Some(self.find(name).await?).filter(|account| !account.is_banned);
        let Player { id, name, .. } = account.ok_or(ApiError::NoSuchPlayer)?.player;
        Ok(Profile {
            name: name.as_str().into(),
            careers: self.database.rating_histories(&id, PROFILE_STEPS).await?,
            recent: self.games.summaries(&self.database.listed_results(&id).await?).await?,
        })
    }

    /// The best at a game.
    pub async fn leaders(&self, game: GameKind) -> Result<Leaders, Error> {
        Ok(Leaders { players: self.database.leaders(game).await? })
    }

    /// Resigns a player's games, takes their name from every game, and forgets them.
    pub async fn delete(&self, player: &Player, password: &str) -> Result<(), Error> {
        if player.has_account {
            self.verify_password(player.name.as_str(), password).await?;
        }
        let id = player.id.clone();
        self.remove_player(
            &player.id,
            |game, context| game.remove_player(&player.id, protocol::FORMER_PLAYER, context),
            |tx| async move {
                rooms::replace_player(&tx, &id, None).await?;
                tx.delete_player(&id).await
            },
        )
        .await?;
        // The journal is soon overwritten in any case.
        log_failure(self.database.scrub().await);
        Ok(())
    }

    /// Gives an account another name, in its public games too.
    pub async fn rename(&self, name: &str, new_name: &str) -> Result<(), Error> {
        let player = self.find(name).await?.player;
        let name = PublicName::well_formed(new_name).map_err(ApiError::BadName)?;
        let (id, text) = (player.id.clone(), name.as_str().to_owned());
        let rename = move |tx: Transaction| async move {
            check_name_is_free(&tx, &name, &player).await?;
            tx.rename(&player.id, &name).await
        };
        self.database.write(rename).await?;
        self.games.edit_all(&id, |game, _| game.rename(&id, &text)).await
    }

    /// A banned account is signed out, cannot sign in, and is left off the leaderboard.
    pub async fn set_banned(&self, name: &str, is_banned: bool) -> Result<(), Error> {
        let id = self.find(name).await?.player.id;
        let ban = move |tx: Transaction| async move {
            if is_banned {
                tx.revoke_tokens(&id).await?;
            }
            tx.set_banned(&id, is_banned).await
        };
        self.database.write(ban).await
    }

    async fn find(&self, name: &str) -> Result<Account, Error> {
        Ok(self.database.account(name).await?.ok_or(ApiError::NoSuchPlayer)?)
    }

    /// Edits a player's games, and then has `job` delete the player. If that is cut short their token
    /// still works, so asking again finishes it.
    async fn remove_player<
        T: Send + 'static,
        F: Future<Output = Result<T, Error>> + Send + 'static,
    >(
        &self,
        player: &PlayerId,
        edit: impl Fn(&OnlineGame, &Context) -> Option<Transition>,
        job: impl FnOnce(Transaction) -> F + Send + 'static,
    ) -> Result<T, Error> {
        self.games.edit_all(player, &edit).await?;
        let done = self.database.write(job).await?;
        self.connections.close_player(player);
        // For a game that began meanwhile.
        log_failure(self.games.edit_all(player, &edit).await);
        Ok(done)
    }
}

/// Gives another player all that is left of a guest whose seats have passed to them, and deletes the guest.
async fn merge_guest(tx: &Transaction, guest: &PlayerId, heir: &PlayerId) -> Result<(), Error> {
    tx.merge_player(guest, heir).await?;
    rooms::replace_player(tx, guest, Some(heir)).await?;
    tx.delete_player(guest).await
}

async fn check_name_is_free(
    reader: &Reader,
    name: &PublicName,
    taker: &Player,
) -> Result<(), Error> {
    if reader.is_taken(name, &taker.id).await? { Err(ApiError::NameTaken.into()) } else { Ok(()) }
}
