//! Every table, with its coach and dialogs.

card_arcade::pages!(_ => card_arcade::games::coached_table);
