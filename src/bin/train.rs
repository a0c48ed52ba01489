//! Lessons and drills.

card_arcade::pages!("train" => card_arcade::train::train);
