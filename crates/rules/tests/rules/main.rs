//! The rules, through their public names.

mod blackjack_properties;
mod blackjack_rounds;
mod blackjack_spots;
mod poker_hands;
mod poker_properties;
mod poker_ranking;
mod shuffle;
mod table;
mod text;
mod video;
