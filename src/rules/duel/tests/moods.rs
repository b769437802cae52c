//! What the robot says rests on its mood, so each mood is held against the facts.

use super::*;
use crate::rules::round::{Cost, Round, Verdict};

const WORDS: &str = "cat/jazz/puppy/rhythm/syzygy/elephant/gnu/hippopotamus/ice cream/don't/\
    it's a cat/six o'clock/the quick fox/café/a";

#[test]
fn every_mood_fits_what_has_happened_and_what_happens_next() {
    let mut seen = BTreeSet::new();
    let rounds =
        Skill::ALL.into_iter().flat_map(|skill| WORDS.split('/').map(move |it| (skill, it)));
    for ((skill, word), seed) in rounds.cycle().take(450).zip((0..).step_by(26)) {
        let mut round = Round::new(Secret::of_entry(&entry(word)), figure(0), Cost::MissesOnly);
        let (mut latest, mut was_sure) = (None, false);
        for seed in seed.. {
            let (mood, words) = Mood::in_round(&round, skill, latest);
            let (missed, lives) = (latest == Some(Verdict::Miss), round.figure().steps_left());
            let is_true = match mood {
                Mood::Curious => latest.is_none(),
                Mood::Cocky => lives == 6 && words > 1,
                Mood::Pleased => latest.is_some() && !missed,
                Mood::Thinking | Mood::Closing => latest.is_some() && !missed && words > 1,
                Mood::Sure => !missed,
                Mood::Stung => missed,
                Mood::Worried => missed && lives == 2,
                Mood::Sweating => missed && lives == 1,
                Mood::Solved | Mood::Relieved => round.secret().is_solved(),
                Mood::Hanged => lives == 0,
                _ => false,
            };
            let is_sound = is_true && !(was_sure && missed) && latest != Some(Verdict::Repeat);
            assert!(is_sound, "{skill:?} is {mood:?} at {}", round.secret().so_far());
            was_sure |= mood == Mood::Sure;
            seen.insert(mood);
            if round.outcome().is_some() {
                break;
            }
            latest = Some(round.guess(skill.guess(&solver::puzzle_of(&round), seed)));
        }
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}

#[test]
fn a_robot_that_was_hanged_does_not_gloat() {
    for (skill, players) in Skill::ALL.into_iter().flat_map(|it| (0..=6).map(move |n| (it, n))) {
        let target = Target { skill, robots: figure(6) };
        assert_ne!(Mood::after_point(target, figure(players), Points::default()), Mood::WonPoint);
    }
}
