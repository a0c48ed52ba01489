use arcade_odds::HandKind::{Hard, Pair, Soft};
use arcade_odds::{Analysis, RowKey};
use arcade_rules::blackjack::Move::{Double, Hit, Split, Stand, Surrender};
use arcade_rules::blackjack::Table;

#[test]
#[rustfmt::skip]
fn the_casinos_rules_are_those_that_books_teach() {
    let chart = Analysis::of(&Table::Casino.rules()).chart();
    for (kind, points, up, right, wrong, rule) in [
        (Hard, 14, 4, Stand, Hit, "Stand on hard 13 to 16 against 2 to 6"),
        (Hard, 12, 4, Stand, Hit, "Stand on hard 12 against 4 to 6"),
        (Hard, 12, 2, Hit, Stand, "Hit hard 12 against 2, 3 or 7 to ace"),
        (Hard, 14, 9, Hit, Stand, "Hit hard 13 to 16 against 7 to ace, unless you surrender"),
        (Hard, 19, 10, Stand, Hit, "Always stand on hard 17 or more"),
        (Hard, 8, 10, Hit, Stand, "Always hit 11 or less, unless you double"),
        (Hard, 11, 10, Double, Stand, "Double 11 against 2 to 10"),
        (Hard, 9, 2, Hit, Double, "Double 9 only against 3 to 6"),
        (Hard, 12, 6, Stand, Double, "Never double hard 12 or more"),
        (Hard, 15, 10, Surrender, Hit, "Surrender hard 15 against a 10"),
        (Soft, 13, 5, Double, Hit, "Double soft 13 or 14 against 5 or 6"),
        (Soft, 18, 9, Hit, Stand, "Hit soft 18 against 9 to ace"),
        (Pair, 10, 6, Stand, Split, "Never split 5s and tens"),
        (Pair, 5, 6, Double, Hit, "Double 10 against 2 to 9"),
        (Pair, 9, 7, Stand, Split, "Split 9s only against 2 to 6, 8 or 9"),
        (Pair, 3, 7, Split, Hit, "Split 2s, 3s and 7s against 2 to 7"),
    ] {
        let key = RowKey::new(kind, points).against(up);
        assert_eq!(chart.maxim(key, right, wrong, Table::Casino).as_deref(), Some(rule));
    }
    let sixteen = RowKey::new(Hard, 16).against(7);
    assert_eq!(chart.maxim(sixteen, Stand, Hit, Table::Casino), None);
}

#[test]
fn a_rule_follows_its_table() {
    let mut rules = Table::Casino.rules();
    rules.dealer_hits_soft_17 = true;
    let eleven = RowKey::new(Hard, 11).against(10);
    let rule = |rules: arcade_rules::blackjack::Rules, right, wrong| {
        let chart = Analysis::of(&rules).chart();
        chart.maxim(eleven, right, wrong, rules.table).unwrap()
    };
    assert_eq!(rule(rules, Double, Hit), "Always double 11");
    assert_eq!(
        rule(Table::Console.rules(), Hit, Stand),
        "With 2 cards, always hit 11 or less"
    );
}

#[test]
fn only_a_move_that_is_nearly_right_tempts() {
    let chart = Analysis::of(&Table::Casino.rules()).chart();
    let tempts = |points, up, choice| chart.tempts(RowKey::new(Hard, points).against(up), choice);
    assert!(!tempts(19, 10, Surrender) && !tempts(19, 6, Double) && tempts(19, 10, Hit));
    assert!(tempts(11, 11, Double) && tempts(16, 8, Surrender) && !tempts(16, 7, Surrender));
}
