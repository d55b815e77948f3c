//! A WebSocket to the server that opens itself again whenever it drops or falls silent.

use std::time::Duration;

use leptos::{ev, prelude::*, task::spawn_local};
use protocol::{Done, PING};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, WebSocket};

use super::{
    listen, page, server,
    time::{Alarm, uptime},
};

const HEARTBEAT: Duration = Duration::from_millis(2500);
/// How long a ping may go unanswered. A phone that changes network closes nothing.
const PATIENCE: Duration = Duration::from_secs(6);
const LONGEST_WAIT: Duration = Duration::from_secs(4);

/// What the owner of a socket is told.
pub enum Heard {
    /// It is open, and wants its greeting.
    Opened,
    Message(String),
    /// A moment has passed, and anything unanswered may be sent again.
    Beat,
}

/// It lives as long as the current component.
#[derive(Clone, Copy)]
pub struct Socket {
    open: StoredValue<Option<Open>, LocalStorage>,
    /// How many tries have failed since anything was heard.
    failures: RwSignal<u32>,
    /// Since when an answer has been awaited.
    asked: StoredValue<Option<Duration>>,
    is_closed: StoredValue<bool>,
    alarm: Alarm,
    hear: Callback<(Self, Heard)>,
}

struct Open(WebSocket, #[expect(dead_code, reason = "the socket calls it")] Closure<dyn Fn(Event)>);

impl Drop for Open {
    fn drop(&mut self) {
        self.0.set_onopen(None);
        self.0.set_onmessage(None);
        self.0.set_onclose(None);
        _ = self.0.close();
    }
}

impl Socket {
    pub fn new(hear: impl Fn(Self, Heard) + Send + Sync + 'static) -> Self {
        let socket = Self {
            open: StoredValue::new_local(None),
            failures: RwSignal::new(0),
            asked: StoredValue::new(None),
            is_closed: StoredValue::new(false),
            alarm: Alarm::new(),
            hear: Callback::new(move |(socket, heard)| hear(socket, heard)),
        };
        socket.connect();
        // Coming back waits for no timer.
        let come_back = move || {
            if page::is_visible() && !socket.is_closed.get_value() {
                if socket.is_open() { socket.beat() } else { socket.reconnect() }
            }
        };
        listen(ev::visibilitychange, move |_| come_back());
        listen(ev::online, move |_| come_back());
        socket
    }

    /// Whether it has dropped, and has yet to hear anything again.
    pub fn is_down(self) -> bool {
        self.failures.get() > 0
    }

    /// Text that cannot go now is dropped.
    pub fn send(self, text: &str) {
        if let Some(Open(socket, _)) = self.open.read_value().as_ref().filter(|_| self.is_open()) {
            _ = socket.send_with_str(text);
        }
    }

    /// Closes it for good.
    pub fn close(self) {
        self.is_closed.set_value(true);
        self.open.set_value(None);
        self.alarm.set_at(uptime(), || ());
    }

    fn is_open(self) -> bool {
        self.open.read_value().as_ref().is_some_and(|open| open.0.ready_state() == WebSocket::OPEN)
    }

    /// Firefox delays each socket after one that failed, by up to a minute, so none is tried until the
    /// server answers.
    fn reconnect(self) {
        self.open.set_value(None);
        spawn_local(async move {
            let is_up = server::request::<Done>("/health", None, None).await.is_ok();
            // Meanwhile it may have been closed, or opened by another try.
            if self.is_closed.try_get_value() == Some(false) && self.open.read_value().is_none() {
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
        self.open.set_value(Some(Open(socket, handler)));
        self.asked.set_value(Some(uptime()));
        self.alarm.set_at(uptime() + HEARTBEAT, move || self.beat());
    }

    fn handle(self, event: &Event) {
        match event.type_().as_str() {
            "open" => self.hear.run((self, Heard::Opened)),
            "message" => {
                self.asked.set_value(None);
                self.failures.maybe_update(|failures| std::mem::take(failures) > 0);
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                self.hear.run((self, Heard::Message(text.unwrap_or_default())));
            }
            _ => self.retry(),
        }
    }

    fn beat(self) {
        let asked = *self.asked.write_value().get_or_insert(uptime());
        if uptime() > asked + PATIENCE {
            return self.retry();
        }
        self.send(PING);
        self.hear.run((self, Heard::Beat));
        self.alarm.set_at(uptime() + HEARTBEAT, move || self.beat());
    }

    /// Drops the connection after a while, and opens another.
    pub fn restart(self) {
        self.alarm.set_at(uptime() + HEARTBEAT, move || self.reconnect());
    }

    fn retry(self) {
        *self.failures.write() += 1;
        // Spread out, so that a server that restarts is not met by everyone at once.
        let wait = (Duration::from_millis(300) * self.failures.get_untracked()).min(LONGEST_WAIT);
        let wait = wait.mul_f64(0.5 + js_sys::Math::random() / 2.0);
        self.alarm.set_at(uptime() + wait, move || self.reconnect());
    }
}
