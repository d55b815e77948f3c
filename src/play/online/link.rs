//! One game on the server, as this tab last heard of it.

use std::{fmt::Display, time::Duration};

use leptos::prelude::*;
use protocol::{Act, Command, GameView, Greeting, Mirror, PONG, Problem, SocketAct, VERSION};
use store::GameId;

use super::Client;
use crate::{
    browser::{Heard, Socket, kept, time::uptime},
    ui::Notice,
};

#[derive(Clone, Copy)]
pub struct Link {
    pub id: GameId,
    pub client: Client,
    pub socket: Socket,
    pub(super) news: News,
}

/// What has come from the server.
#[derive(Clone, Copy)]
pub(super) struct News {
    pub mirror: RwSignal<Mirror>,
    /// The uptime at which the view arrived, which its times count from.
    pub arrived: StoredValue<Duration>,
    /// What the socket was greeted with.
    token: StoredValue<Option<String>>,
    /// Why an action was refused.
    pub notice: RwSignal<Option<Notice>>,
    /// Why the game cannot be shown at all.
    pub fault: RwSignal<Option<Problem>>,
}

impl Link {
    pub fn open(client: Client, id: GameId) -> Self {
        kept::make_private(&id.to_string());
        let name = format!("{id}/unanswered");
        let mirror = RwSignal::new(Mirror::resume(kept::recall(&name).flatten()));
        Effect::new(move || kept::keep(&name, &mirror.read().unanswered()));
        let news = News {
            mirror,
            arrived: StoredValue::default(),
            token: StoredValue::default(),
            notice: RwSignal::default(),
            fault: RwSignal::default(),
        };
        let socket = Socket::new(move |socket, heard| {
            let link = Self { id, client, socket, news };
            match heard {
                Heard::Opened => {
                    let greeting = Greeting {
                        token: client.membership().token,
                        watch: Some(id),
                        protocol: Some(VERSION),
                    };
                    news.token.set_value(greeting.token.clone());
                    socket.send(&serde_json::to_string(&greeting).unwrap_or_default());
                    link.send_unanswered();
                }
                Heard::Beat => link.send_unanswered(),
                Heard::Message(text) if text == PONG => {}
                Heard::Message(text) => link.receive(&text),
            }
        });
        Self { id, client, socket, news }
    }

    /// Something about the game, once it has arrived.
    pub fn with<T>(self, read: impl FnOnce(&GameView) -> T) -> Option<T> {
        self.news.mirror.read().view().map(read)
    }

    /// One fact of the game, which tells its readers only when it changes.
    pub fn fact<T: PartialEq + Send + Sync + 'static>(
        self,
        read: fn(&GameView) -> Option<T>,
    ) -> Memo<Option<T>> {
        Memo::new(move |_| self.with(read).flatten())
    }

    pub fn fault(self) -> Option<Problem> {
        self.news.fault.get()
    }

    /// What is left now of a time that the view gave.
    pub fn remaining(self, millis: u64) -> Duration {
        (self.news.arrived.get_value() + Duration::from_millis(millis)).saturating_sub(uptime())
    }

    /// Sends a command, and again until it is answered. Tells whether it was taken up.
    pub fn send(self, command: Command) -> bool {
        let is_taken = self.news.mirror.write().propose(command.to_string());
        if is_taken {
            self.send_unanswered();
        } else {
            self.refuse("Your last move is still on its way.".into());
        }
        is_taken
    }

    pub(super) fn refuse(self, reason: String) {
        self.news.notice.set(Some(Notice::Refusal(reason)));
    }

    fn send_unanswered(self) {
        if let Some(Act { nth, action }) = self.news.mirror.read_untracked().unanswered().cloned() {
            self.socket.send(
                &serde_json::to_string(&SocketAct { id: self.id, nth, action }).unwrap_or_default(),
            );
        }
    }

    /// Reports something that cannot be read, and has the game sent again.
    pub(super) fn ask_again(self, cause: &dyn Display) {
        self.client.report_misread(cause);
        self.socket.restart();
    }

    fn receive(self, text: &str) {
        match (serde_json::from_str::<GameView>(text), serde_json::from_str(text)) {
            (Ok(view), _) => {
                // Before it is drawn, so that its ending can link to the history.
                if *self.news.token.read_value() == self.client.membership().token {
                    self.client.note(&view);
                }
                self.news.arrived.set_value(uptime());
                self.news.mirror.write().receive(view);
            }
            (_, Ok(problem)) => self.on_refusal(problem),
            (Err(cause), _) => self.ask_again(&cause),
        }
    }

    fn on_refusal(self, problem: Problem) {
        self.client.on_refusal(&problem, self.news.token.read_value().as_deref());
        let is_refusal = self.news.mirror.write().refuse(&problem);
        match problem.error.as_str() {
            _ if is_refusal => self.refuse(problem.message),
            _ if problem.is_passing() && problem.refused.is_some() => {
                self.refuse(
                    "The server cannot save your move just now. It is being sent again.".into(),
                );
            }
            "outdated" | "no_such_game" | "too_many_connections" => {
                self.socket.close();
                self.news.fault.set(Some(problem));
            }
            // The server closes the socket, and the next one may do better.
            _ => {}
        }
    }
}
