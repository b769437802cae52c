//! Who is playing? A field for the name, and under it the names that start with what is typed.

use super::layout::{PANEL, panel_row};
use super::{ScreenVoice, field, questions, title};
use crate::basic::colors::{BACKGROUND, KEY_BAR, PROMPT, QUIET, Style, TEXT};
use crate::basic::host::{Flow, Key};
use crate::basic::screen::{Screen, Section};
use crate::game::voice::NameCheck;
use crate::glyphs::shorten;
use crate::rules::player::{LONGEST_NAME, Player, Who};
use crate::subs::{Console, Typed, gobble};

const FIELD: Section = Section { right: PANEL.right - 2, ..panel_row(12) };
const NAMES: Section = PANEL.with_rows(14, 19);
const COLUMNS: usize = 2;
const HINT: Section = panel_row(21);

/// The arrow keys move among the names, starting from `picked`.
pub fn ask(voice: &mut ScreenVoice, players: &[Player], picked: Option<&Player>) -> Flow<Who> {
    gobble(voice);
    title::show(voice, "Who is playing? Type your name, and press Enter.");
    let keys = [("Enter", "Done"), ("↑↓", "Pick")];
    voice.label_keys(&keys[..1 + usize::from(!players.is_empty())]);
    let (mut text, mut picked) =
        (Typed::default(), players.iter().position(|it| Some(it) == picked));
    loop {
        let typed = Player::named(&text.text()).unwrap_or_default();
        let fits = |player: &&Player| typed.as_ref().is_none_or(|typed| player.starts_like(typed));
        let fitting: Vec<_> = players.iter().filter(fits).collect();
        let answer = picked.map(|place| fitting[place].clone()).or(typed);
        let screen = &mut voice.machine.screen;
        let picked_name = picked.map(|place| Typed::from(fitting[place].name().to_owned()));
        field::draw(screen, FIELD, picked_name.as_ref().unwrap_or(&text));
        draw_names(screen, &fitting, picked);
        screen.fill(
            HINT,
            QUIET,
            match (&answer, picked) {
                (None, _) => "Enter alone plays without a name.",
                (_, Some(_)) => "Someone else? Just start typing.",
                _ => "",
            },
        );
        picked = match voice.wait_for_key()? {
            Key::Enter => return Ok(Who(answer)),
            // Past either end, none is picked.
            Key::Down | Key::Tab => {
                Some(picked.map_or(0, |it| it + 1)).filter(|&it| it < fitting.len())
            }
            Key::Up => picked.unwrap_or(fitting.len()).checked_sub(1),
            key => {
                field::obey(voice, key, &mut text, LONGEST_NAME);
                None
            }
        };
    }
}

fn draw_names(screen: &mut Screen, players: &[&Player], picked: Option<usize>) {
    let (on_a_page, width) = (NAMES.rows() * COLUMNS, NAMES.columns() / COLUMNS);
    let first = picked.unwrap_or(0) / on_a_page * on_a_page;
    screen.clear(NAMES.with_rows(NAMES.top, NAMES.bottom + 1));
    for (place, player) in players.iter().skip(first).take(on_a_page).enumerate() {
        let is_picked = picked == Some(first + place);
        screen.locate(NAMES.top + place % NAMES.rows(), NAMES.left + place / NAMES.rows() * width);
        screen.color(PROMPT).print(if is_picked { "►" } else { " " });
        screen.color(if is_picked {
            Style { ink: BACKGROUND, paper: KEY_BAR }
        } else {
            TEXT.into()
        });
        screen.print(&shorten(player.name(), width - 2));
    }
    if let more @ 1.. = players.len().saturating_sub(first + on_a_page) {
        screen.fill(panel_row(NAMES.bottom + 1), PROMPT, &format!(" ↓ {more} more"));
    }
}

pub fn confirm(voice: &mut ScreenVoice, check: NameCheck) -> Flow<bool> {
    let (speech, question, player) = match check {
        NameCheck::AreYou(player) => ("That sounds like someone I know.", "Are you", player),
        NameCheck::IsNew(player) => {
            ("I don't think we have met. Is your name spelled right?", "A new player,", player)
        }
    };
    title::show(voice, speech);
    let name = shorten(player.name(), PANEL.columns() - question.len() - 2);
    questions::confirm(voice, (14, PANEL.left), &format!("{question} {name}?"))
}
