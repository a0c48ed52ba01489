//! Everything kept for a poker table: the game, the friends' names and the record.

use super::people::names;
use super::played::{Due, Played};
use super::scene::Scene;
use crate::browser::link::{Link, random_number, random_seed};
use crate::save::{Backlog, Recent, Record, Saved, Summary};
use crate::shell::{Beat, Hosted, Turn};
use arcade_play::table::{Format, Room, Setup, Table};
use arcade_rules::table::{Action, Event};
use arcade_rules::{Deck, Excerpt};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// The coach can go back over this many hands as it saw them.
const REPUTATIONS_KEPT: usize = 40;

/// Each has a save of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Rebuys,
    Tournament,
    Friends,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Rebuys, Kind::Tournament, Kind::Friends];

    pub fn of(setup: &Setup) -> Kind {
        match setup.format {
            _ if setup.is_shared() => Kind::Friends,
            Format::Rebuys => Kind::Rebuys,
            Format::Tournament => Kind::Tournament,
        }
    }

    /// From the rest of a record's link.
    pub fn read(mut link: Link) -> Result<Kind, String> {
        let word = link.take("table").unwrap_or(Kind::Rebuys.word().into());
        link.finish()?;
        let kind = Kind::ALL
            .into_iter()
            .find(|kind| kind.word().eq_ignore_ascii_case(&word));
        kind.ok_or_else(|| {
            format!(
                "table cannot be {}: use rebuys, tournament or friends",
                Excerpt::of(&word)
            )
        })
    }

    fn word(self) -> &'static str {
        ["rebuys", "tournament", "friends"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Poker table", "Tournament", "With friends"][self as usize]
    }

    pub fn save(self) -> &'static str {
        ["poker", "poker:tournament", "poker:friends"][self as usize]
    }

    pub fn ledger(self) -> String {
        ["ledger:", self.save()].concat()
    }

    pub fn record_link(self) -> String {
        ["#/record?game=poker&table=", self.word()].concat()
    }

    /// The link by which it was last played.
    pub fn way_back(self, recent: &Recent) -> &str {
        let usual = [
            "#/poker?seats=4",
            "#/poker?seats=6&format=tournament",
            "#/poker?seats=4&people=2",
        ];
        recent.link_to(self.save()).unwrap_or(usual[self as usize])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    /// With the setup that the link asks for, if the table can take it up.
    Deal(Setup),
    /// Gives up any game in progress.
    Restart(Setup),
    Play(Action),
}

#[derive(Deserialize, Serialize)]
pub struct TableSave {
    #[serde(deserialize_with = "sound_table")]
    table: Table,
    /// The hand in progress.
    playing: Option<Played>,
    /// The people's names, in the order of their chairs.
    pub friends: Vec<String>,
    /// The chair of the last person to have had a turn.
    viewer: u8,
    /// It follows the first chair's money.
    pub record: Record<Played>,
    /// The tournaments that the first chair has finished, by place.
    pub finishes: [u32; 6],
}

fn sound_table<'de, D: Deserializer<'de>>(stored: D) -> Result<Table, D::Error> {
    Some(Table::deserialize(stored)?)
        .filter(Table::is_sound)
        .ok_or_else(|| D::Error::custom("the table breaks the rules"))
}

impl From<Table> for TableSave {
    fn from(table: Table) -> TableSave {
        TableSave {
            table,
            playing: None,
            friends: Vec::new(),
            viewer: 0,
            record: Record::default(),
            finishes: [0; 6],
        }
    }
}

impl TableSave {
    pub fn shuffled(setup: Setup) -> TableSave {
        Table::new(setup, Deck::single(random_seed()), random_number()).into()
    }

    pub fn room(&self) -> &Room {
        self.table.room()
    }

    pub fn reseed(&mut self, seed: u64) {
        self.table.reseed(seed);
    }

    /// Takes up another setup, unless a hand or a tournament has to be finished first.
    pub fn offer(&mut self, setup: Setup) {
        let room = self.room();
        let is_free = room.setup.format == Format::Rebuys || room.hands == 0 || room.is_finished();
        if room.setup != setup && is_free && !room.is_mid_hand() {
            self.restart(setup);
        }
    }

    fn restart(&mut self, setup: Setup) {
        self.table.reset(setup);
        (self.playing, self.viewer) = (None, 0);
    }

    fn close_hand(&mut self) {
        let room = *self.room();
        let Some(played) = self.playing.take_if(|_| !room.is_mid_hand()) else {
            return;
        };
        let net = room
            .player(0)
            .map(|player| player.net())
            .unwrap_or_default();
        self.record.add(played, net, self.record.net + net);
        if let Some(older) = self.record.recent.iter_mut().nth_back(REPUTATIONS_KEPT) {
            older.reputations = None;
        }
        let place = room.places[0].filter(|_| room.is_finished());
        if let Some(times) =
            place.and_then(|place| self.finishes.get_mut(usize::from(place).wrapping_sub(1)))
        {
            *times = times.saturating_add(1);
        }
    }
}

impl Saved for TableSave {
    const VERSION: u32 = 1;

    fn summary(&self) -> Summary {
        Summary {
            balance: self.room().stack(0),
            waiting: self.room().is_mid_hand(),
        }
    }
}

impl Hosted for TableSave {
    type Action = Request;
    /// The decision that is due, if one person plays alone.
    type View = Option<Due>;
    type Scene = Scene;
    type Opponent = ();

    fn view(&self) -> Option<Due> {
        let spot = self
            .table
            .spot()
            .filter(|_| !self.room().setup.is_shared())?;
        Some(
            self.playing
                .as_ref()?
                .due(self.record.hands.saturating_add(1), spot),
        )
    }

    fn scene(&self) -> Scene {
        let room = self.room();
        let viewer = room
            .to_act()
            .unwrap_or(usize::from(self.viewer) % room.setup.sitters().len());
        Scene::new(
            room,
            self.table.game(),
            viewer,
            names(&room.setup, &self.friends),
        )
    }

    fn act(&mut self, request: Request, (): &()) -> Result<Vec<Beat<Scene>>, String> {
        match request {
            Request::Deal(setup) => self.offer(setup),
            Request::Restart(setup) => self.restart(setup),
            Request::Play(_) => {}
        }
        let (before, rebuy, playing) = (self.scene(), self.room().rebuy(0), &mut self.playing);
        let mut beats = Vec::new();
        let tell = &mut |event, table: &Table| {
            if event == Event::Dealt {
                *playing = Some(Played::begin(table));
            }
            if let Some((played, game)) = playing.as_mut().zip(table.game()) {
                played.note(event, game);
            }
            let scene = Scene::new(
                table.room(),
                table.game(),
                before.viewer,
                before.names.clone(),
            );
            beats.push(scene.beat(event, beats.is_empty()));
        };
        match request {
            Request::Deal(_) => self
                .table
                .deal(tell)
                .map_err(|refusal| refusal.to_string())?,
            Request::Play(action) => self
                .table
                .act(action, tell)
                .map_err(|refusal| refusal.to_string())?,
            Request::Restart(_) => {}
        }
        self.record.added += rebuy;
        self.viewer = before.viewer as u8;
        self.close_hand();
        beats.push(self.scene().at_rest(beats.last()));
        Ok(beats)
    }

    fn leave_for_coach(&self, turn: &Turn<Self>, backlog: Backlog) {
        if let (Some(due), Request::Play(action)) = (turn.before, turn.action) {
            backlog.add(&(due, action));
        }
    }
}
