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
mod video;

pub use attachment::attach;
pub use coach::{AdviseByStandard, Analyse, Explore, PriceChart};
pub use counting::{Correlate, FindIndices, IndexProgress, PlayCounted};
pub use edge_ahead::EdgeAhead;
pub use lab::{CountCards, Each, ExactCards, HouseEdge, Piece, PlayRounds, PlaySessions, Style};
pub use own_play::{EdgeFollowing, PlanVisits, PlayEvenings, PriceChanges, ReadChart};
pub use poker::{AdvisePoker, ExploreSolution, PlayMatches};
pub use poker_odds::{ByCategory, CountAllHands, DealAndDraw};
pub use video::{FindDilemmas, ListHolds, PlayEveryHand};

use serde::{Serialize, de::DeserializeOwned};

pub trait Job: Listed + Serialize + DeserializeOwned {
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

/// A job that a worker knows. Its tag, the first byte of its message, is its place in the list.
pub trait Listed {
    const TAG: u8;
}

macro_rules! list {
    ($tag:expr;) => {};
    ($tag:expr; $job:ty, $($rest:ty,)*) => {
        impl Listed for $job {
            const TAG: u8 = $tag;
        }
        list!($tag + 1; $($rest,)*);
    };
    ($($job:ty),+) => {
        list!(0; $($job,)+);

        /// Runs the job in a message, and encodes its answer.
        pub fn answer(message: &[u8]) -> Option<Vec<u8>> {
            let (&tag, job) = message.split_first()?;
            [$(run::<$job>),+].get(usize::from(tag))?(job)
        }
    };
}

fn run<J: Job>(job: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&postcard::from_bytes::<J>(job).ok()?.run()).ok()
}

list!(
    AdviseByStandard,
    AdvisePoker,
    Analyse,
    Correlate,
    CountAllHands,
    CountCards,
    DealAndDraw,
    Each<Analyse>,
    Each<HouseEdge>,
    EdgeAhead,
    EdgeFollowing,
    ExactCards,
    Explore,
    ExploreSolution,
    FindDilemmas,
    FindIndices,
    HouseEdge,
    ListHolds,
    PlanVisits,
    PlayCounted,
    PlayEvenings,
    PlayEveryHand,
    PlayMatches,
    PlayRounds,
    PlaySessions,
    PriceChanges,
    PriceChart,
    ReadChart
);
