//! Pricing one decision.

use crate::advice::{Advice, Price};
use crate::bands::{Bands, COARSE, EXACT};
use crate::deal::{Deal, Dealing};
use crate::opponent::{Opponent, option};
use crate::plan::{Plan, Playout};
use crate::planner::Planner;
use crate::pricing::means;
use crate::range::Range;
use crate::reason::Reason;
use crate::rival::Rival;
use crate::spot::{after, history};
use crate::starts::{CardSet, STARTS};
use arcade_dealers::layout::FOLD;
use arcade_dealers::{Baseline, Dealer, DealerName, House, Mix, Solved};
use arcade_rules::poker::{Action, Board, Hand, Holding, Places, Round, Step, View};

/// The deals that a plan is made from.
const PLANNING_DEALS: usize = 100_000;
/// The standard errors at which pricing stops.
const PRICE_ERROR: f64 = 0.8 * Advice::ERROR;
const EQUITY_ERROR: f64 = 0.002;
/// A move that the solution makes less often than this is not one of its own.
const SELDOM: f64 = 0.02;

/// Gives advice against one opponent. Keep it: its first advice also fills some tables.
pub struct Coach<'a>(Opponent<'a>);

/// The play that some advice assumed for the rest of the hand.
pub struct FollowThrough {
    plan: Plan,
    bands: &'static Bands,
    /// How many moves had been made before the plan's first.
    moves: usize,
}

/// What pricing finds.
struct Findings {
    prices: Vec<Price>,
    equity: f64,
    /// The chance that the opponent folds to the best action.
    folds: f64,
    plan: Plan,
    bands: &'static Bands,
}

impl<'a> Coach<'a> {
    /// `solution` is what the solved dealer plays, and what advice is compared with.
    pub fn new(rival: Rival, solution: Solved<'a>) -> Coach<'a> {
        Coach(Opponent::new(rival, Some(solution)))
    }

    /// A coach that cannot say what the solution does. There is none for the solved dealer.
    pub fn without_solution(rival: Rival) -> Option<Coach<'a>> {
        (rival != Rival::Named(DealerName::Solved)).then(|| Coach(Opponent::new(rival, None)))
    }

    /// Advice for the decision in front of this seat, if there is one.
    pub fn advise(&self, view: &View) -> Option<Advice> {
        Some(self.plan(view)?.0)
    }

    /// The same, with the later play that its prices assume.
    pub fn plan(&self, view: &View) -> Option<(Advice, FollowThrough)> {
        let (holding, hand) = view.holding.zip(view.hand()).filter(|_| view.is_to_act())?;
        let seen = CardSet::from_iter(holding.dealt.0.into_iter().chain(hand.0));
        let mut range = Range::of(&self.0, view.seat.other(), &view.board, seen);
        let Findings {
            prices,
            equity,
            folds,
            plan,
            bands,
        } = match view.board.round() {
            Round::BeforeDraw => self.sample(view, hand, &range),
            Round::AfterDraw => self.count(view, hand, &mut range),
        };
        let advice = Advice {
            reason: Reason::of(view, hand, prices[0].action, equity, folds),
            prices,
            equity,
            solution: self.solution(view, holding),
            is_surprise: range.is_surprise,
        };
        let moves = view.board.moves().count();
        Some((advice, FollowThrough { plan, bands, moves }))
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
    fn count(&self, view: &View, hand: Hand, range: &mut Range) -> Findings {
        let mut chances = range.finals(&self.0, view.seat.other(), &view.board);
        let total: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        let (planner, own) = (self.planner(view, &EXACT), hand.strength().index());
        let prices = priced(view, |_, action| {
            (
                planner.after_draw(after(view.board, action), &chances).1[own],
                0.0,
            )
        });
        let plan = planner.after_draw(view.board, &chances).0;
        let folds = match &plan.next()[option(prices[0].action)] {
            Plan::TheirBet(bets, _) => {
                let hands = bets.along(&EXACT.middles).zip(&chances);
                hands
                    .map(|(mix, chance)| f64::from(mix[FOLD]) * chance)
                    .sum()
            }
            _ => 0.0,
        };
        let equity = (chances[..own].iter().sum::<f64>() + chances[own] / 2.0).min(1.0);
        Findings {
            prices,
            equity,
            folds,
            plan,
            bands: &EXACT,
        }
    }

    /// Before the player's draw or at it, over random deals.
    fn sample(&self, view: &View, hand: Hand, range: &Range) -> Findings {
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
        let prices = priced(view, |way, _| {
            (found[way].value(), found[way].standard_error())
        });

        let best = prices[0].action;
        let (showdown, by_book) = self.straight_to_showdown(view, range);
        let discards = discards_of(best).or(by_book);
        let margin = means(&mut dealing, &[2.0 * EQUITY_ERROR], |_, deal| {
            value(&showdown, discards, deal)
        });
        let folds = match follows(best).0 {
            Plan::TheirBet(bets, _) if !is_drawing => {
                let folds = deals
                    .iter()
                    .map(|deal| f64::from(bets.of_start(&STARTS[deal.start])[FOLD]));
                folds.sum::<f64>() / deals.len() as f64
            }
            _ => 0.0,
        };
        Findings {
            prices,
            equity: (1.0 + margin[0].value()) / 2.0,
            folds,
            plan,
            bands: &COARSE,
        }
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

    fn solution(&self, view: &View, holding: Holding) -> Vec<(Action, f64)> {
        let Some(solution) = self.0.solution else {
            return Vec::new();
        };
        let mix = |board: Board| solution.mix(&View { board, ..*view });
        let is_its_own = |(board, action): (Board, Action)| {
            let is_like = |other| match discards_of(other) {
                Some(discards) => discards == holding.discards,
                None => other == action,
            };
            let mix = mix(board);
            mix.iter()
                .any(|(other, chance)| is_like(other) && chance >= SELDOM)
        };
        let mut own_moves =
            history(&view.board).filter(|(board, _)| board.to_act() == Some(view.seat));
        if !own_moves.all(is_its_own) {
            return Vec::new();
        }
        let mut plays: Vec<_> = mix(view.board).iter().collect();
        plays.sort_by(|a, b| b.1.total_cmp(&a.1));
        plays
    }
}

/// Every legal action, best first, given what the nth wins over the whole hand and the error of
/// that. Among equals the cheapest way to stay in comes first.
fn priced(view: &View, wins: impl Fn(usize, Action) -> (f64, f64)) -> Vec<Price> {
    let staked = view.board.staked(view.seat).as_dollars();
    let price = |(way, action)| {
        let (wins, standard_error) = wins(way, action);
        let dollars = if action == Action::Fold {
            0.0
        } else {
            wins + staked
        };
        Price {
            action,
            dollars,
            standard_error,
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

fn discards_of(action: Action) -> Option<Places> {
    match action {
        Action::Draw(discards) => Some(discards),
        _ => None,
    }
}

/// Which of [`Plan::next`] an action leads to.
fn branch(action: Action) -> usize {
    discards_of(action).map_or(option(action), |discards| discards.count().into())
}

/// It takes the best action at each turn.
impl Dealer for Coach<'_> {
    fn mix(&self, view: &View) -> Mix {
        self.advise(view)
            .map_or(Mix::EMPTY, |advice| Mix::only(advice.best()))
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
