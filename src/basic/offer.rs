//! What a screen offers to be clicked or touched. Each offer stands for a key.

use super::key::Key;
use super::section::Section;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub key: Key,
    /// For a host that makes buttons of its own.
    pub label: String,
    pub state: OfferState,
    pub place: Section,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OfferState {
    Plain,
    /// The one that the arrow keys have come to.
    Current,
    /// A letter that was found, or a line that is ticked.
    Hit,
    Miss,
}

impl Offer {
    /// It lies behind the other offers, and takes the clicks that they don't.
    pub fn is_backdrop(&self) -> bool {
        self.place.rows() > 1
    }
}
