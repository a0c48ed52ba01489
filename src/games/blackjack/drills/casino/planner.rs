//! What a visit will cost, the chance of going broke, and the limit to sit at.

use super::super::course::Course;
use super::mistakes::{FEWEST_HANDS, Measure, Player};
use super::plan::{CasinoSelect, EveryRule, KeptPlan, Plan};
use super::{PLAN, REHEARSAL};
use crate::chart::dollars;
use crate::games::blackjack::{OthersSelect, coach::describe_edge};
use crate::shell::sentence;
use crate::widget::{Answered, Field, Frame, Points, Problem, Section, Select, read_stake};
use arcade_odds::{Edge, Outlook, Visit};
use arcade_rules::Chips;
use arcade_worker::PlanVisits;
use leptos::prelude::*;

/// The minimum bets that casinos post, in dollars.
const MINIMUMS: [i64; 6] = [5, 10, 15, 25, 50, 100];
/// The most that the advised table may have, of a chance of going broke.
const BEARABLE_RISK: f64 = 0.1;
const LARGEST_BUDGET: Chips = Chips::dollars(100_000);

fn read_budget(text: &str) -> Result<Chips, String> {
    let budget = read_stake(text, Plan::default().budget).map_err(|cause| sentence(&cause))?;
    let least = Chips::dollars(MINIMUMS[0]);
    match (least..=LARGEST_BUDGET).contains(&budget) {
        true => Ok(Chips::dollars(budget.cents() / 100)),
        false => Err(format!("Give a budget from {least} to {LARGEST_BUDGET}.")),
    }
}

/// One for each minimum that the budget covers.
fn visits(plan: &Plan, mistakes: f64) -> Vec<Visit> {
    let (budget, rounds) = (plan.budget, plan.rounds());
    let bets = MINIMUMS
        .into_iter()
        .map(Chips::dollars)
        .filter(|&bet| bet <= budget);
    bets.map(|bet| Visit {
        budget,
        bet,
        rounds,
        mistakes,
    })
    .collect()
}

/// The place of the highest minimum with a bearable risk.
fn advised(outlooks: &[Outlook]) -> Option<usize> {
    outlooks.iter().rposition(|it| it.broke <= BEARABLE_RISK)
}

fn chance(share: f64) -> String {
    match share {
        ..0.01 => "under 1%".into(),
        0.99.. => "over 99%".into(),
        _ => format!("{:.0}%", share * 100.0),
    }
}

fn whole_dollars(amount: f64) -> String {
    dollars(if amount.abs() < 1.0 {
        amount
    } else {
        amount.round()
    })
}

fn up_or_down(win: Chips) -> String {
    let side = if win < Chips::ZERO { "down" } else { "up" };
    format!("{} {side}", dollars(win.abs().as_dollars().round()))
}

fn hours_in_words(hours: u8) -> String {
    format!("{hours} {}", if hours == 1 { "hour" } else { "hours" })
}

/// A headline, and the sentences under it.
fn answer(
    plan: &Plan,
    edge: Edge,
    visits: &[Visit],
    outlooks: &[Outlook],
) -> (String, Vec<String>) {
    let place = advised(outlooks);
    let (visit, outlook) = (visits[place.unwrap_or(0)], outlooks[place.unwrap_or(0)]);
    let (bet, hours) = (visit.bet, hours_in_words(plan.hours));
    let headline = match place {
        Some(0) => format!("Sit at a {bet} table"),
        Some(_) => format!("Sit at a {bet} table, or lower"),
        None => format!("{} may not last {hours}, even at {bet} a hand", plan.budget),
    };
    let cost = visit.cost(&outlook, edge.as_dealt());
    let verb = if cost < 0.0 { "win" } else { "lose" };
    let mut points = vec![
        format!(
            "Betting {bet} a hand for {hours}, you {verb} {} on average. The chance of going broke is {}.",
            whole_dollars(cost.abs()),
            chance(outlook.broke)
        ),
        format!(
            "Four visits in five end between {} and {}.",
            up_or_down(outlook.usual[0]),
            up_or_down(outlook.usual[1])
        ),
    ];
    let usual_minimum = plan.preset().map(|preset| preset.limits().min());
    if let Some(usual) = usual_minimum.filter(|&usual| usual > bet) {
        points.push(format!(
            "Tables with these rules often start at {usual}. If you find none lower, plan a shorter visit."
        ));
    }
    (headline, points)
}

fn on_mistakes(measure: Measure, player: Player) -> String {
    let cost = dollars(100.0 * measure.share_of_a_bet(player));
    match player {
        Player::Measured => format!(
            "In about {} hands, in rehearsals and with the coach at the Casino table, your mistakes cost {cost} of each $100 bet.",
            measure.hands.round()
        ),
        Player::Casual if !measure.is_enough() => format!(
            "A casual player's mistakes cost {cost} of each $100 bet. To measure your own, play {} more hands in rehearsals, or with the coach at the Casino table.",
            FEWEST_HANDS - measure.hands.round()
        ),
        Player::Casual => format!("A casual player's mistakes cost {cost} of each $100 bet."),
        Player::Faultless => "This takes playing every hand by the strategy card.".into(),
    }
}

#[component]
pub fn Planner() -> impl IntoView {
    let (kept, calculator) = (KeptPlan::open(), expect_context::<Course>().calculator);
    let plan = kept.plan;
    let measure = plan.get_untracked().rehearsed.with_coached_play();
    let player = Signal::derive(move || measure.player(plan.get().player));
    let typed = RwSignal::new(plan.get_untracked().budget.to_string());
    let budget = Memo::new(move |_| read_budget(&typed.read()));
    Effect::watch(
        move || budget.get(),
        move |budget, _, _| {
            if let &Ok(budget) = budget {
                kept.edit(move |plan| plan.budget = budget);
            }
        },
        false,
    );
    let asked = move || visits(&plan.get(), measure.share_of_a_bet(player.get()));
    let outlooks = calculator.follow(move || Some(PlanVisits(plan.get().rules, asked())));
    let mut players = vec![
        (Player::Measured, "My own".to_owned()),
        (Player::Casual, "A casual player's".to_owned()),
        (Player::Faultless, "None".to_owned()),
    ];
    players.retain(|option| option.0 != Player::Measured || measure.is_enough());
    let hours = [1, 2, 3, 4, 6, 8, 12].map(|hours| (hours, hours_in_words(hours)));
    view! {
        <Frame title=PLAN.title class="planner" up=("Train", "#/train")>
            <div class="outlook" aria-live="polite">
                <Answered answer=outlooks calculator let((edge, outlooks))>
                    <Advice kept edge visits=asked() outlooks />
                </Answered>
            </div>
            <Section title="Your visit".to_owned()>
                <div class="fields">
                    <Field label="Budget" text=typed on_enter=|| () />
                    <Problem message=Signal::derive(move || budget.get().err().unwrap_or_default()) />
                    <Select
                        label="Time at the table"
                        options=hours.into()
                        value=Signal::derive(move || plan.get().hours)
                        on_change=move |hours| kept.edit(move |plan| plan.hours = hours)
                    />
                    <CasinoSelect kept />
                    <OthersSelect
                        value=Signal::derive(move || plan.get().others)
                        on_change=move |others| kept.edit(move |plan| plan.others = others)
                    />
                    <Select
                        label="Mistakes"
                        options=players
                        value=player
                        on_change=move |player| kept.edit(move |plan| plan.player = Some(player))
                    />
                </div>
                <p class="hint">{move || on_mistakes(measure, player.get())}</p>
                <EveryRule kept />
                <p class="hint">"Bring only what you can afford to lose, and leave when it or the time is gone."</p>
            </Section>
            {move || {
                let (edge, outlooks) = outlooks.get()?.ok()?;
                Some(untrack(|| view! { <EveryLimit kept edge visits=asked() outlooks /> }))
            }}
        </Frame>
    }
}

/// Settles on the table with this minimum.
fn rehearsal_link(
    kept: KeptPlan,
    minimum: Chips,
    class: &'static str,
    words: String,
) -> impl IntoView {
    let settle = move |_| {
        kept.edit(move |plan| plan.minimum = minimum);
        kept.trainee.score(PLAN, String::new(), 1);
    };
    view! {
        <a class=class href=REHEARSAL.link() aria-label=format!("Rehearse at a {minimum} table") on:click=settle>
            {words}
        </a>
    }
}

#[component]
fn Advice(kept: KeptPlan, edge: Edge, visits: Vec<Visit>, outlooks: Vec<Outlook>) -> impl IntoView {
    (!visits.is_empty() && visits.len() == outlooks.len()).then(|| {
        let (headline, points) = answer(&kept.plan.get_untracked(), edge, &visits, &outlooks);
        let bet = visits[advised(&outlooks).unwrap_or(0)].bet;
        view! {
            <Section title=headline>
                <Points points />
                {rehearsal_link(kept, bet, "button primary", format!("Rehearse at a {bet} table"))}
            </Section>
        }
    })
}

#[component]
fn EveryLimit(
    kept: KeptPlan,
    edge: Edge,
    visits: Vec<Visit>,
    outlooks: Vec<Outlook>,
) -> impl IntoView {
    let (advised, rounds) = (advised(&outlooks), kept.plan.get_untracked().rounds());
    let row = move |(place, (visit, outlook)): (usize, (Visit, Outlook))| {
        view! {
            <tr class:highest=advised == Some(place)>
                <th scope="row">{rehearsal_link(kept, visit.bet, "button quiet", visit.bet.to_string())}</th>
                <td>{whole_dollars(visit.cost(&outlook, edge.as_dealt()))}</td>
                <td>{chance(outlook.broke)}</td>
                <td>{chance(outlook.ahead)}</td>
            </tr>
        }
    };
    let rows = visits
        .into_iter()
        .zip(outlooks)
        .enumerate()
        .map(row)
        .collect_view();
    let method = format!(
        "{} by the strategy card, over {rounds} hands or until the money is gone. The advice is the highest minimum at which at most one visit in ten goes broke. Tap any minimum to rehearse there.",
        describe_edge(edge)
    );
    view! {
        <Section title="At each minimum bet".to_owned()>
            <table class="values">
                <thead>
                    <tr>
                        {["Bet", "Average cost", "Go broke", "Leave ahead"]
                            .map(|name| view! { <th scope="col">{name}</th> })
                            .collect_view()}
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <p class="hint">{method}</p>
        </Section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_worker::Job;

    fn headline(budget: &str, hours: u8) -> String {
        let budget = read_budget(budget).unwrap();
        let plan = Plan {
            budget,
            hours,
            ..Plan::default()
        };
        let visits = visits(&plan, 0.0);
        let (edge, outlooks) = PlanVisits(plan.rules, visits.clone()).run();
        answer(&plan, edge, &visits, &outlooks).0
    }

    /// 140 hands have a deviation of 13.6 bets, so a risk of one in ten takes about 23 bets.
    #[test]
    fn the_limit_follows_the_budget() {
        assert_eq!(headline("$1,000", 2), "Sit at a $25 table, or lower");
        assert_eq!(headline("150", 2), "Sit at a $5 table");
        assert_eq!(
            headline("5.50", 1),
            "$5 may not last 1 hour, even at $5 a hand"
        );
    }

    #[test]
    fn a_bad_budget_is_refused_with_its_cause() {
        for (text, cause) in [
            ("", "empty"),
            ("lots", "not a number"),
            ("4", "from $5"),
            ("100001", "to $100,000"),
        ] {
            assert!(read_budget(text).unwrap_err().contains(cause), "{text}");
        }
    }
}
