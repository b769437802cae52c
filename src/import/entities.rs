//! The `&name;` and `&#number;` of HTML and XML.

use pulldown_cmark::{Event, Parser};

const LONGEST: usize = 32;

/// Decodes a `name` such as `eacute` or `#233`, using Markdown's table, which has all of HTML's.
pub fn named(name: &str) -> Option<String> {
    let is_name =
        name.len() <= LONGEST && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'#');
    let entity = is_name.then(|| format!("&{name};"))?;
    let text = Parser::new(&entity)
        .find_map(|event| if let Event::Text(text) = event { Some(text) } else { None })?;
    (*text != entity).then(|| text.to_string())
}

pub fn decoded(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut decoded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(';').and_then(|(name, after)| Some((named(name)?, after))) {
            Some((character, after)) => decoded.extend([&character, after]),
            None => decoded.extend(["&", piece]),
        }
    }
    decoded
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_real_entities_change() {
        assert_eq!(
            super::decoded("&eacute;t&#233; &#x41;&lt;&amp;amp; R&D; a & b &*x*;"),
            "été A<&amp; R&D; a & b &*x*;"
        );
    }
}
