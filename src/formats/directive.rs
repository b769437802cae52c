//! The `@name argument` lines that lists, drawings and tunes share.

pub struct Directive<'a> {
    /// In small letters.
    pub name: String,
    pub argument: &'a str,
}

impl<'a> Directive<'a> {
    /// A directive is `@` and a word of two letters or more, so that `@@@` and `@o@` are not.
    pub fn read(line: &'a str) -> Option<Self> {
        let rest = line.strip_prefix('@')?;
        let (name, argument) = rest.split_once([' ', '\t', ':', '=']).unwrap_or((rest, ""));
        let is_word = name.starts_with(char::is_alphabetic)
            && name.chars().count() > 1
            && name.chars().all(|c| c.is_alphanumeric() || c == '-');
        is_word.then(|| Self { name: name.to_lowercase(), argument: argument.trim() })
    }
}
