//! The protocol and the emulated panel.

mod decoder;
mod layout;
mod panel;
mod properties;
mod quirks;
