//! Finds the mark that a file puts between a word and its meaning.

use std::collections::BTreeMap;

use super::lines::{most, nearly_all, sample};
use crate::rules::letters::{Script, is_letter};

/// Word processors turn some typed hyphens into dashes, so all three are one mark.
const DASHES: [&str; 3] = [" - ", " – ", " — "];
const COLON: &str = ": ";
pub const GAP: &str = "  ";
/// Signs that are too common inside an entry to be taken for a mark, as in `R&D`.
const NO_MARKS: [&str; 8] = ["-", "‐", "+", "&", "://", "·", "°", "%"];

#[derive(Clone, Debug, PartialEq)]
pub struct Mark(String);

impl Mark {
    pub fn new(mark: &str) -> Self {
        Self(mark.into())
    }

    /// The run of signs, such as `->`, on nearly every line, or else a dash or colon on most.
    pub fn of(lines: &[&str]) -> Option<Self> {
        let is_only_words = |line: &&str| {
            line.as_bytes()
                .split(|&it| it == b' ')
                .all(|word| !word.is_empty() && word.iter().all(u8::is_ascii_alphabetic))
        };
        if most(lines, is_only_words) {
            return None;
        }
        // For each run: how many lines have it, how many with a space after it, and how early.
        let mut tallies = BTreeMap::<&str, (usize, usize, isize)>::new();
        for line in sample(lines) {
            let mut found = runs_of_signs(line);
            found.sort_by_key(|&(_, run)| run);
            found.dedup_by_key(|(_, run)| *run);
            for (at, run) in found {
                let tally = tallies.entry(run).or_default();
                let is_spaced = run.ends_with(' ') || line[at + run.len()..].starts_with(' ');
                *tally = (tally.0 + 1, tally.1 + usize::from(is_spaced), tally.2 - at as isize);
            }
        }
        let fewest = |run: &str| if run == "/" { 3 } else { 2 };
        let is_usual = |(run, (count, ..)): &(&str, (usize, usize, isize))| {
            5 * count >= 4 * sample(lines).len() && *count >= fewest(run)
        };
        let best =
            tallies.into_iter().filter(is_usual).max_by_key(|&(_, (count, spaced, early))| {
                (2 * spaced > count, early / count as isize)
            });
        let is_in_most = |mark: &Self| most(lines, |line| mark.find(line).is_some());
        // `; `, two spaces and `-` are common inside entries, so must cut a line exactly in two.
        let splits_in_two = |mark: &&str| {
            let is_pair = |line: &&str| {
                let mut sides = line.split(mark).filter(|side| !side.trim().is_empty());
                let script = |side: &str| side.chars().find(|&c| is_letter(c)).map(Script::of);
                matches!([sides.next(), sides.next(), sides.next()], [Some(one), Some(other), None] if *mark != "-" || script(one) != script(other))
            };
            lines.len() > 2 && nearly_all(lines, is_pair)
        };
        let mark = (best.map(|(run, _)| run))
            .or_else(|| [DASHES[0], COLON].into_iter().find(|&it| is_in_most(&Self::new(it))))
            .or_else(|| ["; ", GAP, "-"].into_iter().find(splits_in_two));
        mark.map(Self::new)
    }

    /// Where the mark first stands in `text`, and its length.
    pub fn find(&self, text: &str) -> Option<(usize, usize)> {
        let place = |mark: &str| Some((text.find(mark)?, mark.len()));
        if self.0 == DASHES[0] {
            DASHES.into_iter().filter_map(place).min()
        } else {
            place(&self.0)
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The first few runs of signs, such as `=` or `->`, with text on both sides, and their offsets.
fn runs_of_signs(line: &str) -> Vec<(usize, &str)> {
    let is_sign = |c: char| {
        !c.is_alphanumeric()
            && !c.is_whitespace()
            && crate::glyphs::cells(c) > 0
            && !"\"'“”„‘’«»()[]{},;.!?¿¡…_|".contains(c)
    };
    let (mut runs, mut from) = (Vec::new(), line.find(is_letter).unwrap_or(line.len()));
    while let Some(start) =
        line[from..].find(is_sign).map(|at| from + at).filter(|_| runs.len() < 8)
    {
        from = line[start..].find(|c| !is_sign(c)).map_or(line.len(), |length| start + length);
        let (before, run, after) = (&line[..start], &line[start..from], &line[from..]);
        let is_in_number =
            before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        if before.ends_with(' ')
            && after.starts_with(' ')
            && DASHES.iter().any(|it| it.trim() == run)
        {
            runs.push((start - 1, DASHES[0]));
        } else if !NO_MARKS.contains(&run)
            && !is_in_number
            && after.chars().take(200).any(char::is_alphanumeric)
        {
            runs.push((start, run));
        }
    }
    runs
}
