//! A machine's ranked list of holds. It prints on one page.

use super::{HOLDS, LIST};
use crate::chart::to_the_cent;
use crate::shell::sentence;
use crate::train::Trainee;
use crate::widget::{Answered, Button, Frame};
use arcade_odds::video::{HoldList, Kind};
use arcade_rules::video::{Family, Pays};
use arcade_worker::ListHolds;
use leptos::prelude::*;

const TERMS: &str = "“Four to” a hand is four of its five cards. An open straight can be finished at either end; an inside straight needs one rank.";
const HIGH_CARDS: &str = "A high card is a jack, queen, king or ace. A straight flush is weak if it has more gaps than high cards; an ace or a two at its end counts as a gap.";
const WILD_CARDS: &str = "Always hold every deuce: they count among the cards. A straight flush is weak if its other cards have a gap, or are near an end of the ranks.";

#[component]
pub fn HoldSheet(pays: Pays) -> impl IntoView {
    let calculator = expect_context::<Trainee>().calculator;
    let answer = calculator.follow(move || Some(ListHolds(pays)));
    view! {
        <Frame title=LIST.title class="narrow hold-sheet" up=("Train", "#/train")>
            <h2>{pays.title().to_string()}</h2>
            <p>"Hold the first of these that your hand has. If it has that twice, keep the lower cards."</p>
            <Answered answer calculator let:list>
                <Sections list />
            </Answered>
            <p class="hint">{TERMS} " " {if pays.family() == Family::Deuces { WILD_CARDS } else { HIGH_CARDS }}</p>
            <div class="buttons">
                <Button on_press=|| _ = window().print()>"Print"</Button>
                <a class="button primary" href=format!("{}&pays={pays}", HOLDS.link())>
                    "Drill the hard hands"
                </a>
            </div>
        </Frame>
    }
}

#[component]
fn Sections(list: HoldList) -> impl IntoView {
    let has_deuces = list.kinds.iter().any(|kind| kind.deuces() > 0);
    let section = |kinds: &[Kind]| {
        let titles = [
            "No deuce",
            "One deuce",
            "Two deuces",
            "Three deuces",
            "Four deuces",
        ];
        let line = |kind| view! { <li>{sentence(kind).trim_end_matches('.').to_owned()}</li> };
        view! {
            <section>
                {has_deuces.then(|| view! { <h3>{titles[usize::from(kinds[0].deuces())]}</h3> })}
                <ol>{kinds.iter().map(|kind: &Kind| line(kind)).collect_view()}</ol>
            </section>
        }
    };
    view! {
        <div class="hold-list">
            {list.kinds.chunk_by(|one, next| one.deuces() == next.deuces()).map(section).collect_view()}
        </div>
        <p>
            {format!(
                "Following this list gives up {:.3}% against perfect play: {} of every $100 bet, at five coins.",
                list.cost * 100.0,
                to_the_cent(list.cost * 100.0),
            )}
        </p>
    }
}
