//! A game for two as it is kept: its board, who is opposite, and the moves that can be taken back.

use super::scene::Scene;
use arcade_kids::dots::{Dots, LargeDots, SmallDots};
use arcade_kids::{Board, Dice, IllegalMove, Level, Match, Side, pairs::Pairs, tic_tac_toe::Grid};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    TicTacToe,
    Dots,
    Pairs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rival {
    Chick,
    Robot,
    Friend,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub enum Table {
    Grid(Match<Grid>),
    SmallDots(Match<SmallDots>),
    Dots(Match<Dots>),
    LargeDots(Match<LargeDots>),
    SixCards(Match<Pairs<6>>),
    TwelveCards(Match<Pairs<12>>),
    TwentyCards(Match<Pairs<20>>),
}

/// The same expression, whichever board the match is on.
macro_rules! with_match {
    ($table:expr, $game:ident => $work:expr) => {
        match $table {
            Table::Grid($game) => $work,
            Table::SmallDots($game) => $work,
            Table::Dots($game) => $work,
            Table::LargeDots($game) => $work,
            Table::SixCards($game) => $work,
            Table::TwelveCards($game) => $work,
            Table::TwentyCards($game) => $work,
        }
    };
}

impl Table {
    /// `size` is 0, 1 or 2.
    pub fn new(kind: Kind, size: usize, dice: Dice) -> Table {
        match (kind, size) {
            (Kind::TicTacToe, _) => Table::Grid(Match::new(dice)),
            (Kind::Dots, 0) => Table::SmallDots(Match::new(dice)),
            (Kind::Dots, 1) => Table::Dots(Match::new(dice)),
            (Kind::Dots, _) => Table::LargeDots(Match::new(dice)),
            (Kind::Pairs, 0) => Table::SixCards(Match::new(dice)),
            (Kind::Pairs, 1) => Table::TwelveCards(Match::new(dice)),
            (Kind::Pairs, _) => Table::TwentyCards(Match::new(dice)),
        }
    }

    fn shape(&self) -> (Kind, usize) {
        match self {
            Table::Grid(_) => (Kind::TicTacToe, 0),
            Table::SmallDots(_) => (Kind::Dots, 0),
            Table::Dots(_) => (Kind::Dots, 1),
            Table::LargeDots(_) => (Kind::Dots, 2),
            Table::SixCards(_) => (Kind::Pairs, 0),
            Table::TwelveCards(_) => (Kind::Pairs, 1),
            Table::TwentyCards(_) => (Kind::Pairs, 2),
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Duel {
    table: Table,
    is_with_friend: bool,
    /// Whether a person has moved in this game.
    has_begun: bool,
    /// The table before each of a person's moves, in a game that allows taking them back.
    earlier: Vec<Table>,
    /// The games ever won against the computer.
    pub cups: u16,
}

impl From<Table> for Duel {
    fn from(table: Table) -> Duel {
        with_match!(&table, game => Duel {
            table,
            is_with_friend: false,
            has_begun: game.last_move().is_some(),
            earlier: Vec::new(),
            cups: game.wins(Side::Player),
        })
    }
}

impl Duel {
    pub fn scene(&self) -> Scene {
        with_match!(&self.table, game => Scene::of(game))
    }

    pub fn size(&self) -> usize {
        self.table.shape().1
    }

    pub fn rival(&self) -> Rival {
        match with_match!(&self.table, game => game.level) {
            _ if self.is_with_friend => Rival::Friend,
            Level::Easy => Rival::Chick,
            Level::Hard => Rival::Robot,
        }
    }

    fn to_move(&self) -> Option<Side> {
        with_match!(&self.table, game => game.board().to_move())
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_with_friend && self.to_move() == Some(Side::Computer)
    }

    pub fn is_mid_game(&self) -> bool {
        self.has_begun && self.to_move().is_some()
    }

    pub fn can_take_back(&self) -> bool {
        self.is_mid_game() && !self.earlier.is_empty()
    }

    /// For the child, or for the friend whose turn it is.
    pub fn play(&mut self, spot: u8) -> Result<(), IllegalMove> {
        let (before, is_friends) = (
            self.table,
            self.is_with_friend && self.to_move() == Some(Side::Computer),
        );
        self.change(|table| match is_friends {
            true => with_match!(table, game => game.play_for_friend(spot)),
            false => with_match!(table, game => game.play(spot)),
        })?;
        self.has_begun = true;
        if before.shape().0 == Kind::Dots {
            self.earlier.push(before);
        }
        Ok(())
    }

    pub fn let_computer_move(&mut self) {
        if self.is_computers_turn() {
            self.change(|table| with_match!(table, game => game.let_computer_move()));
        }
    }

    /// Either side's move can end a game that the child wins.
    fn change<T>(&mut self, make_move: impl FnOnce(&mut Table) -> T) -> T {
        let wins = |table: &Table| with_match!(table, game => game.wins(Side::Player));
        let (before, outcome) = (wins(&self.table), make_move(&mut self.table));
        if wins(&self.table) > before && !self.is_with_friend {
            self.cups = self.cups.saturating_add(1);
        }
        outcome
    }

    /// Whatever the computer has played since goes too.
    pub fn take_back(&mut self) {
        if let Some(table) = self.earlier.pop().filter(|_| self.to_move().is_some()) {
            (self.table, self.has_begun) = (table, !self.earlier.is_empty());
        }
    }

    pub fn next_game(&mut self) {
        if with_match!(&mut self.table, game => game.next_game()).is_ok() {
            (self.has_begun, self.earlier) = Default::default();
        }
    }

    /// Clears the board, and starts a new match.
    pub fn set_up(&mut self, rival: Rival, size: usize, dice: Dice) {
        self.table = Table::new(self.table.shape().0, size, dice);
        let level = if rival == Rival::Robot {
            Level::Hard
        } else {
            Level::Easy
        };
        with_match!(&mut self.table, game => game.level = level);
        (self.is_with_friend, self.has_begun, self.earlier) =
            (rival == Rival::Friend, false, Vec::new());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn duel(kind: Kind, rival: Rival) -> Duel {
        let mut duel = Duel::from(Table::new(kind, 0, Dice::new(1)));
        duel.set_up(rival, 0, Dice::new(1));
        duel
    }

    #[test]
    fn taking_a_move_back_takes_the_computers_answer_too() {
        let mut duel = duel(Kind::Dots, Rival::Robot);
        let empty = duel.clone();
        duel.play(0).unwrap();
        assert!(duel.play(1).is_err());
        duel.let_computer_move();
        duel.take_back();
        assert_eq!(duel, empty);
    }

    #[test]
    fn a_cup_is_for_beating_the_computer_and_outlasts_the_match() {
        let mut duel = duel(Kind::TicTacToe, Rival::Friend);
        [0, 3, 1, 4, 2]
            .into_iter()
            .for_each(|spot| duel.play(spot).unwrap());
        assert_eq!((duel.scene().winner, duel.cups), (Some(Side::Player), 0));

        let (mut duel, mut luck, mut won) =
            (self::duel(Kind::Pairs, Rival::Chick), Dice::new(5), 0);
        for _ in 0..20 {
            while duel.scene().to_move.is_some() {
                duel.let_computer_move();
                _ = duel.play(luck.roll(6));
            }
            won += u16::from(duel.scene().winner == Some(Side::Player));
            duel.next_game();
        }
        duel.set_up(Rival::Robot, 2, luck);
        assert!(won > 0 && duel.cups == won, "{} cups for {won}", duel.cups);
    }
}
