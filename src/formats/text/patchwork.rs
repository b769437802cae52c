//! Reads and continues a file that several programs have written in turn, each in its own
//! encoding. Every line is read by itself, so that damage hides no line after it.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::{
    Encoding, MACINTOSH, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
    WINDOWS_1254, WINDOWS_1257,
};

use super::code_page::{self, CodePage, Encoder};
use super::{composed, utf16_order, with_lf};

const BOM: &str = "\u{FEFF}";
/// So much of a line tells how it is to be read.
const SAMPLE_CHARS: usize = 400;
/// And so much of a file, its code page.
const SAMPLE_BYTES: usize = 200_000;

/// The pages in which a spreadsheet may have opened UTF-8.
static MISREADINGS: LazyLock<[Encoder; 7]> = LazyLock::new(|| {
    [WINDOWS_1252, WINDOWS_1251, WINDOWS_1250, WINDOWS_1253, WINDOWS_1254, WINDOWS_1257, MACINTOSH]
        .map(|encoding| CodePage::Web(encoding).encoder())
});

/// The encoding in which another program would open the file.
#[derive(Clone, Copy)]
pub enum Charset {
    Utf8,
    Utf16(&'static Encoding),
    Legacy(CodePage),
}

pub struct Patchwork<'a> {
    /// With LF line ends.
    pub text: Cow<'a, str>,
    pub charset: Charset,
}

impl<'a> Patchwork<'a> {
    pub fn read(bytes: &'a [u8]) -> Self {
        let Self { text, charset } = match utf16_order(bytes) {
            Some(order) => from_utf16(bytes, order),
            None => from_bytes(bytes),
        };
        Self { text: composed(with_lf(text)), charset }
    }

    /// The bytes that make `file` end with a whole character.
    pub fn padding(file: &[u8]) -> &'static [u8] {
        match utf16_order(file).filter(|_| file.len() % 2 == 1) {
            Some(order) if order == UTF_16LE => b"\0",
            Some(_) => b" ",
            None => b"",
        }
    }
}

impl Charset {
    /// The bytes that continue `file` with `text`. A code page serves only if it has every letter,
    /// and the file will then be read just as if they were UTF-8.
    pub fn encode(self, text: &str, file: &[u8]) -> Vec<u8> {
        let reading = |added: &[u8]| Patchwork::read(&[file, added].concat()).text.into_owned();
        match self {
            Self::Utf16(order) => to_utf16(text, order),
            Self::Legacy(page) if !text.is_ascii() => (page.encoder().encode(text))
                .filter(|bytes| reading(bytes) == reading(text.as_bytes()))
                .unwrap_or_else(|| text.into()),
            _ => text.into(),
        }
    }
}

fn to_utf16(text: &str, order: &'static Encoding) -> Vec<u8> {
    let bytes_of = if order == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    text.encode_utf16().flat_map(bytes_of).collect()
}

/// After a cut at an odd byte, the pairs start afresh at the next CRLF.
fn from_utf16<'a>(mut bytes: &[u8], order: &'static Encoding) -> Patchwork<'a> {
    let (line_end, mut text) = (to_utf16("\r\n", order), String::new());
    loop {
        let end = bytes.windows(line_end.len()).position(|window| window == line_end);
        let stretch = &bytes[..end.unwrap_or(bytes.len()) & !1];
        let decoded = order.decode_without_bom_handling(stretch).0;
        text.extend(decoded.split_inclusive(['\r', '\n']).map(ungarbled));
        let Some(end) = end else { break };
        text.push('\n');
        bytes = &bytes[end + line_end.len()..];
    }
    Patchwork { text: text.into(), charset: Charset::Utf16(order) }
}

pub fn after_bom(bytes: &[u8]) -> (bool, &[u8]) {
    bytes.strip_prefix(BOM.as_bytes()).map_or((false, bytes), |rest| (true, rest))
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| b"\r\n".contains(byte))
}

fn from_bytes(bytes: &[u8]) -> Patchwork<'_> {
    let (has_bom, bytes) = after_bom(bytes);
    if let (true, Ok(text)) = (bytes.is_ascii(), str::from_utf8(bytes)) {
        return Patchwork { text: text.into(), charset: Charset::Utf8 };
    }
    let (text, page) = by_lines(bytes, has_bom);
    let is_surely_legacy =
        |line: &[u8]| str::from_utf8(line).is_err() && before_cut(line).is_none();
    let page = page.filter(|_| !has_bom && lines(bytes).any(is_surely_legacy));
    Patchwork { text: text.into(), charset: page.map_or(Charset::Utf8, Charset::Legacy) }
}

/// Reads each line as UTF-8, or else in the code page that suits all such lines, if there are any.
pub fn by_lines(bytes: &[u8], has_bom: bool) -> (String, Option<CodePage>) {
    let is_legacy = |line: &&[u8]| match before_cut(line) {
        Some(start) => !has_bom && (start.is_ascii() || doubt(&String::from_utf8_lossy(start)) > 0),
        None => str::from_utf8(line).is_err(),
    };
    let cells_apart = |&byte: &u8| if b",;\"".contains(&byte) { b' ' } else { byte };
    // Only Polish capitals pass for UTF-8 often enough to do so in every line.
    let polish = CodePage::Web(WINDOWS_1250);
    let is_polish = |line: &[u8]| {
        !has_bom
            && str::from_utf8(line).is_ok_and(|it| is_utf8_by_chance(it, || polish.decode(line)))
    };
    let page = lines(bytes).any(|line| is_legacy(&line)).then(|| {
        let sample = lines(bytes).filter(|line| is_legacy(line) || is_polish(line));
        code_page::likeliest(sample.flatten().map(cells_apart).take(SAMPLE_BYTES).collect())
    });
    let decode_legacy = |line| page.unwrap_or(polish).decode(line);
    let decode = |line| match str::from_utf8(line) {
        Ok(text) if !has_bom && is_utf8_by_chance(text, || decode_legacy(line)) => {
            decode_legacy(line).into()
        }
        Ok(text) => ungarbled(text),
        Err(_) if is_legacy(&line) => decode_legacy(line).into(),
        Err(_) => String::from_utf8_lossy(line),
    };
    (lines(bytes).map(decode).collect(), page)
}

/// The sound start of a UTF-8 line that was cut inside a character, and perhaps closed by a quote.
fn before_cut(line: &[u8]) -> Option<&[u8]> {
    let line = line.trim_ascii_end();
    let error = str::from_utf8(line.strip_suffix(b"\"").unwrap_or(line)).err()?;
    error.error_len().is_none().then(|| &line[..error.valid_up_to()])
}

/// `PÓŁKA` in Windows-1250 happens to be the UTF-8 of `PӣKA`.
fn is_utf8_by_chance(line: &str, as_legacy: impl Fn() -> String) -> bool {
    let is_sound =
        |text: &str| text.chars().all(|c| c.is_ascii() || c.is_alphabetic()) && doubt(text) == 0;
    let beyond_latin_1 = line.chars().filter(|&c| c > 'ÿ').take(3).count();
    (1..=2).contains(&beyond_latin_1) && is_sound(&as_legacy()) && doubt(line) > 0
}

/// Turns `Ã©tÃ©`, which a spreadsheet makes by opening UTF-8 in a code page, back into `été`.
fn ungarbled(line: &str) -> Cow<'_, str> {
    let Some(start) = line.find(|c: char| !c.is_ascii()) else { return line.into() };
    let mended = MISREADINGS.iter().find_map(|page| {
        let mut first = line[start..].chars().map(|c| page.byte_of(c));
        matches!((first.next()??, first.next()??), (0xC2.., 0x80..0xC0)).then_some(())?;
        let mended = String::from_utf8(page.encode(line)?).ok()?.replace(BOM, "");
        (doubt(&mended) <= doubt(line)).then_some(mended)
    });
    match mended {
        Some(mended) => ungarbled(&mended).into_owned().into(),
        None if line.contains(BOM) => line.replace(BOM, "").into(),
        None => line.into(),
    }
}

fn doubt(line: &str) -> usize {
    let words = line.split([',', ';', '"', '\t', ' ', '\r', '\n']).filter(|word| !word.is_ascii());
    code_page::doubt(
        &words.flat_map(|word| word.chars().chain([' '])).take(SAMPLE_CHARS).collect::<String>(),
    )
}
