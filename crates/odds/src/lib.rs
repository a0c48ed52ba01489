//! Exact Blackjack analysis and simulation.
