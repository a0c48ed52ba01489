//! Everything kept for the touch console: all of its games.

use crate::save::{Saved, Summary, decode};
use arcade_console::{AllGames, Games};
use arcade_play::TableGame;
use arcade_rules::poker::Seat;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub struct ConsoleSave(AllGames);

impl ConsoleSave {
    pub const SLOT: &str = "console";

    pub fn games(&self) -> &Games {
        &self.0.0
    }

    /// Whether storing it would change nothing.
    pub fn is_stored_like(&self, other: &ConsoleSave) -> bool {
        postcard::to_allocvec(self) == postcard::to_allocvec(other)
    }
}

impl From<Games> for ConsoleSave {
    fn from(games: Games) -> ConsoleSave {
        ConsoleSave(AllGames(games))
    }
}

impl Saved for ConsoleSave {
    const VERSION: u32 = 2;

    /// Version 1 had Blackjack and Five Card Draw alone.
    fn migrate(version: u32, data: &[u8]) -> Option<ConsoleSave> {
        decode::<Games>(data)
            .filter(|_| version == 1)
            .map(ConsoleSave::from)
    }

    fn summary(&self) -> Summary {
        let (blackjack, draw) = (self.games().blackjack(), self.games().draw());
        let video = self.games().video();
        Summary {
            balance: blackjack.view().balance + draw.board().stack(Seat::Player) + video.balance,
            waiting: blackjack.is_mid_hand()
                || draw.to_act().is_some()
                || video.waiting().is_some(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_console::{Console, Program, Screen};

    #[test]
    fn both_versions_open_whole() {
        let first = include_bytes!("../../crates/console/tests/saves/1.postcard");
        let migrated = ConsoleSave::migrate(1, first).unwrap();
        assert_eq!(postcard::to_allocvec(migrated.games()).unwrap(), first);
        assert!(migrated.summary().waiting);

        let second: ConsoleSave = decode(include_bytes!(
            "../../crates/console/tests/saves/2.postcard"
        ))
        .unwrap();
        let console = Console::new(Program::Kids, second.games().clone(), arcade_dealers::House);
        assert_eq!(&*console.summary(Screen::Simon).unwrap().0, "Best 3");
        let kids: arcade_console::KidsGames = decode(include_bytes!(
            "../../crates/console/tests/saves/2.postcard"
        ))
        .unwrap();
        assert_eq!(kids.simon.map(|simon| simon.best()), Some(3));
    }
}
