//! Code that a release downloads only when it is first wanted.

use super::boot;
use std::pin::Pin;
use wasm_bindgen_futures::JsFuture;

/// A value whose code may be on its way. If that fails, the error is the cause.
pub type Lazy<T> = Pin<Box<dyn Future<Output = Result<T, String>>>>;

/// `lazy!(chunk, Type, value)`: all that only the value leads to goes in that chunk's file.
/// Each set of chunks that shares code costs a further file, so a new game's table joins `tables`.
macro_rules! lazy {
    ($chunk:ident, $type:ty, $value:expr) => {{
        #[cfg(feature = "split")]
        #[allow(unsafe_code)]
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        fn $chunk() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        #[cfg(not(feature = "split"))]
        async fn $chunk() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        $crate::browser::lazy::with_styles(Box::pin(async { $chunk().await.ok() }))
    }};
}
pub(crate) use lazy;

pub fn ready<T: 'static>(value: T) -> Lazy<T> {
    Box::pin(std::future::ready(Ok(value)))
}

/// The styles that are not in index.html come beside the first chunk.
pub fn with_styles<T: 'static>(code: Pin<Box<dyn Future<Output = Option<T>>>>) -> Lazy<T> {
    let styles = JsFuture::from(boot::load_styles());
    Box::pin(async {
        let value = code.await.ok_or_else(boot::last_failure)?;
        styles.await.map_err(|error| boot::cause_of(&error))?;
        Ok(value)
    })
}
