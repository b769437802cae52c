//! All that the page shows of a screen, besides its dots.

use hangperson::frontend::{Caption, CaptionKind, Cell, Color, Lines, Part, Screen};
use serde::Serialize;

use crate::buttons::{self, Button};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    text: String,
    /// Its row and column, from 1. The page makes it blink, which needs no timer.
    cursor: Option<(usize, usize)>,
    buttons: Vec<Button<'a>>,
    captions: Vec<CaptionView>,
    text_box: Option<TextBoxView<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CaptionView {
    is_word: bool,
    /// Each with its red, green and blue.
    parts: Vec<(String, [u8; 3])>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TextBoxView<'a> {
    label: &'a str,
    before: &'a str,
    after: &'a str,
    has_lines: bool,
}

pub fn of(screen: &Screen) -> View<'_> {
    View {
        text: screen.rows().map(line).collect(),
        cursor: screen.cursor,
        buttons: buttons::of(screen),
        captions: screen.captions().iter().map(caption).collect(),
        text_box: screen.text_box.as_ref().map(|it| TextBoxView {
            label: it.label,
            before: &it.before,
            after: &it.after,
            has_lines: it.lines == Lines::Many,
        }),
    }
}

/// A large letter is given once, in its middle row.
fn line(cells: &[Cell]) -> String {
    let mut line = String::new();
    for cell in cells {
        match cell.part {
            Part::Whole | Part::OfLarge { row: 1, column: 0 } => line.extend(cell.chars()),
            Part::OfLarge { .. } => line.push(' '),
        }
    }
    line + "\n"
}

fn caption(Caption { kind, parts, .. }: &Caption) -> CaptionView {
    let joined = |run: &[(String, Color)]| (run.iter().map(|it| &*it.0).collect(), run[0].1.rgb());
    let parts = parts.chunk_by(|one, next| one.1 == next.1).map(joined);
    CaptionView { is_word: *kind == CaptionKind::Word, parts: parts.collect() }
}
