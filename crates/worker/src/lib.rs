//! The jobs that the web app gives its workers. This is a crate of its own so that it can be
//! built for speed, while the pages are built for size.

mod coach;
mod lab;

pub use coach::{Advise, Analyse};
pub use lab::{CountCards, ExactCards, HouseEdge, Piece, PlayRounds, PlaySessions, Style};

use serde::{Serialize, de::DeserializeOwned};

pub trait Job: Serialize + DeserializeOwned {
    /// The first byte of its message. Each job has its own.
    const TAG: u8;
    type Answer: Serialize + DeserializeOwned;

    fn run(self) -> Self::Answer;

    fn message(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![Self::TAG]).unwrap_or_default()
    }
}

/// Runs the job in a message, and encodes its answer.
pub fn answer(message: &[u8]) -> Option<Vec<u8>> {
    fn run<J: Job>(job: &[u8]) -> Option<Vec<u8>> {
        postcard::to_allocvec(&postcard::from_bytes::<J>(job).ok()?.run()).ok()
    }
    let (&tag, job) = message.split_first()?;
    match tag {
        Advise::TAG => run::<Advise>(job),
        Analyse::TAG => run::<Analyse>(job),
        CountCards::TAG => run::<CountCards>(job),
        ExactCards::TAG => run::<ExactCards>(job),
        PlayRounds::TAG => run::<PlayRounds>(job),
        HouseEdge::TAG => run::<HouseEdge>(job),
        PlaySessions::TAG => run::<PlaySessions>(job),
        _ => None,
    }
}
