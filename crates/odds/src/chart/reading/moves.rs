//! What a cell's letters or words say to do.

use super::label::words;
use crate::chart::key::{HandKind, RowKey};
use crate::chart::{Cell, ChartError};
use arcade_rules::blackjack::Move;

#[derive(Clone, Copy, PartialEq)]
pub enum Written {
    Whole(Cell),
    /// A double or a surrender, with no word on what to do when that is not allowed.
    Bare(Move),
    /// Do not split.
    AsTotal,
}

fn named(word: &str) -> Option<Move> {
    Some(match word {
        "h" | "hit" => Move::Hit,
        "s" | "st" | "stand" | "stay" | "pass" => Move::Stand,
        "d" | "db" | "dd" | "dbl" | "double" => Move::Double,
        "p" | "y" | "sp" | "spl" | "split" => Move::Split,
        "r" | "u" | "sr" | "su" | "sur" | "surr" | "surrender" => Move::Surrender,
        _ => return None,
    })
}

impl Written {
    /// `Ph` and the like split only if the player `may_double` afterwards.
    pub fn read(text: &str, may_double: bool) -> Option<Written> {
        const FILLERS: [&str; 7] = ["-", "or", "else", "otherwise", "if", "allowed", "down"];
        // A legend's words end in punctuation.
        if text.ends_with([',', '.', ':']) {
            return None;
        }
        let words = words(text);
        let words = words.iter().map(String::as_str);
        let (first, second) = match words.filter(|it| !FILLERS.contains(it)).collect::<Vec<_>>()[..]
        {
            ["n"] => return Some(Written::AsTotal),
            ["y", "n"] if !may_double => return Some(Written::AsTotal),
            ["y", "n"] => (Move::Split, None),
            [word] if named(word).is_some() => (named(word)?, None),
            [word] => {
                let (first, second) = word.split_at_checked(1)?;
                (named(first)?, Some(named(second)?))
            }
            [first, second] => (named(first)?, Some(named(second)?)),
            _ => return None,
        };
        let plain = |choice| match choice {
            Move::Double | Move::Surrender => Written::Bare(choice),
            _ => Written::Whole(Cell::new(choice, choice)),
        };
        match (first, second) {
            (_, None) => Some(plain(first)),
            (Move::Split, Some(second)) => Some(plain(if may_double { first } else { second })),
            (_, Some(second)) => Some(Cell::new(first, second))
                .filter(|cell| Cell::ALL.contains(cell) && first != second)
                .map(Written::Whole),
        }
    }

    /// Fails if it is about splitting, and the row is not a pair's.
    pub fn in_row(self, row: RowKey) -> Result<Written, ChartError> {
        let is_for_pairs = match self {
            Written::Whole(cell) => cell.fallback == Move::Split,
            other => other == Written::AsTotal,
        };
        match is_for_pairs && row.kind != HandKind::Pair {
            true => Err(ChartError::NotAPair),
            false => Ok(self),
        }
    }
}
