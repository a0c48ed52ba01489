//! Facts that hold for every panel.

/// Ends every instruction and every reply.
pub const END: [u8; 3] = [0xff; 3];

/// How many bytes a panel holds before it has run them.
pub const BUFFER_BYTES: usize = 1024;

/// The rate of a panel as it leaves the factory.
pub const DEFAULT_BAUD: u32 = 9600;

/// The rates that `baud=` takes.
pub const BAUD_RATES: [u32; 13] = [
    2400, 4800, 9600, 19_200, 31_250, 38_400, 57_600, 115_200, 230_400, 250_000, 256_000, 512_000,
    921_600,
];

/// The width and height in pixels of a model such as `NX4832T035_011R`, in landscape.
pub fn screen_size(model: &[u8]) -> Option<(u16, u16)> {
    Some(match model.get(..6)? {
        b"NX3224" => (320, 240),
        b"NX4024" => (400, 240),
        b"NX4827" => (480, 272),
        b"NX4832" => (480, 320),
        b"NX8048" => (800, 480),
        b"NX1060" => (1024, 600),
        _ => return None,
    })
}

/// The colour `0xRRGGBB` as the 16-bit number that instructions take.
pub const fn rgb565(rgb: u32) -> u16 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    (red as u16 >> 3) << 11 | (green as u16 >> 2) << 5 | blue as u16 >> 3
}
