use proptest::prelude::*;

use super::*;
use crate::rules::scores::Scores;
use crate::testing::{files_of, seeded};

/// Never edit this file: it is what a released version wrote.
const VERSION_1: &str = include_str!("../../../tests/cases/history-version-1.csv");

fn records(bytes: impl AsRef<[u8]>) -> (Vec<Record>, Vec<usize>) {
    let mut records = Vec::new();
    let passed_over = read(bytes.as_ref(), |record| records.push(record));
    (records, passed_over)
}

fn lost(text: &str) -> Record {
    Record {
        list: "EASY".into(),
        entry: Entry { text: text.into(), ..Entry::default() },
        outcome: Outcome::Lost,
        misses: 6,
    }
}

fn append(file: &mut Vec<u8>, record: &Record) {
    file.extend(addition(record, "2031-04-30 17:05:00", &file[..file.len().min(256)], file));
}

#[test]
fn version_1_is_read_whole() {
    let (records, passed_over) = records(VERSION_1);
    assert_eq!((records.len(), passed_over), (6, vec![]));
    assert_eq!(
        (&*records[4].entry.text, records[4].entry.clue.as_deref()),
        ("=SUM(A1)", Some("+ and more"))
    );
    let mut scores = Scores::default();
    records.into_iter().for_each(|record| scores.add(record));
    let easy = &scores.lists["EASY"];
    assert_eq!([easy.played, easy.won, easy.streak, easy.best_streak], [3, 2, 0, 2]);
    assert_eq!(scores.wins_by_misses[..6], [1, 0, 2, 0, 0, 1]);
    assert_eq!(
        scores.missed().cloned().collect::<Vec<_>>(),
        [
            Entry {
                text: "LANTERN".into(),
                clue: Some("A lamp, with a \"handle\"".into()),
                accents: Accents::Loose
            },
            Entry { text: "élève".into(), clue: Some("pupil".into()), accents: Accents::Strict },
        ]
    );
}

#[test]
fn version_1_is_what_is_written() {
    let mut file = Vec::new();
    for (record, line) in records(VERSION_1).0.iter().zip(VERSION_1.lines().skip(1)) {
        file.extend(addition(record, &line[2..21], &file, &file));
    }
    assert_eq!(String::from_utf8(file).unwrap(), VERSION_1);
}

#[test]
fn a_word_stays_text_in_a_spreadsheet() {
    for word in ["=SUM(A1)", "+a", "-a", "@a", "'=a", "1e5", "May 5", "TRUE"] {
        assert_eq!(guard(word), format!("'{word}"));
        assert_eq!(unguard(&guard(word)), word);
    }
    assert_eq!(unguard(&guard("'tis")), "'tis");
}

#[test]
fn a_spreadsheets_copy_counts_and_can_be_added_to() {
    let copy = "\"list\";\"word\";\"date\";\"version\";\"result\";\"misses\";\"accents\";\"Notes\"\r\n\
        EASY;élève;25.12.26 9:00;1,0;LOST;6E+00;loose;hard one\r\n;;;;;;;";
    let utf16 = format!("\u{FEFF}{}", copy.replace(';', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for mut file in [copy.into(), encoding_rs::WINDOWS_1252.encode(copy).0.into_owned(), utf16] {
        append(&mut file, &lost("żółw"));
        assert_eq!(records(file), (vec![lost("élève"), lost("żółw")], vec![]));
    }
}

#[test]
fn damaged_and_unknown_lines_hide_no_others() {
    let mut file =
        b"2,date,EASY,future,won,0,loose,\n1,\"open quote\n\xFF\xFE\0\x1A\n1,date,EASY,torn,won,1"
            .to_vec();
    append(&mut file, &lost("ant"));
    assert_eq!(records(file), (vec![lost("ant")], vec![1, 2, 3, 4]));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_round_added_after_any_damage_is_read_back(damage in files_of(&["\n", ",", ";", "\"", "1", "won", "Version,List,Word,Result\n", "é"])) {
        let mut file = [VERSION_1.as_bytes(), &damage].concat();
        append(&mut file, &lost("=a, \"b\"; é"));
        prop_assert_eq!(records(file).0.pop(), Some(lost("=a, \"b\"; é")));
    }
}
