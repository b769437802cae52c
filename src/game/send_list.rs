//! Sends a list home from a web page: by a link, or inside a copy of the page.

use std::time::UNIX_EPOCH;

use super::Game;
use super::menus::{Menu, Reach, Sending};
use super::preview::Preview;
use crate::basic::host::Flow;
use crate::formats::link;
use crate::store::browser::QrCode;
use crate::store::lists::name_for;
use crate::store::names::{Name, Wanted, file_name};
use crate::store::notice::Notice;

/// This fills a code of 137 squares each way, which have five pixels each on a small projector.
const LONGEST_FOR_CODE: usize = 1732;
/// Mail programs and browsers begin to cut longer links.
const LONGEST_LINK: usize = 8000;

/// Only the words and settings go. A comment in the file, which may name a child, stays behind.
pub fn send(game: &mut Game, name: &Name) -> Flow<()> {
    let file = game.library.lists().read_stored(&Wanted::Named(name.clone()));
    let preview = Preview::open(file_name(&file.path), file.bytes.unwrap_or_default());
    let (Some(browser), Ok(preview)) = (&game.library.browser, preview) else { return Ok(()) };
    let title = &preview.title();
    let modified = game.library.lists().modified(name);
    let revision = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let list = preview.written(&preview.groups_in(), title);
    let list = &revision.map(|time| link::with_revision(&list, time.as_micros())).unwrap_or(list);
    let link = browser.address().map(|address| address + &link::write(list));
    let reach = match link.as_ref().map(String::len) {
        None => Reach::FromDisk,
        Some(length) if length > LONGEST_LINK || list.len() > link::LARGEST_LIST => Reach::CopyOnly,
        Some(length) if length > LONGEST_FOR_CODE => Reach::Link,
        Some(_) => Reach::Code,
    };
    let ways: &[_] = match reach {
        Reach::Code => &[Sending::Link(QrCode::Shown), Sending::Copy],
        Reach::Link => &[Sending::Link(QrCode::LeftOut), Sending::Copy],
        Reach::CopyOnly | Reach::FromDisk => &[Sending::Copy],
    };
    while let Some(place) = game.choose(Menu::Sending(reach, ways))? {
        if let (Sending::Link(code), Some(link)) = (ways[place], &link) {
            browser.show_link(title, link, code);
        } else {
            let name = format!("{}.html", name_for(title).stem);
            browser.save_page(&name, list);
            game.voice.notify(Notice::Downloaded(name));
        }
    }
    Ok(())
}
