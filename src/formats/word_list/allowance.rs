//! Keeps the memory that a list takes in step with its size. Each line and entry costs some
//! `COST_OF_EACH` bytes, however short it is.

use crate::formats::notes::Mistake;

pub const COST_OF_EACH: usize = 50;
const FOR_ANY_FILE: usize = 100_000;
/// Beyond those. There are too few shorter words to fill such a file, so it can only be repeats.
const BYTES_FOR_EACH: usize = 5;

/// How many more lines, entries or cells a file may have.
#[derive(Clone, Copy)]
pub struct Allowance(usize);

impl Allowance {
    /// A document is packed, and its reader has kept to limits of its own.
    pub const OF_DOCUMENT: Self = Self(2_000_000);

    pub fn of(file: &[u8]) -> Self {
        Self(FOR_ANY_FILE + file.len() / BYTES_FOR_EACH)
    }

    pub fn spend(&mut self, pieces: usize, line: usize) -> Result<(), Mistake> {
        let too_many = || {
            Mistake::new(format!(
                "by line {line} it has too many entries for its size \
                (the limit is {FOR_ANY_FILE}, and one more for each {BYTES_FOR_EACH} bytes)"
            ))
        };
        self.0 = self.0.checked_sub(pieces).ok_or_else(too_many)?;
        Ok(())
    }
}
