//! A simulated player who keeps the count.

use super::by_count::CountResults;
use super::indices::Indices;
use super::ramp::Ramp;
use super::system::{System, Uncountable};
use crate::chart::playbook::Playbook;
use crate::exact::analysis::Analysis;
use crate::simulation::batch::Batch;
use crate::simulation::company::{CompanyError, Others};
use crate::simulation::results::Results;
use crate::simulation::round::{Cards, Rounds};
use crate::simulation::shoe::{FastShoe, ROOM};

/// Counts further from zero are recorded as this far.
const FURTHEST_COUNT: i32 = 255;

/// A system, as the tables that make a count cheap to keep.
struct Reckoner {
    /// Twice each tag, by kind. The length is a power of two, so that an index can be masked.
    halves: [i64; 16],
    start: i64,
    /// By the cards unseen: what turns halves into a level, times 2^32 and rounded up.
    scales: [i64; ROOM],
}

impl Reckoner {
    fn new(system: System, decks: u8) -> Reckoner {
        let scale = |unseen: usize| match system.is_balanced() {
            true => (26u64 << 32).div_ceil(unseen.max(1) as u64) as i64,
            false => 1 << 31,
        };
        Reckoner {
            halves: std::array::from_fn(|kind| {
                system.halves().get(kind).map_or(0, |&tag| tag.into())
            }),
            start: system.starting_halves(decks).into(),
            scales: std::array::from_fn(scale),
        }
    }
}

struct CountedShoe<'a> {
    shoe: FastShoe,
    reckoner: &'a Reckoner,
    /// The running count, in halves.
    running: i64,
    /// What the hole card will add to it once the round is over.
    hole: i64,
}

impl CountedShoe<'_> {
    /// Shuffles if the cut card has come or the player changes tables, and gives the count to bet by.
    #[inline(always)]
    fn begin_round(&mut self, leave_below: i32) -> i32 {
        self.running += std::mem::take(&mut self.hole);
        let count = self.level(self.shoe.cards_left());
        if !(self.shoe.begin_round() | (count < leave_below)) {
            return count;
        }
        self.shoe.shuffle();
        self.running = self.reckoner.start;
        self.level(self.shoe.cards_left())
    }

    /// The 2^16 outweighs the scale's rounding, and is less than any true fraction.
    #[inline(always)]
    fn level(&self, unseen: usize) -> i32 {
        ((self.running * self.reckoner.scales[unseen % ROOM] + (1 << 16)) >> 32) as i32
    }

    #[inline(always)]
    fn draw_unseen(&mut self) -> (usize, i64) {
        if self.shoe.cards_left() == 0 {
            self.running = self.reckoner.start + sum_of_tags(self.reckoner, &self.shoe) - self.hole;
        }
        let kind = self.shoe.draw();
        (kind, self.reckoner.halves[kind % 16])
    }
}

/// When the discards are shuffled in, only the cards on the table still count.
#[inline(always)]
fn sum_of_tags(reckoner: &Reckoner, shoe: &FastShoe) -> i64 {
    let tag = |&kind: &u8| reckoner.halves[usize::from(kind) % 16];
    shoe.on_table().iter().map(tag).sum()
}

impl Cards for CountedShoe<'_> {
    #[inline(always)]
    fn draw(&mut self) -> usize {
        let (kind, tag) = self.draw_unseen();
        self.running += tag;
        kind
    }

    #[inline(always)]
    fn draw_hole(&mut self) -> usize {
        let (kind, tag) = self.draw_unseen();
        self.hole = tag;
        kind
    }

    #[inline(always)]
    fn count(&self) -> i32 {
        self.level(self.shoe.cards_left() + 1)
    }
}

/// A table with more than one spot in play.
struct Company {
    others: Others,
    by_chart: Rounds<Playbook>,
    /// It says how many spots the counter takes.
    ramp: Option<Ramp>,
}

impl Company {
    /// The counter acts last.
    fn play(&self, counter: &Rounds<Playbook>, count: i32, shoe: &mut CountedShoe) -> i64 {
        let before = usize::from(self.others.count());
        let spots = before + usize::from(self.ramp.as_ref().map_or(1, |ramp| ramp.spots(count)));
        counter.play_among(&self.by_chart, spots, before..spots, shoe)
    }
}

/// Plays by the chart and its indices, with money enough for every move.
///
/// ```
/// use arcade_odds::{Analysis, Batches, Counter, Indices, Ramp};
///
/// let analysis = Analysis::of(&arcade_rules::blackjack::Table::Casino.rules());
/// let counter = Counter::new(&analysis, &Indices::illustrious())?;
/// let results = counter.play(Batches::new(1, 50_000).get(0));
/// let ramp: Ramp = "1,2,4,8,12".parse()?;
/// assert!((1.8..2.4).contains(&ramp.earnings(&results).average_bet));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Counter {
    rounds: Rounds<Playbook>,
    reckoner: Reckoner,
    leave_below: i32,
    company: Option<Company>,
}

impl Counter {
    /// A player who counts by the indices' system, at the table that was analysed.
    pub fn new(analysis: &Analysis, indices: &Indices) -> Result<Counter, Uncountable> {
        let decks = Uncountable::check(analysis.rules())?;
        let playbook = Playbook::new(analysis.rules(), &analysis.chart()).with_indices(indices);
        Ok(Counter {
            rounds: Rounds::new(analysis, playbook),
            reckoner: Reckoner::new(indices.system, decks),
            leave_below: i32::MIN,
            company: None,
        })
    }

    /// Sits down with other players, and takes as many spots at each count as a ramp says. Only
    /// a ramp with the same spots can then be priced from the results.
    pub fn among(
        self,
        analysis: &Analysis,
        others: Others,
        ramp: Option<&Ramp>,
    ) -> Result<Counter, CompanyError> {
        let spots = ramp.map_or(1, Ramp::most_spots);
        others.leave_room_for(spots)?;
        let company = (others.count() + spots > 1).then(|| Company {
            others,
            by_chart: Rounds::new(analysis, Playbook::new(analysis.rules(), &analysis.chart())),
            ramp: ramp.cloned(),
        });
        Ok(Counter { company, ..self })
    }

    /// Leaves for a freshly shuffled table, in no time, whenever a round would begin below `count`.
    #[must_use]
    pub fn leaving_below(self, count: i32) -> Counter {
        Counter {
            leave_below: count,
            ..self
        }
    }

    /// Plays a batch of rounds.
    pub fn play(&self, batch: Batch) -> CountResults {
        // Choosing once keeps the full table's code out of a lone player's loop.
        match &self.company {
            None => self.play_each(
                batch,
                #[inline(always)]
                |_, shoe| self.rounds.play(shoe, i64::MAX),
            ),
            Some(company) => {
                self.play_each(batch, |count, shoe| company.play(&self.rounds, count, shoe))
            }
        }
    }

    #[inline(never)]
    fn play_each(
        &self,
        batch: Batch,
        round: impl Fn(i32, &mut CountedShoe) -> i64,
    ) -> CountResults {
        let mut shoe = self.shoe(batch);
        let mut by_count = [Results::default(); 2 * FURTHEST_COUNT as usize + 1];
        for _ in 0..batch.size() {
            let count = shoe.begin_round(self.leave_below);
            let place = count.clamp(-FURTHEST_COUNT, FURTHEST_COUNT) + FURTHEST_COUNT;
            by_count[place as usize].add_round(round(count, &mut shoe));
        }
        let counts = (-FURTHEST_COUNT..).zip(by_count);
        CountResults(counts.filter(|(_, results)| results.rounds() > 0).collect())
    }

    #[inline(always)]
    fn shoe(&self, batch: Batch) -> CountedShoe<'_> {
        let rules = &self.rounds.rules;
        CountedShoe {
            shoe: FastShoe::new(rules.decks, rules.penetration, batch.stream()),
            reckoner: &self.reckoner,
            running: self.reckoner.start,
            hole: 0,
        }
    }
}

#[cfg(test)]
#[path = "trial.rs"]
mod trial;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::composition::kind;
    use crate::{Batches, Count, IndexSearch};
    use arcade_rules::blackjack::{Action, FullGame, Game, Move, Owner, Table, Wager, Wagers};
    use arcade_rules::{Card, CardSource, Chips};

    /// The same cards and shuffles as a counted shoe's, for the rules crate.
    struct Twin(FastShoe);

    impl CardSource for Twin {
        fn draw(&mut self) -> Card {
            let drawn = self.0.draw();
            Card::ALL
                .into_iter()
                .find(|&card| kind(card) == drawn)
                .unwrap()
        }

        fn begin_round(&mut self) -> bool {
            self.0.begin_round()
        }

        fn refill(&mut self) -> bool {
            self.0.cards_left() == 0
        }
    }

    fn casino(settings: &str) -> arcade_rules::blackjack::Rules {
        let mut rules = Table::Casino.rules();
        for (key, value) in settings.split(' ').filter_map(|word| word.split_once('=')) {
            rules.set(key, value).unwrap();
        }
        rules
    }

    #[test]
    fn a_counter_among_others_matches_the_rules_crate_round_for_round() {
        let ramp: Ramp = "1,2x1,3x1".parse().unwrap();
        let tables = [
            ("", "4"),
            ("soft17=hit resplit-aces=on natural=6:5", "1"),
            ("decks=4 peek=off double=9-11 hands=2 das=off", "3"),
            ("decks=8 five-card=both", "0"),
        ];
        let (mut on_three_spots, mut insured) = (0, 0);
        for (seed, (settings, others)) in (0..).zip(tables) {
            let (rules, others) = (casino(settings), others.parse::<Others>().unwrap());
            let (analysis, batch) = (Analysis::of(&rules), Batches::new(seed, 1).get(0));
            let chart = Playbook::new(&rules, &analysis.chart());
            let playbook = chart.clone().with_indices(&Indices::illustrious());
            let counter = Counter::new(&analysis, &Indices::illustrious()).unwrap();
            let counter = counter.among(&analysis, others, Some(&ramp)).unwrap();
            let (mut shoe, twin) = (counter.shoe(batch), Twin(counter.shoe(batch).shoe));
            let mut game: FullGame<_> = Game::with_source(rules, Chips::LIMIT, twin).into();
            for round in 0..10_000 {
                let count = shoe.begin_round(i32::MIN);
                let mut wagers = Wagers::default();
                for seat in 0..others.count() + ramp.spots(count) {
                    let mut wager = Wager::of(Chips::dollars(10));
                    if seat < others.count() {
                        wager.owner = Owner::Neighbour(seat);
                    }
                    wagers[usize::from(seat)] = Some(wager);
                }
                game.deal(&wagers, |_| {}).unwrap();
                while game.view().net.is_none() {
                    let (view, is_own) = (game.view().alone(), game.view().is_own());
                    let level = Count::of(&view).unwrap().level();
                    let choice = if is_own { &playbook } else { &chart }
                        .choose(&view, level)
                        .unwrap();
                    insured += u32::from(choice == Move::Insure);
                    game.apply_with(choice, |_| {}).unwrap();
                }
                on_three_spots += u32::from(ramp.spots(count) == 3);
                let company = counter.company.as_ref().unwrap();
                let net = Chips::dollars(company.play(&counter.rounds, count, &mut shoe));
                assert_eq!(Some(net), game.view().net, "{settings}, round {round}");
            }
        }
        assert!(
            on_three_spots > 3_000 && insured > 300,
            "{on_three_spots} {insured}"
        );
    }

    /// The rules crate's player has only its view: for the bet, the one from before the deal.
    #[test]
    fn a_counter_matches_the_rules_crate_round_for_round() {
        let tables = [
            "",
            "decks=2 soft17=hit resplit-aces=on hit-split-aces=on",
            "decks=1 penetration=90 surrender=none",
            "decks=2 peek=off double=9-11 hands=2 das=off",
            "decks=4 five-card=both natural=6:5",
            "decks=1 penetration=90 hands=1 five-card=player dealer-stop=5",
        ];
        let (mut insured, mut departures, mut ran_out) = (0, 0, 0);
        for ((seed, settings), system) in (0..).zip(tables).zip(System::named()) {
            let rules = casino(settings);
            let (analysis, batch) = (Analysis::of(&rules), Batches::new(seed, 1).get(0));
            let indices = IndexSearch::new(&rules, system).unwrap().finish();
            let chart = Playbook::new(&rules, &analysis.chart());
            let playbook = chart.clone().with_indices(&indices);
            let counter = Counter::new(&analysis, &indices).unwrap();
            let mut shoe = counter.shoe(batch);
            let mut game = Game::with_source(rules, Chips::LIMIT, Twin(counter.shoe(batch).shoe));
            let mut was_refilled = false;
            for round in 0..40_000 {
                let (count, before) = (shoe.begin_round(i32::MIN), game.view().shoe_use());
                let seen = Count::for_next_round(system, game.view()).unwrap();
                assert!(
                    was_refilled || count == seen.level(),
                    "{settings}, round {round}"
                );
                let was_fresh = was_refilled || game.view().cut_card_passed();
                game.apply(Action::Deal(Chips::dollars(10))).unwrap();
                let level = |game: &Game<Twin>| Count::by(system, game.view()).unwrap().level();
                while let Some(choice) = playbook.choose(game.view(), level(&game)) {
                    insured += u32::from(choice == Move::Insure);
                    departures += u32::from(chart.choose(game.view(), 0) != Some(choice));
                    game.apply(choice).unwrap();
                }
                was_refilled = !was_fresh && game.view().shoe_use() < before;
                ran_out += u32::from(was_refilled);
                let net = Chips::dollars(counter.rounds.play(&mut shoe, i64::MAX));
                assert_eq!(Some(net), game.view().net, "{settings}, round {round}");
            }
        }
        assert!(
            insured > 1000 && departures > 10_000 && ran_out > 100,
            "{insured} {departures} {ran_out}"
        );
    }
}
