//! Opens a file in the user's editor. No shell is involved, so a file's name is never a command.

use std::env;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use crate::library::files::cause;

const USUAL_EDITORS: &[&str] = if cfg!(windows) {
    &["notepad"]
} else if cfg!(target_os = "macos") {
    &["open -t -n -W"]
} else {
    &["editor", "nano", "vi"]
};

/// Waits until the editor is closed. `path` is absolute, so that it can't pass for an option.
pub fn edit(path: &Path) -> Result<(), String> {
    let chosen = ["VISUAL", "EDITOR"]
        .iter()
        .find_map(|name| env::var(name).ok().filter(|it| !it.trim().is_empty()));
    let editors = chosen.as_deref().map_or(USUAL_EDITORS.to_vec(), |editor| vec![editor]);
    for editor in &editors {
        let words = words_of(editor)
            .map_err(|error| format!("can't read the editor command {editor}: {error}"))?;
        let Some((program, arguments)) = words.split_first() else { continue };
        match Command::new(program).args(arguments).arg(path).status() {
            Ok(status) if status.success() => return Ok(()),
            Ok(status) => return Err(format!("the editor {program} failed ({status})")),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => {
                return Err(format!("can't start the editor {program}: {}", cause(&error)));
            }
        }
    }
    Err(format!("found no editor (tried {}); set VISUAL or EDITOR", editors.join(", ")))
}

fn words_of(command: &str) -> Result<Vec<String>, shell_words::ParseError> {
    if Path::new(command).is_file() {
        Ok(vec![command.to_owned()])
    } else if cfg!(windows) {
        shell_words::split(&command.replace('\\', "\\\\"))
    } else {
        shell_words::split(command)
    }
}
