use super::*;

/// Each character's ink and paper, as hexadecimal digits.
fn colors(text: impl AsRef<[u8]>) -> String {
    let digits = |symbol: &Symbol| {
        format!("{:x}{:x}", symbol.style.ink.number(), symbol.style.paper.number())
    };
    drawing(text).cover().iter().map(digits).collect::<Vec<_>>().join(" ")
}

fn with_sauce(art: &[u8], columns: u8, flags: u8) -> Vec<u8> {
    let mut sauce = [0; 128];
    sauce[..7].copy_from_slice(b"SAUCE00");
    (sauce[96], sauce[104], sauce[105]) = (columns, 1, flags);
    [art, b"COMNT", &[b'c'; 64], &sauce].concat()
}

#[test]
fn an_art_editors_file_is_read_without_its_margin_or_its_record() {
    let (bytes, mut notes) = (case("art/FLAG.ANS"), Notes::default());
    let flag = read(&bytes, &mut notes).unwrap();
    assert_eq!(rows(flag.cover()), ["│████░░░░", "│████░░░░", "│████░░░░", "│", "│"]);
    assert_eq!((flag.title.as_deref(), flag.steps(), notes.count()), (Some("Flag"), 6, 0));
    assert!(colors(bytes).starts_with("60 c0 c0 c0 c0 f1 f1 f1 f1 60"));
}

#[test]
fn every_way_to_name_a_colour_gives_the_nearest_of_the_sixteen() {
    assert_eq!(colors("\x1b[0ma\x1b[31;44mb\x1b[1mc\x1b[7md\x1b[m\x1b[96;103me"), "70 41 c1 1c be");
    assert_eq!(colors("\x1b[38;5;12ma\x1b[38;5;226mb\x1b[38;5;240;48;5;19mc"), "90 e0 81");
    assert_eq!(colors("\x1b[1;38;2;160;90;9ma\x1b[38:2::250:250:250mb\x1b[58;5;31mc"), "60 f0 f0");
    assert_eq!(colors("@step\na\x1b[31mb\x1b[39mc\x1b[42m "), "a0 40 a0 a2");
    assert_eq!([0, 1].map(|flags| colors(with_sauce(b"\x1b[5;41mx", 80, flags))), ["74", "7c"]);
}

#[test]
fn the_cursor_moves_and_a_full_row_wraps() {
    let drawn = |bytes: &[u8]| rows(drawing(bytes).cover());
    assert_eq!(drawn(b"\x1b[5;9Ha\x1b[s\r\n\x1b[ub\x1b[B\x1b[2Dc\x1b[A\x1b[2Cd"), ["ab d", "c"]);
    assert_eq!(drawn(b"\x1b[mold\rnew\r\r\nx"), ["new", "x"]);
    assert_eq!(drawn(b"\x1b[77Cabc\x1b[78Cde\r\n\x1b[79Cf"), ["abc", " de", "  f"]);
    assert_eq!(drawn(&with_sauce(b"\x1b[m\xDB\xB0\xDB\xB1\xDB\xB2", 4, 0)), ["█░█▒", "█▓"]);
}

#[test]
fn no_other_code_has_any_effect() {
    let codes = "\x1b[2J\x1b[K\x1b[?25l\x1b[>4;1m\x1b]0;title\x07\x1b]52;c;eA==\x1b\\\x1bc\x1b(B\x1b[6n\x07\u{9d}\u{202E}";
    let drawing = drawing(format!("ab\nc{codes}d\x1b]never ended\ne"));
    assert_eq!(rows(drawing.cover()), ["ab", "cd", "e"]);
    assert!(drawing.cover().iter().all(|symbol| symbol.style == BOX.into()));
}

#[test]
fn a_picture_that_is_too_large_without_its_margins_is_refused_with_its_size() {
    assert_eq!(
        mistake(format!("\n\x1b[9C{}\n\x1b[9Cx\x1b[30m{}\n", "x".repeat(90), "x".repeat(99))),
        "line 2, column 35: the picture is 90 wide and 2 high; the limit is 34 columns by 16 rows"
    );
    let margin = " ".repeat(40);
    assert_eq!(
        stages(&drawing(format!("@step\n{margin} a\n@step\n{margin}b")), 2)[1..],
        [[" a"], ["b"]]
    );
}
