//! Pasting. On X11 and Wayland the text comes from the program that copied it, which may take half
//! a minute to answer, or never do so. So another thread asks for it.

use std::sync::Arc;
use std::sync::mpsc::{self, SendError};
use std::thread;
use std::time::Duration;

use hangperson::frontend::{Event, Key, LONGEST_PASTE};

use crate::messages::Mailbox;

/// Later keys wait this long for a paste, so that Ctrl-V and a quick Enter stay in order.
const PATIENCE: Duration = Duration::from_millis(200);

/// A slow paste arrives only if this is still held.
pub struct Pasting {
    _wanted: Arc<()>,
}

pub fn paste(game: &Mailbox) -> Pasting {
    let (wanted, (sender, answer)) = (Arc::new(()), mpsc::sync_channel(0));
    let (still_wanted, late_post) = (Arc::downgrade(&wanted), game.clone());
    let _ = thread::Builder::new().spawn(move || {
        if let Err(SendError(text)) = sender.send(read())
            && !text.is_empty()
            && still_wanted.strong_count() > 0
        {
            late_post.post(Event::Key(Key::Paste(text)));
        }
    });
    if let Ok(text) = answer.recv_timeout(PATIENCE) {
        game.post(Event::Key(Key::Paste(text)));
    }
    Pasting { _wanted: wanted }
}

/// The clipboard's text, or the path of a file that was copied.
fn read() -> String {
    let Ok(mut clipboard) = arboard::Clipboard::new() else { return String::new() };
    let text = clipboard.get_text().ok();
    let mut file = || Some(clipboard.get().file_list().ok()?.first()?.to_str()?.to_owned());
    // Finder puts the file's bare name there as text, which leads nowhere.
    let text = if cfg!(target_os = "macos") { file().or(text) } else { text.or_else(file) };
    let mut text = text.unwrap_or_default();
    text.truncate(text.ceil_char_boundary(LONGEST_PASTE));
    text
}
