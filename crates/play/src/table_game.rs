//! What a front end needs of any game.

/// A game from the human's side. An action settles at once, the opponent's answers included. Its
/// events let a front end show it at a human pace.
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

    /// Plays on until the human must decide again, or refuses and changes nothing.
    fn apply(
        &mut self,
        action: Self::Action,
        opponent: &Self::Opponent,
        emit: impl FnMut(Self::Event),
    ) -> Result<(), Self::Refusal>;

    /// Whether a hand is waiting to be finished.
    fn is_mid_hand(&self) -> bool;
}
