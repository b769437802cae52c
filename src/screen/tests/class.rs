//! The register, and changes to the class.

use std::collections::BTreeSet;
use std::path::Path;

use super::player::Player;
use crate::basic::host::Display;
use crate::basic::key::Key;
use crate::game::Options;
use crate::store::files::Files;
use crate::testing::memory::{Failure, Memory};
use crate::testing::options;

fn as_player(disk: &Memory, name: &str) -> Player {
    Player::start(disk, Options { player: Some(name.parse().unwrap()), ..options() })
}

/// Each has won a round.
fn class(names: &[&str]) -> Memory {
    let disk = Memory::with(&[("EASY.WRD", "a")]);
    names.iter().for_each(|name| _ = as_player(&disk, name).types("1").finishes("a"));
    disk
}

fn teacher(disk: &Memory, task: &str) -> Player {
    let mut teacher = as_player(disk, "");
    teacher.presses(Key::F(3)).taps(&["The class", task]);
    teacher
}

/// Each history, and how many rounds it has.
fn histories(disk: &Memory) -> String {
    let paths = disk.paths().into_iter().filter(|path| path.to_lowercase().ends_with(".csv"));
    let with_rounds = |path: String| {
        let rounds = disk.text(&path).unwrap().matches(",won,").count();
        format!("{} {rounds}", path.trim_start_matches("PLAYERS/").trim_end_matches(".csv"))
    };
    Vec::from_iter(paths.map(with_rounds)).join(", ")
}

fn rename_file(disk: &Memory, from: &str, to: &str) {
    let [from, to] = [from, to].map(|name| Path::new("/data/PLAYERS").join(format!("{name}.csv")));
    disk.rename(&from, &to).unwrap();
}

#[test]
fn a_register_makes_a_player_of_each_new_line_once_it_is_right_and_confirmed() {
    let disk = class(&["Ann"]);
    let mut teacher = teacher(&disk, "Paste the register");
    teacher.pastes("1. ANN\r\n2. Sam\r\n3. Zoë\r\n4. Sam").presses(Key::F(5));
    teacher.sees("line 4: Sam is on line 2 too").types(" B\n\n").matches("new_names").types("n");
    assert_eq!(histories(&disk), "Ann 1");
    teacher.sees("4. Sam B").types("\ny").sees("Added 3 players");
    assert_eq!(histories(&disk), "Ann 1, Sam B 0, Sam 0, Zoë 0");
    teacher.types("1ann\n\n").sees("no new name");
}

#[test]
fn a_register_can_be_typed_by_pointer_with_its_capitals() {
    let mut teacher = Player::start_in(Display::Window, &class(&[]), options());
    teacher.taps(&["More", "The class", "Paste the register", "B", "o", "Enter", "C", "y"]);
    assert_eq!(histories(&teacher.taps(&["Next", "Yes"]).disk), "Bo 0, Cy 0");
}

#[test]
fn on_read_only_media_a_register_lasts_for_the_run_and_nothing_else_can_change() {
    let mut teacher = teacher(&class(&["Ann"]).read_only(), "Remove a player");
    teacher.types("Ann\ny").sees("can't be changed");
    assert_eq!(histories(&teacher.disk), "Ann 1");
    teacher.types("1Bo\n\ny").escapes().types("6").sees("Ann").sees("Bo");
}

#[test]
fn a_renamed_player_keeps_every_line_and_plays_on_under_the_new_name() {
    let disk = class(&["Zeo"]);
    let before = disk.text("PLAYERS/Zeo.csv").unwrap() + "A good week\r\n";
    disk.save("PLAYERS/Zeo.csv", &before);
    let mut player = as_player(&disk, "Zeo");
    player.presses(Key::F(3)).types("82x\n").sees("can't tell who x is").types("z\nzoë\n");
    player.matches("rename").types("y").sees("Zeo is now zoë").types("2z\nZoë\ny");
    assert_eq!(disk.text("PLAYERS/Zoë.csv"), Some(before));
    player.escapes().escapes().sees("Hello, Zoë!").types("1").sees("Streak: 1").finishes("a");
    assert_eq!(histories(&disk), "Zoë 2");
}

#[test]
fn a_merge_keeps_the_old_file_and_can_be_undone() {
    for (task, keys) in [("Merge two players", "Annie\na\n"), ("Rename a player", "Annie\nANN\n")] {
        let disk = class(&["Ann", "Annie", "Annie"]);
        teacher(&disk, task).types(keys).sees("Only Ann stays").types("y");
        as_player(&disk, "Ann").types("1").sees("Streak: 3").finishes("a");
        assert_eq!(histories(&disk), "Ann 4, OLD/Annie 2");
        teacher(&disk, "Undo a merge").sees("1. Annie, in Ann").types("1y").sees("Annie is back");
        assert_eq!(histories(&disk), "Ann 2, Annie 2, OLD/Annie 2");
    }
}

#[test]
fn wherever_a_change_fails_it_is_made_whole_or_not_at_all() {
    let changes = [
        ("Merge two players", "Bo\nAnn\ny", "Ann 2, OLD/Bo 1"),
        ("Rename a player", "Bo\nCy\ny", "Ann 1, Cy 1"),
        ("Start a new year", "y", "OLD/Ann 1, OLD/Bo 1"),
    ];
    for (task, keys, after) in changes {
        let outcomes = (0..12).map(|writes| {
            let disk = class(&["Ann", "Bo"]);
            let mut teacher = teacher(&disk, task);
            disk.fail_after(writes, Failure::Once);
            let has_failed = teacher.types(keys).screen().contains("can't be changed");
            assert_eq!(histories(&disk), if has_failed { "Ann 1, Bo 1" } else { after }, "{task}");
            has_failed
        });
        assert_eq!(BTreeSet::from_iter(outcomes).len(), 2);
    }
}

#[test]
fn a_history_that_cannot_be_read_stops_a_merge() {
    let disk = class(&["Ann", "Bo"]);
    let mut teacher = teacher(&disk, "Merge two players");
    teacher.types("Bo\nAnn\n").disk.set_locked(true);
    teacher.types("y").sees("can't be changed").disk.set_locked(false);
    assert_eq!(histories(&disk), "Ann 1, Bo 1");
}

#[test]
fn after_a_merge_and_a_removal_one_whole_child_comes_back() {
    let disk = class(&["Mia", "Sam B.", "Sam B."]);
    let mut teacher = teacher(&disk, "Merge two players");
    teacher.types("Mia\nSam\ny4Sam\ny6").matches("bring_back").types("1y");
    assert_eq!(histories(&disk), "OLD/Mia 1, Sam B. 3");
    teacher.types("6").sees("no such player");
}

#[test]
fn of_the_copies_that_an_earlier_release_left_only_the_whole_child_is_offered() {
    let rows = "2,2030-01-01 09:00:00,A,a,won,0,loose,,,,,bbbbbbbbbb\n";
    let more = rows.to_owned() + &rows.replace("bb", "cc");
    let old = [("Sam B..csv", ""), ("Mia.csv", rows), ("Sam B 2..csv", &more)];
    let disk = Memory::default();
    old.iter().for_each(|(name, text)| disk.save(format!("PLAYERS/OLD/{name}"), text));
    teacher(&disk, "Bring a player back")
        .sees("1. Sam B. (until 2030-01-01)")
        .sees_no("2.")
        .types("1y");
    assert_eq!(histories(&disk), "OLD/Mia 1, OLD/Sam B. 0, Sam B. 2");
}

#[test]
fn last_years_child_comes_back_beside_this_years_of_the_same_name() {
    let disk = class(&["Zoë"]);
    teacher(&disk, "Start a new year").types("y1Zoë\n\ny61y").sees("Zoë 2 is back");
    assert_eq!(histories(&disk), "Zoë 2 1, Zoë 0");
}

#[test]
fn nothing_of_an_erased_child_is_left_and_no_printout_outlives_that_or_a_new_year() {
    let disk = class(&["Ann", "Mia", "Rossi"]);
    disk.save("WEEK.WRD", "secret");
    as_player(&disk, "Mia").types("5x");
    disk.save("REPORT.HTML", "Rossi");
    let mut teacher = teacher(&disk, "Merge two players");
    teacher.types("Mia\nRossi\ny82").matches("erase").types("y").sees("That player is erased");
    assert_eq!(histories(&disk), "Ann 1");
    assert!(!["Mia", "Rossi", "PLAYING"].iter().any(|trace| disk.everything().contains(trace)));
    disk.save("REPORT.HTML", "Ann");
    teacher.types("5y");
    assert_eq!(disk.text("REPORT.HTML"), None);
}

#[test]
fn a_round_that_ends_after_its_player_was_removed_elsewhere_is_put_away_with_them() {
    let disk = class(&["Ann"]);
    let mut ann = as_player(&disk, "Ann");
    ann.types("1");
    teacher(&disk, "Remove a player").types("Ann\ny");
    ann.finishes("a");
    assert_eq!(histories(&disk), "OLD/Ann 2");
}

#[test]
fn a_file_that_is_moved_over_another_players_by_hand_is_theirs() {
    let disk = class(&["Mia"]);
    as_player(&disk, "Mia Rossi");
    rename_file(&disk, "Mia", "Mia Rossi");
    teacher(&disk, "Undo a merge").sees("1. Mia, in Mia Rossi");
    assert_eq!(histories(&disk), "Mia Rossi 1");
}

#[test]
fn a_damaged_record_of_the_class_is_not_written_over_and_stops_no_game() {
    let disk = class(&["Ann"]);
    disk.save("PLAYERS/CLASS.DAT", disk.text("PLAYERS/CLASS.DAT").unwrap() + "oops\n");
    teacher(&disk, "Remove a player").types("Ann\ny").sees("CLASS.DAT: line 2 is damaged");
    as_player(&disk, "Bo").types("1").finishes("a");
    assert_eq!(histories(&disk), "Ann 1, Bo 1");
}

#[test]
fn a_removed_player_stops_playing_and_can_be_brought_back() {
    let disk = class(&["Ann", "Bo"]);
    let mut player = as_player(&disk, "Bo");
    player.presses(Key::F(3)).types("84Bo\nn4Bo\n").escapes();
    assert_eq!(histories(&disk), "Ann 1, Bo 1");
    player.types("4Bo\ny").escapes().escapes().sees_no("Bo").types("1").finishes("a");
    assert_eq!(histories(&disk), "HISTORY.CSV 1, Ann 1, OLD/Bo 1");
    teacher(&disk, "Bring a player back").types("1y").sees("Bo is back");
    assert_eq!(histories(&disk), "HISTORY.CSV 1, Ann 1, Bo 1");
}

#[test]
fn a_new_year_puts_every_history_away_and_keeps_the_lists() {
    let disk = class(&["Ann", "Bo", ""]);
    teacher(&disk, "Start a new year").sees("All scores and 2 players").types("y");
    assert_eq!(histories(&disk), "OLD/HISTORY.CSV 1, OLD/Ann 1, OLD/Bo 1");
    Player::start(&disk, options()).types("1").sees("Streak: 0").finishes("a");
}

#[test]
fn next_years_child_of_the_same_name_starts_a_list_afresh() {
    let mut player = as_player(&Memory::with(&[("WEEK.WRD", "ab\nba")]), "Ann");
    player.types("5").finishes("ab").types("n ").presses(Key::F(3)).types("85y").escapes();
    player.types("6Ann\ny5").sees("Word 1 of 2");
}

#[test]
fn a_file_that_is_renamed_during_play_is_followed() {
    for (rounds_before, new_name) in [(0, "Zoey"), (1, "Zoey"), (1, "ZOË")] {
        let disk = class(&["Bo"]);
        let mut player = as_player(&disk, "Zoë");
        (0..rounds_before).for_each(|_| _ = player.types("1").finishes("a").types("y"));
        player.types("1");
        rename_file(&disk, "Zoë", new_name);
        player.finishes("a").types("y").sees(&format!("Hello, {new_name}!"));
        assert_eq!(histories(&disk), format!("Bo 1, {new_name} {}", rounds_before + 1));
    }
}

#[test]
fn a_merger_on_another_computer_is_followed_but_a_removal_goes_to_nobody_else() {
    let disk = class(&["Ann", "Annie"]);
    let mut annie = as_player(&disk, "Annie");
    annie.types("1");
    teacher(&disk, "Merge two players").types("Annie\nAnn\ny");
    annie.finishes("a");
    assert_eq!(histories(&disk), "Ann 3, OLD/Annie 1");

    // On a stick, files that were made together have the same date as well as the same size.
    let (disk, time) = (class(&[]), Some(std::time::UNIX_EPOCH));
    for name in ["Bo", "Cy"] {
        disk.replace(&Path::new("/data/PLAYERS").join(format!("{name}.csv")), b"", time).unwrap();
    }
    let mut bo = as_player(&disk, "Bo");
    disk.delete("PLAYERS/Bo.csv");
    bo.types("1").finishes("a");
    assert_eq!(histories(&disk), "Bo 1, Cy 0");
}

#[test]
fn the_first_practice_after_a_register_asks_who_is_playing() {
    let mut player = Player::with(&[("OWN.WRD", "ox")]);
    player.presses(Key::F(3)).types("81Ann\nBo\n\ny").escapes().escapes().types("5");
    player.sees("Who is playing?").types("bo\n").sees("Bo: OWN");
}
