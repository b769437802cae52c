//! The celebration for a picture that has none of its own.

use std::time::Duration;

use crate::basic::colors::Color;
use crate::basic::screen::Screen;
use crate::basic::section::Section;

const FRAME: Duration = Duration::from_millis(70);
/// The last scrap starts to fall so many frames after the first.
const SHOWER: usize = 13;
const SCRAPS: [char; 5] = ['*', '•', '♦', '+', '°'];
const SWAY: [usize; 6] = [0, 0, 1, 2, 2, 1];

/// Returns how soon the scraps move, until the last has fallen out of `room`.
pub fn draw(screen: &mut Screen, room: Section, elapsed: Duration) -> Option<Duration> {
    let frame = (elapsed.as_millis() / FRAME.as_millis()) as usize;
    for scrap in 0..room.columns() - 2 {
        // 5 and `SHOWER` have no common factor, so neighbouring scraps start at scattered times.
        let row = frame.checked_sub(scrap * 5 % SHOWER).filter(|&row| row < room.rows());
        if let Some(row) = row {
            screen.locate(room.top + row, room.left + scrap + SWAY[(scrap + row) % SWAY.len()]);
            screen.color(Color::all()[9 + scrap % 7]).put(SCRAPS[scrap % SCRAPS.len()]);
        }
    }
    (frame < SHOWER + room.rows()).then(|| FRAME * (frame as u32 + 1) - elapsed)
}
