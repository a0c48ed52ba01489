//! The poker table, without its coach.

use card_arcade::games::poker;

card_arcade::pages!(poker::PAGE => poker::table);
