//! Recognises files that are not plain text, so that the refusal can say what they are.

use crate::formats::notes::Mistake;

const SIGNATURES: [(&[u8], &str); 11] = [
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"%PDF", "a PDF document"),
    (b"\xD0\xCF\x11\xE0", "a Word or Excel (DOC, XLS) document"),
    (b"<!doctype html", "a web page"),
    (b"<html", "a web page"),
    (b"<?xml", "an XML document"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xFF\xD8\xFF", "a JPEG picture"),
    (b"\x1F\x8B", "a compressed file"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0\xFE\xFF", "UTF-32"),
];

/// Office documents are ZIP archives, told apart by the names inside.
const ZIP_CONTENTS: [(&[u8], &str); 4] = [
    (b"opendocument.text", "an OpenDocument (ODT) document"),
    (b"opendocument.spreadsheet", "an OpenDocument (ODS) spreadsheet"),
    (b"word/", "a Word (DOCX) document"),
    (b"xl/", "an Excel (XLSX) spreadsheet"),
];

fn refusal(what: &str) -> Mistake {
    Mistake::new(format!("it is {what}; save it as plain text"))
}

pub fn refuse_documents(bytes: &[u8]) -> Result<(), Mistake> {
    if bytes.starts_with(b"PK\x03\x04") {
        let holds = |name: &[u8]| bytes.windows(name.len()).any(|window| window == name);
        let known = ZIP_CONTENTS.iter().find(|(name, _)| holds(name));
        return Err(refusal(known.map_or("a ZIP archive", |(_, what)| what)));
    }
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let opens_with =
        |sign: &[u8]| bytes.get(..sign.len()).is_some_and(|it| it.eq_ignore_ascii_case(sign));
    SIGNATURES
        .iter()
        .find(|(sign, _)| opens_with(sign))
        .map_or(Ok(()), |(_, what)| Err(refusal(what)))
}

/// A few control characters spoil only their own lines. Many mean that this is no text at all.
pub fn refuse_noise(bytes: &[u8]) -> Result<(), Mistake> {
    let sample = &bytes[..bytes.len().min(4096)];
    let nuls = sample.iter().filter(|&&byte| byte == 0).count();
    let controls = sample.iter().filter(|&&b| b < b' ' && !b"\t\n\r\x0C\x1B".contains(&b)).count();
    let is_noise = (nuls > 3 && 8 * nuls > sample.len())
        || (controls > 3 && 20 * controls > sample.len() && str::from_utf8(bytes).is_err());
    if is_noise { Err(refusal("a binary file")) } else { Ok(()) }
}
