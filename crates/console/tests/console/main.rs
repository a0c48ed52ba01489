//! The console against the emulator, over a simulated cable, played by touch coordinates.

mod faults;
mod gestures;
mod kids;
mod memory;
mod pictures;
mod play;
mod real_panels;
mod released;
mod rig;
mod saves;
mod traffic;
mod video;
