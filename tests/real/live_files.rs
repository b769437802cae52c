//! Files that change while the game runs, and folders that can't be written.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use crate::sandbox::{GAME, Sandbox};
use crate::terminal::Terminal;

#[test]
fn every_way_of_saving_takes_effect() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.menu(&["--sound", "off", "--data-dir", "made/much/later"]);
    let list = "made/much/later/EASY.WRD";
    sandbox.save(list, "a");
    game.sees("EASY.WRD: 1 word");
    sandbox.save(list, "");
    game.sees("no entry");
    for (draft, notice) in [("a\nb", "2 words"), ("a\nb\nc", "3 words")] {
        sandbox.save("made/much/later/draft", draft);
        fs::rename(sandbox.path("made/much/later/draft"), sandbox.path(list)).unwrap();
        game.sees(notice);
    }
    fs::remove_dir_all(sandbox.path("made")).unwrap();
    game.sees("built in");
    sandbox.save(list, "r2-d2");
    game.sees("1 word").types("1").sees("_ 2 - _ 2");
}

#[test]
fn a_drawing_named_by_its_path_is_watched_too() {
    let sandbox = Sandbox::new();
    sandbox.save("studio/cat.art", "@step\nfirst sketch");
    let mut game = sandbox.menu(&["--art", "studio/cat.art"]);
    sandbox.save("studio/cat.art", "@step\nsecond sketch");
    game.sees("second sketch");
}

#[test]
fn the_target_of_a_link_is_watched() {
    let sandbox = Sandbox::new();
    sandbox.save("cloud/words.txt", "a");
    sandbox.save("studio/cat.art", "@step\nfirst sketch");
    let links = "mkdir data desk; ln -s ../cloud/words.txt desk/hop; ln -s ../desk/hop data/EASY.WRD; \
        ln -s ../studio/cat.art desk/cat.txt";
    sandbox.shell(links).assert(0, &[]);
    let mut game = sandbox.menu(&["--art", "desk/cat.txt"]);
    // The first save might be seen by the look that follows the start.
    for (list, notice) in [("a\nb", "2 words"), ("a\nb\nc", "3 words")] {
        sandbox.save("cloud/words.txt", list);
        game.sees(notice);
    }
    sandbox.save("studio/cat.art", "@step\nsecond sketch");
    game.sees("second sketch");
}

#[test]
fn it_plays_from_read_only_media_with_no_home() {
    let sandbox = Sandbox::new();
    sandbox.save("disc/easy.wrd", "r2-d2");
    // Another process makes the copy, so that none of ours holds it open for writing as it starts.
    sandbox.feed("cp", &[&GAME, "disc/hangperson"], b"").assert(0, &[]);
    let set_mode = |folder, mode| {
        fs::set_permissions(sandbox.path(folder), fs::Permissions::from_mode(mode)).unwrap()
    };
    set_mode("", 0o755);
    set_mode("disc", 0o555);
    let command = |args| {
        let command = sandbox.command(sandbox.path("disc/hangperson").to_str().unwrap(), args);
        let command = command.env_remove("HANGPERSON_DATA_DIR");
        // Root can write anywhere, so it becomes a user with no passwd entry.
        if rustix::process::geteuid().is_root() {
            command.env_remove("HOME").uid(54321)
        } else {
            command.env("HOME", sandbox.path("disc"))
        }
    };
    let mut game = Terminal::start(command(&["--sound", "off"]));
    game.sees("Select (1-4)")
        .types("1rd")
        .sees("You win!")
        .sees("Go again?")
        .types("y")
        .sees("Select (1-4)");
    game.types("\x0f").sees("4. Scores").types("4").sees("Easy word").sees("aren't saved");
    assert_eq!(Terminal::start(command(&["init"])).sees("--data-dir").exits().code(), Some(1));
    set_mode("disc", 0o755);
}

/// A copy of the game with a data folder beside it, and a home that has a list and a picture too.
fn stick() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.save("stick/hangperson-data/EASY.WRD", "ab");
    sandbox.save("stick/hangperson-data/PICTURE.TXT", "SNOWMAN");
    sandbox.save(".local/share/hangperson/EASY.WRD", "yz");
    sandbox.feed("cp", &[&GAME, "stick/hangperson"], b"").assert(0, &[]);
    sandbox
}

#[test]
fn a_data_folder_beside_the_game_is_the_only_one_unless_another_is_named() {
    let sandbox = stick();
    sandbox.save("data/EASY.WRD", "named");
    sandbox.shell("stick/hangperson words easy").assert(0, &["named"]);
    let lose = "1\\nc\\nd\\ne\\nf\\ng\\nh\\n";
    let play = format!("printf '{lose}' | stick/hangperson talk --sound off --player Ann");
    sandbox.shell(&format!("unset HANGPERSON_DATA_DIR; {play}")).assert(0, &["Melted"]);
    sandbox.run(&["report", "stick", "--csv"]).assert(0, &["Ann,EASY,ab,1,1"]);
    assert_eq!(fs::read_dir(sandbox.path(".local/share/hangperson")).unwrap().count(), 1);
}

#[test]
fn a_write_protected_stick_says_once_that_scores_last_for_the_run() {
    let sandbox = stick();
    sandbox.shell("chmod 755 . && chmod -R a=rX stick").assert(0, &[]);
    let game = sandbox.path("stick/hangperson");
    let mut command = sandbox
        .process("sh", &["-c", "printf '1\\nab\\ny\\n1\\nab\\n' | $0 talk --sound off 2>&1"]);
    command.arg(game).env_remove("HANGPERSON_DATA_DIR");
    if rustix::process::geteuid().is_root() {
        command.uid(54321);
    }
    let said = String::from_utf8(command.output().unwrap().stdout).unwrap();
    sandbox.shell("chmod -R u+w stick").assert(0, &[]);
    let counts =
        ["You win", "scores last only for this run", "saved"].map(|it| said.matches(it).count());
    assert_eq!(counts, [2, 1, 0], "{said}");
}

#[test]
fn on_a_full_disk_scores_last_for_the_run() {
    let sandbox = Sandbox::with_easy("a");
    let mut game =
        Terminal::start(sandbox.command("sh", &["-c", "ulimit -f 0; exec $GAME --sound off"]));
    game.sees("Select (1-4)")
        .types("1a")
        .sees("Streak: 1")
        .sees("Go again?")
        .types("y")
        .sees("Select (1-4)");
    game.types("\x0f").sees("4. Scores").types("4").sees("Easy word").sees("aren't saved");
}

#[test]
fn a_write_that_is_cut_short_leaves_nothing_behind_and_is_owned_up_to() {
    let sandbox = Sandbox::with_easy(&format!("a | {}", "long, ".repeat(400)));
    let before = "1,,EASY,a,won,0,loose,\r\n";
    sandbox.save("data/HISTORY.CSV", before);
    let run = sandbox.shell("ulimit -f 1; printf '1\\na\\ny\\n0\\n4\\n' | $GAME talk --sound off");
    run.assert(0, &["isn't saved yet", "played 2,", "1 round could not be saved: HISTORY.CSV"]);
    assert_eq!(sandbox.read("data/HISTORY.CSV"), before);
}

#[test]
fn a_data_folder_that_cannot_exist_is_known_to_save_nothing() {
    let sandbox = Sandbox::new();
    sandbox.save("file", "");
    for folder in ["file/data", "/dev/null", "/dev/null/data"] {
        let mut game = sandbox.menu(&["--data-dir", folder]);
        game.types("\x0f").sees("4. Scores").types("4").sees("aren't saved");
    }
}
