//! Calls to the page's script. `page/src/game.ts` is the other side.

#![allow(unsafe_code)]

use std::time::Duration;

use serde::de::DeserializeOwned;

use crate::messages::Request;

/// While the game waits, its stack is kept in so many bytes. It needs about 2,000.
const SAVED_STACK: usize = 64 * 1024;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Gives back the length of the reply.
    fn request(json: *const u8, length: usize, bytes: *const u8, bytes_length: usize) -> usize;
    fn take_reply(into: *mut u8);
    /// The only call that lets the browser run. A negative time has no end.
    fn sleep(milliseconds: f64, stack: *mut u8, stack_length: usize);
    safe fn milliseconds() -> f64;
}

fn call(asked: Request, bytes: &[u8]) -> Vec<u8> {
    let json = serde_json::to_vec(&asked).expect("a request is plain data");
    // SAFETY: the script reads the two slices, and then writes as many bytes as it has announced.
    unsafe {
        let mut reply = vec![0; request(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len())];
        take_reply(reply.as_mut_ptr());
        reply
    }
}

pub fn tell(request: Request) {
    call(request, &[]);
}

pub fn ask<T: DeserializeOwned>(request: Request) -> T {
    send(request, &[])
}

pub fn ask_for_bytes(request: Request) -> Vec<u8> {
    call(request, &[])
}

/// As `ask`, with `bytes` beside the request.
pub fn send<T: DeserializeOwned>(request: Request, bytes: &[u8]) -> T {
    serde_json::from_slice(&call(request, bytes)).expect("the script keeps to the messages")
}

/// Until anything happens on the page, or the time is up.
pub fn wait(timeout: Option<Duration>) {
    let mut stack = Vec::<u64>::with_capacity(SAVED_STACK / size_of::<u64>());
    let milliseconds = timeout.map_or(-1.0, |time| time.as_secs_f64() * 1000.0);
    // SAFETY: the script uses the room only until this call returns.
    unsafe { sleep(milliseconds, stack.as_mut_ptr().cast(), SAVED_STACK) }
}

/// Since the page was opened.
pub fn timer() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}
