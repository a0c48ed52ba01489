//! The jobs that the web app gives its workers. This is a crate of its own so that it can be
//! built for speed, while the pages are built for size.

mod attachment;
mod cache;
mod coach;
mod counting;
mod edge_ahead;
mod lab;
mod own_play;
mod poker;
mod poker_odds;

pub use attachment::attach;
pub use coach::{Advise, AdviseByStandard, Analyse, Explore, PriceChart};
pub use counting::{Correlate, FindIndices, IndexProgress, PlayCounted};
pub use edge_ahead::EdgeAhead;
pub use lab::{CountCards, Each, ExactCards, HouseEdge, Piece, PlayRounds, PlaySessions, Style};
pub use own_play::{EdgeFollowing, PlayEvenings, PriceChanges, ReadChart};
pub use poker::{AdvisePoker, ExploreSolution, PlayMatches};
pub use poker_odds::{ByCategory, CountAllHands, DealAndDraw};

use serde::{Serialize, de::DeserializeOwned};

pub trait Job: Serialize + DeserializeOwned {
    /// The first byte of its message. Each job has its own.
    const TAG: u8;
    /// Whether the coach and the ledger both ask it, so that a page should share its answer.
    const IS_SHARED: bool = false;
    type Answer: Serialize + DeserializeOwned;

    fn run(self) -> Self::Answer;

    /// A large file that it needs, which a worker is sent only once.
    fn attachment(&self) -> &'static [u8] {
        &[]
    }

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
    // Two jobs with one tag make an unreachable pattern, which the lints refuse.
    macro_rules! run_one_of {
        ($($job:ty),*) => {
            match tag {
                $(<$job>::TAG => run::<$job>(job),)*
                _ => None,
            }
        };
    }
    run_one_of!(
        Advise,
        AdviseByStandard,
        AdvisePoker,
        Analyse,
        Correlate,
        CountAllHands,
        CountCards,
        EdgeAhead,
        ExactCards,
        Explore,
        ExploreSolution,
        FindIndices,
        HouseEdge,
        PlayCounted,
        PlayEvenings,
        PlayMatches,
        PlayRounds,
        PlaySessions,
        PriceChanges,
        PriceChart,
        ReadChart,
        DealAndDraw,
        EdgeFollowing,
        Each<Analyse>,
        Each<HouseEdge>
    )
}
