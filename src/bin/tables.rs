//! The first download: the lobby and the Blackjack tables.

use card_arcade::{games::blackjack, lobby};

card_arcade::pages!("" => lobby::lobby, blackjack::PAGE => blackjack::table);
