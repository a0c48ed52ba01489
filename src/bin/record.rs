//! Every table's record.

card_arcade::pages!("record" => card_arcade::games::record);
