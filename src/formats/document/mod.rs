//! Opens a file of any kind as a document: headings, list items, loose lines and tables. Plain text
//! states none of those, and is left for the list reader to guess at.

mod archive;
mod builder;
mod docx;
mod kvtml;
mod markdown;
mod odf;
mod rtf;
mod workbook;
mod xml;

use std::borrow::Cow;

use super::notes::{Mistake, Notes};
use super::text::{self, Legacy, binary};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    Heading,
    ListItem,
    #[default]
    Loose,
}

impl Role {
    /// By a word processor's English name for a style, such as "heading 2" or "List_20_Bullet".
    fn of_style(name: &str) -> Self {
        let name = name.to_lowercase().replace("_20_", "").replace(' ', "");
        match name.trim_end_matches(char::is_numeric) {
            "heading" | "title" | "subtitle" | "caption" => Self::Heading,
            "listbullet" | "listnumber" => Self::ListItem,
            _ => Self::Loose,
        }
    }
}

/// Where a file has no lines, its paragraphs and rows are counted as such.
#[derive(Debug)]
pub struct Paragraph {
    pub line: usize,
    pub role: Role,
    pub text: String,
}

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The file says that the first row is one.
    pub has_header: bool,
}

#[derive(Debug)]
pub enum Block {
    Paragraph(Paragraph),
    Table(Table),
}

#[derive(Debug, Default)]
pub struct Document {
    pub title: Option<String>,
    pub blocks: Vec<Block>,
}

pub enum Contents<'a> {
    Document(Document),
    Text(Cow<'a, str>),
}

/// Goes by the content wherever that tells, since names mislead. `file_name` is in small letters.
pub fn open<'a>(
    file_name: &str,
    bytes: &'a [u8],
    notes: &mut Notes,
) -> Result<Contents<'a>, Mistake> {
    let opens_with = |sign| binary::opens_with(bytes, sign);
    let document = if bytes.starts_with(binary::ZIP) {
        archive::read(bytes)?
    } else if bytes.starts_with(binary::OFFICE_97) {
        workbook::read_old(bytes)?
    } else if opens_with(b"{\\rtf") {
        rtf::read(bytes)?
    } else if opens_with(b"<") && binary::holds(&bytes[..bytes.len().min(1000)], b"<kvtml") {
        kvtml::read(&text::salvage(bytes))?
    } else {
        let text = text::read(bytes, Legacy::LikeliestLetters, notes).map_err(advise_pasting)?;
        if let Some(what) = kind_of_code(file_name, &text) {
            return Err(refusal(what));
        } else if !markdown::is_markdown(file_name, &text) {
            return Ok(Contents::Text(text));
        }
        markdown::read(&text)?
    };
    Ok(Contents::Document(document))
}

fn refusal(what: &str) -> Mistake {
    advise_pasting(binary::refusal(what))
}

fn advise_pasting(mistake: Mistake) -> Mistake {
    Mistake::new(format!("{mistake}, or paste the words into the game (More, Add a list)"))
}

fn damaged(what: &str) -> Mistake {
    refusal(&format!("a damaged {what}"))
}

fn locked() -> Mistake {
    Mistake::new("it is locked by a password; save a copy without one")
}

/// Text that is for programs, and would be misread as a list.
fn kind_of_code(file_name: &str, text: &str) -> Option<&'static str> {
    let text = text.trim();
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty()).take(200);
    let after_bracket = text.strip_prefix(['{', '[']).map(str::trim_start);
    let is_json = after_bracket.is_some_and(|rest| rest.starts_with(['"', '{', '[', ']', '}']));
    let has_flags = |line: &&str| line.split_once('/').is_some_and(|(word, _)| !word.contains(' '));
    let is_counted = lines().next().is_some_and(|first| first.parse::<u32>().is_ok());
    let is_hunspell = is_counted
        && (file_name.ends_with(".dic") || 4 * lines().filter(has_flags).count() > lines().count());
    let is_setting =
        |line: &str| line.starts_with("- ") || line.ends_with(':') || line.contains(": ");
    let is_yaml =
        [".yml", ".yaml"].iter().any(|it| file_name.ends_with(it)) && lines().any(is_setting);
    let is_program = text.trim_end_matches(';').ends_with([']', '}'])
        && text.contains("= [")
        && ["\",", "',"].iter().any(|it| text.contains(it));
    let is_markup =
        text.starts_with('<') && text.ends_with('>') && text.contains("</") && !text.contains('\t');
    [
        (is_json, "a JSON file"),
        (is_hunspell || file_name.ends_with(".aff"), "a Hunspell dictionary"),
        (is_program, "a program"),
        (is_yaml, "a YAML file"),
        (is_markup, "a web page or an XML document"),
    ]
    .into_iter()
    .find_map(|(is_so, what)| is_so.then_some(what))
}
