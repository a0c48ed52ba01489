//! The kids' games, behind their menu.
#![no_std]
#![no_main]

use arcade_console::{
    Program,
    firmware::{Dots, Simon, TicTacToe},
};
use arcade_mega::{game, run};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    run(
        Program::Kids,
        &mut [
            &mut game::<TicTacToe>(),
            &mut game::<Simon>(),
            &mut game::<Dots>(),
        ],
    )
}
