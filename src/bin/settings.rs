//! The settings page.

card_arcade::pages!("settings" => card_arcade::settings::settings);
