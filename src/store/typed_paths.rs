//! A terminal types the path of a file that is dropped on it. This tells such paths from words.

use std::path::{Path, PathBuf};

use super::Library;

/// No path is longer.
const LONGEST: usize = 4096;

/// Longer text is a list, however many files are dropped at once.
const LONGEST_DROP: usize = 16 * LONGEST;

pub fn find(library: &Library, text: &str) -> Vec<PathBuf> {
    if library.browser.is_some() || text.len() > LONGEST_DROP {
        return Vec::new();
    }
    paths_in(text, library.folders.home.as_deref(), |path| library.files.exists(path))
}

/// The files that `text` names. A terminal writes several on one line, or one on each.
fn paths_in(text: &str, home: Option<&Path>, exists: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let all = |pieces: Vec<&str>| {
        let found = |piece: &&str| path_in(piece, home, &exists).filter(|path| exists(path));
        pieces.iter().map(found).collect::<Option<Vec<_>>>().filter(|paths| !paths.is_empty())
    };
    let filled = |piece: &&str| !piece.trim().is_empty();
    // Windows has backslashes in its paths, and quotes only those with spaces.
    let unquoted = text
        .split('"')
        .enumerate()
        .flat_map(|(at, part)| part.split(move |c| at % 2 == 0 && c == ' '));
    all(text.split(['\r', '\n']).filter(filled).collect())
        .or_else(|| all(shell_words::split(text).ok()?.iter().map(String::as_str).collect()))
        .or_else(|| all(unquoted.filter(filled).collect()))
        .unwrap_or_else(|| path_in(text, home, &exists).into_iter().collect())
}

/// The file that `text` names: as it is, quoted, escaped, or as a `file:` address. A path that leads
/// nowhere counts too, so that it is said to be missing and doesn't become a word.
fn path_in(text: &str, home: Option<&Path>, exists: impl Fn(&Path) -> bool) -> Option<PathBuf> {
    let text = text.trim();
    if text.len() > LONGEST || text.contains('\n') {
        return None;
    }
    // PowerShell puts `& ` before a quoted path.
    let bare = text.strip_prefix("& ").unwrap_or(text).trim_matches(['"', '\'']);
    let unescaped =
        shell_words::split(text).ok().filter(|words| words.len() == 1).and_then(|mut it| it.pop());
    let spellings = [from_address(bare), Some(text.to_owned()), Some(bare.to_owned()), unescaped];
    let paths: Vec<_> = spellings.into_iter().flatten().map(|it| in_home(&it, home)).collect();
    let is_more_than_a_word =
        |path: &&PathBuf| path.extension().is_some() || path.components().count() > 1;
    let found = paths.iter().filter(is_more_than_a_word).find(|path| exists(path));
    found
        .or_else(|| paths.iter().rfind(|path| path.has_root() && path.extension().is_some()))
        .cloned()
}

fn from_address(text: &str) -> Option<String> {
    let path = text.strip_prefix("file://")?.trim_start_matches("localhost");
    let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
    Some(percent_encoding::percent_decode_str(path).decode_utf8_lossy().into_owned())
}

fn in_home(path: &str, home: Option<&Path>) -> PathBuf {
    match (path.strip_prefix("~/"), home) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(windows)]
    #[test]
    fn each_console_has_its_own_way_to_drop_a_file() {
        let file = Path::new(r"C:\Zoë\week 1.docx");
        for text in [
            r#""C:\Zoë\week 1.docx""#,
            r"& 'C:\Zoë\week 1.docx'",
            "file:///C:/Zo%C3%AB/week%201.docx",
        ] {
            assert_eq!(path_in(text, None, |it| it == file).as_deref(), Some(file), "{text}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn each_terminal_has_its_own_way_to_drop_a_file() {
        let file = Path::new("/home/Zoë's week.docx");
        let drops = [
            "/home/Zoë's week.docx",
            r"'/home/Zoë'\''s week.docx' ",
            r"/home/Zoë\'s\ week.docx ",
            "\"/home/Zoë's week.docx\"",
            "file:///home/Zo%C3%AB's%20week.docx\r\n",
        ];
        drops.iter().for_each(|text| {
            assert_eq!(path_in(text, None, |it| it == file).as_deref(), Some(file), "{text}")
        });
    }

    #[test]
    fn files_that_are_dropped_together_are_all_found() {
        let files = ["/a b.docx", "/c.xlsx"].map(PathBuf::from);
        for text in ["'/a b.docx' '/c.xlsx' ", "\"/a b.docx\" /c.xlsx", "/a b.docx\r/c.xlsx\r"] {
            assert_eq!(paths_in(text, None, |it| files.contains(&it.to_owned())), files, "{text}");
        }
    }

    #[test]
    fn a_word_is_no_path_even_beside_a_file_of_that_name() {
        assert_eq!(
            ["music", "a.txt\nb.txt"].map(|text| path_in(text, None, |_| true)),
            [None, None]
        );
        assert_eq!(path_in("he/she", None, |_| false), None);
        assert_eq!(path_in("'/gone.docx'", None, |_| false), Some("/gone.docx".into()));
    }
}
