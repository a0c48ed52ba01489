//! Keeps the games in an EEPROM, through a power cut at any instant.
//!
//! Each game has a ring of records of its own, so games share no wear and no damage, and firmware
//! that lacks a game leaves its save alone. A record is the game's bytes, a CRC, and last of all a
//! serial number. It goes over the oldest record, and does not count until that number is written.

use arcade_rules::Seed;
use crc::{CRC_16_IBM_3740, Crc, NoTable};

use crate::{catalogue::Screen, game::Shelf};

/// The most that a game may save.
pub const MOST_SAVED_BYTES: usize = 48;
/// The size of a Mega's EEPROM, which all the rings must fit.
pub const EEPROM_BYTES: u16 = 4096;

/// A cell lasts 100,000 writes, so a ring lasts 2,000,000 saves. A hand needs six at most.
const RECORDS: u8 = 20;
const TRAILER_BYTES: u8 = 3;
/// A record is padded with this, which a new EEPROM already holds.
const ERASED: u8 = 0xff;
const CRC: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);

/// The ring that counts power-ups. Its tag is that of no game.
const POWER_UPS: Ring = Ring {
    start: 0,
    data_bytes: 4,
    tag: 0,
};

/// Memory that is written a byte at a time, slowly.
pub trait Eeprom {
    /// Whether a write is still under way.
    fn is_busy(&self) -> bool;
    /// Waits for any write to end first.
    fn read(&mut self, address: u16) -> u8;
    /// Starts a write, and does not wait for it.
    fn write(&mut self, address: u16, byte: u8);
}

#[derive(Clone, Copy)]
struct Ring {
    start: u16,
    data_bytes: u8,
    tag: u8,
}

type Record = [u8; MOST_SAVED_BYTES + TRAILER_BYTES as usize];

impl Ring {
    fn of(game: Screen) -> Ring {
        let after = |ring: Ring, game: Screen| Ring {
            start: ring.address(RECORDS),
            data_bytes: game.saved_bytes(),
            tag: game as u8,
        };
        after(game.earlier_games().fold(POWER_UPS, after), game)
    }

    fn record_bytes(self) -> usize {
        usize::from(self.data_bytes + TRAILER_BYTES)
    }

    fn address(self, place: u8) -> u16 {
        self.start + u16::from(place) * self.record_bytes() as u16
    }

    fn read(self, eeprom: &mut dyn Eeprom, place: u8) -> Record {
        let mut record = [0; _];
        for (byte, address) in record[..self.record_bytes()]
            .iter_mut()
            .zip(self.address(place)..)
        {
            *byte = eeprom.read(address);
        }
        record
    }

    fn data(self, record: &Record) -> &[u8] {
        &record[..self.data_bytes.into()]
    }

    fn serial(self, record: &Record) -> u8 {
        record[self.record_bytes() - 1]
    }

    fn trailer(self, record: &Record, serial: u8) -> [u8; TRAILER_BYTES as usize] {
        let mut digest = CRC.digest();
        digest.update(&[self.tag, serial]);
        digest.update(self.data(record));
        let [low, high] = digest.finalize().to_le_bytes();
        [low, high, serial]
    }

    /// The place of the latest whole record.
    fn newest(self, eeprom: &mut dyn Eeprom) -> Option<u8> {
        let mut newest: Option<(u8, u8)> = None;
        for place in 0..RECORDS {
            let record = self.read(eeprom, place);
            let serial = self.serial(&record);
            let is_whole = record[self.data_bytes.into()..self.record_bytes()]
                == self.trailer(&record, serial);
            if is_whole && newest.is_none_or(|(_, latest)| serial.wrapping_sub(latest) as i8 > 0) {
                newest = Some((place, serial));
            }
        }
        newest.map(|(place, _)| place)
    }

    /// Makes `record` the one after `newest`, unless it says the same.
    fn follow(
        self,
        eeprom: &mut dyn Eeprom,
        newest: &mut Option<u8>,
        mut record: Record,
    ) -> Option<Writing> {
        let (place, serial) = match *newest {
            None => (0, 0),
            Some(place) => {
                let last = self.read(eeprom, place);
                if self.data(&last) == self.data(&record) {
                    return None;
                }
                ((place + 1) % RECORDS, self.serial(&last).wrapping_add(1))
            }
        };
        let trailer = self.trailer(&record, serial);
        record[self.data_bytes.into()..self.record_bytes()].copy_from_slice(&trailer);
        *newest = Some(place);
        Some(Writing {
            record,
            start: self.address(place),
            unwritten: 0..self.record_bytes() as u8,
        })
    }
}

struct Writing {
    record: Record,
    start: u16,
    unwritten: core::ops::Range<u8>,
}

impl Writing {
    /// Starts on the next byte that differs. Returns false if none is left.
    fn advance(&mut self, eeprom: &mut dyn Eeprom) -> bool {
        self.unwritten.any(|offset| {
            let (address, byte) = (
                self.start + u16::from(offset),
                self.record[usize::from(offset)],
            );
            let differs = eeprom.read(address) != byte;
            if differs {
                eeprom.write(address, byte);
            }
            differs
        })
    }
}

/// Saves each game as it changes, a byte at a time, so that play never waits.
pub struct Keeper {
    /// The place of each game's latest record.
    newest: [Option<u8>; Screen::GAMES.len()],
    writing: Option<Writing>,
    /// The games from this one on may have changed.
    next_game: u8,
    changes: u32,
}

impl Keeper {
    /// Counts this power-up, restores the games, and gives each new luck from the count and `noise`.
    /// So no two power-ups deal alike, even if the noise is the same.
    #[inline(never)]
    pub fn power_up(eeprom: &mut dyn Eeprom, games: &mut dyn Shelf, noise: &[u8; 27]) -> Keeper {
        let count = count_power_up(eeprom);
        let mut newest = [None; _];
        for (&screen, newest) in Screen::GAMES.iter().zip(&mut newest) {
            let Some(game) = games.game_mut(screen) else {
                continue;
            };
            let ring = Ring::of(screen);
            *newest = ring.newest(eeprom);
            if let Some(place) = *newest {
                game.restore(ring.data(&ring.read(eeprom, place)));
            }
            let mut seed = [screen as u8; 32];
            seed[..4].copy_from_slice(&count);
            seed[5..].copy_from_slice(noise);
            game.reseed(Seed::from_bytes(seed));
        }
        Keeper {
            newest,
            writing: None,
            next_game: Screen::GAMES.len() as u8,
            changes: 0,
        }
    }

    /// Does a little of whatever saving is due. Call it often, with the console's count of changes.
    pub fn run(&mut self, eeprom: &mut dyn Eeprom, games: &dyn Shelf, changes: u32) {
        if core::mem::replace(&mut self.changes, changes) != changes {
            self.next_game = 0;
        }
        while !eeprom.is_busy() && !self.is_idle() {
            match &mut self.writing {
                Some(writing) => {
                    if !writing.advance(eeprom) {
                        self.writing = None;
                    }
                }
                None => self.writing = self.save_next_game(eeprom, games),
            }
        }
    }

    /// Whether the last byte that is due has been handed to the EEPROM.
    fn is_idle(&self) -> bool {
        self.writing.is_none() && usize::from(self.next_game) == Screen::GAMES.len()
    }

    fn save_next_game(&mut self, eeprom: &mut dyn Eeprom, games: &dyn Shelf) -> Option<Writing> {
        let index = usize::from(self.next_game);
        self.next_game += 1;
        let game = games.game(Screen::GAMES[index])?;
        let (ring, mut record) = (Ring::of(game.screen()), [ERASED; _]);
        game.save(&mut record[..ring.data_bytes.into()])?;
        ring.follow(eeprom, &mut self.newest[index], record)
    }
}

fn count_power_up(eeprom: &mut dyn Eeprom) -> [u8; 4] {
    let mut newest = POWER_UPS.newest(eeprom);
    let mut record = newest.map_or([0; _], |place| POWER_UPS.read(eeprom, place));
    let [a, b, c, d, ..] = record;
    let count = u32::from_le_bytes([a, b, c, d])
        .wrapping_add(1)
        .to_le_bytes();
    record[..4].copy_from_slice(&count);
    if let Some(mut writing) = POWER_UPS.follow(eeprom, &mut newest, record) {
        while writing.advance(eeprom) {}
    }
    count
}

#[test]
fn every_games_ring_fits() {
    for &game in Screen::GAMES {
        assert!(
            usize::from(game.saved_bytes()) <= MOST_SAVED_BYTES,
            "{game:?}"
        );
        assert!(Ring::of(game).address(RECORDS) <= EEPROM_BYTES, "{game:?}");
    }
}
