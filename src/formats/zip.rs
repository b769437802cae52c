//! ZIP archives, with a limit on what is unpacked.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub const MOST_UNPACKED_MIB: u64 = 32;

/// A name, with `/` between its folders, and the bytes.
pub type ZippedFile = (String, Vec<u8>);

pub enum ZipFault {
    Damaged,
    Locked,
    TooLarge,
}

/// A file that isn't wanted is left empty. The size that an archive states may be a lie, so what
/// is unpacked is counted too.
pub fn unpack(bytes: &[u8], is_wanted: impl Fn(&str) -> bool) -> Result<Vec<ZippedFile>, ZipFault> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ZipFault::Damaged)?;
    let (mut files, mut room) = (Vec::new(), MOST_UNPACKED_MIB << 20);
    for place in 0..zip.len() {
        let file = zip.by_index_raw(place).map_err(|_| ZipFault::Damaged)?;
        // Some programs write backslashes.
        let name = String::from_utf8_lossy(file.name_raw()).replace('\\', "/");
        let (is_locked, stated, mut bytes) = (file.encrypted(), file.size(), Vec::new());
        drop(file);
        if is_locked {
            return Err(ZipFault::Locked);
        } else if is_wanted(&name) {
            room.checked_sub(stated).ok_or(ZipFault::TooLarge)?;
            let file = zip.by_index(place).map_err(|_| ZipFault::Damaged)?;
            file.take(room + 1).read_to_end(&mut bytes).map_err(|_| ZipFault::Damaged)?;
            room = room.checked_sub(bytes.len() as u64).ok_or(ZipFault::TooLarge)?;
        }
        files.push((name, bytes));
    }
    Ok(files)
}

pub fn pack(files: impl IntoIterator<Item = ZippedFile>) -> std::io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
