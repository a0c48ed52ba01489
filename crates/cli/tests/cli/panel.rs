//! `arcade panel` and `arcade console`, as processes on loopback and pseudo-terminals.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

struct Running {
    child: Child,
    address: String,
}

fn arcade(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command
        .args(flags.split(' '))
        .current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

impl Running {
    fn start(flags: &str) -> Running {
        let mut child = arcade(flags)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut address)
            .unwrap();
        address.truncate(address.trim_end().len());
        Running { child, address }
    }

    fn type_in(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(20)))
            .unwrap();
        stream
    }

    fn finish(&mut self) -> (Option<i32>, String) {
        let mut errors = String::new();
        self.child
            .stderr
            .as_mut()
            .unwrap()
            .read_to_string(&mut errors)
            .unwrap();
        (self.child.wait().unwrap().code(), errors)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn expect(stream: &mut TcpStream, bytes: &[u8]) {
    let mut heard = vec![0; bytes.len()];
    stream.read_exact(&mut heard).unwrap();
    assert_eq!(heard, bytes);
}

fn pixels(path: &Path) -> Vec<u8> {
    let file = BufReader::new(fs::File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

/// Waits until the file shows one of the console's stored pictures.
fn await_picture(file: &str, name: &str) {
    let stored =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../console/tests/pictures/{name}.png"));
    let wanted = pixels(&stored);
    let began = Instant::now();
    while pixels(&scratch(file))
        .iter()
        .zip(&wanted)
        .any(|(a, b)| a.abs_diff(*b) > 9)
    {
        assert!(began.elapsed().as_secs() < 30, "never showed {name}");
        thread::sleep(Duration::from_millis(50));
    }
}

fn play_blackjack(panel: &mut Running, file: &str, kind: &str) {
    await_picture(file, &format!("{kind}-menu"));
    panel.type_in("touch 120 290");
    await_picture(file, &format!("{kind}-blackjack-bet"));
    // Sooner, and it would be the end of a double tap on the menu.
    thread::sleep(Duration::from_millis(600));
    panel.type_in("touch 100 290\ntouch 190 290\ntouch 300 290");
    await_picture(file, &format!("{kind}-blackjack-hand"));
    panel.type_in("reset");
    thread::sleep(Duration::from_millis(200));
    await_picture(file, &format!("{kind}-blackjack-hand"));
    panel.type_in("touch 410 290");
    await_picture(file, &format!("{kind}-blackjack-result"));
}

#[test]
fn the_console_plays_a_hand_on_the_panel_over_tcp() {
    let mut panel = Running::start("panel --listen 0 --png tcp.png");
    assert!(panel.address.starts_with("127.0.0.1:"));
    let mut console = Running::start(&format!(
        "console --connect {} --cards Th,4s,6d,8c,2h,3d,2c",
        panel.address
    ));
    play_blackjack(&mut panel, "tcp.png", "project");
    panel.type_in("quit");
    assert_eq!(panel.finish().0, Some(0));
    let (status, errors) = console.finish();
    assert!(
        status == Some(2) && errors.contains(&panel.address),
        "{errors}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_console_plays_a_hand_on_a_blank_panel_through_a_serial_device() {
    let mut panel = Running::start("panel --pty --blank --png pty.png");
    let _console = Running::start(&format!(
        "console --port {} --cards Th,4s,6d,8c,2h,3d,2c",
        panel.address
    ));
    play_blackjack(&mut panel, "pty.png", "shop");
}

#[test]
fn the_panel_outlives_its_clients_its_input_and_bad_lines() {
    let mut panel = Running::start("panel --listen 127.0.0.1:0");
    let mut first = panel.connect();
    first
        .write_all(b"page bench\xff\xff\xffsendme\xff\xff\xff")
        .unwrap();
    first.shutdown(Shutdown::Write).unwrap();
    expect(&mut first, b"\x66\x03\xff\xff\xff");

    let mut second = panel.connect();
    second.write_all(b"sendme\xff\xff\xff").unwrap();
    expect(&mut second, b"\x66\x03\xff\xff\xff");
    panel.type_in(&format!(
        "poke\ntouch 480 1\n{}\nTouch 30, 160\r",
        "x".repeat(100_000)
    ));
    drop(panel.child.stdin.take());
    expect(
        &mut second,
        b"\x65\x03\x03\x01\xff\xff\xff\x65\x03\x03\x00\xff\xff\xff",
    );
    second.write_all(b"sendme\xff\xff\xff").unwrap();
    expect(&mut second, b"\x66\x03\xff\xff\xff");
    panel.child.kill().unwrap();
    let errors = panel.finish().1;
    assert!(
        errors.contains("\"poke\" is not touch")
            && errors.contains("0 to 479")
            && errors.lines().count() == 3,
        "{errors}"
    );
}

#[test]
fn a_layout_in_utf_16_loads_a_png_beside_it() {
    fs::create_dir_all(scratch("project")).unwrap();
    let mut encoder =
        png::Encoder::new(fs::File::create(scratch("project/dot.png")).unwrap(), 2, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&[255, 0, 0, 0, 0, 255])
        .unwrap();
    let layout =
        "\u{feff}nextion-layout 1\r\npanel NX3224\r\nimage 0 file=dot.png\r\npage main pic=0";
    fs::write(
        scratch("project/own.layout"),
        layout
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    )
    .unwrap();
    let _panel = Running::start("panel --listen 0 --layout project/own.layout --png own.png");
    assert_eq!(
        pixels(&scratch("own.png"))[..8],
        [255, 0, 0, 255, 0, 0, 255, 255]
    );
}

#[test]
fn the_picture_never_overwrites_a_layout_or_its_pictures() {
    let layout =
        b"nextion-layout 1 # caf\xe9\npanel nx3224\nimage 0 file=\".\\red.png\"\npage a pic=0";
    fs::write(scratch("kept.layout"), layout).unwrap();
    let stored =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../console/tests/pictures/shop-menu.png");
    fs::copy(&stored, scratch("red.png")).unwrap();
    for png in ["./kept.layout", "red.png"] {
        let output = arcade(&format!(
            "panel --listen 0 --layout kept.layout --png {png}"
        ))
        .output()
        .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && errors.contains("would overwrite"),
            "{errors}"
        );
    }
    assert_eq!(fs::read(scratch("kept.layout")).unwrap(), layout);
    let _panel = Running::start("panel --listen 0 --layout kept.layout --png kept.png");
    assert_eq!(pixels(&scratch("kept.png"))[..40], pixels(&stored)[..40]);
    assert_eq!(pixels(&scratch("red.png")), pixels(&stored));
}

#[test]
fn the_console_runs_the_kids_games_on_an_old_panel() {
    let mut panel = Running::start(
        "panel --listen 0 --quirk ack-after-data,refuse-after-connect --png kids.png",
    );
    let _console = Running::start(&format!("console --connect {} --game kids", panel.address));
    await_picture("kids.png", "project-kids-menu");
    panel.type_in("touch 240 160");
    await_picture("kids.png", "project-simon-ready");
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    fs::write(
        scratch("bad.layout"),
        "nextion-layout 1\npanel NX3224\npage a bco=mauve",
    )
    .unwrap();
    fs::write(scratch("editor.HMI"), [0x80, 0x00, 0xc3]).unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    for (flags, cause) in [
        ("panel", "--listen"),
        ("panel --pty --listen 0", "cannot be used with"),
        ("panel --listen 127.0.0.1:99999", "127.0.0.1:99999"),
        (
            &format!("panel --listen {}", taken.local_addr().unwrap()),
            "cannot listen",
        ),
        ("panel --listen 0 --layout absent.layout", "absent.layout"),
        (
            "panel --listen 0 --layout bad.layout",
            "line 3: bco is \"mauve\"",
        ),
        ("panel --listen 0 --layout editor.HMI", "not UTF-8"),
        ("panel --listen 0 --blank TFT", "not a model"),
        ("panel --listen 0 --png no/folder/a.png", "cannot write"),
        ("panel --listen 0 --quirk wobbly", "not a quirk"),
        ("console --listen 0 --redraw 0", "1..=3600"),
        ("console --port no-such-port", "no-such-port"),
        ("console --listen 0 --game chess", "not a game"),
        ("console --listen 0 --dealer shark", "not a dealer"),
        ("console --listen 0 --baud 1234", "115200"),
        ("console --listen 0 --cards As,Zz", "\"Zz\" is not a card"),
        (
            "console --listen 0 --game draw --cards As,As",
            "Ace of spades",
        ),
    ] {
        let output = arcade(flags).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && errors.contains(cause),
            "{flags}: {errors}"
        );
    }
}
