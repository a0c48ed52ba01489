//! Blackjack alone.
#![no_std]
#![no_main]

use arcade_console::{Program, firmware::Blackjack};
use arcade_mega::{game, run};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    run(Program::Blackjack, &mut [&mut game::<Blackjack>()])
}
