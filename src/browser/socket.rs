//! A WebSocket to the server that opens itself again whenever it drops or falls silent.

use std::time::Duration;

use leptos::{ev, prelude::*, task::spawn_local};
use protocol::{Done, PING, PONG};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, WebSocket};

use super::{
    listen, page, server,
    time::{Alarm, uptime},
};

const PING_INTERVAL: Duration = Duration::from_millis(2500);
/// While nothing on screen waits on the server, which spares a phone's battery.
const IDLE_PING_INTERVAL: Duration = Duration::from_secs(30);
/// How long a ping may go unanswered. A phone that changes network closes nothing.
const PING_TIMEOUT: Duration = Duration::from_secs(6);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(4);

/// What the owner of a socket is told.
pub enum SocketEvent {
    /// It is open, and wants its greeting.
    Opened,
    Message(String),
    /// A moment has passed, and anything unanswered may be sent again.
    Pinged,
}

/// It lives as long as the current component.
#[derive(Clone, Copy)]
pub struct Socket {
    current: StoredValue<Option<Listening>, LocalStorage>,
    /// How many tries have failed since anything was heard.
    failures: RwSignal<u32>,
    /// Since when an answer has been awaited.
    asked: StoredValue<Option<Duration>>,
    is_wanted: StoredValue<bool>,
    is_idle: StoredValue<bool>,
    alarm: Alarm,
    on_event: Callback<SocketEvent>,
}

struct Listening(
    WebSocket,
    #[expect(dead_code, reason = "the socket calls it")] Closure<dyn Fn(Event)>,
);

impl Drop for Listening {
    fn drop(&mut self) {
        self.0.set_onopen(None);
        self.0.set_onmessage(None);
        self.0.set_onclose(None);
        _ = self.0.close();
    }
}

impl Socket {
    /// It is closed until [`Socket::open`].
    pub fn new(on_event: impl Fn(SocketEvent) + Send + Sync + 'static) -> Self {
        let socket = Self {
            current: StoredValue::new_local(None),
            failures: RwSignal::new(0),
            asked: StoredValue::new(None),
            is_wanted: StoredValue::new(false),
            is_idle: StoredValue::new(true),
            alarm: Alarm::new(),
            on_event: Callback::new(on_event),
        };
        listen(ev::visibilitychange, move |_| socket.check_now());
        listen(ev::online, move |_| socket.check_now());
        socket
    }

    /// Opens a new connection, in place of any other.
    pub fn open(self) {
        self.is_wanted.set_value(true);
        if self.failures.get_untracked() > 0 { self.reconnect() } else { self.connect() }
    }

    pub fn close(self) {
        self.is_wanted.set_value(false);
        self.current.set_value(None);
        self.alarm.set_at(uptime(), || ());
    }

    /// Drops the connection after a while, and opens another.
    pub fn restart(self) {
        self.alarm.set_at(uptime() + PING_INTERVAL, move || self.reconnect());
    }

    /// Drops the connection now, and opens another after a while.
    pub fn back_off(self) {
        self.current.set_value(None);
        *self.failures.write() += 1;
        self.restart();
    }

    /// An idle socket is checked seldom.
    pub fn set_idle(self, is_idle: bool) {
        if std::mem::replace(&mut *self.is_idle.write_value(), is_idle) && !is_idle {
            self.check_now();
        }
    }

    /// Whether it has dropped, and has yet to hear anything again.
    pub fn is_down(self) -> bool {
        self.failures.get() > 0
    }

    /// Text that cannot go now is dropped.
    pub fn send(self, text: &str) {
        if let Some(Listening(socket, _)) =
            self.current.read_value().as_ref().filter(|_| self.is_in(WebSocket::OPEN))
        {
            _ = socket.send_with_str(text);
        }
    }

    fn is_in(self, state: u16) -> bool {
        self.current.read_value().as_ref().is_some_and(|current| current.0.ready_state() == state)
    }

    /// Coming back waits for no timer.
    fn check_now(self) {
        if page::is_visible() && self.is_wanted.get_value() && !self.is_in(WebSocket::CONNECTING) {
            if self.is_in(WebSocket::OPEN) { self.ping() } else { self.reconnect() }
        }
    }

    /// Firefox delays each socket after one that failed, by up to a minute, so none is tried until the
    /// server answers.
    fn reconnect(self) {
        self.current.set_value(None);
        spawn_local(async move {
            let is_up = server::request::<Done>("/health", None, None).await.is_ok();
            // Meanwhile it may have been closed, or opened by another try.
            if self.is_wanted.try_get_value() == Some(true) && self.current.read_value().is_none() {
                if is_up { self.connect() } else { self.retry() }
            }
        });
    }

    fn connect(self) {
        let url = server::url("/events").replacen("http", "ws", 1);
        let Ok(socket) = WebSocket::new(&url) else { return self.retry() };
        let handler = Closure::new(move |event: Event| self.handle(&event));
        for set in [WebSocket::set_onopen, WebSocket::set_onmessage, WebSocket::set_onclose] {
            set(&socket, Some(handler.as_ref().unchecked_ref()));
        }
        self.current.set_value(Some(Listening(socket, handler)));
        self.asked.set_value(Some(uptime()));
        self.ping_after(PING_INTERVAL);
    }

    fn handle(self, event: &Event) {
        match event.type_().as_str() {
            "open" => self.on_event.run(SocketEvent::Opened),
            "message" => {
                self.asked.set_value(None);
                self.failures.maybe_update(|failures| std::mem::take(failures) > 0);
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                if let Some(text) = text.filter(|text| text != PONG) {
                    self.on_event.run(SocketEvent::Message(text));
                }
            }
            _ => self.retry(),
        }
    }

    fn ping(self) {
        let asked = *self.asked.write_value().get_or_insert(uptime());
        if uptime() > asked + PING_TIMEOUT {
            return self.retry();
        }
        self.send(PING);
        self.on_event.run(SocketEvent::Pinged);
        self.ping_after(if self.is_idle.get_value() { IDLE_PING_INTERVAL } else { PING_INTERVAL });
    }

    fn ping_after(self, wait: Duration) {
        self.alarm.set_at(uptime() + wait, move || self.ping());
    }

    fn retry(self) {
        *self.failures.write() += 1;
        // Spread out, so that a server that restarts is not met by everyone at once.
        let limit = if self.is_idle.get_value() { IDLE_PING_INTERVAL } else { MAX_RETRY_DELAY };
        let wait = (Duration::from_millis(300) * self.failures.get_untracked()).min(limit);
        let wait = wait.mul_f64(0.5 + js_sys::Math::random() / 2.0);
        self.alarm.set_at(uptime() + wait, move || self.reconnect());
    }
}
