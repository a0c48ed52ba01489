//! The dealer and the neighbours. Their faces are in art/people.svg.

use arcade_play::NEIGHBOURS;
use arcade_rules::blackjack::Owner;

#[derive(Clone, Copy, PartialEq)]
pub struct Person {
    pub name: &'static str,
    /// An icon's name.
    pub face: &'static str,
}

const fn person(name: &'static str, face: &'static str) -> Person {
    Person { name, face }
}

pub const DEALER: Person = person("Vera", "vera");

const REGULARS: [Person; NEIGHBOURS as usize] = [
    person("Ada", "ada"),
    person("Ben", "ben"),
    person("Cleo", "cleo"),
    person("Dev", "dev"),
    person("Elsa", "elsa"),
    person("Finn", "finn"),
    person("Gus", "gus"),
    person("Hana", "hana"),
    person("Ivo", "ivo"),
    person("June", "june"),
];

pub fn neighbour(owner: Owner) -> Option<Person> {
    match owner {
        Owner::Player => None,
        Owner::Neighbour(number) => Some(REGULARS[usize::from(number % NEIGHBOURS)]),
    }
}
