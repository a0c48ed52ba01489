//! Capitals on a grid seven high, each made of as few boxes as stay legible, since every box is
//! an instruction on the wire.

use crate::screen::Area;

pub const HEIGHT: i16 = 7;

/// Each group of four digits is a box: x, y, width, height.
#[rustfmt::skip]
fn outline(letter: u8) -> &'static str {
    match letter.to_ascii_uppercase() {
        b' ' => "",
        b'A' => "0116 4116 1031 1431",
        b'B' => "0017 1031 1331 1631 4112 4412",
        b'C' => "0115 1031 1631 4111 4511",
        b'D' => "0017 1031 1631 4115",
        b'E' => "0017 1041 1331 1641",
        b'F' => "0017 1041 1331",
        b'G' => "0115 1031 1631 4313 2321",
        b'H' => "0017 4017 1331",
        b'I' => "1017 0031 0631",
        b'J' => "4016 1631 0412",
        b'K' => "0017 1321 3211 4012 3411 4512",
        b'L' => "0017 1631",
        b'M' => "0017 4017 1111 3111 2212",
        b'N' => "0017 4017 1211 2311 3411",
        b'O' | b'0' => "0115 4115 1031 1631",
        b'P' => "0017 1031 1331 4112",
        b'Q' => "0115 4114 1031 1621 2411 3511 4611",
        b'R' => "0017 1031 1331 4112 3411 4512",
        b'S' => "1041 0112 1331 4412 0641",
        b'T' => "0051 2116",
        b'U' => "0016 4016 1631",
        b'V' => "0014 4014 1412 3412 2611",
        b'W' => "0016 4016 2313 1611 3611",
        b'X' => "0012 4012 1211 3211 2311 1411 3411 0512 4512",
        b'Y' => "0013 4013 1331 2413",
        b'Z' => "0051 4111 3211 2311 1411 0511 0651",
        b'1' => "1017 0111 0631",
        b'2' => "0111 1031 4112 2321 1411 0511 0651",
        b'3' => "0041 4112 1331 4412 0641",
        b'4' => "0014 0451 3017",
        b'5' => "0051 0112 1231 4313 0641",
        b'6' => "1031 0115 1331 4412 1631",
        b'7' => "0051 4112 3311 2413",
        b'8' => "1031 1331 1631 0112 4112 0412 4412",
        b'9' => "1031 0112 1331 4115 1631",
        b'$' => "1141 0211 1331 4411 0541 2017",
        b'+' => "0351 2115",
        b'-' => "0341",
        b'.' => "0611",
        b',' => "1511 0611",
        b':' => "0211 0511",
        b';' => "1211 1511 0611",
        b'\'' => "0012",
        _ => "0111 1031 4112 2321 2411 2611",
    }
}

/// A letter's boxes on the grid. A letter that has none of its own is a question mark.
pub fn boxes(letter: u8) -> impl Iterator<Item = Area> {
    outline(letter).as_bytes().chunks(5).map(|digits| {
        let [x, y, w, h] = [0, 1, 2, 3].map(|index| i16::from(digits[index] - b'0'));
        Area::new(x, y, w, h)
    })
}

/// A letter's width on the grid, with the gap that follows it.
pub fn advance(letter: u8) -> i16 {
    boxes(letter).map(|area| area.x + area.w).max().unwrap_or(2) + 1
}
