//! Perfect play, once few lines are left.

use super::lines::Lines;

/// With this many lines left or fewer, the good opponent tries every order of them.
pub const EXACT_LINES: usize = 10;

/// A bit for each of the lines that are left.
type Set = u16;

/// The line that wins the most boxes, or `None` if too many lines are left to tell.
pub fn best_line(lines: &Lines) -> Option<u8> {
    let count = lines.free().count();
    if count > EXACT_LINES {
        return None;
    }
    // For each line, the sides that each box beside it lacks. The edge of the board never closes.
    let mut lacking = [[Set::MAX; 2]; EXACT_LINES];
    for (line, lacking) in lines.free().zip(&mut lacking) {
        for (square, lacking) in lines.boxes_beside(line).zip(lacking) {
            let places = lines.free().zip(0..);
            let around =
                places.filter(|&(other, _)| lines.boxes_beside(other).any(|b| b == square));
            *lacking = around.fold(0, |set, (_, place)| set | 1 << place);
        }
    }
    // By the set of lines drawn: how many more boxes the side to move closes than the other.
    let mut leads = [0i8; 1 << EXACT_LINES];
    let mut best = None;
    for drawn in (0..(1 << count) - 1).rev() {
        best = None;
        for (place, lacking) in lacking[..count].iter().enumerate() {
            let after: Set = drawn | 1 << place;
            if after == drawn {
                continue;
            }
            let lead = match lacking.iter().filter(|&&set| set & !after == 0).count() {
                0 => -leads[usize::from(after)],
                closed => closed as i8 + leads[usize::from(after)],
            };
            best = best.max(Some((lead, place)));
        }
        leads[usize::from(drawn)] = best?.0;
    }
    lines.free().nth(best?.1)
}
