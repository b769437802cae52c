//! Double quotes, straight or curly, which keep an entry whole.

use std::borrow::Cow;

use crate::rules::entry::LONGEST_ENTRY;

const OPENING_QUOTES: [char; 4] = ['"', '“', '„', '«'];
const CLOSING_QUOTES: [char; 4] = ['"', '”', '“', '»'];

/// The length of the quoted stretch that `text` starts with. A doubled quote doesn't end it.
pub fn quoted_length(text: &str) -> Option<usize> {
    if text.as_bytes().first()?.is_ascii_alphanumeric() {
        return None;
    }
    let inside = text.strip_prefix(OPENING_QUOTES)?;
    // The search is limited, or a huge line full of opening quotes would take quadratic time.
    let mut chars = inside.char_indices().take(20 * LONGEST_ENTRY).peekable();
    while let Some((at, c)) = chars.next() {
        if CLOSING_QUOTES.contains(&c)
            && chars.next_if(|&(_, next)| c == '"' && next == c).is_none()
        {
            return Some(text.len() - inside.len() + at + c.len_utf8());
        }
    }
    None
}

pub fn is_quoted(text: &str) -> bool {
    quoted_length(text) == Some(text.len())
}

pub fn unquote(text: &str) -> Cow<'_, str> {
    if !is_quoted(text) {
        return text.into();
    }
    let mut inside = text.chars();
    inside.next();
    inside.next_back();
    inside.as_str().trim().replace("\"\"", "\"").into()
}
