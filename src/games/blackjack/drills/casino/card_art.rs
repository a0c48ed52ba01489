//! A strategy card as a drawing, so that the screen, the paper and the picture are the same.

use super::card_rows::Block;
use super::placards::small_print;
use arcade_odds::{Cell, UP_CARDS};
use arcade_rules::blackjack::{FiveCard, Move, Rules, Table};

/// A bank card is 54 by 85.6 mm, and a unit a quarter of a millimetre.
const WIDTH: f64 = 216.0;
const WALLET_HEIGHT: f64 = 342.0;
/// As a phone's screen.
const PHONE_HEIGHT: f64 = 468.0;
pub const PICTURE_PIXELS: (u32, u32) = (5 * WIDTH as u32, 5 * PHONE_HEIGHT as u32);
const MARGIN: f64 = 6.0;
const LABELS: f64 = 49.0;
const COLUMN: f64 = (WIDTH - 2.0 * MARGIN - LABELS) / 10.0;
const LINE: f64 = 10.0;
/// As many letters as fit a line of small print.
const LINE_LETTERS: usize = 50;
const INK: &str = "#14201b";
const GREEN: &str = "#0b3d2b";

fn colour(choice: Move) -> &'static str {
    match choice {
        Move::Hit => "#e9ecea",
        Move::Stand => "#f7aaa6",
        Move::Double => "#9cc6fa",
        Move::Split => "#8fdba9",
        _ => "#d5b6f7",
    }
}

fn wrap(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines
            .last_mut()
            .filter(|line| line.len() + word.len() < LINE_LETTERS)
        {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

/// What the card says beside its cells. The first is about insurance.
pub fn notes(rules: &Rules) -> Vec<String> {
    let mut notes = vec![
        "Never take insurance or even money.".into(),
        "A small letter is the move when the first is not allowed. A soft hand has an ace that counts 11.".into(),
        small_print(rules).join(". ") + ".",
    ];
    if rules.five_card != FiveCard::Off {
        notes.push("Five cards win, so hit longer hands more than this.".into());
    }
    notes
}

/// One side of a card, drawn from the top down.
struct Side {
    svg: String,
    y: f64,
}

impl Side {
    fn new(height: f64, heading: &str) -> Side {
        let mut side = Side {
            svg: String::new(),
            y: 24.0,
        };
        side.fill([0.0, 0.0, WIDTH, height], "#fff");
        side.fill([0.0, 0.0, WIDTH, 21.0], GREEN);
        side.write(
            [WIDTH / 2.0, 10.5],
            r##"fill="#f4e6b4" font-size="11""##,
            heading,
        );
        side
    }

    fn fill(&mut self, [x, y, width, height]: [f64; 4], colour: &str) {
        self.svg += &format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}"/>"#
        );
    }

    fn write(&mut self, [x, y]: [f64; 2], look: &str, words: &str) {
        self.svg += &format!(r#"<text x="{x:.1}" y="{y:.1}" dy=".35em" {look}>{words}</text>"#);
    }

    fn row(&mut self, height: f64, label: &str, look: &str, cells: [(&str, String); 10]) {
        let middle = self.y + height / 2.0;
        self.write([MARGIN + LABELS / 2.0, middle], look, label);
        for (column, (colour, words)) in cells.into_iter().enumerate() {
            let x = MARGIN + LABELS + COLUMN * column as f64;
            self.fill([x + 0.4, self.y + 0.4, COLUMN - 0.8, height - 0.8], colour);
            self.write([x + COLUMN / 2.0, middle], look, &words);
        }
        self.y += height;
    }

    /// The blocks share what is left above `bottom`.
    fn blocks(&mut self, blocks: &[Block], bottom: f64) {
        let rows: usize = blocks.iter().map(|block| block.rows.len() + 1).sum();
        let height = ((bottom - self.y - 3.0 * blocks.len() as f64) / rows as f64).min(22.0);
        let cell = |cell: Option<Cell>| {
            cell.map_or(("none", String::new()), |it| {
                (colour(it.best), it.to_string())
            })
        };
        for block in blocks {
            self.fill(
                [MARGIN, self.y, WIDTH - 2.0 * MARGIN - 0.4, height - 0.4],
                GREEN,
            );
            self.row(
                height,
                block.title,
                r##"fill="#fff""##,
                UP_CARDS.map(|up| ("none", up.into())),
            );
            for (label, cells) in &block.rows {
                self.row(height, label, "", cells.map(cell));
            }
            self.y += 3.0;
        }
    }

    /// Blocks, and under them the key to the colours and the notes.
    fn blocks_and_notes(&mut self, blocks: &[Block], rules: &Rules, height: f64) {
        let notes = notes(rules);
        let lines: Vec<_> = notes[1..].iter().flat_map(|note| wrap(note)).collect();
        self.blocks(blocks, height - 33.0 - LINE * lines.len() as f64);
        let key = [
            (Move::Hit, "H"),
            (Move::Stand, "S"),
            (Move::Double, "D"),
            (Move::Split, "P"),
            (Move::Surrender, "R"),
        ];
        let key = &key[..4 + usize::from(rules.surrender)];
        let words =
            |&(choice, letter): &(Move, &str)| format!("{letter} {}", choice.label(Table::Casino));
        let room = |entry| words(entry).len() as f64 + 2.0;
        let (mut x, letters) = (MARGIN, key.iter().map(room).sum::<f64>());
        for entry in key {
            let width = (WIDTH - 2.0 * MARGIN) * room(entry) / letters;
            self.fill([x, self.y, width - 0.8, 13.0], colour(entry.0));
            self.write(
                [x + width / 2.0, self.y + 6.5],
                r#"font-size="8""#,
                &words(entry),
            );
            x += width;
        }
        self.y += 21.0;
        self.write([WIDTH / 2.0, self.y], r##"fill="#a3172a""##, &notes[0]);
        for line in lines {
            self.y += LINE;
            self.write(
                [WIDTH / 2.0, self.y + 1.0],
                r#"font-size="8" font-weight="400""#,
                &line,
            );
        }
    }
}

fn document(width: f64, height: f64, size: &str, body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {size} font-family="Arial,Helvetica,sans-serif" font-size="9" font-weight="700" text-anchor="middle" fill="{INK}">{body}</svg>"#
    )
}

const HEADING: &str = "Your hand against the dealer's card";

pub fn for_a_phone(blocks: &[Block], rules: &Rules) -> String {
    let mut side = Side::new(PHONE_HEIGHT, HEADING);
    side.blocks_and_notes(blocks, rules, PHONE_HEIGHT);
    let size = format!(
        r#"width="{}" height="{}""#,
        PICTURE_PIXELS.0, PICTURE_PIXELS.1
    );
    document(WIDTH, PHONE_HEIGHT, &size, &side.svg)
}

/// Two sides, to cut out as one and fold.
pub fn for_a_wallet(blocks: &[Block], rules: &Rules) -> String {
    let [mut front, mut back] = [HEADING; 2].map(|heading| Side::new(WALLET_HEIGHT, heading));
    let (totals, pairs) = blocks.split_at(blocks.len().saturating_sub(1));
    front.blocks(totals, WALLET_HEIGHT - 3.0);
    back.blocks_and_notes(pairs, rules, WALLET_HEIGHT);
    let body = format!(
        r##"{}<g transform="translate({WIDTH})">{}</g><g fill="none" stroke="#777" stroke-width=".6"><rect width="100%" height="100%"/><path d="M{WIDTH} 0V{WALLET_HEIGHT}" stroke-dasharray="3"/></g>"##,
        front.svg, back.svg
    );
    document(
        2.0 * WIDTH,
        WALLET_HEIGHT,
        r#"width="108mm" height="85.5mm""#,
        &body,
    )
}
