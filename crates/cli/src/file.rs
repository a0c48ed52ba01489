//! Writing a file so that a run that fails, or is interrupted, spoils nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{process, thread, time::Duration};

/// The files to remove if the run is interrupted. Whoever writes holds the lock.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Where a command's output goes. An interruption never cuts one `write` short.
///
/// A file that exists is replaced only by [`Output::finish`]. A new one keeps what was written,
/// and is removed if that is nothing.
pub struct Output {
    sink: Box<dyn Write>,
    /// A file that is removed unless it comes to something.
    draft: Option<PathBuf>,
    /// The file whose place the draft takes.
    replaces: Option<PathBuf>,
}

impl Output {
    pub fn standard() -> Output {
        Output {
            sink: Box::new(io::stdout().lock()),
            draft: None,
            replaces: None,
        }
    }

    pub fn create(path: &Path) -> io::Result<Output> {
        let mut unfinished = unfinished();
        let is_new = !fs::exists(path)?;
        let mut file = File::options().append(true).create(true).open(path)?;
        let (found, mut draft, mut replaces) = (file.metadata()?, None, None);
        // Renaming over a device or a link would replace it.
        if found.is_file() {
            let path = fs::canonicalize(path)?;
            if is_new {
                draft = Some(path);
            } else {
                let beside = path.with_added_extension(format!("{}.tmp", process::id()));
                file = File::create(&beside)?;
                file.set_permissions(found.permissions())?;
                (draft, replaces) = (Some(beside), Some(path));
            }
        }
        unfinished.extend(draft.clone());
        Ok(Output {
            sink: Box::new(file),
            draft,
            replaces,
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let renaming = self.draft.as_ref().zip(self.replaces.as_ref());
        renaming.map_or(Ok(()), |(draft, path)| fs::rename(draft, path))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut unfinished = unfinished();
        self.sink.write_all(bytes)?;
        if let Some(kept) = self.draft.take_if(|_| self.replaces.is_none()) {
            unfinished.retain(|path| *path != kept);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if let Some(draft) = &self.draft {
            _ = fs::remove_file(draft);
            unfinished().retain(|path| path != draft);
        }
    }
}

/// As [`fs::write`], but a file that exists is replaced in one step.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let mut output = Output::create(path)?;
    output.write_all(bytes.as_ref())?;
    output.finish()
}

/// Removes the drafts, and lets nothing more be written. A write to a full pipe may never end, so
/// it is given a second.
pub fn abandon_all() {
    for _ in 0..100 {
        if let Ok(unfinished) = UNFINISHED.try_lock() {
            unfinished.iter().for_each(|path| _ = fs::remove_file(path));
            return std::mem::forget(unfinished);
        }
        thread::sleep(Duration::from_millis(10));
    }
}
