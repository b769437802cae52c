//! Correcting a list in the preview, until the player saves it or goes back.

use super::preview::{Edit, Preview, Refusal};
use crate::basic::host::Flow;

/// A voice's side of the preview. It keeps track of the line that the player is at.
pub trait ListEditor {
    /// What to do, and at which line.
    fn ask(&mut self, preview: &Preview) -> Flow<(Command, usize)>;

    fn confirm(&mut self, loss: Loss) -> Flow<bool>;

    /// `line` is where the result of the edit starts.
    fn show_edit(&mut self, preview: &Preview, edit: &Edit, line: usize);

    fn refuse(&mut self, refusal: Refusal);
}

pub enum Command {
    Edit(Edit),
    Save,
    SaveGroup,
    Back,
}

/// Work that a command would throw away.
#[derive(Clone, Copy)]
pub enum Loss {
    AllChanges,
    ChangesToGroup,
}

/// Each has at least one word.
pub enum ToSave {
    /// All the groups that are in.
    All,
    /// The group at this place, by itself.
    Group(usize),
}

/// None if the player went back.
pub fn run(editor: &mut dyn ListEditor, preview: &mut Preview) -> Flow<Option<ToSave>> {
    loop {
        let (command, line) = editor.ask(preview)?;
        let group = preview.group_at(line);
        match command {
            Command::Save if preview.words() > 0 => return Ok(Some(ToSave::All)),
            Command::SaveGroup if preview.groups()[group].words() > 0 => {
                return Ok(Some(ToSave::Group(group)));
            }
            Command::Save | Command::SaveGroup => editor.refuse(Refusal::NoWords),
            Command::Back if preview.is_changed() && !editor.confirm(Loss::AllChanges)? => {}
            Command::Back => return Ok(None),
            Command::Edit(Edit::ReadAnotherWay)
                if preview.has_changes_near(line) && !editor.confirm(Loss::ChangesToGroup)? => {}
            Command::Edit(edit) => match preview.apply(&edit, line) {
                Ok(line) => editor.show_edit(preview, &edit, line),
                Err(refusal) => editor.refuse(refusal),
            },
        }
    }
}
