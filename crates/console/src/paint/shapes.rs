//! How a look is drawn on a shop panel.

use arcade_nextion::rgb565;
use arcade_rules::Suit;

use super::{backdrop::Backdrop, canvas::Canvas};
use crate::{
    area::{Area, Point},
    catalogue::Screen,
    look::{GOLD, Look, PAPER, RAIL, Style},
    scene::Scene,
    slot::{Align, Content, Font, Slot},
};

const HOLLOW: u16 = rgb565(0x084830);
const CRIMSON: u16 = rgb565(0xa02030);
const BRASS: u16 = rgb565(0xb08c38);

pub fn backdrop(canvas: &mut Canvas, screen: Screen) {
    let Backdrop { wall, rails } = Backdrop::of(screen);
    let whole = canvas.surface.scaled(Area::new(0, 0, 480, 320));
    canvas.clear(wall);
    for &rail in rails {
        let rail = canvas.surface.scaled(rail);
        let trim = match (rail.h == whole.h, rail.y) {
            (true, _) => Area::new(rail.w, 0, 1, whole.h),
            (_, 0) => Area::new(0, rail.h, whole.w, 1),
            _ => Area::new(0, rail.y - 1, whole.w, 1),
        };
        canvas.fill(rail, RAIL);
        canvas.fill(trim, BRASS);
    }
}

pub fn slot(canvas: &mut Canvas, scene: &Scene, slot: &Slot, look: &Look) {
    let area = canvas.surface.scaled(slot.area);
    let (middle, ink) = (area.centre().0, look.style.ink());
    match look.style {
        Style::Hidden => {}
        Style::Picture(picture) => scene.draw(slot, picture, &mut canvas.pen(slot.area)),
        Style::Plain | Style::Quiet | Style::Golden | Style::Loss => {
            canvas.fill(area, Backdrop::of(scene.screen).behind(slot.area));
            // Small print keeps its narrow letters whatever its length.
            let narrow = matches!(slot.content, Content::Caption(_, Font::Small));
            let tallest = if area.h <= 20 { area.h } else { area.h * 4 / 5 };
            canvas.write(&look.text, area, tallest, narrow, slot.align, ink);
        }
        Style::EmptyPlace => canvas.rounded(area, HOLLOW),
        Style::Back => {
            canvas.rounded(area, PAPER);
            canvas.fill(area.inset(area.w / 15), CRIMSON);
            draw_suit(canvas, Suit::Diamonds, area.centre(), area.h / 4, GOLD);
            draw_suit(canvas, Suit::Diamonds, area.centre(), area.h / 7, CRIMSON);
        }
        Style::Face(suit) => {
            card(canvas, area, PAPER, look);
            draw_suit(
                canvas,
                suit,
                (middle, area.y + area.h * 18 / 25),
                area.h / 5,
                ink,
            );
        }
        Style::MarkedFace(suit) => {
            card(canvas, area, GOLD, look);
            draw_suit(
                canvas,
                suit,
                (middle, area.y + area.h * 3 / 5),
                area.h / 8,
                ink,
            );
            let band = Area::new(area.x, area.y + area.h * 3 / 4, area.w, area.h / 4);
            canvas.rounded(band.inset(1), RAIL);
            canvas.write("SWAP", band, band.h - 4, false, Align::Centre, GOLD);
        }
        Style::Disabled | Style::Enabled | Style::Suggested => {
            let colour = match look.style {
                Style::Disabled => rgb565(0x10382c),
                Style::Enabled => rgb565(0x28705c),
                _ => GOLD,
            };
            canvas.rounded(area, colour);
            canvas.write(
                &look.text,
                area.inset(2),
                canvas.unit() * 16,
                false,
                Align::Centre,
                ink,
            );
        }
    }
}

fn card(canvas: &mut Canvas, area: Area, paper: u16, look: &Look) {
    canvas.rounded(area, paper);
    let rank = Area::new(area.x, area.y + area.h / 16, area.w, area.h * 3 / 7);
    canvas.write(
        &look.text,
        rank,
        area.h * 3 / 8,
        false,
        Align::Centre,
        look.style.ink(),
    );
}

/// A suit that reaches `half` above and below its centre.
fn draw_suit(canvas: &mut Canvas, suit: Suit, (x, y): Point, half: i16, colour: u16) {
    let radius = if suit.is_red() {
        half / 2
    } else {
        half * 7 / 16
    };
    let mut disc = |dx: i16, dy: i16, radius| canvas.disc((x + dx, y + dy), radius, colour);
    match suit {
        Suit::Diamonds => {
            wedge(canvas, (x, y), half * 4 / 5, -half, colour);
            wedge(canvas, (x, y), half * 4 / 5, half, colour);
        }
        Suit::Hearts => {
            disc(-radius, -radius + 1, radius);
            disc(radius, -radius + 1, radius);
            wedge(
                canvas,
                (x, y - half / 4),
                radius * 2,
                half + half / 4,
                colour,
            );
        }
        Suit::Spades => {
            disc(-radius - 1, half / 4, radius);
            disc(radius + 1, half / 4, radius);
            wedge(
                canvas,
                (x, y + half / 8),
                radius * 2 + 1,
                -half - half / 8,
                colour,
            );
        }
        Suit::Clubs => {
            disc(0, radius - half, radius);
            disc(-radius - half / 8, half / 5, radius);
            disc(radius + half / 8, half / 5, radius);
            disc(0, 0, radius / 2 + 1);
        }
    }
    if !suit.is_red() {
        let stem = (half / 12).max(1);
        canvas.fill(Area::new(x - stem, y, 2 * stem + 1, half), colour);
        canvas.fill(
            Area::new(x - 2 * stem, y + half - 3 * stem, 4 * stem + 1, 2 * stem),
            colour,
        );
        canvas.fill(
            Area::new(x - 4 * stem, y + half - stem, 8 * stem + 1, 2 * stem),
            colour,
        );
    }
}

/// A triangle in steps, from the middle of its base to a tip `height` below, or above if negative.
fn wedge(canvas: &mut Canvas, (x, y): Point, half_base: i16, height: i16, colour: u16) {
    let steps = half_base.clamp(1, 14);
    canvas.series(steps, |canvas, step| {
        let reach = half_base * (steps - 1 - step) / steps;
        let end = y + height * (step + 1) / steps;
        canvas.fill(
            Area::new(x - reach, y.min(end), 2 * reach + 1, (end - y).abs().max(1)),
            colour,
        );
    });
}
