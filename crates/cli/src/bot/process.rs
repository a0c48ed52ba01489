//! A running program that is stopped if it dawdles, and leaves nothing behind.

use std::io::{self, BufReader, BufWriter};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(20);
/// How long a program has to finish by itself, once its input has ended.
const GRACE: Duration = Duration::from_secs(1);

/// They are in process groups of their own, which Ctrl-C does not reach.
static RUNNING: Mutex<Vec<Weak<Mutex<Watched>>>> = Mutex::new(Vec::new());

/// Reads and writes block, which is quickest. A watching thread ends a wait by ending the program.
pub struct Process {
    /// `None` once the program has been told that there is no more.
    pub input: Option<BufWriter<ChildStdin>>,
    pub output: BufReader<ChildStdout>,
    watched: Arc<Mutex<Watched>>,
}

struct Watched {
    child: Child,
    deadline: Option<Instant>,
    was_late: bool,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Process {
    /// Runs a command line in the system's shell.
    pub fn start(command: &str) -> io::Result<Process> {
        crate::interrupt::tidy_first();
        let mut running = lock(&RUNNING);
        let mut child = shell(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let watched = Arc::new(Mutex::new(Watched {
            child,
            deadline: None,
            was_late: false,
        }));
        running.push(Arc::downgrade(&watched));
        let weak = Arc::downgrade(&watched);
        thread::spawn(move || watch(&weak));
        Ok(Process {
            input: Some(BufWriter::new(input)),
            output: BufReader::new(output),
            watched,
        })
    }

    /// Does some reading and writing, and ends the program if that takes too long.
    pub fn within<T>(&mut self, patience: Duration, work: impl FnOnce(&mut Process) -> T) -> T {
        lock(&self.watched).deadline = Some(Instant::now() + patience);
        let done = work(self);
        lock(&self.watched).deadline = None;
        done
    }

    pub fn was_late(&self) -> bool {
        lock(&self.watched).was_late
    }

    /// Ends its input, and waits a moment for it to finish.
    pub fn close(&mut self) -> Option<ExitStatus> {
        self.within(GRACE, |process| {
            process.input = None;
            loop {
                match lock(&process.watched).child.try_wait() {
                    Ok(None) => {}
                    ended => return ended.ok().flatten(),
                }
                thread::sleep(TICK / 10);
            }
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let child = &mut lock(&self.watched).child;
        kill(child);
        _ = child.wait();
    }
}

fn watch(watched: &Weak<Mutex<Watched>>) {
    while let Some(watched) = watched.upgrade() {
        let mut watched = lock(&watched);
        if watched
            .deadline
            .is_some_and(|deadline| deadline < Instant::now())
        {
            (watched.was_late, watched.deadline) = (true, None);
            kill(&mut watched.child);
        }
        drop(watched);
        thread::sleep(TICK);
    }
}

pub fn stop_all() {
    // The locks are kept, so that no other thread reports the programs' end as a crash.
    let list = lock(&RUNNING);
    let running: Vec<_> = list.iter().filter_map(Weak::upgrade).collect();
    let mut held: Vec<_> = running.iter().map(|watched| lock(watched)).collect();
    held.iter_mut().for_each(|watched| kill(&mut watched.child));
    std::mem::forget(held);
    std::mem::forget(list);
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

/// With all that it started.
#[cfg(unix)]
fn kill(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(command);
    shell
}

#[cfg(windows)]
fn kill(child: &mut Child) {
    let tree = ["/F", "/T", "/PID", &child.id().to_string()];
    _ = Command::new("taskkill").args(tree).output();
}
