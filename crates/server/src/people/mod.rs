//! The people whom each player has met: the score between them, challenges, blocks and reports.

mod challenges;
mod reports;
mod results;

use std::sync::Arc;

use protocol::{ApiError, Block, ChallengeError, Opponent, PeopleList, Person};

use crate::{
    Cluster, Database, Error, Games, Player,
    connections::Connections,
    database::{Contact, Standing, Transaction},
    player::PlayerId,
};
pub(crate) use challenges::CHALLENGE_WINDOW;
pub(crate) use results::on_game_event;

/// Lists a player's opponents, and passes on or refuses their challenges.
pub struct People {
    pub(crate) database: Arc<Database>,
    pub(crate) cluster: Arc<Cluster>,
    pub(crate) connections: Arc<Connections>,
    pub(crate) games: Arc<Games>,
}

/// Another player, and the name that the caller knows them by.
struct Rival {
    id: PlayerId,
    name: String,
}

impl People {
    /// Those whom a player has lately played, and those whom they have blocked.
    pub async fn list(&self, player: &Player) -> Result<PeopleList, Error> {
        let blocks = self.database.blocks(&player.id).await?;
        let listed = |standing: Standing| {
            let rival = &standing.contact.rival;
            let is_here = !blocks.contains(rival) && self.connections.registry().is_online(rival);
            (!standing.is_banned).then(|| person(standing, is_here))
        };
        let recent = self.database.recent_contacts(&player.id).await?;
        let mut people: Vec<_> = recent.into_iter().filter_map(listed).collect();
        people.sort_by_key(|person| !person.is_here);
        let blocked = self.database.blocked_contacts(&player.id).await?;
        Ok(PeopleList { people, blocked: blocked.into_iter().filter_map(listed).collect() })
    }

    /// An account, as a player or a visitor knows it.
    pub async fn account(&self, player: Option<&Player>, name: &str) -> Result<Person, Error> {
        let Rival { id, name } = self.find_account(name).await?;
        let (mut is_here, mut contact) = (self.connections.registry().is_online(&id), None);
        if let Some(player) = player {
            is_here &= !self.database.blocks(&player.id).await?.contains(&id);
            contact = self.database.contact(&player.id, &id).await?.map(|known| known.contact);
        }
        let (score, last, is_blocked) =
            contact.map(|known| (known.score, known.last, known.is_blocked)).unwrap_or_default();
        let opponent = Opponent::Account(name.clone());
        Ok(Person { opponent, name, is_account: true, is_here, is_blocked, score, last })
    }

    /// Keeps two people apart, or no longer. A challenge between them is cancelled.
    pub async fn block(
        &self,
        player: &Player,
        Block { opponent, is_blocked }: Block,
    ) -> Result<(), Error> {
        let rival = self.resolve(&player.id, opponent).await?;
        let contact = Contact { is_blocked, ..Contact::new(&player.id, &rival.id, &rival.name) };
        let block = move |tx: Transaction| async move {
            if is_blocked {
                tx.add_contact(&contact).await
            } else {
                tx.unblock(&contact.player, &contact.rival).await
            }
        };
        self.database.write(block).await?;
        if is_blocked {
            for game in self.database.pending_challenges([&player.id, &rival.id]).await? {
                self.games.cancel_challenge(&player.id, game).await?;
            }
        }
        Ok(())
    }

    async fn resolve(&self, player: &PlayerId, opponent: Opponent) -> Result<Rival, Error> {
        let rival = match opponent {
            Opponent::Account(name) => self.find_account(&name).await?,
            Opponent::Person(id) => {
                let known = self.database.contact_by_id(player, &id).await?;
                let known =
                    known.filter(|known| !known.is_banned).ok_or(ApiError::PlayerUnavailable)?;
                Rival { id: known.contact.rival, name: known.contact.name }
            }
            Opponent::Game(id) => {
                let game = self.games.read_many(&[id]).await?.pop().ok_or(ApiError::NoSuchGame)?;
                let own = game.seat_of(player).ok_or(ApiError::NoSeat)?;
                let others: Vec<_> = game.players().filter(|&(seat, _)| seat != own).collect();
                let [(seat, id)] = others[..] else {
                    return Err(ApiError::PlayerUnavailable.into());
                };
                Rival { id: id.clone(), name: game.name(seat).as_str().into() }
            }
        };
        if rival.id == *player {
            return Err(ApiError::Challenge(ChallengeError::Oneself).into());
        }
        Ok(rival)
    }

    async fn find_account(&self, name: &str) -> Result<Rival, Error> {
        let account = self.database.account(name).await?.filter(|account| !account.is_banned);
        let player = account.ok_or(ApiError::NoSuchPlayer)?.player;
        Ok(Rival { name: player.shown_name().as_str().into(), id: player.id })
    }
}

pub(crate) fn person(Standing { id, contact, is_account, .. }: Standing, is_here: bool) -> Person {
    let Contact { name, score, last, is_blocked, .. } = contact;
    Person { opponent: Opponent::Person(id), name, is_account, is_here, is_blocked, score, last }
}
