//! A table's rules in words.

use arcade_rules::blackjack::{Doubling, FiveCard, Move, Rules, Setup};

pub fn explain(rules: &Rules) -> Vec<String> {
    let stand = Move::Stand.label(rules.table);
    let (wins, stakes) = rules.natural.ratio();
    let seventeen = if rules.dealer_hits_soft_17 {
        "also to a soft 17"
    } else {
        "stands on every 17"
    };
    let pick = |condition, yes, no| if condition { yes } else { no };
    let mut lines = vec![
        format!(
            "Get closer to 21 than the dealer, without going over. Hit takes a card; {stand} keeps your hand."
        ),
        "Faces count 10. An ace counts 11 (a soft total), or 1 if that would bust.".into(),
        format!(
            "The dealer draws below 17, and {seventeen}. A win pays even money; equal totals tie."
        ),
        format!(
            "Blackjack, 21 in your first two cards, pays {wins} to {stakes}. The dealer's blackjack {}.",
            pick(
                rules.peek,
                "ends the round at once",
                "shows after you have played, and takes doubles and splits too"
            ),
        ),
        shoe(rules),
        format!("Bets are in steps of {}.", rules.table.bet_step()),
    ];
    match rules.five_card {
        FiveCard::Player => lines.push("Five cards at 21 or less win for you at once.".into()),
        FiveCard::Both => {
            lines.push("Five cards at 21 or less win for either side, you first.".into())
        }
        _ => {}
    }
    if rules.dealer_stops_at_five {
        lines.push("The dealer stops at five cards and keeps that total, even below 17.".into());
    }
    if rules.double != Doubling::None {
        let hands = match rules.double {
            Doubling::NineToEleven => "a hard 9, 10 or 11",
            Doubling::TenOrEleven => "a hard 10 or 11",
            _ => "any two cards",
        };
        lines.push(format!(
            "Double the bet on {hands}, for exactly one more card."
        ));
    }
    if rules.hands > 1 {
        lines.push(format!(
            "Split two cards of equal value, into up to {} hands, which {} be doubled. Split aces {}, and {} be split again.",
            rules.hands,
            pick(rules.double_after_split, "may", "may not"),
            pick(rules.hit_split_aces, "may draw", "get one card each"),
            pick(rules.resplit_aces, "may", "may not"),
        ));
    }
    if rules.surrender {
        lines.push("Surrender your first two cards to get half the bet back, unless the dealer has blackjack.".into());
    }
    if rules.insurance {
        lines.push("Against an ace, insurance costs half the bet and pays 2 to 1 if the dealer has blackjack.".into());
    }
    lines
}

pub fn explain_full_table(setup: &Setup) -> Vec<String> {
    let mut lines = vec![
        format!("Each spot takes a bet of {}. Doubles, splits and insurance may pass that.", setup.limits),
        "Tap a free spot to play it too, up to three. Chips go on all your spots, or on one that you tap. Tap that one again to leave it.".into(),
    ];
    if setup.others > 0 {
        lines.push("The other players use basic strategy, and how they play does not change your odds. Tap the felt, or press the right arrow, to hurry them. Sit out lets you watch a round.".into());
    }
    if setup.side_bets {
        lines.push("Tap a side bet's circle to raise it, up to the spot's own bet. The figure under it is its average result, as a share of its stake; with the coach on, for the cards that are left.".into());
    }
    lines
}

fn shoe(rules: &Rules) -> String {
    let decks = match rules.decks.count() {
        None => return "The shoe is infinite: each card is independent of the others.".into(),
        Some(1) => "One deck".into(),
        Some(count) => format!("{count} decks"),
    };
    match rules.penetration {
        0 => format!("{decks}, shuffled for every round."),
        percent => {
            format!("{decks}, shuffled after the round that passes the cut card, {percent}% in.")
        }
    }
}
