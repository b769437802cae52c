//! The register, and changes to the class.

use std::path::Path;

use super::player::Player;
use crate::basic::host::Display;
use crate::basic::key::Key;
use crate::game::Options;
use crate::store::files::Files;
use crate::testing::memory::Memory;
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
    for path in ["PLAYERS/Zoë.csv", "PLAYERS/OLD/Zeo.csv"] {
        assert_eq!(disk.text(path).as_ref(), Some(&before));
    }
    player.escapes().escapes().sees("Hello, Zoë!").types("1").sees("Streak: 1").finishes("a");
    assert_eq!(histories(&disk), "OLD/Zeo 1, Zoë 2");
}

#[test]
fn merging_keeps_both_old_files_and_counts_a_shared_round_once() {
    for (task, keys) in [("Merge two players", "Annie\na\n"), ("Rename a player", "Annie\nANN\n")] {
        let disk = class(&["Ann"]);
        disk.save("PLAYERS/Annie.csv", disk.text("PLAYERS/Ann.csv").unwrap());
        ["Ann", "Annie"]
            .iter()
            .for_each(|name| _ = as_player(&disk, name).types("1").finishes("a"));
        teacher(&disk, task).types(keys).sees("Only Ann stays").types("y");
        assert_eq!(histories(&disk), "Ann 3, OLD/Ann 2, OLD/Annie 2");
    }
}

#[test]
fn wherever_a_merger_stops_each_round_is_still_in_the_class() {
    for saves in 0..4 {
        let disk = class(&["Ann", "Bo"]);
        disk.fail_after(saves);
        teacher(&disk, "Merge two players").types("Bo\nAnn\ny");
        let expected = [
            "Ann 1, Bo 1",
            "Ann 1, Bo 1, OLD/Ann 1",
            "Ann 2, Bo 1, OLD/Ann 1",
            "Ann 2, OLD/Ann 1, OLD/Bo 1",
        ];
        assert_eq!(histories(&disk), expected[saves as usize]);
    }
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
    assert_eq!(histories(&disk), "Ann 3, OLD/Ann 1, OLD/Annie 1");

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
