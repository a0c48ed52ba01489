//! Jacks or Better alone.
#![no_std]
#![no_main]

use arcade_console::{Program, firmware::Video};
use arcade_mega::{game, run};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    run(Program::Video, &mut [&mut game::<Video>()])
}
