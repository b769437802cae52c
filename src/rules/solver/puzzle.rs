//! All that the robot is told. It is made from text, so there is no secret in it to peek at.

/// From 0 for A.
pub type Letter = usize;
pub const LETTERS: usize = 26;

/// A set of letters, or of places in a word, with a bit for each.
pub type BitSet = u32;

pub fn members(set: BitSet) -> impl Iterator<Item = usize> {
    let rest = |&set: &BitSet| Some(set & set.wrapping_sub(1));
    std::iter::successors(Some(set), rest)
        .take_while(|&set| set != 0)
        .map(|set| set.trailing_zeros() as usize)
}

pub fn letter_of(c: char) -> Option<Letter> {
    c.is_ascii_lowercase().then(|| c as usize - 'a' as usize)
}

pub fn char_of(letter: Letter) -> char {
    char::from(b'a' + letter as u8)
}

/// A word as the board shows it, with `None` for each blank.
pub type Pattern = Vec<Option<Letter>>;

pub struct Puzzle {
    /// The words that still have a blank.
    pub(super) words: Vec<Pattern>,
    pub(super) untried: BitSet,
    pub(super) misses: usize,
    /// The pieces on either side of one, as in "isn't", may be no words.
    pub(super) has_apostrophe: bool,
}

impl Puzzle {
    /// `pattern` is like `_a__e_`, in lower case. Any other character separates words.
    pub fn new(pattern: &str, tried: &str) -> Self {
        let words =
            pattern.split(|c| c != '_' && letter_of(c).is_none()).filter(|it| it.contains('_'));
        Self {
            words: words.map(|word| word.chars().map(letter_of).collect()).collect(),
            untried: tried
                .chars()
                .filter_map(letter_of)
                .fold((1 << LETTERS) - 1, |set, it| set & !(1 << it)),
            misses: tried.chars().filter(|&c| !pattern.contains(c)).count(),
            has_apostrophe: pattern.contains('\''),
        }
    }
}
