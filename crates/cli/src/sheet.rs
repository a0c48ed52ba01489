//! Writing CSV, a row at a time.

use crate::Outcome;
use crate::output::Format;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct CsvFlag {
    /// Write CSV to this file, or without one to standard output in place of the report
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,
}

pub struct Sheet {
    rows: csv::Writer<Box<dyn Write>>,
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
        if self.is_printed() {
            if format.is_json() {
                return Err("--csv and --json would both print: give --csv a file".into());
            }
            let rows = csv::Writer::from_writer(Box::new(io::stdout().lock()) as _);
            return Ok(Some(Sheet { rows, path: None }));
        }
        let is_target = |input: &Path| same_file::is_same_file(input, path).unwrap_or(false);
        if inputs.into_iter().any(is_target) {
            return Err(format!("--csv would overwrite {path:?}, which this run uses").into());
        }
        let file = File::create(path).map_err(|cause| format!("cannot write {path:?}: {cause}"))?;
        Ok(Some(Sheet {
            rows: csv::Writer::from_writer(Box::new(file)),
            path: Some(path.clone()),
        }))
    }
}

impl Sheet {
    /// A struct's field names become the header.
    pub fn write(&mut self, row: impl serde::Serialize) -> Outcome {
        match self.rows.serialize(row).map_err(csv::Error::into_kind) {
            Ok(()) => Ok(()),
            Err(csv::ErrorKind::Io(cause)) => self.failed(cause),
            Err(other) => Err(format!("cannot write a row: {other:?}").into()),
        }
    }

    pub fn finish(mut self) -> Outcome {
        self.rows.flush().or_else(|cause| self.failed(cause))
    }

    fn failed(&self, cause: io::Error) -> Outcome {
        Err(match &self.path {
            Some(path) => format!("cannot write {path:?}: {cause}").into(),
            None => cause.into(),
        })
    }
}
