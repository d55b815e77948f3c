//! Telling those who are connected. Each message is a whole view, sent while the game's room is held,
//! so a client can miss nothing, and gets a game's views in order.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use protocol::{Act, SocketAct};
use serde::Serialize;
use store::GameId;

use super::{Hall, Player, Read};
use crate::{Connection, Error, database::News, lock, presence::Outbox, table::Table};

impl Hall {
    /// Opens a connection, which first gets the view of each game that it will hear of.
    pub async fn connect(
        self: &Arc<Self>,
        player: Option<&Player>,
        watch: Option<GameId>,
    ) -> Result<Connection, Error> {
        if let Some(id) = watch {
            self.enter(id, Read::Cached).await?;
        }
        let player = player.map(|player| player.id.clone());
        let (connection, has_arrived) = {
            let mut presence = lock(&self.presence);
            let (connection, has_arrived) = presence.connect(player, watch)?;
            if let Some(post) = connection.outbox.post() {
                self.announce(News::Came(post));
            }
            (connection, has_arrived)
        };
        let greet = async {
            let player = connection.outbox.player.as_deref();
            for id in self.games_heard(player, watch).await? {
                let (_, table) = self.enter(id, Read::Cached).await?;
                self.rejoin(table, player).await?;
            }
            self.update(&connection.outbox, has_arrived).await
        };
        match greet.await {
            Ok(()) => Ok(connection),
            Err(error) => {
                self.disconnect(connection).await;
                Err(error)
            }
        }
    }

    /// Whether a connection for this game would only watch it.
    pub async fn is_spectator(&self, player: Option<&Player>, id: GameId) -> Result<bool, Error> {
        let (_, table) = self.enter(id, Read::Fresh).await?;
        Ok(player.is_none_or(|player| table.seat_of(&player.id).is_none()))
    }

    /// Closes a connection, and tells the others if its player has thereby left.
    pub async fn disconnect(&self, Connection { outbox, .. }: Connection) {
        let has_left = {
            let mut presence = lock(&self.presence);
            let has_left = presence.disconnect(&outbox, self.game_time());
            if let Some(post) = outbox.post().filter(|post| !presence.holds(post)) {
                self.announce(News::Went(post));
            }
            has_left
        };
        if has_left {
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
        for id in self.games_heard(player, outbox.watch).await? {
            let (_held, table) = self.enter(id, Read::Fresh).await?;
            if is_news && player.is_some_and(|player| table.seat_of(player).is_some()) {
                self.publish(&table);
            } else {
                outbox.send(json(&self.view_of(&table, player)));
            }
        }
        Ok(())
    }

    /// The one game that is watched, or else all of a player's.
    pub(super) async fn games_heard(
        &self,
        player: Option<&str>,
        watch: Option<GameId>,
    ) -> Result<Vec<GameId>, Error> {
        match (watch, player) {
            (None, Some(player)) => self.database.open_games(player).await,
            _ => Ok(watch.into_iter().collect()),
        }
    }
}

pub fn json(message: &impl Serialize) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message has only text for keys").into()
}
