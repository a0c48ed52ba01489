//! Jacks or Better: the pays for the bet above, five cards below, and one button to deal and draw.

use core::fmt::Display;

use arcade_dealers::Dealer;
use arcade_rules::{
    Card, Chips, Deck, Seed, StackError,
    poker::{Places, Seat},
    video::{Action, COIN, Family, Game, Line, MOST_COINS, Pays, Play},
};
use serde::{Deserialize, Serialize};

use super::card_table;
use crate::{
    area::Area,
    catalogue::Screen,
    game::{PanelGame, Progress, pack, unpack},
    look::{Caption, Control, FELT, GOLD, Look, Place, SOOT, Style},
    pen::Pen,
    slot::{Align, Content, Font, Slot},
    text::Text,
};

const PAYS: Pays = Pays::usual(Family::Jacks);
const LINES: &[Line] = PAYS.family().lines();

/// The pictures. Each blank is followed by what it turns into.
const NO_TAG: u8 = 0;
const HELD_TAG: u8 = 1;
const NO_ARROW: u8 = 2;
const ARROW: u8 = 3;

/// The parts that show a picture are the five tags, and then an arrow for each row.
const FIRST_ARROW: u8 = 5;
const FIRST_TAG_SLOT: u8 = 46;

/// Jacks or Better on the panel.
#[derive(Clone, Debug)]
pub struct Video {
    pub(super) game: Game,
    chosen_coins: u8,
    held: Places,
    /// Each move seeds the deck from the next number, as a save has no room for a deck.
    /// A practice game has none, and keeps the deck that a web table would have.
    luck: Option<u64>,
}

/// The last hand, to be dealt again from the money that there was before it.
#[derive(Serialize, Deserialize)]
struct Saved {
    credits: u32,
    coins: u8,
    cards: heapless::Vec<Card, 10>,
    held: Option<Places>,
    luck: [u8; 8],
}

fn worth(coins: u32) -> Chips {
    COIN.scaled(coins, 1)
}

/// Where a row's arrow, pay and name are. The table runs down two columns, and the second has the
/// shorter pays. At 18 high, rows would get letters of different sizes on the smallest panel.
fn row_areas(row: u8) -> [Area; 3] {
    let (x, digits) = if row < 5 { (5, 47) } else { (244, 28) };
    let strip = |x, width| Area::new(x, 40 + 18 * i16::from(row % 5), width, 17);
    [
        strip(x, 15),
        strip(x + 15, digits),
        strip(x + digits + 23, 168),
    ]
}

fn card_left(place: u8) -> i16 {
    49 + 80 * i16::from(place)
}

impl Video {
    fn on(game: Game, luck: Option<u64>) -> Video {
        let play = game.view().play;
        let draw = play.and_then(|play| play.draw);
        Video {
            game,
            chosen_coins: play.map_or(MOST_COINS, |play| play.coins),
            held: draw.map_or(Places::NONE, |(held, _)| held),
            luck,
        }
    }

    pub(super) fn practice(seed: u64, cards: &[Card]) -> Result<Video, StackError> {
        let mut deck = Deck::single(Seed::from_number(seed));
        deck.stack(cards)?;
        Ok(Video::on(Game::new(deck), None))
    }

    fn is_mid_hand(&self) -> bool {
        self.game.view().waiting().is_some()
    }

    fn is_broke(&self) -> bool {
        self.game.view().check(Action::FreshStart).is_ok()
    }

    /// The bet of the hand in progress, or else of the next.
    fn coins(&self) -> u8 {
        let view = self.game.view();
        match view.waiting() {
            Some(play) => play.coins,
            None => self.chosen_coins.min(view.most_coins()).max(1),
        }
    }

    /// The row that the cards make, while the pays on show are those of their bet.
    fn is_lit(&self, row: u8) -> bool {
        let play = self.game.view().play;
        play.is_some_and(|play| {
            play.line() == Some(LINES[usize::from(row)]) && play.coins == self.coins()
        })
    }

    fn action(&self, control: Control) -> Action {
        match control {
            Control::Less => Action::Deal(PAYS, self.coins() - 1),
            Control::More => Action::Deal(PAYS, self.coins() + 1),
            Control::Mark(_) => Action::Draw(self.held),
            _ if self.is_mid_hand() => Action::Draw(self.held),
            _ if self.is_broke() => Action::FreshStart,
            _ => Action::Deal(PAYS, self.coins()),
        }
    }

    fn act(&mut self, action: Action) {
        if let Some(luck) = &mut self.luck {
            *luck = luck.wrapping_add(1);
            self.game.reseed(Seed::from_number(*luck));
        }
        if self.game.apply(action).is_ok() {
            match action {
                Action::Draw(_) => {}
                Action::Deal(_, coins) => (self.chosen_coins, self.held) = (coins, Places::NONE),
                _ => (self.chosen_coins, self.held) = (MOST_COINS, Places::NONE),
            }
        }
    }

    fn status(&self) -> Look {
        let Some(play) = self.game.view().play else {
            return Look::new(Style::Plain, "Deal when ready");
        };
        match (play.payout(), play.line()) {
            (None, _) => Look::new(Style::Plain, "Touch the cards to hold"),
            (Some(payout), Some(line)) => {
                Look::new(Style::Golden, format_args!("{} pays {payout}", line.name()))
            }
            _ if self.is_broke() => Look::new(Style::Loss, "No win, and out of credits"),
            _ => Look::new(Style::Loss, "No win"),
        }
    }

    fn pay(&self, row: u8) -> Look {
        let Some(&line) = LINES.get(usize::from(row)) else {
            return Look::wordless(Style::Plain);
        };
        let coins = self.coins();
        let style = if self.is_lit(row) {
            Style::Golden
        } else {
            Style::Plain
        };
        Look::new(style, PAYS.at(coins).pay(line) * u16::from(coins))
    }
}

impl PanelGame for Video {
    fn new(seed: Seed) -> Video {
        let mut video = Video::on(Game::new(Deck::single(seed)), None);
        video.reseed(seed);
        video
    }

    fn screen(&self) -> Screen {
        Screen::Video
    }

    fn slot(&self, index: u8) -> Option<Slot> {
        let caption =
            |name, area, caption, font| Slot::new(name, area, Content::Caption(caption, font));
        let quiet = |words| Content::Heading(words, Style::Quiet, Font::Small);
        let picture = |part, blank| Content::Picture {
            part,
            blank,
            control: None,
        };
        Some(match index {
            0..5 => {
                let area = [card_left(index), 156, 62, 84];
                Slot::new(("p", index), area, Content::Place(Seat::Player, index))
            }
            5 => caption("say", [0, 130, 480, 24], Caption::Status, Font::Body),
            6 => caption("pm", [136, 286, 164, 28], Caption::Balance, Font::Money),
            7 => card_table::button("go", 306, 162, Control::Proceed),
            8 => caption("bet", [346, 4, 130, 26], Caption::Stake, Font::Body),
            9 => card_table::button("less", 12, 56, Control::Less),
            10 => card_table::button("more", 74, 56, Control::More),
            11 => Slot::menu_button(),
            12..21 => {
                let row = index - 12;
                let pay = Content::Caption(Caption::Pay(row), Font::Narrow);
                Slot::new(("w", row), row_areas(row)[1], pay).aligned(Align::Right)
            }
            21..30 => {
                let row = index - 21;
                Slot::new(
                    ("a", row),
                    row_areas(row)[0],
                    picture(FIRST_ARROW + row, NO_ARROW),
                )
            }
            30..39 => {
                let row = index - 30;
                let name = quiet(LINES[usize::from(row)].name());
                Slot::new(("r", row), row_areas(row)[2], name).aligned(Align::Left)
            }
            39 => {
                let words = Content::Heading("Jacks or Better", Style::Plain, Font::Body);
                Slot::new("title", [136, 4, 208, 26], words)
            }
            40 => Slot::new("you", [136, 266, 164, 20], quiet("CREDITS")),
            41..FIRST_TAG_SLOT => {
                let place = index - 41;
                let area = [card_left(place) - 6, 156, 74, 84];
                Slot::new(("m", place), area, Content::Hotspot(Control::Mark(place)))
            }
            FIRST_TAG_SLOT..51 => {
                let place = index - FIRST_TAG_SLOT;
                Slot::new(
                    ("h", place),
                    [card_left(place), 241, 62, 17],
                    picture(place, NO_TAG),
                )
            }
            _ => return None,
        })
    }

    fn first_slot(&self) -> u8 {
        FIRST_TAG_SLOT
    }

    fn caption(&self, caption: Caption) -> Look {
        match caption {
            Caption::Status => self.status(),
            Caption::Stake => {
                let bet = worth(self.coins().into());
                Look::new(Style::Golden, format_args!("Bet {bet}"))
            }
            Caption::Balance => Look::new(Style::Golden, self.game.view().balance),
            Caption::PlayerHand => {
                let line = self.game.view().play.as_ref().and_then(Play::line);
                Look::new(Style::Plain, line.map_or("", Line::name))
            }
            Caption::Pay(row) => self.pay(row),
            _ => Look::wordless(Style::Plain),
        }
    }

    fn button(&self, control: Control) -> Look {
        let (view, action) = (self.game.view(), self.action(control));
        let legal = view.check(action).is_ok();
        match (control, action) {
            (Control::Less, _) => card_table::step_button(legal, -COIN),
            (Control::More, _) => card_table::step_button(legal, COIN),
            (Control::Mark(place), _) => match view.play {
                Some(play) => Look::button(
                    legal,
                    Style::Enabled,
                    play.hand().0[usize::from(place)].name(),
                ),
                None => Look::wordless(Style::Disabled),
            },
            (_, Action::Deal(..)) => Look::button(legal, Style::Suggested, "Deal"),
            (_, Action::Draw(_)) => Look::button(legal, Style::Suggested, "Draw"),
            _ => Look::button(legal, Style::Suggested, "Restart"),
        }
    }

    fn key(&self, control: Control) -> Option<char> {
        match control {
            Control::Mark(place) => Some(char::from(b'1' + place)),
            Control::Proceed if self.is_broke() => Some('N'),
            Control::Proceed => Some('D'),
            _ => card_table::step_key(control),
        }
    }

    fn place(&self, seat: Seat, index: u8) -> Place {
        let place = usize::from(index);
        match self.game.view().play {
            _ if seat == Seat::Dealer => Place::Empty,
            None => Place::FaceDown,
            Some(play) if self.held.contains(place) => Place::Held(play.hand().0[place]),
            Some(play) => Place::FaceUp(play.hand().0[place]),
        }
    }

    fn picture(&self, part: u8) -> u8 {
        match part.checked_sub(FIRST_ARROW) {
            None => NO_TAG + u8::from(self.held.contains(part.into())),
            Some(row) => NO_ARROW + u8::from(self.is_lit(row)),
        }
    }

    fn draw(&self, picture: u8, pen: &mut dyn Pen) {
        match picture {
            NO_TAG => pen.sheet((62, 17), FELT, FELT),
            HELD_TAG => {
                pen.sheet((62, 17), GOLD, FELT);
                let mut bar = |x, y, w, h| pen.fill(Area::new(x, y, w, h), SOOT);
                // The uprights of H, E, L and D, and then the rest of each.
                for x in [8, 14, 21, 33, 45] {
                    bar(x, 3, 3, 11);
                }
                bar(8, 7, 9, 3);
                for y in [3, 7, 12] {
                    bar(21, y, 9, 2);
                }
                bar(33, 12, 9, 2);
                bar(45, 3, 7, 2);
                bar(45, 12, 7, 2);
                bar(51, 4, 3, 9);
            }
            NO_ARROW => pen.sheet((15, 17), FELT, FELT),
            ARROW => {
                pen.sheet((15, 17), FELT, FELT);
                pen.triangle([(2, 2), (12, 8), (2, 14)], GOLD);
            }
            _ => {}
        }
    }

    fn press(&mut self, control: Control, _: u32, _: &dyn Dealer) {
        match (control, self.action(control)) {
            (Control::Less | Control::More, Action::Deal(_, coins)) => self.chosen_coins = coins,
            (Control::Mark(place), _) => self.held = self.held.toggled(place.into()),
            (_, action) => self.act(action),
        }
    }

    fn takes_quick_taps(&self, control: Control) -> bool {
        matches!(control, Control::Less | Control::More)
    }

    fn tick(&mut self, _: u32, _: Progress) -> bool {
        false
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn summary(&self) -> Text {
        Text::of(&self.game.view().balance)
    }

    fn waiting(&self) -> Option<&'static str> {
        card_table::waiting(self.is_mid_hand(), false)
    }

    fn figures(&self, tell: &mut dyn FnMut(&'static str, &dyn Display)) {
        tell("Balance", &self.game.view().balance);
        tell("Bet", &worth(self.coins().into()));
    }

    fn save(&self, out: &mut [u8]) -> Option<usize> {
        let view = self.game.view();
        let mut saved = Saved {
            credits: 0,
            coins: 0,
            cards: heapless::Vec::new(),
            held: None,
            luck: self.luck.unwrap_or_default().to_le_bytes(),
        };
        let mut balance = view.balance;
        if let Some(play) = view.play {
            balance -= play.net().unwrap_or(-play.stake());
            saved.coins = play.coins;
            saved.cards.extend_from_slice(&play.dealt.0).ok()?;
            if let Some((held, hand)) = play.draw {
                saved.held = Some(held);
                for card in hand.cards_in(held.others()) {
                    saved.cards.push(card).ok()?;
                }
            }
        }
        saved.credits = u32::try_from(balance.cents() / COIN.cents()).unwrap_or(u32::MAX);
        pack(&saved, out)
    }

    fn restore(&mut self, saved: &[u8]) -> Option<()> {
        let saved: Saved = unpack(saved)?;
        let dealt = if saved.coins == 0 { 0 } else { 5 };
        let drawn = saved.held.map_or(0, |held| held.others().count());
        if saved.cards.len() != usize::from(dealt + drawn) {
            return None;
        }
        let mut deck = Deck::single(Seed::from_number(0));
        deck.stack(&saved.cards).ok()?;
        let mut game = Game::with_balance(deck, worth(saved.credits));
        if dealt > 0 {
            game.apply(Action::Deal(PAYS, saved.coins)).ok()?;
        }
        if let Some(held) = saved.held {
            game.apply(Action::Draw(held)).ok()?;
        }
        *self = Video::on(game, Some(u64::from_le_bytes(saved.luck)));
        Some(())
    }

    fn reseed(&mut self, seed: Seed) {
        let [high, low] = [0, 1].map(|index| u64::from(seed.pick(index, u32::MAX)));
        self.luck = Some(high << 32 | low);
    }
}
