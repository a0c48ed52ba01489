//! A pseudo-terminal, which another program opens as if it were a serial port.

use rustix::{
    fs::{Mode, OFlags},
    pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt},
    termios::{OptionalActions, tcgetattr, tcsetattr},
};
use std::{fs::File, io, os::fd::OwnedFd};

pub struct Pty {
    pub ours: File,
    pub path: String,
    /// Held open, so that the line stays up while clients come and go.
    pub theirs: OwnedFd,
}

pub fn open() -> io::Result<Pty> {
    let ours = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
    grantpt(&ours)?;
    unlockpt(&ours)?;
    let path = ptsname(&ours, Vec::new())?;
    let theirs = rustix::fs::open(&path, OFlags::RDWR | OFlags::NOCTTY, Mode::empty())?;
    let mut settings = tcgetattr(&theirs)?;
    settings.make_raw();
    tcsetattr(&theirs, OptionalActions::Now, &settings)?;
    Ok(Pty {
        ours: ours.into(),
        path: path.to_string_lossy().into_owned(),
        theirs,
    })
}
