//! The console against the emulator, over a simulated cable, played by touch coordinates.

mod faults;
mod pictures;
mod play;
mod rig;
mod saves;
mod traffic;
