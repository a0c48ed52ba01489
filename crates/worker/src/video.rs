//! Video poker: whatever takes every hand of a pay table.

use crate::Job;
use crate::cache::{Last, with_last};
use arcade_odds::video::{Dilemma, HoldList, Payback};
use arcade_rules::video::Pays;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub struct PlayEveryHand(pub Pays);

impl Job for PlayEveryHand {
    type Answer = Payback;

    /// A ledger asks this of each hand.
    fn run(self) -> Payback {
        thread_local! {
            static LAST: Last<Pays, Payback> = const { Last::new(None) };
        }
        with_last(&LAST, self.0, Payback::of, |payback| payback.clone())
    }
}

#[derive(Deserialize, Serialize)]
pub struct ListHolds(pub Pays);

impl Job for ListHolds {
    type Answer = HoldList;

    fn run(self) -> HoldList {
        HoldList::of(&self.0)
    }
}

#[derive(Deserialize, Serialize)]
pub struct FindDilemmas(pub Pays);

impl Job for FindDilemmas {
    type Answer = Vec<Dilemma>;

    fn run(self) -> Vec<Dilemma> {
        Dilemma::of(&self.0)
    }
}
