//! Card and chip sounds, synthesised sample by sample and played with Web Audio.

use super::preferences::Preference;
use crate::browser::timer::after_render;
use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const RATE: f32 = 44_100.0;

#[derive(Clone, Copy, Debug)]
pub enum Sound {
    Card,
    Chips,
    Win,
    /// A game's own: what makes its samples, 44,100 to the second.
    Of(fn() -> Vec<f32>),
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

impl Sound {
    pub fn play(self) {
        if !Preference::Muted.is_on_now() {
            // Opening the audio device is slow, and the card should move first.
            leptos::prelude::request_animation_frame(move || {
                after_render(move || _ = self.start())
            });
        }
    }

    fn start(self) -> Result<(), JsValue> {
        let context = CONTEXT.with(|cell| cell.get_or_init(|| AudioContext::new().ok()).clone());
        let context = context.ok_or(JsValue::NULL)?;
        _ = context.resume();
        let samples = self.samples();
        let buffer = context.create_buffer(1, samples.len() as u32, RATE)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }

    fn samples(self) -> Vec<f32> {
        match self {
            Sound::Card => swish(),
            Sound::Chips => clinks(2),
            Sound::Win => clinks(5),
            Sound::Of(make) => make(),
        }
    }
}

/// Softened noise that swells and dies within a tenth of a second.
fn swish() -> Vec<f32> {
    const LENGTH: usize = 4_400;
    let (mut noise, mut softened) = (1u32, 0.0);
    let sample = |place| {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        softened += (noise as i32 as f32 / i32::MAX as f32 - softened) * 0.35;
        let time = place as f32 / LENGTH as f32;
        softened * time * (1.0 - time) * (1.0 - time) * (1.0 - time) * 1.4
    };
    (0..LENGTH).map(sample).collect()
}

/// Each clink is two damped resonances, near 3 and 5 kHz, a little higher than the last.
fn clinks(count: usize) -> Vec<f32> {
    const GAP: usize = 2_400;
    const DAMPING: f32 = 0.995;
    let mut samples = vec![0.0; GAP * count];
    for (number, clink) in samples.chunks_mut(GAP).enumerate() {
        for cosine in [0.91, 0.76] {
            let feedback = 2.0 * DAMPING * (cosine - 0.012 * number as f32);
            ring(clink, feedback, DAMPING, 0.025);
        }
    }
    samples
}

/// Adds a damped resonance.
pub fn ring(samples: &mut [f32], feedback: f32, damping: f32, kick: f32) {
    let (mut now, mut before) = (kick, 0.0);
    for sample in samples {
        *sample += now;
        (now, before) = (feedback * now - damping * damping * before, now);
    }
}

#[cfg(test)]
mod tests {
    use super::Sound;

    #[test]
    fn sounds_are_quiet_and_die_away() {
        for sound in [Sound::Card, Sound::Chips, Sound::Win] {
            let samples = sound.samples();
            let peak = samples
                .iter()
                .fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.03..0.2).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples.last().unwrap().abs() < 1e-4);
        }
    }
}
