//! All that anyone is ever told of a room is made here.

use protocol::rooms::{Own, RoomStatus, RoomView, Standing};
use records::GameId;

use crate::{
    Room, Time,
    all_hands::AllHands,
    room::{Event, Stage},
};

/// How many lines of each list a brief view has.
const BRIEF_LINES: usize = 10;
/// And how many of a bracket's last rounds.
const BRIEF_ROUNDS: usize = 5;

/// How much of a room's lists is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// All of them.
    Whole,
    /// For a player, only their heads until the room is over, since each of hundreds is sent every change.
    Brief,
}

/// A room at one moment. What everyone may see of it is worked out once.
pub struct Views<'a> {
    room: &'a Room,
    /// With empty lists.
    common: RoomView,
    lists: RoomView,
}

impl Room {
    /// Its views, as of this version and time.
    pub fn views(&self, version: u32, featured: Option<GameId>, now: Time) -> Views<'_> {
        let (hunt, tournament) = (self.all_hands(), self.tournament());
        let ends_in = match &self.stage {
            Stage::Playing(event, clock) => match event {
                Event::AllHands(hunt) => hunt.phase_ends(),
                Event::Tournament(tournament) => tournament.pairing_ends(),
            }
            .map(|end| end.saturating_sub(clock.read(now))),
            Stage::Waiting | Stage::Over(_) => None,
        };
        let games =
            tournament.map(|tournament| tournament.games(&self.members)).unwrap_or_default();
        let common = RoomView {
            id: self.id,
            version,
            terms: self.terms.clone(),
            status: self.status(),
            invite: None,
            is_host: false,
            is_removed: false,
            is_locked: self.is_locked,
            is_paused: self.is_paused(),
            generates_names: self.generates_names,
            admits_bots: self.admits_bots,
            players: self.members.numbers().count(),
            standings: Vec::new(),
            you: None,
            game: None,
            ends_in,
            round: hunt.and_then(|hunt| hunt.round(&self.terms)),
            hunt: hunt.map(|hunt| hunt.view(&self.terms)),
            games: Vec::new(),
            featured: featured.filter(|&id| games.iter().any(|game| game.id == id)),
            bracket: Vec::new(),
        };
        let bracket =
            tournament.map(|tournament| tournament.bracket(&self.members)).unwrap_or_default();
        let lists =
            RoomView { standings: self.members.standings(), games, bracket, ..common.clone() };
        Views { room: self, common, lists }
    }

    /// Whether a player's brief view is different from `earlier`'s by more than others' picks.
    pub fn differs_beyond_picks(&self, earlier: &Self) -> bool {
        let without_picks = |room: &Self| {
            let mut room = room.clone();
            if let Stage::Playing(Event::AllHands(hunt), _) = &mut room.stage {
                hunt.forget_picks();
            }
            room
        };
        without_picks(self) != without_picks(earlier)
    }

    /// It changes with what everyone must be told at once: the start, a pause, a round, a reveal or the end.
    pub fn scene(&self) -> impl Eq + use<> {
        (self.status(), self.is_paused(), self.all_hands().map(AllHands::scene))
    }

    const fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Playing(_, clock) if clock.is_paused())
    }

    /// Its games under way.
    pub fn games(&self) -> Vec<GameId> {
        self.tournament().into_iter().flat_map(crate::tournament::Tournament::game_ids).collect()
    }

    /// Whether this player is sent a brief view, if they ask for no more.
    pub fn is_brief_for(&self, player: &str) -> bool {
        self.status() != RoomStatus::Over
            && !self.is_host(player)
            && self.members.number_of(player).is_some()
    }

    const fn all_hands(&self) -> Option<&AllHands> {
        match &self.stage {
            Stage::Playing(Event::AllHands(hunt), _) | Stage::Over(Event::AllHands(hunt)) => {
                Some(hunt)
            }
            _ => None,
        }
    }
}

impl Views<'_> {
    /// The room as this player may know it. With no place in it, that is as a spectator.
    pub fn of(&self, player: Option<&str>, detail: Detail) -> RoomView {
        let Self { room, common, lists } = self;
        let view = if detail == Detail::Brief
            && player.is_some_and(|player| room.is_brief_for(player))
        {
            RoomView {
                standings: lists.standings.iter().take(BRIEF_LINES).cloned().collect(),
                games: lists.games.iter().take(BRIEF_LINES).cloned().collect(),
                bracket: lists.bracket[lists.bracket.len().saturating_sub(BRIEF_ROUNDS)..].into(),
                ..common.clone()
            }
        } else {
            lists.clone()
        };
        let number = player.and_then(|player| room.members.number_of(player));
        let you = lists
            .standings
            .iter()
            .find(|line| Some(line.number) == number)
            .map(|line| self.own(line));
        let is_host = player.is_some_and(|player| room.is_host(player));
        RoomView {
            invite: (is_host || you.is_some()).then(|| room.code.clone()),
            is_host,
            is_removed: number.is_some() && you.is_none(),
            game: you.as_ref().and_then(|you| room.tournament()?.game_of(you.standing.number)),
            you,
            ..view
        }
    }

    fn own(&self, standing: &Standing) -> Own {
        let (room, number) = (self.room, standing.number);
        Own {
            standing: standing.clone(),
            activity: room.members[number].activity,
            is_out: room.tournament().is_some_and(|tournament| tournament.is_out(number)),
            pick: room.all_hands().and_then(|hunt| hunt.pick_of(number)),
            score: room.all_hands().and_then(|hunt| hunt.score_of(number)),
        }
    }
}
