//! What the system's mouse and touch events mean.

use std::time::{Duration, Instant};

use hangperson::frontend::{DOS_SIZE, Key, Pointer, Scale, Screen, Section};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseScrollDelta, Touch, TouchPhase, WindowEvent};

/// A click that comes so soon after the focus is the one that brought it.
const FOCUS_CLICK: Duration = Duration::from_millis(100);
/// A window that opens under the pointer is told of it, as if it had moved.
const OPENING: Duration = Duration::from_millis(300);
const STILL_BEFORE_HIDING: Duration = Duration::from_secs(2);
const ROWS_FOR_A_NOTCH: f64 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    /// With no window manager it never comes, and clicks must work all the same.
    Unknown,
    Came(Instant),
    Lost,
}

pub struct Pointing {
    pointer: Pointer,
    opened: Instant,
    focus: Focus,
    position: Option<PhysicalPosition<f64>>,
    last_moved: Option<Instant>,
    /// Of several, only the latest counts, so that a hand may lean on the board.
    finger: Option<u64>,
    /// What the wheel has turned that doesn't yet make a row.
    part_of_row: f64,
}

impl Pointing {
    pub fn new(opened: Instant) -> Self {
        Self {
            pointer: Pointer::default(),
            opened,
            focus: Focus::Unknown,
            position: None,
            last_moved: None,
            finger: None,
            part_of_row: 0.0,
        }
    }

    pub fn lit(&self, screen: &Screen) -> Option<Section> {
        self.pointer.lit(screen)
    }

    /// In full screen, the system's pointer shows until then.
    pub fn shows_until(&self) -> Option<Instant> {
        Some(self.last_moved? + STILL_BEFORE_HIDING)
    }

    /// The key that `event` points at, if it ends a click or turns the wheel.
    pub fn read(
        &mut self,
        event: &WindowEvent,
        screen: &Screen,
        scale: &Scale,
        now: Instant,
    ) -> Option<Key> {
        match *event {
            WindowEvent::CursorMoved { position, .. } => self.follow(position, scale, now),
            WindowEvent::MouseInput { state, .. } if state.is_pressed() => self.press(screen, now),
            WindowEvent::MouseInput { .. } => {
                return self.pointer.release(screen, now - self.opened);
            }
            WindowEvent::Touch(touch) => return self.touch(touch, screen, scale, now),
            WindowEvent::MouseWheel { delta, .. } => return self.scroll(delta, scale),
            WindowEvent::CursorLeft { .. } | WindowEvent::KeyboardInput { .. } => {
                self.pointer.rest()
            }
            WindowEvent::Focused(true) => {
                self.focus = Focus::Came(now);
                // Some systems send the press first.
                self.pointer.cancel();
            }
            WindowEvent::Focused(false) if self.focus != Focus::Unknown => self.focus = Focus::Lost,
            _ => {}
        }
        None
    }

    fn follow(&mut self, position: PhysicalPosition<f64>, scale: &Scale, now: Instant) {
        let before = self.position.replace(position);
        self.pointer.move_to(scale.dot_at(position.x, position.y));
        if before.is_none() && now < self.opened + OPENING {
            self.pointer.rest();
        } else {
            self.last_moved = Some(now);
        }
    }

    fn press(&mut self, screen: &Screen, now: Instant) {
        match self.focus {
            Focus::Lost => self.focus = Focus::Unknown,
            Focus::Came(time) if now < time + FOCUS_CLICK => {}
            _ => self.pointer.press(screen),
        }
    }

    fn touch(&mut self, touch: Touch, screen: &Screen, scale: &Scale, now: Instant) -> Option<Key> {
        if touch.phase == TouchPhase::Started {
            self.finger = Some(touch.id);
        }
        self.finger.filter(|&finger| finger == touch.id)?;
        self.pointer.move_to(scale.dot_at(touch.location.x, touch.location.y));
        match touch.phase {
            TouchPhase::Started => self.press(screen, now),
            TouchPhase::Moved => {}
            TouchPhase::Cancelled => {
                self.pointer.rest();
                self.pointer.cancel();
            }
            TouchPhase::Ended => {
                self.pointer.rest();
                return self.pointer.release(screen, now - self.opened);
            }
        }
        None
    }

    fn scroll(&mut self, delta: MouseScrollDelta, scale: &Scale) -> Option<Key> {
        let rows = self.part_of_row
            - match delta {
                MouseScrollDelta::LineDelta(_, notches) => f64::from(notches) * ROWS_FOR_A_NOTCH,
                MouseScrollDelta::PixelDelta(by) => {
                    by.y * DOS_SIZE.rows as f64 / scale.size().1.max(1) as f64
                }
            };
        self.part_of_row = rows.fract();
        Some(rows as isize).filter(|&rows| rows != 0).map(Key::Scroll)
    }
}

#[cfg(test)]
mod tests {
    use winit::event::{DeviceId, ElementState, MouseButton};

    use super::*;

    const ON_YES: PhysicalPosition<f64> = PhysicalPosition::new(260.0, 20.0);
    const YES: [Key; 1] = [Key::Char('y')];

    /// The keys that come of `events`, each at its millisecond.
    fn keys(events: &[(u64, WindowEvent)]) -> Vec<Key> {
        let (mut screen, start) = (Screen::new(DOS_SIZE), Instant::now());
        screen.print_offer("Yes", Key::Char('y'), "Yes");
        let (mut pointing, scale) = (Pointing::new(start), Scale::new(1920, 1080));
        let moved =
            (0, WindowEvent::CursorMoved { device_id: DeviceId::dummy(), position: ON_YES });
        let read = |(time, event): &(u64, _)| {
            pointing.read(event, &screen, &scale, start + Duration::from_millis(*time))
        };
        [moved].iter().chain(events).filter_map(read).collect()
    }

    fn button(time: u64, state: ElementState) -> (u64, WindowEvent) {
        let (device_id, button) = (DeviceId::dummy(), MouseButton::Left);
        (time, WindowEvent::MouseInput { device_id, state, button })
    }

    #[test]
    fn the_click_that_brings_the_focus_costs_nothing_in_whichever_order_it_comes() {
        let down = |time| button(time, ElementState::Pressed);
        let up = |time| button(time, ElementState::Released);
        let focus = |time, has_focus| (time, WindowEvent::Focused(has_focus));
        assert_eq!(keys(&[focus(0, false), down(900), up(950)]), YES);
        assert_eq!(keys(&[focus(0, true), down(900), up(950)]), YES);
        assert_eq!(keys(&[focus(890, true), down(900), up(1950)]), []);
        assert_eq!(keys(&[down(900), focus(910, true), up(950)]), []);
        let away = [focus(0, true), focus(9, false), down(900), up(950), focus(960, true)];
        assert_eq!(keys(&away), []);
        assert_eq!(keys(&[&away[..], &[down(1900), up(1950)]].concat()), YES);
    }

    #[test]
    fn a_finger_clicks_while_a_hand_leans_on_the_board() {
        use TouchPhase::*;
        let touch = |id, phase, location| {
            let device_id = DeviceId::dummy();
            (900, WindowEvent::Touch(Touch { device_id, phase, location, force: None, id }))
        };
        let hand = |phase| touch(1, phase, PhysicalPosition::new(900.0, 900.0));
        let finger = |phase| touch(2, phase, ON_YES);
        assert_eq!(
            keys(&[hand(Started), finger(Started), hand(Moved), finger(Ended), hand(Ended)]),
            YES
        );
        assert_eq!(keys(&[finger(Started), finger(Cancelled)]), []);
    }

    #[test]
    fn small_turns_of_the_wheel_add_up() {
        let turn = |notches| {
            let (delta, phase) = (MouseScrollDelta::LineDelta(0.0, notches), TouchPhase::Moved);
            (0, WindowEvent::MouseWheel { device_id: DeviceId::dummy(), delta, phase })
        };
        assert_eq!(keys(&[turn(1.0), turn(-0.25), turn(-0.25)]), [Key::Scroll(-3), Key::Scroll(1)]);
    }
}
