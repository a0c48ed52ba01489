//! Finding the grid in some text: its lines, its cells and its header.

use super::label::{card_points, words};
use crate::chart::UP_CARDS;

/// In the order of trying.
const SEPARATORS: [u8; 5] = *b",;\t| ";
/// A line with fewer of the dealer's cards is not meant as a header.
const FEWEST_CARDS: usize = 7;

pub struct Line {
    pub number: u64,
    pub cells: Vec<String>,
    /// Whether only spaces separated its cells.
    pub is_words: bool,
}

impl Line {
    /// Up to the last cell that is not empty.
    fn width(&self) -> usize {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty());
        last.map_or(0, |last| last + 1)
    }
}

/// The lines of the text, split by the separator that gives it a header.
pub fn lines(text: &str) -> Result<Vec<Line>, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace('\u{feff}', "").replace('\u{a0}', " ");
    let split = |separator: u8| {
        let is_words = separator == b' ';
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).flexible(true);
        let records = reader.delimiter(separator).from_reader(text.as_bytes());
        let line = |record: csv::StringRecord| {
            // The reader counts the empty lines before a record as part of it.
            let place = record.position()?;
            let rest = text.bytes().skip(place.byte() as usize);
            let cells = record
                .iter()
                .map(|cell| cell.trim_matches([' ', '\t', '"', '*']));
            let cells = cells.filter(|cell| !(is_words && cell.is_empty()));
            Some(Line {
                number: place.line() + rest.take_while(|&byte| byte == b'\n').count() as u64,
                cells: cells.map(String::from).collect(),
                is_words,
            })
        };
        records.into_records().flatten().filter_map(line).collect()
    };
    let has_header = |lines: &Vec<Line>| lines.iter().any(|it| !matches!(Header::of(it), Ok(None)));
    let mut grids = SEPARATORS.into_iter().map(split);
    grids.find(has_header).ok_or_else(|| {
        "it has no header: a chart has the dealer's cards across the top, as in \
         hand,2,3,4,5,6,7,8,9,10,A, and then a row for each hand"
            .into()
    })
}

/// Where a grid keeps each thing, counting from 0.
pub struct Header {
    /// What stands before the dealer's cards.
    pub corner: String,
    /// Each of the dealer's cards: its points, and its column.
    up_cards: Vec<(u8, usize)>,
    /// The columns called `section` and `hand`, as in the charts that we write.
    named: Option<[usize; 2]>,
    width: usize,
}

/// Such as `10`, `Ten`, `vs A` or `10/J/Q/K`.
fn up_card(cell: &str) -> Option<u8> {
    let words = words(cell);
    let is_card = |word: &&String| !["dealer", "up", "v", "vs", "-"].contains(&word.as_str());
    let mut cards = words.iter().filter(is_card).map(|word| card_points(word));
    let first = cards.next()??;
    cards.all(|card| card == Some(first)).then_some(first)
}

impl Header {
    /// `None` for any other line.
    pub fn of(line: &Line) -> Result<Option<Header>, String> {
        let cells = line.cells.iter().enumerate();
        let up_cards: Vec<_> =
            (cells.filter_map(|(place, cell)| Some((up_card(cell)?, place)))).collect();
        let columns = |up: u8| up_cards.iter().filter(|card| card.0 == up).count();
        if (2..=11).filter(|&up| columns(up) > 0).count() < FEWEST_CARDS {
            return Ok(None);
        }
        for (up, label) in (2..).zip(UP_CARDS) {
            match columns(up) {
                0 => Err(format!("the header has no column for the dealer's {label}")),
                2.. if up != 10 => Err(format!(
                    "the header has two columns for the dealer's {label}"
                )),
                _ => Ok(()),
            }?;
        }
        let named = |name| (line.cells.iter()).position(|cell| cell.eq_ignore_ascii_case(name));
        Ok(Some(Header {
            corner: line.cells[..up_cards[0].1].join(" "),
            named: named("section").zip(named("hand")).map(Into::into),
            width: line.width(),
            up_cards,
        }))
    }

    /// A line's labels, its cell under each of the dealer's cards, and any cell past the header's.
    ///
    /// A label may take more cells than the header's corner, as an unquoted `A,7` does, or fewer,
    /// where words are cells.
    pub fn split<'a>(
        &self,
        line: &'a Line,
        is_move: impl Fn(&str) -> bool,
    ) -> (Vec<&'a str>, Vec<(u8, &'a str)>, &'a str) {
        let cell = |place: usize| line.cells.get(place).map_or("", String::as_str);
        let first = self.up_cards[0].1;
        // Where the moves begin if they run to the end of the line.
        let latest = (first + line.width()).saturating_sub(self.width);
        let (mut places, latest) = match line.is_words {
            true => (0..line.width(), latest),
            false => (first..latest, latest.max(first)),
        };
        let start = places.find(|&place| is_move(cell(place))).unwrap_or(latest);
        let labels = match self.named.filter(|_| !line.is_words) {
            Some(named) => named.into_iter().chain(first..start).map(cell).collect(),
            None => (0..start).map(cell).collect(),
        };
        let under = |&(up, place): &(u8, usize)| (up, cell(place - first + start));
        let cells = self.up_cards.iter().map(under).collect();
        (labels, cells, cell(self.width - first + start))
    }
}
