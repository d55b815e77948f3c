//! Runs a match in this tab, by carrying out its effects.

use leptos::{ev, prelude::*, task::spawn_local};
use matches::{Clock, Effect, Event, Input, Match, Reply, Screen, Task, Ticket, View, Waiting};
use store::{SaveConflict, SavedMatch, is_key_of};

use super::{MatchHandle, Playable};
use crate::{
    browser::{
        Claim, Cue, Speaker, StoreSignals, WorkerClient, listen, page, rng,
        time::{self, Alarm},
    },
    ui::{Notice, Presses, navigator},
};

#[derive(Clone)]
struct Driver<G: Playable> {
    live: StoredValue<Match<G>>,
    /// The match as it was last read or stored.
    saved: StoredValue<SavedMatch<G>>,
    view: RwSignal<View<G>>,
    notice: RwSignal<Option<Notice>>,
    worker: WorkerClient,
    alarm: Alarm,
    /// On the right to play the computer's turns, which one window has at a time.
    claim: StoredValue<Option<Claim>, LocalStorage>,
    presses: Presses,
    store: StoreSignals,
    speaker: Speaker,
}

impl<G: Playable> Copy for Driver<G> {}

/// Takes a match up where it was stored, and runs it until the current component goes away.
pub fn run<G: Playable>(saved: SavedMatch<G>, open: Callback<SavedMatch<G>>) -> MatchHandle<G> {
    let (store, id) = (StoreSignals::get(), saved.id);
    let live = Match::new(
        saved.record.clone(),
        store.setting(|settings| settings.pace.wait(G::MIN_TURN_TIME)),
    );
    let driver = Driver {
        view: RwSignal::new(live.screen()),
        live: StoredValue::new(live),
        saved: StoredValue::new(saved),
        notice: RwSignal::new(None),
        worker: WorkerClient::new(),
        alarm: Alarm::new(),
        claim: StoredValue::new_local(None),
        presses: Presses::get(),
        store,
        speaker: Speaker::get(),
    };
    driver.follow_browser();
    driver.attend();
    let navigate = navigator();
    let rematch = move |level: Option<G::Level>| {
        if let Some(level) = level {
            store.change_settings(|settings| G::prefer(level, settings));
            let next = driver.live.read_value().record().against(level, &mut rng());
            return open.run(store.begin(next));
        }
        if driver.view.read_untracked().players.has_remote() {
            return navigate(&format!("/online#{id}"));
        }
        let afresh = || store.begin(driver.live.read_value().record().rematch(&mut rng()));
        open.run(driver.prepare_rematch().unwrap_or_else(afresh));
    };
    MatchHandle {
        id,
        notice: driver.notice,
        worker: driver.worker,
        rematch: Callback::new(rematch),
        open,
        view: driver.view.into(),
        send: Callback::new(move |input| driver.send(input)),
    }
}

impl<G: Playable> Driver<G> {
    fn follow_browser(self) {
        let sync_clock = move || _ = self.send(Input::CatchUp(self.store_clock()));
        listen(ev::visibilitychange, move |_| {
            self.attend();
            sync_clock();
        });
        listen(ev::blur, move |_| sync_clock());
        listen(ev::focus, move |_| sync_clock());
        listen(ev::pagehide, move |_| sync_clock());
        on_cleanup(move || _ = self.store_clock());
        listen(ev::storage, move |event| {
            let is_own = event.key().is_some_and(|key| is_key_of(&key, &self.saved.read_value()));
            if is_own
                && let Some(newer) =
                    self.store.with(|store| store.differing(&self.saved.read_value()))
            {
                self.take_up(newer);
            }
        });
        let is_stalled = Memo::new(move |_| self.view.read().waiting == Waiting::Stalled);
        leptos::prelude::Effect::watch(
            move || is_stalled.get(),
            move |_, _, _| self.attend(),
            false,
        );
        leptos::prelude::Effect::new(move || {
            self.send(Input::Fetching(self.worker.is_loading()));
        });
    }

    /// Goes to the back of the queue to play the computer, or out of it if this tab is hidden
    /// or cannot think.
    fn attend(self) {
        self.claim.set_value(None);
        self.send(Input::Defer(true));
        self.send(Input::Attend(page::is_visible()));
        if page::is_visible() && self.view.read_untracked().waiting != Waiting::Stalled {
            let name = format!("wardroom/{}", self.saved.read_value().id);
            self.claim.set_value(Claim::new(&name, move || _ = self.send(Input::Defer(false))));
        }
    }

    fn prepare_rematch(self) -> Option<SavedMatch<G>> {
        self.store.with(|store| store.prepare_rematch(&self.saved.read_value(), &mut rng()))
    }

    /// Tells whether the input was carried out.
    fn send(self, input: Input<G>) -> bool {
        let effects = self.live.write_value().handle(input, time::uptime(), &mut rng());
        let (view, mut is_taken) = (self.live.read_value().screen(), true);
        let mut cues = Vec::new();
        for effect in effects {
            match effect {
                Effect::Save => {
                    if let Err(SaveConflict(newer)) = self.save() {
                        self.take_up(*newer);
                        return false;
                    }
                }
                Effect::Announce(event) => cues.extend(self.announce(event, &view)),
                Effect::Refuse(refusal) => {
                    is_taken = false;
                    self.notice.set(Some(Notice::Refusal(refusal)));
                }
                Effect::Think(ticket, task) => self.think(ticket, *task),
                Effect::StopThinking if G::THINKS_LONG => self.worker.interrupt(),
                Effect::StopThinking => {}
                Effect::WakeAt(time) => self.alarm.set_at(time, move || _ = self.send(Input::Wake)),
            }
        }
        self.speaker.play(cues);
        // Last, so that a reply that is ready at once is drawn together with the move that it answers.
        if *self.view.read_untracked() != view {
            if self.view.read_untracked().seat != view.seat && is_taken {
                self.notice.set(None);
                if view.screen() == Screen::Open {
                    self.presses.turn_changed();
                }
            }
            self.view.set(view);
        }
        is_taken
    }

    fn save(self) -> Result<(), SaveConflict<G>> {
        self.notice.set(None);
        let mut saved = self.saved.write_value();
        (saved.record, saved.date) = (self.live.read_value().record().clone(), time::now());
        self.store.with(|store| store.save(&mut saved))
    }

    /// Stores the time spent since the last move, and returns the clock of the tab furthest on.
    fn store_clock(self) -> Clock {
        let clock = self.live.read_value().screen().clock.at(time::uptime());
        self.store.with(|store| store.advance_clock(&self.saved.read_value(), clock))
    }

    /// Goes on from where another tab has the match, and lets that tab play the reply.
    fn take_up(self, newer: SavedMatch<G>) {
        let record = Box::new(newer.record.clone());
        self.saved.set_value(newer);
        self.notice.set(None);
        self.send(Input::Defer(true));
        self.send(Input::Replace(record));
        self.attend();
    }

    fn think(self, ticket: Ticket, task: Task<G>) {
        spawn_local(async move {
            // The page may go away at any moment, and its worker with it.
            if self.live.is_disposed() {
                return;
            }
            let reply = G::think(task, self.worker, self.store).await;
            if !self.live.is_disposed() {
                self.send(Input::Answer(ticket, reply.unwrap_or(Reply::Failed)));
            }
        });
    }

    /// Returns what is heard of it.
    fn announce(self, event: Event, view: &View<G>) -> Vec<Cue> {
        match event {
            Event::Acted(_) => return G::cues(view),
            Event::Ended => {
                G::finish(&self.saved.read_value().record, self.store);
                self.prepare_rematch();
                self.store.safeguard();
                return vec![ending_cue(view)];
            }
            Event::DrawDeclined => {
                self.notice.set(Some(Notice::Advice(t!(match_draw_declined).into())));
            }
            Event::Undone | Event::Hinted => {}
        }
        Vec::new()
    }
}

pub(super) fn ending_cue<G: Playable>(view: &View<G>) -> Cue {
    match view.outcome.as_ref().and_then(matches::Outcome::winner) {
        Some(winner) if view.players.is_here(winner) => Cue::Victory,
        Some(_) if !view.is_watching() => Cue::Defeat,
        _ => Cue::Chime,
    }
}
