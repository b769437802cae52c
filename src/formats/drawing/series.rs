//! Finds the series of pictures in a file that has no `@step`. Each way to cut it up is tried, and
//! the one wins whose neighbouring pictures are most alike.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Arrangement;
use super::picture::{self, Picture, Symbol, symbol_at};

/// Larger than the box, so that a series that is too large is refused by the size of one picture.
const TALLEST: usize = 40;
/// No series that could be played comes near these.
const MOST_ROWS: usize = 1200;
const MOST_SYMBOLS: usize = 15_000;
/// The share of their characters that neighbours have in common, if they are alike.
const ALIKE: f32 = 0.6;
/// The share of a picture that the fuller one beside it keeps, if a figure is being built up.
const KEPT: f32 = 0.9;
const BENEFIT_OF_DOUBT: f32 = 0.2;
/// Fewer pictures than this might be the lines of one text in large letters.
const MANY: usize = 4;
const SHORTEST_GROUND: usize = 4;

pub struct Series {
    pub arrangement: Arrangement,
    /// Lined up with each other, and in the order of the file.
    pub pictures: Vec<Picture>,
    likeness: f32,
    kept: f32,
}

/// The whole file as one picture, cut into rows.
struct WholeFile<'a> {
    rows: Vec<&'a [Symbol]>,
    /// Whether the whole file fits the box. It then takes stronger signs to call it a series.
    fits: bool,
    /// How like each row is to the next. In a series, a row is more like the same row of the next
    /// picture than that.
    smoothness: f32,
}

/// `rows` counts the blank ones at the end too.
pub fn find(whole: &Picture, rows: u16) -> Option<Series> {
    if usize::from(rows) > MOST_ROWS || whole.len() > MOST_SYMBOLS {
        return None;
    }
    let start = |row| whole.partition_point(|symbol| symbol.row < row);
    let file = WholeFile {
        // The last picture may lack the blank line that follows each of the others.
        rows: (0..=rows).map(|row| &whole[start(row)..start(row + 1)]).collect(),
        smoothness: share(shared(whole, whole, 1), whole.len()),
        fits: picture::fits(picture::size_without_margins(whole)),
    };
    let candidates = file.by_blank_lines().chain(file.by_a_line()).chain(file.by_height());
    candidates.reduce(|best, next| if next.likeness > best.likeness { next } else { best })
}

impl WholeFile<'_> {
    /// Gaps of one to three blank rows are tried, since a picture may have a blank row inside it.
    fn by_blank_lines(&self) -> impl Iterator<Item = Series> {
        (1..=3).filter_map(|gap| {
            let is_blank = |row: usize| self.rows.get(row).is_none_or(|symbols| symbols.is_empty());
            let cuts = (0..self.rows.len()).filter(|&row| (row..row + gap).all(is_blank));
            let parts = self.between(cuts).into_iter().map(|rows| self.trimmed(rows));
            let parts: Vec<_> = parts.filter(|it| !it.is_empty() && !self.is_caption(it)).collect();
            let series = self.series(Arrangement::BlankLines, &parts)?;
            (self.is_like_a_figure(&series) || self.is_only_way(&series)).then_some(series)
        })
    }

    fn by_a_line(&self) -> impl Iterator<Item = Series> {
        let mut lines = BTreeMap::<String, Vec<usize>>::new();
        for row in (0..self.rows.len()).filter(|&row| !self.rows[row].is_empty()) {
            // "Stage 9" and "Stage 10" are the same line.
            let mut text: Vec<_> = self.text(row).chars().collect();
            text.dedup_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
            let text = text.into_iter().map(|c| if c.is_ascii_digit() { '1' } else { c });
            lines.entry(text.collect()).or_default().push(row);
        }
        lines.into_iter().filter_map(|(line, cuts)| {
            if cuts.windows(2).any(|pair| pair[1] == pair[0] + 1) {
                return None;
            }
            let mut parts = self.between(cuts.iter().copied());
            // Some room before the first line is an empty scene. A stray blank line is not.
            let is_scene = |rows: &Range<usize>| rows.start <= cuts[0] + 1 && rows.len() > 1;
            parts.retain(|it| {
                (is_scene(it) || !self.trimmed(it.clone()).is_empty()) && !self.is_caption(it)
            });
            let mut series = self.series(Arrangement::PartedBy(self.text(cuts[0])), &parts)?;
            let is_label = is_label(&line, &series.pictures);
            let is_rule = line.chars().collect::<BTreeSet<_>>().len() == 1 && line.len() > 2;
            let is_series = match cuts.len() {
                1 => is_label && (series.likeness >= ALIKE || !self.fits),
                _ if is_label => true,
                _ if is_rule && self.is_only_way(&series) => true,
                _ => self.is_like_a_figure(&series) && series.likeness > self.smoothness,
            };
            // A line between pictures could pass for a row of each, and a gallows' beam for such a
            // line. A label, or pictures of equal height, tips the balance.
            let are_equal = |height: &dyn Fn(&Range<usize>) -> usize| {
                parts.iter().all(|rows| height(rows) == height(&parts[0]))
            };
            let is_regular = parts.len() > cuts.len()
                && (are_equal(&Range::len) || are_equal(&|rows| self.trimmed(rows.clone()).len()));
            series.likeness +=
                if is_label || is_regular { BENEFIT_OF_DOUBT } else { -BENEFIT_OF_DOUBT };
            if is_series
                && !is_label
                && let Some(parts) = self.with_their_row(&cuts, &parts)
            {
                let whole = self.series(Arrangement::SharingARow(self.text(cuts[0])), &parts)?;
                series = Series { likeness: series.likeness, ..whole };
            }
            is_series.then_some(series)
        })
    }

    /// The `parts` with the rows at `cuts` put back, if those are the ground under every picture or
    /// the beam over it. A mere parting would stand only between them, or be short.
    fn with_their_row(&self, cuts: &[usize], parts: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
        let drawn = Vec::from_iter(parts.iter().filter(|&it| !self.trimmed(it.clone()).is_empty()));
        let (first, last) = (*cuts.first()?, *cuts.last()?);
        if self.rows[first].len() < SHORTEST_GROUND {
            return None;
        }
        let whole_parts: Vec<_> = if drawn.last()?.end <= last {
            let tops = [drawn[0].start.min(first)].into_iter().chain(cuts.iter().map(|it| it + 1));
            tops.zip(cuts).map(|(top, cut)| top..cut + 1).collect()
        } else if drawn[0].start > first {
            let ends = cuts[1..].iter().copied().chain([drawn.last()?.end]);
            cuts.iter().zip(ends).map(|(&cut, end)| cut..end).collect()
        } else {
            return None;
        };
        Some(whole_parts.into_iter().map(|rows| self.trimmed(rows)).collect())
    }

    /// The blank rows at either end of the file may or may not belong to its pictures.
    fn by_height(&self) -> impl Iterator<Item = Series> {
        let drawn = self.trimmed(0..self.rows.len());
        let ways = (2..=TALLEST).flat_map(move |height| {
            (drawn.start.saturating_sub(height)..=drawn.start).map(move |start| (start, height))
        });
        ways.filter_map(move |(start, height)| {
            let tops = (start..drawn.end).step_by(height);
            let parts: Vec<_> = tops.map(|top| top..top + height).collect();
            parts.last().filter(|last| last.end <= self.rows.len())?;
            let series = self.series(Arrangement::EqualHeight(height), &parts)?;
            (series.likeness > self.smoothness && self.is_like_a_figure(&series)).then_some(series)
        })
    }

    fn series(&self, arrangement: Arrangement, parts: &[Range<usize>]) -> Option<Series> {
        if parts.len() < 2 || parts.iter().any(|rows| rows.len() > TALLEST) {
            return None;
        }
        let (mut pictures, mut top) = (Vec::<Picture>::new(), TALLEST);
        let (mut in_common, mut all, mut smaller) = (0, 0, 0);
        for (at, rows) in parts.iter().enumerate() {
            let mut picture = self.picture(rows, top);
            if let Some(before) = pictures.last() {
                // Where heights differ it goes where it fits best, and else on the same ground.
                let grown = rows.len() as isize - parts[at - 1].len() as isize;
                let lifts = grown.min(0)..=grown.max(0);
                let lift =
                    lifts.max_by_key(|&lift| (shared(before, &picture, lift), lift.abs()))?;
                top = top.checked_add_signed(-lift)?;
                picture = self.picture(rows, top);
                if !before.is_empty() && !picture.is_empty() {
                    in_common += shared(before, &picture, 0);
                    smaller += before.len().min(picture.len());
                    all += before.len() + picture.len();
                }
            }
            pictures.push(picture);
        }
        // Only an end may be empty, as the scene.
        let inner = &pictures[1..pictures.len() - 1];
        let has_gap = inner.iter().any(Vec::is_empty);
        picture::cut_margins(&mut pictures);
        let (likeness, kept) = (share(2 * in_common, all), share(in_common, smaller));
        (!has_gap).then_some(Series { arrangement, pictures, likeness, kept })
    }

    /// Whether the pictures are alike, yet change as a figure does.
    fn is_like_a_figure(&self, series: &Series) -> bool {
        let counts: Vec<_> = series.pictures.iter().map(Vec::len).collect();
        let is_steady = counts.is_sorted() || counts.iter().rev().is_sorted();
        let is_built_up = series.kept >= KEPT && is_steady && counts.first() != counts.last();
        let has_gaps = series.arrangement == Arrangement::BlankLines;
        let is_believable = match counts.len() {
            2 => is_built_up && (has_gaps || !self.fits),
            count => is_built_up || (count >= MANY && !self.fits),
        };
        is_believable && series.likeness >= ALIKE && series.changes()
    }

    /// Whether pictures that have little in common can be played one by one, but not as one.
    fn is_only_way(&self, series: &Series) -> bool {
        let each_fits = picture::fits(picture::size(&series.pictures));
        !self.fits && each_fits && series.pictures.len() >= MANY && series.changes()
    }

    /// The rows before, between and after `cuts`.
    fn between(&self, cuts: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
        let mut start = 0;
        cuts.chain([self.rows.len()])
            .map(|cut| std::mem::replace(&mut start, cut + 1)..cut)
            .collect()
    }

    fn trimmed(&self, rows: Range<usize>) -> Range<usize> {
        let mut drawn = rows.filter(|&row| !self.rows[row].is_empty());
        drawn.next().map_or(0..0, |first| first..drawn.next_back().unwrap_or(first) + 1)
    }

    /// A title, a number or an artist's name on a row by itself.
    fn is_caption(&self, rows: &Range<usize>) -> bool {
        let rows = self.trimmed(rows.clone());
        rows.len() == 1 && is_writing(&self.text(rows.start))
    }

    fn picture(&self, rows: &Range<usize>, top: usize) -> Picture {
        let moved = |symbol: &Symbol| Symbol {
            row: (usize::from(symbol.row) - rows.start + top) as u16,
            ..*symbol
        };
        self.rows[rows.clone()].iter().copied().flatten().map(moved).collect()
    }

    fn text(&self, row: usize) -> String {
        let mut text = String::new();
        for (at, symbol) in self.rows[row].iter().enumerate() {
            let gap = at.checked_sub(1).map_or(1, |at| symbol.column - self.rows[row][at].column);
            text.extend(std::iter::repeat_n(' ', usize::from(gap - 1)).chain([symbol.glyph]));
        }
        text
    }
}

impl Series {
    /// Whether most pictures differ from the next. The floors of a tower are alike too, but don't.
    fn changes(&self) -> bool {
        let pairs = self.pictures.windows(2);
        let is_same =
            |pair: &&[Picture]| 2 * shared(&pair[0], &pair[1], 0) == pair[0].len() + pair[1].len();
        3 * pairs.clone().filter(is_same).count() < pairs.len()
    }
}

fn share(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}

/// How many characters two pictures have in common, once the second is lifted by some rows.
fn shared(one: &[Symbol], other: &[Symbol], lift: isize) -> usize {
    let is_shared = |symbol: &&Symbol| {
        let row = symbol.row.checked_add_signed(lift as i16);
        row.and_then(|row| symbol_at(other, (row, symbol.column)))
            .is_some_and(|it| it.looks_like(symbol))
    };
    one.iter().filter(is_shared).count()
}

/// `#`, `NEXT` or `Stage 1`, where the pictures aren't drawn with the same characters.
fn is_label(line: &str, pictures: &[Picture]) -> bool {
    let drawn: BTreeSet<_> = pictures.iter().flatten().map(|symbol| symbol.glyph).collect();
    let signs = line.chars().filter(|&c| c.is_alphanumeric() || "#%".contains(c));
    let (used, foreign): (BTreeSet<_>, BTreeSet<_>) = signs.partition(|c| drawn.contains(c));
    foreign.len() > used.len() && (is_writing(line) || line.starts_with(['#', '%']))
}

/// A number, or three different letters in a row.
pub fn is_writing(text: &str) -> bool {
    let is_word = |word: &str| word.chars().collect::<BTreeSet<_>>().len() > 2;
    let is_number = text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || " .:)-=#[]".contains(c));
    is_number || text.split(|c: char| !c.is_alphabetic()).any(is_word)
}
