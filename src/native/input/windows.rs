//! One thread reads the console's keys, and another hears of its closing. They feed the channel
//! that the game waits on.

use std::future::poll_fn;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::task::Poll;
use std::time::Duration;
use std::{io, thread};

use crossterm_winapi::{Console, Handle, InputRecord};
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

use super::records::{Burst, KeyRecord};
use crate::basic::host::{Event, Stop};
use crate::basic::key::Key;
use crate::native::Waker;
use crate::native::incoming::Incoming;

const EITHER_ALT: u32 = 0x01 | 0x02;
const EITHER_CTRL: u32 = 0x04 | 0x08;

/// A read of the console can't be called off, so all who wait for keys share the one reader.
static CHANNEL: OnceLock<(Sender<Incoming>, Mutex<Receiver<Incoming>>)> = OnceLock::new();

pub struct Input {
    sender: &'static Sender<Incoming>,
    receiver: &'static Mutex<Receiver<Incoming>>,
}

pub fn can_suspend() -> bool {
    false
}

impl Input {
    pub fn open() -> io::Result<Self> {
        let mut is_first = false;
        let (sender, receiver) = CHANNEL.get_or_init(|| {
            is_first = true;
            let (sender, receiver) = mpsc::channel();
            (sender, receiver.into())
        });
        if is_first {
            catch_endings(sender)?;
            thread::Builder::new().spawn(|| {
                let _ = read_keys(sender);
                sender.send(stop(Stop::HANG_UP))
            })?;
        }
        Ok(Self { sender, receiver })
    }

    pub fn waker(&self, event: Event) -> Waker {
        let sender = self.sender;
        Box::new(move || drop(sender.send(Incoming::Event(event.clone()))))
    }

    pub fn wait(&mut self, timeout: Option<Duration>) -> Vec<Incoming> {
        let receiver = self.receiver.lock().unwrap_or_else(PoisonError::into_inner);
        let first = receiver.recv_timeout(timeout.unwrap_or(Duration::MAX));
        first.into_iter().chain(receiver.try_iter()).map(with_clipboard).collect()
    }

    pub fn suspend(&mut self) -> Option<Stop> {
        None
    }
}

fn stop(stop: Stop) -> Incoming {
    Incoming::Event(Event::Stop(stop))
}

/// The classic console leaves Ctrl-V to a program that reads single keys.
fn with_clipboard(incoming: Incoming) -> Incoming {
    match incoming {
        Incoming::Event(Event::Key(Key::Ctrl('v'))) => {
            clipboard_win::get_clipboard_string().map_or(Key::Other, Key::Paste).into()
        }
        other => other,
    }
}

fn read_keys(sender: &Sender<Incoming>) -> io::Result<()> {
    let console = Console::from(Handle::current_in_handle()?);
    loop {
        let (mut burst, mut records) = (Burst::default(), vec![console.read_single_input_event()?]);
        while !records.is_empty() {
            for record in records {
                match record {
                    InputRecord::KeyEvent(key) => (0..key.repeat_count.max(1)).for_each(|_| {
                        burst.add(KeyRecord {
                            is_down: key.key_down,
                            virtual_key: key.virtual_key_code,
                            unit: key.u_char,
                            has_alt: key.control_key_state.has_state(EITHER_ALT),
                            has_ctrl: key.control_key_state.has_state(EITHER_CTRL),
                        })
                    }),
                    InputRecord::WindowBufferSizeEvent(_) => drop(sender.send(Incoming::Repaint)),
                    _ => {}
                }
            }
            records = console.read_console_input()?;
            if records.is_empty() {
                thread::sleep(burst.patience());
                records = console.read_console_input()?;
            }
        }
        burst.into_keys().into_iter().for_each(|key| drop(sender.send(key)));
    }
}

/// Each is given the number of the Unix signal that is most like it.
fn catch_endings(sender: &'static Sender<Incoming>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut close, mut interrupt, mut quit) = (ctrl_close()?, ctrl_c()?, ctrl_break()?);
    let listen = move || {
        let number = runtime.block_on(poll_fn(|context| {
            let endings =
                [close.poll_recv(context), interrupt.poll_recv(context), quit.poll_recv(context)];
            let heard = (1..).zip(endings).find(|(_, ending)| ending.is_ready());
            heard.map_or(Poll::Pending, |(number, _)| Poll::Ready(number))
        }));
        sender.send(stop(Stop::Signal(number)))
    };
    thread::Builder::new().spawn(listen).map(drop)
}
