//! The Nextion serial protocol and a panel emulator.
