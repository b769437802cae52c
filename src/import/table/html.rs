//! The HTML that flash cards carry in their cells.

use std::borrow::Cow;

use crate::import::entities;

const BREAKS: [&str; 7] = ["br", "div", "p", "li", "tr", "td", "hr"];

pub fn is_in(cell: &str) -> bool {
    let signs = ["</", "<br", "<img", "[sound:", "&nbsp;", "&amp;", "&quot;", "&#", "{{c1::"];
    cell.contains(['<', '&', '[', '{']) && signs.iter().any(|sign| cell.contains(sign))
}

/// `cell` without its tags, sounds and entities.
pub fn text_of(cell: &str) -> Cow<'_, str> {
    if !cell.contains(['<', '&', '[']) {
        return cell.into();
    }
    let mut pieces = cell.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece
            .split_once('>')
            .filter(|_| piece.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c)))
        {
            Some((tag, after)) => {
                let name = tag
                    .split(|c: char| !c.is_ascii_alphabetic())
                    .find(|it| !it.is_empty())
                    .unwrap_or_default();
                text.extend([
                    if BREAKS.contains(&&*name.to_lowercase()) { " " } else { "" },
                    after,
                ]);
            }
            None => text.extend(["<", piece]),
        }
    }
    let mut pieces = text.split("[sound:");
    let first = pieces.next().into_iter();
    let text: String =
        first.chain(pieces.map(|it| it.split_once(']').map_or(it, |(_, after)| after))).collect();
    entities::decoded(&text).replace(char::is_whitespace, " ").trim().to_owned().into()
}

/// The word that a cloze card hides, and its sentence.
pub fn cloze(cell: &str) -> Option<(&str, String)> {
    let hidden = |piece| {
        let (inside, after) = str::split_once(piece, "::")?.1.split_once("}}")?;
        Some((inside.split("::").next()?, after))
    };
    let mut pieces = cell.split("{{c");
    let start = pieces.next()?;
    let (word, _) = hidden(pieces.clone().next()?)?;
    let rest = pieces.flat_map(|piece| <[&str; 2]>::from(hidden(piece).unwrap_or((piece, ""))));
    Some((word, [start].into_iter().chain(rest).collect()))
}
