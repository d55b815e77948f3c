//! Effects and music, synthesised with Web Audio. There are no sound files.

mod effects;
mod music;
mod synth;

use std::{cell::Cell, rc::Rc};

use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*};
use store::Sound;

use super::{StoreSignals, listen, page};
pub use effects::Cue;
use music::Music;
use synth::Synth;

#[derive(Default)]
struct Output {
    /// Made only after a gesture, and only once there is something to hear.
    synth: Option<Synth>,
    playing: Option<Music>,
    is_tense: Rc<Cell<bool>>,
    has_gesture: bool,
    /// When the effects already queued are over, on the audio clock.
    busy_until: f64,
}

/// Plays what the settings allow, after the first gesture and while the tab is in sight.
#[derive(Clone, Copy)]
pub struct Speaker {
    store: StoreSignals,
    switches: Memo<Sound>,
    output: StoredValue<Output, LocalStorage>,
}

impl Speaker {
    pub fn provide(store: StoreSignals) {
        let switches = Memo::new(move |_| store.setting(|settings| settings.sound));
        let speaker = Self { store, switches, output: StoredValue::new_local(Output::default()) };
        let on_gesture = move || {
            speaker.output.write_value().has_gesture = true;
            speaker.adjust(switches.get_untracked());
        };
        listen(ev::click, move |_| on_gesture());
        listen(ev::keydown, move |_| on_gesture());
        listen(ev::visibilitychange, move |_| speaker.adjust(switches.get_untracked()));
        Effect::new(move || speaker.adjust(switches.get()));
        provide_context(speaker);
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Plays these one after another, once whatever caused them has been drawn.
    pub fn play(self, cues: Vec<Cue>) {
        if !cues.is_empty() {
            request_animation_frame(move || {
                _ = Timeout::new(0, move || self.play_now(&cues)).forget();
            });
        }
    }

    /// Quickens the music, or lets it ease again.
    pub fn set_tense(self, is_tense: bool) {
        self.output.try_with_value(|output| output.is_tense.set(is_tense));
    }

    /// A browser refuses this until there has been a gesture.
    pub fn vibrate(self, pattern: &[u16]) {
        let is_muted = untrack(|| self.store.setting(|settings| settings.mutes_buzz));
        if self.output.read_value().has_gesture && !is_muted && !page::prefers_reduced_motion() {
            page::vibrate(pattern);
        }
    }

    fn play_now(self, cues: &[Cue]) {
        if self.switches.get_untracked().effects
            && page::is_visible()
            && let Output { synth: Some(synth), busy_until, .. } = &mut *self.output.write_value()
        {
            *busy_until = effects::play(synth, cues, *busy_until, self.store.is_motion_reduced());
        }
    }

    fn adjust(self, Sound { music, effects }: Sound) {
        let Output { synth, playing, is_tense, has_gesture, .. } = &mut *self.output.write_value();
        let audible = *has_gesture && page::is_visible() && (music || effects);
        if audible && synth.is_none() {
            *synth = Synth::new();
        }
        let Some(synth) = synth else { return };
        synth.set_running(audible);
        if !(audible && music) {
            *playing = None;
        } else if playing.is_none() {
            *playing = synth.branch().map(|synth| Music::start(synth, is_tense.clone()));
        }
    }
}
