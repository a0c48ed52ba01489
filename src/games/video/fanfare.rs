//! The sound of a royal flush.

use crate::shell::ring;

/// A major chord, climbing through two octaves and ringing on at the top.
pub fn fanfare() -> Vec<f32> {
    const GAP: usize = 5_500;
    const DAMPING: f32 = 0.999_9;
    // Twice the cosine of a sample's turn, for C, E, G, C, E, G and C.
    const NOTES: [f32; 7] = [
        1.994_445, 1.991_184, 1.987_536, 1.977_81, 1.964_812, 1.950_3, 1.911_73,
    ];
    let mut samples = vec![0.0; GAP * 18];
    for (number, note) in NOTES.into_iter().enumerate() {
        ring(
            &mut samples[number * GAP..],
            note * DAMPING,
            DAMPING,
            0.003 + 0.001 * number as f32,
        );
    }
    samples
}

#[test]
fn it_is_quiet_and_dies_away() {
    let samples = fanfare();
    let peak = samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak));
    assert!((0.03..0.2).contains(&peak), "it peaks at {peak}");
    assert!(samples.last().unwrap().abs() < 1e-3);
}
