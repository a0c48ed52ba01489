//! Blackjack in a sitting, and the marking of its rounds.

use super::betting::betting_spot;
use super::coach::{doing, lesson};
use super::controls::Controls;
use super::explanation::explain;
use super::open_table::OpenTable;
use super::page::listen_to_the_felt;
use super::rail::ShuffleNotice;
use super::save::{Unpriced, id_of};
use super::side_bets::SideRecord;
use super::skill::{Situation, Skill};
use super::{BlackjackSave, Felt, bet::Bet};
use crate::browser::{link::Link, worker::Calculator};
use crate::ledger::Decision;
use crate::save::{Saved, Slot};
use crate::shell::{Hosted, sentence};
use crate::sitting::{FreeTable, Marked, Seat, Seated, SittingTable, price};
use arcade_odds::{Count, HandKind, Standard, System};
use arcade_play::{Company, NEIGHBOURS, by_the_chart};
use arcade_rules::blackjack::{Event, FullView, Game, Move, Rules, Setup, Table, Transcript, View};
use arcade_rules::{Chips, Seed, Shoe};
use arcade_tour::{Mark, Slip, hand_seed};
use arcade_worker::{Analyse, EdgeAhead};
use leptos::prelude::*;

/// With a cut card the shoe is to be counted, and bets are marked too.
#[derive(Clone, Copy)]
pub struct Terms {
    pub rules: Rules,
    pub setup: Setup,
}

pub fn free_table(mut link: Link) -> Result<FreeTable, String> {
    let table: Table = link.take_parsed("table")?.unwrap_or_default();
    link.finish()?;
    let mut uncounted = table.rules();
    uncounted.penetration = 0;
    Ok(FreeTable {
        save: BlackjackSave::name(table),
        ledger: Skill::name(table),
        game: arcade_tour::Game::Blackjack(uncounted, Setup::ALONE),
        link: ["#/blackjack?table=", table.key()].concat(),
    })
}

/// What the strategy chart wins, at the smallest bet, from the cards of a sitting.
pub fn perfect_play(terms: Terms, seed: u64, hands: u32, buy_in: Chips) -> Chips {
    let mut save = BlackjackSave::begin(terms, hand_seed(seed, 0), buy_in);
    let deal = arcade_rules::blackjack::Action::Deal(terms.setup.limits.min());
    for hand in 0..hands {
        save.shuffle(hand_seed(seed, hand));
        let mut next = Some(deal.into());
        while next.is_some_and(|request| save.act(request, &Default::default()).is_ok()) {
            next = by_the_chart(&save.view()).map(Into::into);
        }
    }
    save.record.net
}

/// Each of the player's moves with the view that it was chosen from, and the round's end. `seen`
/// has the cards of the shoe's earlier rounds.
fn replay(round: &Transcript, seen: [u16; 10]) -> (Vec<(View, Move)>, Option<FullView>) {
    let (mut moves, mut last) = (Vec::new(), None::<FullView>);
    _ = round.replay(|event, view| {
        if let (Event::Moved(chosen), Some(before)) =
            (event, last.as_ref().filter(|before| before.is_own()))
        {
            moves.push((before.alone(), chosen));
        }
        let view = last.insert(view.clone());
        view.seen
            .iter_mut()
            .zip(seen)
            .for_each(|(count, earlier)| *count += earlier);
    });
    (moves, last)
}

fn slip(
    decision: &Decision<Situation>,
    chosen: Move,
    rules: &Rules,
    chart: &arcade_odds::Chart,
) -> Slip {
    let Situation { spot, right } = decision.habit;
    let Some(cell) = spot.map(|spot| spot.cell()) else {
        let lesson = match chosen {
            Move::Insure => {
                "You took insurance. Leave it, unless you are counting: it is a bet on a ten, at poor odds."
            }
            _ => "You passed up insurance when over a third of the unseen cards were tens.",
        };
        return Slip {
            cost: decision.cost,
            lesson: lesson.into(),
            drill: "#/train?step=chart".into(),
        };
    };
    let part = match cell.row.kind {
        _ if [right, chosen].contains(&Move::Surrender) => "surrender",
        HandKind::Hard => "hard",
        HandKind::Soft => "soft",
        HandKind::Pair => "pairs",
    };
    let rule = lesson(chart, cell, right, chosen, rules)
        .unwrap_or_else(|| format!("{} was better", decision.best));
    Slip {
        cost: decision.cost,
        lesson: format!(
            "The mistake was {} with {cell}. {}",
            doing(chosen, rules.table),
            sentence(&rule)
        ),
        drill: format!("#/train?step=chart&table={}&part={part}", rules.table.key()),
    }
}

impl Seated for BlackjackSave {
    type Terms = Terms;

    fn begin(Terms { rules, setup }: Terms, seed: u64, buy_in: Chips) -> BlackjackSave {
        let shoe = Shoe::new(rules.decks, rules.penetration, Seed::from_number(seed));
        let mut save = BlackjackSave::from(Game::with_source(rules, buy_in, shoe));
        save.chosen_setup = setup;
        _ = save.set_table(rules, setup);
        let mut company = Company {
            arrivals: (seed % u64::from(NEIGHBOURS)) as u32,
            ..Company::default()
        };
        company.fit(setup.spots, setup.others);
        save.seat(company);
        save
    }

    fn hands(&self) -> u32 {
        self.record.hands
    }

    fn shuffle(&mut self, seed: u64) {
        self.reseed(Seed::from_number(seed));
    }

    fn can_deal(&self) -> bool {
        self.summary().balance >= self.chosen_setup.limits.min()
    }

    fn mark(
        &self,
        terms: Terms,
        number: u32,
        ledger: Option<&str>,
        calculator: Calculator,
    ) -> Marked {
        let mut before = View::new(terms.rules, Chips::ZERO);
        for earlier in (1..number)
            .filter(|_| terms.rules.has_cut_card())
            .filter_map(|number| self.record.hand(number))
        {
            before.seen = replay(earlier, before.seen)
                .1
                .map_or([0; 10], |end| end.seen);
            if before.cut_card_passed() {
                before.seen = [0; 10];
            }
        }
        let (round, ledger) = (self.record.hand(number).cloned(), ledger.map(String::from));
        Box::pin(async move {
            let Some((round, (moves, Some(end)))) = round
                .as_ref()
                .map(|round| (round, replay(round, before.seen)))
            else {
                return Ok(Mark::default());
            };
            let (hand, settled) = (id_of(number, round), end.as_one_bet());
            let unpriced = (0..).zip(&moves).map(|(place, (view, chosen))| Unpriced {
                hand,
                view: view.clone(),
                choice: Some((place, *chosen, Standard::Chart)),
            });
            let decisions =
                price::<Situation>(unpriced.collect(), (ledger, hand), (), calculator).await?;
            before.rules = round.rules;
            if !terms.rules.has_cut_card() {
                before.rules.penetration = 0;
            }
            let (_, edge) = calculator.answer(&EdgeAhead(before.clone())).await?;
            let mut sides = SideRecord::default();
            sides.add(&end);
            let on_sides: Chips = sides.0.iter().map(|side| side.expected_cost()).sum();
            let mut mark = Mark {
                stake: settled.bet,
                net: end.net.unwrap_or_default(),
                expected: -edge * settled.bet.as_dollars() - on_sides.as_dollars(),
                decisions: decisions.len() as u32,
                ..Mark::default()
            };
            if let Some(count) = Count::for_next_round(System::HI_LO, &before) {
                mark.judge_bet(count.level(), terms.setup.limits);
            }
            for (decision, (_, chosen)) in decisions
                .iter()
                .zip(&moves)
                .filter(|made| made.0.is_mistake)
            {
                let (_, chart) = calculator.answer(&Analyse(round.rules)).await?;
                mark.slips
                    .push(slip(decision, *chosen, &round.rules, &chart));
            }
            Ok(mark)
        })
    }

    fn table(slot: Slot<BlackjackSave>, terms: Terms, seat: Seat) -> AnyView {
        let table = OpenTable {
            is_sitting: true,
            ..OpenTable::new(Table::Casino, slot, None, None)
        };
        provide_context(table);
        let (bet, presenter) = (Bet::new(table), table.host.presenter);
        provide_context(bet);
        listen_to_the_felt(table);
        view! {
            <SittingTable
                seat
                class="blackjack"
                lines=presenter.lines
                busy=presenter.busy
                balance=Signal::derive(move || table.view(|view| view.balance))
                rules=explain(&terms.rules)
                notice=ShuffleNotice
                controls=Controls
            >
                <Felt
                    shown=presenter.shown
                    is_live=presenter.is_live
                    company=Some(Signal::derive(move || bet.company()))
                    betting=betting_spot
                />
            </SittingTable>
        }
        .into_any()
    }
}
