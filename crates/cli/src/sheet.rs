//! Writing CSV, a row at a time.

use crate::file::Output;
use crate::output::Format;
use crate::{Outcome, interrupt};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How many rows are written at once.
const BATCH: u32 = 256;

#[derive(clap::Args)]
pub struct CsvFlag {
    /// Write CSV to this file, or without one to standard output in place of the report
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,
}

pub struct Sheet {
    /// Whole rows that wait for the rest of their batch.
    rows: csv::Writer<Vec<u8>>,
    waiting: u32,
    output: Output,
    /// `None` is standard output.
    path: Option<PathBuf>,
}

impl CsvFlag {
    /// Whether the CSV takes the report's place.
    pub fn is_printed(&self) -> bool {
        self.csv.as_deref() == Some(Path::new("-"))
    }

    /// Begins the file, if one was asked for. It may not be any of the command's `inputs`.
    pub fn open<'a>(
        &self,
        format: &Format,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Outcome<Option<Sheet>> {
        let Some(path) = &self.csv else {
            return Ok(None);
        };
        interrupt::tidy_first();
        if self.is_printed() {
            if format.is_json() {
                return Err("--csv and --json would both print: give --csv a file".into());
            }
            return Ok(Some(Sheet::new(Output::standard(), None)));
        }
        let is_target = |input: &Path| same_file::is_same_file(input, path).unwrap_or(false);
        if inputs.into_iter().any(is_target) {
            return Err(format!("--csv would overwrite {path:?}, which this run uses").into());
        }
        let output = Output::create(path).map_err(|cause| failure(Some(path), cause))?;
        Ok(Some(Sheet::new(output, Some(path.clone()))))
    }
}

impl Sheet {
    fn new(output: Output, path: Option<PathBuf>) -> Sheet {
        Sheet {
            rows: csv::Writer::from_writer(Vec::new()),
            waiting: 0,
            output,
            path,
        }
    }

    /// A struct's field names become the header.
    pub fn write(&mut self, row: impl serde::Serialize) -> Outcome {
        self.rows.serialize(row)?;
        self.waiting += 1;
        if self.waiting == BATCH {
            self.write_batch()?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Outcome {
        self.write_batch()?;
        (self.output.finish()).map_err(|cause| failure(self.path.as_deref(), cause))
    }

    fn write_batch(&mut self) -> Outcome {
        let mut later = csv::WriterBuilder::new();
        let later = later.has_headers(false).from_writer(Vec::new());
        let batch = std::mem::replace(&mut self.rows, later).into_inner()?;
        self.waiting = 0;
        (self.output.write_all(&batch)).map_err(|cause| failure(self.path.as_deref(), cause))
    }
}

fn failure(path: Option<&Path>, cause: io::Error) -> Box<dyn std::error::Error> {
    match path {
        Some(path) => format!("cannot write {path:?}: {cause}").into(),
        None => cause.into(),
    }
}
