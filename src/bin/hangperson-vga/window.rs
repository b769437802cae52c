//! The system's window, and the pixels in it.

use std::mem;
use std::num::NonZeroU32;
use std::rc::Rc;

use hangperson::frontend::{Area, Raster, Scale};
use softbuffer::{Context, Rect, SoftBufferError, Surface};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use crate::{errors, icon};

const SMALLEST: LogicalSize<u32> = LogicalSize::new(480, 360);

pub struct GameWindow {
    surface: Surface<Rc<Window>, Rc<Window>>,
    scale: Scale,
    /// What the next `show` must do besides painting the changes.
    pending: Pending,
    /// Wayland has two buffers in turn, and each lacks what was last painted in the other.
    last_changed: Vec<Area>,
    /// The size to take on leaving full screen, if the window started in full screen.
    usual_size: Option<LogicalSize<u32>>,
    is_pointer_shown: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Pending {
    Nothing,
    /// The system has lost the picture, but the buffer has it.
    Sending,
    Painting,
}

impl GameWindow {
    pub fn open(event_loop: &ActiveEventLoop, is_full_screen: bool) -> Result<Self, String> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor.as_ref().map(|it| it.size().to_logical(it.scale_factor()));
        let room = room.unwrap_or(LogicalSize::new(1024, 768));
        // The rest is for the title bar and the desktop's own bars.
        let height = (room.height.min(room.width * 3 / 4) * 5 / 6).max(SMALLEST.height);
        let usual_size = LogicalSize::new(height * 4 / 3, height);
        let attributes = Window::default_attributes()
            .with_title("Hangperson")
            .with_window_icon(icon::robot())
            .with_min_inner_size(SMALLEST)
            // On Windows, winit would show it before giving it its size, which Wine may then lose.
            .with_visible(!cfg!(windows))
            // With no window manager, as in a kiosk, only the size makes it full screen.
            .with_inner_size(if is_full_screen { room } else { usual_size })
            .with_fullscreen(is_full_screen.then_some(Fullscreen::Borderless(None)));
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes,
            "hangperson",
            "hangperson",
        );
        let window =
            Rc::new(event_loop.create_window(attributes).map_err(|it| errors::cause(&it))?);
        if cfg!(windows) {
            window.set_visible(true);
        }
        // Elsewhere dead keys work without it, and an input method would only swallow guesses.
        window.set_ime_allowed(cfg!(target_os = "macos"));
        let surface = Context::new(window.clone()).and_then(|it| Surface::new(&it, window.clone()));
        let size = window.inner_size();
        Ok(Self {
            surface: surface.map_err(|error| error.to_string())?,
            scale: Scale::new(size.width as usize, size.height as usize),
            pending: Pending::Painting,
            last_changed: Vec::new(),
            usual_size: is_full_screen.then_some(usual_size),
            is_pointer_shown: true,
        })
    }

    pub fn system(&self) -> &Window {
        self.surface.window()
    }

    pub fn scale(&self) -> &Scale {
        &self.scale
    }

    pub fn show_pointer(&mut self, is_shown: bool) {
        if mem::replace(&mut self.is_pointer_shown, is_shown) != is_shown {
            self.system().set_cursor_visible(is_shown);
        }
    }

    pub fn fill_screen(&mut self, is_wanted: bool) {
        self.system().set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None)));
        if let Some(size) =
            self.usual_size.take().and_then(|it| self.system().request_inner_size(it))
        {
            self.resize(size);
        }
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        let size = (size.width as usize, size.height as usize);
        if size != self.scale.size() {
            (self.scale, self.pending) = (Scale::new(size.0, size.1), Pending::Painting);
        }
    }

    pub fn expose(&mut self) {
        if self.pending == Pending::Nothing {
            self.pending = Pending::Sending;
        }
    }

    /// Brings the window up to date with `raster`, of which only `changed` is new.
    pub fn show(&mut self, raster: &Raster, changed: Vec<Area>) -> Result<(), SoftBufferError> {
        let (width, height) = self.scale.size();
        let (Some(width), Some(height)) = (at_least_one(width), at_least_one(height)) else {
            return Ok(());
        };
        if changed.is_empty() && self.pending == Pending::Nothing {
            return Ok(());
        }
        let pending = mem::replace(&mut self.pending, Pending::Nothing);
        if pending == Pending::Painting {
            self.surface.resize(width, height)?;
        }
        let mut buffer = self.surface.buffer_mut()?;
        let is_new = pending == Pending::Painting || !matches!(buffer.age(), 1 | 2);
        if is_new {
            buffer.fill(0);
            self.scale.paint(raster, &Area::WHOLE, &mut buffer);
        } else {
            let missed = if buffer.age() == 2 { &self.last_changed[..] } else { &[] };
            changed
                .iter()
                .chain(missed)
                .for_each(|area| self.scale.paint(raster, area, &mut buffer));
        }
        let damage: Vec<_> =
            changed.iter().filter_map(|it| rectangle(self.scale.cover(it))).collect();
        self.last_changed = if pending == Pending::Painting { vec![Area::WHOLE] } else { changed };
        if is_new || pending == Pending::Sending {
            buffer.present()
        } else {
            buffer.present_with_damage(&damage)
        }
    }
}

fn at_least_one(pixels: usize) -> Option<NonZeroU32> {
    NonZeroU32::new(pixels as u32)
}

fn rectangle(Area { across, down }: Area) -> Option<Rect> {
    let (width, height) = (at_least_one(across.len())?, at_least_one(down.len())?);
    Some(Rect { x: across.start as u32, y: down.start as u32, width, height })
}
