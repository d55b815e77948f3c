//! Offering a game to one person. A challenge is a game in which their seat awaits their answer.

use std::sync::Arc;

use matches::Name;
use protocol::{
    ApiError, BotError, Challenge, ChallengeError, GUEST, GameKind, GameView, Origin, is_unnamed,
};
use records::GameId;

use super::People;
use crate::{
    Error, Player, bots,
    database::{SentChallenge, Transaction},
    games::public_entrant,
    online_game::{Entrant, OnlineGame},
    player::PlayerId,
    time::DAY,
};

/// Each limit is on the challenges in this time that were not accepted.
pub const CHALLENGE_WINDOW: u64 = DAY;
const MAX_SENT: usize = 20;
const MAX_TO_ONE_PERSON: usize = 3;
/// Anyone can become a new guest, so strangers share a limit, and cannot use up that of a player's friends.
const MAX_FROM_STRANGERS: usize = 5;
const MAX_RECEIVED: usize = 15;

impl People {
    /// Sends a challenge. If one between the two already awaits its answer, gives that instead, unless it is
    /// the caller's and has other terms: that one is replaced.
    pub async fn challenge(
        &self,
        player: &Player,
        Challenge { opponent, terms }: Challenge,
    ) -> Result<GameView, Error> {
        if terms.open || terms.seats.is_some_and(|seats| seats != 2) {
            return Err(ApiError::Challenge(ChallengeError::NotForTwo).into());
        }
        let rival = self.resolve(&player.id, opponent).await?;
        let known = self.database.contact(&rival.id, &player.id).await?.map(|known| known.contact);
        let is_stranger = known.as_ref().is_none_or(|known| known.last.is_none());
        let own_name = known.map(|known| known.name).filter(|name| !is_unnamed(name));
        let host = self.entrant(&player.id, own_name.as_deref(), terms.game).await?;
        // The rival has done nothing yet, so nothing new of them is shown.
        let rival_name = if is_unnamed(&rival.name) { GUEST } else { &rival.name };
        let guest = self.entrant(&rival.id, Some(rival_name), terms.game).await?;
        let (guest, is_bot) = (Entrant { is_challenged: true, ..guest.clone() }, guest.is_bot);
        if player.is_bot() && !is_bot {
            return Err(ApiError::Bot(BotError::ChallengesPerson).into());
        } else if is_bot && self.plays_only_others(&rival.id, terms.game) {
            return Err(ApiError::PlayerUnavailable.into());
        }
        let rng = self.games.rng.for_new_game();
        let created = self.games.prepare(Origin::Challenge, terms, host, Some(guest), rng).await?;
        let replaced = self.replaced_by(&created.game, [&player.id, &rival.id]).await?;
        let challenge = SentChallenge::new(&player.id, &rival.id, is_stranger);
        let (games, now) = (Arc::clone(&self.games), self.cluster.now());
        let send = move |tx: Transaction| async move {
            let (id, SentChallenge { player, rival, .. }) = (created.game.id, &challenge);
            let pending = tx.pending_challenges([player, rival]).await?;
            if let Some(pending) = pending.into_iter().find(|&pending| Some(pending) != replaced) {
                return Ok((pending, Vec::new()));
            }
            if tx.blocks(player).await?.contains(rival) || tx.player(rival).await?.is_none() {
                return Err(ApiError::PlayerUnavailable.into());
            }
            let earlier = tx.challenges(&challenge, now - CHALLENGE_WINDOW).await?;
            check_limits(&challenge, &earlier, is_bot)?;
            bots::check_cap(&tx, &created.game, now).await?;
            tx.add_challenge(id, &challenge, now).await?;
            Ok((id, games.write(&tx, created).await?))
        };
        let (id, written) = self.database.write(send).await?;
        self.games.publish_new(written).await;
        if let Some(replaced) = replaced {
            self.games.cancel_challenge(&player.id, replaced).await?;
        }
        self.games.view(Some(player), id).await
    }

    /// Whether a bot is connected for other games than this, and so would never answer.
    fn plays_only_others(&self, bot: &PlayerId, game: GameKind) -> bool {
        let offers = self.connections.registry().offers();
        offers.iter().any(|(other, _)| other == bot) && !offers.contains(&(bot.clone(), game))
    }

    /// The first of these players' unanswered challenge to the second, if a new one differs from it.
    async fn replaced_by(
        &self,
        new: &OnlineGame,
        pair: [&PlayerId; 2],
    ) -> Result<Option<GameId>, Error> {
        let pending = self.games.read_many(&self.database.pending_challenges(pair).await?).await?;
        let is_replaced = |old: &&OnlineGame| {
            old.challenged() == old.seat_of(pair[1]) && old.terms() != new.terms()
        };
        Ok(pending.iter().find(is_replaced).map(|old| old.id))
    }

    /// Each is shown under the name that the other knows, so that a challenge can carry no message.
    async fn entrant(
        &self,
        id: &PlayerId,
        known: Option<&str>,
        game: GameKind,
    ) -> Result<Entrant, Error> {
        let public = public_entrant(&self.database, id, game).await?;
        Ok(match known {
            Some(name) if name != public.name.as_str() && !public.is_bot => {
                Entrant::new(id.clone(), Name::clipped(name))
            }
            _ => public,
        })
    }
}

/// A limit on what one person receives is refused as a block is, so that neither gives the other away. A bot
/// has none, since it is there to be challenged.
fn check_limits(
    new: &SentChallenge,
    earlier: &[SentChallenge],
    is_to_bot: bool,
) -> Result<(), ApiError> {
    let sent = || earlier.iter().filter(|other| other.player == new.player);
    let received = || earlier.iter().filter(|other| other.rival == new.rival);
    if sent().count() >= MAX_SENT {
        Err(ApiError::Challenge(ChallengeError::TooMany))
    } else if is_to_bot {
        Ok(())
    } else if sent().filter(|other| other.rival == new.rival).count() >= MAX_TO_ONE_PERSON
        || received().count() >= MAX_RECEIVED
        || new.is_stranger()
            && received().filter(|other| other.is_stranger()).count() >= MAX_FROM_STRANGERS
    {
        Err(ApiError::PlayerUnavailable)
    } else {
        Ok(())
    }
}
