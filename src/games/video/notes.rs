//! What video poker keeps in a ledger, how it is priced, and what the coach says of it.

use super::{save::Unpriced, wording::name_of};
use crate::browser::worker::Calculator;
use crate::chart::cost_in_words;
use crate::ledger::{Decision, Entry, Habit, Ledger};
use crate::save::HandId;
use crate::shell::sentence;
use arcade_odds::video::{Holds, Kind};
use arcade_rules::poker::Places;
use arcade_rules::video::Play;
use arcade_worker::PlayEveryHand;
use serde::{Deserialize, Serialize};

/// The kind of hold that was made, and the kind that was best.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub struct Pick {
    pub chosen: Kind,
    pub best: Kind,
}

pub type Notes = Ledger<Pick>;

impl Notes {
    pub const NAME: &str = "ledger:video";
}

pub fn holds_of(play: &Play) -> Holds {
    Holds::of(&play.pays.at(play.coins), play.dealt)
}

/// Any of the equal best holds is right.
pub fn judge(play: &Play, holds: &Holds, held: Places) -> Decision<Pick> {
    let cost = holds.cost(held) * play.stake().as_dollars();
    let best = if cost > 0.0 {
        holds.best()
    } else {
        holds.get(held)
    };
    Decision {
        hand: HandId::default(),
        place: 0,
        habit: Pick {
            chosen: holds.get(held).kind,
            best: best.kind,
        },
        chosen: name_of(play.dealt, held),
        best: name_of(play.dealt, best.places),
        cost,
        is_mistake: cost > 0.0,
    }
}

/// What follows the name of the best hold.
pub fn reason(play: &Play, holds: &Holds) -> String {
    let best = holds.best().kind;
    let Some(rival) = holds.rival() else {
        return "Nothing here is worth keeping.".into();
    };
    let lead = cost_in_words(holds.cost(rival.places) * play.stake().as_dollars());
    sentence(&format!("{}, by {lead}", best.beats(rival.kind)))
}

pub fn verdict(decision: &Decision<Pick>) -> String {
    let Pick { chosen, best } = decision.habit;
    let (cost, better) = (cost_in_words(decision.cost), &decision.best);
    match decision.is_mistake {
        false => format!("Right: {best}."),
        true if chosen == best => {
            format!("That hold cost you {cost}. {better}: the same idea, with better cards.")
        }
        true => format!(
            "That hold cost you {cost}. {better}: {}.",
            best.beats(chosen)
        ),
    }
}

impl Pick {
    /// As a leak.
    pub fn describe(self) -> String {
        match self.chosen == self.best {
            true => format!("Choosing the wrong cards for {}", self.best),
            false => format!("Taking {} over {}", self.chosen, self.best),
        }
    }
}

impl Habit for Pick {
    const VERSION: u32 = 1;
    type Unpriced = Unpriced;
    type Opponent = ();

    async fn price(
        unpriced: Unpriced,
        (): (),
        calculator: Calculator,
    ) -> Result<Option<Entry<Pick>>, String> {
        Ok(match unpriced {
            Unpriced::Hold(hand, play) => play.draw.map(|(held, _)| {
                Entry::Decision(
                    Decision {
                        hand,
                        ..judge(&play, &holds_of(&play), held)
                    },
                    0.0,
                )
            }),
            Unpriced::Result(play) => {
                let edge = 1.0
                    - calculator
                        .answer(&PlayEveryHand(play.pays.at(play.coins)))
                        .await?
                        .mean();
                play.net().map(|net| Entry::Round {
                    bet: play.stake(),
                    net,
                    fresh_edge: edge,
                    edge,
                })
            }
        })
    }
}
