//! The native console, started from the same EEPROM as the chip: what the chip should be showing.

use arcade_console::{
    Console, Games, Program, Screen,
    firmware::{self, Keeper, MOST_SAVED_BYTES, Shelf},
};
use arcade_dealers::House;
use arcade_nextion::emulator::{Layout, Panel};
use arcade_rules::Seed;
use arcade_simulator::Eeprom;

struct Instant(Eeprom);

impl firmware::Eeprom for Instant {
    fn is_busy(&self) -> bool {
        false
    }

    fn read(&mut self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    fn write(&mut self, address: u16, byte: u8) {
        self.0[usize::from(address)] = byte;
    }
}

/// The simulated chip's inputs are all at 0 V, so it hears no noise either.
pub fn games_in(eeprom: &Eeprom) -> Games {
    let mut games = Games::new(Seed::from_number(0));
    Keeper::power_up(&mut Instant(*eeprom), &mut games, &[0; _]);
    games
}

/// What a game saves, with its luck set aside.
pub fn saved(games: &Games, screen: Screen) -> Vec<u8> {
    let (mut games, mut bytes) = (games.clone(), [0; MOST_SAVED_BYTES]);
    let game = games.game_mut(screen).unwrap();
    game.reseed(Seed::from_number(0));
    let length = game.save(&mut bytes).unwrap();
    bytes[..length].to_vec()
}

pub struct Twin {
    pub console: Console<House>,
    pub panel: Panel,
    /// Each tone since this was last cleared.
    pub tones: Vec<u16>,
    now: u32,
}

impl Twin {
    pub fn new(program: Program, layout: &Layout, eeprom: &Eeprom) -> Twin {
        Twin {
            console: Console::new(program, games_in(eeprom), House),
            panel: Panel::new(layout.clone()),
            tones: Vec::new(),
            now: 0,
        }
    }

    pub fn settle(&mut self) {
        let (mut bytes, mut last_tone) = ([0; 1024], None);
        for _ in 0..100_000 {
            self.console.receive(&self.panel.take_output(), self.now);
            if self.console.is_settled() && self.console.tone().is_none() {
                return;
            }
            let count = self.console.transmit(&mut bytes, self.now);
            self.panel.receive(&bytes[..count]);
            self.now += if count == 0 { 20 } else { 0 };
            let tone = self.console.tone();
            self.tones.extend(tone.filter(|_| tone != last_tone));
            last_tone = tone;
        }
        panic!("the native console never came to rest");
    }
}
