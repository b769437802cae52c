//! Who is playing? A field for the name, and under it the names that start with what is typed.

use super::layout::{PANEL, panel_row};
use super::letter_keys::LetterKeys;
use super::{ScreenVoice, field, questions, scrolling, title};
use crate::basic::colors::{PICKED, PROMPT, QUIET, TEXT, TITLE};
use crate::basic::host::Flow;
use crate::basic::key::Key;
use crate::basic::offer::OfferState;
use crate::basic::screen::Screen;
use crate::basic::section::Section;
use crate::game::voice::{NameCheck, WhenAsked};
use crate::glyphs::shorten;
use crate::rules::player::{LONGEST_NAME, Player, Who};
use crate::subs::{Console, Legend, Typed, gobble};
use crate::wording::menus::list_title;
use crate::wording::play::who;

const FIELD: Section = Section { right: PANEL.right - 2, ..panel_row(12) };
const NAMES: Section = PANEL.with_rows(14, 19);
const COLUMNS: usize = 2;
const ON_A_PAGE: usize = NAMES.rows() * COLUMNS;
const MORE: Section = panel_row(NAMES.bottom + 1);
const HINT: Section = panel_row(21);
const NO_NAME: &str = "Enter alone plays without a name.";

/// The arrow keys move among the names.
pub fn ask(voice: &mut ScreenVoice, players: &[Player], when: WhenAsked) -> Flow<Who> {
    gobble(voice);
    let is_for_class = matches!(when, WhenAsked::ForClass(_));
    let (how, label) = match is_for_class {
        true => ("", "The name"),
        false => (" Type your name, and press Enter.", "Your name"),
    };
    title::show(voice, &(who(when) + how));
    let keys = [Legend::Key(Key::Enter, "Done"), Legend::UpAndDown("Pick")];
    voice.label_keys(&keys[..1 + usize::from(!players.is_empty())]);
    let (mut text, mut picked) =
        (Typed::default(), players.iter().position(|it| Some(it) == when.suggestion()));
    let mut page = 0;
    loop {
        let typed = Player::named(&text.text()).unwrap_or_default();
        let fits = |player: &&Player| typed.as_ref().is_none_or(|typed| player.starts_like(typed));
        let fitting: Vec<_> = players.iter().filter(fits).collect();
        let answer = picked.map(|place| fitting[place].clone()).or(typed);
        let screen = &mut voice.machine.screen;
        let picked_name = picked.map(|place| Typed::from(fitting[place].name().to_owned()));
        field::draw(screen, FIELD, picked_name.as_ref().unwrap_or(&text));
        page = picked.map_or(page, |place| place / ON_A_PAGE);
        draw_names(screen, &fitting, page * ON_A_PAGE, picked);
        screen.clear(HINT);
        screen.locate(HINT.top, HINT.left).color(QUIET);
        if is_for_class {
            screen.print("Type the name, and press Enter.");
        } else if answer.is_none() && !matches!(when, WhenAsked::ForResults) {
            screen.print_offer(NO_NAME, Key::Enter, "No name");
            screen.caption((HINT.top, HINT.left), QUIET, NO_NAME);
        } else if picked.is_some() {
            screen.print("Someone else? Just start typing.");
        }
        field::offer_keyboard(voice, &text, label, LetterKeys::for_name(&text));
        let key = voice.wait_for_key()?;
        if is_for_class {
            voice.notices.clear_replies();
        }
        picked = match key {
            Key::Enter => return Ok(Who(answer)),
            Key::Item(place) => return Ok(Who(Some(fitting[place].clone()))),
            // Past either end, none is picked.
            Key::Down | Key::Tab => {
                Some(picked.map_or(page * ON_A_PAGE, |it| it + 1)).filter(|&it| it < fitting.len())
            }
            Key::Up => picked.unwrap_or(fitting.len()).checked_sub(1),
            key => {
                if let Some(rows) = scrolling::rows_for(&key, 1) {
                    let last_page = fitting.len().saturating_sub(1) / ON_A_PAGE;
                    page = last_page.min(page.saturating_add_signed(rows.signum()));
                } else {
                    field::obey(voice, key, &mut text, LONGEST_NAME);
                    page = 0;
                }
                None
            }
        };
    }
}

fn draw_names(screen: &mut Screen, players: &[&Player], first: usize, picked: Option<usize>) {
    let width = NAMES.columns() / COLUMNS;
    screen.clear(NAMES.with_rows(NAMES.top, MORE.bottom));
    for (at, (place, player)) in players.iter().enumerate().skip(first).take(ON_A_PAGE).enumerate()
    {
        let (arrow, style, state) = match picked == Some(place) {
            true => ("►", PICKED, OfferState::Current),
            false => (" ", TEXT.into(), OfferState::Plain),
        };
        let (row, left) = (NAMES.top + at % NAMES.rows(), NAMES.left + at / NAMES.rows() * width);
        screen.locate(row, left).color(PROMPT).print(arrow);
        screen.color(style).print(&shorten(player.name(), width - 2));
        screen.offer(Section::along(row, left, width), Key::Item(place), player.name()).state =
            state;
    }
    scrolling::draw_more(screen, MORE, first, players.len().saturating_sub(first + ON_A_PAGE));
}

pub fn confirm(voice: &mut ScreenVoice, check: NameCheck) -> Flow<bool> {
    let (speech, question, player) = match check {
        NameCheck::DidYouPlay(sitting) => {
            title::show(voice, "Someone has played this with no name.");
            voice.machine.screen.fill(PANEL.with_rows(12, 13), TITLE, &list_title(sitting));
            return questions::confirm(voice, (15, PANEL.left), "Was that you?");
        }
        NameCheck::AreYou(player) => ("That sounds like someone I know.", "Are you", player),
        NameCheck::IsNew(player) => {
            ("I don't think we have met. Is your name spelled right?", "A new player,", player)
        }
    };
    title::show(voice, speech);
    let name = shorten(player.name(), PANEL.columns() - question.len() - 2);
    questions::confirm(voice, (14, PANEL.left), &format!("{question} {name}?"))
}
