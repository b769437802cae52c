//! What a line looks like, by itself.

use super::quotes::is_quoted;

/// A line that ends in a colon, has a blank to fill in, is a rule, or is a program's comment or section.
pub fn is_label(entry: &str) -> bool {
    entry.ends_with(':')
        || entry.starts_with("// ")
        || (entry.starts_with('[') && entry.find(']') == Some(entry.len() - 1))
        || (entry.as_bytes().contains(&b'_') && entry.contains("___") && !is_quoted(entry))
        || is_rule(entry)
}

pub fn is_rule(text: &str) -> bool {
    text.len() > 2
        && text.chars().all(|c| matches!(c, '-' | '=' | '_' | '~' | '*' | '─' | '═' | '—' | ' '))
}

/// Such as "Challenge words".
pub fn is_about_list(text: &str) -> bool {
    let words = ["spelling", "spellings", "words", "list", "vocabulary", "homework"];
    text.split(' ').any(|word| words.iter().any(|it| word.eq_ignore_ascii_case(it)))
}

/// What a letter to parents says around its words.
pub fn is_courtesy(text: &str) -> bool {
    let openings =
        ["Dear ", "Please ", "Thank you for ", "Many thanks", "Kind regards", "Best wishes"];
    openings.iter().any(|opening| text.starts_with(opening))
}
