//! The settings page.

use crate::backup_panel::{backup_panel, set_aside_panel};
use card_arcade::page::Frame;
use card_arcade::preferences::Preference;
use card_arcade::widget::{Entrance, button, card_image, group, preference_switch, section};
use leptos::prelude::*;

pub fn settings() -> AnyView {
    let sample = arcade_rules::parse_cards("As Kh Qd Jc").flatten();
    let sample = sample.map(|card| card_image(Some(card), Entrance::None));
    let table = vec![
        preference_switch("Mute sounds", Preference::Muted, true),
        preference_switch("Faster dealer", Preference::FastDealer, true),
        preference_switch(
            "Letter and number shortcuts",
            Preference::NoShortcuts,
            false,
        ),
        preference_switch("Four-colour deck", Preference::FourColours, true),
    ];
    let coaches = vec![
        preference_switch("Blackjack coach", Preference::BlackjackCoach, true),
        preference_switch(
            "Show the Hi-Lo count at a shoe table",
            Preference::ShowCount,
            true,
        ),
        preference_switch("Hide hints until I ask", Preference::HideHints, true),
        preference_switch("Poker coach", Preference::PokerCoach, true),
    ];
    let go_back = || _ = window().history().map(|history| history.back());
    let came_from_a_page = window()
        .history()
        .and_then(|history| history.length())
        .is_ok_and(|length| length > 1);
    let content = vec![
        section(
            "At the table",
            vec![group("fields", table), group("sample", sample.collect())],
        ),
        section("Coaching", vec![group("fields", coaches)]),
        backup_panel(),
        set_aside_panel(),
        came_from_a_page
            .then(|| button("button primary", None, "Done".into_any(), go_back))
            .into_any(),
    ];
    Frame {
        title: "Settings",
        subtitle: "",
        class: "sheet narrow",
        tools: Vec::new(),
    }
    .around(content.into_any())
}
