//! Results go to the teacher as a file, and everything goes to another browser.

use super::page::{edits, in_page};
use super::player::Player;
use crate::basic::host::{Dropped, Event};
use crate::formats::zip;
use crate::testing::memory::Memory;

const HEADER: &str =
    "\u{FEFF}Version,Date,List,Word,Result,Misses,Accents,Clue,Try,Spelling,Typed,Id\r\n";

fn history(rounds: &[(u8, &str)]) -> String {
    let row = |&(day, result): &(u8, &str)| {
        format!("2,2031-04-{day} 09:00:00,PETS,cat,{result},1,loose,,,,,id{day}\r\n")
    };
    [HEADER.to_owned()].into_iter().chain(rounds.iter().map(row)).collect()
}

fn bundle(files: &[(&str, &str)]) -> Event {
    let files = files.iter().map(|&(path, text)| (format!("hangperson-data/{path}"), text.into()));
    Event::Dropped(Dropped { path: "x (1).zip".into(), bytes: Ok(zip::pack(files).unwrap()) })
}

fn downloaded(player: &Player) -> Dropped {
    player.browser.state().downloads.pop().unwrap()
}

#[test]
fn rounds_with_no_name_get_one_and_reach_the_report_even_if_nothing_could_be_kept() {
    let mut child = in_page(&Memory::with(&[("EASY.WRD", "a")]).read_only());
    let saving = ["More", "Save or open results", "Save my results, for my teacher"];
    child.taps(&saving).sees("no results to save").escapes().escapes().escapes();
    child.types("1").finishes("a").types("y").taps(&saving).sees("Whose results are these?");
    edits(&mut child, "../Zoë").taps(&["Done", "Yes"]).sees("Hangperson results, ZOË.zip");

    let mut teacher = in_page(&Memory::default());
    teacher.browser.state().to_choose = vec![downloaded(&child); 2];
    teacher.taps(&["More", "Save or open results", "Open saved files"]);
    teacher.sees("Added 1 round. ../Zoë is in the report");
    teacher.taps(&["More", "Scores", "Report"]).sees("../Zoë            1         0");
}

#[test]
fn rounds_are_joined_in_the_order_of_their_dates_and_only_once() {
    let own = history(&[(11, "lost"), (15, "won")]);
    let mut teacher = in_page(&Memory::with(&[("PLAYERS/Ann.csv", &own)]));
    let sent = bundle(&[("PLAYERS/ANN.csv", &(history(&[(11, "lost"), (12, "lost")]) + "junk"))]);
    teacher.types("\n").sends([sent.clone()]).sees("Added 1 round. 1 line held no round");
    teacher.sends([sent]).sees("No new rounds");
    let joined = history(&[(11, "lost"), (12, "lost"), (15, "won")]);
    assert_eq!(teacher.disk.text("PLAYERS/Ann.csv"), Some(joined));
    assert_eq!(teacher.disk.paths(), ["PLAYERS/Ann.csv"]);
}

#[test]
fn a_history_with_a_teachers_own_notes_is_kept_before_it_is_rewritten() {
    let own = history(&[(15, "won")]) + "A good week\r\n";
    let mut teacher = Player::with(&[("PLAYERS/Ann.csv", &own)]);
    let bytes = Ok(history(&[(12, "lost")]).into());
    teacher.types("\n").sends([Event::Dropped(Dropped { path: "Ann.csv".into(), bytes })]);
    assert_eq!(teacher.sees("Added 1 round").disk.text("PLAYERS/OLD/Ann.csv"), Some(own));
}

#[test]
fn everything_comes_back_in_another_browser_and_a_second_time_adds_nothing() {
    let (ann, nameless) = (history(&[(11, "lost")]), history(&[(12, "won")]));
    let files = [
        ("Z.WRD", "older"),
        ("A.WRD", "newest"),
        ("EASY.WRD", "easy"),
        ("OLD/Z.WRD", "oldest"),
        ("PICTURE.TXT", "SNOWMAN\n"),
        ("PLAYERS/Ann.csv", &*ann),
        ("PLAYERS/Bo.csv", HEADER),
        ("PLAYERS/OLD/Cy.csv", HEADER),
        ("PLAYERS/OLD/Di.csv", HEADER),
        ("HISTORY.CSV", &*nameless),
    ];
    let mut here = in_page(&Memory::with(&files));
    here.types("\n").taps(&["More", "Save or open results", "Save everything"]);
    let (saved, mut there) = (Event::Dropped(downloaded(&here)), in_page(&Memory::default()));
    there.sends([saved.clone()]).sees("Added 2 rounds and 3 lists. 2 players").sees("5. A ");
    there.sends([saved]).sees("No new rounds or lists");
    assert_eq!(there.disk.paths(), here.disk.paths());
    files.iter().for_each(|(path, text)| assert_eq!(there.disk.text(path).unwrap(), *text));
}

#[test]
fn a_bundle_replaces_nothing_and_writes_nothing_outside_the_data_folder() {
    let mut player = Player::with(&[("A.WRD", "mine"), ("HIT.PLY", "C")]);
    let paths = ["A.WRD", "HIT.PLY", "../B.WRD", "/C.WRD", "OLD/../../D.WRD", "CON.WRD", "x.exe"];
    player.sends([bundle(&paths.map(|path| (path, "theirs")))]).sees("Left out: HIT.PLY, ../B.WRD");
    assert_eq!(player.disk.paths(), ["A 2.WRD", "A.WRD", "HIT.PLY"]);
    assert_eq!(
        [player.disk.text("A.WRD"), player.disk.text("HIT.PLY")].map(Option::unwrap),
        ["mine", "C"]
    );
}

#[test]
fn a_history_is_told_from_a_list_by_its_rounds_and_not_by_its_header() {
    let cases = [
        ("Class 3\nword; list; result\ncat; PETS; lost\n", "Added 1 round"),
        ("Word,List,Result\ncat,pets,9 of 10\ndog,pets,7 of 10\n", "Have I read it right?"),
    ];
    for (text, news) in cases {
        let file = Dropped { path: "Ann.csv".into(), bytes: Ok(text.into()) };
        Player::with(&[]).sends([Event::Dropped(file)]).sees(news);
    }
}
