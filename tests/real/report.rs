//! Players on a real disk, and `report`.

use crate::sandbox::{GAME, Sandbox, case};

/// Wins the one word of week12, types `spelling`, and leaves.
fn practise(sandbox: &Sandbox, folder: &str, player: &str, spelling: &str) {
    sandbox.save("week12.txt", "because");
    let args = [
        "talk",
        "--sound=off",
        "--spell",
        "--words=week12.txt",
        "--data-dir",
        folder,
        "--player",
        player,
    ];
    sandbox.feed(&GAME, &args, format!("because\n{spelling}\nn\n").as_bytes()).assert(0, &[]);
}

#[test]
fn any_name_stays_a_name_on_disk_and_text_in_a_spreadsheet() {
    let sandbox = Sandbox::new();
    for name in ["Zoë", "ZOË", "O'Neil", "CON", "../x", "=1+1"] {
        practise(&sandbox, "data", name, "@be, \"cos\"");
    }
    assert_eq!(sandbox.shell("find data -type f | grep -c '^data/PLAYERS/[^/]*$'").stdout, "5\n");
    let rows = sandbox.run(&["report", "--csv"]).stdout;
    let starts: Vec<_> = rows.lines().map(|row| row.split(",yes,").next().unwrap()).collect();
    let expected =
        ["../x", "'=1+1", "CON", "O'Neil"].map(|name| format!("{name},WEEK12,because,1,1"));
    assert_eq!(starts[0], "Player,List,Word,Played,Missed,To study,Wrong spellings");
    assert_eq!(
        (&starts[1..5], starts[5]),
        (&expected.each_ref().map(String::as_str)[..], "Zoë,WEEK12,because,2,2")
    );
    assert!(rows.contains(",yes,\"'@be, \"\"cos\"\"\"\n"), "{rows}");
    sandbox.run(&["check"]).assert(0, &["Zoë.csv: 2 rounds, 2 won"]);
}

#[test]
fn sticks_are_joined_by_name_and_a_round_on_two_counts_once() {
    let sandbox = Sandbox::new();
    practise(&sandbox, "one", "Ann", "becos");
    sandbox.shell("cp -r one two").assert(0, &[]);
    practise(&sandbox, "two", "Bo", "because");
    practise(&sandbox, "three", "ANN", "becos");
    let all_lists = "Report: all lists\n\n\
        Player  Words tried  To study\n\
        Ann               1         1  because\n\
        Bo                1         0\n\n\
        The words that most players miss\n\
        Word     Missed by  Typed as\n\
        because     1 of 2  becos (2 times)\n";
    assert_eq!(sandbox.run(&["report", "one", "two/PLAYERS", "three"]).stdout, all_lists);
    sandbox.run(&["report", "one", "two", "three", "--words", "Week 12.docx"]).assert(
        0,
        &["Report: WEEK12", "Mark  Last played  To study", "Ann     0 of 1   2", "Bo      1 of 1"],
    );
}

#[test]
fn a_list_on_this_computer_tells_how_many_words_are_not_tried() {
    let sandbox = Sandbox::new();
    practise(&sandbox, "data", "Ann", "because");
    sandbox.save("week12.txt", "because\nfriend\npeople");
    sandbox.run(&["report", "--words=week12.txt"]).assert(0, &["Not tried", "1 of 1          2"]);
}

#[test]
fn the_page_to_print_is_opened_even_if_the_data_folder_wont_take_it() {
    let sandbox = Sandbox::new();
    practise(&sandbox, "data", "Ann", "because");
    sandbox.save("bin/xdg-open", "#!/bin/sh\ncat \"$1\" > opened\n");
    // The pipe makes the shell wait for the opener, which the game doesn't.
    let print = format!(
        "chmod +x bin/xdg-open; rm -f opened; mkfifo opened; printf '0\\n7\\n1\\ny\\n' | \
        PATH=$PWD/bin:$PATH TMPDIR=$PWD '{}' talk --player Ann --data-dir data; cat opened",
        *GAME
    );
    sandbox.shell(&print).assert(0, &["/data/REPORT.HTML", "<td>Ann</td><td>1 of 1</td>"]);
    sandbox.shell("rm data/REPORT.HTML; mkdir data/REPORT.HTML").assert(0, &[]);
    sandbox.shell(&print).assert(0, &["/hangperson-", "<td>Ann</td><td>1 of 1</td>"]);
}

#[test]
fn what_the_report_cant_use_is_named() {
    let sandbox = Sandbox::new();
    sandbox.run(&["report"]).assert(0, &["Nobody has finished a round"]);
    sandbox.run(&["report", "gone"]).assert(1, &["gone", "No such file"]);
    sandbox.save("data/PLAYERS/Ann.csv", "1,,PETS,cat,lost,6,loose,\nrubbish\n");
    sandbox.run(&["report"]).assert(0, &["Ann.csv: 1 line passed over", "first line 2", "cat"]);
    sandbox.run(&["report", "--words", "pest"]).assert(1, &["The lists played are: PETS"]);
    sandbox.save("data/PLAYERS/Bo.csv/x", "");
    sandbox.run(&["report"]).assert(1, &["Bo.csv: it is a folder", "cat"]);
}

#[test]
fn a_copy_whose_dates_a_spreadsheet_respelled_is_joined_in_its_place() {
    let sandbox = Sandbox::new();
    sandbox.save("one/PLAYERS/Ann.csv", "1,2026-12-18 09:00:41,PETS,cat,won,0,loose,\n");
    sandbox.save(
        "two/PLAYERS/Ann.csv",
        "1,18/12/2026 09:00,PETS,cat,won,0,loose,\n1,20/12/2026 09:00,PETS,cat,lost,6,loose,\n",
    );
    for folders in [["one", "two"], ["two", "one"]] {
        sandbox
            .run(&["report", "--csv", folders[0], folders[1]])
            .assert(0, &["Ann,PETS,cat,2,1,yes"]);
    }
}

#[test]
fn files_saved_from_the_page_are_joined_with_each_other_and_with_folders() {
    let sandbox = Sandbox::new();
    let saved = std::fs::read(case("everything-version-1.zip")).unwrap();
    ["handed-in/one.zip", "two (1).zip"].iter().for_each(|name| sandbox.save(name, &saved));
    practise(&sandbox, "stick", "Ann", "because");
    sandbox
        .run(&["report", "--csv", "handed-in", "two (1).zip", "stick"])
        .assert(0, &["Ann,WEEK12,because,1,0,no,\n", "Zoë,WEEK 1,café,1,1,yes,kafe\n"]);
    sandbox.save("cut.zip", &saved[..200]);
    sandbox.run(&["report", "cut.zip"]).assert(1, &["cut.zip: it is damaged"]);
}

#[test]
fn a_history_that_is_missing_is_not_taken_for_an_empty_one() {
    Sandbox::new().run(&["check", "gone/HISTORY.CSV"]).assert(1, &["No such file"]);
}
