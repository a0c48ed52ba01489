//! Five Card Draw alone.
#![no_std]
#![no_main]

use arcade_console::{Program, firmware::Draw};
use arcade_mega::{game, run};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    arcade_mega::keep_ranking_callable();
    run(Program::Draw, &mut [&mut game::<Draw>()])
}
