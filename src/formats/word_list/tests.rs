use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::testing::seeded;

/// The items that aren't left out, as `entry | clue/entry`.
fn entries_of(file_name: &str, bytes: impl AsRef<[u8]>) -> String {
    let (mut notes, mut entries) = (Notes::default(), Vec::new());
    let text = text_of(bytes.as_ref(), &mut notes).unwrap();
    let mut keep = |item: &Item, _: &mut Notes| {
        entries.extend(item.left_out.is_none().then(|| item.text().into_owned()))
    };
    read(file_name, &text, &mut ItemSink::new(&mut notes, &mut keep));
    entries.join("/")
}

/// Never change these: they are how released versions read a list.
#[test]
fn the_released_rules_of_form_hold() {
    let cases = [
        ("Bugs:\n1. ant\n2) bee\n• cow", "ant/bee/cow"),
        ("Week 12\n\nant\nbee", "ant/bee"),
        ("Week 12 Spelling\n\nant, bee, cow", "ant/bee/cow"),
        ("Spelling list\nTest on Friday\n\nant\nbee", "ant/bee"),
        ("Dear parents\nant, bee, cow", "Dear parents/ant/bee/cow"),
        ("Word | Clue\nant | small\nword | said", "ant | small/word | said"),
        ("term: definition\nant: small", "ant | small"),
        ("English;French\nant;fourmi", "ant | fourmi"),
        ("Year 3, week 2\nWord,Example\nant,An ant is small", "ant | An ant is small"),
        ("Insects\n1. ant\n2. bee", "ant/bee"),
        ("Insects\n=======\nant\nName: ______", "ant"),
        ("ant - small\nbee – busy", "ant | small/bee | busy"),
        ("ant = fourmi\nbee = abeille", "ant | fourmi/bee | abeille"),
        ("1. ant\tsmall\n2. bee\tbusy", "ant | small/bee | busy"),
        ("ant, bee, cow\ndog, eel", "ant/bee/cow/dog/eel"),
        ("ant   bee   cow\ndog   eel   fox", "ant/bee/cow/dog/eel/fox"),
        ("1,ant,\"small, red\"\n2,bee,busy", "ant | small, red/bee | busy"),
        ("Week 1;;\nNo;Hint;Word\n1;small;ant", "ant | small"),
        ("Topic,Word\nbugs,1. ant\nbugs,2. bee", "ant/bee"),
        (
            "ant\tsmall\nbee\tcow\tdog\neel\twet\nfox\tsly\ngnu\tbig",
            "ant | small/bee/cow/dog/eel | wet/fox | sly/gnu | big",
        ),
        ("sep=;\n1@x;small", "1@x | small"),
        ("\"Dear Sir:\"\n\"1. FC Ulm\"", "Dear Sir:/1. FC Ulm"),
    ];
    for (text, entries) in cases {
        assert_eq!(entries_of("a.wrd", text), entries, "{text:?}");
    }
    assert_eq!(entries_of("many.wrd.txt", "Stop, look, listen"), "Stop, look, listen");
}

#[test]
fn columns_and_phrases_are_taken_as_they_stand() {
    let cases = [
        ("picture,image\ncat,chat", "picture | image/cat | chat"),
        (
            "What says moo?\tcow\nWhat says baa?\tsheep",
            "What says moo? | cow/What says baa? | sheep",
        ),
        ("front\tback\nthe\t900", "front | back/the | 900"),
        (
            "look before you leap\nbetter late than never\nmany hands make work\nslow down",
            "look before you leap/better late than never/many hands make work/slow down",
        ),
    ];
    for (text, entries) in cases {
        assert_eq!(entries_of("a.wrd", text), entries, "{text:?}");
    }
}

#[test]
fn a_ctrl_z_is_never_written() {
    let mut settings = Settings::default();
    settings.title = Some("a\x1Ab".into());
    assert_eq!(write(&settings, &[("ant", "c\x1Ad")]), b"@title a b\r\nant | c d\r\n");
}

/// What a heading, a header or a letter to parents might say, and words that look garbled.
const ENTRIES: [&str; 22] = [
    "ant",
    "bee",
    "cow",
    "dog",
    "eel",
    "fox",
    "gnu",
    "hen",
    "Её",
    "ĝirafo",
    "Spelling bee",
    "Shopping list",
    "Unit 7",
    "Please and thank you",
    "Dear parents",
    "Challenge words",
    "Week 2",
    "English",
    "Word",
    "picture",
    "[sic]",
    "Thank you for your support",
];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_line_but_a_header_is_left_out_for_what_it_says(
        entries in subsequence(&ENTRIES[..], 1..14).prop_shuffle(),
        clues in prop::collection::vec(select(&["", "", "Englisch", "Clue", "image", "It is small"][..]), 14),
        has_clues: bool,
        start in select(&["", "\u{FEFF}", "@title Week 1\n# A note\n"][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        let line = |(entry, clue): (&&str, &&str)| Item::new(0, *entry, if has_clues { *clue } else { "" }).text().into_owned();
        let lines: Vec<_> = entries.iter().zip(&clues).map(line).collect();
        prop_assume!(!lines[0].ends_with(" | Clue"));
        prop_assert_eq!(entries_of("a.wrd", start.to_owned() + &lines.join(line_end)), lines.join("/"));
    }
}
