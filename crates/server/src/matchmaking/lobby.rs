//! The lobby. It is read once for everyone, and each viewer is then left out of their own.

use std::{collections::HashSet, sync::Arc};

use matches::Seat;
use protocol::{ConnectedBot, GameCounts, GameKind, Lobby, OpenGame, Summary, Waiting};
use tokio::sync::watch;

use super::{Matchmaking, available, count};
use crate::{Error, Player, online_game::OnlineGame, player::PlayerId};

const MAX_BOTS: usize = 50;

pub struct LobbyState {
    seekers: HashSet<(PlayerId, GameKind)>,
    playing: Vec<(GameKind, u32)>,
    live: Vec<Summary>,
    /// Each with those who have a seat in it.
    open: Vec<(OpenGame, Vec<PlayerId>)>,
    bots: Vec<(ConnectedBot, PlayerId)>,
}

/// What sets one player's lobby apart from another's.
#[derive(Default)]
struct Viewer {
    player: Option<PlayerId>,
    blocks: HashSet<PlayerId>,
    playing: Option<GameKind>,
    alert: Option<GameKind>,
}

impl Viewer {
    /// Whether this is someone whom the viewer could meet.
    fn can_meet(&self, other: &PlayerId) -> bool {
        self.player.as_ref() != Some(other) && !self.blocks.contains(other)
    }
}

impl LobbyState {
    /// Each move changes a game's date, which is not worth a message.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (&self.seekers, &self.playing, &self.open) == (&other.seekers, &other.playing, &other.open)
            && self.bots == other.bots
            && self.live.iter().map(|game| game.id).eq(other.live.iter().map(|game| game.id))
    }

    fn view(&self, viewer: &Viewer) -> Lobby {
        let counts = |game| {
            let waiting = self
                .seekers
                .iter()
                .filter(|(player, kind)| *kind == game && viewer.can_meet(player));
            let playing =
                self.playing.iter().find(|(kind, _)| *kind == game).map_or(0, |all| all.1);
            let playing = playing.saturating_sub((viewer.playing == Some(game)).into());
            GameCounts { game, waiting: count(waiting), playing }
        };
        let offer = |(game, players): &(OpenGame, Vec<PlayerId>)| {
            let is_own = viewer.player.as_ref().is_some_and(|own| players.contains(own));
            (is_own || players.iter().all(|player| viewer.can_meet(player)))
                .then(|| OpenGame { is_own, ..game.clone() })
        };
        let bots = self.bots.iter().filter(|(_, id)| viewer.can_meet(id));
        Lobby {
            bots: bots.map(|(bot, _)| bot.clone()).take(MAX_BOTS).collect(),
            crowds: GameKind::ALL.map(counts).into(),
            live: self.live.clone(),
            open: self.open.iter().filter_map(offer).collect(),
            alert: viewer.alert,
        }
    }
}

/// One socket's subscription to the lobby.
pub struct LobbyFeed {
    pub states: watch::Receiver<Option<Arc<LobbyState>>>,
    viewer: Viewer,
}

impl Matchmaking {
    /// Who else is waiting and playing, and the games that can be watched or joined.
    pub async fn lobby(&self, player: Option<&Player>) -> Result<Lobby, Error> {
        let viewer = self.viewer(player.map(|player| &player.id)).await?;
        Ok(self.lobby_state().await?.view(&viewer))
    }

    /// The little of that which the front page shows.
    pub async fn waiting(&self, player: Option<&Player>) -> Result<Waiting, Error> {
        let (mut seekers, mut is_challenged) =
            (available(&self.database, self.cluster.now()).await?, false);
        if let Some(Player { id, .. }) = player {
            let blocks = self.database.blocks(id).await?;
            seekers.retain(|seeker| seeker.player != *id && !blocks.contains(&seeker.player));
            is_challenged = self.database.is_challenged(id).await?;
        }
        let is_sought = |game: &GameKind| seekers.iter().any(|seeker| seeker.game == *game);
        Ok(Waiting { queues: GameKind::ALL.into_iter().filter(is_sought).collect(), is_challenged })
    }

    pub(crate) async fn follow_lobby(&self, player: Option<&Player>) -> Result<LobbyFeed, Error> {
        let viewer = self.viewer(player.map(|player| &player.id)).await?;
        Ok(LobbyFeed { states: self.lobby_states(), viewer })
    }

    /// A subscriber's view. Only their game can end unknown to them, so only that is read again.
    pub(crate) async fn lobby_for(
        &self,
        LobbyFeed { viewer, .. }: &mut LobbyFeed,
        state: &LobbyState,
    ) -> Result<Lobby, Error> {
        if let (Some(player), Some(_)) = (&viewer.player, viewer.playing) {
            viewer.playing = self.database.playing(player).await?;
        }
        Ok(state.view(viewer))
    }

    pub(super) async fn lobby_state(&self) -> Result<LobbyState, Error> {
        let seekers = available(&self.database, self.cluster.now()).await?;
        let offer = |game: OnlineGame| {
            let host = game.players().next().map_or(Seat(0), |(seat, _)| seat);
            let (host, terms) = (game.name(host).as_str().into(), game.terms());
            (OpenGame { id: game.id, host, is_own: false, terms }, game.seating().players)
        };
        let open = self.games.read_many(&self.database.offered_games().await?).await?;
        Ok(LobbyState {
            seekers: seekers.into_iter().map(|seeker| (seeker.player, seeker.game)).collect(),
            playing: self.database.count_playing().await?,
            live: self.games.summaries(&self.database.live_games().await?).await?,
            open: open.into_iter().map(offer).collect(),
            bots: self.connected_bots().await?,
        })
    }

    /// The best first, and then by name.
    async fn connected_bots(&self) -> Result<Vec<(ConnectedBot, PlayerId)>, Error> {
        let offers = self.connections.registry().offers();
        let ids: Vec<_> = offers.iter().map(|(bot, _)| bot.clone()).collect();
        let known = self.database.bots(&ids).await?;
        let listed = |(id, game): (PlayerId, GameKind)| {
            let bot = known.iter().find(|bot| bot.id == id)?;
            let mean = bot.mean.filter(|_| game == GameKind::Battleship);
            Some((ConnectedBot { name: bot.name.clone(), game, mean }, id))
        };
        let mut bots: Vec<_> = offers.into_iter().filter_map(listed).collect();
        let shots = |bot: &ConnectedBot| bot.mean.map_or(f64::INFINITY, |rank| rank.mean);
        bots.sort_by(|(one, _), (other, _)| {
            let by_name = (&one.name, one.game.key()).cmp(&(&other.name, other.game.key()));
            shots(one).total_cmp(&shots(other)).then(by_name)
        });
        Ok(bots)
    }

    async fn viewer(&self, player: Option<&PlayerId>) -> Result<Viewer, Error> {
        let Some(player) = player else { return Ok(Viewer::default()) };
        Ok(Viewer {
            player: Some(player.clone()),
            blocks: self.database.blocks(player).await?,
            playing: self.database.playing(player).await?,
            alert: self.database.queue_alert(player).await?,
        })
    }
}
