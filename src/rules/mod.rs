//! The game of hangman, with no screen, file or clock in it.

pub mod alphabet;
pub mod alphabets;
pub mod clue;
pub mod deck;
pub mod duel;
pub mod entry;
pub mod figure;
pub mod language;
pub mod letters;
mod packing;
pub mod pass;
pub mod player;
pub mod practice;
pub mod record;
pub mod report;
pub mod round;
pub mod scores;
pub mod secret;
pub mod solver;
pub mod spelling;
pub mod tally;
pub mod word_list;
