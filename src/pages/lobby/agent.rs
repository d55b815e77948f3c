//! Keeps the player's place in a queue, whatever page they are on.

use std::time::Duration;

use leptos::{ev, prelude::*, task::spawn_local};
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use protocol::{Done, GameKind, Place, Problem, Seek};
use store::GameId;

use crate::{
    browser::{
        Cue, Speaker, listen, server,
        time::{Alarm, uptime},
    },
    play::online::{Client, Seeking, UNKNOWN_TOKEN},
    ui::href,
};

/// The server drops a seeker after five seconds of silence.
const BETWEEN_ASKINGS: Duration = Duration::from_secs(1);

/// One request at a time, so that a leaving can never overtake a joining.
#[derive(Clone, Copy)]
struct Agent {
    client: Client,
    seeking: Seeking,
    /// The queue that the server was last told of.
    joined: StoredValue<Option<GameKind>>,
    is_busy: StoredValue<bool>,
    alarm: Alarm,
    meet: Callback<GameId>,
}

pub fn agent() -> AnyView {
    let Some(client) = Client::get() else { return ().into_any() };
    let (seeking, navigate, speaker) = (Seeking::get(), use_navigate(), Speaker::get());
    let meet = Callback::new(move |id| {
        client.track(id, true);
        speaker.play(vec![Cue::Chime]);
        navigate(&format!("/online#{id}"), NavigateOptions::default());
    });
    let (joined, is_busy) = (StoredValue::default(), StoredValue::default());
    let agent = Agent { client, seeking, joined, is_busy, alarm: Alarm::new(), meet };
    Effect::watch(move || seeking.wanted.get(), move |_, _, _| agent.ask(), true);
    listen(ev::pagehide, move |_| {
        if let Some(token) = client.membership().token.filter(|_| joined.get_value().is_some()) {
            server::send_last("/queue/leave", &token);
        }
    });
    let path = use_location().pathname;
    let banner = move || {
        let game =
            seeking.wanted.get().filter(|_| path.read().trim_end_matches('/') != href("/lobby"))?;
        let is_cut_off = move || matches!(*seeking.answer.read(), Some(Err(_)));
        Some(view! {
            <aside class="seeking" aria-label="Queue">
                <a href=href(
                    "/lobby",
                )>
                    {move || {
                        if is_cut_off() {
                            "Reconnecting to the queue".into()
                        } else {
                            format!("In the queue for {}", game.name())
                        }
                    }}
                </a>
                <button class="quiet" on:click=move |_| seeking.wanted.set(None)>
                    "Stop looking"
                </button>
            </aside>
        })
    };
    banner.into_any()
}

impl Agent {
    fn ask(self) {
        let (wanted, joined) = (self.seeking.wanted.get_untracked(), self.joined.get_value());
        if wanted.or(joined).is_none() || std::mem::replace(&mut self.is_busy.write_value(), true) {
            return;
        }
        if wanted != joined {
            self.seeking.answer.set(None);
        }
        spawn_local(async move {
            let answer = match wanted {
                None => self.client.post("/queue/leave", &Done {}).await,
                Some(_) if wanted == joined => self.client.post("/queue/stay", &Done {}).await,
                Some(game) => self.client.send("/queue", &Seek { game }).await,
            };
            self.is_busy.set_value(false);
            self.hear(wanted, answer);
        });
    }

    fn hear(self, asked: Option<GameKind>, answer: Result<Place, Problem>) {
        let is_current = self.seeking.wanted.get_untracked() == asked;
        let stop = || {
            self.joined.set_value(None);
            self.seeking.wanted.set(None);
        };
        match &answer {
            Ok(Place::Paired { id }) => {
                stop();
                self.meet.run(*id);
            }
            &Ok(Place::Waiting { game, .. }) => {
                self.joined.set_value(Some(game));
                // Another tab has moved the player's one place.
                if is_current && asked != Some(game) {
                    self.seeking.wanted.set(Some(game));
                }
            }
            // A leaving that fails is not sent again, since silence does the same.
            _ if asked.is_none() => self.joined.set_value(None),
            Ok(Place::Out) => stop(),
            Err(problem) if problem.error == UNKNOWN_TOKEN => stop(),
            Err(_) => {}
        }
        self.seeking.answer.set(Some(answer).filter(|_| is_current));
        let pause = if is_current { BETWEEN_ASKINGS } else { Duration::ZERO };
        self.alarm.set_at(uptime() + pause, move || self.ask());
    }
}
