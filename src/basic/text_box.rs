//! Text that the system's own keyboard may edit, for a host that has one.

/// The host answers with `Key::Edited`.
#[derive(Clone, Debug)]
pub struct TextBox {
    pub label: &'static str,
    /// The cursor stands between these two.
    pub before: String,
    pub after: String,
    pub lines: Lines,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lines {
    One,
    Many,
}
