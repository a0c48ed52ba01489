//! The console's buzzer, in Web Audio.

use crate::shell::Preference;
use arcade_console::Screen;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode, OscillatorNode, OscillatorType};

const LOUDNESS: f32 = 0.2;
/// A tone that starts or stops at once would click.
const FADE_SECONDS: f64 = 0.008;

struct Voice {
    context: AudioContext,
    oscillator: OscillatorNode,
    gain: GainNode,
}

impl Voice {
    fn new() -> Result<Voice, JsValue> {
        let context = AudioContext::new()?;
        let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(OscillatorType::Triangle);
        gain.gain().set_value(0.0);
        oscillator
            .connect_with_audio_node(&gain)?
            .connect_with_audio_node(&context.destination())?;
        oscillator.start()?;
        Ok(Voice {
            context,
            oscillator,
            gain,
        })
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        _ = self.context.close();
    }
}

#[derive(Default)]
pub struct Buzzer {
    voice: Option<Voice>,
    tone: Option<u16>,
}

impl Buzzer {
    /// Opens the audio device, if this screen may want it. Call it during a gesture.
    pub fn wake(&mut self, screen: Screen) {
        if screen.menu() == Screen::KidsMenu {
            self.voice = self.voice.take().or_else(|| Voice::new().ok());
            _ = self.voice.as_ref().map(|voice| voice.context.resume());
        }
    }

    /// Sounds this pitch in hertz, or falls silent.
    pub fn sound(&mut self, tone: Option<u16>) {
        let tone = tone.filter(|_| !Preference::Muted.is_on_now());
        let Some(voice) = self.voice.as_ref().filter(|_| tone != self.tone) else {
            return;
        };
        self.tone = tone;
        let now = voice.context.current_time();
        if let Some(hertz) = tone {
            _ = voice
                .oscillator
                .frequency()
                .set_value_at_time(hertz.into(), now);
        }
        let loudness = tone.map_or(0.0, |_| LOUDNESS);
        _ = voice
            .gain
            .gain()
            .set_target_at_time(loudness, now, FADE_SECONDS);
    }
}
