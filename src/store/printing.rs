//! Gets a page to a printer, by way of a browser.

use super::Library;
use super::files::cause;
use super::notice::Notice;
use crate::formats::html::Printout;

const FILE_NAME: &str = "REPORT.HTML";

impl Library {
    /// Gives back where the file is, if one was needed.
    pub fn print(&self, printout: &Printout) -> Option<Notice> {
        if let Some(browser) = &self.browser {
            browser.print(printout);
            return None;
        }
        let file = printout.to_string().into_bytes();
        let path = self.data_folder().path_of(FILE_NAME);
        let saved = path.and_then(|path| self.files.replace(&path, &file, None).map(|()| path));
        // A CD can't be written to, but the computer that it is in can.
        Some(match saved.or_else(|_| self.files.save_temporary(FILE_NAME, &file)) {
            Ok(path) => {
                self.files.open(&path);
                Notice::PageToPrint(path)
            }
            Err(error) => Notice::CannotOpen { file_name: FILE_NAME.into(), cause: cause(&error) },
        })
    }
}
