//! The vocabulary files of KHangMan and Parley, in both versions.

use super::builder::Builder;
use super::xml::{Step, walk};
use super::{Document, Role};
use crate::formats::notes::Mistake;

pub fn read(xml: &str) -> Result<Document, Mistake> {
    let (mut builder, mut path, mut title) =
        (Builder::default(), Vec::<String>::new(), String::new());
    // The word in each language, and the first remark on it.
    let (mut words, mut remark) = (Vec::<String>::new(), String::new());
    let add_row = |builder: &mut Builder, cells: [&str; 2]| {
        for cell in cells {
            builder.text(&cell.replace('\n', " "));
            builder.end_paragraph(Role::Loose)?;
            builder.end_cell(1)?;
        }
        builder.end_row();
        Ok(())
    };
    builder.start_table()?;
    add_row(&mut builder, ["Word", "Clue"])?;
    walk(xml, "KVTML file", &["lessons", "wordtypes", "leitnerboxes", "conjugation"], |step| {
        match step {
            Step::Open(name, element) => {
                match name {
                    "kvtml" => title = element.attribute("title").unwrap_or_default(),
                    "translation" | "o" | "t" if words.len() < 3 => words.push(String::new()),
                    _ => {}
                }
                path.push(name.to_owned());
            }
            Step::Text(text) => {
                match (path.iter().nth_back(1).map(String::as_str), path.last().map(String::as_str))
                {
                    (Some("information"), Some("title")) => title.push_str(text),
                    (Some("translation"), Some("text")) | (Some("e"), Some("o" | "t")) => {
                        words.last_mut().into_iter().for_each(|word| word.push_str(text));
                    }
                    (Some("translation"), Some("comment")) | (Some("e"), Some("h"))
                        if words.len() == 1 =>
                    {
                        remark.push_str(text)
                    }
                    _ => {}
                }
            }
            Step::Close(name) => {
                path.pop();
                if matches!(name, "entry" | "e") {
                    let (words, remark) = (std::mem::take(&mut words), std::mem::take(&mut remark));
                    let clue =
                        words.get(1).filter(|word| !word.trim().is_empty()).unwrap_or(&remark);
                    add_row(&mut builder, [words.first().map_or("", String::as_str), clue])?;
                }
            }
        }
        Ok(())
    })?;
    builder.end_table(true);
    Ok(Document {
        title: Some(title.trim().to_owned()).filter(|it| !it.is_empty()),
        ..builder.finish()?
    })
}
