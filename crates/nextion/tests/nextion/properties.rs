//! Any bytes, in any chunks.

use arcade_nextion::{END, emulator::Panel};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

fn panel() -> Panel {
    Panel::new(include_str!("../sample.layout").parse().unwrap())
}

/// Instructions that are mostly right, with wild values, and some bytes changed.
fn stream(random: &mut ChaCha8Rng, instructions: usize) -> Vec<u8> {
    let forms = [
        "fill _,_,_,_,_",
        "line _,_,_,_,_",
        "draw _,_,_,_,_",
        "cir _,_,_,_",
        "cirs _,_,_,_",
        "pic _,_,_",
        "picq _,_,_,_,_",
        "xpic _,_,_,_,_,_,_",
        "xstr _,_,_,_,0,_,_,_,_,_,\"é\\rW\"",
        "page _",
        "vis _,_",
        "ref _",
        "get b[_].txt",
        "n0.val=_/_%_<<_",
        "n0.lenth=_",
        "j0.val=_",
        "t0.txt+=\"€é\"",
        "t0.txt-=_",
        "t0.txt=t0.txt+t0.txt",
        "t0.ycen=_",
        "b0.pic2=_",
        "sleep=_",
        "wup=_",
        "bkcmd=_",
        "ref_stop",
        "ref_star",
    ];
    let values = [
        "0",
        "0",
        "1",
        "1",
        "2",
        "3",
        "7",
        "100",
        "255",
        "319",
        "-1",
        "-50",
        "65535",
        "2147483647",
        "-2147483648",
        "\"a\"",
        "sys0",
    ];
    let mut bytes = Vec::new();
    for _ in 0..instructions {
        for byte in forms.choose(random).unwrap().bytes() {
            match byte {
                _ if random.random_ratio(1, 150) => bytes.push(random.random()),
                b'_' if bytes.last() != Some(&b'f') => {
                    bytes.extend(values.choose(random).unwrap().bytes())
                }
                _ => bytes.push(byte),
            }
        }
        bytes.extend(END);
    }
    bytes
}

#[test]
fn chunks_make_no_difference_and_nothing_panics() {
    for seed in 0..30 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let bytes = stream(&mut random, 200);
        let (mut whole, mut chunked) = (panel(), panel());
        whole.receive(&bytes);
        bytes
            .chunks(random.random_range(1..30))
            .for_each(|chunk| chunked.receive(chunk));
        assert_eq!(whole.take_output(), chunked.take_output(), "seed {seed}");
        assert!(whole.pixels() == chunked.pixels(), "seed {seed}");

        whole.receive(b"sendme\xff\xff\xff");
        assert_eq!(whole.take_output(), [0x66, whole.page(), 0xff, 0xff, 0xff]);
    }
}

#[test]
fn text_cut_at_every_byte_of_a_character_is_kept_and_drawn() {
    for padding in 0..=10 {
        let text = format!("{}🂡é€", "a".repeat(padding));
        let mut panel = panel();
        panel.take_output();
        panel.receive(
            &[
                format!("t0.txt=\"{text}\"").as_bytes(),
                &END,
                b"get t0.txt",
                &END,
            ]
            .concat(),
        );
        let kept = &text.as_bytes()[..text.len().min(10)];
        assert_eq!(panel.take_output(), [b"\x70", kept, &END].concat());
    }
}

/// `Debug` prints all that a panel holds, so its length follows the memory in use.
#[test]
fn no_input_grows_the_panel_even_if_nobody_reads_its_replies() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let noise: Vec<u8> = (0..200_000).map(|_| random.random()).collect();
    let floods = [
        noise,
        b"x".repeat(200_000),
        b"\xff".repeat(200_000),
        b"connect\xff\xff\xff".repeat(20_000),
        b"ref_stop\xff\xff\xfft0.txt+=\"abc\"\xff\xff\xff".repeat(10_000),
        b"delay=9\xff\xff\xff".repeat(20_000),
    ];
    for flood in floods {
        let mut panel = panel();
        let mut held_after_flood = || {
            panel.receive(&flood);
            format!("{panel:?}").len()
        };
        let (first, _, third) = (held_after_flood(), held_after_flood(), held_after_flood());
        assert!(third <= first + 100, "{first} grew to {third}");
    }
}
