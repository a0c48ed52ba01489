//! A built image, and checks of what is in it.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use arcade_rules::{Card, Rank, Suit, poker::Strength};
use arcade_simulator::Mega;
use object::{Object, ObjectSymbol};

/// The linker puts RAM at this address, to tell it from flash.
const RAM_OFFSET: u64 = 0x80_0000;

pub struct Image {
    pub name: &'static str,
    pub hex: PathBuf,
}

impl Image {
    pub fn named(name: &'static str) -> Image {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/firmware");
        let hex = folder.join(name).with_extension("hex");
        Image { name, hex }
    }

    fn symbol(&self, name: &str) -> u64 {
        let bytes = fs::read(self.hex.with_extension("elf")).unwrap();
        let elf = object::File::parse(&*bytes).unwrap();
        elf.symbol_by_name(name).expect(name).address()
    }

    /// Where the constants and variables end, and the room for the stack begins.
    pub fn variables_end(&self) -> usize {
        (self.symbol("_end") - RAM_OFFSET) as usize
    }
}

/// A hand of each class, in a jumbled order.
fn one_of_each_class() -> BTreeMap<usize, [Card; 5]> {
    let mut classes = BTreeMap::new();
    for digits in 0..13usize.pow(5) {
        let ranks = [0, 1, 2, 3, 4].map(|place| digits / 13usize.pow(place) % 13);
        if !ranks.is_sorted() || ranks[0] == ranks[4] {
            continue;
        }
        let mixed = [0, 1, 2, 3, 4].map(|at| Card::new(Rank::ALL[ranks[at]], Suit::ALL[at % 4]));
        let suited = ranks.map(|rank| Card::new(Rank::ALL[rank], Suit::ALL[digits % 4]));
        let all_differ = ranks.is_sorted_by(|a, b| a < b);
        for mut hand in [Some(mixed), all_differ.then_some(suited)]
            .into_iter()
            .flatten()
        {
            hand.swap(digits % 5, digits / 5 % 5);
            classes.insert(Strength::of(&hand).index(), hand);
        }
    }
    classes
}

#[test]
fn every_class_of_poker_hand_ranks_as_it_does_natively() {
    let classes = one_of_each_class();
    assert_eq!(classes.len(), 7462);
    for image in ["arcade", "draw"].map(Image::named) {
        let (function, free) = (image.symbol("rank_hand") as u32, image.variables_end());
        let mut mega = Mega::new(&image.hex, &[0xff; _]);
        (0..20).for_each(|_| drop(mega.step()));
        for (&class, hand) in &classes {
            let ranked = mega.call(function, free, &hand.map(|card| card.index() as u8));
            assert_eq!(usize::from(ranked), class, "{hand:?} on {}", image.name);
        }
    }
}
