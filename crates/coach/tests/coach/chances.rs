use arcade_coach::draw_chances;
use arcade_rules::Card;
use arcade_rules::poker::{Category, Hand, Places};

fn deal_every_draw(hand: Hand, gaps: &[usize], unseen: &[Card], ways: &mut [u32; 9]) {
    let Some((&gap, gaps)) = gaps.split_first() else {
        return ways[hand.category() as usize] += 1;
    };
    for (index, &card) in unseen.iter().enumerate() {
        let mut next = hand;
        next.0[gap] = card;
        deal_every_draw(next, gaps, &unseen[index + 1..], ways);
    }
}

#[test]
fn the_chances_are_those_of_dealing_every_draw() {
    for text in [
        "Ah 2h 3h 4h 4c",
        "9c 9s 9d 9h Td",
        "Ks Qs Js Ts 9s",
        "Kc 8d 8h 5s 5c",
    ] {
        let hand: Hand = text.parse().unwrap();
        let unseen: Vec<Card> = Card::ALL
            .into_iter()
            .filter(|card| !hand.0.contains(card))
            .collect();
        for discards in Places::every() {
            let mut ways = [0; 9];
            deal_every_draw(
                hand,
                &discards.iter().collect::<Vec<_>>(),
                &unseen,
                &mut ways,
            );
            let chances = draw_chances(hand, discards);
            assert_eq!(
                Category::ALL.map(|kind| chances.ways(kind)),
                ways,
                "{hand} {discards:?}"
            );
        }
    }
}
