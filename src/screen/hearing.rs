//! In a web page, a key reads the clue or the word aloud.

use crate::game::board::Board;
use crate::rules::secret::outside_brackets;
use crate::store::browser::Browser;
use crate::wording::sayable;

#[derive(Clone)]
pub struct Reading {
    text: String,
    /// The code of the list's language.
    language: &'static str,
}

impl Reading {
    /// A blank in it is a pause.
    pub fn of_clue(board: &Board) -> Option<Self> {
        let parts = board.clue.as_ref()?.split('_').filter(|part| !part.is_empty());
        Self::of(board, Vec::from_iter(parts).join("…"))
    }

    pub fn of_word(board: &Board) -> Option<Self> {
        let word = outside_brackets(&board.round.secret().text()).replace('/', ", ");
        Self::of(board, sayable(&word))
    }

    fn of(board: &Board, text: String) -> Option<Self> {
        Some(Self { text, language: board.options.language?.code() })
    }

    pub fn can_be_heard(&self, browser: Option<&dyn Browser>) -> bool {
        browser.is_some_and(|browser| browser.has_voice(self.language))
    }

    pub fn read_aloud(&self, browser: Option<&dyn Browser>) {
        browser.into_iter().for_each(|browser| browser.read_aloud(&self.text, self.language));
    }
}
