//! Guests and accounts: what is kept of a player, and what they may do about it.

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
    database::{Access, NewToken, Reader, Transaction},
    error::log_failure,
    nicknames::{self, Audience},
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
        nicknames::check(&self.database, &name, Audience::Friends).await?;
        let (player, token, now) =
            (Player::new_guest(name), secrets::random::<32>(), self.cluster.now());
        let register = move |tx: Transaction| async move {
            tx.add_player(&player, now).await?;
            tx.add_token(&NewToken::new(&player.id, &token, Access::Full, now)).await?;
            Ok(Credentials { id: player.id.as_str().into(), token })
        };
        self.database.write(register).await
    }

    /// Who a player is, and a page of their results, after the `skip` latest.
    pub async fn identity(&self, player: &Player, skip: u32) -> Result<Identity, Error> {
        let account = player.has_account().then(|| player.name.as_str().into());
        let ended = self.database.results(&player.id, skip).await?;
        Ok(Identity { account, is_bot: player.is_bot(), ended })
    }

    /// The page of the account with this name.
    pub async fn profile(&self, name: &str) -> Result<Profile, Error> {
        let account = self.database.account(name).await?.filter(|account| !account.is_banned);
        let player = account.ok_or(ApiError::NoSuchPlayer)?.player;
        let id = &player.id;
        Ok(Profile {
            name: player.shown_name().as_str().into(),
            is_bot: player.is_bot(),
            mean: self.database.mean_shots(id).await?,
            careers: self.database.rating_histories(id, PROFILE_STEPS).await?,
            recent: self.games.summaries(&self.database.listed_results(id).await?).await?,
        })
    }

    /// The best at a game.
    pub async fn leaders(&self, game: GameKind) -> Result<Leaders, Error> {
        Ok(Leaders { players: self.database.leaders(game).await? })
    }

    /// Resigns a player's games, takes their name from every game, and forgets them.
    pub async fn delete(&self, player: &Player, password: &str) -> Result<(), Error> {
        if player.has_account() {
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

pub(crate) async fn check_name_is_free(
    reader: &Reader,
    name: &PublicName,
    taker: &Player,
) -> Result<(), Error> {
    if reader.is_taken(name, &taker.id).await? { Err(ApiError::NameTaken.into()) } else { Ok(()) }
}
