use super::*;

const GALLOWS: &str = "  +---+\n  |   |\n  1   |\n 324  |\n 5 6  |\n      |\n=========";

/// The pictures of a usual game of hangman.
fn hangings() -> Vec<String> {
    let after = |misses: u32| {
        let part = |c: char| match c.to_digit(10) {
            Some(part) if part > misses => ' ',
            Some(part) => b" O|/\\/\\"[part as usize].into(),
            None => c,
        };
        GALLOWS.chars().map(part).collect()
    };
    (0..=6).map(after).collect()
}

fn trimmed(pictures: &[impl AsRef<str>]) -> Vec<Vec<String>> {
    let rows = |picture: &str| picture.lines().map(|row| row.trim_end().to_owned()).collect();
    pictures.iter().map(|picture| rows(picture.as_ref())).collect()
}

#[test]
fn the_same_series_is_found_however_it_is_parted_and_whichever_end_is_fullest() {
    let line = |text: &str| Arrangement::PartedBy(text.into());
    let partings = [
        ("\n\n", Arrangement::BlankLines),
        ("\n \n\n\n", Arrangement::BlankLines),
        ("\n#\n", line("#")),
        ("\n\nNEXT\n\n", line("NEXT")),
        ("\n-----\n", line("-----")),
        ("\n", Arrangement::EqualHeight(7)),
    ];
    for (parting, arrangement) in partings {
        for is_reversed in [false, true] {
            let mut pictures = hangings();
            if is_reversed {
                pictures.reverse();
            }
            let drawing = drawing(format!("# My own gallows\n\n{}\n\n", pictures.join(parting)));
            assert_eq!(stages(&drawing, drawing.steps()), trimmed(&hangings()), "{parting:?}");
            assert_eq!(drawing.is_reversed, is_reversed);
            assert!(
                drawing.arrangement == arrangement || parting.contains("NEXT"),
                "{:?}",
                drawing.arrangement
            );
        }
    }
}

#[test]
fn a_line_may_stand_before_or_after_every_picture_and_may_count_them() {
    let ways: [fn(usize, &str) -> String; 4] = [
        |_, picture| format!("NEXT\n{picture}\n"),
        |_, picture| format!("{picture}\n#\n"),
        |at, picture| format!("Miss {}:\n{picture}\n\n", at + 7),
        |at, picture| format!("{at}\n{picture}\n"),
    ];
    for way in ways {
        let text: String = hangings().iter().enumerate().map(|(at, it)| way(at, it)).collect();
        assert_eq!(stages(&drawing(&text), 6), trimmed(&hangings()), "{text}");
    }
}

#[test]
fn the_ground_or_the_beam_is_drawn_even_where_it_alone_shows_where_pictures_end() {
    let growing = hangings().into_iter().map(|it| it.replace("      |\n", ""));
    let growing = Vec::from_iter(growing);
    let uneven_gaps = hangings().into_iter().zip([1, 2, 3].into_iter().cycle());
    let files = [
        growing.join("\n"),
        format!("By me\n{}", hangings().join("\n")),
        uneven_gaps.map(|(picture, gap)| picture + &"\n".repeat(gap)).collect(),
    ];
    for text in files {
        let drawing = drawing(&text);
        assert_eq!(drawing.steps(), 6, "{text}");
        for rows in stages(&drawing, 6) {
            assert!(rows.concat().contains("+---+") && rows.concat().ends_with("====="), "{text}");
        }
    }
}

#[test]
fn a_blank_row_inside_each_picture_parts_nothing() {
    let pictures: Vec<_> = hangings().iter().map(|it| format!("~~ * ~~\n\n{it}")).collect();
    for parting in ["\n", "\n\n", "\n\n\n", "\n#\n"] {
        assert_eq!(stages(&drawing(pictures.join(parting)), 6), trimmed(&pictures), "{parting:?}");
    }
}

#[test]
fn the_sample_series_have_a_scene_and_three_steps() {
    for name in ["equal-height", "parted-by-blank-lines", "parted-by-hash"] {
        let drawing = drawing(case(&format!("art/{name}.art")));
        assert_eq!(drawing.steps(), 3, "{name}");
        assert_eq!(stages(&drawing, 3)[1], [" .---.", " |   o", " |", " |", "_|____"], "{name}");
    }
}

#[test]
fn pictures_of_unequal_height_stay_in_register() {
    let built = ["_____", " |\n |\n_|___", " .--.\n |\n |\n_|___", " .--.\n |  o\n |\n_|___"];
    let stages = stages(&drawing(built.join("\n\n")), 3);
    assert_eq!(stages[..2], [["", "", "", "_____"], ["", " |", " |", "_|___"]]);
    let from_the_ground =
        format!("=========\n\n{}=========\n\n{}", "      |\n".repeat(6), hangings().join("\n\n"));
    let from_the_ground = drawing(from_the_ground);
    assert_eq!(
        (from_the_ground.steps(), from_the_ground.arrangement),
        (8, Arrangement::BlankLines)
    );
    let hung = drawing(" |\n o\n#\n |\n o\n/|\\\n#\n |\n o\n/|\\\n/ \\");
    assert_eq!(rows(&hung.showing(Figure::new(2))), [" |", " o"]);
}

#[test]
fn one_picture_is_not_cut_up_for_having_rows_that_repeat() {
    let pictures = [
        hangings()[6].clone(),
        (0..12)
            .map(|row| format!("{}{}\n", " ".repeat(12 - row), "*".repeat(2 * row + 1)))
            .collect(),
        format!("{}{}", "|#####\n".repeat(4), "|\n".repeat(5)),
        format!("  /\\\n /  \\\n{}", "+----+\n| [] |\n".repeat(5)),
        "  *    *\n*    *\n\n   /\\\n  /__\\\n  |  |".to_owned(),
        "###\n#\n##\n#\n###".to_owned(),
        "#####\n#\n###\n#\n#####\n\n#   #\n#   #\n#####\n#   #\n#   #".to_owned(),
        " .-.\n( o )\n '-'\n .-.\n( : )\n '-'\n\nby Anon".to_owned(),
    ];
    for picture in pictures {
        assert_eq!(drawing(&picture).arrangement, Arrangement::OnePicture, "{picture}");
    }
}

#[test]
fn one_picture_shows_something_new_at_each_miss_and_takes_nothing_back() {
    for text in [case("art/one-picture.art"), case("art/FLAG.ANS"), "=".repeat(30).into()] {
        let drawing = drawing(text);
        for misses in 1..=drawing.cover().len().min(25) {
            let (mut figure, mut before) = (Figure::new(misses), Vec::new());
            assert!(drawing.showing(figure).is_empty());
            while !figure.is_done() {
                figure.step();
                let now = drawing.showing(figure).to_vec();
                assert!(
                    now.len() > before.len() && before.iter().all(|symbol| now.contains(symbol))
                );
                before = now;
            }
            assert_eq!(before, drawing.cover());
        }
    }
}

#[test]
fn a_gallows_goes_up_before_its_figure_a_cat_opens_its_eyes_last_and_writing_runs_rightwards() {
    let hanging = stages(&drawing(&hangings()[6]), 6);
    let first_with = |text| hanging.iter().position(|stage| stage.concat().contains(text));
    assert!(["=", "+---+", "/ \\"].map(first_with).is_sorted_by(|a, b| a < b), "{hanging:#?}");
    let cat = stages(&drawing(case("art/one-picture.art")), 6);
    assert_eq!([5, 6].map(|misses| cat[misses].concat().matches('o').count()), [0, 2]);
    assert_eq!(stages(&drawing("HELLO!"), 6)[3], ["HEL"]);
}

#[test]
fn one_step_is_one_life_but_can_be_spread_over_its_scene() {
    let drawing = drawing("@scene\n_____\n@step\n_abc_");
    assert_eq!(drawing.steps(), 1);
    assert_eq!(stages(&drawing, 3).concat(), ["_____", "_a___", "_ab__", "_abc_"]);
}

#[test]
fn a_picture_with_no_steps_may_have_a_title_and_colours() {
    let drawing = drawing("@title Bee\n@color yellow\n@WMW\n#   #");
    assert_eq!(
        (drawing.title.as_deref(), drawing.cover()[0].style.ink.number()),
        (Some("Bee"), 14)
    );
    assert_eq!(rows(drawing.cover()), ["@WMW", "#   #"]);
}

#[test]
fn a_series_that_is_too_long_or_too_wide_is_told_so() {
    let long: Vec<_> = (1..=27).map(|length| format!("{}\n|", "=".repeat(length))).collect();
    assert_eq!(
        mistake(long.join("\nNEXT\n")),
        "line 79, column 1: expected at most 25 steps, not 26"
    );
    let wide = hangings().join("\n\n").replace("=========", &"=".repeat(43));
    assert!(mistake(wide).contains("43 wide and 7 high"));
}

#[test]
fn a_text_file_is_a_picture_unless_it_has_words() {
    let shading = "  .:ldkO0KXXK0Oxo:.\n;0WMMMMMMMMMMMMMMW0;\n  'cdkKNWWNKkdc'";
    for picture in [&*hangings().join("\nNEXT\n"), shading, "@step\nhello", "\x1b[31mhi"] {
        assert!(is_picture(picture.as_bytes()), "{picture}");
    }
    let lists = [
        "cat",
        "",
        "a\nI\nox",
        "1. cat ________\n2. dog ________",
        "猫\n犬",
        "WEEK 3\n======\n\n- go",
    ];
    lists.iter().for_each(|list| assert!(!is_picture(list.as_bytes()), "{list}"));
}
