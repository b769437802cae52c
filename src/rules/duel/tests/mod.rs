mod moods;
mod simulation;

use super::*;

fn entry(text: &str) -> Entry {
    Entry { text: text.into(), ..Entry::default() }
}

fn figure(misses: usize) -> Figure {
    let mut figure = Figure::new(6);
    (0..misses).for_each(|_| figure.step());
    figure
}

#[test]
fn a_word_is_taken_once_however_it_is_dressed_up() {
    let mut given = Given::default();
    for text in ["jazz jazz", "the cat sleeps", "the kitten"] {
        assert_eq!(given.add(&entry(text)), Ok(()), "{text}");
    }
    for text in ["JAZZ", "jázz!", "jazz-jazz", "a jazz", "jazz band", "jazz's", "jazz (new words)"]
    {
        assert_eq!(given.add(&entry(text)), Err(Refusal::HadThatOne), "{text}");
    }
    assert_eq!(given.add(&entry("ja zz")), Err(Refusal::NewToMe));
    assert_eq!(given.add(&entry("кот")), Err(Refusal::NotEnglish));
}

#[test]
fn two_hangings_tie_except_at_full_power() {
    let point =
        |skill, robots, players| Target { skill, robots: figure(robots) }.point(figure(players));
    let both_hanged = Skill::ALL.map(|skill| point(skill, 6, 6));
    assert_eq!(both_hanged, [Point::Nobodys, Point::Nobodys, Point::Robots]);
    assert_eq!(
        [point(Skill::Best, 6, 5), point(Skill::Best, 0, 0)],
        [Point::Players, Point::Nobodys]
    );
}

#[test]
fn a_short_word_or_a_hard_one_is_answered_with_a_short_one() {
    let length = |skill, text, misses| {
        Target { skill, robots: figure(misses) }.answer(&entry(text), true).length
    };
    for (text, misses, expected) in
        [("cup", 1, 3), ("jazz quiz", 0, 4), ("buzzing", 6, 4), ("hippopotamus", 0, 9)]
    {
        assert_eq!(length(Skill::Best, text, misses), expected, "{text}");
    }
    assert_eq!(length(Skill::Child, "buzzing", 6), 7);
}
