//! The Blackjack felt: both sides' cards, the stakes and the result.

use super::narration::situation;
use crate::widget::{
    CardImage, CardPlace, CardRow, ChipStack, Entrance, For, Fortune, Gain, Laid, Moment,
    brief_amount, passing_memo,
};
use arcade_rules::Chips;
use arcade_rules::blackjack::{Hand, Outcome, Rules, Step, Table, Total, View};
use leptos::prelude::*;

#[component]
pub fn Felt(
    #[prop(into)] shown: Signal<View>,
    /// Whether changes are played out, or only appear.
    #[prop(into)]
    is_live: Signal<bool>,
    /// A few words on the rim.
    #[prop(optional)]
    plaque: Signal<&'static str>,
    /// Words for the middle, in place of the usual ones and of any totals.
    #[prop(optional, into)]
    caption: Signal<Option<String>>,
    /// What lies in front of the player between rounds.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let hands = Memo::new(move |_| shown.read().hands.len().max(1));
    let hides_totals = Signal::derive(move || caption.read().is_some());
    let result = Signal::derive(move || fortune(&shown.read()));
    view! {
        <div class="felt">
            <p class="plaque">{plaque}</p>
            <div class=move || ["cloth single", "cloth two", "cloth many"][hands.get().min(3) - 1]>
                <DealersHand shown is_live hides_totals />
                <div class="message">
                    <Moment result is_live />
                    <p class="status" role="status">
                        {move || caption.get().unwrap_or_else(|| situation(&shown.read()))}
                    </p>
                    <p class="motto">{move || motto(&shown.read().rules)}</p>
                </div>
                <div class="hands">
                    <For each=move || 0..hands.get() key=|index| *index let:index>
                        <PlayersHand
                            shown=passing(shown)
                            index
                            is_live
                            hides_totals=passing_memo(move || hides_totals.get()).into()
                        />
                    </For>
                </div>
                <div class="stakes">
                    <For each=move || 0..hands.get() key=|index| *index let:index>
                        <Stake shown=passing(shown) index is_live />
                    </For>
                </div>
                {children.map(|children| children())}
            </div>
        </div>
    }
}

/// For the hands that a split adds.
fn passing(shown: Signal<View>) -> Signal<View> {
    passing_memo(move || shown.get()).into()
}

fn fortune(view: &View) -> Option<Fortune> {
    let net = view.net?;
    let only_hand = view.hands.first().filter(|_| view.hands.len() == 1);
    let cry = match only_hand.and_then(|hand| hand.result) {
        Some((Outcome::PlayerNatural, _)) if net > Chips::ZERO => Some("Blackjack"),
        Some((Outcome::PlayerBust(_), _)) if net < Chips::ZERO => Some("Bust"),
        _ => None,
    };
    Some(Fortune { net, cry })
}

fn motto(rules: &Rules) -> String {
    let (wins, stakes) = rules.natural.ratio();
    let seventeen = if rules.dealer_hits_soft_17 {
        "hits soft 17"
    } else {
        "stands on 17"
    };
    format!("Blackjack pays {wins} to {stakes} · Dealer {seventeen}")
}

/// The empty places drawn on the felt for a hand.
fn outlines(view: &View) -> usize {
    match view.rules.table {
        _ if view.hands.len() > 1 => 0,
        Table::Classic => 6,
        Table::Console => 5,
        _ if view.dealer.is_empty() => 2,
        _ => 0,
    }
}

/// A total's class and words.
fn badge(total: Total, is_natural: bool) -> (&'static str, String) {
    match total.points {
        0 => ("total", String::new()),
        _ if is_natural => ("total natural", "Blackjack".into()),
        21 => ("total", "21".into()),
        _ if total.is_bust() => ("total bust", format!("Bust {total}")),
        _ => ("total", total.to_string()),
    }
}

#[component]
fn DealersHand(
    shown: Signal<View>,
    is_live: Signal<bool>,
    hides_totals: Signal<bool>,
) -> impl IntoView {
    let cards = Signal::derive(move || {
        let view = shown.read();
        let cards = view
            .dealer
            .iter()
            .copied()
            .map(Some)
            .chain(view.hole_down.then_some(None));
        let entrance = |place, card: Option<_>| match (place, card) {
            (0, _) => Entrance::Dealt(1),
            (1, None) => Entrance::Dealt(3),
            (1, _) => Entrance::Turned(0),
            _ => Entrance::Dealt(0),
        };
        cards
            .enumerate()
            .map(|(place, card)| Laid {
                place,
                card,
                entrance: entrance(place, card),
            })
            .collect()
    });
    let total = Signal::derive(move || {
        let view = shown.read();
        let total = if hides_totals.get() {
            Total::default()
        } else {
            view.dealer_total()
        };
        badge(total, view.dealer.len() == 2 && total.points == 21)
    });
    view! {
        <div class="hand dealer" role="group" aria-label="Dealer's hand">
            <Cards who="Dealer" total cards shown is_live />
        </div>
    }
}

#[component]
fn PlayersHand(
    shown: Signal<View>,
    index: usize,
    is_live: Signal<bool>,
    hides_totals: Signal<bool>,
) -> impl IntoView {
    let hand: Memo<Hand> =
        Memo::new(move |_| shown.read().hands.get(index).cloned().unwrap_or_default());
    let cards = Signal::derive(move || {
        let hand = hand.read();
        let entrance = |place| match (place, hand.split) {
            (0, true) => Entrance::Moved(-1),
            (1, false) => Entrance::Dealt(2),
            _ => Entrance::Dealt(0),
        };
        let laid = |(place, &card)| Laid {
            place,
            card: Some(card),
            entrance: entrance(place),
        };
        hand.cards.iter().enumerate().map(laid).collect()
    });
    let total = Signal::derive(move || {
        let hand = hand.read();
        badge(
            if hides_totals.get() {
                Total::default()
            } else {
                hand.total()
            },
            hand.is_natural(),
        )
    });
    let name = move || {
        if hand.read().split {
            format!("Your hand {}", index + 1)
        } else {
            "Your hand".into()
        }
    };
    let is_active = move || {
        hand.read().split
            && shown.with(|view| view.step == Step::Playing && usize::from(view.active) == index)
    };
    let net = Signal::derive(move || {
        hand.with(|hand| hand.result.filter(|_| hand.split).map(|(_, net)| net))
    });
    view! {
        <div class=move || if is_active() { "hand active" } else { "hand" } role="group" aria-label=name>
            <Cards who="You" total cards shown is_live />
            <Gain net brief=true />
        </div>
    }
}

#[component]
fn Cards(
    who: &'static str,
    total: Signal<(&'static str, String)>,
    cards: Signal<Vec<Laid>>,
    shown: Signal<View>,
    is_live: Signal<bool>,
) -> impl IntoView {
    view! {
        <div class="caption">
            <p class="who">{who}</p>
            <p class=move || total.read().0>{move || total.get().1}</p>
        </div>
        <CardRow
            count=Signal::derive(move || cards.read().len())
            outlines=Signal::derive(move || outlines(&shown.read()))
        >
            <For each=move || cards.get() key=Laid::key let:laid>
                <CardPlace place=laid.place>
                    <CardImage card=laid.card entrance=laid.entrance.only_if(is_live) />
                </CardPlace>
            </For>
        </CardRow>
    }
}

/// A hand's chips. Winnings are set beside them, and then all go to whoever won.
#[component]
fn Stake(shown: Signal<View>, index: usize, is_live: Signal<bool>) -> impl IntoView {
    let of_hand = move |read: fn(&Hand) -> Option<Chips>| {
        Memo::new(move |_| shown.read().hands.get(index).and_then(read))
    };
    let (stake, net) = (
        of_hand(|hand| Some(hand.stake)),
        of_hand(|hand| Some(hand.result?.1)),
    );
    let class = move || match (stake.get(), net.get()) {
        (Some(_), None) => "stake",
        (None, _) => "stake gone",
        _ if !is_live.get_untracked() => "stake gone",
        (_, Some(net)) if net < Chips::ZERO => "stake to-dealer",
        _ => "stake to-player",
    };
    let label = move || match (
        stake.get().filter(|_| net.get().is_none()),
        shown.read().insurance,
    ) {
        (Some(stake), insurance) if insurance > Chips::ZERO && index == 0 => {
            format!("{} + {}", brief_amount(stake), brief_amount(insurance))
        }
        (stake, _) => stake.map(brief_amount).unwrap_or_default(),
    };
    view! {
        <div class=class>
            <div class="circle">
                <ChipStack amount=Signal::derive(move || stake.get().unwrap_or_default()) />
                <ChipStack class="stack winnings" amount=Signal::derive(move || net.get().unwrap_or_default()) />
            </div>
            <p class="amount-staked">{label}</p>
        </div>
    }
}
