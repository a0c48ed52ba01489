//! The panel, played by touch coordinates, against the games as the web tables play them.
#![cfg(not(target_arch = "wasm32"))]

use arcade_console::{Console, Control, Games, PROJECT, Program};
use arcade_dealers::{Dealer, Dice, Easy, House};
use arcade_nextion::emulator::{Layout, Panel};
use arcade_play::{Poker, Seating};
use arcade_rules::blackjack::{self, Move, Table};
use arcade_rules::poker::Action;
use arcade_rules::{Chips, Deck, Seed};

const SEEDS: u64 = 100;
const HANDS: usize = 20;

struct Cabinet {
    console: Console<&'static dyn Dealer>,
    panel: Panel,
    now: u32,
    choices: (Seed, u64),
}

impl Cabinet {
    fn new(layout: &Layout, program: Program, seed: u64, dealer: &'static dyn Dealer) -> Cabinet {
        let games = Games::practice(program, seed, &[]).unwrap();
        let mut cabinet = Cabinet {
            console: Console::new(program, games, dealer),
            panel: Panel::new(layout.clone()),
            now: 0,
            choices: (Seed::from_number(!seed), 0),
        };
        cabinet.settle();
        cabinet
    }

    fn settle(&mut self) {
        let mut bytes = [0; 1024];
        for _ in 0..10_000 {
            self.console.receive(&self.panel.take_output(), self.now);
            if self.console.is_settled() {
                return;
            }
            self.now += 100;
            let count = self.console.transmit(&mut bytes, self.now);
            self.panel.receive(&bytes[..count]);
        }
        panic!("the console never came to rest");
    }

    fn touch(&mut self, control: Control) {
        let (x, y) = self.console.button(control).unwrap().centre;
        self.panel.press(x, y);
        self.panel.release();
        self.settle();
    }

    fn choose<T>(&mut self, options: impl Iterator<Item = T>) -> Option<T> {
        let mut options: Vec<T> = options.collect();
        self.choices.1 += 1;
        let place = self
            .choices
            .0
            .pick(self.choices.1, options.len().max(1) as u32);
        (!options.is_empty()).then(|| options.swap_remove(place as usize))
    }
}

#[test]
fn blackjack() {
    let layout = PROJECT.parse().unwrap();
    for seed in 0..SEEDS {
        let mut cabinet = Cabinet::new(&layout, Program::Blackjack, seed, &House);
        let mut web = blackjack::Game::new(Table::Console.rules(), Seed::from_number(seed));
        for _ in 0..HANDS {
            web.apply(blackjack::Action::Deal(Chips::dollars(10)))
                .unwrap();
            cabinet.touch(Control::Deal);
            while let Some(choice) = cabinet.choose(web.view().legal_moves()) {
                web.apply(choice).unwrap();
                cabinet.touch(if choice == Move::Hit {
                    Control::Hit
                } else {
                    Control::Stand
                });
            }
            assert_eq!(cabinet.console.games().blackjack(), &web, "seed {seed}");
        }
    }
}

#[test]
fn five_card_draw_with_the_dealers_own_choices() {
    let layout = PROJECT.parse().unwrap();
    for seed in 0..SEEDS {
        let dealer: &dyn Dealer = if seed % 2 == 0 { &House } else { &Easy };
        let mut cabinet = Cabinet::new(&layout, Program::Draw, seed, dealer);
        let mut web = Poker::new(
            Deck::single(Seed::from_number(seed)),
            Dice(seed),
            Seating::First,
        );
        let mut hands = 0;
        while hands < HANDS {
            let action = match web.game().to_act() {
                Some(_) => cabinet.choose(web.game().legal_actions()).unwrap(),
                None if web.game().board().match_winner().is_some() => Action::NewMatch,
                None => Action::Deal,
            };
            web.act(action, dealer, |_| {}).unwrap();
            match action {
                Action::Bet(amount) => {
                    (0..amount.cents() / 1000).for_each(|_| cabinet.touch(Control::More))
                }
                Action::Draw(places) => places
                    .iter()
                    .for_each(|place| cabinet.touch(Control::Mark(place as u8))),
                _ => {}
            }
            cabinet.touch(if action == Action::Fold {
                Control::Decline
            } else {
                Control::Proceed
            });
            assert_eq!(cabinet.console.games().draw(), web.game(), "seed {seed}");
            hands += usize::from(web.game().board().outcome().is_some());
        }
    }
}
