//! Files that are not all UTF-8. Two programs may have written one in turn, as when the game added
//! rounds to a spreadsheet's copy, so each line is read by itself and damage hides no later line.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16LE};

use super::code_page::{self, CodePage};

/// The code page is guessed from at most this many bytes.
const SAMPLE_BYTES: usize = 200_000;

/// Lines that are UTF-8 are read as such. The others share one code page, which is returned too.
pub fn from_bytes(bytes: &[u8], has_bom: bool) -> (String, Option<CodePage>) {
    let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let is_broken = |line: &[u8]| str::from_utf8(line).is_err() && !is_cut_short(line, has_bom);
    let is_in_page = |line: &&[u8]| is_broken(line) || (!has_bom && is_utf8_by_chance(line));
    let cells_apart = |&byte: &u8| if b",;\"".contains(&byte) { b' ' } else { byte };
    let page = lines().any(is_broken).then(|| {
        let sample = lines().filter(is_in_page).flatten().map(cells_apart).take(SAMPLE_BYTES);
        code_page::likeliest(sample.collect())
    });
    let decode = |line| match page.filter(|_| is_in_page(&line)) {
        Some(page) => Cow::from(page.decode(line)),
        None => String::from_utf8_lossy(line),
    };
    (lines().map(decode).collect(), page)
}

/// Whether `line` is UTF-8 that ends in the middle of a character, perhaps before a closing quote.
fn is_cut_short(line: &[u8], has_bom: bool) -> bool {
    let line = line.trim_ascii_end();
    str::from_utf8(line.strip_suffix(b"\"").unwrap_or(line)).is_err_and(|error| {
        // With no BOM, a code page is likelier, unless the line starts with plausible UTF-8.
        let start = String::from_utf8_lossy(&line[..error.valid_up_to()]);
        let is_good = || !start.is_ascii() && code_page::implausibility(&start) == 0;
        error.error_len().is_none() && (has_bom || is_good())
    })
}

/// `PÓŁKA` in Windows-1250 happens to be the UTF-8 of `PӣKA`, and `Её` in Windows-1251 that of `Ÿ`.
/// No real word has a rare letter or two among Latin capitals, or is one by itself.
fn is_utf8_by_chance(line: &[u8]) -> bool {
    let Ok(line) = str::from_utf8(line) else { return false };
    let is_out_of_place = |(at, c): (usize, char)| {
        let neighbours = [line[..at].chars().next_back(), line[at..].chars().nth(1)];
        let is_beside = |is_so: fn(&char) -> bool| neighbours.iter().flatten().any(is_so);
        match c {
            '\u{100}'..='\u{23F}' => c.is_uppercase() && !is_beside(|it| it.is_alphabetic()),
            'Ά'..='џ' => false,
            '\u{240}'..='\u{7FF}' => !is_beside(|it| it.is_lowercase()),
            _ => false,
        }
    };
    let mut others = line.char_indices().filter(|(_, c)| !c.is_ascii());
    (1..=2).contains(&others.clone().take(3).count()) && others.any(is_out_of_place)
}

/// Decodes each line by itself, so that a line cut at an odd byte doesn't garble those after it.
pub fn from_utf16(mut bytes: &[u8], order: &'static Encoding) -> String {
    let line_end = if order == UTF_16LE { b"\r\0\n\0" } else { b"\0\r\0\n" };
    let mut text = String::new();
    loop {
        let end = bytes.windows(line_end.len()).position(|window| window == line_end);
        text += &order.decode_without_bom_handling(&bytes[..end.unwrap_or(bytes.len()) & !1]).0;
        let Some(end) = end else { return text };
        text.push('\n');
        bytes = &bytes[end + line_end.len()..];
    }
}
