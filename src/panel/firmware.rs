//! The firmware's images, and how to put one on a board.

use crate::widget::Section;
use leptos::prelude::*;

/// `scripts/build` sets this when it has the tools to build the images.
const HAS_IMAGES: bool = option_env!("ARCADE_HAS_FIRMWARE").is_some();

const IMAGES: [(&str, &str); 5] = [
    ("arcade", "All card games"),
    ("blackjack", "Blackjack"),
    ("draw", "Five Card Draw"),
    ("video", "Video poker"),
    ("kids", "Kids' games"),
];

const AVRDUDE: &str = "avrdude -p m2560 -c wiring -P /dev/ttyACM0 -D -U flash:w:arcade.hex:i";

#[component]
pub fn Firmware() -> impl IntoView {
    let link = |(name, title)| {
        view! {
            <a class="button" href=format!("firmware/{name}.hex") download="">
                {title}
                " "
                <small>{name} ".hex"</small>
            </a>
        }
    };
    let no_images = || {
        view! {
            <p>
                "This copy of the site was built without the images. To build them, run "
                <code>"scripts/firmware"</code> " in the source folder."
            </p>
        }
    };
    view! {
        <div class="firmware">
            <Section title="Build your own">
                <div class="wiring" inner_html=include_str!("../../firmware/wiring.svg")></div>
                <ol>
                    <li>
                        <p>"Wire any Nextion panel to an Arduino Mega 2560. It needs no project of ours."</p>
                        <p>
                            <b>"A large panel draws more current than a USB port has."</b>
                            " Give it its own 5\u{a0}V supply, and join the grounds."
                        </p>
                    </li>
                    <li>
                        <Show when=|| HAS_IMAGES fallback=no_images>
                            <p>"Download an image."</p>
                            <div class="images">{IMAGES.map(link)}</div>
                        </Show>
                    </li>
                    <li>
                        <p>"Flash it, with your own port and file name."</p>
                        <code>{AVRDUDE}</code>
                    </li>
                </ol>
                <p class="aside">"Tested on a simulated Mega and an emulated panel. No physical board was used."</p>
            </Section>
        </div>
    }
}

#[test]
fn the_line_is_the_one_that_the_simulator_tries() {
    assert!(
        include_str!("../../docs/firmware.md")
            .lines()
            .any(|line| line == AVRDUDE)
    );
}
