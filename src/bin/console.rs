//! The console on its emulated panel.

card_arcade::pages!("console" => card_arcade::panel::page);
