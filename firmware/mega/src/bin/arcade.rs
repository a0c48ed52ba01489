//! The card games, behind their menu.
#![no_std]
#![no_main]

use arcade_console::{
    Program,
    firmware::{Blackjack, Draw, Video},
};
use arcade_mega::{game, run};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    arcade_mega::keep_ranking_callable();
    run(
        Program::Arcade,
        &mut [
            &mut game::<Blackjack>(),
            &mut game::<Draw>(),
            &mut game::<Video>(),
        ],
    )
}
