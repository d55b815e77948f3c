//! Telling those who are connected. Each message is a whole view, so a client can miss nothing.

use std::{sync::Arc, time::Duration};

use protocol::{Act, ApiError, GameKind, Problem, ServerMessage};
use records::GameId;

use super::{
    Games,
    cache::{Read, unless_damaged},
};
use crate::{
    Error, Player, Scope, Subscription,
    connections::{Attendance, Outbox, encode},
    error::{catch_panic, log_failure},
    online_game::OnlineGame,
    player::PlayerId,
};

impl Games {
    /// Opens a subscription, which first gets the view of each game that it hears of.
    pub async fn subscribe(
        self: &Arc<Self>,
        player: Option<&Player>,
        scope: Scope,
    ) -> Result<Subscription, Error> {
        let player = player.map(|player| player.id.clone());
        let subscription =
            Subscription { player, scope, is_hidden: false, offer: None, outbox: Arc::default() };
        let has_arrived = self.connections.add(&subscription)?;
        match catch_panic(self.send_first_views(&subscription, has_arrived)).await {
            Ok(()) => Ok(subscription),
            Err(error) => {
                self.unsubscribe(subscription).await;
                Err(error)
            }
        }
    }

    /// Has a subscription watch this game in place of any other.
    pub async fn watch(
        self: &Arc<Self>,
        subscription: &mut Subscription,
        game: Option<GameId>,
    ) -> Result<(), Error> {
        let next =
            Subscription { scope: subscription.scope.watching(game), ..subscription.clone() };
        let mut has_arrived = false;
        if next.scope != subscription.scope {
            has_arrived = self.connections.add(&next)?;
            self.unsubscribe(std::mem::replace(subscription, next)).await;
        }
        let ids = match subscription.attendance() {
            Some(attendance) => self.attended_games(&attendance).await?,
            None => Vec::from_iter(game),
        };
        for id in ids {
            self.send_first_view(subscription, id, has_arrived).await?;
        }
        Ok(())
    }

    /// Notes whether a subscription's player can see its page.
    pub fn set_hidden(
        &self,
        subscription: &mut Subscription,
        is_hidden: bool,
    ) -> Result<(), Error> {
        Ok(self.connections.replace(subscription, |next| next.is_hidden = is_hidden)?)
    }

    /// Lists a bot in the lobby for as long as this subscription lasts, or with no game takes it off.
    pub fn set_offer(
        &self,
        subscription: &mut Subscription,
        bot: &Player,
        game: Option<GameKind>,
    ) -> Result<(), Error> {
        bot.expect_bot()?;
        Ok(self.connections.replace(subscription, |next| next.offer = game)?)
    }

    /// Ends a subscription, and tells the others if its player has thereby left.
    pub async fn unsubscribe(&self, subscription: Subscription) {
        let has_left = self.connections.remove(&subscription);
        let tell = async |attendance| {
            for id in self.attended_games(&attendance).await? {
                if let Some((_locked, game)) = unless_damaged(self.load(id, Read::Fresh).await)?
                    && game.seat_of(&attendance.player).is_some()
                {
                    self.publish(&game);
                }
            }
            Ok(())
        };
        if let Some(attendance) = subscription.attendance().filter(|_| has_left) {
            // If this fails, the next view tells them.
            log_failure(tell(attendance).await);
        }
    }

    /// Carries out an action from a connection, which is answered with a view or with a refusal.
    pub async fn act_on(
        self: &Arc<Self>,
        subscription: &Subscription,
        id: GameId,
        act: Act,
        lag: Duration,
    ) {
        let apply = async {
            let player = subscription.player.as_ref().ok_or(ApiError::UnknownToken)?;
            let updated = self.apply(player, id, &act, lag).await?;
            if !updated.is_changed || !subscription.scope.includes(id) {
                let (_locked, game) = self.load(id, Read::Cached).await?;
                self.send_view(&game, Some(player), &[Arc::clone(&subscription.outbox)]);
            }
            Ok(())
        };
        if let Err(error) = catch_panic(apply).await {
            subscription.refuse(error, Some(id), Some(act));
        }
    }

    /// Whether this player would only watch the game.
    pub(crate) async fn is_spectator(&self, player: &PlayerId, id: GameId) -> bool {
        !self.load(id, Read::Cached).await.is_ok_and(|(_, game)| game.seat_of(player).is_some())
    }

    pub(crate) async fn attended_games(
        &self,
        attendance: &Attendance,
    ) -> Result<Vec<GameId>, Error> {
        match attendance.game {
            Some(game) => Ok(vec![game]),
            None => self.database.open_games(&attendance.player).await,
        }
    }

    /// A game that cannot be sent ends only a subscription that is for it alone.
    async fn send_first_views(
        self: &Arc<Self>,
        subscription: &Subscription,
        has_arrived: bool,
    ) -> Result<(), Error> {
        let (watched, mut ids) = (subscription.scope.watched(), Vec::new());
        match (&subscription.player, subscription.scope) {
            (_, Scope::One(id)) => {
                return self.send_first_view(subscription, id, has_arrived).await;
            }
            (None, _) => {}
            (Some(player), Scope::Own) => ids = self.database.open_games(player).await?,
            (Some(player), Scope::Background(_)) => {
                ids = self.database.open_games(player).await?;
                ids.extend(self.database.rematch_requests(player, self.cluster.now()).await?);
            }
        }
        ids.retain(|&id| Some(id) != watched);
        for id in watched.into_iter().chain(ids) {
            match self.send_first_view(subscription, id, has_arrived).await {
                Err(error) if error.is_outage() => return Err(error),
                Err(error) if Some(id) == watched => subscription.refuse(error, watched, None),
                sent => _ = log_failure(sent),
            }
        }
        if let Scope::Background(_) = subscription.scope {
            subscription.outbox.send(&ServerMessage::Synced);
        }
        Ok(())
    }

    /// If the subscription's player has just arrived at the game, everyone is told.
    async fn send_first_view(
        self: &Arc<Self>,
        subscription: &Subscription,
        id: GameId,
        has_arrived: bool,
    ) -> Result<(), Error> {
        let (mut locked, mut game) = self.load(id, Read::Fresh).await?;
        let is_at_game = |attendance: &Attendance| {
            attendance.game.is_none_or(|attended| attended == id)
                && game.seat_of(&attendance.player).is_some()
        };
        let attendance = subscription.attendance().filter(is_at_game);
        if let Some(Attendance { player, .. }) = &attendance
            && self.with_context(|context| game.is_suspended(context))
        {
            drop(locked);
            self.rejoin(game, player).await?;
            (locked, game) = self.load(id, Read::Cached).await?;
        }
        if has_arrived && attendance.is_some() {
            self.publish(&game);
        } else {
            self.send_view(
                &game,
                subscription.player.as_ref(),
                &[Arc::clone(&subscription.outbox)],
            );
        }
        drop(locked);
        Ok(())
    }

    pub(super) fn publish(&self, game: &OnlineGame) {
        for (viewer, outboxes) in self.audience(game) {
            self.send_view(game, viewer, &outboxes);
        }
    }

    /// Has all who hear of a game connect again.
    pub(super) fn close_subscribers(&self, game: &OnlineGame) {
        self.audience(game)
            .iter()
            .flat_map(|(_, outboxes)| outboxes)
            .for_each(|outbox| outbox.close());
    }

    /// The outboxes of each player, and those of the spectators.
    fn audience<'a>(&self, game: &'a OnlineGame) -> Vec<(Option<&'a PlayerId>, Vec<Arc<Outbox>>)> {
        let (registry, outbox) =
            (self.connections.registry(), |own: &Subscription| Arc::clone(&own.outbox));
        let players = game.players().map(|(_, player)| {
            let subscriptions =
                registry.of_player(player).filter(|own| own.scope.includes(game.id));
            (Some(player), subscriptions.map(outbox).collect())
        });
        let has_no_seat = |own: &&Subscription| {
            own.player.as_ref().is_none_or(|player| game.seat_of(player).is_none())
        };
        players
            .chain([(None, registry.watching(game.id).filter(has_no_seat).map(outbox).collect())])
            .collect()
    }

    fn send_view(&self, game: &OnlineGame, viewer: Option<&PlayerId>, outboxes: &[Arc<Outbox>]) {
        if !outboxes.is_empty() {
            let view = encode(&ServerMessage::Game(self.view_of(game, viewer).into()));
            for outbox in outboxes {
                outbox.push(Some(game.id), view.clone());
            }
        }
    }
}

impl Subscription {
    /// Sends an error, with the game and the action that it is about.
    pub(crate) fn refuse(&self, error: Error, id: Option<GameId>, refused: Option<Act>) {
        self.outbox.send(&ServerMessage::Error(Problem { id, refused, ..error.report().into() }));
    }
}
