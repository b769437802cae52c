//! The keys that lead to each picture.

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use pty_process::blocking::Command;

use crate::svg;
use crate::terminal::Terminal;

pub fn save_all() {
    let data = tempfile::tempdir().unwrap();
    fs::write(
        data.path().join("MANY.WRD"),
        "@title Short phrases\nPIECE OF CAKE | Very easy, and tasty",
    )
    .unwrap();
    fs::write(data.path().join("chart.art"), colour_chart()).unwrap();
    let start = |art| {
        let command =
            Command::new(env::current_exe().unwrap()).env_clear().env("COLORTERM", "truecolor");
        let mut game = Terminal::start(
            command.args(["--sound=off", "--art", art, "--data-dir"]).arg(data.path()),
        );
        game.sees("Esc Quit");
        game
    };
    let whole = (0..24, 0..80);
    save("menu", &mut start("robot"), &whole);
    save("round", start("robot").types("3etasonr\x14").sees("Clue:"), &whole);
    save("snowman", start("snowman").types("3etcsr").sees("no R"), &whole);
    save(
        "win",
        start("robot").types("3etapicofk").sees("Go again?").settles(Duration::from_secs(1)),
        &whole,
    );
    let homework =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/words/homework-docx/Week 12.docx");
    let drop = format!("\x1b[200~{}\x1b[201~", homework.display());
    save(
        "preview",
        start("robot")
            .types("\x0f")
            .sees("Add a list")
            .types("5")
            .sees("Drop a file")
            .types(drop)
            .sees("6 words"),
        &whole,
    );
    save("colours", &mut start("chart"), &(5..21, 5..31));
}

/// A drawing, so that the game itself shows its sixteen colours.
fn colour_chart() -> String {
    let dark = ["black", "blue", "green", "cyan", "red", "magenta", "brown", "grey"];
    let light = [
        "dark grey",
        "light blue",
        "light green",
        "light cyan",
        "light red",
        "light magenta",
        "yellow",
        "white",
    ];
    let row = |(number, name)| format!("@color {name} for █\n██████ {number:>2} {name}\n");
    format!(
        "@color text\n@step\n{}",
        dark.into_iter().chain(light).enumerate().map(row).collect::<String>()
    )
}

fn save(name: &str, game: &mut Terminal, area: &svg::Area) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.svg"));
    fs::write(&path, svg::draw(game.screen(), area)).unwrap();
    println!("{}", path.display());
}
