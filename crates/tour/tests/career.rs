use arcade_odds::{Analysis, video::Payback};
use arcade_rules::Chips;
use arcade_rules::blackjack::Limits;
use arcade_tour::*;

fn mark(stake: i64, net: i64, cost: f64) -> Mark {
    let slip = Slip {
        cost,
        lesson: format!("{cost}"),
        drill: "#/train".into(),
    };
    let slips = Vec::from_iter((cost > 0.0).then_some(slip));
    Mark {
        stake: Chips::dollars(stake),
        net: Chips::dollars(net),
        decisions: 1,
        slips,
        ..Mark::default()
    }
}

fn begin(
    career: &mut Career,
    occasion: &Occasion,
    venue: &Venue,
    marks: &[Mark],
    ending: Option<Ending>,
) {
    career.begin(Sitting::new(
        occasion.clone(),
        venue,
        7,
        career.tour.bankroll,
    ));
    for (number, mark) in (1..).zip(marks) {
        career.change(occasion, &mut |sitting| {
            (sitting.hands, sitting.balance, sitting.ending) =
                (number, sitting.balance + mark.net, ending)
        });
        career.mark(occasion, 7, number, mark.clone());
    }
}

fn play(career: &mut Career, stop: usize, table: usize, marks: &[Mark]) -> Award {
    let occasion = Occasion::Stop(STOPS[stop].key.into());
    begin(
        career,
        &occasion,
        &STOPS[stop].tables[table],
        marks,
        Some(Ending::PlayedOut),
    );
    career.close(&occasion, 0);
    career.report(&occasion).unwrap().award.unwrap()
}

fn play_day(career: &mut Career, day: Day, cost: f64) {
    begin(
        career,
        &Occasion::Daily(day),
        &DAILY.tables[0],
        &[mark(10, 10, cost)],
        Some(Ending::PlayedOut),
    );
    career.close(&Occasion::Daily(day), 0);
}

fn reach(stop: usize) -> Career {
    let mut career = Career::default();
    (0..stop).for_each(|earlier| _ = career.tour.settle(&STOPS[earlier], Chips::ZERO, Some(100)));
    career
}

#[test]
fn stars_follow_decisions_and_not_results_or_stakes() {
    for (stake, net) in [(5, -100), (5, 100), (25, 100)] {
        let stars = [0.0, 0.01, 0.2].map(|loss| {
            play(
                &mut Career::default(),
                0,
                0,
                &[mark(stake, net, loss * stake as f64)],
            )
            .stars
        });
        assert_eq!(stars, [3, 2, 1]);
    }
}

#[test]
fn two_stars_open_the_next_stop_and_each_pays_once() {
    let mut career = Career::default();
    let mut after = |cost| {
        let award = play(&mut career, 0, 0, &[mark(10, 0, cost)]);
        (
            award.prize.cents() / 100,
            award.opens_next,
            career.tour.reached(),
            career.tour.stars(),
        )
    };
    assert_eq!(
        [5.0, 0.1, 0.0, 0.0, 5.0].map(&mut after),
        [
            (50, false, 0, 1),
            (50, true, 1, 2),
            (50, false, 1, 3),
            (0, false, 1, 3),
            (0, false, 1, 3)
        ]
    );
    assert_eq!(career.bankroll(), Chips::dollars(650));
    assert_eq!(
        career.buy_in(&STOPS[2], &STOPS[2].tables[0]),
        Err(Closed::Locked)
    );
}

#[test]
fn going_broke_costs_one_stop_and_no_star_and_is_no_gain() {
    let mut career = reach(4);
    let all = career.bankroll().cents() / 100;
    let award = play(&mut career, 3, 0, &[mark(50, -all, 0.0)]);
    assert_eq!(
        (
            career.tour.reached(),
            career.tour.stars(),
            career.tour.worth()
        ),
        (3, 12, Chips::ZERO)
    );
    assert_eq!(
        (award.loan, career.bankroll()),
        (Chips::dollars(500), Chips::dollars(500))
    );
    assert!(play(&mut career, 3, 0, &[mark(10, 0, 0.0)]).opens_next);
}

#[test]
fn leaving_keeps_the_money_and_the_rating_but_earns_nothing() {
    let (mut career, occasion) = (Career::default(), Occasion::Stop("kitchen".into()));
    begin(
        &mut career,
        &occasion,
        &STOPS[0].tables[0],
        &[mark(10, -10, 0.3)],
        Some(Ending::Left),
    );
    assert_eq!(
        career.buy_in(&STOPS[0], &STOPS[0].tables[0]),
        Err(Closed::Seated)
    );
    career.close(&occasion, 0);
    career.close(&occasion, 0);
    assert_eq!(
        (career.bankroll(), career.tour.stars()),
        (Chips::dollars(490), 0)
    );
    assert_eq!(
        career
            .ratings(Discipline::Blackjack)
            .iter()
            .map(|it| it.score)
            .collect::<Vec<_>>(),
        [50]
    );
}

#[test]
fn a_sitting_closes_only_when_each_hand_has_one_mark() {
    let (mut career, occasion) = (Career::default(), Occasion::Daily(9));
    begin(
        &mut career,
        &occasion,
        &DAILY.tables[0],
        &[mark(10, 0, 0.0)],
        Some(Ending::PlayedOut),
    );
    career.change(&occasion, &mut |sitting| sitting.hands = 2);
    for (seed, number) in [(7, 1), (8, 2), (7, 3)] {
        career.mark(&occasion, seed, number, mark(10, 0, 9.0));
    }
    career.close(&occasion, 0);
    assert!(career.reports().is_empty());
    career.mark(&occasion, 7, 2, mark(10, 0, 0.0));
    career.close(&occasion, 0);
    assert_eq!(
        career
            .report(&occasion)
            .map(|report| (report.hands(), report.score())),
        Some((2, 100))
    );
}

#[test]
fn the_worse_table_cannot_be_passed_and_its_toll_is_the_exact_difference() {
    let edge = |venue: &Venue| match venue.game {
        Game::Blackjack(rules, _) => Analysis::of(&rules).house_edge(),
        game => 1.0 - Payback::of(&game.pays().unwrap()).mean(),
    };
    let choices = STOPS
        .iter()
        .enumerate()
        .filter(|(_, stop)| stop.tables.len() > 1);
    assert_eq!(choices.clone().count(), 2);
    for (place, stop) in choices {
        let edges: Vec<_> = stop.tables.iter().map(edge).collect();
        let best = edges.iter().copied().fold(1.0, f64::min);
        for (table, (venue, edge)) in stop.tables.iter().zip(edges).enumerate() {
            assert!(
                (venue.toll - (edge - best)).abs() < 0.000_05,
                "{}: {}",
                venue.key,
                edge - best
            );
            let mut career = reach(place);
            assert_eq!(
                play(&mut career, place, table, &[mark(15, 0, 0.0)]).stars,
                if edge > best { 1 } else { 3 }
            );
        }
    }
}

#[test]
fn every_key_is_its_own_and_every_machine_exists() {
    for (stop, venue) in Venue::all() {
        assert_eq!(Venue::find(venue.key), Some((stop, venue)));
        assert_eq!(
            venue.game.pays().is_some(),
            venue.game.discipline() == Discipline::Video
        );
    }
    assert!(
        STOPS
            .iter()
            .zip(1..)
            .all(|(stop, number)| stop.number() == number)
    );
}

#[test]
fn a_days_first_try_counts_and_a_missed_day_takes_nothing_away() {
    let mut career = Career::default();
    for (day, cost) in [(1, 0.0), (2, 0.0), (3, 0.3), (3, 0.0), (6, 0.0), (5, 0.0)] {
        play_day(&mut career, day, cost);
    }
    assert_eq!(career.report(&Occasion::Daily(3)).unwrap().score(), 50);
    let streaks = [3, 4, 6, 7, 8].map(|today| career.streak(today));
    assert_eq!(streaks.map(|streak| streak.current), [3, 3, 2, 2, 0]);
    assert!(
        streaks
            .iter()
            .all(|streak| (streak.longest, streak.days) == (3, 5))
    );
}

#[test]
fn an_older_copy_takes_nothing_back_and_adds_nothing_twice() {
    let (mut career, occasion) = (Career::default(), Occasion::Stop("hall".into()));
    let mut copies = vec![career.clone()];
    play(&mut career, 0, 0, &[mark(10, 20, 0.0)]);
    copies.push(career.clone());
    begin(
        &mut career,
        &Occasion::Daily(4),
        &DAILY.tables[0],
        &[mark(10, 10, 1.0)],
        Some(Ending::PlayedOut),
    );
    begin(
        &mut career,
        &occasion,
        &STOPS[1].tables[0],
        &[mark(10, -10, 3.0)],
        Some(Ending::PlayedOut),
    );
    copies.push(career.clone());
    career.close(&occasion, 0);
    career.close(&Occasion::Daily(4), 0);
    copies.push(career.clone());
    for copy in copies {
        assert_eq!(career.clone().merged(copy.clone()), career);
        assert_eq!(copy.merged(career.clone()), career);
    }
}

#[test]
fn another_devices_days_join_these_and_a_first_try_here_stands() {
    let (mut here, mut there) = (Career::default(), Career::default());
    play_day(&mut here, 1, 0.3);
    play_day(&mut there, 1, 0.0);
    play_day(&mut there, 2, 0.0);
    let both = here.merged(there);
    assert_eq!(
        [1, 2].map(|day| both.report(&Occasion::Daily(day)).unwrap().score()),
        [50, 100]
    );
    assert_eq!(both.reports().len(), 2);
}

#[test]
fn a_rating_forgets_old_hands_and_every_day_is_kept() {
    let mut career = Career::default();
    play_day(&mut career, 1, 9.0);
    for number in 0..400 {
        career.file(Report::of(
            Occasion::Free("table".into(), number),
            Discipline::Blackjack,
            &vec![mark(10, -10, 0.0); 2],
            0,
        ));
    }
    let ratings = career.ratings(Discipline::Blackjack);
    assert_eq!(
        (
            ratings[0].score,
            ratings.last().unwrap().score,
            ratings.len()
        ),
        (0, 100, 151)
    );
}

#[test]
fn the_one_thing_to_fix_is_the_dearest_kind() {
    let of_kind = |cost, drill: &str| Mark {
        slips: vec![Slip {
            cost,
            lesson: format!("{cost}"),
            drill: drill.into(),
        }],
        ..mark(10, 0, 0.0)
    };
    let marks = [
        of_kind(3.0, "soft"),
        of_kind(1.5, "hard"),
        of_kind(2.5, "hard"),
        mark(10, 20, 0.0),
    ];
    let report = Report::of(Occasion::Daily(1), Discipline::Blackjack, &marks, 0);
    assert_eq!((report.share_right(), report.luck()), (25, 27.0));
    assert_eq!(
        report.fix,
        Some(Fix {
            slip: Slip {
                cost: 4.0,
                lesson: "2.5".into(),
                drill: "hard".into()
            },
            times: 2
        })
    );
}

#[test]
fn a_bet_is_wrong_only_against_a_clear_count_and_a_large_one_is_no_excuse() {
    let judge = |(count, bet)| {
        let mut mark = mark(bet, 0, 0.0);
        mark.judge_bet(count, Limits::dollars(25, 225));
        (mark.cost(), (mark.loss() * 1000.0).round())
    };
    assert_eq!(
        [(0, 25), (1, 225), (2, 25), (5, 225)].map(judge),
        [(0.0, 0.0); 4]
    );
    assert_eq!(
        [(0, 225), (-2, 125), (3, 25)].map(judge),
        [(1.0, 40.0), (1.5, 60.0), (2.0, 80.0)]
    );
}

#[test]
fn a_match_in_progress_outlasts_tables_that_were_only_looked_at() {
    let (mut career, venue) = (Career::default(), &STOPS[2].tables[0]);
    let friendly = |seed| Occasion::Friendly(venue.key.into(), seed);
    begin(&mut career, &friendly(0), venue, &[mark(10, 0, 0.0)], None);
    (1..20).for_each(|seed| begin(&mut career, &friendly(seed), venue, &[], None));
    assert_eq!(
        (
            career.sittings().len(),
            career.sitting(&friendly(0)).map(|it| it.hands)
        ),
        (6, Some(1))
    );
}
