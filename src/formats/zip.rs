//! ZIP archives, with a limit on what is unpacked.

use std::borrow::Cow;
use std::io::{Cursor, Read, Write};

use zip::read::Config;
use zip::unstable::read::ZipIterable;
use zip::write::SimpleFileOptions;
use zip::{ZipReadOptions, ZipWriter};

/// A name, with `/` between its folders, and the bytes.
pub type ZippedFile = (String, Vec<u8>);

pub enum ZipFault {
    Damaged,
    Locked,
    TooLarge,
}

/// A file that isn't wanted is left empty. `room` is how many more bytes may be unpacked. The size
/// that an archive states may be a lie, so what is unpacked is counted too.
pub fn unpack(
    bytes: &[u8],
    room: &mut u64,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<ZippedFile>, ZipFault> {
    // `ZipArchive` would keep only the last of two files with one name.
    let mut zip = ZipIterable::try_new(Cursor::new(bytes), Config::default())
        .map_err(|_| ZipFault::Damaged)?;
    let mut files = Vec::new();
    for entry in zip.files().map_err(|_| ZipFault::Damaged)? {
        let entry = entry.map_err(|_| ZipFault::Damaged)?;
        // macOS writes UTF-8 without saying so. Any other name is in code page 437.
        let name = str::from_utf8(entry.name_raw()).map(Cow::from).or_else(|_| entry.name());
        // Some programs write backslashes.
        let (name, mut unpacked) =
            (name.map_err(|_| ZipFault::Damaged)?.replace('\\', "/"), Vec::new());
        if entry.encrypted() {
            return Err(ZipFault::Locked);
        } else if is_wanted(&name) {
            room.checked_sub(entry.size()).ok_or(ZipFault::TooLarge)?;
            let reader = &mut Cursor::new(bytes);
            let file =
                entry.with_reader(reader, ZipReadOptions::new()).map_err(|_| ZipFault::Damaged)?;
            file.take(*room + 1).read_to_end(&mut unpacked).map_err(|_| ZipFault::Damaged)?;
            *room = room.checked_sub(unpacked.len() as u64).ok_or(ZipFault::TooLarge)?;
        }
        files.push((name, unpacked));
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
