//! The tab's one socket, which carries the player's games, the game on screen, a room, the queue and the lobby.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use leptos::{ev, prelude::*, task::spawn_local};
use protocol::{
    ApiError, ClientMessage, GameView, Greeting, Lobby, Problem, QueueStatus, ServerMessage,
    VERSION, rooms::RoomView,
};
use store::{GameId, Membership};

use super::{Client, GameConnection, Queue, RoomConnection};
use crate::browser::{
    Socket, SocketEvent, listen, page,
    server::{RequestError, json},
    time::{Alarm, uptime},
};

const RETRY_DELAY: Duration = Duration::from_secs(5);
const EXPIRY_MARGIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Connection {
    client: Client,
    socket: Socket,
    queue: Queue,
    /// What the socket was greeted with.
    token: StoredValue<Option<String>>,
    /// The games that have come since then, until all have.
    syncing: StoredValue<Option<BTreeSet<GameId>>>,
    pub(super) watched: RwSignal<Option<GameConnection>>,
    pub(super) room: RwSignal<Option<RoomConnection>>,
    follows_lobby: RwSignal<bool>,
    guest_retry: Alarm,
    fetch_retry: Alarm,
    /// Those that are open, await a rematch, or have changed since the tab was opened.
    pub(super) games: RwSignal<BTreeMap<GameId, GameView>>,
    pub lobby: RwSignal<Option<Lobby>>,
    /// The server's answer about the queue that is wanted now.
    pub queue_status: RwSignal<Option<Result<QueueStatus, RequestError>>>,
    /// Why the server will not have this tab at all.
    pub fault: RwSignal<Option<ApiError>>,
}

impl Connection {
    /// Makes it, if no page has needed it yet. It then lasts as long as the tab.
    pub fn get(client: Client) -> Self {
        client.connection.get_untracked().unwrap_or_else(|| {
            let connection = client.owner.get_value().with(|| untrack(|| Self::new(client)));
            client.connection.set(Some(connection));
            connection
        })
    }

    /// Has the lobby sent for as long as the current component lives.
    pub fn follow_lobby(self) {
        self.follows_lobby.set(true);
        on_cleanup(move || self.follows_lobby.set(false));
    }

    /// Has the lobby sent again, after the player has changed what they see of it.
    pub(super) fn refresh_lobby(self) {
        if self.follows_lobby.get_untracked() {
            self.send(&ClientMessage::Lobby { subscribe: true });
        }
    }

    /// Whether it has dropped, and has yet to hear anything again.
    pub fn is_down(self) -> bool {
        self.socket.is_down()
    }

    pub(super) fn send(self, message: &ClientMessage) {
        self.socket.send(&json(message));
    }

    fn new(client: Client) -> Self {
        let connection = Self {
            client,
            socket: Socket::new(move |event| untrack(|| Self::get(client).on_event(event))),
            queue: Queue::get(),
            token: StoredValue::default(),
            syncing: StoredValue::default(),
            watched: RwSignal::default(),
            room: RwSignal::default(),
            follows_lobby: RwSignal::default(),
            guest_retry: Alarm::new(),
            fetch_retry: Alarm::new(),
            games: RwSignal::default(),
            lobby: RwSignal::default(),
            queue_status: RwSignal::default(),
            fault: RwSignal::default(),
        };
        connection.keep_open();
        connection.keep_subscribed();
        connection
    }

    /// Opens the socket while anything needs it, and again for each new token.
    fn keep_open(self) {
        let Self { client, socket, .. } = self;
        let is_in_use = Memo::new(move |_| {
            self.watched.read().is_some()
                || self.room.read().is_some()
                || self.follows_lobby.get()
                || self.queue.wanted.read().is_some()
        });
        let token = Memo::new(move |_| client.follow(|membership| membership.token));
        let is_needed = Memo::new(move |_| is_in_use.get() || client.expects_news());
        Effect::watch(move || token.get(), move |_, _, _| self.games.write().clear(), false);
        let open = move |(is_needed, _): &(bool, _), _: Option<&_>, _| {
            if *is_needed { self.open() } else { socket.close() }
        };
        Effect::watch(move || (is_needed.get(), token.get()), open, true);
        let on_use = move |&is_in_use: &bool, _: Option<&_>, _| {
            socket.set_idle(!is_in_use);
            if is_in_use && self.fault.get_untracked().is_some() {
                self.open();
            }
        };
        Effect::watch(move || is_in_use.get(), on_use, true);
        Effect::watch(
            move || (self.queue.wanted.get(), token.get()),
            move |_, _, _| self.ensure_player(),
            true,
        );
    }

    /// What changes while the socket is closed is sent when it opens.
    fn keep_subscribed(self) {
        let watch = move |&id: &_, _: Option<&_>, _| self.send(&ClientMessage::Watch { id });
        Effect::watch(move || self.watched.get().map(|watched| watched.id), watch, false);
        let enter =
            move |room: &Option<RoomConnection>, _: Option<&_>, _| {
                self.send(&room.map_or(
                    ClientMessage::Room { id: None, whole: false },
                    RoomConnection::request,
                ));
            };
        Effect::watch(move || self.room.get(), enter, false);
        let follow = move |&subscribe: &_, _: Option<&_>, _| {
            self.lobby.set(None);
            self.send(&ClientMessage::Lobby { subscribe });
        };
        Effect::watch(move || self.follows_lobby.get(), follow, false);
        let seek = move |request: &ClientMessage, before: Option<&_>, _| {
            if before != Some(request) {
                let is_paired = matches!(
                    self.queue_status.write().take(),
                    Some(Ok(QueueStatus::Paired { .. }))
                );
                if self.queue.wanted.get_untracked().is_some() || !is_paired {
                    self.send_as_player(request);
                }
            }
        };
        Effect::watch(move || self.queue.request(self.client), seek, false);
        listen(ev::visibilitychange, move |_| {
            self.send(&ClientMessage::Visibility { is_hidden: !page::is_visible() });
        });
    }

    /// Opens the socket afresh, so that everything is sent again.
    pub(super) fn open(self) {
        self.fault.set(None);
        self.socket.open();
    }

    fn send_as_player(self, message: &ClientMessage) {
        if self.token.read_value().is_some() {
            self.send(message);
        }
    }

    /// A queue takes only someone with a token.
    fn ensure_player(self) {
        if self.queue.wanted.get_untracked().is_some() {
            spawn_local(async move {
                match self.client.ensure_guest().await {
                    Ok(()) => {}
                    Err(RequestError::Api(ApiError::MembersOnly)) => self.queue.wanted.set(None),
                    Err(error) => {
                        self.queue_status.set(Some(Err(error)));
                        self.guest_retry
                            .set_at(uptime() + RETRY_DELAY, move || self.ensure_player());
                    }
                }
            });
        }
    }

    fn on_event(self, event: SocketEvent) {
        let watched = self.watched.get_untracked();
        match event {
            SocketEvent::Opened => self.greet(watched),
            SocketEvent::Pinged => watched.into_iter().for_each(GameConnection::send_unanswered),
            SocketEvent::Message(text) => match ServerMessage::read(&text) {
                Ok(ServerMessage::Game(view)) => self.on_view(*view),
                Ok(ServerMessage::Synced) => self.on_synced(),
                Ok(ServerMessage::Queue(status)) => self.on_queue(status),
                Ok(ServerMessage::Lobby(lobby)) => self.lobby.set(Some(lobby)),
                Ok(ServerMessage::Room(view)) => self.on_room(*view),
                Ok(ServerMessage::Error(problem)) => self.on_error(problem, watched),
                Err(cause) => self.ask_again(&cause),
            },
        }
    }

    fn greet(self, watched: Option<GameConnection>) {
        let (token, watch) = (self.client.membership().token, watched.map(|watched| watched.id));
        self.token.set_value(token.clone());
        self.syncing.set_value(Some(BTreeSet::new()));
        self.socket.send(&json(&Greeting {
            token,
            watch,
            background: true,
            protocol: Some(VERSION),
        }));
        watched.into_iter().for_each(GameConnection::on_reconnected);
        if let Some(room) = self.room.get_untracked() {
            self.send(&room.request());
        }
        self.refresh_lobby();
        if let request @ ClientMessage::Queue { game: Some(_), .. } =
            self.queue.request(self.client)
        {
            self.send_as_player(&request);
        }
        if !page::is_visible() {
            self.send(&ClientMessage::Visibility { is_hidden: true });
        }
    }

    /// Reports something that cannot be read, and has everything sent again.
    pub(super) fn ask_again(self, cause: &dyn std::fmt::Display) {
        self.client.report_misread(cause);
        self.socket.restart();
    }

    pub(super) fn on_view(self, view: GameView) {
        let watched = self.watched.get_untracked().filter(|watched| watched.id == view.id);
        if view.seat.is_some() && *self.token.read_value() == self.client.membership().token {
            // Before it is drawn, so that its ending can link to the history.
            self.remember(&view, watched.is_some());
        }
        if let Some(watched) = watched {
            watched.receive(view);
        }
    }

    fn remember(self, view: &GameView, is_on_screen: bool) {
        let is_first =
            self.syncing.write_value().as_mut().is_some_and(|received| received.insert(view.id));
        if is_first {
            self.client.forget_lost_news(view);
        }
        self.client.note(view);
        let known = self.games.write().insert(view.id, view.clone());
        if is_on_screen {
            self.client.mark_seen(view);
        }
        // The server sends nothing when a request for a rematch expires.
        if let Some(millis) = view.rematch_expires_in
            && known
                .is_none_or(|known| known.version != view.version || known.players != view.players)
        {
            let id = view.id;
            let refresh = async move {
                if let Ok(view) = self.client.game(id).await {
                    self.on_view(view);
                }
            };
            set_timeout(
                move || spawn_local(refresh),
                Duration::from_millis(millis) + EXPIRY_MARGIN,
            );
        }
    }

    /// A view for a token that has since been replaced would hide the player's place.
    fn on_room(self, view: RoomView) {
        if let Some(room) = self.room.get_untracked()
            && *self.token.read_value() == self.client.membership().token
        {
            room.receive(view);
        }
    }

    fn on_synced(self) {
        let received = self.syncing.write_value().take().unwrap_or_default();
        self.games.write().retain(|id, _| received.contains(id));
        if self.token.read_value().is_some() {
            self.fetch_missed();
        }
    }

    /// Fetches how the games ended that did so while the socket was closed, and anything said after an end.
    fn fetch_missed(self) {
        let fetch = async move {
            let Membership { games, seen, .. } = self.client.membership();
            for id in games.iter().chain(seen.keys()).copied().collect::<BTreeSet<_>>() {
                if !self.games.read_untracked().contains_key(&id) {
                    match self.client.game(id).await {
                        Ok(view) if view.seat.is_some() => {
                            if games.contains(&id) || self.client.has_unseen_remark(&view) {
                                self.on_view(view);
                            }
                        }
                        Ok(_)
                        | Err(RequestError::Api(ApiError::NoSuchGame | ApiError::DamagedGame)) => {
                            self.client.untrack(id);
                        }
                        Err(RequestError::Unreadable) => {}
                        Err(error) => return Err(error),
                    }
                }
            }
            self.client.change(|own| {
                own.seen.retain(|id, _| self.games.read_untracked().contains_key(id));
            });
            self.client.fetch_results().await
        };
        spawn_local(async move {
            if fetch.await.is_err_and(|error| error != RequestError::SignedOut) {
                self.fetch_retry.set_at(uptime() + RETRY_DELAY, move || self.fetch_missed());
            }
        });
    }

    fn on_queue(self, status: QueueStatus) {
        let wanted = self.queue.wanted;
        // Until then, it may answer a request for another queue.
        let is_confirmed =
            matches!(*self.queue_status.read_untracked(), Some(Ok(QueueStatus::Waiting { .. })));
        match status {
            QueueStatus::Waiting { game, .. } if wanted.get_untracked() == Some(game) => {
                self.queue_status.set(Some(Ok(status)));
            }
            QueueStatus::Paired { id } => {
                self.client.track(id);
                self.queue_status.set(Some(Ok(status)));
            }
            _ if !is_confirmed => {}
            // Another tab has moved the player's one place, or given it up.
            QueueStatus::Waiting { game, .. } => wanted.set(Some(game)),
            QueueStatus::Out => wanted.set(None),
        }
    }

    fn on_error(self, problem: Problem, watched: Option<GameConnection>) {
        if let Some(room) = self.room.get_untracked().filter(|room| Some(room.id) == problem.id) {
            room.fault.set(Some(problem.error.clone()));
        }
        match (problem.id, &problem.error) {
            (Some(id), _) => watched
                .filter(|watched| watched.id == id)
                .into_iter()
                .for_each(|watched| watched.on_error(&problem)),
            (None, ApiError::UnknownToken) => {
                self.socket.back_off();
                self.client.on_unauthorized(self.token.get_value().as_deref());
            }
            (
                None,
                ApiError::Outdated
                | ApiError::TooManyConnections(_)
                | ApiError::Banned
                | ApiError::MembersOnly,
            ) => {
                self.socket.close();
                self.client.on_refusal(&problem.error.clone().into());
                self.fault.set(Some(problem.error));
            }
            (None, ApiError::Bot(_)) => self.queue_status.set(Some(Err(problem.error.into()))),
            // The server closes the socket, and the next one may do better.
            (None, _) => {}
        }
    }
}
