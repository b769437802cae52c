//! Reads lines by the habits of their file.

mod headings;
mod layout;
mod markers;
mod quotes;
mod shapes;

use super::items::Gatherer;
use super::lines::{Line, most, sample};
use crate::formats::notes::{Finding, Mistake};
use layout::{Layout, Parting};
pub use markers::{count_of_marker, without_marker};
pub use shapes::{is_about_list, is_label};

pub fn read(lines: Vec<Line>, out: &mut Gatherer) -> Result<(), Mistake> {
    let parting = if out.holds_phrases() { Parting::Never } else { Parting::Seldom };
    read_parted(lines, parting, out)
}

/// The cells of a single column, each of which is one entry.
pub fn read_cells(cells: Vec<Line>, out: &mut Gatherer) -> Result<(), Mistake> {
    read_parted(cells, Parting::Never, out)
}

fn read_parted(mut lines: Vec<Line>, parting: Parting, out: &mut Gatherer) -> Result<(), Mistake> {
    markers::strip(&mut lines, out.notes);
    let layout = &Layout::of(&lines, parting, out.notes);
    headings::remove(&mut lines, layout, out)?;
    lines.iter().try_for_each(|line| layout.read(line, out))?;
    note_doubts(&lines, layout, out);
    Ok(())
}

/// Notes the readings that were taken for want of a sign against them.
fn note_doubts(lines: &[Line], layout: &Layout, out: &mut Gatherer) {
    let mut note = |line: &Line, finding| out.notes.add(line.number(), finding, line.text);
    let keeps_commas = |line: &Line, fewest| layout.pieces_kept_whole(line.text) >= fewest;
    let fewest = if most(lines, |line| keeps_commas(line, 2)) { 2 } else { 3 };
    if let Some(first) = sample(lines).iter().find(|line| keeps_commas(line, fewest)) {
        note(first, Finding::CommasKept);
    }
    match lines {
        [only] if headings::may_be_title(only, layout) => note(only, Finding::MayBeSeveral),
        [first, rest @ ..]
            if headings::may_be_title(first, layout)
                && headings::are_single_words(rest, layout) =>
        {
            note(first, Finding::MayBeTitle);
        }
        _ => {}
    }
}
