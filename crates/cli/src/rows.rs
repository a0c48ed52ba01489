//! Rows of cells, as people type them and spreadsheets save them.

use crate::Outcome;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{self, BufRead, BufReader, Read};

/// A stream of rows, in constant memory.
pub struct Rows<R: Read>(csv::Reader<Lines<R>>);

impl<R: Read> Rows<R> {
    /// A row of more than `longest_row` bytes is an error.
    pub fn new(bytes: R, longest_row: usize) -> Rows<R> {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .strip_bom(true)
            .build(bytes);
        let lines = Lines {
            text: BufReader::new(text),
            number: 0,
            last: b'\n',
            row_length: 0,
            longest_row,
        };
        let mut builder = csv::ReaderBuilder::new();
        Rows(builder.has_headers(false).flexible(true).from_reader(lines))
    }

    /// The next row that is not empty, with its line number. Commas, semicolons and tabs all
    /// separate cells.
    pub fn next(&mut self) -> Outcome<Option<(u64, Vec<String>)>> {
        let mut record = csv::StringRecord::new();
        while self.0.read_record(&mut record)? {
            self.0.get_mut().row_length = 0;
            let cells = record.iter().flat_map(|field| field.split([';', '\t']));
            let trimmed = |cell: &str| {
                cell.trim_matches(|c: char| c == '"' || c.is_whitespace())
                    .to_owned()
            };
            let cells: Vec<String> = cells.map(trimmed).collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                return Ok(Some((self.0.get_ref().number, cells)));
            }
        }
        Ok(None)
    }

    /// Whether getting the next row may mean waiting for more input.
    pub fn may_wait(&self) -> bool {
        let is_blank = |byte: &u8| byte.is_ascii_whitespace() || b",;\"".contains(byte);
        let ahead = self.0.get_ref().text.buffer().iter();
        !ahead
            .skip_while(|byte| is_blank(byte))
            .any(|byte| b"\r\n".contains(byte))
    }
}

/// Hands over one line at a time, so as to number the lines and limit their length.
struct Lines<R: Read> {
    text: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    number: u64,
    last: u8,
    row_length: usize,
    longest_row: usize,
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let is_end = |byte: &u8| b"\r\n".contains(byte);
        let line = self
            .text
            .fill_buf()?
            .split_inclusive(is_end)
            .next()
            .unwrap_or_default();
        let line = &line[..line.len().min(into.len())];
        let (Some(&first), Some(&last)) = (line.first(), line.last()) else {
            return Ok(0);
        };
        self.number += u64::from(is_end(&self.last) && (self.last, first) != (b'\r', b'\n'));
        self.row_length += line.len() - usize::from(is_end(&last));
        if self.row_length > self.longest_row {
            let cause = format!(
                "line {}: it is longer than {} bytes",
                self.number, self.longest_row
            );
            return Err(io::Error::other(cause));
        }
        let length = line.len();
        into[..length].copy_from_slice(line);
        self.last = last;
        self.text.consume(length);
        Ok(length)
    }
}
