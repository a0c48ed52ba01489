//! Writing the strategy file.

use super::Solver;
use super::entries::{Entry, entries};
use super::runs::Run;
use crate::ValueBounds;
use arcade_dealers::layout::{self, Address, PLAN_COUNT};
use arcade_rules::poker::{BySeat, Seat};
use rayon::prelude::*;

/// Each seat's decisions come from its own solver. `runs` says what to store for each decision, and `value` is recorded beside them.
pub fn write<'a>(
    solvers: BySeat<&'a Solver>,
    value: ValueBounds,
    runs: impl Fn(&Entry) -> Vec<Run> + Sync,
) -> Vec<u8> {
    let BySeat { player, dealer } = solvers.map(entries);
    let own = |(player, dealer): (Entry<'a>, Entry<'a>)| match player.board.to_act() {
        Some(Seat::Player) => player,
        _ => dealer,
    };
    let entries: Vec<Entry> = player.into_iter().zip(dealer).map(own).collect();
    let encoded: Vec<Vec<u8>> = entries
        .par_iter()
        .map(|entry| encode(&runs(entry)))
        .collect();

    let groups = &solvers.dealer.groups;
    let mut body = Vec::new();
    body.extend(
        [value.low, value.high]
            .into_iter()
            .flat_map(f64::to_le_bytes),
    );
    for count in [groups.keys.len(), groups.bands.len()] {
        body.extend((count as u16).to_le_bytes());
    }
    body.extend(groups.keys.iter().flat_map(|key| key.to_le_bytes()));
    body.extend(
        groups
            .bands
            .iter()
            .flat_map(|&start| (start as u16).to_le_bytes()),
    );
    let mut offset = 0;
    for (entry, bytes) in entries.iter().zip(&encoded) {
        if Address::of(&entry.board).is_some_and(|address| address.skip == 0) {
            body.extend(u32::to_le_bytes(offset));
        }
        offset += bytes.len() as u32;
    }
    body.extend(encoded.concat());

    let length = ((layout::HEADER + body.len()) as u32).to_le_bytes();
    let checksum = layout::checksum(&body).to_le_bytes();
    [
        &layout::MAGIC[..],
        &[layout::VERSION],
        &length,
        &checksum,
        &body,
    ]
    .concat()
}

fn encode(runs: &[Run]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut number = |number: u16| match number {
        ..0x80 => bytes.push(number as u8),
        _ => bytes.extend([number as u8 | 0x80, (number >> 7) as u8]),
    };
    for (run, place) in runs.iter().zip(1..) {
        let used = || (0..PLAN_COUNT).filter(|&option| run.weights[option] > 0);
        number(if place == runs.len() {
            0
        } else {
            run.length as u16
        });
        number(used().map(|option| 1 << option).sum());
        if used().count() > 1 {
            used().for_each(|option| number(run.weights[option]));
        }
    }
    bytes
}
