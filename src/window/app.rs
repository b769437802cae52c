//! The main thread: the system's events go to the game, and the game's screens go on the glass.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{Ime, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::glass::Glass;
use super::keyboard::{Keyboard, Meaning, Stroke};
use super::raster::Raster;
use super::{Mailbox, Order, in_plain_words};
use crate::basic::host::{Event, Key, LONGEST_PASTE, Stop};

/// A VGA card shows its cursor for eight frames and hides it for eight, at 70 frames a second.
const BLINK: Duration = Duration::from_micros(8 * 1_000_000 / 70);

pub struct App {
    game: Mailbox,
    keyboard: Keyboard,
    raster: Raster,
    /// From the first painting on.
    glass: Option<Glass>,
    has_focus: bool,
    next_blink: Option<Instant>,
    failure: Option<String>,
}

impl App {
    pub fn new(game: Mailbox) -> Self {
        Self {
            game,
            keyboard: Keyboard::default(),
            raster: Raster::default(),
            glass: None,
            has_focus: false,
            next_blink: None,
            failure: None,
        }
    }

    pub fn run(mut self, event_loop: EventLoop<Order>) -> Result<(), String> {
        let ran = event_loop.run_app(&mut self).map_err(|error| in_plain_words(&error));
        self.failure.take().map_or(ran, Err)
    }

    fn obey(&mut self, meaning: Meaning) {
        match meaning {
            Meaning::Event(event) => self.game.post(event),
            Meaning::Paste => self.game.post(Event::Key(Key::Paste(clipboard()))),
            Meaning::SwitchFullScreen => {
                let is_wanted = !self.game.is_full_screen.load(Ordering::Relaxed);
                self.glass.iter_mut().for_each(|glass| glass.fill_screen(is_wanted));
                self.tell_of_full_screen(is_wanted);
            }
        }
    }

    fn tell_of_full_screen(&self, is_full_screen: bool) {
        self.glass.iter().for_each(|glass| glass.window().set_cursor_visible(!is_full_screen));
        if self.game.is_full_screen.swap(is_full_screen, Ordering::Relaxed) != is_full_screen {
            self.game.post(Event::Redraw);
        }
    }

    /// Without the focus the cursor stands still, so that nothing wakes the game.
    fn blink(&mut self) {
        let now = Instant::now();
        if !self.has_focus || !self.raster.has_cursor() {
            self.next_blink = None;
            self.raster.light_cursor(true);
        } else if let Some(due) = self.next_blink {
            if now >= due {
                self.raster.light_cursor(!self.raster.is_cursor_lit());
                self.next_blink = Some(if now < due + BLINK { due } else { now } + BLINK);
            }
        } else {
            self.next_blink = Some(now + BLINK);
        }
    }

    fn check(&mut self, event_loop: &ActiveEventLoop, result: Result<(), String>) {
        if let Err(cause) = result {
            self.failure.get_or_insert(cause);
            event_loop.exit();
        }
    }
}

/// However the window goes, even by a panic, the game must not wait on for it.
impl Drop for App {
    fn drop(&mut self) {
        self.game.post(Event::Stop(Stop::Quit));
    }
}

impl ApplicationHandler<Order> for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn user_event(&mut self, event_loop: &ActiveEventLoop, order: Order) {
        let Order::Paint(screen) = order else { return event_loop.exit() };
        self.raster.show(screen);
        if self.glass.is_none() {
            let opened = Glass::open(event_loop, self.game.is_full_screen.load(Ordering::Relaxed));
            let opened = opened.map(|glass| self.glass = Some(glass));
            self.check(event_loop, opened);
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(glass) = &mut self.glass else { return };
        match event {
            WindowEvent::RedrawRequested => glass.expose(),
            WindowEvent::Resized(size) => {
                glass.resize(size);
                // The system may have its own button for full screen.
                let is_full_screen = glass.window().fullscreen().is_some();
                self.tell_of_full_screen(is_full_screen);
            }
            WindowEvent::Focused(has_focus) => {
                self.has_focus = has_focus;
                self.keyboard.forget_held_keys();
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                let meanings = self.keyboard.read(&Stroke::new(event, is_synthetic));
                meanings.into_iter().for_each(|meaning| self.obey(meaning));
            }
            WindowEvent::Ime(Ime::Commit(text)) => {
                text.chars().for_each(|c| self.game.post(Event::Key(Key::Char(c))));
            }
            WindowEvent::DroppedFile(file) => {
                glass.window().focus_window();
                self.game.post(Event::Stop(Stop::Dropped(file)));
            }
            WindowEvent::CloseRequested => self.game.post(Event::Stop(Stop::Quit)),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.blink();
        if let Some(glass) = &mut self.glass {
            let changed = self.raster.update();
            let shown = glass.show(&self.raster, changed).map_err(|error| error.to_string());
            self.check(event_loop, shown);
        }
        event_loop
            .set_control_flow(self.next_blink.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}

/// Its text, or else the path of a file that was copied.
fn clipboard() -> String {
    let Ok(mut clipboard) = arboard::Clipboard::new() else { return String::new() };
    let text = clipboard.get_text().ok();
    let file = || Some(clipboard.get().file_list().ok()?.first()?.to_str()?.to_owned());
    let mut text = text.or_else(file).unwrap_or_default();
    text.truncate(text.ceil_char_boundary(LONGEST_PASTE));
    text
}
