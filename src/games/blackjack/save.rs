//! Everything kept for one Blackjack table.

use super::coach::standard;
use super::pacing::{self, Pace};
use super::people::neighbour;
use super::side_bets::SideRecord;
use crate::save::{Backlog, HandId, Record, Saved, Summary, decode};
use crate::shell::{Beat, Hosted, Turn};
use arcade_odds::Standard;
use arcade_play::{Company, play_neighbours};
use arcade_rules::blackjack::{
    Action, Event, FullGame, FullView, Game, Move, OneSpotTranscript, Owner, Refusal, Rules, SEATS,
    Setup, Step, Table, Transcript, View, Wager, Wagers,
};
use arcade_rules::{Chips, Seed};
use serde::{Deserialize, Serialize};

/// Where no cut card ends a shoe, the neighbours change after this many of the player's rounds.
const ROUNDS_A_SITTING: u32 = 20;

#[derive(Debug, Deserialize, PartialEq, Serialize)]
pub struct BlackjackSave {
    game: FullGame,
    #[serde(with = "StoredCompany")]
    company: Company,
    /// The player's, in the last round that had any.
    pub last_bets: Wagers,
    /// The rules that the player chose. A link's settings override them for that visit.
    pub chosen_rules: Rules,
    pub chosen_setup: Setup,
    round: Option<Transcript>,
    /// How many of the latest round's moves were the player's.
    own_moves: u8,
    pub record: Record<Transcript>,
    pub side_bets: SideRecord,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Company")]
struct StoredCompany {
    seats: [Option<Owner>; SEATS],
    arrivals: u32,
}

/// Version 1 had one spot: the game, the chosen rules, the round in progress and the record.
type Version1 = (
    Game,
    Rules,
    Option<OneSpotTranscript>,
    Record<OneSpotTranscript>,
);

/// What the player asks of the table.
#[derive(Clone, Copy, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a host copies its actions")]
pub enum Request {
    /// A round with these bets of the player's own: none, to sit it out.
    Deal(Wagers),
    /// Its bet goes on each of the player's spots.
    Act(Action),
}

impl<A: Into<Action>> From<A> for Request {
    fn from(action: A) -> Request {
        Request::Act(action.into())
    }
}

impl Request {
    pub fn choice(self) -> Option<Move> {
        match self {
            Request::Act(Action::Play(choice)) => Some(choice),
            _ => None,
        }
    }
}

/// A move, or a round's end, as a backlog holds it.
#[derive(Deserialize, Serialize)]
pub struct Unpriced {
    pub hand: HandId,
    /// Before the move, or after the round.
    pub view: View,
    /// How many moves came before it, the move, and what it is to be graded by.
    pub choice: Option<(u8, Move, Standard)>,
}

pub fn id_of(number: u32, round: &Transcript) -> HandId {
    let first_cards = round.cards.iter().take(3);
    let deal = first_cards.fold(round.balance.cents() as u32, |deal, card| {
        deal.wrapping_mul(53).wrapping_add(card.index() as u32)
    });
    HandId::new(number, deal)
}

impl From<Game> for BlackjackSave {
    fn from(game: Game) -> BlackjackSave {
        BlackjackSave {
            company: Company::of(&Setup::ALONE),
            last_bets: Wagers::default(),
            chosen_rules: game.view().rules,
            chosen_setup: Setup::ALONE,
            game: game.into(),
            round: None,
            own_moves: 0,
            record: Record::default(),
            side_bets: SideRecord::default(),
        }
    }
}

impl BlackjackSave {
    pub fn name(table: Table) -> String {
        ["blackjack:", table.key()].concat()
    }

    pub fn new(rules: Rules, seed: Seed) -> BlackjackSave {
        Game::new(rules, seed).into()
    }

    /// Why the table could not take these rules now, if it could not.
    pub fn check_rules(&self, rules: Rules) -> Result<(), Refusal> {
        self.game.clone().set_rules(rules)
    }

    /// The player keeps the seats that the neighbours leave room for, unless `spots` is new.
    pub fn set_table(&mut self, rules: Rules, setup: Setup) -> Result<(), Refusal> {
        let (spots_before, company) = (self.game.view().setup.spots, self.company);
        self.game.set_rules(rules)?;
        self.game.set_setup(setup)?;
        let spots = match setup.spots == spots_before {
            true => company.own_spots().min(SEATS as u8 - setup.others),
            false => setup.spots,
        };
        let mut fitted = company;
        fitted.fit(spots, setup.others);
        self.seat(fitted);
        Ok(())
    }

    /// Only between rounds. Nobody is shown behind another's cards.
    pub fn seat(&mut self, company: Company) {
        if company != self.company && self.game.view().step == Step::Betting {
            self.company = company;
            self.game.sweep();
        }
    }

    pub fn reseed(&mut self, seed: Seed) {
        self.game.reseed(seed);
    }

    pub fn company(&self) -> Company {
        self.company
    }

    pub fn shuffle_is_due(&self) -> bool {
        self.game.shuffle_is_due()
    }

    /// Between rounds: how many of each card the next round's shoe lacks.
    pub fn cards_gone(&self) -> Option<[u8; 52]> {
        self.game.cards_gone()
    }

    /// What the round in progress has taken from the balance so far.
    pub fn in_play(&self) -> Chips {
        let taken = |round: &Transcript| round.balance - self.game.view().balance;
        self.round.as_ref().map(taken).unwrap_or_default()
    }

    /// The round in progress, or else the last, with its number in the record.
    pub fn latest_round(&self) -> Option<(u32, &Transcript)> {
        match &self.round {
            Some(round) => Some((self.record.hands.saturating_add(1), round)),
            None => Some((self.record.hands, self.record.recent.last()?)),
        }
    }

    /// Returns what there is to say of who has come and gone.
    fn deal(&mut self, own: Wagers, emit: &mut dyn FnMut(Event)) -> Result<String, String> {
        let (view, mut company) = (self.game.view(), self.company);
        let (limits, plays) = (view.setup.limits, own.iter().any(Option::is_some));
        let is_new_shoe = match view.rules.has_cut_card() {
            true => self.game.shuffle_is_due(),
            false => plays && self.record.hands % ROUNDS_A_SITTING == ROUNDS_A_SITTING - 1,
        };
        // The player's seats are settled first, so that no newcomer takes one.
        company.join(&own, limits);
        let change = is_new_shoe.then(|| company.turn_over()).flatten();
        let wagers = company.join(&own, limits).ok_or("that spot is taken")?;
        self.game
            .deal(&wagers, emit)
            .map_err(|refusal| refusal.to_string())?;
        self.company = company;
        if plays {
            (self.last_bets, self.own_moves) = (own, 0);
        }
        Ok(match change.map(|both| both.map(neighbour)) {
            Some([Some(left), Some(came)]) => {
                [left.name, " leaves, and ", came.name, " sits down."].concat()
            }
            _ => String::new(),
        })
    }

    fn carry_out(
        &mut self,
        request: Request,
        emit: &mut dyn FnMut(Event),
    ) -> Result<String, String> {
        match request {
            Request::Deal(own) => self.deal(own, emit),
            Request::Act(Action::Deal(bet)) => {
                let on_seat = |owner| (owner == Some(Owner::Player)).then_some(Wager::of(bet));
                self.deal(self.company.seats.map(on_seat), emit)
            }
            Request::Act(action) => {
                self.game
                    .apply_with(action, emit)
                    .map_err(|refusal| refusal.to_string())?;
                match action {
                    Action::Play(_) => self.own_moves = self.own_moves.saturating_add(1),
                    Action::FreshStart => self.last_bets = Wagers::default(),
                    _ => {}
                }
                Ok(String::new())
            }
        }
    }

    fn keep_record(&mut self, before: &FullView, event: Event) {
        match event {
            Event::BalanceSet(balance) if balance != before.balance => {
                self.record.added += balance - before.balance;
                // The last round's result no longer explains the balance.
                self.game.sweep();
            }
            Event::Cleared if self.game.view().own_spots().next().is_some() => {
                self.round = Some(Transcript::before(before));
            }
            _ => {}
        }
        if let Some(round) = &mut self.round {
            round.record(event);
        }
        if let Event::RoundOver(net) = event
            && let Some(round) = self.round.take()
        {
            self.side_bets.add(self.game.view());
            self.record.add(round, net, self.game.view().balance);
        }
    }
}

impl Saved for BlackjackSave {
    const VERSION: u32 = 2;

    fn migrate(version: u32, data: &[u8]) -> Option<BlackjackSave> {
        let (game, chosen_rules, round, record): Version1 =
            decode(data).filter(|_| version == 1)?;
        let mut save = BlackjackSave {
            chosen_rules,
            round: round.map(Into::into),
            record: record.map(|_, round| round.into()),
            ..game.into()
        };
        if let Some((_, round)) = save.latest_round() {
            let view = save.game.view();
            let is_stale = view
                .net
                .is_some_and(|net| round.balance + net != view.balance);
            (save.last_bets, save.own_moves) = (round.wagers, round.moves.len() as u8);
            if is_stale {
                save.game.sweep();
            }
        }
        Some(save)
    }

    fn summary(&self) -> Summary {
        let view = self.game.view();
        Summary {
            balance: view.balance,
            waiting: view.step != Step::Betting,
        }
    }
}

impl Hosted for BlackjackSave {
    type Action = Request;
    type View = FullView;
    type Scene = FullView;
    type Opponent = Pace;

    fn view(&self) -> FullView {
        self.game.view().clone()
    }

    fn scene(&self) -> FullView {
        self.view()
    }

    fn act(&mut self, request: Request, &pace: &Pace) -> Result<Vec<Beat<FullView>>, String> {
        let (before, mut events) = (self.view(), Vec::new());
        let emit: &mut dyn FnMut(Event) = &mut |event| events.push(event);
        let news = self.carry_out(request, emit)?;
        play_neighbours(&mut self.game, emit);
        for &event in &events {
            self.keep_record(&before, event);
        }
        let mut beats = pacing::beats(before, &events, pace);
        if let Some(first) = beats.first_mut() {
            first.says += &news;
        }
        if let Some(last) = beats.last_mut() {
            last.scene = self.scene();
        }
        Ok(beats)
    }

    fn leave_for_coach(&self, turn: &Turn<Self>, backlog: Backlog) {
        let view = self.game.view();
        let has_played = view.own_spots().next().is_some()
            && !matches!(
                turn.action,
                Request::Act(Action::SetBalance(_) | Action::FreshStart)
            );
        let Some((number, round)) = self.latest_round().filter(|_| has_played) else {
            return;
        };
        let hand = id_of(number, round);
        let leave = |view, choice| backlog.add(&Unpriced { hand, view, choice });
        if let Some(chosen) = turn.action.choice() {
            let (place, standard) = (
                self.own_moves.saturating_sub(1),
                leptos::prelude::untrack(standard),
            );
            leave(turn.before.alone(), Some((place, chosen, standard)));
        }
        if self.round.is_none() {
            leave(view.as_one_bet(), None);
        }
    }
}
