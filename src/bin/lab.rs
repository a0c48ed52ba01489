//! The odds lab.

card_arcade::pages!("lab" => card_arcade::lab::page);
