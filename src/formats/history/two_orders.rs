//! Release 1.0 added rows in its own order of columns, even under a header that a teacher had
//! rearranged. So each row under such a header is tried both ways, and most make sense in only one.
//! If it makes sense in both, the header decides. Where a new row might be taken for an old one, its
//! date is written without seconds, which release 1.0 never did.

use std::borrow::Cow;

use super::columns::{Columns, DATE, LIST, Round};
use super::subject::MISSED_WORDS;
use crate::rules::lists::FIRST_MENU;

/// As release 1.0 wrote every date. Most spreadsheets save it in another form.
const GAMES_DATE: &str = "0000-00-00 00:00:00";
/// Later releases leave off the seconds, to mark a row that follows its header.
pub const MARKED_DATE: &str = "0000-00-00 00:00";

pub fn record(cells: &[Cow<str>], header: &Columns) -> Option<Round> {
    if header.are_as_written() {
        return header.record(cells);
    }
    match (header.record(cells), Columns::first_release_record(cells)) {
        (Some(_), Some(old)) if is_in_old_order(cells, header) => Some(old),
        (by_header, old) => by_header.or(old),
    }
}

/// For a row that makes sense both ways, such as `EASY,CAT` under `Word,List`. If nothing in it
/// says otherwise, it follows the header.
fn is_in_old_order(cells: &[Cow<str>], header: &Columns) -> bool {
    let old = &Columns::AS_WRITTEN;
    let has_date = |columns: &Columns, form: &str| {
        let zeroed = |byte: u8| if byte.is_ascii_digit() { b'0' } else { byte };
        columns.cell(cells, DATE).bytes().map(zeroed).eq(form.bytes())
    };
    // The game writes a list's name in capitals.
    let may_be_list = |columns: &Columns| !columns.cell(cells, LIST).contains(char::is_lowercase);
    let looks_like_list = |columns: &Columns| {
        let name = columns.cell(cells, LIST);
        FIRST_MENU.contains(&name) || name == MISSED_WORDS || name.ends_with(char::is_numeric)
    };
    if has_date(header, MARKED_DATE) || !may_be_list(old) {
        return false;
    }
    let fits_header = has_date(header, GAMES_DATE) && may_be_list(header);
    (has_date(old, GAMES_DATE) && !fits_header)
        || (looks_like_list(old) && !looks_like_list(header))
}
