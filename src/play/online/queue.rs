//! A place in a queue, which is kept from page to page, and through a reload or a sign-in.

use leptos::{ev, prelude::*};
use protocol::GameKind;
use store::Timestamp;

use super::Client;
use crate::{
    browser::{kept, listen, time},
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

    /// What a press does to join this game's queue from another page.
    pub fn starter(game: GameKind) -> impl Fn(web_sys::MouseEvent) {
        let (queue, navigate) = (Self::get(), navigator());
        move |_| {
            queue.wanted.set(Some(game));
            navigate("/lobby");
        }
    }
}
