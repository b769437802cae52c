//! Word's DOCX. Headers, footers, notes and comments are in other parts, which are never opened.

use std::collections::HashMap;

use super::builder::DocumentBuilder;
use super::xml::{Element, XmlStep, walk};
use super::{Document, Role, Table, damaged};
use crate::formats::notes::Mistake;

const WHAT: &str = "Word (DOCX) document";
/// Deleted text, former styles, tab stops, form settings, and the second copy of a text box.
const IGNORED: [&str; 8] =
    ["del", "moveFrom", "pPrChange", "rPrChange", "tabs", "ffData", "Fallback", "rt"];
const SYMBOL_FONTS: [&str; 3] = ["Symbol", "Wingdings", "Webdings"];

/// How the text of the present run is to be taken.
#[derive(Clone, Copy, Default, PartialEq)]
enum RunKind {
    #[default]
    Text,
    Hidden,
    Symbols,
}

pub fn read(body: &str, styles: &str) -> Result<Document, Mistake> {
    if !body.contains("p>") && !body.contains("body") {
        return Err(damaged(WHAT));
    }
    let (styles, mut builder) = (roles_of_styles(styles)?, DocumentBuilder::default());
    // Text boxes and tables nest, so these are stacks.
    let (mut roles, mut spans, mut placeholders) = (Vec::new(), Vec::new(), Vec::new());
    let (mut is_in_text, mut run) = (false, RunKind::Text);
    walk(body, WHAT, &IGNORED, |step| {
        match step {
            XmlStep::Open("p", _) => roles.push(Role::Loose),
            XmlStep::Close("p") => builder.end_paragraph(roles.pop().unwrap_or_default())?,
            XmlStep::Open("txbxContent", _) => {
                builder.end_paragraph(roles.last().copied().unwrap_or_default())?
            }
            XmlStep::Open("sdt", _) => placeholders.push(false),
            XmlStep::Open("showingPlcHdr", element) => {
                placeholders.last_mut().into_iter().for_each(|it| *it = !element.is_off("val"))
            }
            XmlStep::Close("sdt") => _ = placeholders.pop(),
            XmlStep::Open("r", _) => (run, builder.is_bold) = (RunKind::Text, false),
            XmlStep::Open("b", element) => builder.is_bold = !element.is_off("val"),
            XmlStep::Open("vanish", element) if !element.is_off("val") => run = RunKind::Hidden,
            XmlStep::Open("rFonts", element) if is_symbol_font(element) => run = RunKind::Symbols,
            XmlStep::Open("t", _) => {
                is_in_text = run != RunKind::Hidden && placeholders.last() != Some(&true)
            }
            XmlStep::Close("t") => is_in_text = false,
            XmlStep::Text(text)
                if is_in_text && run == RunKind::Symbols && !text.trim().is_empty() =>
            {
                builder.text("\t")
            }
            XmlStep::Text(text) if is_in_text => builder.text(&text.replace('\n', " ")),
            XmlStep::Open("tab" | "ptab" | "sym", _) => builder.text("\t"),
            XmlStep::Open("br" | "cr", _) => builder.text("\n"),
            XmlStep::Open("noBreakHyphen", _) => builder.text("-"),
            XmlStep::Open("tbl", _) => builder.start_table(Table::default())?,
            XmlStep::Open("tblHeader", element) if !element.is_off("val") => builder.mark_header(),
            XmlStep::Open("gridBefore", element) => builder.end_cell(element.count("val"))?,
            XmlStep::Open("tc", _) => spans.push(1),
            XmlStep::Open("gridSpan", element) if element.count("val") > 1 => {
                builder.mark_span();
                spans.last_mut().into_iter().for_each(|it| *it = element.count("val"))
            }
            XmlStep::Close("tc") => {
                builder.end_cell(1)?;
                builder.end_cell(spans.pop().unwrap_or(1).saturating_sub(1))?;
            }
            XmlStep::Close("tr") => builder.end_row(),
            XmlStep::Close("tbl") => builder.end_table(),
            XmlStep::Open(name, element) => {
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

fn is_symbol_font(fonts: &Element) -> bool {
    fonts.attribute("ascii").is_some_and(|font| SYMBOL_FONTS.iter().any(|it| font.starts_with(it)))
}

/// Applies one property of a paragraph or a style. A numbered heading is still a heading.
fn restyle(role: &mut Role, property: &str, element: &Element, styles: &HashMap<String, Role>) {
    *role = match (property, element.attribute("val").unwrap_or_default().as_str()) {
        ("pStyle" | "basedOn", id) if *role == Role::Loose => {
            styles.get(id).copied().unwrap_or_else(|| Role::of_style(id))
        }
        ("name", name) => Role::of_style(name),
        ("outlineLvl", level) if level != "9" => Role::Heading,
        ("numId" | "ilvl", _) if *role == Role::Heading => return,
        ("numId", "0") => Role::Loose,
        ("ilvl", depth) if depth != "0" => Role::ListItem(depth.parse().unwrap_or(0)),
        ("numId", _) if *role == Role::Loose => Role::ListItem(0),
        _ => return,
    }
}

/// Styles have ids in the writer's language, and names in English.
fn roles_of_styles(xml: &str) -> Result<HashMap<String, Role>, Mistake> {
    let (mut roles, mut id, mut role) = (HashMap::new(), String::new(), Role::Loose);
    walk(xml, WHAT, &[], |step| {
        match step {
            XmlStep::Open("style", element) => {
                (id, role) = (element.attribute("styleId").unwrap_or_default(), Role::Loose)
            }
            XmlStep::Open(name, element) => restyle(&mut role, name, element, &roles),
            XmlStep::Close("style") => _ = roles.insert(id.clone(), role),
            _ => {}
        }
        Ok(())
    })?;
    Ok(roles)
}
