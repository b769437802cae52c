//! Bytes in, values and notes out. Nothing here opens a file.

pub mod csv;
mod directive;
pub mod drawing;
mod guard;
pub mod history;
pub mod html;
pub mod link;
pub mod notes;
#[cfg(not(target_family = "wasm"))]
pub mod report;
pub mod text;
pub mod tune;
pub mod word_list;
pub mod zip;
