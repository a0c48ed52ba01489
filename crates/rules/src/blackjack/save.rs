//! The stored forms of a game and its parts. Their fields and order must never change: a new field
//! in a live type fails to compile here, until it is given a value or a new form is added.

use super::{
    Cards, Doubling, FiveCard, FullView, Game, Hand, Limits, Line, MIDDLE_SEAT, Move, Outcome,
    Owner, Payout, Rules, SEATS, Setup, Side, Spot, Step, Table, Tally, Transcript, View, Wager,
    Wagers,
};
use crate::{Card, Chips, Decks, MAX_STACKED, Shoe};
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
    Line "Line": enum StoredLine {
        Nothing,
        PerfectPair,
        ColouredPair,
        MixedPair,
        SuitedTrips,
        StraightFlush,
        Trips,
        Straight,
        Flush,
    }
    Owner "Owner": enum StoredOwner { Player, Neighbour(u8) }
    Limits "Limits": struct StoredLimits { min: u32, max: u32 }
    Setup "Setup": struct StoredSetup { spots: u8, others: u8, side_bets: bool, limits: Limits }
    Side "Side": struct StoredSide { stake: Chips, line: Option<Line> }
    Wager "Wager": struct StoredWager { owner: Owner, bet: Chips, sides: [Chips; 2] }
    Spot "Spot": struct StoredSpot {
        seat: u8,
        owner: Owner,
        bet: Chips,
        insurance: Chips,
        insurance_net: Option<Chips>,
        sides: [Side; 2],
        hands: heapless::Vec<Hand, 4, u8>,
        active: u8,
    }
    FullView "FullView": struct StoredFullView {
        rules: Rules,
        setup: Setup,
        step: Step,
        balance: Chips,
        spots: [Spot; SEATS],
        taken: u8,
        turn: u8,
        dealer: Cards,
        hole_down: bool,
        net: Option<Chips>,
        tally: Tally,
        seen: [u16; 10],
    }
    Transcript "Transcript": struct StoredTranscript {
        rules: Rules,
        setup: Setup,
        balance: Chips,
        wagers: Wagers,
        cards: heapless::Vec<Card, MAX_STACKED, u16>,
        moves: heapless::Vec<Move, MAX_STACKED, u16>,
    }
}

/// A table of one spot has no limits, neighbours or side bets to store.
#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct StoredView<H, C> {
    rules: Rules,
    step: Step,
    balance: Chips,
    bet: Chips,
    insurance: Chips,
    insurance_net: Option<Chips>,
    hands: H,
    active: u8,
    dealer: C,
    hole_down: bool,
    net: Option<Chips>,
    tally: Tally,
    seen: [u16; 10],
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredView {
            rules: self.rules,
            step: self.step,
            balance: self.balance,
            bet: self.bet,
            insurance: self.insurance,
            insurance_net: self.insurance_net,
            hands: &self.hands,
            active: self.active,
            dealer: &self.dealer,
            hole_down: self.hole_down,
            net: self.net,
            tally: self.tally,
            seen: self.seen,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<View, D::Error> {
        let stored = StoredView::<heapless::Vec<Hand, 4, u8>, Cards>::deserialize(deserializer)?;
        let taken = u8::from(!stored.hands.is_empty());
        let spot = Spot {
            seat: taken * MIDDLE_SEAT,
            bet: stored.bet,
            insurance: stored.insurance,
            insurance_net: stored.insurance_net,
            hands: stored.hands,
            active: stored.active,
            ..Spot::default()
        };
        Ok(View {
            rules: stored.rules,
            setup: Setup::ALONE,
            step: stored.step,
            balance: stored.balance,
            spots: [spot],
            taken,
            turn: 0,
            dealer: stored.dealer,
            hole_down: stored.hole_down,
            net: stored.net,
            tally: stored.tally,
            seen: stored.seen,
        })
    }
}

/// Reads a [`Transcript`] as it was stored when a table had one spot.
#[derive(Debug, Deserialize)]
#[serde(rename = "Transcript")]
pub struct OneSpotTranscript {
    rules: Rules,
    balance: Chips,
    bet: Chips,
    cards: heapless::Vec<Card, MAX_STACKED, u16>,
    moves: heapless::Vec<Move, MAX_STACKED, u16>,
}

impl From<OneSpotTranscript> for Transcript {
    fn from(stored: OneSpotTranscript) -> Transcript {
        let mut wagers = Wagers::default();
        wagers[usize::from(MIDDLE_SEAT)] = Some(Wager::of(stored.bet));
        Transcript {
            rules: stored.rules,
            setup: Setup::ALONE,
            balance: stored.balance,
            wagers,
            cards: stored.cards,
            moves: stored.moves,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame<V, S> {
    view: V,
    hole: Option<Card>,
    source: S,
}

impl<C: Serialize, const SPOTS: usize> Serialize for Game<C, SPOTS>
where
    View<SPOTS>: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (view, hole, source) = (&self.view, self.hole, &self.source);
        StoredGame { view, hole, source }.serialize(serializer)
    }
}

impl<'de, const STACK: usize, const SPOTS: usize> Deserialize<'de> for Game<Shoe<STACK>, SPOTS>
where
    View<SPOTS>: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGame::<View<SPOTS>, Shoe<STACK>> { view, hole, source } =
            StoredGame::deserialize(deserializer)?;
        if !can_go_on(&view, hole) || !source.is_sound(view.rules.decks, view.rules.penetration) {
            return Err(D::Error::custom("not a state that play can reach"));
        }
        Ok(Game { view, hole, source })
    }
}

fn can_go_on<const SPOTS: usize>(view: &View<SPOTS>, hole: Option<Card>) -> bool {
    let is_dealt = hole.is_some()
        && view.hole_down
        && view.dealer.len() == 1
        && view.turn() < view.spots().len();
    let has_decision = |hand| view.needs_decision(hand);
    let is_at_rest = match view.step {
        Step::Betting => hole.is_none() && !view.hole_down && view.staked() == Chips::ZERO,
        Step::Insurance => is_dealt && view.hands.len() == 1,
        Step::Playing => is_dealt && view.active_hand().is_some_and(has_decision),
        Step::Dealing => false,
    };
    let is_sound = |spot: &Spot| {
        let stakes = spot.hands.iter().map(|hand| hand.stake);
        let mut amounts = stakes.chain([spot.bet, spot.insurance]);
        !spot.hands.is_empty() && amounts.all(|amount| amount >= Chips::ZERO)
    };
    is_at_rest && view.balance >= Chips::ZERO && view.spots().iter().all(is_sound)
}
