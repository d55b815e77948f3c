//! Telling those who are connected. Each message is a whole view, sent while the game's room is held,
//! so a client can miss nothing, and gets a game's views in order.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use protocol::{Act, SocketAct};
use serde::Serialize;
use store::GameId;

use super::{Hall, Player, lock};
use crate::{Connection, Error, presence::Outbox, table::Table};

impl Hall {
    /// Opens a connection, which first gets the view of each game that it will hear of.
    pub async fn connect(
        &self,
        player: Option<&Player>,
        watch: Option<GameId>,
    ) -> Result<Connection, Error> {
        if let Some(id) = watch {
            self.enter(id).await?;
        }
        let player = player.map(|player| player.id.clone());
        let (connection, has_arrived) = lock(&self.presence).connect(player, watch)?;
        match self.update(&connection.outbox, has_arrived).await {
            Ok(()) => Ok(connection),
            Err(error) => {
                self.disconnect(connection).await;
                Err(error)
            }
        }
    }

    /// Closes a connection, and tells the others if its player has thereby left.
    pub async fn disconnect(&self, Connection { outbox, .. }: Connection) {
        if lock(&self.presence).disconnect(&outbox, self.now()) {
            // A failure has been logged, and the next view will tell them.
            _ = self.update(&outbox, true).await;
        }
    }

    /// Carries out an action from a connection, which is answered with a view or with a refusal.
    pub async fn act_on(
        self: &Arc<Self>,
        connection: &Connection,
        player: &Player,
        act: SocketAct,
        lag: Duration,
    ) {
        let (outbox, id) = (&connection.outbox, act.id);
        let act = Act { nth: act.nth, action: act.action };
        match self.carry_out(player, id, act.clone(), lag).await {
            Ok((_, true)) if outbox.watch.is_none_or(|watched| watched == id) => {}
            Ok((table, _)) => outbox.send(json(&self.view_of(&table, Some(&player.id)))),
            Err(error) => outbox.send(json(&error.problem(Some(act)))),
        }
    }

    pub(super) fn publish(&self, table: &Table) {
        let send = |player, outboxes: Vec<Arc<Outbox>>| {
            if !outboxes.is_empty() {
                let view = json(&self.view_of(table, player));
                for outbox in outboxes {
                    outbox.send(view.clone());
                }
            }
        };
        for (_, player) in table.players() {
            let outboxes = lock(&self.presence).of_player(player, table.id);
            send(Some(player), outboxes);
        }
        let has_no_seat =
            |it: &&Arc<Outbox>| it.player.as_ref().is_none_or(|it| table.seat_of(it).is_none());
        let spectators =
            lock(&self.presence).watching(table.id).filter(has_no_seat).cloned().collect();
        send(None, spectators);
    }

    /// Sends a connection each game that it hears of. If its player has thereby come or gone, everyone
    /// at those games is told.
    async fn update(&self, outbox: &Outbox, is_news: bool) -> Result<(), Error> {
        let player = outbox.player.as_deref();
        let games = match (outbox.watch, player) {
            (None, Some(player)) => self.database.open_games(player).await?,
            (watch, _) => watch.into_iter().collect(),
        };
        for id in games {
            let (_held, table) = self.enter(id).await?;
            if is_news && player.is_some_and(|player| table.seat_of(player).is_some()) {
                self.publish(&table);
            } else {
                outbox.send(json(&self.view_of(&table, player)));
            }
        }
        Ok(())
    }
}

pub fn json(message: &impl Serialize) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message has only text for keys").into()
}
