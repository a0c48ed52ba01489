//! Sending a sitting to a friend, and reading what a friend has sent.

use super::Date;
use crate::browser::link::Link;
use crate::widget::{CopyButton, Dialog, Dialogs, full_address};
use arcade_rules::{Chips, Excerpt};
use arcade_tour::{Challenger, Occasion, Report, Venue};
use leptos::prelude::*;

const LONGEST_NAME: usize = 24;
const SHARE: &str = "Send to a friend";

/// Takes `name`, `score` and `net`, the last in cents.
pub fn read_challenger(link: &mut Link) -> Result<Option<Challenger>, String> {
    let (name, score, net) = (
        link.take("name").unwrap_or_default(),
        link.take("score"),
        link.take("net"),
    );
    let name = name.trim();
    if name.chars().count() > LONGEST_NAME {
        return Err(format!(
            "its name is longer than the limit of {LONGEST_NAME} characters"
        ));
    }
    let number = |key: &str, text: &str, most: i64, least: i64| {
        let number = text
            .trim()
            .parse()
            .ok()
            .filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| {
            format!(
                "{key} cannot be {}: use a whole number from {least} to {most}",
                Excerpt::of(text)
            )
        })
    };
    match (score, net) {
        (None, None) => Ok(None),
        (Some(score), Some(net)) => Ok(Some(Challenger {
            name: if name.is_empty() { "Your friend" } else { name }.into(),
            score: number("score", &score, 100, 0)? as u8,
            net: Chips::from_cents(number("net", &net, 100_000_000, -100_000_000)?),
        })),
        _ => Err("it has been cut short: a friend's result needs both score and net".into()),
    }
}

fn message(report: &Report, name: &str) -> Option<String> {
    let (venue, seed) = report.deals.as_ref()?;
    let (title, start) = match report.occasion {
        Occasion::Daily(day) => (
            format!("today's shoe, {}", Date(day)),
            format!("#/daily?date={}", Date(day)),
        ),
        _ => (
            Venue::find(venue)?.0.name.into(),
            format!("#/sitting?at={venue}&seed={seed}"),
        ),
    };
    // A name goes in the middle, where nothing that tidies the end of a link can trim it.
    let name = Some(name.trim()).filter(|name| !name.is_empty());
    let name = name
        .map(|name| format!("&name={}", js_sys::encode_uri_component(name)))
        .unwrap_or_default();
    let (score, squares) = (
        report.score(),
        report
            .grades
            .iter()
            .map(|grade| grade.square())
            .collect::<String>(),
    );
    let link = full_address(&format!(
        "{start}{name}&score={score}&net={}",
        report.net.cents()
    ));
    Some(format!(
        "Card Arcade, {title}: {score}/100\n{squares}\n{link}"
    ))
}

/// Nothing, for a sitting that cannot be dealt again.
#[component]
pub fn Share(report: StoredValue<Report>) -> impl IntoView {
    let name = RwSignal::new(String::new());
    let content =
        Signal::derive(move || message(&report.read_value(), &name.read()).unwrap_or_default());
    let can_be_sent = report.read_value().deals.is_some();
    can_be_sent.then(|| {
        view! {
            <button class="button" data-opens=SHARE on:click=|_| Dialogs::show(SHARE)>
                {SHARE}
            </button>
            <Dialog name=SHARE>
                <p>"The link deals your friend the same cards, and then shows both results. It gives no card away."</p>
                <label class="field">
                    <span>"Your name, if you like"</span>
                    <input
                        autocomplete="off"
                        maxlength=LONGEST_NAME
                        prop:value=name
                        on:input=move |event| name.set(event_target_value(&event))
                    />
                </label>
                <p class="history">{content}</p>
                <CopyButton label="Copy to share" content />
            </Dialog>
        }
    })
}
