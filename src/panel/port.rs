//! A physical panel, through Web Serial. `web-sys` offers that only behind an unstable flag.

use arcade_nextion::DEFAULT_BAUD;
use js_sys::{Object, Reflect, Uint8Array};
use std::{cell::RefCell, mem, rc::Rc};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The system reported a fault and gave no reason this often in a row: the port has really gone.
const MOST_UNKNOWN_ERRORS: u8 = 4;

#[wasm_bindgen]
extern "C" {
    type Serial;
    #[wasm_bindgen(method, catch, js_name = requestPort)]
    async fn request_port(this: &Serial) -> Result<JsValue, JsValue>;

    type SerialPort;
    #[wasm_bindgen(method, catch)]
    async fn open(this: &SerialPort, options: &Object) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn close(this: &SerialPort) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn readable(this: &SerialPort) -> Option<Stream>;
    #[wasm_bindgen(method, getter)]
    fn writable(this: &SerialPort) -> Option<Stream>;

    type Stream;
    #[wasm_bindgen(method, js_name = getReader)]
    fn reader(this: &Stream) -> StreamLock;
    #[wasm_bindgen(method, js_name = getWriter)]
    fn writer(this: &Stream) -> StreamLock;

    /// A stream's reader or writer.
    #[derive(Clone)]
    type StreamLock;
    #[wasm_bindgen(method, catch)]
    async fn read(this: &StreamLock) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn write(this: &StreamLock, bytes: Uint8Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn cancel(this: &StreamLock) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, js_name = releaseLock)]
    fn release(this: &StreamLock);
}

pub enum News {
    Opened(Port),
    Bytes,
    /// The port has gone, or never opened, for this reason.
    Failed(String),
}

#[derive(Default)]
struct Shared {
    /// `None` once the port is no longer wanted.
    baud: Option<u32>,
    unsent: Vec<u8>,
    received: Vec<u8>,
    reader: Option<StreamLock>,
    writer: Option<StreamLock>,
}

/// An open port. Dropping it closes it.
pub struct Port(Rc<RefCell<Shared>>);

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn serial() -> Option<Serial> {
    let serial = field(&leptos::prelude::window().navigator(), "serial");
    serial.is_object().then(|| serial.unchecked_into())
}

impl Port {
    pub fn is_supported() -> bool {
        serial().is_some()
    }

    /// Asks the user for a port, and reports on it until it closes.
    pub fn request(tell: impl Fn(News) + 'static) {
        spawn_local(async move {
            let Some(serial) = serial() else { return };
            let outcome = match serial.request_port().await {
                Ok(port) => run(&port.unchecked_into(), &tell).await,
                // The chooser was dismissed.
                Err(error) if field(&error, "name") == "NotFoundError" => Ok(()),
                Err(error) => Err(error),
            };
            if let Err(error) = outcome {
                let cause = field(&error, "message").as_string().or(error.as_string());
                tell(News::Failed(cause.unwrap_or_default()));
            }
        });
    }

    /// Sends bytes at this rate, and returns those that have come in.
    pub fn exchange(&self, bytes: &[u8], baud: u32) -> Vec<u8> {
        let mut shared = self.0.borrow_mut();
        if shared.baud != Some(baud) {
            shared.reopen_at(Some(baud));
        }
        shared.unsent.extend(bytes);
        shared.flush();
        mem::take(&mut shared.received)
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.0.borrow_mut().reopen_at(None);
    }
}

impl Shared {
    /// Web Serial changes rate only by closing and opening, which begins with ending the read.
    fn reopen_at(&mut self, baud: Option<u32>) {
        (self.baud, self.writer) = (baud, None);
        self.unsent.clear();
        if let Some(reader) = self.reader.take() {
            spawn_local(async move { _ = reader.cancel().await });
        }
    }

    fn flush(&mut self) {
        if let Some(writer) = self.writer.clone().filter(|_| !self.unsent.is_empty()) {
            let bytes = Uint8Array::from(&mem::take(&mut self.unsent)[..]);
            let reader = self.reader.clone();
            spawn_local(async move {
                // A failed write spoils its stream. Ending the read brings fresh ones, or the cause.
                if let (Err(_), Some(reader)) = (writer.write(bytes).await, reader) {
                    _ = reader.cancel().await;
                }
            });
        }
    }
}

async fn open_at(port: &SerialPort, baud: u32) -> Result<JsValue, JsValue> {
    let options = Object::new();
    Reflect::set(&options, &"baudRate".into(), &baud.into())?;
    Reflect::set(&options, &"bufferSize".into(), &4096.into())?;
    port.open(&options).await
}

async fn run(port: &SerialPort, tell: &dyn Fn(News)) -> Result<(), JsValue> {
    let mut baud = DEFAULT_BAUD;
    let shared = Rc::new(RefCell::new(Shared {
        baud: Some(baud),
        ..Shared::default()
    }));
    open_at(port, baud).await?;
    tell(News::Opened(Port(shared.clone())));
    loop {
        let outcome = carry(port, baud, &shared, tell).await;
        _ = port.close().await;
        let Some(next) = shared.borrow().baud else {
            return Ok(());
        };
        outcome?;
        baud = next;
        // An adapter may refuse an unusual rate. The console soon tries another.
        if open_at(port, baud).await.is_err() {
            open_at(port, DEFAULT_BAUD).await?;
        }
    }
}

/// Carries bytes for as long as this rate is wanted.
async fn carry(
    port: &SerialPort,
    baud: u32,
    shared: &RefCell<Shared>,
    tell: &dyn Fn(News),
) -> Result<(), JsValue> {
    const GONE: &str = "the device has been lost";
    let is_wanted = || shared.borrow().baud == Some(baud);
    let (mut outcome, mut unknown_errors) = (Ok(()), 0);
    while outcome.is_ok() && is_wanted() {
        let (readable, writable) = port.readable().zip(port.writable()).ok_or(GONE)?;
        let (reader, writer) = (readable.reader(), writable.writer());
        {
            let mut shared = shared.borrow_mut();
            (shared.reader, shared.writer) = (Some(reader.clone()), Some(writer.clone()));
            shared.flush();
        }
        outcome = loop {
            match reader.read().await {
                Ok(chunk) if field(&chunk, "done").is_truthy() => {
                    unknown_errors += 1;
                    let may_go_on = !is_wanted() || unknown_errors < MOST_UNKNOWN_ERRORS;
                    break if may_go_on { Ok(()) } else { Err(GONE.into()) };
                }
                Ok(chunk) => {
                    unknown_errors = 0;
                    shared
                        .borrow_mut()
                        .received
                        .extend(Uint8Array::new(&field(&chunk, "value")).to_vec());
                    tell(News::Bytes);
                }
                Err(error) if is_line_noise(&error) => break Ok(()),
                Err(error) if field(&error, "name") == "UnknownError" => {
                    unknown_errors += 1;
                    break if unknown_errors < MOST_UNKNOWN_ERRORS {
                        Ok(())
                    } else {
                        Err(error)
                    };
                }
                Err(error) => break Err(error),
            }
        };
        shared.borrow_mut().writer = None;
        reader.release();
        writer.release();
    }
    outcome
}

/// After one of these the port offers a fresh stream. A panel at another rate causes them.
fn is_line_noise(error: &JsValue) -> bool {
    let name = field(error, "name");
    [
        "FramingError",
        "BreakError",
        "ParityError",
        "BufferOverrunError",
    ]
    .iter()
    .any(|noise| name == *noise)
}
