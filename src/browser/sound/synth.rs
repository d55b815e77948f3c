use rand::RngExt;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioNode, AudioScheduledSourceNode, BiquadFilterType,
    DynamicsCompressorNode, GainNode, OscillatorType,
};

use crate::browser::rng;

/// What a note is made of.
#[derive(Clone, Copy)]
pub enum Timbre {
    Sine,
    Triangle,
    Saw,
    /// White noise, with everything above the note's pitch filtered out.
    Noise,
    /// The same, with what is below it filtered out too.
    Hiss,
}

/// A sound that swells, glides from one pitch to another, and dies away. Times are in seconds.
#[derive(Clone, Copy)]
pub struct Note {
    pub timbre: Timbre,
    pub hertz: [f32; 2],
    pub volume: f32,
    pub attack: f64,
    pub length: f64,
}

impl Note {
    /// A steady pitch, as a MIDI number: 69 is the A above middle C.
    pub fn pitched(timbre: Timbre, key: u8, volume: f32, attack: f64, length: f64) -> Self {
        const SEMITONE: f32 = 1.059_463_1;
        let hertz = 440.0 * SEMITONE.powi(i32::from(key) - 69);
        Self { timbre, hertz: [hertz; 2], volume, attack, length }
    }
}

/// Plays notes into one output.
#[derive(Clone)]
pub struct Synth {
    context: AudioContext,
    output: GainNode,
    /// Where every output meets, so that sounds that fall together do not clip.
    limiter: DynamicsCompressorNode,
    noise: AudioBuffer,
}

impl Synth {
    /// None where the browser has no audio; the game is then silent.
    pub fn new() -> Option<Self> {
        const SAMPLES: u16 = 24_000;
        let context = AudioContext::new().ok()?;
        let noise = context.create_buffer(1, SAMPLES.into(), SAMPLES.into()).ok()?;
        let rng = &mut rng();
        let samples: Vec<f32> = (0..SAMPLES).map(|_| rng.random::<f32>() * 2.0 - 1.0).collect();
        noise.copy_to_channel(&samples, 0).ok()?;
        let limiter = context.create_dynamics_compressor().ok()?;
        limiter.threshold().set_value(-9.0);
        limiter.knee().set_value(6.0);
        limiter.attack().set_value(0.0);
        limiter.connect_with_audio_node(&context.destination()).ok()?;
        Self::connect(context, noise, limiter)
    }

    /// Another output, which can be cut without silencing this one.
    pub fn branch(&self) -> Option<Self> {
        Self::connect(self.context.clone(), self.noise.clone(), self.limiter.clone())
    }

    pub fn cut(&self) {
        _ = self.output.disconnect();
    }

    pub fn set_running(&self, running: bool) {
        _ = if running { self.context.resume() } else { self.context.suspend() };
    }

    pub fn now(&self) -> f64 {
        self.context.current_time()
    }

    pub fn play(&self, note: Note, at: f64) {
        // A note that fails is not worth stopping the game for.
        _ = self.try_play(note, at);
    }

    fn connect(
        context: AudioContext,
        noise: AudioBuffer,
        limiter: DynamicsCompressorNode,
    ) -> Option<Self> {
        let output = context.create_gain().ok()?;
        output.connect_with_audio_node(&limiter).ok()?;
        Some(Self { context, output, limiter, noise })
    }

    fn try_play(&self, note: Note, at: f64) -> Result<(), JsValue> {
        const SILENCE: f32 = 0.0001;
        let end = at + note.length;
        let (source, voice, pitch): (AudioScheduledSourceNode, AudioNode, _) =
            if let Timbre::Noise | Timbre::Hiss = note.timbre {
                let (source, filter) =
                    (self.context.create_buffer_source()?, self.context.create_biquad_filter()?);
                source.set_buffer(Some(&self.noise));
                source.set_loop(true);
                if let Timbre::Hiss = note.timbre {
                    filter.set_type(BiquadFilterType::Bandpass);
                }
                source.connect_with_audio_node(&filter)?;
                (source.into(), filter.clone().into(), filter.frequency())
            } else {
                let oscillator = self.context.create_oscillator()?;
                oscillator.set_type(match note.timbre {
                    Timbre::Triangle => OscillatorType::Triangle,
                    Timbre::Saw => OscillatorType::Sawtooth,
                    _ => OscillatorType::Sine,
                });
                (oscillator.clone().into(), oscillator.clone().into(), oscillator.frequency())
            };
        pitch
            .set_value_at_time(note.hertz[0], at)?
            .exponential_ramp_to_value_at_time(note.hertz[1], end)?;

        let envelope = self.context.create_gain()?;
        // Or a start between two samples lets one through at full volume.
        envelope.gain().set_value(0.0);
        envelope
            .gain()
            .set_value_at_time(0.0, at)?
            .linear_ramp_to_value_at_time(note.volume, at + note.attack)?
            .exponential_ramp_to_value_at_time(SILENCE, end)?;
        voice.connect_with_audio_node(&envelope)?.connect_with_audio_node(&self.output)?;
        source.start_with_when(at)?;
        source.stop_with_when(end)
    }
}
