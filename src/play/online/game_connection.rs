//! The game on screen, as this tab last heard of it.

use std::{fmt::Display, time::Duration};

use leptos::prelude::*;
use matches::Refusal;
use protocol::{Act, ApiError, ClientMessage, Command, GameView, Online, Problem, SyncedGame};
use store::GameId;

use super::{Client, Connection};
use crate::{
    browser::{kept, time::uptime},
    text::Explain,
    ui::Notice,
};

/// The player is at the game for as long as the component that opened this lives.
#[derive(Clone, Copy)]
pub struct GameConnection {
    pub id: GameId,
    connection: StoredValue<Connection>,
    pub(super) synced: RwSignal<SyncedGame>,
    /// The uptime at which the view arrived, which its times count from.
    pub(super) arrived: StoredValue<Duration>,
    /// Why an action was refused.
    pub(super) notice: RwSignal<Option<Notice>>,
    /// Why the game cannot be shown at all.
    fault: RwSignal<Option<ApiError>>,
    /// The version up to which the player had been told of phrases and declined offers.
    seen_before: u32,
}

impl GameConnection {
    pub fn open(client: Client, id: GameId) -> Self {
        kept::make_private(&id.to_string());
        let (connection, name) = (Connection::get(client), format!("{id}/unanswered"));
        let synced = RwSignal::new(SyncedGame::resume(kept::recall(&name).flatten()));
        Effect::new(move || kept::keep(&name, &synced.read().unanswered()));
        let online = Self {
            id,
            connection: StoredValue::new(connection),
            synced,
            arrived: StoredValue::default(),
            notice: RwSignal::default(),
            fault: RwSignal::default(),
            seen_before: client.membership().seen.get(&id).map_or(0, |seen| seen.version),
        };
        connection.watched.set(Some(online));
        on_cleanup(move || {
            connection.watched.maybe_update(|watched| {
                watched.take_if(|watched| watched.synced == synced).is_some()
            });
        });
        online
    }

    /// Something about the game, once it has arrived.
    pub fn with<T>(self, read: impl FnOnce(&GameView) -> T) -> Option<T> {
        self.synced.read().view().map(read)
    }

    /// One fact of the game, which tells its readers only when it changes.
    pub fn fact<T: PartialEq + Send + Sync + 'static>(
        self,
        read: fn(&GameView) -> Option<T>,
    ) -> Memo<Option<T>> {
        Memo::new(move |_| self.with(read).flatten())
    }

    /// The boards, as they last made sense. A finished game's may not.
    pub fn state<G: Online>(self) -> Memo<Option<G::View>> {
        let read = |view: &GameView| G::read_state(serde_json::from_str(view.state.get()).ok()?);
        Memo::new(move |last: Option<&Option<G::View>>| {
            self.with(read).flatten().or_else(|| last?.clone())
        })
    }

    pub fn fault(self) -> Option<ApiError> {
        self.fault.get().or_else(|| self.connection.get_value().fault.get())
    }

    pub fn is_down(self) -> bool {
        self.connection.get_value().is_down()
    }

    /// What is left now of a time that the view gave.
    pub fn remaining(self, millis: u64) -> Duration {
        (self.arrived.get_value() + Duration::from_millis(millis)).saturating_sub(uptime())
    }

    /// Sends a command, and again until it is answered. Tells whether it was taken up.
    pub fn send(self, command: Command) -> bool {
        let is_taken = self.synced.write().propose(command.to_string());
        if is_taken {
            self.send_unanswered();
        } else {
            self.notice.set(Some(Notice::Problem(t!(online_move_unanswered).into())));
        }
        is_taken
    }

    /// Why the last command was not taken.
    pub fn refusal(self) -> Option<String> {
        self.notice.get().map(Notice::text)
    }

    /// A spectator has missed nothing that was meant for them.
    pub(super) fn seen_before(self) -> u32 {
        let now = untrack(|| self.with(|view| view.seat.is_none().then_some(view.version)));
        now.flatten().unwrap_or(self.seen_before)
    }

    pub(super) fn ask_again(self, cause: &dyn Display) {
        self.connection.get_value().ask_again(cause);
    }

    pub(super) fn send_unanswered(self) {
        if let Some(Act { nth, action }) = self.synced.read_untracked().unanswered().cloned() {
            self.connection.get_value().send(&ClientMessage::Action { id: self.id, nth, action });
        }
    }

    pub(super) fn on_reconnected(self) {
        self.synced.write_untracked().reconnect();
        self.send_unanswered();
    }

    pub(super) fn receive(self, view: GameView) {
        self.arrived.set_value(uptime());
        self.fault.maybe_update(|fault| fault.take().is_some());
        self.synced.write().receive(view);
    }

    pub(super) fn on_error(self, problem: &Problem) {
        let is_refusal = self.synced.write().refuse(problem);
        let notice = match problem.error.clone() {
            error if problem.refused.is_none() => return self.fault.set(Some(error)),
            error if error.is_retryable() => Notice::Problem(t!(online_move_unsaved).into()),
            _ if !is_refusal => return,
            ApiError::Illegal(violation) => Notice::Refusal(Refusal::Illegal(violation)),
            error => Notice::Problem(error.explain()),
        };
        self.notice.set(Some(notice));
    }
}
