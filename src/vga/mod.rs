//! The screen as a VGA monitor showed it: cells become dots in `raster`, and dots pixels in `scale`.

mod accents;
mod font;
mod glyph;
mod pointer;
mod raster;
mod scale;

pub use font::has_glyphs;
pub use pointer::{Dot, Pointer};
pub use raster::{Area, Raster};
pub use scale::Scale;
