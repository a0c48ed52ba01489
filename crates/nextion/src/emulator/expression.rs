//! Values in instructions: constants and variables, combined left to right.

use super::{
    machine::Machine,
    syntax::{Value, constant, named_colour, split_operator, split_text, split_word},
};
use crate::Failure;

impl Machine {
    pub(super) fn number(&self, source: &[u8]) -> Result<i32, Failure> {
        self.evaluate(source)?.number()
    }

    pub(super) fn evaluate(&self, source: &[u8]) -> Result<Value, Failure> {
        let (mut value, mut rest) = self.term(source)?;
        while !rest.is_empty() {
            let (operator, after) = split_operator(rest);
            if operator.is_empty() {
                return Err(Failure::Name);
            }
            let (operand, after) = self.term(after)?;
            (value, rest) = (value.combine(operator, operand)?, after);
        }
        Ok(value)
    }

    fn term<'a>(&self, source: &'a [u8]) -> Result<(Value, &'a [u8]), Failure> {
        if let [b'"', text @ ..] = source {
            return split_text(text);
        }
        let negated = source.strip_prefix(b"-");
        let (word, rest) = split_word(negated.unwrap_or(source));
        let value = match constant(word).or_else(|| named_colour(word)) {
            Some(number) => Value::Number(number),
            None => self.read(self.locate(word)?),
        };
        match negated {
            Some(_) => Ok((Value::Number(value.number()?.wrapping_neg()), rest)),
            None => Ok((value, rest)),
        }
    }
}
