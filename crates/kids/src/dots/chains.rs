//! Good play before the end can be searched: by counting chains of boxes.

use super::lines::{Lines, MOST_BOXES, MOST_LINES};
use crate::Dice;

pub fn good_line(lines: &Lines, dice: &mut Dice) -> Option<u8> {
    if lines.closing().next().is_some() {
        return take_or_decline(lines);
    }
    dice.choose(safe(lines))
        .or_else(|| cheapest_gift(lines).map(|gift| gift.line))
}

/// The lines that give no box its third side.
fn safe(lines: &Lines) -> impl Iterator<Item = u8> + Clone {
    let free = lines.free();
    free.filter(|&line| {
        lines
            .boxes_beside(line)
            .all(|square| lines.sides(square) < 2)
    })
}

/// Closes every box on offer. Returns how many, and whether the last line closed two, as in a loop.
fn take_all(lines: &mut Lines) -> (i8, bool) {
    let (mut taken, mut last) = (0, 0);
    loop {
        let Some(line) = lines.closing().next() else {
            return (taken as i8, last == 2);
        };
        last = lines.draw(line);
        taken += last;
    }
}

#[derive(Clone, Copy)]
struct Gift {
    line: u8,
    boxes: i8,
    is_loop: bool,
}

/// The opening that hands over the fewest boxes.
fn cheapest_gift(lines: &Lines) -> Option<Gift> {
    let mut cheapest: Option<Gift> = None;
    let mut tried = [false; MOST_LINES];
    for mut line in lines.free() {
        if tried[usize::from(line)] {
            continue;
        }
        let mut after = lines.clone();
        after.draw(line);
        let (boxes, is_loop) = take_all(&mut after);
        let between = |&other: &u8| {
            let taken = |&square: &u8| after.sides(square) == 4 && lines.sides(square) == 2;
            lines.boxes_beside(other).filter(taken).count() == 2
        };
        for inner in lines.free().filter(between) {
            tried[usize::from(inner)] = true;
            // Opened in its middle, a chain of two cannot be declined.
            line = inner;
        }
        if cheapest.is_none_or(|gift| boxes < gift.boxes) {
            cheapest = Some(Gift {
                line,
                boxes,
                is_loop,
            });
        }
    }
    cheapest
}

/// How far ahead a side ends if the other must open the next chain, and always opens the shortest.
fn worth_of_control(mut lines: Lines) -> i8 {
    let mut chains = [(0, false); MOST_BOXES];
    let mut count = 0;
    while let Some(gift) = cheapest_gift(&lines) {
        lines.draw(gift.line);
        take_all(&mut lines);
        if gift.boxes > 0 {
            chains[count] = (gift.boxes, gift.is_loop);
            count += 1;
        }
    }
    chains[..count].iter().rfold(0, |rest, &(boxes, is_loop)| {
        let declined = if is_loop { 4 } else { 2 };
        match boxes {
            ..=2 => boxes - rest,
            _ => (boxes - rest).max(boxes - 2 * declined + rest),
        }
    })
}

/// The line that leaves the end of a chain to the other side, if `closing` begins that end: the far
/// side of its last two boxes, or the middle of a loop's last four.
fn declining(lines: &Lines, closing: u8) -> Option<(u8, i8)> {
    let next = lines
        .boxes_beside(closing)
        .find(|&square| lines.sides(square) == 2)?;
    let far = lines.free_around(next).find(|&line| line != closing)?;
    let Some(third) = lines
        .boxes_beside(far)
        .find(|&square| square != next && lines.sides(square) >= 2)
    else {
        return Some((far, 2));
    };
    let last = lines.free_around(third).find(|&line| line != far)?;
    lines.closes(last).then_some((far, 4))
}

fn take_or_decline(lines: &Lines) -> Option<u8> {
    // Whatever can be taken without losing the chance to decline is taken first.
    let mut cheapest: Option<(u8, u8, i8)> = None;
    for closing in lines.closing() {
        let Some((instead, cost)) = declining(lines, closing) else {
            return Some(closing);
        };
        match cheapest {
            Some((_, same, _)) if same == instead => {}
            Some((earlier, _, less)) => return Some(if less <= cost { closing } else { earlier }),
            None => cheapest = Some((closing, instead, cost)),
        }
    }
    let (closing, instead, cost) = cheapest?;
    let mut rest = lines.clone();
    take_all(&mut rest);
    let keeps_control = safe(&rest).next().is_none() && worth_of_control(rest) > cost;
    Some(if keeps_control { instead } else { closing })
}
