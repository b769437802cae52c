//! OpenDocument text and spreadsheets, which write a table in the same way.

use std::collections::HashMap;

use super::builder::Builder;
use super::xml::{Step, walk};
use super::{Document, Role};
use crate::formats::notes::Mistake;

pub const WHAT: &str = "OpenDocument (ODT or ODS) file";
/// Deleted text, comments, notes, list numbers, and what describes a picture.
const IGNORED: [&str; 8] = [
    "tracked-changes",
    "annotation",
    "note",
    "number",
    "table-of-content",
    "title",
    "desc",
    "content-validations",
];

pub fn read(xml: &str) -> Result<Document, Mistake> {
    let (mut builder, mut styles) = (Builder::default(), HashMap::new());
    // Frames and tables nest, so these are stacks.
    let (mut roles, mut repeats) = (Vec::new(), Vec::new());
    let mut starts_item = false;
    walk(xml, WHAT, &IGNORED, |step| {
        match step {
            Step::Open("style", element) => {
                let parent = element.attribute("parent-style-name").unwrap_or_default();
                styles
                    .insert(element.attribute("name").unwrap_or_default(), Role::of_style(&parent));
            }
            Step::Open("list-item", _) => starts_item = true,
            Step::Open(name @ ("p" | "h"), element) => {
                let style = element.attribute("style-name").unwrap_or_default();
                let styled = styles.get(&style).copied().unwrap_or_else(|| Role::of_style(&style));
                roles.push(match std::mem::take(&mut starts_item) {
                    _ if name == "h" || styled == Role::Heading => Role::Heading,
                    true => Role::ListItem,
                    false => styled,
                });
            }
            Step::Close("p" | "h") => builder.end_paragraph(roles.pop().unwrap_or_default())?,
            Step::Open("text-box", _) => {
                builder.end_paragraph(roles.last().copied().unwrap_or_default())?
            }
            Step::Text(text) if !roles.is_empty() => builder.text(&text.replace(['\r', '\n'], " ")),
            Step::Open("s", _) => builder.text("  "),
            Step::Open("tab", _) => builder.text("\t"),
            Step::Open("line-break", _) => builder.text("\n"),
            Step::Open("table", _) => builder.start_table()?,
            Step::Open("table-cell" | "covered-table-cell", it) => {
                repeats.push(it.count("number-columns-repeated"))
            }
            Step::Close("table-cell" | "covered-table-cell") => {
                builder.end_cell(repeats.pop().unwrap_or(1))?
            }
            Step::Open("table-row", element) => repeats.push(element.count("number-rows-repeated")),
            Step::Close("table-row") => {
                builder.end_row();
                // A repeated row adds no word, and a sheet ends in a million empty ones.
                builder.lines_before += repeats.pop().unwrap_or(1).clamp(1, 100) - 1;
            }
            Step::Close("table") => builder.end_table(false),
            _ => {}
        }
        Ok(())
    })?;
    builder.finish()
}
