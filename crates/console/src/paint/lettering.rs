//! Capitals on a grid seven high, each made of as few boxes as stay legible, since every box is
//! an instruction on the wire.

use crate::area::Area;

pub const HEIGHT: i16 = 7;

/// Each group of four digits is a box: x, y, width, height. As numbers in code they stay in an
/// AVR's flash, where strings would be copied to its RAM.
#[rustfmt::skip]
#[inline(never)]
fn outline(letter: u8) -> u128 {
    match letter.to_ascii_uppercase() {
        b' ' => 0,
        b'A' => 0x0116_4116_1031_1431,
        b'B' => 0x0017_1031_1331_1631_4112_4412,
        b'C' => 0x0115_1031_1631_4111_4511,
        b'D' => 0x0017_1031_1631_4115,
        b'E' => 0x0017_1041_1331_1641,
        b'F' => 0x0017_1041_1331,
        b'G' => 0x0115_1031_1631_4313_2321,
        b'H' => 0x0017_4017_1331,
        b'I' => 0x1017_0031_0631,
        b'J' => 0x4016_1631_0412,
        b'K' => 0x0017_1321_3211_4012_3411_4512,
        b'L' => 0x0017_1631,
        b'M' => 0x0017_4017_1111_3111_2212,
        b'N' => 0x0017_4017_1211_2311_3411,
        b'O' | b'0' => 0x0115_4115_1031_1631,
        b'P' => 0x0017_1031_1331_4112,
        b'Q' => 0x0115_4114_1031_1621_2411_3511_4611,
        b'R' => 0x0017_1031_1331_4112_3411_4512,
        b'S' => 0x1041_0112_1331_4412_0641,
        b'T' => 0x0051_2116,
        b'U' => 0x0016_4016_1631,
        b'V' => 0x0014_4014_1412_3412_2611,
        b'W' => 0x0016_4016_2313_1611_3611,
        b'X' => 0x0012_4012_1213_3213_2311_0512_4512,
        b'Y' => 0x0013_4013_1331_2413,
        b'Z' => 0x0051_4111_3211_2311_1411_0511_0651,
        b'1' => 0x1017_0111_0631,
        b'2' => 0x0111_1031_4112_2321_1411_0511_0651,
        b'3' => 0x0041_4112_1331_4412_0641,
        b'4' => 0x0014_0451_3017,
        b'5' => 0x0051_0112_1231_4313_0641,
        b'6' => 0x1031_0115_1331_4412_1631,
        b'7' => 0x0051_4112_3311_2413,
        b'8' => 0x1031_1331_1631_0112_4112_0412_4412,
        b'9' => 0x1031_0112_1331_4115_1631,
        b'$' => 0x1141_0211_1331_4411_0541_2017,
        b'+' => 0x0351_2115,
        b'-' => 0x0341,
        b'.' => 0x0611,
        b',' => 0x1511_0611,
        b':' => 0x0211_0511,
        b';' => 0x1211_1511_0611,
        b'!' => 0x0015_0611,
        b'\'' => 0x0012,
        _ => 0x0111_1031_4112_2321_2411_2611,
    }
}

/// A letter's boxes on the grid. A letter that has none of its own is a question mark.
pub fn boxes(letter: u8) -> impl Iterator<Item = Area> {
    let bytes = outline(letter).to_le_bytes();
    (0..bytes.len() / 2).map_while(move |part| {
        let (size, place) = (bytes[2 * part], bytes[2 * part + 1]);
        let [x, y, w, h] = [place >> 4, place & 15, size >> 4, size & 15].map(i16::from);
        (size != 0).then_some(Area::new(x, y, w, h))
    })
}

/// How many boxes a letter has.
pub fn count(letter: u8) -> u16 {
    let bytes = outline(letter).to_le_bytes();
    bytes.iter().step_by(2).filter(|&&size| size != 0).count() as u16
}

/// A letter's width on the grid, with the gap that follows it.
pub fn advance(letter: u8) -> i16 {
    match letter.to_ascii_uppercase() {
        b'.' | b':' | b'!' | b'\'' => 2,
        b' ' | b',' | b';' => 3,
        b'I' | b'1' => 4,
        b'L' | b'-' => 5,
        _ => 6,
    }
}

#[test]
fn every_letter_is_as_wide_as_its_boxes() {
    for letter in b'!'..=b'~' {
        let width = boxes(letter).map(|area| area.x + area.w).max();
        assert_eq!(width, Some(advance(letter) - 1), "{}", char::from(letter));
    }
}
