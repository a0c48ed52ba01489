use arcade_nextion::{Decoder, Failure, Reply};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

fn decoded<const N: usize>(chunks: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<String> {
    let (mut decoder, mut replies) = (Decoder::<N>::new(), Vec::new());
    for chunk in chunks {
        decoder.feed(chunk.as_ref(), |reply| replies.push(reply.to_string()));
    }
    replies
}

#[test]
fn every_frame_reads_and_writes_the_vendors_bytes_however_it_is_split() {
    let point = |asleep| Reply::Point {
        x: 122,
        y: 511,
        pressed: true,
        asleep,
    };
    let frames: [(&[u8], Reply); 19] = [
        (b"\x01", Reply::Success),
        (b"\x00", Reply::Failure(Failure::Instruction)),
        (b"\x00\x00\x00", Reply::Startup),
        (b"\x1a", Reply::Failure(Failure::Name)),
        (b"\x24", Reply::Overflow),
        (
            b"\x65\x02\xff\x00",
            Reply::Touch {
                page: 2,
                id: 255,
                pressed: false,
            },
        ),
        (b"\x66\xff", Reply::Page(255)),
        (b"\x67\x00\x7a\x01\xff\x01", point(false)),
        (b"\x68\x00\x7a\x01\xff\x01", point(true)),
        (b"\x70", Reply::Text(b"")),
        (b"\x70ab\xc3", Reply::Text(b"ab\xc3")),
        (b"\x71\xff\xff\xff\xff", Reply::Number(-1)),
        (b"\x71\xff\xff\xff\x00", Reply::Number(0xff_ffff)),
        (b"\x86", Reply::Slept),
        (b"\x87", Reply::Woke),
        (b"\x88", Reply::Ready),
        (b"\xfd", Reply::RawDone),
        (b"\xfe", Reply::RawReady),
        (b"comok 1,0,NX3224", Reply::Identity(b"1,0,NX3224")),
    ];
    let mut stream = Vec::new();
    for (body, reply) in frames {
        let start = stream.len();
        reply.encode(&mut stream);
        assert_eq!(stream[start..], [body, b"\xff\xff\xff"].concat());
    }
    for size in 1..=stream.len() {
        assert_eq!(
            decoded::<32>(stream.chunks(size)),
            frames.map(|(_, reply)| reply.to_string())
        );
    }
}

#[test]
fn a_touch_survives_any_stray_byte_that_does_not_begin_a_longer_frame() {
    for stray in (0..=255).filter(|byte| ![0x70, 0x71].contains(byte)) {
        let replies = decoded::<32>([
            &[stray][..],
            b"\x65\x01\x07\x01\xff\xff\xff\x01\xff\xff\xff",
        ]);
        assert_eq!(
            replies[replies.len() - 2..],
            ["press component 7 on page 1", "ok"],
            "{stray:02x}"
        );
    }
}

#[test]
fn long_text_is_cut_and_what_follows_is_read() {
    for length in 11..40 {
        let stream = [
            b"\x70",
            &b"abcdefghijklmnopqrstuvwxyzabcdefghijklmn"[..length],
            b"\xff\xff\xff\x01\xff\xff\xff",
        ];
        let kept = &"abcdefghijkl"[..length.min(12)];
        assert_eq!(
            decoded::<16>(stream),
            [format!("text \"{kept}\""), "ok".into()]
        );
    }
}

#[test]
fn text_is_shown_without_control_characters() {
    assert_eq!(
        Reply::Text(b"\x1b[2J\xc3\xa9\xc3").to_string(),
        "text \"\\u{1b}[2Jé\\xc3\""
    );
}

#[test]
fn any_bytes_decode_alike_in_any_chunks() {
    let likely = b"\xff\xff\xff\xff\xff\x00\x01\x65\x66\x67\x70\x71comk ";
    for seed in 0..200 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut byte = || {
            likely
                .get(random.random_range(0..20))
                .copied()
                .unwrap_or(random.random())
        };
        let stream: Vec<u8> = (0..1000).map(|_| byte()).collect();
        let size = random.random_range(1..20);
        assert_eq!(
            decoded::<16>(stream.chunks(size)),
            decoded::<16>([&stream]),
            "seed {seed}"
        );
    }
}
