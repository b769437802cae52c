//! Help (F1): the keys, where the files are, and why there may be no sound.

use super::Stage;
use super::layout::PAGE;
use super::scene::{Layer, Pose};
use crate::basic::colors::{NOTICE, PROMPT, QUIET, TEXT, TITLE};
use crate::basic::host::{Display, Flow, Stop};
use crate::basic::screen::Section;
use crate::wording::files::data_folder;

const RULES: &str = "Guess the word one letter at a time, before the picture is complete. \
    A repeat costs nothing, and a plain letter finds its accented forms.";

const KEYS: [(&str, &str); 5] = [
    ("F1  Ctrl-G", "This help"),
    ("F2  Ctrl-S", "Sound on or off"),
    ("F3  Ctrl-O", "More, on the first menu: your lists, pictures, scores, names"),
    ("F4  Ctrl-R", "A duel with the robot, on the first menu"),
    ("F5  Ctrl-T", "A free clue. Press it again to buy a letter for one miss"),
];
const IN_TERMINAL: (&str, &str) = ("Ctrl-L", "Paint the screen again");
const IN_WINDOW: (&str, &str) = ("F11", "Full screen, and back. Alt-Enter does it too");
const LEAVING: (&str, &str) = ("Esc Alt-F4", "Leave the game (here, Esc only goes back)");

const FONTS: &str = "IBM VGA by VileR, int10h.org (CC BY-SA 4.0), and GNU Unifont";

const MOST_NEWS: usize = 5;

/// Lies over whatever is on the screen, until a key is pressed.
pub fn show(stage: &mut Stage) -> Flow<()> {
    let covered = (stage.machine.screen.clone(), stage.scene.clone());
    stage.scene.layer = Layer::Help;
    let closed = loop {
        // News of the sound or of a file may come at any time.
        draw(stage);
        match stage.wait(None) {
            Ok(None) => {}
            Ok(Some(_)) | Err(Stop::Escape) => break Ok(()),
            Err(stop) => break Err(stop),
        }
    };
    (stage.machine.screen, stage.scene) = covered;
    closed
}

fn draw(stage: &mut Stage) {
    stage.new_screen("Help", Pose::Absent);
    stage.machine.check_sound();
    let is_terminal = stage.machine.display() == Display::Terminal;
    let sound = match stage.machine.sound_trouble() {
        Some(trouble) if !is_terminal => format!("No sound: {trouble}."),
        Some(trouble) => {
            format!("No sound: {trouble}. The terminal's bell stands in for the beep.")
        }
        None if stage.machine.sound_is_on() => "On".to_owned(),
        None => "Off".to_owned(),
    };
    let mut facts = vec![
        ("Data folder", PROMPT, data_folder(stage.library)),
        ("", TEXT, "Lists, drawings and tunes go there. F3, then 5, adds a list.".to_owned()),
        ("Sound", TEXT, sound),
    ];
    let headings = ["News"].into_iter().chain(std::iter::repeat(""));
    let news = headings.zip(stage.notices.texts(stage.library)).take(MOST_NEWS);
    facts.extend(news.map(|(heading, news)| (heading, NOTICE, news)));
    facts.extend((!is_terminal).then(|| ("Fonts", QUIET, FONTS.to_owned())));

    let screen = &mut stage.machine.screen;
    let beside_heading = Section { left: PAGE.left + 13, ..PAGE };
    screen.fill(PAGE.with_rows(3, 4), TEXT, RULES);
    let keys = KEYS.into_iter().chain([if is_terminal { IN_TERMINAL } else { IN_WINDOW }, LEAVING]);
    for (row, (key, does)) in (6..).zip(keys) {
        screen.locate(row, PAGE.left).color(PROMPT).print(key);
        screen.locate(row, beside_heading.left).color(TEXT).print(does);
    }
    let mut row = 14;
    for (heading, color, text) in facts {
        if row <= PAGE.bottom {
            screen.locate(row, PAGE.left).color(TITLE).print(heading);
            screen.fill(beside_heading.with_rows(row, PAGE.bottom), color, &text);
            row = screen.row() + 1;
        }
    }
}
