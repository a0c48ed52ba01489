//! `arcade solve`.

use super::{dollars, exploit::best_response, plot};
use crate::progress::{self, Threads, grouped, parse_count};
use crate::{Outcome, output::Format};
use arcade_dealers::Solved;
use arcade_rules::poker::Seat;
use arcade_solver::{BestResponse, Solver, ValueBounds};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::{fs, io, time::Instant};

const MOST_ITERATIONS: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the strategy
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// How many times to improve each seat's strategy; a fifteenth as many again polish what is stored
    #[arg(long, value_name = "N", default_value = "3000", value_parser = parse_iterations)]
    iterations: u32,
    /// Also draw the convergence, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    format: Format,
}

fn parse_iterations(text: &str) -> Result<u32, String> {
    let count = u32::try_from(parse_count(text)?).ok();
    let refusal = || format!("the limit is {}", grouped(MOST_ITERATIONS.into()));
    count
        .filter(|&count| count <= MOST_ITERATIONS)
        .ok_or_else(refusal)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(Default))]
struct Report {
    iterations: u32,
    exploitability_dollars_per_hand: f64,
    game_value_dollars_per_hand: f64,
    game_value_bounds: [f64; 2],
    bytes: usize,
    seconds: f64,
}

struct Solution {
    file: Vec<u8>,
    value: ValueBounds,
    /// The gap between the bounds within the solver's groups, after some of the iterations.
    gaps: Vec<(u32, f64)>,
}

impl Arguments {
    pub fn run(self) -> Outcome {
        let start = Instant::now();
        let out = Claim::on(&self.out)?;
        if let Some(plot) = &self.plot
            && same_file::is_same_file(Claim::on(plot)?.path, out.path)?
        {
            return Err("--out and --plot name the same file".into());
        }
        drop(out);
        let Solution { file, value, gaps } = self.threads.run(|| solve(self.iterations))?;
        crate::file::write(&self.out, &file).map_err(|cause| cannot_write(&self.out, &cause))?;

        let stored = Solved::from_bytes(&file)?;
        let response = self.threads.run(|| best_response(Seat::Player, &stored))?;
        let exploitability = response.dollars_per_hand() - value.middle();
        if let Some(path) = &self.plot {
            let picture = plot::convergence(&gaps, exploitability);
            crate::file::write(path, picture).map_err(|cause| cannot_write(path, &cause))?;
        }
        let seconds = start.elapsed().as_secs_f64();
        self.format.print(
            Report {
                iterations: self.iterations,
                exploitability_dollars_per_hand: exploitability,
                game_value_dollars_per_hand: value.middle(),
                game_value_bounds: [value.low, value.high],
                bytes: file.len(),
                seconds,
            },
            format!(
                "Iterations      {}, in {seconds:.0} s\n\
                 Game's value    {} a hand to the player  (from {} to {})\n\
                 Exploitability  {} a hand, for the dealer as stored\n\
                 Strategy        {} bytes",
                grouped(self.iterations.into()),
                dollars(value.middle()),
                dollars(value.low),
                dollars(value.high),
                dollars(exploitability),
                grouped(file.len() as u64),
            ),
        )
    }
}

fn solve(iterations: u32) -> Solution {
    let bar = progress::bar(iterations.into(), "iterations");
    let mut solver = Solver::new();
    let mut gaps = Vec::new();
    let mut next_check = 1;
    for iteration in 1..=iterations {
        solver.iterate();
        if iteration == next_check || iteration == iterations {
            let gap = solver.grouped_bounds().gap();
            bar.set_message(format!("(gap ${gap:.4})"));
            gaps.push((iteration, gap));
            next_check += iteration.div_ceil(3);
        }
        bar.inc(1);
    }
    drop(bar);
    let bar = progress::bar(2 * BestResponse::STEPS, "ways to the draw");
    let value = solver.value_bounds(|| bar.inc(1));
    drop(bar);

    let polishes = iterations.div_ceil(15);
    let bar = progress::bar(polishes.into(), "polishing iterations");
    let mut polisher = solver.cut();
    for _ in 0..polishes {
        polisher.iterate();
        bar.inc(1);
    }
    let file = polisher.strategy_file(value);
    Solution { file, value, gaps }
}

/// A file that is known to exist and to be writable. That finds a bad path before the long work,
/// and lets two paths be compared. Dropping it leaves whatever was there as it was.
struct Claim<'a> {
    path: &'a Path,
    is_new: bool,
}

impl Claim<'_> {
    fn on(path: &Path) -> Result<Claim<'_>, String> {
        let is_new = match fs::File::create_new(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                fs::File::options().append(true).open(path).map(|_| false)
            }
            created => created.map(|_| true),
        };
        let is_new = is_new.map_err(|cause| cannot_write(path, &cause))?;
        Ok(Claim { path, is_new })
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if self.is_new {
            _ = fs::remove_file(self.path);
        }
    }
}

fn cannot_write(path: &Path, cause: &io::Error) -> String {
    format!("cannot write {path:?}: {cause}")
}

/// A solve is too slow to run in a test, so its fields are held here.
#[test]
fn the_json_keeps_its_fields() {
    insta::assert_snapshot!(serde_json::to_string_pretty(&Report::default()).unwrap());
}
