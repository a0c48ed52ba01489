//! The stored forms of a game and its parts. Their fields and order must never change: a new field
//! in a live type fails to compile here, until it is given a value or a new form is added.

use super::{
    Cards, Doubling, FiveCard, Game, Hand, Move, Outcome, Payout, Rules, Step, Table, Tally,
    Transcript, View,
};
use crate::{Card, Chips, Decks, Shoe};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// Stores each live type in the form that follows its name.
macro_rules! stored_as {
    ($($live:ident $remote:literal: $kind:tt $form:ident $body:tt)*) => {$(
        #[derive(Serialize, Deserialize)]
        #[serde(remote = $remote, rename = $remote)]
        $kind $form $body

        impl Serialize for $live {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $form::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $live {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$live, D::Error> {
                $form::deserialize(deserializer)
            }
        }
    )*};
}

stored_as! {
    Table "Table": enum StoredTable { Classic, Console, Casino }
    Payout "Payout": enum StoredPayout { ThreeToTwo, SixToFive, Even }
    FiveCard "FiveCard": enum StoredFiveCard { Off, Player, Both }
    Doubling "Doubling": enum StoredDoubling { None, Any, NineToEleven, TenOrEleven }
    Step "Step": enum StoredStep { Betting, Insurance, Playing, Dealing }
    Move "Move": enum StoredMove { Hit, Stand, Double, Split, Surrender, Insure, Decline }
    Outcome "Outcome": enum StoredOutcome {
        BothNaturals,
        PlayerNatural,
        DealerNatural,
        PlayerBust(u8),
        DealerBust(u8),
        PlayerFiveCards,
        DealerFiveCards,
        Surrendered,
        Totals { player: u8, dealer: u8 },
    }
    Rules "Rules": struct StoredRules {
        table: Table,
        decks: Decks,
        penetration: u8,
        dealer_hits_soft_17: bool,
        natural: Payout,
        five_card: FiveCard,
        dealer_stops_at_five: bool,
        double: Doubling,
        hands: u8,
        double_after_split: bool,
        resplit_aces: bool,
        hit_split_aces: bool,
        surrender: bool,
        insurance: bool,
        peek: bool,
    }
    Hand "Hand": struct StoredHand {
        cards: Cards,
        stake: Chips,
        split: bool,
        doubled: bool,
        surrendered: bool,
        result: Option<(Outcome, Chips)>,
    }
    Tally "Tally": struct StoredTally { wins: u32, losses: u32, ties: u32 }
    View "View": struct StoredView {
        rules: Rules,
        step: Step,
        balance: Chips,
        bet: Chips,
        insurance: Chips,
        insurance_net: Option<Chips>,
        hands: heapless::Vec<Hand, 4, u8>,
        active: u8,
        dealer: Cards,
        hole_down: bool,
        net: Option<Chips>,
        tally: Tally,
        seen: [u16; 10],
    }
    Transcript "Transcript": struct StoredTranscript {
        rules: Rules,
        balance: Chips,
        bet: Chips,
        cards: heapless::Vec<Card, 112, u8>,
        moves: heapless::Vec<Move, 96, u8>,
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame<V, S> {
    view: V,
    hole: Option<Card>,
    source: S,
}

impl<C: Serialize> Serialize for Game<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (view, hole, source) = (&self.view, self.hole, &self.source);
        StoredGame { view, hole, source }.serialize(serializer)
    }
}

impl<'de, const STACK: usize> Deserialize<'de> for Game<Shoe<STACK>> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGame::<View, Shoe<STACK>> { view, hole, source } =
            StoredGame::deserialize(deserializer)?;
        if !can_go_on(&view, hole) || !source.is_sound(view.rules.decks, view.rules.penetration) {
            return Err(D::Error::custom("not a state that play can reach"));
        }
        Ok(Game { view, hole, source })
    }
}

fn can_go_on(view: &View, hole: Option<Card>) -> bool {
    let hole_is_down = hole.is_some() && view.hole_down && view.dealer.len() == 1;
    let has_decision = |hand| view.needs_decision(hand);
    let is_at_rest = match view.step {
        Step::Betting => hole.is_none() && !view.hole_down && view.staked() == Chips::ZERO,
        Step::Insurance => hole_is_down && view.hands.len() == 1,
        Step::Playing => hole_is_down && view.active_hand().is_some_and(has_decision),
        Step::Dealing => false,
    };
    let stakes = view.hands.iter().map(|hand| hand.stake);
    let mut amounts = stakes.chain([view.balance, view.bet, view.insurance]);
    is_at_rest && amounts.all(|amount| amount >= Chips::ZERO)
}
