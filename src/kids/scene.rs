//! Any board for two, as plain data for the views.

use arcade_kids::dots::{LineBits, Sheet, Size};
use arcade_kids::{Board, Match, Side, pairs::Pairs, tic_tac_toe::Grid};
use arcade_rules::Card;

#[derive(Clone, Default, PartialEq)]
pub struct Spot {
    pub name: String,
    pub owner: Option<Side>,
    pub is_open: bool,
    /// The latest line, or one of three in a row.
    pub is_lit: bool,
    pub card: Option<Card>,
    /// One of two cards that were no pair.
    pub is_missed: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    pub spots: Vec<Spot>,
    /// For Dots and Boxes.
    pub size: Option<Size>,
    pub boxes: Vec<Option<Side>>,
    pub to_move: Option<Side>,
    pub winner: Option<Side>,
    /// Boxes or pairs in this game, or else games won.
    pub scores: [u16; 2],
    pub last_move: Option<(Side, u8)>,
}

pub trait Pictured: Board {
    /// Adds what is particular to this game.
    fn complete(&self, scene: &mut Scene);
}

impl Scene {
    pub fn of<B: Pictured>(game: &Match<B>) -> Scene {
        let board = game.board();
        let spot = |spot| Spot {
            owner: board.owner(spot),
            is_open: board.is_open(spot),
            ..Spot::default()
        };
        let mut scene = Scene {
            spots: (0..B::SPOTS).map(spot).collect(),
            to_move: board.to_move(),
            winner: board.winner(),
            scores: by_side(|side| game.wins(side)),
            last_move: game.last_move(),
            ..Scene::default()
        };
        board.complete(&mut scene);
        scene
    }

    pub fn has_missed(&self) -> bool {
        self.spots.iter().any(|spot| spot.is_missed)
    }
}

fn by_side(score: impl Fn(Side) -> u16) -> [u16; 2] {
    [Side::Player, Side::Computer].map(score)
}

impl Pictured for Grid {
    fn complete(&self, scene: &mut Scene) {
        for (square, spot) in (0..).zip(&mut scene.spots) {
            _ = Grid::name_square(square, &mut spot.name);
            spot.is_lit = self.is_in_winning_line(square);
        }
    }
}

impl<L: LineBits> Pictured for Sheet<L> {
    fn complete(&self, scene: &mut Scene) {
        for (line, spot) in (0..).zip(&mut scene.spots) {
            _ = L::SIZE.name_line(line, &mut spot.name);
            spot.is_lit = scene.last_move.is_some_and(|last| last.1 == line);
        }
        scene.size = Some(L::SIZE);
        scene.boxes = (0..L::SIZE.boxes())
            .map(|square| self.closer(square))
            .collect();
        scene.scores = by_side(|side| self.score(side).into());
    }
}

impl<const CARDS: u8> Pictured for Pairs<CARDS> {
    fn complete(&self, scene: &mut Scene) {
        for (place, spot) in (0..).zip(&mut scene.spots) {
            (spot.name, spot.card) = (format!("Card {}", place + 1), self.card(place));
            spot.is_missed = self.missed().is_some_and(|missed| missed.contains(&place));
        }
        scene.scores = by_side(|side| self.score(side).into());
    }
}
