//! The room that this tab follows, as it last heard of it.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::{
    ApiError, CallOffReason, ClientMessage, GameView,
    rooms::{Activity, Format, RoomId, RoomStatus, RoomView},
};
use serde::Serialize;

use super::{Client, Connection, GameConnection};
use crate::{
    browser::{
        Cue, Speaker, language,
        server::RequestError,
        time::{Alarm, uptime},
    },
    ui::href,
};

const RETRY_DELAY: Duration = Duration::from_secs(1);
/// For how long a result stays on screen once the next game is there.
const RESULT_TIME: Duration = Duration::from_millis(2500);

/// The player is at the room for as long as the component that opened this lives.
#[derive(Clone, Copy)]
pub struct RoomConnection {
    pub id: RoomId,
    pub client: Client,
    is_whole: bool,
    view: RwSignal<Option<RoomView>>,
    /// The uptime at which the view arrived, which its times count from.
    arrived: StoredValue<Duration>,
    /// Whether the socket has sent it since it opened. Its first view holds even if it goes back.
    is_synced: StoredValue<bool>,
    /// Why it cannot be shown at all.
    pub(super) fault: RwSignal<Option<ApiError>>,
    /// Why the last request was not carried out.
    pub failure: RwSignal<Option<RequestError>>,
}

impl RoomConnection {
    /// `is_whole` asks for every line of each list, even for a player.
    pub fn open(client: Client, id: RoomId, is_whole: bool) -> Self {
        let room = Self {
            id,
            client,
            is_whole,
            view: RwSignal::default(),
            arrived: StoredValue::default(),
            is_synced: StoredValue::default(),
            fault: RwSignal::default(),
            failure: RwSignal::default(),
        };
        let followed = Connection::get(client).room;
        followed.set(Some(room));
        on_cleanup(move || {
            followed.maybe_update(|other| other.take_if(|other| other.view == room.view).is_some());
        });
        room
    }

    /// Follows the room of a game that one of its people plays or watches, and leads them on when it has something new for them.
    pub fn of_game(online: GameConnection) -> Option<Self> {
        let facts =
            |view: &GameView| Some((view.room?, view.seat.is_some() && view.status.is_open()));
        let (client, (id, is_playing)) = (Client::get()?, untrack(|| online.with(facts))??);
        if !is_playing && client.membership().room.is_none_or(|last| last.id != id) {
            return None;
        }
        let room = Self::open(client, id, false);
        room.lead_to_game(Some(online));
        let is_wanted = room.fact(|view| {
            Some(
                view.status == RoomStatus::Waiting
                    || view.status == RoomStatus::Playing && view.terms.format == Format::AllHands,
            )
        });
        let (is_removed, replace) = (room.flag(|view| view.is_removed), replacer());
        let called_off = online.fact(|view| view.called_off);
        // One who opens an old game while the room is at something else may stay.
        Effect::new(move |before: Option<Option<bool>>| {
            let is_new = is_wanted.get() == Some(true) && before == Some(Some(false));
            if is_new || is_removed.get() || called_off.get() == Some(CallOffReason::RoomEnded) {
                replace(&format!("/room#{id}"));
            }
            is_wanted.get()
        });
        Some(room)
    }

    /// Opens each of the player's games as it begins, in place of the game on screen.
    pub fn lead_to_game(self, on_screen: Option<GameConnection>) {
        let (game, replace, speaker) = (self.fact(|view| view.game), replacer(), Speaker::get());
        let (alarm, delay) = (Alarm::new(), on_screen.map_or(Duration::ZERO, |_| RESULT_TIME));
        Effect::new(move || {
            if let Some(game) =
                game.get().filter(|&game| on_screen.is_none_or(|shown| shown.id != game))
            {
                let replace = replace.clone();
                alarm.set_at(uptime() + delay, move || {
                    speaker.play(vec![Cue::Chime]);
                    replace(&format!("/online#{game}"));
                });
            }
        });
    }

    /// Something about the room, once it has arrived.
    pub fn with<T>(self, read: impl FnOnce(&RoomView) -> T) -> Option<T> {
        self.view.read().as_ref().map(read)
    }

    /// One fact of the room, which tells its readers only when it changes.
    pub fn fact<T: PartialEq + Send + Sync + 'static>(
        self,
        read: fn(&RoomView) -> Option<T>,
    ) -> Memo<Option<T>> {
        Memo::new(move |_| self.with(read).flatten())
    }

    /// Whether something is so of it.
    pub fn flag(self, read: fn(&RoomView) -> bool) -> Memo<bool> {
        Memo::new(move |_| self.with(read) == Some(true))
    }

    pub fn fault(self) -> Option<ApiError> {
        self.fault.get().or_else(|| Connection::get(self.client).fault.get())
    }

    pub fn is_down(self) -> bool {
        Connection::get(self.client).is_down()
    }

    /// The time until an arena stops pairing, or a round closes or opens.
    pub fn remaining(self) -> Option<Duration> {
        let (millis, is_paused) = self.with(|view| Some((view.ends_in?, view.is_paused)))??;
        let passed = if is_paused {
            Duration::ZERO
        } else {
            uptime().saturating_sub(self.arrived.get_value())
        };
        Some(Duration::from_millis(millis).saturating_sub(passed))
    }

    /// The name in a seat of the closest game. The game's own may be one that the host has since replaced.
    pub fn featured_name(self, seat: usize) -> Signal<String> {
        let name = move |view: &RoomView| {
            let game = view.games.iter().find(|game| Some(game.id) == view.featured)?;
            Some(game.names[seat].clone().unwrap_or(t!(room_computer).into()))
        };
        Signal::derive(move || self.with(name).flatten().unwrap_or_default())
    }

    /// What a player of an arena or a knockout is to do now.
    pub fn advice(self) -> Option<String> {
        let advise = |view: &RoomView| {
            let you = view.you.as_ref()?;
            let advice = match you.activity {
                _ if view.status == RoomStatus::Over => {
                    let place = t!(room_own_place, rank = you.standing.rank, total = view.players);
                    return Some(t!(sentences, first = t!(room_over), second = place));
                }
                _ if view.game.is_some() => t!(room_opening),
                _ if view.is_paused => t!(room_is_paused),
                _ if view.ends_in == Some(0) => t!(room_last_games),
                _ if view.terms.format == Format::Knockout && !you.is_out => t!(room_still_in),
                Activity::Ready => t!(room_finding),
                _ if you.is_out => t!(room_out),
                Activity::Resting => t!(room_resting),
                Activity::Missed => t!(room_missed),
            };
            Some(advice.into())
        };
        self.with(advise).flatten()
    }

    /// Makes a request, and takes the view that answers it.
    pub async fn post(self, action: &str, body: &impl Serialize) -> Result<(), RequestError> {
        let view: RoomView =
            self.client.post_as_player(&format!("/rooms/{}/{action}", self.id), body).await?;
        if self.view.try_with_untracked(|known| {
            known.as_ref().is_none_or(|known| known.version <= view.version)
        }) == Some(true)
        {
            self.show(view);
        }
        Ok(())
    }

    /// The same, for a button. Any failure is shown.
    pub fn send(self, action: &'static str, body: impl Serialize + 'static) {
        self.failure.set(None);
        spawn_local(async move { _ = self.failure.try_set(self.post(action, &body).await.err()) });
    }

    /// Sends what is put in the signal, and again until it is answered, and then empties the signal.
    /// One request is under way at a time, so the last value always wins.
    pub fn outgoing<T: Clone + PartialEq + Serialize + Send + Sync + 'static>(
        self,
        action: &'static str,
    ) -> RwSignal<Option<T>> {
        let (wanted, is_busy, alarm) =
            (RwSignal::new(None::<T>), RwSignal::new(false), Alarm::new());
        Effect::new(move || {
            let Some(body) = wanted.get().filter(|_| !is_busy.get()) else { return };
            is_busy.set(true);
            spawn_local(async move {
                let failure = self.post(action, &body).await.err();
                if is_busy.is_disposed() {
                    return;
                }
                if matches!(
                    failure,
                    Some(RequestError::Unreachable | RequestError::Api(ApiError::NotSaved))
                ) {
                    alarm.set_at(uptime() + RETRY_DELAY, move || is_busy.set(false));
                } else {
                    wanted
                        .maybe_update(|wanted| wanted.take_if(|wanted| *wanted == body).is_some());
                    self.failure.set(failure);
                    is_busy.set(false);
                }
            });
        });
        wanted
    }

    /// What asks the socket for it.
    pub(super) fn request(self) -> ClientMessage {
        self.is_synced.set_value(false);
        ClientMessage::Room { id: Some(self.id), whole: self.is_whole }
    }

    pub(super) fn receive(self, view: RoomView) {
        let is_old =
            self.view.read_untracked().as_ref().is_some_and(|known| view.version < known.version);
        if view.id == self.id && !(is_old && self.is_synced.get_value()) {
            self.is_synced.set_value(true);
            self.show(view);
        }
    }

    fn show(self, view: RoomView) {
        self.client.note_room(&view);
        self.arrived.set_value(uptime());
        self.fault.maybe_update(|fault| fault.take().is_some());
        self.view.set(Some(view));
    }
}

/// Ends a fragment, for a screen that everyone can see. No code has a vowel.
pub const PROJECTOR: &str = "-screen";

/// Opens a second window, which shows nothing that is the host's own.
#[component]
pub fn ProjectorLink(id: RoomId, class: &'static str) -> impl IntoView {
    view! {
        <a class=class target="_blank" href=href(&format!("/room#{id}{PROJECTOR}"))>
            {t!(room_projector)}
        </a>
    }
}

/// Goes to a route in place of this one, so that Back does not lead straight here again.
fn replacer() -> impl Fn(&str) + Clone {
    let navigate = use_navigate();
    move |route| {
        untrack(|| {
            navigate(
                &(language::prefix() + route),
                NavigateOptions { replace: true, ..NavigateOptions::default() },
            );
        });
    }
}

/// The way on from a room's game that has ended, and what comes next for a player who follows the room.
#[component]
pub fn BackToRoom(
    id: RoomId,
    #[prop(optional_no_strip)] room: Option<RoomConnection>,
) -> impl IntoView {
    view! {
        <a class="button primary" href=href(&format!("/room#{id}"))>
            {t!(room_back)}
        </a>
        <p class="rating-news" aria-live="polite">
            {move || room?.advice()}
        </p>
    }
}
