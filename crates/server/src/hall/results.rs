//! What follows from a change. It is written in the same transaction, and only one version of a game can
//! end it, so it happens exactly once.

use std::sync::Arc;

use store::Timestamp;

use super::Hall;
use crate::{
    Error, Strength,
    database::Transaction,
    rating::{MEETING_WINDOW, MOST_MEETINGS},
    table::{Acted, Table},
};

impl Hall {
    /// Gives the tables as they were written, or none if `before` is out of date.
    pub(super) async fn commit(
        self: &Arc<Self>,
        before: &Table,
        (mut next, sequel): Acted,
    ) -> Result<Option<Acted>, Error> {
        let change = self.at_present(|moment| next.change(Some(before), moment));
        let (hall, has_ended) =
            (self.clone(), before.status().is_open() && !next.status().is_open());
        let job = move |tx: Transaction| async move {
            for player in sequel
                .iter()
                .map(Table::seating)
                .filter(|it| it.is_public)
                .flat_map(|it| it.players)
            {
                if tx.live_game_of(&player).await?.is_some() {
                    return Err(Error::conflict(
                        "already_playing",
                        "One of you has begun another game.",
                    ));
                }
            }
            if !tx.save(change).await? {
                return Ok(None);
            }
            if let Some(sequel) = &sequel {
                hall.begin(&tx, sequel).await?;
            }
            if has_ended {
                for player in next.deserters() {
                    tx.note_desertion(player, hall.now()).await?;
                }
                if let Some(rated) = rate(&tx, &next, hall.now()).await? {
                    tx.save(hall.at_present(|moment| rated.change(Some(&next), moment))).await?;
                    next = rated;
                }
            }
            Ok(Some((next, sequel)))
        };
        let written = self.database.write(job).await?;
        metrics::counter!("wardroom_games_ended_total")
            .increment((has_ended && written.is_some()).into());
        Ok(written)
    }

    /// Writes a new game. The players of a public one leave the queue.
    pub(super) async fn begin(&self, tx: &Transaction, table: &Table) -> Result<(), Error> {
        let change = self.at_present(|moment| table.change(None, moment));
        for player in change.seating.players.iter().filter(|_| change.seating.is_public) {
            tx.leave_queue(player).await?;
        }
        tx.save(change)
            .await?
            .then_some(())
            .ok_or_else(|| Error::storage("a new game's id was taken"))
    }
}

/// Moves both ratings, if the result counts, and gives the table that shows how far.
async fn rate(tx: &Transaction, table: &Table, now: Timestamp) -> Result<Option<Table>, Error> {
    let (Some([first, second]), game) = (table.rated_pair(), table.kind()) else { return Ok(None) };
    if tx.meetings([first, second], game, now.saturating_sub(MEETING_WINDOW)).await?
        >= MOST_MEETINGS
    {
        return Ok(None);
    }
    let before = [tx.strength(first, game).await?, tx.strength(second, game).await?];
    let after = Strength::after(before, table.result().and_then(|it| Some(it.winner?.0)), now);
    tx.step_rating([first, second], game, after[0]).await?;
    tx.step_rating([second, first], game, after[1]).await?;
    Ok(Some(table.rated([0, 1].map(|seat| (before[seat].rating(), after[seat].rating().points)))))
}
