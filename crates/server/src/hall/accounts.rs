//! What is kept of a player, and what they or whoever runs the server may do about it.

use std::sync::Arc;

use protocol::{Career, GameView, Identity};
use serde::Serialize;
use store::Timestamp;
use utoipa::ToSchema;

use super::{Hall, Player};
use crate::{
    Error,
    database::{Reader, Transaction},
    lock,
    names::{self, PublicName},
    table::{Moment, Table},
};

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
        .await?;
        // A failure has been logged, and the journal is soon overwritten in any case.
        _ = self.database.scrub().await;
        Ok(())
    }

    /// Who a player is, and a page of their results, after the `skip` latest.
    pub async fn identity(&self, player: &Player, skip: u32) -> Result<Identity, Error> {
        let account = player.has_account.then(|| player.name.as_str().into());
        Ok(Identity { account, ended: self.database.results(&player.id, skip).await? })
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
        let (player, name) = (self.named(name).await?, PublicName::well_formed(new_name)?);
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

    /// Edits a player's games, and then has `job` delete the player. If that is cut short their token
    /// still works, so asking again finishes it.
    pub(super) async fn retire<
        T: Send + 'static,
        F: Future<Output = Result<T, Error>> + Send + 'static,
    >(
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

pub(super) async fn check_free(
    reader: &Reader,
    name: &PublicName,
    taker: &Player,
) -> Result<(), Error> {
    if reader.is_taken(name, &taker.id).await? {
        return Err(Error::conflict(
            "name_taken",
            "That name, or one that looks like it, is taken.",
        ));
    }
    Ok(())
}
