//! Runs one instruction.

use std::mem;

use super::{
    machine::Machine,
    quirk::Quirk,
    syntax::{Value, exactly, split_arguments, split_operator, split_word},
    system::System,
};
use crate::{Failure, Reply};

/// Stands for every component of the page.
const ALL: i32 = 255;

/// Whether an instruction that ran is owed `01`.
enum Done {
    Acknowledge,
    Answered,
    Restart,
}

/// What the panel does after an instruction.
#[derive(PartialEq)]
pub enum Sequel {
    GoOn,
    Restart,
}

impl Machine {
    pub(super) fn execute(&mut self, frame: &[u8]) -> Sequel {
        let instruction = frame.strip_prefix(b"\xff\xff").unwrap_or(frame);
        let follows_connect = mem::take(&mut self.has_just_connected);
        if instruction.is_empty() || follows_connect && self.layout.has(Quirk::LoseAfterConnect) {
            return Sequel::GoOn;
        }
        let is_heard_asleep = matches!(
            split_word(instruction).0,
            b"get" | b"print" | b"printh" | b"sleep" | b"wup"
        );
        if self.is_asleep() && self.layout.has(Quirk::DeafAsleep) && !is_heard_asleep {
            return Sequel::GoOn;
        }
        self.roll_rand();
        let outcome = match follows_connect && self.layout.has(Quirk::RefuseAfterConnect) {
            true => Err(Failure::Name),
            false => self.run(instruction),
        };
        let level = self.variables[System::Bkcmd];
        match outcome {
            // `delay` is answered when it ends, but a redraw before it begins.
            Ok(Done::Acknowledge) if level & 1 != 0 && instruction.starts_with(b"delay") => {
                self.owes_success = true;
            }
            Ok(Done::Acknowledge) if level & 1 != 0 => self.send(Reply::Success),
            Err(failure) if level & 2 != 0 => self.send(Reply::Failure(failure)),
            Ok(Done::Restart) => return Sequel::Restart,
            _ => {}
        }
        Sequel::GoOn
    }

    /// Gives `rand` its value for the next instruction, from Knuth's linear congruential generator.
    fn roll_rand(&mut self) {
        self.rand_state = self
            .rand_state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let (least, most) = (*self.rand_range.start(), *self.rand_range.end());
        let above = (self.rand_state >> 32) % (u64::from(most.abs_diff(least)) + 1);
        self.variables[System::Rand] = least.wrapping_add_unsigned(above as u32);
    }

    fn run(&mut self, instruction: &[u8]) -> Result<Done, Failure> {
        match split_word(instruction) {
            (word, []) => self.run_word(word, &[]),
            (b"printh", [b' ', pairs @ ..]) => self.print_hex(pairs),
            (word, [b' ', arguments @ ..]) => self.run_word(word, &split_arguments(arguments)),
            (name, rest) => self.run_assignment(name, rest).map(|()| Done::Acknowledge),
        }
    }

    fn run_assignment(&mut self, name: &[u8], rest: &[u8]) -> Result<(), Failure> {
        let place = self.locate(name)?;
        let value = match split_operator(rest) {
            (b"", [b'=', source @ ..]) => self.evaluate(source)?,
            (operator, [b'=', source @ ..]) => {
                self.read(place).combine(operator, self.evaluate(source)?)?
            }
            (operator @ (b"+" | b"-"), again) if again == operator => {
                Value::Number(self.read(place).number()?).combine(operator, Value::Number(1))?
            }
            _ => return Err(Failure::Name),
        };
        self.assign(place, value)
    }

    fn run_word(&mut self, word: &[u8], arguments: &[&[u8]]) -> Result<Done, Failure> {
        match word {
            b"page" => {
                let [page] = exactly(arguments)?;
                self.show_page(self.page_argument(page)?);
            }
            b"ref" => {
                let [component] = exactly(arguments)?;
                match self.components_argument(component)?[..] {
                    [id] if id != 0 => self.repaint(id),
                    _ => self.redraw(),
                }
            }
            b"ref_stop" | b"ref_star" => {
                let [] = exactly(arguments)?;
                self.set_repaints_paused(word == b"ref_stop");
            }
            b"vis" | b"tsw" | b"click" => {
                let [components, state] = exactly(arguments)?;
                let ids = self.components_argument(components)?;
                let on = self.number(state)? != 0;
                let page = self.current_page();
                for id in ids {
                    match word {
                        b"vis" => self.set_visible(id, on),
                        b"tsw" => self.pages[page][id].touchable = on,
                        // A click runs the component's event code, and a layout has none.
                        _ => {}
                    }
                }
            }
            b"get" | b"print" | b"prints" | b"sendme" | b"connect" => {
                return self.answer(word, arguments).map(|()| Done::Answered);
            }
            b"rest" => return exactly(arguments).map(|[]| Done::Restart),
            // The screen is always up to date, so there is nothing to let it catch up with.
            b"doevents" => [] = exactly(arguments)?,
            b"randset" => {
                let [least, most] = exactly(arguments)?;
                let range = self.number(least)?..=self.number(most)?;
                if range.is_empty() {
                    return Err(Failure::Operation);
                }
                self.rand_range = range;
            }
            b"cov" | b"covx" | b"substr" | b"strlen" | b"btlen" => self.convert(word, arguments)?,
            b"printh" => return Err(Failure::ArgumentCount),
            _ => self.draw(word, arguments)?,
        }
        Ok(Done::Acknowledge)
    }

    fn answer(&mut self, word: &[u8], arguments: &[&[u8]]) -> Result<(), Failure> {
        match (word, arguments) {
            (b"get", [source]) => {
                let value = self.evaluate(source)?;
                self.acknowledge_for(Quirk::AckBeforeData);
                match value {
                    Value::Number(number) => self.send(Reply::Number(number)),
                    Value::Text(text) => self.send(Reply::Text(&text)),
                }
                self.acknowledge_for(Quirk::AckAfterData);
            }
            (b"print", [source]) => self.print(source, 0)?,
            (b"prints", [source, length]) => self.print(source, self.number(length)?)?,
            (b"sendme", []) => self.send(Reply::Page(self.page())),
            (b"connect", []) => {
                let model = &self.layout.model;
                let fields = format!("1,30601-0,{model},163,61488,0123456789ABCDEF,16777216");
                self.send(Reply::Identity(fields.as_bytes()));
                self.has_just_connected = true;
            }
            _ => return Err(Failure::ArgumentCount),
        }
        Ok(())
    }

    fn acknowledge_for(&mut self, quirk: Quirk) {
        if self.layout.has(quirk) && self.variables[System::Bkcmd] & 1 != 0 {
            self.send(Reply::Success);
        }
    }

    /// Sends the first `length` bytes of a value, or all of them for 0.
    fn print(&mut self, source: &[u8], length: i32) -> Result<(), Failure> {
        let mut bytes = match self.evaluate(source)? {
            Value::Number(number) => number.to_le_bytes().to_vec(),
            Value::Text(text) => text,
        };
        if length != 0 {
            bytes.truncate(length.try_into().map_err(|_| Failure::Operation)?);
        }
        self.send_raw(&bytes);
        Ok(())
    }

    fn print_hex(&mut self, pairs: &[u8]) -> Result<Done, Failure> {
        let digit = |byte: u8| char::from(byte).to_digit(16);
        let bytes = pairs
            .split(|&byte| byte == b' ')
            .flat_map(|run| run.chunks(2))
            .map(|pair| match *pair {
                [high, low] => Some((digit(high)? * 16 + digit(low)?) as u8),
                _ => None,
            });
        self.send_raw(&bytes.collect::<Option<Vec<u8>>>().ok_or(Failure::Name)?);
        Ok(Done::Answered)
    }

    fn page_argument(&self, source: &[u8]) -> Result<usize, Failure> {
        if let Some(page) = self.page_by_name(source) {
            return Ok(page);
        }
        match self.evaluate(source) {
            Err(Failure::Name) if split_word(source).1.is_empty() => Err(Failure::Page),
            value => self.page_by_number(value?.number()?),
        }
    }

    fn components_argument(&self, source: &[u8]) -> Result<Vec<usize>, Failure> {
        let page = self.current_page();
        if let Some(id) = self.component_by_name(page, source) {
            return Ok(vec![id]);
        }
        match self.number(source)? {
            ALL => Ok((0..self.pages[page].len()).collect()),
            id => Ok(vec![self.component_by_id(page, id)?]),
        }
    }
}
