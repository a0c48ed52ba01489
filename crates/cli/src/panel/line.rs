//! A serial line, carried by TCP, a pseudo-terminal or a serial port.

use crate::Outcome;
use serial2::SerialPort;
use std::{
    io::{self, ErrorKind, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    },
    thread,
    time::Duration,
};

/// How often the clock moves on while the line is silent.
const TICK: Duration = Duration::from_millis(5);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// What may wait for a peer who is not reading. Later bytes are lost, as on a wire.
const BACKLOG_CHUNKS: usize = 4096;
const BACKLOG_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Transport {
    /// Wait for TCP connections, one at a time. A bare PORT is on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "HOST:PORT")]
    listen: Option<String>,
    /// Connect over TCP. A bare PORT is on 127.0.0.1
    #[arg(long, value_name = "HOST:PORT")]
    connect: Option<String>,
    /// Make a pseudo-terminal
    #[arg(long)]
    pty: bool,
    /// Open a serial port, such as /dev/ttyUSB0 or COM3
    #[arg(long, value_name = "DEVICE")]
    port: Option<PathBuf>,
}

enum Event {
    Joined(Peer),
    Bytes(Vec<u8>),
    Left,
    Broken(io::Error),
}

struct Outgoing {
    bytes: Vec<u8>,
    baud: u32,
}

/// The way to the thread that writes.
struct Peer {
    chunks: SyncSender<Outgoing>,
    waiting_bytes: Arc<AtomicUsize>,
}

impl Peer {
    fn start(mut write: impl FnMut(Outgoing) -> io::Result<()> + Send + 'static) -> Peer {
        let (chunks, outgoing) = sync_channel::<Outgoing>(BACKLOG_CHUNKS);
        let waiting_bytes = Arc::new(AtomicUsize::new(0));
        let waiting = waiting_bytes.clone();
        thread::spawn(move || {
            for chunk in outgoing {
                waiting.fetch_sub(chunk.bytes.len(), Relaxed);
                // A failed write is a lost one: an adapter may refuse one rate and take the next,
                // and a line that is really gone shows as a failed read.
                let _ = write(chunk);
            }
        });
        Peer {
            chunks,
            waiting_bytes,
        }
    }

    fn send(&self, chunk: Outgoing) {
        let length = chunk.bytes.len();
        let has_room = self.waiting_bytes.fetch_add(length, Relaxed) < BACKLOG_BYTES;
        if !has_room || self.chunks.try_send(chunk).is_err() {
            self.waiting_bytes.fetch_sub(length, Relaxed);
        }
    }
}

/// Threads do the reading and writing, so a stalled peer never stops the clock.
pub struct Line {
    /// The address or device.
    pub name: String,
    events: Receiver<Event>,
    peer: Option<Peer>,
    baud: u32,
}

impl Transport {
    pub fn open(&self, baud: u32) -> Outcome<Line> {
        let (sender, events) = sync_channel(16);
        let name = match (&self.listen, &self.connect, &self.port) {
            (Some(address), ..) => listen(address, sender)
                .map_err(|error| format!("cannot listen on {address:?}: {error}")),
            (_, Some(address), _) => connect(address, sender)
                .map_err(|error| format!("cannot connect to {address:?}: {error}")),
            (.., Some(device)) => open_port(device.clone(), baud, sender)
                .map_err(|error| format!("cannot open the serial port {device:?}: {error}")),
            _ => {
                open_pty(sender).map_err(|error| format!("cannot make a pseudo-terminal: {error}"))
            }
        }?;
        Ok(Line {
            name,
            events,
            peer: None,
            baud,
        })
    }
}

impl Line {
    /// Waits a few milliseconds at most for bytes.
    pub fn read(&mut self) -> Outcome<Vec<u8>> {
        match self.events.recv_timeout(TICK) {
            Ok(Event::Bytes(bytes)) => return Ok(bytes),
            Ok(Event::Joined(peer)) => self.peer = Some(peer),
            Ok(Event::Left) => self.peer = None,
            Ok(Event::Broken(error)) => return Err(format!("lost {}: {error}", self.name).into()),
            Err(RecvTimeoutError::Disconnected) => {
                return Err(format!("{} closed the connection", self.name).into());
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        Ok(Vec::new())
    }

    pub fn has_peer(&self) -> bool {
        self.peer.is_some()
    }

    /// Sends bytes at this rate, which matters only to a serial port.
    pub fn write(&mut self, bytes: Vec<u8>, baud: u32) {
        if let Some(peer) = self
            .peer
            .as_ref()
            .filter(|_| !bytes.is_empty() || baud != self.baud)
        {
            peer.send(Outgoing { bytes, baud });
            self.baud = baud;
        }
    }
}

fn resolve(address: &str) -> io::Result<Vec<SocketAddr>> {
    match address.trim().trim_start_matches(':').parse::<u16>() {
        Ok(port) => Ok(vec![(Ipv4Addr::LOCALHOST, port).into()]),
        Err(_) => match address.trim().to_socket_addrs() {
            Ok(addresses) => Ok(addresses.collect()),
            Err(error) => Err(io::Error::other(format!(
                "{error}; write it like 127.0.0.1:7000"
            ))),
        },
    }
}

fn listen(address: &str, events: SyncSender<Event>) -> io::Result<String> {
    let listener = TcpListener::bind(&*resolve(address)?)?;
    let bound = listener.local_addr()?;
    if !bound.ip().is_loopback() {
        eprintln!("warning: {bound} is open to other machines, with no password");
    }
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            // One client's failure is no reason to turn the next away.
            let _ = serve_socket(&stream, &events);
            let _ = events.send(Event::Left);
        }
    });
    Ok(bound.to_string())
}

fn connect(address: &str, events: SyncSender<Event>) -> io::Result<String> {
    let mut attempt = Err(io::Error::other("no such host"));
    for candidate in resolve(address)? {
        attempt = attempt.or_else(|_| TcpStream::connect_timeout(&candidate, CONNECT_TIMEOUT));
    }
    let stream = attempt?;
    let name = stream.peer_addr()?.to_string();
    serve_until_broken(events, move |events| serve_socket(&stream, events));
    Ok(name)
}

fn serve_socket(stream: &TcpStream, events: &SyncSender<Event>) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut writer = stream.try_clone()?;
    serve(
        stream,
        move |outgoing| writer.write_all(&outgoing.bytes),
        events,
    )
}

fn open_port(device: PathBuf, mut baud: u32, events: SyncSender<Event>) -> io::Result<String> {
    let port = SerialPort::open(&device, baud)?;
    let writer = port.try_clone()?;
    let write = move |outgoing: Outgoing| {
        if outgoing.baud != baud {
            baud = outgoing.baud;
            writer.flush()?;
            let mut settings = writer.get_configuration()?;
            settings.set_baud_rate(baud)?;
            writer.set_configuration(&settings)?;
        }
        writer.write_all(&outgoing.bytes)
    };
    serve_until_broken(events, move |events| serve(port, write, events));
    Ok(device.display().to_string())
}

#[cfg(unix)]
fn open_pty(events: SyncSender<Event>) -> io::Result<String> {
    let super::pty::Pty { ours, path, theirs } = super::pty::open()?;
    let mut writer = ours.try_clone()?;
    serve_until_broken(events, move |events| {
        let _held_open = theirs;
        serve(
            ours,
            move |outgoing| writer.write_all(&outgoing.bytes),
            events,
        )
    });
    Ok(path)
}

#[cfg(not(unix))]
fn open_pty(_: SyncSender<Event>) -> io::Result<String> {
    Err(io::Error::other("this system has none; use --listen"))
}

fn serve_until_broken(
    events: SyncSender<Event>,
    serve: impl FnOnce(&SyncSender<Event>) -> io::Result<()> + Send + 'static,
) {
    thread::spawn(move || {
        if let Err(error) = serve(&events) {
            let _ = events.send(Event::Broken(error));
        }
    });
}

/// Carries bytes both ways until the peer leaves.
fn serve(
    mut reader: impl Read,
    write: impl FnMut(Outgoing) -> io::Result<()> + Send + 'static,
    events: &SyncSender<Event>,
) -> io::Result<()> {
    let mut event = Event::Joined(Peer::start(write));
    let mut buffer = [0; 4096];
    while events.send(event).is_ok() {
        event = match reader.read(&mut buffer) {
            Ok(0) => break,
            Ok(count) => Event::Bytes(buffer[..count].to_vec()),
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {
                Event::Bytes(Vec::new())
            }
            Err(error) => return Err(error),
        };
    }
    Ok(())
}

#[test]
fn a_peer_that_never_reads_is_owed_a_megabyte_at_most() {
    let (unblock, blocked) = sync_channel::<()>(0);
    let peer = Peer::start(move |_| blocked.recv().map_err(io::Error::other));
    let chunk = || Outgoing {
        bytes: vec![0; 1 << 16],
        baud: 9600,
    };
    (0..1000).for_each(|_| peer.send(chunk()));
    let waiting = peer.waiting_bytes.load(Relaxed);
    assert!(
        (BACKLOG_BYTES / 2..=BACKLOG_BYTES).contains(&waiting),
        "{waiting}"
    );
    drop(unblock);
}
