//! Bytes in, values and notes out. Nothing here opens a file.

mod csv;
mod directive;
mod document;
pub mod drawing;
mod entities;
mod guard;
pub mod history;
pub mod notes;
pub mod report;
pub mod text;
pub mod tune;
pub mod word_list;
