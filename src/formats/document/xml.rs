//! Walks through XML, by names without their prefixes.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::damaged;
use crate::formats::entities;
use crate::formats::notes::Mistake;

const DEEPEST: usize = 500;

pub enum Step<'a> {
    Open(&'a str, &'a Element<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub struct Element<'a>(&'a BytesStart<'a>);

impl Element<'_> {
    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let found = attributes
            .with_checks(false)
            .flatten()
            .find(|it| it.key.local_name().as_ref() == name)?;
        Some(found.value.into_owned())
    }

    /// An attribute that counts something, and is 1 if absent.
    pub fn count(&self, name: &str) -> usize {
        self.attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1)
    }
}

/// Passes over the elements in `ignored` with all that they hold. `what` names the file if it is damaged.
pub fn walk(
    xml: &str,
    what: &str,
    ignored: &[&str],
    mut visit: impl FnMut(Step) -> Result<(), Mistake>,
) -> Result<(), Mistake> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    // The depth of the outermost ignored element that is open.
    let (mut depth, mut ignored_from) = (0, None);
    loop {
        match (reader.read_event().map_err(|_| damaged(what))?, ignored_from) {
            (Event::Eof, _) if depth == 0 => return Ok(()),
            (Event::Eof, _) => return Err(damaged(what)),
            (Event::Start(_), _) if depth == DEEPEST => return Err(damaged(what)),
            (Event::Start(start), _) => {
                depth += 1;
                let name = start.local_name().into_inner();
                ignored_from = ignored_from.or(ignored.contains(&name).then_some(depth));
                if ignored_from.is_none() {
                    visit(Step::Open(name, &Element(&start)))?;
                }
            }
            (Event::End(end), _) => {
                if ignored_from.is_none() {
                    visit(Step::Close(end.local_name().into_inner()))?;
                }
                ignored_from = ignored_from.filter(|&from| from < depth);
                depth = depth.saturating_sub(1);
            }
            (Event::Text(text), None) => visit(Step::Text(&text))?,
            (Event::CData(text), None) => visit(Step::Text(&text))?,
            (Event::GeneralRef(name), None) => {
                visit(Step::Text(&entities::named(&name).unwrap_or_default()))?;
            }
            _ => {}
        }
    }
}
