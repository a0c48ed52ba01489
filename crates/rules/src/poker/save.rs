//! The stored forms of a game and a transcript. Their fields and order must never change.

use super::transcript::{Actions, Cards};
use super::{Board, BySeat, Game, Transcript};
use crate::{Card, CardSource, Chips, Deck, Decks};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Deserialize)]
struct UncheckedTranscript {
    stacks: BySeat<Chips>,
    cards: Cards,
    actions: Actions,
}

impl<'de> Deserialize<'de> for Transcript {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Transcript, D::Error> {
        let unchecked = UncheckedTranscript::deserialize(deserializer)?;
        let transcript = Transcript {
            stacks: unchecked.stacks,
            cards: unchecked.cards,
            actions: unchecked.actions,
        };
        if !all_differ(transcript.cards.iter().copied()) {
            return Err(D::Error::custom("a card appears twice in one hand"));
        }
        if transcript.end().transcript().as_ref() != Some(&transcript) {
            return Err(D::Error::custom("the hand breaks the rules of the game"));
        }
        Ok(transcript)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    deck: Deck,
    table: SavedTable,
}

#[derive(Serialize, Deserialize)]
enum SavedTable {
    BeforeFirstDeal(BySeat<Chips>),
    Hand(Transcript),
}

impl Serialize for Game<Deck> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let table = match self.transcript() {
            Some(transcript) => SavedTable::Hand(transcript),
            None => SavedTable::BeforeFirstDeal(self.board.starting_stacks()),
        };
        let deck = self.source.clone();
        SavedGame { deck, table }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game<Deck> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game<Deck>, D::Error> {
        let SavedGame { deck, table } = SavedGame::deserialize(deserializer)?;
        let (board, holdings, dealt) = match &table {
            SavedTable::BeforeFirstDeal(stacks) => {
                let board = Board::with_stacks(*stacks).map_err(D::Error::custom)?;
                (board, None, &[][..])
            }
            SavedTable::Hand(transcript) => {
                let game = transcript.end();
                (game.board, game.holdings, transcript.cards())
            }
        };
        if !holds_the_rest(&deck, dealt) {
            return Err(D::Error::custom("the deck does not fit the cards dealt"));
        }
        Ok(Game {
            source: deck,
            board,
            holdings,
        })
    }
}

/// Whether `deck` would go on to deal exactly the cards that are not in `dealt`.
fn holds_the_rest(deck: &Deck, dealt: &[Card]) -> bool {
    let mut deck = deck.clone();
    let left = Card::ALL.len() - dealt.len();
    if !deck.is_sound(Decks::ONE, 0) || deck.stacked_left() > left {
        return false;
    }
    if dealt.is_empty() {
        deck.begin_round();
    }
    all_differ(dealt.iter().copied().chain((0..left).map(|_| deck.draw())))
}

fn all_differ(mut cards: impl Iterator<Item = Card>) -> bool {
    let mut seen = [false; 52];
    cards.all(|card| !core::mem::replace(&mut seen[card.index()], true))
}
