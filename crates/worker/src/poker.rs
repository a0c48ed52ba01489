//! Five Card Draw. A job that needs the solved strategy has its file as an attachment.

use crate::cache::{Last, with_last};
use crate::{Job, attachment::attached};
use arcade_coach::{Advice, Coach, Rival, SolutionLine, Spot, explore};
use arcade_dealers::matches::{Score, Terms};
use arcade_dealers::{DealerName, Solved};
use arcade_rules::poker::Action;
use serde::{Deserialize, Serialize};

thread_local! {
    static COACH: Last<Rival, Coach<'static>> = const { Last::new(None) };
}

/// The sound play at one decision, why, and the price in dollars of each action.
///
/// To review a hand, ask this of each of the player's `Turn::before` views, and give the action
/// that was taken to `Advice::cost` and `Advice::is_mistake`.
#[derive(Deserialize, Serialize)]
pub struct AdvisePoker {
    /// From a `DealerName`, or `Rival::Custom`.
    pub rival: Rival,
    /// From `Spot::of(&view)`. With none, the coach only gets ready.
    pub spot: Option<Spot>,
    #[serde(skip, default = "attached")]
    pub strategy: &'static [u8],
}

impl Job for AdvisePoker {
    const IS_SHARED: bool = true;
    /// The error is a message for the player.
    type Answer = Result<Option<Advice>, String>;

    fn attachment(&self) -> &'static [u8] {
        self.strategy
    }

    fn run(self) -> Self::Answer {
        let solution = solution(self.strategy)?;
        let view = self.spot.map(|spot| spot.view()).transpose();
        let view = view.map_err(|cause| cause.to_string())?;
        let make = |&rival: &Rival| Coach::new(rival, solution);
        Ok(with_last(&COACH, self.rival, make, |coach| {
            coach.prepare();
            coach.advise(&view?)
        }))
    }
}

/// Each seat's range, and the mix of the seat to act, after a line from $500 each.
#[derive(Deserialize, Serialize)]
pub struct ExploreSolution {
    pub line: Vec<Action>,
    #[serde(skip, default = "attached")]
    pub strategy: &'static [u8],
}

impl Job for ExploreSolution {
    type Answer = Result<SolutionLine, String>;

    fn attachment(&self) -> &'static [u8] {
        self.strategy
    }

    fn run(self) -> Self::Answer {
        explore(solution(self.strategy)?, &self.line).map_err(|cause| cause.to_string())
    }
}

/// One batch of a duplicate match against each of [`DealerName::ALL`], as `arcade match` plays it.
#[derive(Deserialize, Serialize)]
pub struct PlayMatches {
    pub challenger: Rival,
    #[serde(skip, default = "attached")]
    pub strategy: &'static [u8],
    pub seed: u64,
    /// In the whole match. Each is played twice.
    pub deals: u64,
    pub batch: u64,
}

impl Job for PlayMatches {
    type Answer = Result<[Score; 3], String>;

    fn attachment(&self) -> &'static [u8] {
        self.strategy
    }

    fn run(self) -> Self::Answer {
        let solution = solution(self.strategy)?;
        let terms = Terms {
            seed: self.seed,
            duplicate: true,
            ..Terms::new(self.deals)
        };
        Ok(DealerName::ALL.map(|name| {
            let sides = [self.challenger, name.into()].map(|side| side.dealer(solution));
            let Ok(score) = terms.play(self.batch, &mut [&*sides[0], &*sides[1]]);
            score
        }))
    }
}

fn solution(file: &[u8]) -> Result<Solved<'_>, String> {
    Solved::from_bytes(file).map_err(|cause| cause.to_string())
}

#[test]
fn advice_crosses_as_bytes_and_needs_the_strategy() {
    use arcade_rules::poker::Seat;
    let ask = |rival: &str, strategy: &'static [u8]| -> Result<Option<Advice>, String> {
        let line = "bet:0,call,draw:3,draw:0,bet:20";
        let job = AdvisePoker {
            rival: rival.parse().unwrap(),
            spot: Spot::from_line("As Ks Qs Js Ts".parse().unwrap(), Seat::Dealer, line).ok(),
            strategy,
        };
        crate::attach(job.attachment().to_vec());
        assert!(job.message().len() < 100);
        postcard::from_bytes(&crate::answer(&job.message()).unwrap()).unwrap()
    };
    assert!(ask("house", &[]).is_err());
    for rival in ["custom:bluff=9", "solved"] {
        let advice = ask(rival, arcade_dealers::STRATEGY).unwrap().unwrap();
        assert!(advice.here.equity > 0.999 && matches!(advice.sound, Action::Raise(_)));
    }
}
