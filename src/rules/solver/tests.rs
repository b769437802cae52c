use std::collections::BTreeSet;

use super::*;
use crate::rules::letters::Accents;
use crate::rules::round::Outcome;

fn entry(text: &str) -> Entry {
    Entry { text: text.into(), ..Entry::default() }
}

fn best(pattern: &str, tried: &str) -> char {
    best_guess(&Puzzle::new(pattern, tried))
}

#[test]
fn it_finishes_a_word_that_it_knows_and_one_that_only_sounds_right() {
    assert_eq!(best("elep_ant", "elpant"), 'h');
    assert_eq!(best("snorflin_", "snorfli"), 'g');
    assert_eq!(best("_uibbleton", "uibleton"), 'q');
    assert_eq!(best("the _uick fo_", "theuickfo"), 'q');
}

#[test]
fn on_its_last_life_it_takes_the_likeliest_word() {
    assert_eq!(best("_ould", "ouldaesic"), 'w');
}

#[test]
fn it_knows_english_from_both_sides_of_the_sea_and_nothing_else() {
    for known in [
        "Colour",
        "color",
        "café",
        "isn't it six o’clock?",
        "ice-cream (xqz)",
        "the dogs' bowl",
        "I",
    ] {
        assert!(knows(&entry(known)), "{known}");
    }
    for unknown in ["xqzt", "Siobhan", "cat xq", "x", "cat'x", "кот"] {
        assert!(!knows(&entry(unknown)), "{unknown}");
    }
}

#[test]
fn it_plays_any_entry_in_its_alphabet_to_the_end_and_no_other() {
    let longest = "zq".repeat(17);
    for text in ["Mr_Żółć's 2nd (кот)", "abcdefghijklm nopqrstuvwxyz", &longest] {
        assert_eq!(play_out(&entry(text)).unwrap().outcome(), Some(Outcome::Won), "{text}");
    }
    assert!(play_out(&entry("a кот")).is_none());
    assert!(play_out(&Entry { accents: Accents::Strict, ..entry("café") }).is_none());
}

#[test]
fn even_the_first_level_finishes_a_word_that_a_child_would_see() {
    for (pattern, tried, letter) in [("pupp_", "aeoup", 'y'), ("ra__it", "raite", 'b')] {
        assert!(
            (0..20).all(|seed| Skill::Child.guess(&Puzzle::new(pattern, tried), seed) == letter)
        );
    }
}

#[test]
fn no_level_always_opens_alike() {
    for (skill, pattern) in Skill::ALL.into_iter().flat_map(|it| [(it, "___"), (it, "____")]) {
        let opening = |seed: u64| {
            (0..3).fold(String::new(), |tried, turn| {
                format!("{tried}{}", skill.guess(&Puzzle::new(pattern, &tried), seed * 3 + turn))
            })
        };
        let openings = BTreeSet::from_iter((0..20).map(opening));
        assert!(openings.len() > 2, "{skill:?}: {openings:?}");
    }
}
