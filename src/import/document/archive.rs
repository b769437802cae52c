//! DOCX, XLSX, ODT and ODS are ZIP archives. This unpacks their XML, up to a limit on its size.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{damaged, locked, xml};
use crate::formats::notes::Mistake;

const MOST_UNPACKED_MIB: u64 = 32;
const WHAT: &str = "ZIP archive or office document";

/// The files in the archive, by their `normalised` names. All but XML files are left empty.
pub struct Archive(BTreeMap<String, Vec<u8>>);

impl Archive {
    /// The size that an archive states may be a lie, so what is unpacked is counted too.
    pub fn unpack(bytes: &[u8]) -> Result<Self, Mistake> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged(WHAT))?;
        let (mut parts, mut room) = (BTreeMap::new(), MOST_UNPACKED_MIB << 20);
        let too_large =
            || Mistake::new(format!("it is too large, over {MOST_UNPACKED_MIB} MiB unpacked"));
        for place in 0..zip.len() {
            let part = zip.by_index_raw(place).map_err(|_| damaged(WHAT))?;
            let name = normalised(&String::from_utf8_lossy(part.name_raw()));
            let (is_locked, stated, mut bytes) = (part.encrypted(), part.size(), Vec::new());
            drop(part);
            if is_locked {
                return Err(locked());
            } else if name.ends_with(".xml") || name.ends_with(".rels") {
                room.checked_sub(stated).ok_or_else(too_large)?;
                let part = zip.by_index(place).map_err(|_| damaged(WHAT))?;
                part.take(room + 1).read_to_end(&mut bytes).map_err(|_| damaged(WHAT))?;
                room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
            }
            parts.insert(name, bytes);
        }
        Ok(Self(parts))
    }

    pub fn find_name(&self, start: &str, end: &str) -> Option<String> {
        self.0.keys().find(|name| name.starts_with(start) && name.ends_with(end)).cloned()
    }

    /// Removes a file from the archive and returns its text.
    pub fn take(&mut self, name: &str) -> Option<String> {
        self.0.remove(&normalised(name)).map(|bytes| xml::text_of(&bytes).into_owned())
    }
}

/// Some programs write backslashes, and case doesn't count.
fn normalised(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_lowercase()
}
