//! The bets that are being made: on which spots, how much, and how they can be changed.

use super::open_table::OpenTable;
use super::save::Request;
use super::{Blackjack, side_bets};
use crate::browser::{memory::remembered, notice};
use crate::games::WebGame;
use crate::shell::Sound;
use crate::widget::read_stake;
use arcade_play::Company;
use arcade_rules::Chips;
use arcade_rules::blackjack::{
    Action, Limits, MOST_OWN_SPOTS, Owner, SEATS, SideBet, Step, Wager, Wagers,
};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

const FIRST_BET: Chips = Chips::dollars(10);
/// What each tap on a side bet raises it to, in dollars.
const SIDE_STAKES: [i64; 6] = [1, 5, 10, 25, 50, 100];

/// A chip on its way from the tray, and how far from the circle it starts, in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Flight {
    pub number: usize,
    pub dollars: i64,
    pub from: (i32, i32),
}

/// What is in the player's circles.
#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
struct Layout {
    /// By seat; `None` where it is not the player's.
    bets: [Option<Chips>; SEATS],
    /// The one seat that chips go to. Otherwise they go to all.
    chosen: Option<u8>,
    /// Whether a spot has been tapped since the last round.
    is_tapped: bool,
    /// Placed with every spot's bet, as far as that allows.
    sides: [Chips; 2],
    /// The bet that is being changed, as text.
    typed: String,
    /// What it was before each chip that the player has added. Until there is one, it is only a
    /// suggestion, which the first chip replaces.
    earlier: Vec<Chips>,
}

impl Layout {
    fn own(&self) -> impl Iterator<Item = (u8, Chips)> {
        (0..)
            .zip(self.bets)
            .filter_map(|(seat, bet)| Some((seat, bet?)))
    }

    fn is_target(&self, seat: u8) -> bool {
        self.chosen.is_none_or(|chosen| chosen == seat)
    }

    fn amount(&self) -> Chips {
        let target = self.own().find(|&(seat, _)| self.is_target(seat));
        target.map(|(_, bet)| bet).unwrap_or_default()
    }

    fn write(&mut self, typed: String) {
        let amount = typed.parse().unwrap_or_default();
        for seat in 0..SEATS {
            if self.is_target(seat as u8) {
                self.bets[seat] = self.bets[seat].map(|_| amount);
            }
        }
        self.typed = typed;
    }

    /// Unequal bets cannot be changed as one, so then `None` chooses the first.
    fn choose(&mut self, seat: Option<u8>) {
        let first = self.own().next();
        let unequal = first.filter(|first| self.own().any(|other| other.1 != first.1));
        self.chosen = seat.or(unequal.map(|first| first.0));
        self.typed = as_typed(self.amount());
        self.earlier.clear();
    }

    fn wagers(&self) -> Wagers {
        let wager = |bet: Chips| Wager {
            sides: self.sides.map(|side| side.min(bet)),
            ..Wager::of(bet)
        };
        self.bets.map(|bet| bet.map(wager))
    }
}

fn as_typed(amount: Chips) -> String {
    if amount > Chips::ZERO {
        (amount.cents() / 100).to_string()
    } else {
        String::new()
    }
}

/// The last bets, or as much of them as the limits allow and the balance covers.
fn suggestion(table: OpenTable) -> Layout {
    let (last, seats) = table
        .host
        .saved(|save| (save.last_bets, save.company().seats));
    let (least, most, balance, takes_sides) = table.view(|view| {
        (
            view.smallest_bet(),
            view.largest_bet(),
            view.balance,
            view.setup.side_bets,
        )
    });
    let any_last = last.iter().flatten().next();
    let (mut layout, mut left) = (Layout::default(), balance);
    for seat in (0..SEATS).filter(|&seat| seats[seat] == Some(Owner::Player)) {
        let usual = last[seat]
            .as_ref()
            .or(any_last)
            .map_or(FIRST_BET, |wager| wager.bet);
        let bet = usual.max(least).min(most);
        if bet <= left {
            (layout.bets[seat], left) = (Some(bet), left - bet);
        }
    }
    let sides = any_last.map(|wager| wager.sides).filter(|_| takes_sides);
    let spots = layout.own().count() as u32;
    layout.sides = sides
        .filter(|&[one, other]| (one + other).scaled(spots, 1) <= left)
        .unwrap_or_default();
    layout.choose(None);
    layout
}

#[derive(Clone, Copy)]
pub struct Bet {
    pub table: OpenTable,
    layout: RwSignal<Layout>,
    pub flight: RwSignal<Option<Flight>>,
    /// In hundredths of a percent: off a full shoe, or with the coach on, for the cards left.
    pub side_edges: Memo<[i64; 2]>,
}

impl Bet {
    pub fn new(table: OpenTable) -> Bet {
        let shoe = Memo::new(move |_| {
            let decks =
                table.view(|view| Some(view.rules.decks).filter(|_| view.setup.side_bets))?;
            let counts = Blackjack::COACH.is_on() && table.is_betting();
            let gone = table
                .host
                .saved(|save| save.cards_gone().filter(|_| counts));
            Some((decks, gone.unwrap_or([0; 52])))
        });
        let edges = |(decks, gone)| SideBet::ALL.map(|side| side_bets::edge(side, decks, &gone));
        let bet = Bet {
            table,
            layout: remembered("bets", untrack(|| suggestion(table))),
            flight: RwSignal::new(None),
            side_edges: Memo::new(move |_| shoe.get().map(edges).unwrap_or_default()),
        };
        let standing = Memo::new(move |_| {
            table.view(|view| (view.step == Step::Betting).then_some((view.balance, view.setup)))
        });
        Effect::watch(
            move || standing.get(),
            move |now: &Option<_>, before, _| {
                let is_new_setup =
                    now.map(|now| now.1) != before.copied().flatten().map(|before| before.1);
                if now.is_some() && (is_new_setup || !untrack(|| bet.outlasts_new_balance())) {
                    bet.flight.set(None);
                    bet.layout.set(untrack(|| suggestion(table)));
                }
            },
            false,
        );
        // What was remembered may be from before another tab seated a neighbour there.
        let seats = untrack(|| table.company.get().seats);
        let is_taken =
            |(seat, _): (u8, _)| matches!(seats[usize::from(seat)], Some(Owner::Neighbour(_)));
        if bet.layout.read_untracked().own().any(is_taken) {
            bet.layout.set(untrack(|| suggestion(table)));
        }
        bet
    }

    fn outlasts_new_balance(self) -> bool {
        let turn = self.table.host.turn.read();
        let layout = self.layout.read();
        matches!(
            turn.as_ref().map(|turn| turn.action),
            Some(Request::Act(Action::SetBalance(_)))
        ) && !layout.earlier.is_empty()
            && self
                .table
                .view(|view| view.check_wagers(&layout.wagers()).is_ok())
    }

    pub fn typed(self) -> String {
        self.layout.read().typed.clone()
    }

    /// The bet that chips and the box would change.
    pub fn amount(self) -> Chips {
        self.layout.read().amount()
    }

    /// `None` if the seat is not the player's.
    pub fn on_seat(self, seat: u8) -> Option<Chips> {
        self.layout.read().bets[usize::from(seat)]
    }

    pub fn spots(self) -> usize {
        self.layout.read().own().count()
    }

    pub fn is_target(self, seat: u8) -> bool {
        self.on_seat(seat).is_some() && self.layout.read().is_target(seat)
    }

    /// The spot that the player has picked out, and that one more tap would leave.
    pub fn picked(self) -> Option<u8> {
        let layout = self.layout.read();
        layout.chosen.filter(|_| layout.is_tapped)
    }

    /// What a further tap would do, once there has been one.
    pub fn hint(self) -> Option<&'static str> {
        let is_of_use = self.table.is_betting() && self.layout.read().is_tapped && self.spots() > 1;
        is_of_use.then(|| match self.picked() {
            Some(_) => "Tap it again to leave this spot",
            None => "Tap a spot to bet on it alone",
        })
    }

    /// The neighbours, and the player on the spots now taken.
    pub fn company(self) -> Company {
        let mut company = self.table.company.get();
        company.join(&self.layout.read().wagers(), Limits::NONE);
        company
    }

    pub fn can_take(self, seat: u8) -> bool {
        let owner = self.table.company.get().seats[usize::from(seat)];
        !self.table.is_sitting
            && !matches!(owner, Some(Owner::Neighbour(_)))
            && self.spots() < MOST_OWN_SPOTS.into()
    }

    fn edit(self, change: &dyn Fn(&mut Layout)) {
        notice::clear_refusal();
        self.flight.set(None);
        change(&mut self.layout.write());
        Sound::Chips.play();
    }

    /// A free spot is taken. Of several of the player's, a tap chooses one, and another leaves it.
    pub fn tap(self, seat: u8) {
        let (place, is_picked) = (usize::from(seat), self.picked() == Some(seat));
        self.layout.write().is_tapped = true;
        self.edit(&|layout| match layout.bets[place] {
            None => {
                layout.bets[place] = Some(layout.amount());
                layout.choose(layout.chosen.map(|_| seat));
            }
            Some(_) if layout.own().count() == 1 => {
                let before = layout.earlier.pop();
                layout.write(as_typed(before.unwrap_or_default()));
            }
            Some(_) if is_picked => {
                layout.bets[place] = None;
                layout.choose(None);
            }
            Some(_) => layout.choose(Some(seat)),
        });
    }

    /// The most that each of the spots being changed can have.
    fn most(self) -> Chips {
        let layout = self.layout.read();
        let targets = layout
            .own()
            .filter(|&(seat, _)| layout.is_target(seat))
            .count();
        let others = layout.own().filter(|&(seat, _)| !layout.is_target(seat));
        let elsewhere: Chips = others.map(|(_, bet)| bet).sum();
        self.table.view(|view| {
            let share = (view.balance - elsewhere).scaled(1, targets.max(1) as u32);
            view.largest_bet().min(share)
        })
    }

    pub fn change(self, amount: Chips) {
        let typed = as_typed(amount.min(self.most()));
        self.edit(&|layout| {
            let is_suggested = layout.earlier.is_empty();
            layout.earlier.push(if is_suggested {
                Chips::ZERO
            } else {
                layout.amount()
            });
            layout.write(typed.clone());
        });
    }

    pub fn repeat(self) {
        let mut usual = suggestion(self.table);
        usual.earlier.push(Chips::ZERO);
        self.edit(&|layout| *layout = usual.clone());
    }

    pub fn clear(self) {
        self.change(Chips::ZERO);
        self.layout.write().sides = Default::default();
    }

    pub fn add(self, dollars: i64, chip: &web_sys::Element) {
        let is_suggested = self.layout.read().earlier.is_empty();
        self.change(
            if is_suggested {
                Chips::ZERO
            } else {
                self.amount()
            } + Chips::dollars(dollars),
        );
        if let Ok(Some(circle)) = document().query_selector(".target .circle") {
            let (from, to) = (
                chip.get_bounding_client_rect(),
                circle.get_bounding_client_rect(),
            );
            self.flight.set(Some(Flight {
                number: self.layout.read().earlier.len(),
                dollars,
                from: ((from.x() - to.x()) as i32, (from.y() - to.y()) as i32),
            }));
        }
    }

    pub fn type_in(self, text: String) {
        self.flight.set(None);
        let mut layout = self.layout.write();
        layout.earlier = vec![Chips::ZERO];
        layout.write(text);
    }

    pub fn side(self, side: SideBet) -> Chips {
        let layout = self.layout.read();
        layout.sides[side as usize].min(layout.amount())
    }

    pub fn raise_side(self, side: SideBet) {
        let (now, most) = (self.side(side), self.amount());
        let stakes = SIDE_STAKES
            .into_iter()
            .map(|dollars| Chips::dollars(dollars).min(most));
        let next = stakes.chain([most]).find(|&stake| stake > now);
        self.edit(&|layout| layout.sides[side as usize] = next.unwrap_or_default());
    }

    pub fn deal(self) {
        let refuse = |outcome: Result<(), String>| {
            if let Err(cause) = outcome {
                notice::refuse(format!("That bet cannot be placed: {cause}."));
            }
        };
        let layout = self.layout.get_untracked();
        match read_stake(&layout.typed, untrack(|| suggestion(self.table)).amount()) {
            Ok(_) => self
                .table
                .host
                .attempt(Request::Deal(layout.wagers()), Box::new(refuse)),
            Err(cause) => refuse(Err(cause)),
        }
    }
}
