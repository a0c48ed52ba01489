//! Pricing one decision against one opponent.

use crate::bands::{Bands, COARSE, EXACT};
use crate::deal::{Deal, Dealing};
use crate::means::means;
use crate::opponent::{Chances, Opponent, option};
use crate::plan::{Plan, Playout};
use crate::planner::Planner;
use crate::prices::{Holds, Price, Prices, Reply};
use crate::range::Range;
use crate::rival::Rival;
use crate::spot::{after, history};
use crate::starts::{CardSet, STARTS};
use arcade_dealers::layout::{FOLD, STAY};
use arcade_dealers::{Baseline, Dealer, DealerName, House, Mix, Solved};
use arcade_rules::poker::{Action, Hand, Places, Round, Step, View};

/// The deals that a plan is made from.
const PLANNING_DEALS: usize = 50_000;
/// The standard error at which pricing stops.
const PRICE_ERROR: f64 = 0.8 * Prices::ERROR;

/// Prices decisions against one opponent. Keep it: its first prices also fill some tables.
pub struct Pricer<'a>(Opponent<'a>);

/// The play that some prices assumed for the rest of the hand.
pub struct FollowThrough {
    plan: Plan,
    bands: &'static Bands,
    /// How many moves had been made before the plan's first.
    moves: usize,
}

impl<'a> Pricer<'a> {
    /// `solution` is what the solved dealer plays.
    pub fn new(rival: Rival, solution: Solved<'a>) -> Pricer<'a> {
        Pricer(Opponent::new(rival, solution))
    }

    /// Against the solved dealer, taken to mean by a wager of an odd size what it does by any.
    pub(crate) fn strong(solution: Solved<'a>) -> Pricer<'a> {
        let mut opponent = Opponent::new(DealerName::Solved.into(), solution);
        opponent.blurs_odd_sizes = true;
        Pricer(opponent)
    }

    pub(crate) fn prepare(&self) {
        self.0.prepare();
    }

    /// The prices of the decision in front of this seat, if there is one.
    pub fn price(&self, view: &View) -> Option<Prices> {
        Some(self.plan(view)?.0)
    }

    /// The same, with the later play that they assume.
    pub fn plan(&self, view: &View) -> Option<(Prices, FollowThrough)> {
        let (holding, hand) = view.holding.zip(view.hand()).filter(|_| view.is_to_act())?;
        let seen = CardSet::from_iter(holding.dealt.0.into_iter().chain(hand.0));
        let mut range = Range::of(&self.0, view.seat.other(), &view.board, seen);
        let ((prices, plan), bands) = match view.board.round() {
            Round::BeforeDraw => (self.sample(view, hand, &range), &*COARSE),
            Round::AfterDraw => (self.count(view, hand, &mut range), &*EXACT),
        };
        let moves = view.board.moves().count();
        Some((prices, FollowThrough { plan, bands, moves }))
    }

    fn planner(&self, view: &View, bands: &'static Bands) -> Planner<'_> {
        Planner {
            opponent: &self.0,
            seat: view.seat,
            bands,
            draws: Vec::new(),
        }
    }

    /// After the draw, against the exact range.
    fn count(&self, view: &View, hand: Hand, range: &mut Range) -> (Prices, Plan) {
        let mut chances = range.finals(&self.0, view.seat.other(), &view.board);
        let total: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        let (planner, own) = (self.planner(view, &EXACT), hand.strength().index());
        let wins = |strength: usize| f64::from(1 + own.cmp(&strength) as i8) / 2.0;
        let list = priced(view, |_, action| {
            let (plan, values) = planner.after_draw(after(view.board, action), &chances);
            let reply = match &plan {
                Plan::TheirBet(bets, _) => {
                    let hands = bets.along(&EXACT.middles).zip(&chances).enumerate();
                    reply(hands.map(|(strength, (mix, &chance))| (mix, chance, wins(strength))))
                }
                _ => Reply::default(),
            };
            (values[own], 0.0, reply)
        });
        let prices = Prices {
            list,
            equity: (chances[..own].iter().sum::<f64>() + chances[own] / 2.0).min(1.0),
            holds: Holds::of(chances.iter().copied().enumerate()),
            rarest_move: range.rarest_move,
            is_blurred: range.is_blurred,
        };
        (prices, planner.after_draw(view.board, &chances).0)
    }

    /// Before the player's draw or at it, over random deals.
    fn sample(&self, view: &View, hand: Hand, range: &Range) -> (Prices, Plan) {
        let (mut dealing, mut planner) = (Dealing::new(range), self.planner(view, &COARSE));
        let is_drawing = view.board.step() == Step::Draw(view.seat);
        if !is_drawing {
            let deck = range.seen.others();
            let draw = |discards| (discards, COARSE.after_drawing(hand, discards, &deck));
            planner.draws = Places::every().map(draw).collect();
        }
        let deals = dealing.batch(PLANNING_DEALS);
        let plan = planner
            .before_draw(view.board, &deals.iter().map(|deal| (deal, 1.0)).collect())
            .0;

        let value = |plan: &Plan, discards: Option<Places>, deal: &Deal| {
            let own = discards.map(|discards| deal.own_final(hand, discards));
            plan.value(&Playout {
                deal,
                bands: &COARSE,
                hand,
                own,
                theirs: deal.drawn,
            })
        };
        let follows = |action| (&plan.next()[branch(action)], discards_of(action));
        let ways: Vec<_> = view.legal_actions().map(follows).collect();
        let found = means(&mut dealing, &vec![PRICE_ERROR; ways.len()], |way, deal| {
            value(ways[way].0, ways[way].1, deal)
        });
        let (showdown, by_book) = self.straight_to_showdown(view, range);
        let share = |deal| f64::from(1.0 + value(&showdown, by_book, deal)) / 2.0;
        let shares: Vec<f64> = deals.iter().map(share).collect();
        let each = 1.0 / deals.len() as f64;
        let list = priced(view, |way, _| {
            let reply = match ways[way].0 {
                Plan::TheirBet(bets, _) if !is_drawing => {
                    let hands = deals.iter().zip(&shares);
                    reply(
                        hands.map(|(deal, &wins)| (bets.of_start(&STARTS[deal.start]), each, wins)),
                    )
                }
                _ => Reply::default(),
            };
            (found[way].value(), found[way].standard_error(), reply)
        });
        let held = |deal: &Deal| {
            let strength = deal.drawn.unwrap_or_else(|| deal.their_final(Places::NONE));
            (strength.index(), each)
        };
        let prices = Prices {
            list,
            equity: shares.iter().sum::<f64>() / deals.len() as f64,
            holds: Holds::of(deals.iter().map(held)),
            rarest_move: range.rarest_move,
            is_blurred: range.is_blurred,
        };
        (prices, plan)
    }

    /// A showdown for $1 with no more betting, and the player's discards by the book.
    fn straight_to_showdown(&self, view: &View, range: &Range) -> (Plan, Option<Places>) {
        let (mut board, mut plan, mut by_book) = (view.board, Plan::Showdown(1.0), None);
        while let Some(seat) = board
            .to_act()
            .filter(|_| board.round() == Round::BeforeDraw)
        {
            let action = Baseline::AlwaysCall.choose(
                &View {
                    seat,
                    board,
                    ..*view
                },
                0,
            );
            let action = action.expect("it is this seat's turn");
            if seat == view.seat {
                by_book = discards_of(action);
            } else if board.step() == Step::Draw(seat) && range.drew.is_none() {
                let next = Box::new([const { Plan::Showdown(1.0) }; 6]);
                plan = Plan::TheirDraw(self.0.habits(board), next);
            }
            board = after(board, action);
        }
        (plan, by_book)
    }
}

/// From each of the opponent's hands: its mix, its chance, and the player's share of a showdown.
fn reply<'a>(hands: impl Iterator<Item = (&'a Chances, f64, f64)>) -> Reply {
    let (mut reply, mut stays, mut won) = (Reply::default(), 0.0, 0.0);
    for (mix, chance, wins) in hands {
        let share = |options: &[f32]| chance * f64::from(options.iter().sum::<f32>());
        reply.folds += share(&mix[..=FOLD]);
        reply.folds_a_winner += share(&mix[..=FOLD]) * (1.0 - wins);
        reply.raises += share(&mix[STAY + 1..]);
        stays += share(&mix[STAY..]);
        won += share(&mix[STAY..]) * wins;
    }
    reply.wins_if_called = won / stays.max(f64::MIN_POSITIVE);
    reply
}

/// Every legal action, best first, given what the nth wins over the whole hand, the error of
/// that, and the reply. Among equals the cheapest way to stay in comes first.
fn priced(view: &View, wins: impl Fn(usize, Action) -> (f64, f64, Reply)) -> Vec<Price> {
    let staked = view.board.staked(view.seat).as_dollars();
    let price = |(way, action)| {
        let (wins, standard_error, reply) = wins(way, action);
        let dollars = if action == Action::Fold {
            0.0
        } else {
            wins + staked
        };
        Price {
            action,
            dollars,
            standard_error,
            reply,
        }
    };
    let mut prices: Vec<Price> = view.legal_actions().enumerate().map(price).collect();
    // Rounding keeps the last digits of equal prices from deciding.
    prices.sort_by_key(|price| {
        (
            -(price.dollars * 1e4).round() as i64,
            price.action == Action::Fold,
        )
    });
    prices
}

pub(crate) fn discards_of(action: Action) -> Option<Places> {
    match action {
        Action::Draw(discards) => Some(discards),
        _ => None,
    }
}

/// Which of [`Plan::next`] an action leads to.
fn branch(action: Action) -> usize {
    discards_of(action).map_or(option(action), |discards| discards.count().into())
}

/// It takes whatever wins most from its opponent, sound or not.
impl Dealer for Pricer<'_> {
    fn mix(&self, view: &View) -> Mix {
        self.price(view)
            .map_or(Mix::EMPTY, |prices| Mix::only(prices.best()))
    }
}

/// It is for the same seat and cards, later in the same hand. On a line so rare that the plan left
/// it out, it plays as [`House`] does.
impl Dealer for FollowThrough {
    fn mix(&self, view: &View) -> Mix {
        let mut later = history(&view.board).skip(self.moves);
        let plan = later.try_fold(&self.plan, |plan, (_, action)| {
            plan.next().get(branch(action))
        });
        let action = match (plan, view.hand().filter(|_| view.is_to_act())) {
            (Some(Plan::OwnDraw(discards, _)), Some(_)) => Some(Action::Draw(*discards)),
            (Some(Plan::OwnBet(choices, _)), Some(hand)) => {
                let band = self.bands.of(hand.strength()).min(choices.len() - 1);
                view.legal_actions()
                    .find(|&action| option(action) == usize::from(choices[band]))
            }
            _ => None,
        };
        action.map_or_else(|| House.mix(view), Mix::only)
    }
}
