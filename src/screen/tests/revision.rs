//! Several lists, practised together.

use super::player::Player;
use super::practice::{WRONG, right, wins};
use crate::basic::key::Key;

fn choosing(lists: &[(&str, &str)]) -> Player {
    let mut player = Player::with(lists);
    player.presses(Key::F(3)).taps(&["Your own lists", "Practise several lists together"]);
    player
}

#[test]
fn each_word_comes_once_with_the_options_of_its_list_and_counts_for_that_list() {
    let lists = [("A.WRD", "@misses 9\na\nccc"), ("B.WRD", "bb\nCCC"), ("C.WRD", "dddd")];
    let mut player = choosing(&lists);
    player.types("1323").matches("revision").types("4").sees("Words from 2 lists");
    for number in 1..=3 {
        let misses = if right(&player) == "b" { 6 } else { 9 };
        player.sees(&format!("Word {number} of 3")).sees(&format!("Misses left: {misses}"));
        wins(&mut player);
        player.sees(&format!("Streak: {number}")).types("y");
    }
    player.sees("Solved first time: 3 of 3");
    let history = player.disk.text("HISTORY.CSV").unwrap();
    assert!([",A,a,", ",A,ccc,", ",B,bb,"].iter().all(|it| history.contains(it)), "{history}");
}

#[test]
fn with_none_ticked_it_takes_all_that_can_be_played_and_goes_on_where_it_was_left() {
    let mut player = choosing(&[("A.WRD", "a"), ("B.WRD", "bb"), ("C.WRD", "")]);
    player.types("3").sees("it has no entry").sees_no("√").types("4").finishes(WRONG).types("n ");
    player.presses(Key::F(3)).types("14124").sees("Word 2 of 2");
}

#[test]
fn ticking_stays_on_its_page() {
    let names = Vec::from_iter((1..=10).map(|week| format!("WEEK{week}.WRD")));
    let mut player = choosing(&Vec::from_iter(names.iter().map(|name| (&**name, "a"))));
    player.types("183").sees("3. [√] WEEK10").sees("5. Start, with 2 lists");
}
