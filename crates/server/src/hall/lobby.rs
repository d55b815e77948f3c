//! The queues, and what is public: live games, leaders and players' pages.

use std::sync::Arc;

use futures_util::future::try_join_all;
use protocol::{GameKind, Leaders, Lobby, Place, Profile, Rated, Summary};
use store::GameId;

use super::{Hall, Player};
use crate::{
    Error,
    database::{Reader, Transaction},
    names,
    pairing::{self, GRUDGE, Seeker},
    table::Table,
};

impl Hall {
    /// Joins a game's queue, or with none stays in the same one, and pairs the player if it can.
    pub async fn seek(
        self: &Arc<Self>,
        player: &Player,
        game: Option<GameKind>,
    ) -> Result<Place, Error> {
        self.beat_if_overdue().await?;
        let (hall, player) = (self.clone(), player.id.clone());
        let place = self
            .database
            .write(move |tx| async move { hall.pair(&tx, player, game).await })
            .await?;
        if let Place::Paired { id } = place {
            self.refresh(&[id]).await?;
        }
        Ok(place)
    }

    /// Leaves the queue, though a pairing that came first stands.
    pub async fn leave_queue(&self, player: &Player) -> Result<Place, Error> {
        let player = player.id.clone();
        self.database
            .write(move |tx| async move {
                tx.leave_queue(&player).await?;
                Ok(tx.live_game_of(&player).await?.map_or(Place::Out, |id| Place::Paired { id }))
            })
            .await
    }

    /// Who is about.
    pub async fn lobby(&self) -> Result<Lobby, Error> {
        let crowds = GameKind::ALL.map(|game| self.database.crowd(game, self.now()));
        let live = self.summaries(&self.database.live_games().await?).await?;
        Ok(Lobby { crowds: try_join_all(crowds).await?, live })
    }

    /// The best at a game.
    pub async fn leaders(&self, game: GameKind) -> Result<Leaders, Error> {
        Ok(Leaders { players: self.database.leaders(game).await? })
    }

    /// The page of the account with this name.
    pub async fn profile(&self, name: &str) -> Result<Profile, Error> {
        let account = self.database.account(&names::key(name)).await?.filter(|it| !it.is_banned);
        let Player { id, name, .. } = account.ok_or_else(Error::no_player)?.player;
        Ok(Profile {
            name: name.as_str().into(),
            careers: self.database.careers(&id, 200).await?,
            recent: self.summaries(&self.database.public_results(&id).await?).await?,
        })
    }

    async fn pair(
        &self,
        tx: &Transaction,
        player: String,
        wanted: Option<GameKind>,
    ) -> Result<Place, Error> {
        if let Some(id) = tx.live_game_of(&player).await? {
            return Ok(Place::Paired { id });
        }
        let now = self.now();
        let (game, own) = match (wanted, tx.seeker(&player).await?) {
            (Some(game), _) => {
                let since =
                    now.max(pairing::free_from(&tx.desertions(&player, now - GRUDGE).await?));
                (
                    game,
                    Seeker {
                        points: tx.strength(&player, game).await?.rating().points,
                        player,
                        since,
                    },
                )
            }
            (None, Some(kept)) => kept,
            (None, None) => return Ok(Place::Out),
        };
        let mut others = tx.seekers(game, now).await?;
        others.retain(|other| other.player != own.player);
        let Some(other) = own.choose(&others, now) else {
            tx.keep_in_queue(game, &own, now).await?;
            let others = others.len().try_into().unwrap_or(u32::MAX);
            return Ok(Place::Waiting { game, others, delay: own.since.saturating_sub(now) });
        };
        let pair = [entrant(tx, &own, game).await?, entrant(tx, other, game).await?];
        let table = self.at_present(|moment| Table::between(game, pair, moment))?;
        self.begin(tx, &table).await?;
        metrics::counter!("wardroom_pairings_total").increment(1);
        Ok(Place::Paired { id: table.id })
    }

    async fn summaries(&self, ids: &[GameId]) -> Result<Vec<Summary>, Error> {
        let summary =
            |row| Table::read(row).map(|table| self.at_present(|moment| table.summary(moment)));
        self.database.games(ids).await?.iter().map(summary).collect()
    }
}

async fn entrant(
    reader: &Reader,
    Seeker { player, .. }: &Seeker,
    game: GameKind,
) -> Result<(String, Option<Rated>), Error> {
    let rating = reader.strength(player, game).await?.rating();
    let account = reader.player(player).await?.filter(|it| it.has_account);
    Ok((player.clone(), account.map(|it| Rated { name: it.name.as_str().into(), rating })))
}
