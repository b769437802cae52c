//! Recognises the header row of a table, and which columns it names.

use crate::rules::letters::caseless;

/// A header is looked for among this many rows, since a title and the like may stand above it.
const DEPTH: usize = 12;
const MOST_COLUMNS: usize = 50;
const LONGEST_NAME: usize = 60;

const ENTRY: &str = "word words phrase phrases entry entries term terms spelling spellings \
    vocabulary vocab answer wort wörter begriff mot mots palabra palabras frase parola woord \
    słowo słowa wyraz hasło kelime sözcük λέξη слово слова";
const CLUE: &str = "clue clues hint hints definition definitions meaning meanings description \
    translation question hinweis tipp bedeutung indice définition pista definición significado \
    podpowiedź definicja ipucu anlam ορισμόσ υπόδειξη подсказка определение значение перевод";
const NUMBER: &str = "# no nr n num number id № n° nº item";
const OTHER: &str = "week level category topic list notes note example sentence type date grade \
    year unit lesson english french german spanish";
/// Words that go with the name of a column: "Word list", "Your clue".
const FILLER: &str = "list the your my of or this week s sight key target new text short";

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Entry,
    Clue,
    Number,
    Other,
}

pub struct Header {
    pub row: usize,
    pub entry: usize,
    pub clue: Option<usize>,
}

fn role(cell: &str) -> Option<Role> {
    if cell.len() > LONGEST_NAME {
        return None;
    }
    let cell = caseless(cell.split('(').next().unwrap_or(cell));
    let words: Vec<_> =
        cell.split([' ', '.', ':', '_', '/', '\'']).filter(|it| !it.is_empty()).collect();
    let is_in = |names: &str, word: &str| names.split(' ').any(|name| name == word);
    let known =
        [(NUMBER, Role::Number), (CLUE, Role::Clue), (ENTRY, Role::Entry), (OTHER, Role::Other)];
    let is_known = |word| is_in(FILLER, word) || known.iter().any(|(names, _)| is_in(names, word));
    let found = known.iter().find(|(names, _)| words.iter().any(|word| is_in(names, word)));
    found.filter(|_| words.iter().all(|word| is_known(word))).map(|&(_, role)| role)
}

/// Whether `line` is a header that starts with a `#` column, and so is no comment.
pub fn numbers_its_rows(line: &str) -> bool {
    let mut cells = line.split([',', ';', '\t']);
    cells.next() == Some("#")
        && cells.take(MOST_COLUMNS).any(|cell| role(cell) == Some(Role::Entry))
}

/// Whether these two head a column of entries and one of clues.
pub fn names_columns(entry: &str, clue: &str) -> bool {
    role(entry) == Some(Role::Entry) && role(clue) == Some(Role::Clue)
}

pub fn find(rows: &[Vec<String>]) -> Option<Header> {
    let filled = |row: usize| {
        rows[row]
            .iter()
            .take(MOST_COLUMNS)
            .map(String::as_str)
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    };
    let roles = |row| filled(row).map(|(_, cell)| role(cell)).collect::<Vec<_>>();
    let is_title = |row| filled(row).count() < 2 && filled(row).all(|(_, cell)| cell.contains(' '));
    let is_capitalised = |row| filled(row).all(|(_, cell)| !cell.starts_with(char::is_lowercase));
    let candidates = || 0..rows.len().min(DEPTH);
    // "word" and "clue" can be entries too, so one such cell counts only at the top of the table.
    let is_certain = |&row: &usize| {
        let has = |role| roles(row).contains(&Some(role));
        let is_like_data =
            |above| !is_capitalised(above) && filled(above).count() >= filled(row).count();
        has(Role::Entry)
            && (has(Role::Clue) || has(Role::Number))
            && (is_capitalised(row) || !(0..row).any(is_like_data))
    };
    let is_likely = |&row: &usize| {
        let roles = roles(row);
        let is_all_known = roles.iter().all(Option::is_some);
        let stands_out = is_capitalised(row) && row + 1 < rows.len() && !is_capitalised(row + 1);
        let has_name = roles.contains(&Some(Role::Entry))
            || (roles.len() > 1 && roles.iter().any(Option::is_some));
        (0..row).all(is_title) && has_name && (is_all_known || stands_out)
    };
    let row = candidates().find(is_certain).or_else(|| candidates().find(is_likely))?;

    let named = |wanted| filled(row).find(|(_, cell)| role(cell) == Some(wanted)).map(|it| it.0);
    let columns =
        || filled(row).filter(|(_, cell)| role(cell) != Some(Role::Number)).map(|it| it.0);
    let entry =
        named(Role::Entry).or_else(|| columns().find(|&at| Some(at) != named(Role::Clue)))?;
    Some(Header {
        row,
        entry,
        clue: named(Role::Clue).or_else(|| columns().find(|&at| at > entry)),
    })
}
