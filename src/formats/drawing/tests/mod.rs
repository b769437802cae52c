mod ansi;
mod without_steps;

use proptest::prelude::*;

use super::*;
use crate::basic::colors::{BOX, Color, ROBOT, Style};
use crate::basic::screen::Screen;
use crate::store::built_in;
use crate::store::names::{Kind, Name};
use crate::testing::{files_of, seeded};

fn drawing(text: impl AsRef<[u8]>) -> Drawing {
    read(text.as_ref(), &mut Notes::default()).unwrap()
}

fn mistake(text: impl AsRef<[u8]>) -> String {
    read(text.as_ref(), &mut Notes::default()).unwrap_err().to_string()
}

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn rows(picture: &[Symbol]) -> Vec<String> {
    let mut screen = Screen::new(BOX_SIZE);
    for symbol in picture {
        screen.locate(usize::from(symbol.row) + 1, usize::from(symbol.column) + 1);
        symbol.chars().for_each(|c| screen.put(c));
    }
    screen.lines().join("\n").trim_end().lines().map(|line| line.trim_end().to_owned()).collect()
}

/// The picture before any miss, and after each.
fn stages(drawing: &Drawing, misses: usize) -> Vec<Vec<String>> {
    let mut figure = Figure::new(misses);
    let mut stage = || (rows(&drawing.showing(figure)), figure.step()).0;
    (0..=misses).map(|_| stage()).collect()
}

#[test]
fn what_you_type_is_what_is_drawn() {
    let drawing = drawing(
        "# a comment\r\n@step\r\n\r\n# #\r\n@@@\r\n@o@\r\n @step\r\n@rem not drawn\r\n\tx\x03\r\n\r\n",
    );
    assert_eq!(rows(drawing.cover()), ["", "# #", "@@@", "@o@", " @step", "        x♥"]);
    assert_eq!(drawing.cover()[0].style, ROBOT.into());
    assert_eq!(rows(&drawing.showing(Figure::new(1))), [""; 0]);
}

#[test]
fn a_tab_in_paint_reaches_the_same_stop_as_in_the_picture() {
    let drawing = drawing("@ink g grey\n@step\nabc\tx\n@paint\n...\tg");
    assert_eq!((drawing.cover()[3].column, drawing.cover()[3].style), (8, BOX.into()));
}

#[test]
fn only_what_can_be_shown_is_kept() {
    let marks = "\u{20D7}".repeat(1000);
    let drawing =
        drawing(format!("{}@step\nx{marks}y{marks}", "@cover\nold\n@scene\nold\n".repeat(50)));
    assert_eq!(
        drawing.pictures.iter().flatten().flat_map(Symbol::chars).count(),
        "oldold".len() + 2 * 4
    );
}

#[test]
fn code_page_437_draws_its_boxes() {
    assert_eq!(rows(drawing(b"@step\r\xC9\xCD\xBB\xDB\r\x1A").cover()), ["╔═╗█"]);
}

#[test]
fn paint_beats_a_characters_colour_which_beats_the_rows() {
    let drawing =
        drawing("@color box\n@colour Light-Red for *\n@ink y 14 on blue\n@step\na**\n@paint\n..y");
    let color = |name| Color::named(name).unwrap();
    let styles: Vec<_> = drawing.cover().iter().map(|symbol| symbol.style).collect();
    assert_eq!(
        styles,
        [BOX.into(), color("12").into(), Style { ink: color("yellow"), paper: color("1") }]
    );
}

#[test]
fn an_ending_plays_its_frames_and_rests_on_the_last() {
    let drawing =
        drawing("@step\ns\n@win 100\na\n@repeat 1\n@win 100\nb\n@win 100\nc\n@repeat 2\n@win\nz");
    let frame = |ms| drawing.ending(Outcome::Won, Duration::from_millis(ms)).unwrap();
    assert_eq!(
        [0, 100, 200, 300, 400, 500, 9999].map(|ms| rows(frame(ms).0).concat()).concat(),
        "abcbczz"
    );
    assert_eq!((frame(130).1, frame(500).1), (Some(Duration::from_millis(70)), None));
    assert!(drawing.ending(Outcome::Lost, Duration::ZERO).is_none());
}

#[test]
fn a_mistake_gives_line_column_and_what_was_expected() {
    assert_eq!(
        mistake(format!("@step\n{}", "█".repeat(43))),
        "line 2, column 35: the picture is 43 wide and 1 high; the limit is 34 columns by 16 rows"
    );
    assert_eq!(
        mistake(format!("@step\n{}", "x\n".repeat(20))),
        "line 18, column 1: the picture is 1 wide and 20 high; the limit is 34 columns by 16 rows"
    );
    assert_eq!(
        mistake("@color red on puce"),
        "line 1, column 15: expected a colour, such as 0 to 15, yellow or robot"
    );
    assert_eq!(
        mistake("@step\nxx\n@paint\n q"),
        "line 4, column 2: expected @ink q before it is used"
    );
    assert_eq!(mistake("@win soon"), "line 1, column 6: expected 20 to 5000 milliseconds");
    assert_eq!(
        mistake("  o\n@step"),
        "line 1, column 3: expected @scene or @step before a picture"
    );
    assert_eq!(mistake("@scene\nx"), "line 3, column 1: expected @step and a picture");
    assert_eq!(mistake(" \n\x1b[31m \n"), "line 3, column 1: expected a picture");
    assert_eq!(mistake("@step\n".repeat(26)), "line 26, column 1: expected at most 25 steps");
}

#[test]
fn an_unknown_directive_is_only_a_note() {
    let mut notes = Notes::default();
    read(b"@author me\n@step\nx", &mut notes).unwrap();
    assert_eq!(notes.report(), ["line 1 ignored: unknown directive: \"@author me\""]);
}

#[test]
fn the_built_in_drawings_have_six_steps_two_endings_and_only_dos_glyphs() {
    for stem in ["ROBOT", "SNOWMAN"] {
        let drawing = drawing(built_in::text(&Name::new(Kind::Drawing, stem)).unwrap());
        assert_eq!(drawing.steps(), 6);
        assert!(drawing.win.len() > drawing.lose.len());
        assert!(drawing.lose.len() > 2 && !drawing.hit.is_empty());
        for c in drawing.pictures.iter().flatten().flat_map(Symbol::chars) {
            assert!(
                c.is_ascii()
                    || oem_cp::code_table::DECODING_TABLE_CP437.contains(&c)
                    || canvas::LOW_GLYPHS.contains(c),
                "{c}"
            );
        }
    }
}

#[test]
fn the_first_releases_drawings_open_as_they_did() {
    let (robot, balloon) =
        (drawing(case("first-release/ROBOT.ART")), drawing(case("first-release/NEW.ART")));
    assert_eq!((robot.steps(), robot.win.len()), (6, 16));
    assert_eq!(
        stages(&balloon, 3)[..2],
        [["", "", "    o", "    |"], ["", "   .-.", "   '-'", "    |"]]
    );
}

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n@step\n",
    "\n@step\n",
    "\n@scene\n",
    "\n@win ",
    "\n@lose\n",
    "\n@repeat 9\n",
    "\n@paint\n",
    "\n@ink x red\n",
    "\n@color ",
    "red",
    " on ",
    " for ",
    "20",
    "x",
    "xxxxxxxx",
    " ",
    "\t",
    "#",
    "@",
    "█",
    "日",
    "\u{301}",
    "\x01",
    "\n#\n",
    "\n |\n",
    "\x1b[",
    "\x1b[9C",
    "\x1b[A",
    "\x1b]",
    "38;5;",
    "65535",
    "B",
    "m",
    "\r",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_bytes_cause_a_panic_and_every_picture_fits(bytes in files_of(PIECES), starts_well: bool) {
        let bytes = [if starts_well { &b"@step\n"[..] } else { b"" }, &bytes].concat();
        if let Ok(drawing) = read(&bytes, &mut Notes::default()) {
            prop_assert!(picture::fits(drawing.size) && drawing.size == picture::size(&drawing.pictures));
            prop_assert!(!drawing.pictures.iter().flatten().flat_map(Symbol::chars).any(char::is_control));
            prop_assert_eq!(stages(&drawing, 7).len(), 8);
        }
    }
}

#[test]
fn the_frames_for_a_hit_play_once_and_go() {
    let drawing = drawing(case("hit-version-1.ART"));
    let at = |ms| {
        drawing.after_hit(Duration::from_millis(ms)).map(|(it, left)| (rows(it), left.as_millis()))
    };
    assert_eq!(at(0), Some((vec!["\\   /".to_owned()], 100)));
    assert_eq!(at(350).map(|it| it.1), Some(50));
    assert_eq!((at(399).is_some(), at(400), drawing.steps()), (true, None, 2));
}

#[test]
fn a_picture_that_is_a_little_too_large_loses_its_barest_edges_with_a_note() {
    let (mut notes, ground) = (Notes::default(), "=".repeat(38));
    let text = format!("@step\n.{}{:>38}\n{ground}", "\n".repeat(16), "(oo)");
    let drawing = read(text.as_bytes(), &mut notes).unwrap();
    assert_eq!(rows(drawing.cover()), [format!("{:>34}", "(oo)"), "=".repeat(34)]);
    let note = "line 2 trimmed: the picture is 38 wide and 18 high, and there is room for 34 by 16";
    assert_eq!(notes.report(), [format!("{note}: \".\"")]);
}
