//! What runs any game: the host, the presenter, sounds, taps, keys and preferences.

mod host;
pub mod keys;
pub mod preferences;
mod presenter;
mod sound;
pub mod taps;

pub use host::{Host, Hosted, Turn};
pub use preferences::Preference;
pub use presenter::{Beat, CARD_PAUSE_MS, CLEAR_PAUSE_MS, DEALER_PAUSE_MS, Presenter};
pub use sound::{Sound, ring};

/// Makes a message from the rules crate a sentence.
pub fn sentence(message: &dyn std::fmt::Display) -> String {
    let mut text = format!("{message}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
