//! A monkey at the keyboard, the mouse, the window and the files.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::player::Player;
use crate::basic::host::{Display, Event};
use crate::basic::key::Key;
use crate::game::Options;
use crate::testing::memory::Memory;
use crate::testing::options;

const KEYS: [Key; 14] = [
    Key::Up,
    Key::Left,
    Key::Delete,
    Key::F(4),
    Key::Down,
    Key::Enter,
    Key::Backspace,
    Key::Tab,
    Key::F(1),
    Key::F(2),
    Key::F(3),
    Key::F(3),
    Key::F(5),
    Key::Other,
];
const WHEEL: [Key; 2] = [Key::Scroll(-3), Key::Scroll(3)];
const FILES: [&str; 10] = [
    "PLAYERS/Ann.csv",
    "EASY.WRD",
    "hard.wrd.txt",
    "OWN.WRD",
    "ROBOT.ART",
    "OWN.ART",
    "HIT.PLY",
    "WIN.WAV",
    "HISTORY.CSV",
    "PICTURE.TXT",
];
const CONTENTS: [&str; 8] = [
    "",
    "a",
    "OWN",
    "ёж | 日本語日本語日本語日本語日本語日本語日本語日本語\nab cd",
    "@accents strict\nàáảãạăằắẳẵặâầấẩẫậ èéẻẽẹêềếểễệ\nòóỏõọôồốổỗộơờớởỡợ ùúủũụưừứửữự",
    "@step\n日x\n@lose 20\ny\n@lose\nz",
    "1,date,EASY,a,lost,6,loose,\n1,date,X,b,won,25,strict,",
    "\0\x1b[2J",
];

#[test]
fn no_run_of_keys_resizes_and_file_changes_causes_a_panic() {
    let letters: Vec<_> = "0112233445678yyyyyyabcdetoiséж 9\u{301}日".chars().collect();
    for seed in 0..12 {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let disk = Memory::default();
        let start = || {
            Player::start(
                &disk,
                Options { sound: None, misses: (seed % 3 == 0).then_some(2), ..options() },
            )
        };
        let mut player = start();
        for _ in 0..700 {
            let file = FILES.choose(random).unwrap();
            match random.random_range(0..40) {
                0 => player.resizes(random.random_range(1..120), random.random_range(1..40)),
                1..4 => player.resizes(80, 24),
                4..6 => player.saves(file, CONTENTS.choose(random).unwrap()),
                6 => {
                    disk.delete(file);
                    player.sends([Event::FilesChanged])
                }
                7..11 => player.waits(400),
                11..16 => player.presses(KEYS.choose(random).unwrap().clone()),
                16 if player.screen().contains("Esc Back") => player.escapes(),
                17..26 if seed % 2 == 0 => {
                    player.host().display = Display::Window;
                    let offers = player.resizes(80, 25).host().view.offers().to_vec();
                    let keys: Vec<_> = offers.into_iter().map(|it| it.key).chain(WHEEL).collect();
                    // The second click is at a screen that may have gone.
                    player.sends(keys.sample(random, 2).cloned().map(Event::Pointed))
                }
                _ => player.presses(Key::Char(*letters.choose(random).unwrap())),
            };
            assert!(!player.screen().contains(|c: char| c.is_control() && c != '\n'));
            if player.ending.is_some() {
                player = start();
            }
        }
    }
}
