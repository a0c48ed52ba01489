//! The components that pages are made of. They take plain data and know no game.

mod button;
mod card;
mod card_art;
mod chips;
mod coach;
mod dialog;
mod field;
mod flow;
mod frame;
mod history;
mod memo;
mod moment;
mod moves;
mod sheet;
mod table;
mod tile;

pub use button::{Button, Icon, IconButton, IconLink, PreferenceButton, RestartLink};
pub use card::{
    CardImage, CardPlace, CardRow, CardStrip, CardTag, Entrance, Laid, card_in_words,
    cards_in_words,
};
pub use card_art::card_back;
pub use chips::{Chip, ChipStack, Gain, Money, brief_amount};
pub use coach::{Answered, CoachBox};
pub use dialog::{Dialog, DialogButton, Dialogs};
pub use field::{AmountInput, Field, PreferenceSwitch, Problem, Select, Switch, read_stake};
pub use flow::{For, Show};
pub use frame::{Frame, Layout};
pub use history::{CopyButton, HandHistory, History, LastHand, full_address};
pub use memo::passing_memo;
pub use moment::{Fortune, Moment};
pub use moves::{Moves, Offer, Weight};
pub use sheet::{Figures, Points, Section};
pub use table::{Extras, Stage, TableFrame};
pub use tile::{Picture, Tile, TileLink};
