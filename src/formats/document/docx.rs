//! Word's DOCX. Headers, footers, notes and comments are in other parts, which are never opened.

use std::collections::HashMap;

use super::builder::Builder;
use super::xml::{Element, Step, walk};
use super::{Document, Role, damaged};
use crate::formats::notes::Mistake;

pub const WHAT: &str = "Word (DOCX) document";
/// Deleted text, former styles, tab stops, and the second copy of a text box.
const IGNORED: [&str; 7] = ["del", "moveFrom", "pPrChange", "rPrChange", "tabs", "Fallback", "rt"];

pub fn read(body: &str, styles: &str) -> Result<Document, Mistake> {
    if !body.contains("p>") && !body.contains("body") {
        return Err(damaged(WHAT));
    }
    let (styles, mut builder) = (roles_of_styles(styles)?, Builder::default());
    // Text boxes and tables nest, so these are stacks.
    let (mut roles, mut spans) = (Vec::new(), Vec::new());
    let (mut is_in_text, mut is_hidden) = (false, false);
    walk(body, WHAT, &IGNORED, |step| {
        match step {
            Step::Open("p", _) => roles.push(Role::Loose),
            Step::Close("p") => builder.end_paragraph(roles.pop().unwrap_or_default())?,
            Step::Open("txbxContent", _) => {
                builder.end_paragraph(roles.last().copied().unwrap_or_default())?
            }
            Step::Open("r", _) => is_hidden = false,
            Step::Open("vanish", element) => {
                is_hidden = !matches!(value(element).as_str(), "0" | "false")
            }
            Step::Open("t", _) => is_in_text = !is_hidden,
            Step::Close("t") => is_in_text = false,
            Step::Text(text) if is_in_text => builder.text(&text.replace(['\r', '\n'], " ")),
            Step::Open("tab", _) => builder.text("\t"),
            Step::Open("br" | "cr", _) => builder.text("\n"),
            Step::Open("noBreakHyphen", _) => builder.text("-"),
            Step::Open("tbl", _) => builder.start_table()?,
            Step::Open("tc", _) => spans.push(1),
            Step::Open("gridSpan", element) => {
                spans.last_mut().into_iter().for_each(|it| *it = element.count("val"))
            }
            Step::Close("tc") => {
                builder.end_cell(1)?;
                builder.end_cell(spans.pop().unwrap_or(1).saturating_sub(1))?;
            }
            Step::Close("tr") => builder.end_row(),
            Step::Close("tbl") => builder.end_table(false),
            Step::Open(name, element) => {
                if let Some(role) = roles.last_mut() {
                    restyle(role, name, element, &styles);
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    builder.finish()
}

fn value(element: &Element) -> String {
    element.attribute("val").unwrap_or_default()
}

/// Applies one property of a paragraph or a style. A numbered heading is still a heading.
fn restyle(role: &mut Role, property: &str, element: &Element, styles: &HashMap<String, Role>) {
    *role = match (property, value(element).as_str()) {
        ("pStyle" | "basedOn", id) if *role == Role::Loose => {
            styles.get(id).copied().unwrap_or_else(|| Role::of_style(id))
        }
        ("name", name) => Role::of_style(name),
        ("outlineLvl", level) if level != "9" => Role::Heading,
        ("numId", _) if *role == Role::Heading => return,
        ("numId", "0") => Role::Loose,
        ("numId", _) => Role::ListItem,
        _ => return,
    }
}

/// Styles have ids in the writer's language, and names in English.
fn roles_of_styles(xml: &str) -> Result<HashMap<String, Role>, Mistake> {
    let (mut roles, mut id, mut role) = (HashMap::new(), String::new(), Role::Loose);
    walk(xml, WHAT, &[], |step| {
        match step {
            Step::Open("style", element) => {
                (id, role) = (element.attribute("styleId").unwrap_or_default(), Role::Loose)
            }
            Step::Open(name, element) => restyle(&mut role, name, element, &roles),
            Step::Close("style") => _ = roles.insert(id.clone(), role),
            _ => {}
        }
        Ok(())
    })?;
    Ok(roles)
}
