//! winit's errors and panics, as a cause that a player can read.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

/// Gives a panic's text as an error, and doesn't print it.
pub fn catch_panic<T>(action: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    static PANIC: Mutex<String> = Mutex::new(String::new());
    let report = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let text = panic.payload_as_str().unwrap_or_default();
        _ = PANIC.lock().map(|mut it| it.push_str(text));
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(action));
    panic::set_hook(report);
    result.unwrap_or_else(|_| Err(cause(&PANIC.lock().map(|it| it.clone()).unwrap_or_default())))
}

/// winit starts an error with the place in its own source.
pub fn cause(error: &dyn ToString) -> String {
    let text = error.to_string();
    let cause = text.strip_prefix("os error at ").and_then(|it| it.split_once(": "));
    cause.map_or(&*text, |(_, cause)| cause).trim_end_matches('.').to_owned()
}
