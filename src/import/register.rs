//! A class register, as it is pasted from a document or a spreadsheet.

use std::collections::BTreeMap;

use crate::formats::notes::{Mistake, Notes};
use crate::formats::word_list::lines::lines;
use crate::formats::word_list::markers::without_marker;
use crate::formats::word_list::text_of;
use crate::rules::player::Player;

/// More would be a word list that was pasted by mistake.
const MOST_NAMES: usize = 1000;

/// A player for each line. Two children of one name would share their scores, so that is a mistake.
pub fn names(register: &str) -> Result<Vec<Player>, Mistake> {
    let mut found = BTreeMap::new();
    for line in lines(&text_of(register.as_bytes(), &mut Notes::default())?) {
        let mistake = |cause| Mistake::new(format!("line {}: {cause}", line.number));
        let Some(player) = Player::named(&name_in(line.text)).map_err(mistake)? else { continue };
        if let Some(first) = found.insert(player.clone(), line.number()) {
            let cause = format!("{player} is on line {first} too. Add a letter to tell them apart");
            return Err(mistake(cause));
        } else if found.len() > MOST_NAMES {
            return Err(mistake(format!("a register has at most {MOST_NAMES} names")));
        }
    }
    Ok(found.into_keys().collect())
}

/// Without the number or bullet before it, or cells such as a date of birth. A line that is only a
/// number is a name, since some schools use no others.
fn name_in(line: &str) -> String {
    let has_letter = |text: &&str| text.contains(char::is_alphabetic);
    let line = line.trim();
    if !has_letter(&line) {
        return if line.chars().all(char::is_numeric) { line } else { "" }.to_owned();
    }
    let cells = without_marker(line).unwrap_or(line).split('\t').filter(has_letter);
    let words = cells.flat_map(str::split_whitespace).skip_while(|word| !has_letter(word));
    Vec::from_iter(words).join(" ").trim_matches(['"', ',', ';']).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(register: &str) -> Result<String, String> {
        let names = names(register).map_err(|mistake| mistake.to_string())?;
        Ok(Vec::from_iter(names.iter().map(Player::name)).join("/"))
    }

    #[test]
    fn a_register_reads_the_same_however_it_was_kept() {
        let registers = [
            "Ann Lee\nZoë B.",
            "\u{FEFF}Zoe\u{308}\u{A0}B. \r\n\r\n-----\r\n  Ann  Lee\r\n",
            "1. Ann Lee\r2) Zoë B.",
            "•\tAnn Lee,\n- Zoë B.",
            "1 Ann Lee\n2 \"Zoë B.\"",
            "1\tAnn\tLee\t03/04/2024\n2\tZoë\tB.\t",
        ];
        for register in registers {
            assert_eq!(read(register).as_deref(), Ok("Ann Lee/Zoë B."), "{register}");
        }
    }

    #[test]
    fn initials_and_numbers_that_belong_to_a_name_stay() {
        assert_eq!(read("A. Lee\nB. Lee\nSam 2\n104").unwrap(), "104/A. Lee/B. Lee/Sam 2");
    }

    #[test]
    fn a_mistake_names_its_line() {
        assert!(read("Sam\n\nSAM").unwrap_err().starts_with("line 3: SAM is on line 1 too"));
        assert!(read(&"x".repeat(61)).unwrap_err().starts_with("line 1: a name has at most"));
    }
}
