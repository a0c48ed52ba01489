//! Runs one instruction.

use super::{
    expression::{Value, split_arguments, split_operator, split_word},
    panel::Panel,
    variable::System,
};
use crate::{Failure, Reply};

/// Stands for every component of the page.
const ALL: i32 = 255;

/// Whether an instruction that ran is owed `01`.
enum Done {
    Acknowledge,
    Answered,
}

pub fn exactly<'a, const N: usize>(arguments: &[&'a [u8]]) -> Result<[&'a [u8]; N], Failure> {
    arguments.try_into().map_err(|_| Failure::ArgumentCount)
}

impl Panel {
    pub(super) fn execute(&mut self, frame: &[u8]) {
        let instruction = frame.strip_prefix(b"\xff\xff").unwrap_or(frame);
        if instruction.is_empty() {
            return;
        }
        let outcome = self.run(instruction);
        let level = self.variables[System::Bkcmd];
        match outcome {
            // `delay` is answered when it ends, but a redraw before it begins.
            Ok(Done::Acknowledge) if level & 1 != 0 && instruction.starts_with(b"delay") => {
                self.owes_success = true;
            }
            Ok(Done::Acknowledge) if level & 1 != 0 => self.send(Reply::Success),
            Err(failure) if level & 2 != 0 => self.send(Reply::Failure(failure)),
            _ => {}
        }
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
                let on = self.evaluate(state)?.number()? != 0;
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
            b"get" | b"print" | b"sendme" | b"connect" | b"rest" => {
                return self.answer(word, arguments).map(|()| Done::Answered);
            }
            b"printh" => return Err(Failure::ArgumentCount),
            _ => self.draw(word, arguments)?,
        }
        Ok(Done::Acknowledge)
    }

    fn answer(&mut self, word: &[u8], arguments: &[&[u8]]) -> Result<(), Failure> {
        match (word, arguments) {
            (b"get", [source]) => match self.evaluate(source)? {
                Value::Number(number) => self.send(Reply::Number(number)),
                Value::Text(text) => self.send(Reply::Text(&text)),
            },
            (b"print", [source]) => match self.evaluate(source)? {
                Value::Number(number) => self.send_raw(&number.to_le_bytes()),
                Value::Text(text) => self.send_raw(&text),
            },
            (b"sendme", []) => self.send(Reply::Page(self.page())),
            (b"connect", []) => {
                let model = &self.layout.model;
                let fields = format!("1,30601-0,{model},163,61488,0123456789ABCDEF,16777216");
                self.send(Reply::Identity(fields.as_bytes()));
            }
            (b"rest", []) => self.reset(),
            _ => return Err(Failure::ArgumentCount),
        }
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
        match self.evaluate(source)?.number()? {
            ALL => Ok((0..self.pages[page].len()).collect()),
            id => Ok(vec![self.component_by_id(page, id)?]),
        }
    }
}
