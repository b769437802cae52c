//! A file is written beside its place and then renamed. A crash in between leaves the draft there.

use std::io;
use std::path::Path;

use super::data_folder::DataFolder;
use super::histories;
use super::names::file_name;

/// It is hidden, so that no report takes it for something that was handed in.
#[cfg(not(target_family = "wasm"))]
pub fn path_for(file: &Path, process: u32) -> std::path::PathBuf {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    file.with_file_name(format!(".{stem}.{process}.new"))
}

fn is_draft(path: &Path) -> bool {
    let name = file_name(path);
    let parts = name.strip_prefix('.').and_then(|name| name.strip_suffix(".new")?.rsplit_once('.'));
    parts.is_some_and(|(_, process)| process.parse::<u32>().is_ok())
}

/// They may hold names and marks.
pub(super) fn remove_all(data: &DataFolder) -> io::Result<()> {
    let folders = [data.clone(), histories::players_folder(data), histories::old_folder(data)];
    for folder in folders.iter().filter_map(|folder| folder.path.as_ref()) {
        let paths = data.files.names_in(folder).into_iter().flatten().map(|name| folder.join(name));
        paths.filter(|path| is_draft(path)).try_for_each(|path| data.files.remove(&path))?;
    }
    Ok(())
}
