//! Excel's XLSX and XLS, through calamine. Each sheet that shows is a table.

use std::io::Cursor;
use std::sync::Once;
use std::{panic, thread};

use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, Xlsx};

use super::builder::Builder;
use super::{Document, damaged, locked, refusal};
use crate::formats::notes::Mistake;
use crate::formats::text::binary::holds;

const WHAT: &str = "Excel workbook";
const THREAD: &str = "workbook";

pub fn read(bytes: &[u8]) -> Result<Document, Mistake> {
    guarded(|| {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| damaged(WHAT))?;
        let mut builder = Builder::default();
        for name in shown(workbook.sheets_metadata()) {
            // Cell by cell, since one in a far corner would make a whole sheet huge.
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(|_| damaged(WHAT))?;
            let cells = std::iter::from_fn(|| cells.next_cell().transpose()).map(|cell| {
                let cell = cell.map_err(|_| damaged(WHAT))?;
                let (row, column) = cell.get_position();
                Ok((row as usize, column as usize, cell.get_value().clone().into()))
            });
            add_sheet(&mut builder, cells)?;
        }
        builder.finish()
    })
}

/// Any file of Office 97 has this wrapping, and so has any newer one with a password.
pub fn read_old(bytes: &[u8]) -> Result<Document, Mistake> {
    let has_part = |name: &str| {
        holds(bytes, &name.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
    };
    if has_part("EncryptedPackage") {
        return Err(locked());
    } else if has_part("WordDocument") {
        return Err(refusal("an old Word (DOC) document"));
    } else if has_part("PowerPoint Document") {
        return Err(refusal("a PowerPoint presentation"));
    }
    guarded(|| {
        let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|error| match error {
            XlsError::Password => locked(),
            _ => damaged("Word or Excel (DOC, XLS) document"),
        })?;
        let mut builder = Builder::default();
        for name in shown(workbook.sheets_metadata()) {
            let range = workbook.worksheet_range(&name).map_err(|_| damaged(WHAT))?;
            let top = range.start().map_or(0, |(row, _)| row as usize);
            add_sheet(
                &mut builder,
                range.used_cells().map(|(row, column, it)| Ok((top + row, column, it.clone()))),
            )?;
        }
        builder.finish()
    })
}

fn shown(sheets: &[Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// `cells` come in reading order, with their rows and columns from 0.
fn add_sheet(
    builder: &mut Builder,
    cells: impl Iterator<Item = Result<(usize, usize, Data), Mistake>>,
) -> Result<(), Mistake> {
    let (lines_above, mut next) = (builder.lines_before, (0, 0));
    builder.start_table()?;
    for cell in cells {
        let (row, column, value) = cell?;
        if row != next.0 {
            builder.end_row();
            (builder.lines_before, next) = (lines_above + row, (row, 0));
        }
        builder.end_cell(column.saturating_sub(next.1))?;
        if !matches!(value, Data::Error(_)) {
            builder.text(&value.to_string().replace(['\r', '\n'], " "));
        }
        builder.end_cell(1)?;
        next.1 = column + 1;
    }
    builder.end_row();
    builder.end_table(false);
    Ok(())
}

/// calamine may panic on a damaged file. In a thread of its own, that is only a refusal.
fn guarded(read: impl FnOnce() -> Result<Document, Mistake> + Send) -> Result<Document, Mistake> {
    static HUSHED: Once = Once::new();
    HUSHED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(THREAD) {
                report(panic);
            }
        }));
    });
    thread::scope(|scope| {
        let reading = thread::Builder::new().name(THREAD.into()).spawn_scoped(scope, read);
        reading.map_err(Mistake::new)?.join().unwrap_or_else(|_| Err(damaged(WHAT)))
    })
}
