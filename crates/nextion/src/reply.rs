//! What a panel sends.

use crate::END;
use core::fmt;

macro_rules! failures {
    ($($name:ident = $code:literal, $meaning:literal;)*) => {
        /// Why a panel refused an instruction. `failure as u8` is its return code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[repr(u8)]
        pub enum Failure {
            $(#[doc = $meaning] $name = $code,)*
        }

        impl Failure {
            /// The failure with this return code.
            pub const fn from_code(code: u8) -> Option<Failure> {
                match code {
                    $($code => Some(Failure::$name),)*
                    _ => None,
                }
            }
        }

        impl fmt::Display for Failure {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Failure::$name => $meaning,)*
                })
            }
        }
    };
}

failures! {
    Instruction = 0x00, "bad instruction";
    Component = 0x02, "no such component";
    Page = 0x03, "no such page";
    Picture = 0x04, "no such picture";
    Font = 0x05, "no such font";
    File = 0x06, "file operation failed";
    Crc = 0x09, "bad CRC";
    Baud = 0x11, "bad baud rate";
    Waveform = 0x12, "bad waveform or channel";
    Name = 0x1a, "no such variable or attribute";
    Operation = 0x1b, "bad operation on a variable";
    Assignment = 0x1c, "assignment failed";
    Eeprom = 0x1d, "EEPROM failed";
    ArgumentCount = 0x1e, "wrong argument count";
    Io = 0x1f, "I/O failed";
    Escape = 0x20, "bad escape";
    NameLength = 0x23, "name too long";
}

impl core::error::Error for Failure {}

/// One frame from a panel. It displays as a short description in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply<'a> {
    /// `01`: the instruction ran.
    Success,
    /// The instruction was refused.
    Failure(Failure),
    /// `00 00 00`: the panel has restarted.
    Startup,
    /// `88`: the panel is ready after a restart.
    Ready,
    /// `24`: instructions were lost to a full buffer.
    Overflow,
    /// `65`: a component was pressed or released.
    #[allow(missing_docs)]
    Touch { page: u8, id: u8, pressed: bool },
    /// `66`: the page that is showing.
    Page(u8),
    /// `67`, or `68` while asleep: a point was pressed or released.
    #[allow(missing_docs)]
    Point {
        x: u16,
        y: u16,
        pressed: bool,
        asleep: bool,
    },
    /// `70`: text, which need not be valid UTF-8.
    Text(&'a [u8]),
    /// `71`: a number.
    Number(i32),
    /// `86`: the panel fell asleep by itself.
    Slept,
    /// `87`: the panel woke by itself.
    Woke,
    /// `89`: an upgrade from microSD began.
    Upgrading,
    /// `FE`: ready for raw data.
    RawReady,
    /// `FD`: the raw data is complete.
    RawDone,
    /// The answer to `connect`: the comma-separated fields after `comok `.
    Identity(&'a [u8]),
    /// A byte that belongs to no frame.
    Noise(u8),
}

impl<'a> Reply<'a> {
    /// The model named by an [`Identity`](Reply::Identity), such as `NX4832T035_011R`.
    pub fn model(&self) -> Option<&'a [u8]> {
        match self {
            Reply::Identity(fields) => fields.split(|&byte| byte == b',').nth(2),
            _ => None,
        }
    }

    /// Appends the frame as a panel sends it.
    pub fn encode(&self, out: &mut impl Extend<u8>) {
        let mut put = |bytes: &[u8]| out.extend(bytes.iter().copied());
        match *self {
            Reply::Success => put(&[0x01]),
            Reply::Failure(failure) => put(&[failure as u8]),
            Reply::Startup => put(&[0, 0, 0]),
            Reply::Ready => put(&[0x88]),
            Reply::Overflow => put(&[0x24]),
            Reply::Touch { page, id, pressed } => put(&[0x65, page, id, pressed.into()]),
            Reply::Page(page) => put(&[0x66, page]),
            Reply::Point {
                x,
                y,
                pressed,
                asleep,
            } => {
                put(&[0x67 + u8::from(asleep)]);
                put(&x.to_be_bytes());
                put(&y.to_be_bytes());
                put(&[pressed.into()]);
            }
            Reply::Text(text) => {
                put(&[0x70]);
                put(text);
            }
            Reply::Number(number) => {
                put(&[0x71]);
                put(&number.to_le_bytes());
            }
            Reply::Slept => put(&[0x86]),
            Reply::Woke => put(&[0x87]),
            Reply::Upgrading => put(&[0x89]),
            Reply::RawReady => put(&[0xfe]),
            Reply::RawDone => put(&[0xfd]),
            Reply::Identity(fields) => {
                put(b"comok ");
                put(fields);
            }
            Reply::Noise(byte) => return put(&[byte]),
        }
        put(&END);
    }
}

impl fmt::Display for Reply<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edge = |pressed| if pressed { "press" } else { "release" };
        match *self {
            Reply::Success => f.write_str("ok"),
            Reply::Failure(failure) => write!(f, "error: {failure}"),
            Reply::Startup => f.write_str("start-up"),
            Reply::Ready => f.write_str("ready"),
            Reply::Overflow => f.write_str("error: buffer overflow"),
            Reply::Touch { page, id, pressed } => {
                write!(f, "{} component {id} on page {page}", edge(pressed))
            }
            Reply::Page(page) => write!(f, "page is {page}"),
            Reply::Point {
                x,
                y,
                pressed,
                asleep,
            } => {
                let state = if asleep { " while asleep" } else { "" };
                write!(f, "{} at {x},{y}{state}", edge(pressed))
            }
            Reply::Text(text) => write!(f, "text \"{}\"", printable(text)),
            Reply::Number(number) => write!(f, "number {number}"),
            Reply::Slept => f.write_str("fell asleep"),
            Reply::Woke => f.write_str("woke"),
            Reply::Upgrading => f.write_str("upgrading from microSD"),
            Reply::RawReady => f.write_str("ready for raw data"),
            Reply::RawDone => f.write_str("raw data complete"),
            Reply::Identity(fields) => write!(f, "comok {}", printable(fields)),
            Reply::Noise(byte) => write!(f, "noise {byte:02X}"),
        }
    }
}

/// The text, with control characters and broken UTF-8 escaped.
fn printable(text: &[u8]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        for chunk in text.utf8_chunks() {
            for character in chunk.valid().chars() {
                if character.is_control() {
                    write!(f, "{}", character.escape_default())?;
                } else {
                    write!(f, "{character}")?;
                }
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?;
        }
        Ok(())
    })
}
