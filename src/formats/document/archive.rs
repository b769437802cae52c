//! DOCX, XLSX, ODT and ODS are ZIP archives, told apart by what is inside.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{Document, damaged, docx, locked, odf, refusal, workbook};
use crate::formats::notes::Mistake;

const MOST_UNPACKED_MIB: u64 = 32;
const WHAT: &str = "ZIP archive or office document";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8]) -> Result<Document, Mistake> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged(WHAT))?;
    let names = check_text_parts(&mut archive)?;
    let find =
        |start: &str| names.iter().find(|name| name.starts_with(start) && name.ends_with(".xml"));
    let mut part = |name: &str| {
        let mut text = String::new();
        archive.by_name(name).ok()?.read_to_string(&mut text).ok().map(|_| text)
    };
    if let Some(main) = find("word/document") {
        let body = part(main).ok_or_else(|| damaged(docx::WHAT))?;
        docx::read(&body, &part("word/styles.xml").unwrap_or_default())
    } else if find("xl/workbook").is_some() {
        workbook::read(bytes)
    } else if part("META-INF/manifest.xml").is_some_and(|it| it.contains("encryption-data")) {
        Err(locked())
    } else if find("content").is_some() {
        odf::read(&part("content.xml").ok_or_else(|| damaged(odf::WHAT))?)
    } else {
        let others = [
            ("ppt/", "a PowerPoint presentation"),
            ("xl/", "a binary Excel (XLSB) workbook"),
            ("Index/", "a Pages or Numbers document"),
            ("collection.anki", "an Anki package"),
        ];
        let known =
            others.iter().find(|(start, _)| names.iter().any(|name| name.starts_with(start)));
        Err(refusal(known.map_or("a ZIP archive", |(_, what)| what)))
    }
}

/// Gives the names of all the parts. Those that may be read are unpacked once, and thrown away,
/// since the size that an archive states may be a lie. Pictures don't count.
fn check_text_parts(archive: &mut Archive) -> Result<Vec<String>, Mistake> {
    let (mut names, mut room) = (Vec::new(), MOST_UNPACKED_MIB << 20);
    let too_large =
        || Mistake::new(format!("it is too large, over {MOST_UNPACKED_MIB} MiB unpacked"));
    for place in 0..archive.len() {
        let part = archive.by_index_raw(place).map_err(|_| damaged(WHAT))?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let (is_locked, stated) = (part.encrypted(), part.size());
        drop(part);
        if is_locked {
            return Err(locked());
        }
        let is_text = [".xml", ".rels"].iter().any(|it| name.to_lowercase().ends_with(it));
        if is_text || (name.starts_with("xl/") && !name.starts_with("xl/media/")) {
            room.checked_sub(stated).ok_or_else(too_large)?;
            let part = archive.by_index(place).map_err(|_| damaged(WHAT))?;
            let size =
                io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| damaged(WHAT))?;
            room = room.checked_sub(size).ok_or_else(too_large)?;
        }
        names.push(name);
    }
    Ok(names)
}
