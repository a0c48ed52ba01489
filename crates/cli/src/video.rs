//! `arcade video`.

use crate::Outcome;
use crate::output::{Format, names};
use arcade_odds::video::{Hold, HoldList, Holds, Payback};
use arcade_rules::poker::Hand;
use arcade_rules::video::{MOST_COINS, Pays};
use arcade_rules::{Card, CardList};
use serde_json::json;
use std::fmt::Write;

#[derive(clap::Args)]
pub struct Arguments {
    /// jacks-9/6, jacks-8/5, bonus-8/5, double-double-9/6, deuces-full, or every pay from the top,
    /// as in jacks:800,50,25,9,6,4,3,2,1
    #[arg(long, default_value_t)]
    pays: Pays,
    /// The bet. A royal flush pays less at fewer than five
    #[arg(long, default_value_t = MOST_COINS, value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_COINS)))]
    coins: u8,
    /// Price all 32 holds of these five cards
    #[arg(long, value_name = "LIST")]
    hand: Option<Hand>,
    /// Print a short ranked list of holds to play by
    #[arg(long, conflicts_with = "hand")]
    list: bool,
    #[command(flatten)]
    format: Format,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let pays = self.pays.at(self.coins);
        let text = format!("{}, at a bet of {}\n\n", self.pays.title(), self.coins);
        match self.hand {
            Some(hand) => self.holds(&pays, hand, text),
            None if self.list => self.hold_list(&pays, text),
            None => self.payback(&pays, text),
        }
    }

    fn payback(&self, pays: &Pays, mut text: String) -> Outcome {
        let payback = Payback::of(pays);
        let (percent, variance) = (payback.mean() * 100.0, payback.variance());
        writeln!(
            text,
            "Return    {percent:.6}%, with the best holds\nVariance  {variance:.5}\n"
        )?;
        text += "Hand                 Pays     Chance   Once in\n";
        let rows = payback
            .rows
            .iter()
            .map(|&(line, pay, chance)| (line.name(), pay, chance));
        let rows: Vec<_> = rows
            .chain([("Nothing", 0, payback.chance_of_nothing())])
            .collect();
        for (name, pay, chance) in &rows {
            writeln!(
                text,
                "{name:<18} {pay:>6} {:>9.5}% {:>9.1}",
                chance * 100.0,
                1.0 / chance
            )?;
        }
        let row = |(hand, pays, chance)| json!({ "hand": hand, "pays": pays, "chance": chance });
        let hands: Vec<_> = rows.into_iter().map(row).collect();
        self.format.print(
            json!({ "return_percent": percent, "variance": variance, "hands": hands }),
            text,
        )
    }

    fn holds(&self, pays: &Pays, hand: Hand, mut text: String) -> Outcome {
        let holds = Holds::of(pays, hand);
        let cards = |hold: &Hold| hand.cards_in(hold.places).collect::<Vec<Card>>();
        text += "Hold            Returns for each coin\n";
        for hold in holds.all() {
            let held = Some(CardList(&cards(hold)).to_string()).filter(|held| !held.is_empty());
            writeln!(
                text,
                "{:<15} {:>12.8}  {}",
                held.unwrap_or("nothing".into()),
                hold.value(),
                hold.kind
            )?;
        }
        let entry = |hold: &Hold| json!({ "cards": names(&cards(hold)), "ev": hold.value(), "name": hold.kind.to_string() });
        let (best, all): (_, Vec<_>) = (holds.best(), holds.all().iter().map(entry).collect());
        self.format.print(
            json!({ "best": names(&cards(&best)), "ev": best.value(), "holds": all }),
            text,
        )
    }

    fn hold_list(&self, pays: &Pays, mut text: String) -> Outcome {
        let list = HoldList::of(pays);
        text += "Hold the first that you have. If you have it twice, keep the lower cards.\n";
        let mut deuces = None;
        for kind in &list.kinds {
            if deuces.replace(kind.deuces()) != Some(kind.deuces()) && list.kinds[0].deuces() > 0 {
                writeln!(text, "\nDeuces in the hand: {}", kind.deuces())?;
            }
            writeln!(text, "  {kind}")?;
        }
        write!(
            text,
            "\nThis gives up {:.3}% of each bet against perfect play.",
            list.cost * 100.0
        )?;
        let entry = |kind: &arcade_odds::video::Kind| json!({ "name": kind.to_string(), "deuces": kind.deuces() });
        let kinds: Vec<_> = list.kinds.iter().map(entry).collect();
        self.format.print(
            json!({ "list": kinds, "cost_percent": list.cost * 100.0 }),
            text,
        )
    }
}
