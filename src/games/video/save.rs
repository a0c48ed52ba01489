//! Everything kept for video poker: one balance and one record, whichever machine is played.

use super::{fanfare::fanfare, wording::announce};
use crate::save::{Backlog, HandId, Record, Saved, Summary};
use crate::shell::{Beat, Hosted, Sound, Turn};
use arcade_rules::video::{Action, COIN, Game, Line, Play, View};
use arcade_rules::{Chips, Deck, Seed};
use serde::{Deserialize, Serialize};

const COUNT_PAUSE_MS: u32 = 60;
const MOST_COUNTS: i64 = 25;

#[derive(Deserialize, Serialize)]
pub struct VideoSave {
    game: Game,
    pub record: Record<Play>,
}

/// A finished hand, as a backlog holds it: once for its hold, and once for its result.
#[derive(Deserialize, Serialize)]
pub enum Unpriced {
    Hold(HandId, Play),
    Result(Play),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Scene {
    pub play: Option<Play>,
    /// The number of that hand.
    pub number: u32,
    /// The balance, as far as it has counted up.
    pub credits: Chips,
}

pub fn id_of(number: u32, play: &Play) -> HandId {
    HandId::new(
        number,
        play.dealt
            .0
            .iter()
            .fold(0, |deal, card| deal * 52 + card.index() as u32),
    )
}

impl VideoSave {
    pub const NAME: &str = "video";

    pub fn new(deck: Deck) -> VideoSave {
        Game::new(deck).into()
    }

    pub fn reseed(&mut self, seed: Seed) {
        self.game.reseed(seed);
    }
}

impl From<Game> for VideoSave {
    fn from(game: Game) -> VideoSave {
        VideoSave {
            game,
            record: Record::default(),
        }
    }
}

impl Saved for VideoSave {
    const VERSION: u32 = 1;

    fn summary(&self) -> Summary {
        let view = self.game.view();
        Summary {
            balance: view.balance,
            waiting: view.waiting().is_some(),
        }
    }
}

impl Hosted for VideoSave {
    type Action = Action;
    type View = View;
    type Scene = Scene;
    type Opponent = ();

    fn view(&self) -> View {
        self.game.view()
    }

    fn scene(&self) -> Scene {
        let view = self.game.view();
        Scene {
            play: view.play,
            number: self
                .record
                .hands
                .saturating_add(view.waiting().is_some().into()),
            credits: view.balance,
        }
    }

    fn act(&mut self, action: Action, (): &()) -> Result<Vec<Beat<Scene>>, String> {
        let before = self.game.view().balance;
        self.game
            .apply(action)
            .map_err(|refusal| refusal.to_string())?;
        let view = self.game.view();
        match view.play.and_then(|play| Some((play, play.net()?))) {
            Some((play, net)) => self.record.add(play, net, view.balance),
            None if action == Action::FreshStart => self.record.added += view.balance - before,
            None => {}
        }
        let (scene, paid) = (
            self.scene(),
            view.play.and_then(|play| play.payout()).unwrap_or_default(),
        );
        let is_royal =
            paid > Chips::ZERO && view.play.and_then(|play| play.line()) == Some(Line::RoyalFlush);
        let mut beats = vec![Beat {
            pause: 0,
            scene: Scene {
                credits: view.balance - paid,
                ..scene
            },
            says: announce(&view),
            sound: Some(if is_royal {
                Sound::Of(fanfare)
            } else {
                Sound::Card
            }),
        }];
        let coins = paid.cents() / COIN.cents();
        let counts = coins.min(MOST_COUNTS);
        beats.extend((1..=counts).map(|count| Beat {
            pause: COUNT_PAUSE_MS * if is_royal { 2 } else { 1 },
            scene: Scene {
                credits: view.balance - COIN.scaled((coins - coins * count / counts) as u32, 1),
                ..scene
            },
            says: String::new(),
            sound: (count % 2 == 1 && !is_royal).then_some(Sound::Chips),
        }));
        Ok(beats)
    }

    fn leave_for_coach(&self, turn: &Turn<Self>, backlog: Backlog) {
        if let (Action::Draw(_), Some(play)) = (turn.action, self.game.view().play) {
            backlog.add(&Unpriced::Result(play));
            backlog.add(&Unpriced::Hold(id_of(self.record.hands, &play), play));
        }
    }
}
