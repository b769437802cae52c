//! The host that is a window. The system wants the main thread for its events, so the game runs
//! on another, and the two exchange screens and keys.

mod accents;
mod app;
mod font;
mod glass;
mod icon;
mod keyboard;
mod raster;
mod scale;
pub mod start;

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use winit::event_loop::{EventLoop, EventLoopProxy};

use crate::basic::host::{Display, Event, Flow, Host, Stop};
use crate::basic::screen::{DOS_SIZE, Screen, Size};
use crate::basic::sound::Sound;
use crate::native::peripherals::Peripherals;
use crate::native::{Waker, Watched};
use app::App;

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Window,
    FullScreen,
}

/// From the game to the window.
enum Order {
    Paint(Screen),
    Close,
}

/// From the window to the game.
#[derive(Clone)]
struct Mailbox {
    events: Sender<Event>,
    is_full_screen: Arc<AtomicBool>,
}

impl Mailbox {
    fn post(&self, event: Event) {
        let _ = self.events.send(event);
    }
}

/// The game's end of the window, which opens at the first painting and closes when this is dropped.
pub struct Monitor {
    orders: EventLoopProxy<Order>,
    mailbox: Mailbox,
    events: Receiver<Event>,
}

/// Runs `game` to its end. An error is the reason why there is no window.
pub fn run<T: Send>(start: Start, game: impl FnOnce(Monitor) -> T + Send) -> Result<T, String> {
    let event_loop = connect()?;
    let (sender, events) = mpsc::channel();
    let is_full_screen = Arc::new((start == Start::FullScreen).into());
    let mailbox = Mailbox { events: sender, is_full_screen };
    #[cfg(unix)]
    pass_on_signals(mailbox.clone());
    let monitor = Monitor { orders: event_loop.create_proxy(), mailbox: mailbox.clone(), events };
    thread::scope(|scope| {
        let game = scope.spawn(|| game(monitor));
        let shown = App::new(mailbox).run(event_loop);
        let result = game.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
        shown.map(|()| result)
    })
}

/// winit panics if a system library for the keyboard is missing.
fn connect() -> Result<EventLoop<Order>, String> {
    static PANIC: Mutex<String> = Mutex::new(String::new());
    let report = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let text = panic.payload_as_str().unwrap_or_default();
        _ = PANIC.lock().map(|mut it| it.push_str(text));
    }));
    let connected = panic::catch_unwind(AssertUnwindSafe(|| EventLoop::with_user_event().build()));
    panic::set_hook(report);
    match connected {
        Ok(connected) => connected.map_err(|error| in_plain_words(&error)),
        Err(_) => Err(in_plain_words(&PANIC.lock().map(|it| it.clone()).unwrap_or_default())),
    }
}

/// winit starts an error with the place in its own source.
fn in_plain_words(error: &dyn ToString) -> String {
    let text = error.to_string();
    let cause = text.strip_prefix("os error at ").and_then(|it| it.split_once(": "));
    cause.map_or(&*text, |(_, cause)| cause).trim_end_matches('.').to_owned()
}

#[cfg(unix)]
fn pass_on_signals(mailbox: Mailbox) {
    if let Ok(mut signals) =
        signal_hook::iterator::Signals::new(crate::native::signals::ENDING_SIGNALS)
    {
        let pass_on = move |signal| mailbox.post(Event::Stop(Stop::Signal(signal as u8)));
        let _ = thread::Builder::new().spawn(move || signals.forever().for_each(pass_on));
    }
}

impl Monitor {
    pub fn host(self, to_watch: Watched) -> Box<dyn Host> {
        let waker = |event: Event| -> Waker {
            let mailbox = self.mailbox.clone();
            Box::new(move || mailbox.post(event.clone()))
        };
        Box::new(WindowHost {
            peripherals: Peripherals::new(to_watch, waker, || {}),
            monitor: self,
        })
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        let _ = self.orders.send_event(Order::Close);
    }
}

struct WindowHost {
    peripherals: Peripherals,
    monitor: Monitor,
}

impl Host for WindowHost {
    fn size(&self) -> Size {
        DOS_SIZE
    }

    fn display(&self) -> Display {
        let is_full_screen = self.monitor.mailbox.is_full_screen.load(Ordering::Relaxed);
        if is_full_screen { Display::FullScreen } else { Display::Window }
    }

    fn can_show(&self, letters: &mut dyn Iterator<Item = char>) -> bool {
        let letters: std::collections::BTreeSet<_> = letters.filter(|c| !c.is_ascii()).collect();
        letters.into_iter().all(|letter| font::glyph(&[letter]).is_some())
    }

    fn paint(&mut self, view: Screen) -> Flow<()> {
        self.monitor.orders.send_event(Order::Paint(view)).map_err(|_| Stop::Quit)?;
        self.peripherals.after_painting();
        Ok(())
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Event> {
        let events = &self.monitor.events;
        let first = events.recv_timeout(timeout.unwrap_or(Duration::MAX));
        first.into_iter().chain(events.try_iter()).collect()
    }

    fn timer(&self) -> Duration {
        self.peripherals.started.elapsed()
    }

    fn sound(&mut self, sound: Sound) {
        self.peripherals.sounds.push(sound);
    }

    fn sound_trouble(&self) -> Option<String> {
        self.peripherals.speaker.trouble()
    }
}
