//! What a front end needs of any game.

/// A game from the human's side. An action settles at once, the opponent's answers included. To
/// show it at a human pace, keep the view from before and [`replay`](TableGame::replay) each event
/// on it: after the last, it equals the game's own view.
pub trait TableGame {
    /// What the human can ask for.
    type Action;
    /// One thing that the human sees happen.
    type Event;
    /// All that the human may know.
    type View: Clone;
    /// Why an action is not allowed.
    type Refusal;
    /// Who plays the other side. It is no part of the game's value, so a save opens without it.
    type Opponent: ?Sized;

    /// The table as the human sees it now.
    fn view(&self) -> Self::View;

    /// What the human may do now. Where any amount can be staked, only the smallest is listed.
    fn legal_actions(&self) -> impl Iterator<Item = Self::Action>;

    /// Plays on until the human must decide again, or refuses and changes nothing.
    fn apply(
        &mut self,
        action: Self::Action,
        opponent: &Self::Opponent,
        emit: impl FnMut(Self::Event),
    ) -> Result<(), Self::Refusal>;

    /// Lets the opponent take any turn that it owes, as it may in a game read from a save.
    fn resume(
        &mut self,
        opponent: &Self::Opponent,
        emit: impl FnMut(Self::Event),
    ) -> Result<(), Self::Refusal>;

    /// Moves a copy of the view on by one event.
    fn replay(view: &mut Self::View, event: Self::Event);

    /// Whether a hand is waiting to be finished.
    fn is_mid_hand(&self) -> bool;
}
