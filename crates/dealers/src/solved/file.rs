//! Reading a strategy file in place.

use super::layout::{Address, BLOCKS, HEADER, MAGIC, PLAN_COUNT, VERSION, checksum};
use arcade_rules::poker::Strength;

/// Why bytes are not a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// They are some other kind of file.
    #[error("the file is not a poker strategy")]
    NotAStrategy,
    /// They are in this version of the format, which this release does not know.
    #[error("the strategy file is version {0}, and this release reads version {VERSION}")]
    Version(u8),
    /// The end is missing.
    #[error("the strategy file is cut short")]
    Cut,
    /// They are not as they were written.
    #[error("the strategy file is damaged")]
    Damaged,
}

/// A weight for each option of a decision.
pub type Weights = [u16; PLAN_COUNT];

#[derive(Clone, Copy)]
pub(super) struct File<'a> {
    pub value: [f64; 2],
    keys: &'a [[u8; 4]],
    bands: &'a [[u8; 2]],
    blocks: &'a [[u8; 4]],
    decisions: &'a [u8],
}

impl<'a> File<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<File<'a>, StrategyError> {
        if !bytes.iter().zip(MAGIC).all(|(&byte, magic)| byte == magic) {
            return Err(StrategyError::NotAStrategy);
        }
        let (header, body) = bytes.split_at_checked(HEADER).ok_or(StrategyError::Cut)?;
        let word = |at: usize| u32::from_le_bytes(core::array::from_fn(|byte| header[at + byte]));
        match (header[4], word(5) as usize) {
            (version, _) if version != VERSION => Err(StrategyError::Version(version)),
            (_, length) if bytes.len() < length => Err(StrategyError::Cut),
            (_, length) if bytes.len() > length || checksum(body) != word(9) => {
                Err(StrategyError::Damaged)
            }
            _ => File::split(Cursor(body)).ok_or(StrategyError::Damaged),
        }
    }

    fn split(mut body: Cursor<'a>) -> Option<File<'a>> {
        let bounds = body.table(2)?;
        let counts = body.table::<2>(2)?;
        let count = |index: usize| usize::from(u16::from_le_bytes(counts[index]));
        Some(File {
            value: [bounds[0], bounds[1]].map(f64::from_le_bytes),
            keys: body.table(count(0))?,
            bands: body.table(count(1))?,
            blocks: body.table(BLOCKS)?,
            decisions: body.0,
        })
    }

    pub fn group(&self, key: u32) -> usize {
        (self.keys).partition_point(|&other| u32::from_le_bytes(other) < key)
    }

    pub fn band(&self, strength: Strength) -> usize {
        let reached = |&start: &[u8; 2]| usize::from(u16::from_le_bytes(start)) <= strength.index();
        self.bands.partition_point(reached).saturating_sub(1)
    }

    /// The weakest strength of a band.
    pub fn band_start(&self, band: usize) -> usize {
        (self.bands.get(band)).map_or(Strength::COUNT, |&start| u16::from_le_bytes(start).into())
    }

    fn decision(&self, address: Address) -> Option<Cursor<'a>> {
        let start = u32::from_le_bytes(*self.blocks.get(address.block)?);
        let mut cursor = Cursor(self.decisions.get(start as usize..)?);
        for _ in 0..address.skip {
            while cursor.skip_run()? != 0 {}
        }
        Some(cursor)
    }

    /// The first group or band of each run of a decision, and its mix.
    pub fn runs(&self, address: Address) -> impl Iterator<Item = (usize, Weights)> + use<'a> {
        let (mut next, mut first) = (self.decision(address), 0);
        core::iter::from_fn(move || {
            let mut cursor = next.take()?;
            let run = (first, cursor.clone().weights()?);
            let length = usize::from(cursor.skip_run()?);
            (next, first) = ((length != 0).then_some(cursor), first + length);
            Some(run)
        })
    }

    /// The mix for a group or band at a decision.
    pub fn weights(&self, address: Address, mut index: usize) -> Option<Weights> {
        let mut cursor = self.decision(address)?;
        loop {
            let mut run = cursor;
            match usize::from(cursor.skip_run()?) {
                length if length != 0 && length <= index => index -= length,
                _ => return run.weights(),
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn table<const WIDTH: usize>(&mut self, count: usize) -> Option<&'a [[u8; WIDTH]]> {
        Some(self.0.split_off(..count.checked_mul(WIDTH)?)?.as_chunks().0)
    }

    /// No number in the file needs more than two bytes.
    fn number(&mut self) -> Option<u16> {
        match u16::from(*self.0.split_off_first()?) {
            low @ ..0x80 => Some(low),
            low => Some(low & 0x7f | u16::from(*self.0.split_off_first()?) << 7),
        }
    }

    /// Returns the run's length.
    fn skip_run(&mut self) -> Option<u16> {
        let (length, options) = (self.number()?, self.number()?);
        if !options.is_power_of_two() {
            for _ in 0..options.count_ones() {
                self.number()?;
            }
        }
        Some(length)
    }

    fn weights(&mut self) -> Option<Weights> {
        let (_length, options) = (self.number()?, self.number()?);
        let mut weights = Weights::default();
        for option in (0..PLAN_COUNT).filter(|option| options >> option & 1 == 1) {
            let alone = options.is_power_of_two();
            weights[option] = if alone { 1 } else { self.number()? };
        }
        Some(weights)
    }
}
