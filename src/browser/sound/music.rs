//! "Middle Watch": a slow waltz in D Dorian, over the wash of the sea.

use std::{cell::Cell, rc::Rc};

use gloo_timers::callback::Interval;

use super::synth::{
    Note, Synth,
    Timbre::{Noise, Saw, Sine, Triangle},
};

const BEAT: f64 = 0.85;
const TENSE_BEAT: f64 = 0.44;
const BAR: f64 = 3.0 * BEAT;
/// No note starts on this beat.
const REST: u8 = 0;

// Chords as MIDI keys: the bass, and two notes above it.
const D_MINOR: [u8; 3] = [50, 57, 65];
const C_MAJOR: [u8; 3] = [48, 55, 64];
const F_MAJOR: [u8; 3] = [53, 57, 60];
const G_MAJOR: [u8; 3] = [43, 55, 59];
const A_MINOR: [u8; 3] = [45, 57, 60];

/// Each bar's chord, and the melody on its three beats.
const TUNE: [([u8; 3], [u8; 3]); 16] = [
    (D_MINOR, [69, REST, 74]),
    (D_MINOR, [77, 76, 74]),
    (C_MAJOR, [76, REST, 67]),
    (C_MAJOR, [72, REST, REST]),
    (F_MAJOR, [69, 72, 77]),
    (G_MAJOR, [74, REST, 71]),
    (A_MINOR, [72, 71, 67]),
    (A_MINOR, [69, REST, REST]),
    (F_MAJOR, [77, REST, 81]),
    (C_MAJOR, [79, 76, 72]),
    (G_MAJOR, [71, 74, 79]),
    (D_MINOR, [77, REST, 74]),
    (F_MAJOR, [72, REST, 69]),
    (C_MAJOR, [67, 72, 76]),
    (D_MINOR, [74, REST, REST]),
    (D_MINOR, [REST, REST, REST]),
];

/// Plays the tune until it is dropped.
pub struct Music {
    synth: Synth,
    _scheduler: Interval,
}

impl Music {
    pub fn start(synth: Synth, is_tense: Rc<Cell<bool>>) -> Self {
        let (player, mut bar, mut due) = (synth.clone(), 0, 0.0);
        // Notes are queued a little ahead on the audio clock, so a late timer never shows.
        let scheduler = Interval::new(250, move || {
            if due < player.now() + 0.6 {
                let at = f64::max(due, player.now());
                let play = if is_tense.get() { play_tense_bar } else { play_bar };
                (bar, due) = (bar + 1, at + play(&player, bar, at));
            }
        });
        Self { synth, _scheduler: scheduler }
    }
}

impl Drop for Music {
    fn drop(&mut self) {
        self.synth.cut();
    }
}

/// The tune goes round three ways, so that it takes two minutes to repeat: as written, an octave
/// down, and with the chords alone. Returns the bar's length.
fn play_bar(synth: &Synth, bar: usize, at: f64) -> f64 {
    let (chord, melody) = TUNE[bar % TUNE.len()];
    let voicing = [Some((Sine, 0)), Some((Triangle, 12)), None][bar / TUNE.len() % 3];
    for (beat, (harmony, key)) in (0u8..).zip(chord.into_iter().zip(melody)) {
        let at = at + BEAT * f64::from(beat);
        synth.play(Note::pitched(Triangle, harmony, 0.035, 0.08, 2.0 * BAR), at);
        if let Some((timbre, lowered)) = voicing.filter(|_| key != REST) {
            synth.play(Note::pitched(timbre, key - lowered, 0.05, 0.02, 1.5 * BAR), at);
        }
    }
    if bar.is_multiple_of(3) {
        synth.play(
            Note {
                timbre: Noise,
                hertz: [900.0, 250.0],
                volume: 0.03,
                attack: BAR,
                length: 4.0 * BAR,
            },
            at,
        );
    }
    BAR
}

/// The same tune at twice the speed, clipped short, over a bass that will not move.
fn play_tense_bar(synth: &Synth, bar: usize, at: f64) -> f64 {
    let (_, melody) = TUNE[bar % TUNE.len()];
    for (beat, key) in (0u8..).zip(melody) {
        let at = at + TENSE_BEAT * f64::from(beat);
        for (wait, bass) in [(0.0, 50), (TENSE_BEAT / 2.0, 50 + beat / 2)] {
            synth.play(Note::pitched(Saw, bass, 0.03, 0.01, TENSE_BEAT), at + wait);
        }
        if key != REST {
            synth.play(Note::pitched(Triangle, key, 0.05, 0.01, 3.0 * TENSE_BEAT), at);
        }
    }
    3.0 * TENSE_BEAT
}
