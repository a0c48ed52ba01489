//! The kids' sounds: a few notes, as of a toy xylophone.

use super::scene::Scene;
use crate::shell::{Sound, ring};
use arcade_kids::Side;

/// Notes in hertz, one after another.
fn chime(notes: &[f32]) -> Vec<f32> {
    const GAP: usize = 5_600;
    const DAMPING: f32 = 0.999_8;
    let mut samples = vec![0.0; GAP * (notes.len() + 5)];
    for (number, hertz) in notes.iter().enumerate() {
        let turn = std::f32::consts::TAU * hertz / 44_100.0;
        ring(
            &mut samples[number * GAP..],
            2.0 * turn.cos() * DAMPING,
            DAMPING,
            0.09 * turn,
        );
    }
    samples
}

pub fn pad(pad: u8) {
    let notes: [fn() -> _; 4] = [
        || chime(&[784.0]),
        || chime(&[659.0]),
        || chime(&[523.0]),
        || chime(&[392.0]),
    ];
    Sound::Of(notes[usize::from(pad)]).play();
}

/// A loss rises too: it is an encouragement.
pub fn ending(is_a_win: bool) {
    match is_a_win {
        true => Sound::Of(|| chime(&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0])),
        false => Sound::Of(|| chime(&[392.0, 440.0, 523.0])),
    }
    .play();
}

pub fn after_move(before: &Scene, after: &Scene, is_with_friend: bool) {
    let Some((side, _)) = after.last_move.filter(|_| before != after) else {
        return;
    };
    let is_childs = side == Side::Player;
    match after.to_move {
        None => ending(
            after
                .winner
                .is_some_and(|winner| winner == Side::Player || is_with_friend),
        ),
        _ if after.scores[side as usize] > before.scores[side as usize] => {
            Sound::Of(|| chime(&[659.0, 988.0])).play()
        }
        _ => pad(if is_childs { 1 } else { 3 }),
    }
}

#[test]
fn a_tune_is_quiet_and_dies_away() {
    let samples = chime(&[523.0, 659.0, 784.0, 1047.0]);
    let peak = samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak));
    assert!((0.03..0.2).contains(&peak), "it peaks at {peak}");
    assert!(samples.last().unwrap().abs() < 1e-3);
}
