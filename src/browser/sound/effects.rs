//! A phone's speaker gives nothing below about 400 Hz, so each explosion has its body above that.

use std::time::Duration;

use super::synth::{
    Note, Synth,
    Timbre::{self, Hiss, Noise, Saw, Sine, Triangle},
};

/// Something that happens in a game and can be heard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Shot,
    Missile,
    Blitz,
    Nuke,
    /// A great explosion, along with whatever comes next.
    Boom,
    Miss,
    Hit,
    Sinking,
    /// The listener's own hull rings, along with whatever comes next.
    Struck,
    /// A side is down to its last ship.
    Alarm,
    /// A piece is put down.
    Knock,
    Capture,
    /// Something to take notice of: a check, a bonus, a draw.
    Chime,
    Victory,
    Defeat,
}

impl Cue {
    /// How long it is in the air, if it is something fired.
    pub const fn flight(self) -> Option<Duration> {
        match self {
            Self::Shot => Some(Duration::from_millis(260)),
            Self::Missile | Self::Blitz | Self::Nuke => Some(Duration::from_millis(520)),
            _ => None,
        }
    }

    /// How many seconds the next cue waits.
    fn length(self, is_motion_reduced: bool) -> f64 {
        match (self, self.flight()) {
            (_, Some(_)) if is_motion_reduced => 0.13,
            (_, Some(flight)) => flight.as_secs_f64(),
            (Self::Boom | Self::Struck, _) => 0.0,
            (Self::Knock | Self::Capture, _) => 0.08,
            (Self::Sinking, _) if !is_motion_reduced => 0.95,
            _ => 0.45,
        }
    }
}

/// Plays the cues after whatever lasts until `busy_until`, and returns when the next may start.
pub fn play(synth: &Synth, cues: &[Cue], busy_until: f64, is_motion_reduced: bool) -> f64 {
    // A shot that is seen to fly keeps time with its picture, and a fast player builds up no queue.
    let is_seen = !is_motion_reduced && cues.iter().any(|cue| cue.flight().is_some());
    let start = busy_until.clamp(synth.now(), synth.now() + if is_seen { 0.0 } else { 0.6 });
    cues.iter().fold(start, |at, &cue| {
        play_one(synth, cue, at);
        at + cue.length(is_motion_reduced)
    })
}

fn play_one(synth: &Synth, cue: Cue, at: f64) {
    let sweep = |wait: f64, timbre: Timbre, hertz, volume, attack, length| {
        synth.play(Note { timbre, hertz, volume, attack, length }, at + wait);
    };
    let blast = |wait, volume: f32, length: f64| {
        sweep(wait, Noise, [3600.0, 300.0], volume, 0.006, length);
        sweep(wait, Hiss, [900.0, 420.0], volume * 1.4, 0.012, length * 1.2);
        sweep(wait, Triangle, [150.0, 40.0], volume * 0.3, 0.006, length * 0.7);
    };
    let call = |keys: &[u8], beat: f64| {
        for (&key, step) in keys.iter().zip(1u8..) {
            let length = if usize::from(step) == keys.len() { 2.2 } else { 0.9 };
            let note = Note::pitched(Triangle, key, 0.13, 0.02, length);
            synth.play(note, at + beat * f64::from(step));
        }
    };
    match cue {
        Cue::Shot => {
            sweep(0.0, Sine, [170.0, 45.0], 0.1, 0.004, 0.25);
            sweep(0.0, Hiss, [1400.0, 400.0], 0.3, 0.004, 0.25);
            sweep(0.04, Sine, [2100.0, 1100.0], 0.012, 0.12, 0.45);
        }
        Cue::Missile => sweep(0.0, Hiss, [500.0, 5000.0], 0.26, 0.4, 0.9),
        Cue::Blitz => {
            for (wait, hertz) in [(0.0, 2400.0), (0.07, 1900.0), (0.14, 2800.0)] {
                sweep(wait, Sine, [hertz, hertz / 3.0], 0.03, 0.25, 0.8);
            }
        }
        Cue::Nuke => sweep(0.0, Saw, [1200.0, 180.0], 0.05, 0.4, 1.0),
        Cue::Boom => blast(0.0, 0.42, 4.0),
        Cue::Miss => {
            sweep(0.0, Sine, [300.0, 950.0], 0.06, 0.01, 0.16);
            sweep(0.0, Hiss, [4200.0, 1100.0], 0.13, 0.04, 0.8);
        }
        Cue::Hit => blast(0.0, 0.3, 1.1),
        Cue::Sinking => {
            for (wait, volume, length) in [(0.0, 0.36, 1.2), (0.2, 0.26, 0.9), (0.42, 0.42, 2.6)] {
                blast(wait, volume, length);
            }
            // The hull groans as it goes down, and the sea closes over it.
            sweep(0.4, Saw, [210.0, 70.0], 0.045, 0.45, 2.4);
            sweep(0.6, Hiss, [2600.0, 700.0], 0.09, 0.5, 2.4);
        }
        Cue::Struck => {
            for hertz in [440.0, 623.0, 1130.0] {
                sweep(0.0, Triangle, [hertz, hertz * 0.9], 0.13, 0.004, 1.8);
            }
        }
        Cue::Alarm => {
            for wait in [0.1, 0.45] {
                sweep(wait, Saw, [420.0, 900.0], 0.17, 0.2, 0.6);
            }
        }
        Cue::Knock | Cue::Capture => {
            let (pitch, rattle) = if cue == Cue::Capture { (2.0, 0.1) } else { (1.0, 0.05) };
            sweep(0.0, Triangle, [210.0 * pitch, 110.0], 0.2, 0.002, 0.09);
            sweep(0.0, Noise, [1500.0 * pitch, 500.0], 0.12, 0.001, rattle);
        }
        Cue::Chime => call(&[81], 0.0),
        Cue::Victory => call(&[62, 67, 71, 74, 71, 74, 79], 0.14),
        Cue::Defeat => call(&[69, 65, 64, 62, 57], 0.32),
    }
}
