use super::synth::{
    Note, Synth,
    Timbre::{self, Noise, Sine, Triangle},
};

/// Something that happens in a game and can be heard.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Shot,
    Miss,
    Hit,
    Sinking,
    /// A piece is put down.
    Knock,
    Capture,
    /// Something to take notice of: a check, a bonus, a draw.
    Chime,
    Victory,
    Defeat,
}

/// Plays the cues after whatever lasts until `busy_until`, and returns when the next may start.
pub fn play(synth: &Synth, cues: &[Cue], busy_until: f64) -> f64 {
    // A fast player must not build up a queue.
    let now = synth.now();
    let start = busy_until.clamp(now, now + 0.6);
    cues.iter().fold(start, |at, &cue| at + play_one(synth, cue, at))
}

/// Returns how long the next cue should wait.
fn play_one(synth: &Synth, cue: Cue, at: f64) -> f64 {
    let sweep = |timbre: Timbre, hertz, volume, attack, length| {
        synth.play(Note { timbre, hertz, volume, attack, length }, at);
    };
    let call = |keys: &[u8], beat: f64| {
        for (&key, step) in keys.iter().zip(1u8..) {
            let length = if usize::from(step) == keys.len() { 2.2 } else { 0.9 };
            synth.play(
                Note::pitched(Triangle, key, 0.16, 0.02, length),
                at + beat * f64::from(step),
            );
        }
    };
    match cue {
        Cue::Shot => {
            sweep(Sine, [170.0, 45.0], 0.3, 0.003, 0.25);
            sweep(Noise, [1800.0, 200.0], 0.2, 0.002, 0.2);
            return 0.13;
        }
        Cue::Miss => {
            sweep(Sine, [260.0, 900.0], 0.07, 0.01, 0.14);
            sweep(Noise, [6000.0, 900.0], 0.11, 0.05, 0.7);
        }
        Cue::Hit => {
            sweep(Noise, [2800.0, 90.0], 0.42, 0.004, 0.9);
            sweep(Triangle, [130.0, 38.0], 0.3, 0.004, 0.6);
        }
        Cue::Sinking => {
            sweep(Noise, [2400.0, 50.0], 0.45, 0.004, 2.2);
            sweep(Triangle, [110.0, 30.0], 0.3, 0.004, 1.2);
            // The hull groans as it goes down.
            sweep(Triangle, [240.0, 62.0], 0.12, 0.5, 2.4);
        }
        Cue::Knock | Cue::Capture => {
            let (pitch, rattle) = if cue == Cue::Capture { (2.0, 0.1) } else { (1.0, 0.05) };
            sweep(Triangle, [210.0 * pitch, 110.0], 0.25, 0.002, 0.09);
            sweep(Noise, [1500.0 * pitch, 500.0], 0.15, 0.001, rattle);
            return 0.08;
        }
        Cue::Chime => call(&[81], 0.0),
        Cue::Victory => call(&[62, 67, 71, 74, 71, 74, 79], 0.14),
        Cue::Defeat => call(&[69, 65, 64, 62, 57], 0.32),
    }
    0.45
}
