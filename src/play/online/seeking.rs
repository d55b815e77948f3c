//! A place in a queue, which is kept from page to page.

use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::{GameKind, Place, Problem};

#[derive(Clone, Copy)]
pub struct Seeking {
    /// The game that an opponent is wanted for.
    pub wanted: RwSignal<Option<GameKind>>,
    /// What the server last said of that.
    pub answer: RwSignal<Option<Result<Place, Problem>>>,
    /// What talks to the server. The lobby sets it, so that no other page need carry its code.
    pub agent: RwSignal<Option<fn() -> AnyView>>,
}

impl Seeking {
    pub fn provide() -> Self {
        let seeking = Self {
            wanted: RwSignal::new(None),
            answer: RwSignal::new(None),
            agent: RwSignal::new(None),
        };
        provide_context(seeking);
        seeking
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// What a press does to join this game's queue from another page.
    pub fn starter(game: GameKind) -> impl Fn(web_sys::MouseEvent) {
        let (seeking, navigate) = (Self::get(), use_navigate());
        move |_| {
            seeking.wanted.set(Some(game));
            navigate("/lobby", NavigateOptions::default());
        }
    }
}
