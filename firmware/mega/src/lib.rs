//! The console on an Arduino Mega 2560. Each image in `bin/` names its games and calls [`run`].
#![no_std]
#![feature(abi_avr_interrupt, asm_experimental_arch)]

mod buzzer;
mod chip;
mod clock;
mod eeprom;
mod pins;
mod queue;
mod serial;

use arcade_console::{
    Console, Program,
    firmware::{Keeper, PanelGame},
};
use arcade_dealers::House;
use arcade_rules::{Card, Seed, poker::Strength};

use buzzer::Buzzer;
use clock::Clock;
use eeprom::Eeprom;
use serial::Serial;

/// How often a shop panel is redrawn while its jumper is fitted.
const REDRAW_MS: u32 = 5000;
/// Few enough that the first of them leave while the rest are worked out.
const CHUNK_BYTES: usize = 24;

/// A game for [`run`], which gives it its save and its luck.
#[inline(never)]
pub fn game<G: PanelGame>() -> G {
    G::new(Seed::from_number(0))
}

/// Runs these games until the power goes.
pub fn run(program: Program, mut games: &mut [&mut dyn PanelGame]) -> ! {
    chip::start_watchdog();
    pins::pull_up_jumpers();
    let mut keeper = Keeper::power_up(&mut Eeprom, &mut games, &pins::noise());
    play(program, games, &mut keeper)
}

/// Apart from [`run`], so that the console and the reading of the saves never share the stack.
#[inline(never)]
fn play(program: Program, games: &mut [&mut dyn PanelGame], keeper: &mut Keeper) -> ! {
    let mut console = Console::with_shelf(program, games, House);
    console.set_exact_rates(serial::is_exact, serial::TOP_BAUD);
    console.set_portrait(pins::says_portrait());
    console.set_redraw_ms(pins::says_redraw().then_some(REDRAW_MS));
    let (mut clock, mut serial, mut buzzer) = (Clock::start(), Serial::start(), Buzzer::start());
    chip::allow_interrupts();

    let mut chunk = [0; CHUNK_BYTES];
    loop {
        chip::calm_watchdog();
        let heard = serial.read(&mut chunk);
        if heard > 0 {
            console.receive(&chunk[..heard], clock.now());
        }
        // An opponent may think here. What is sent next must not be timed from before that.
        console.transmit(&mut [], clock.now());
        let room = serial.room().min(CHUNK_BYTES);
        let sent = console.transmit(&mut chunk[..room], clock.now());
        serial.follow(console.baud(), &mut clock);
        serial.write(&chunk[..sent]);
        buzzer.sound(console.tone());
        keeper.run(&mut Eeprom, console.games(), console.changes());
        if heard + sent == 0 {
            chip::sleep();
        }
    }
}

/// Leaves a way into the image's own ranking code, by which the simulator checks every hand.
pub fn keep_ranking_callable() {
    #[unsafe(no_mangle)]
    #[inline(never)]
    extern "C" fn rank_hand(cards: &[Card; 5]) -> usize {
        Strength::of(cards).index()
    }
    core::hint::black_box(rank_hand as extern "C" fn(_) -> _);
}

/// The watchdog restarts the chip, and the games come back from the EEPROM.
#[panic_handler]
fn wait_for_watchdog(_: &core::panic::PanicInfo) -> ! {
    loop {
        chip::sleep();
    }
}
