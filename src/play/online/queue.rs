//! A place in a queue, which is kept from page to page, and through a reload or a sign-in.

use battleship::Preset;
use leptos::{ev, prelude::*};
use protocol::{
    ClientMessage, GameKind,
    QueueRules::{Classic, TenShips},
};
use store::{QueueFleet, Timestamp};

use super::Client;
use crate::{
    browser::{kept, listen, time},
    text::language,
    ui::navigator,
};

const KEPT: &str = "queue";
/// One who has been gone for longer did not merely reload.
const RESUME_MILLIS: Timestamp = 30_000;

#[derive(Clone, Copy)]
pub struct Queue {
    /// The game that an opponent is wanted for.
    pub wanted: RwSignal<Option<GameKind>>,
}

impl Queue {
    pub fn provide(client: Option<Client>) -> Self {
        let before = kept::recall::<(Option<GameKind>, Timestamp)>(KEPT);
        let wanted = RwSignal::new(
            before.and_then(|(game, left)| game.filter(|_| time::now() < left + RESUME_MILLIS)),
        );
        if let Some(client) = client {
            listen(ev::pagehide, move |_| kept::keep(KEPT, &(wanted.get_untracked(), time::now())));
            let leave_on_sign_out = move |_: &_, _: Option<&_>, _| {
                if client.membership().account.is_none() {
                    wanted.set(None);
                }
            };
            Effect::watch(move || client.session(), leave_on_sign_out, false);
        }
        provide_context(Self { wanted });
        Self { wanted }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// What the server is to be told. One who accepts either fleet prefers that of their language.
    pub(super) fn request(self, client: Client) -> ClientMessage {
        let game = self.wanted.get();
        let rules = match client.store.setting(|settings| settings.queue_fleet) {
            _ if game != Some(GameKind::Battleship) => Vec::new(),
            QueueFleet::Classic => vec![Classic],
            QueueFleet::TenShips => vec![TenShips],
            QueueFleet::Either if language().rules.preset == Preset::Russian => {
                vec![TenShips, Classic]
            }
            QueueFleet::Either => vec![Classic, TenShips],
        };
        ClientMessage::Queue { game, rules }
    }

    /// What a press does to join this game's queue from another page.
    pub fn starter(game: impl Fn() -> GameKind) -> impl Fn(web_sys::MouseEvent) {
        let (queue, navigate) = (Self::get(), navigator());
        move |_| {
            queue.wanted.set(Some(game()));
            navigate("/lobby");
        }
    }
}
