use super::*;
use crate::formats::notes::Notes;
use crate::import;
use crate::rules::letters::Accents;
use crate::rules::round::{Outcome, Verdict};

fn entry(text: &str) -> Entry {
    Entry { text: text.into(), ..Entry::default() }
}

fn best(pattern: &str, tried: &str) -> char {
    guess(&Puzzle::new(pattern, tried), Skill::Best, 0)
}

fn built_in(text: &str) -> Vec<Entry> {
    import::read("list.wrd", text.as_bytes(), &mut Notes::default()).unwrap().entries().collect()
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
fn each_skill_beats_the_one_below_and_none_repeats_a_letter() {
    let words = built_in(include_str!("../../../data/EASY.WRD"));
    let wins = [Skill::Child, Skill::Pupil, Skill::Best].map(|skill| {
        let is_won = |(entry, seed): &(&Entry, u64)| {
            let mut round = Round::new(Secret::of_entry(entry), Figure::new(6), Cost::MissesOnly);
            for luck in seed * LETTERS as u64.. {
                match round.outcome() {
                    Some(outcome) => return outcome == Outcome::Won,
                    None => assert_ne!(
                        round.guess(guess(&puzzle_of(&round), skill, luck)),
                        Verdict::Repeat
                    ),
                }
            }
            false
        };
        words.iter().step_by(10).take(50).zip(0..).filter(is_won).count()
    });
    assert!(wins[0] > 5 && wins[0] + 10 < wins[1] && wins[1] + 3 < wins[2], "{wins:?}");
}
