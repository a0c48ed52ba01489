//! The manual's `avrdude` line, against Arduino's own bootloader.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpListener,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use arcade_simulator::{BOOTLOADER_START, Mega};

use crate::{bench::ERASED, image::Image};

pub const BOOTLOADER: &str =
    "/usr/share/arduino/hardware/arduino/avr/bootloaders/stk500v2/stk500boot_v2_mega2560.hex";
const MANUAL: &str = include_str!("../../../../docs/firmware.md");

#[test]
fn the_manuals_line_flashes_the_image() {
    let (image, cable) = (
        Image::named("arcade"),
        TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let line = MANUAL
        .lines()
        .find(|line| line.starts_with("avrdude "))
        .unwrap();
    let line = line.replace(
        "/dev/ttyACM0",
        &format!("net:{}", cable.local_addr().unwrap()),
    );
    let avrdude = Command::new("avrdude")
        .args(line.split(' ').skip(1))
        .arg("-q")
        .current_dir(image.hex.parent().unwrap())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    let (mut usb, _) = cable.accept().unwrap();
    usb.set_nodelay(true).unwrap();
    usb.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut mega = Mega::with_bootloader(Path::new(BOOTLOADER));
    (0..5).for_each(|_| drop(mega.step()));
    // The chip stands still while avrdude thinks, so the bootloader's patience never runs out.
    let mut request = [0; 1024];
    loop {
        match usb.read(&mut request) {
            Ok(0) => break,
            Ok(count) => mega.receive(&request[..count], 115_200),
            Err(error) if error.kind() == ErrorKind::ConnectionReset => break,
            Err(error) => panic!("{error}"),
        }
        let (mut reply, mut quiet_ms) = (Vec::new(), 0);
        while quiet_ms < if reply.is_empty() { 100 } else { 2 } {
            let sent = mega.step();
            quiet_ms = if sent.is_empty() && !mega.is_receiving() {
                quiet_ms + 1
            } else {
                0
            };
            reply.extend(sent);
        }
        usb.write_all(&reply).unwrap();
    }

    let finished = avrdude.wait_with_output().unwrap();
    let said = String::from_utf8_lossy(&finished.stderr);
    assert!(
        finished.status.success() && said.contains("verified"),
        "{said}"
    );
    let mut wanted = Mega::new(&image.hex, &ERASED);
    assert!(mega.flash()[..BOOTLOADER_START] == wanted.flash()[..BOOTLOADER_START]);
    (0..500).for_each(|_| drop(mega.step()));
    assert!(
        !mega.writes.is_empty(),
        "the firmware has started, and counted a power-up"
    );
}
