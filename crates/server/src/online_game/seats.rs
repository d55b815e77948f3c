//! Who has each seat, and what becomes of it when their account changes.

use std::time::Duration;

use compact_str::CompactString;
use matches::{Name, Seat};
use protocol::{ApiError, Command, InviteError, Origin, Rated, Rating, Status};
use records::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Context, OnlineGame, Transition};
use crate::{Player, player::PlayerId, secrets};

/// Someone who is to have a seat.
#[derive(Clone)]
pub struct Entrant {
    pub player: PlayerId,
    pub name: Name,
    /// Only where the name is their account's, and is shown to a stranger.
    pub account: Option<Rated>,
    /// Whether the seat is only offered to them.
    pub is_challenged: bool,
    pub is_bot: bool,
}

impl Entrant {
    pub const fn new(player: PlayerId, name: Name) -> Self {
        Self { player, name, account: None, is_challenged: false, is_bot: false }
    }

    pub fn of(player: &Player, name: Name) -> Self {
        Self { is_bot: player.is_bot(), ..Self::new(player.id.clone(), name) }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
#[serde(default)]
pub struct SeatState {
    /// None once they have deleted their account.
    pub player: Option<PlayerId>,
    /// The computer is no player.
    #[serde(skip_serializing_if = "is_default")]
    pub is_computer: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub is_bot: bool,
    /// Whether they have been challenged to the game, and have not accepted.
    #[serde(skip_serializing_if = "is_default")]
    pub is_challenged: bool,
    /// Every action accepted, so that a repeat is known for one.
    pub actions: Vec<CompactString>,
    /// How many moves had been made when they last offered a draw.
    #[serde(skip_serializing_if = "is_default")]
    pub offered_after: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub spoke_at: Timestamp,
    #[serde(skip_serializing_if = "is_default")]
    pub asked_for_rematch: Option<Timestamp>,
    #[serde(skip_serializing_if = "is_default")]
    pub account: Option<Rated>,
    #[serde(skip_serializing_if = "is_default")]
    pub gain: Option<i32>,
    /// How many outages there had been when they were last at the game.
    #[serde(skip_serializing_if = "is_default")]
    pub outages: usize,
    /// Whether they were away when the last seat was taken, and have done nothing since.
    #[serde(skip_serializing_if = "is_default")]
    pub has_missed_start: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SeatState {
    pub fn account_after_result(&self) -> Option<Rated> {
        let Rated { name, rating: Rating { points, games } } = self.account.clone()?;
        let rating = Rating {
            points: points + self.gain.unwrap_or(0),
            games: games + u32::from(self.gain.is_some()),
        };
        Some(Rated { name, rating })
    }
}

impl OnlineGame {
    /// Each seat that is taken.
    pub(super) fn seats(&self) -> impl Iterator<Item = (Seat, &SeatState)> {
        (0..)
            .map(Seat)
            .zip(&self.session.seats)
            .filter_map(|(seat, state)| Some((seat, state.as_ref()?)))
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, &PlayerId)> {
        self.seats().filter_map(|(seat, state)| Some((seat, state.player.as_ref()?)))
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.players().find(|&(_, id)| id == player).map(|(seat, _)| seat)
    }

    pub fn name(&self, seat: Seat) -> Name {
        self.record.name(seat)
    }

    /// The seat of one who has been challenged, and has not accepted.
    pub fn challenged(&self) -> Option<Seat> {
        self.seats().find(|(_, state)| state.is_challenged).map(|(seat, _)| seat)
    }

    /// Whether a challenge awaits this seat's answer.
    pub(super) fn is_challenged(&self, seat: Seat) -> bool {
        self.challenged() == Some(seat) && self.status() == Status::Waiting
    }

    pub(super) fn seat_mut(&mut self, seat: Seat) -> &mut SeatState {
        self.session.seats[seat].get_or_insert_default()
    }

    pub(super) fn actions_of(&self, seat: Seat) -> &[CompactString] {
        self.session.seats[seat].as_ref().map_or(&[], |state| &state.actions)
    }

    pub(super) fn sit(
        &mut self,
        seat: Seat,
        Entrant { player, name, account, is_challenged, is_bot }: Entrant,
        context: &Context,
    ) {
        let outages = context.outages.len();
        *self.seat_mut(seat) = SeatState {
            player: Some(player),
            account,
            is_challenged,
            is_bot,
            outages,
            ..SeatState::default()
        };
        self.record = self.record.with_name(seat, name);
    }

    /// Accepts a challenge, or gives the first empty seat, unless the entrant has a seat already.
    pub fn join(
        &self,
        entrant: Entrant,
        code: &str,
        context: &Context,
    ) -> Result<Option<Transition>, ApiError> {
        let own = self.seat_of(&entrant.player);
        if own.is_some() && own != self.challenged() {
            return Ok(None);
        }
        let is_open = self.origin() == Origin::Open;
        let has_code = self.session.invite.as_deref() == Some(&secrets::normalise_code(code));
        if own.is_none() && !is_open && !has_code {
            return Err(ApiError::BadInvite(InviteError::NotForThisGame));
        }
        if self.status() == Status::CalledOff {
            return Err(ApiError::CalledOff);
        }
        let empty = self.session.seats.iter().position(Option::is_none).map(Seat);
        let seat = own.or(empty).ok_or(ApiError::GameFull)?;
        let join = |next: &mut Self| {
            for (other, player) in self.players() {
                next.seat_mut(other).outages = context.outages.len();
                next.seat_mut(other).has_missed_start =
                    other != seat && (context.away_since)(player, self.id).is_some();
            }
            match own {
                Some(_) => next.seat_mut(seat).is_challenged = false,
                None => next.sit(seat, entrant, context),
            }
            next.start_turn(context);
            Ok(Vec::from_iter(next.approach_by(seat)))
        };
        self.transition(join).map(Some)
    }

    /// Whether a bot has every seat.
    pub fn is_between_bots(&self) -> bool {
        self.session.seats.iter().all(|state| state.as_ref().is_some_and(|state| state.is_bot))
    }

    /// Its two players, if both sat down with accounts.
    pub fn accounts(&self) -> Option<[PlayerId; 2]> {
        let [Some(first), Some(second)] = &self.session.seats[..] else { return None };
        let id = |state: &SeatState| state.player.clone().filter(|_| state.account.is_some());
        Some([id(first)?, id(second)?])
    }

    /// Shows a seat's rating before the result, and its points after.
    pub fn set_rating(&mut self, seat: Seat, before: Rating, after: i32) {
        let state = self.seat_mut(seat);
        state.account.iter_mut().for_each(|account| account.rating = before);
        state.gain = Some(after - before.points);
    }

    /// Gives a guest's seat to another player, unless they have a seat here already.
    pub fn transfer_seat(&self, guest: &PlayerId, heir: &PlayerId) -> Option<Transition> {
        let seat = self.seat_of(guest).filter(|_| self.seat_of(heir).is_none())?;
        Some(self.edit(|next| next.seat_mut(seat).player = Some(heir.clone())))
    }

    /// Shows a player's new name, if theirs here is their account's, or is one that `is_replaced`.
    pub fn rename(
        &self,
        player: &PlayerId,
        name: &Name,
        is_replaced: impl Fn(&str) -> bool,
    ) -> Option<Transition> {
        let seat = self.seat_of(player)?;
        let is_account = self.session.seats[seat].as_ref()?.account.is_some();
        let (old, record) = (self.name(seat), self.record.with_name(seat, name.clone()));
        ((is_account || is_replaced(old.as_str())) && record.name(seat) != old).then(|| {
            self.edit(|next| {
                if let Some(account) = &mut next.seat_mut(seat).account {
                    account.name = name.as_str().into();
                }
                next.record = record;
            })
        })
    }

    /// None if the game has ended.
    pub fn resign(&self, player: &PlayerId, context: &Context) -> Option<Transition> {
        let seat = self.seat_of(player)?;
        self.transition(|next| next.apply(seat, Command::Resign, Duration::ZERO, context)).ok()
    }

    /// Has a player resign if the game is open, and otherwise leaves of them only this name.
    pub fn remove_player(
        &self,
        player: &PlayerId,
        name: &str,
        context: &Context,
    ) -> Option<Transition> {
        let seat = self.seat_of(player)?;
        if self.status().is_open() {
            return self.resign(player, context);
        }
        Some(self.edit(|next| {
            *next.seat_mut(seat) = SeatState::default();
            next.record = next.record.with_name(seat, Name::clipped(name));
        }))
    }
}
