//! A list as the game has read it, for a person to correct before it is saved.

use std::collections::HashSet;
use std::mem;

use crate::formats::notes::{Finding, Mistake};
use crate::formats::word_list::{self, Columns, Item, Settings, Use};
use crate::rules::entry::{self, Clues, Flaw};
use crate::rules::letters::caseless;

pub struct Preview {
    pub settings: Settings,
    file_name: String,
    bytes: Vec<u8>,
    items: Vec<Item<'static>>,
    /// One for each item.
    standings: Vec<Standing>,
    columns: Option<Columns>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    In,
    /// Its clue joins the earlier one's.
    Repeat,
    Out(Finding),
    Unplayable(Flaw),
}

impl Preview {
    pub fn open(file_name: String, bytes: Vec<u8>) -> Result<Self, Mistake> {
        let word_list::Reading { items, settings, columns } =
            word_list::look_over(&file_name, &bytes, None)?;
        let mut preview =
            Self { settings, file_name, bytes, items, standings: Vec::new(), columns };
        preview.judge();
        Ok(preview)
    }

    fn judge(&mut self) {
        let mut seen = HashSet::new();
        let standing = |item: &Item| match (&item.left_out, entry::check(&item.entry)) {
            (Some(why), _) => Standing::Out(why.clone()),
            (None, Err(flaw)) => Standing::Unplayable(flaw),
            (None, Ok(())) if seen.insert(caseless(&item.entry)) => Standing::In,
            (None, Ok(())) => Standing::Repeat,
        };
        self.standings = self.items.iter().map(standing).collect();
    }

    pub fn lines(&self) -> impl ExactSizeIterator<Item = (&Item<'static>, &Standing)> {
        self.items.iter().zip(&self.standings)
    }

    pub fn words(&self) -> usize {
        self.standings.iter().filter(|it| **it == Standing::In).count()
    }

    pub fn left_out(&self) -> usize {
        self.standings
            .iter()
            .filter(|it| matches!(it, Standing::Out(_) | Standing::Unplayable(_)))
            .count()
    }

    /// Takes a line in if it is out, and out if it is in. One that can't be played has to be changed first.
    pub fn switch(&mut self, place: usize) -> Result<(), Flaw> {
        let item = &mut self.items[place];
        entry::check(&item.entry)?;
        item.left_out = item.left_out.is_none().then_some(Finding::TakenOut);
        self.judge();
        Ok(())
    }

    /// A line as `change` takes it.
    pub fn text_of(&self, place: usize) -> String {
        match &self.items[place] {
            Item { entry, clue, .. } if clue.is_empty() => entry.to_string(),
            Item { entry, clue, .. } => format!("{entry} | {clue}"),
        }
    }

    /// `text` is an entry, perhaps with a bar and a clue. The place after the last is a new line.
    pub fn change(&mut self, place: usize, text: &str) {
        let (entry, clue) =
            text.split_once(" | ").or_else(|| text.split_once('|')).unwrap_or((text, ""));
        let [entry, clue] =
            [entry, clue].map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ").into());
        self.items.resize(self.items.len().max(place + 1), Item::default());
        self.items[place] = Item { entry, clue, left_out: None, ..Item::default() };
        self.judge();
    }

    pub fn has_clues(&self) -> bool {
        self.items.iter().any(|item| !item.clue.is_empty())
    }

    /// A word with no clue stays as it is.
    pub fn swap(&mut self) {
        for item in self.items.iter_mut().filter(|item| !item.clue.is_empty()) {
            mem::swap(&mut item.entry, &mut item.clue);
        }
        if let Some(Columns { used: Use::Pair { entry, clue: Some(clue) }, .. }) = &mut self.columns
        {
            mem::swap(entry, clue);
        }
        self.judge();
    }

    pub fn switch_clues(&mut self) {
        self.settings.clues =
            if self.settings.clues == Clues::Shown { Clues::OnRequest } else { Clues::Shown };
    }

    /// What the columns of the words and of the clues are called, if there are columns to choose from.
    pub fn column_names(&self) -> Option<[&str; 2]> {
        let Columns { filled, used } = self.columns.as_ref().filter(|it| it.filled.len() > 1)?;
        let name = |place| {
            filled.iter().find(|(at, _)| Some(*at) == place).map_or("none", |(_, name)| name)
        };
        Some(match *used {
            Use::Pair { entry, clue } => [name(Some(entry)), name(clue)],
            Use::EveryCell => ["every column", "none"],
        })
    }

    /// After the last column comes every column at once.
    pub fn next_column_of_words(&mut self) {
        self.choose_columns(|used, places| match used {
            Use::EveryCell => Use::Pair { entry: places[0], clue: places.get(1).copied() },
            Use::Pair { entry, clue } => match places.iter().copied().find(|&at| at > entry) {
                Some(next) => Use::Pair {
                    entry: next,
                    clue: if clue == Some(next) { Some(entry) } else { clue },
                },
                None => Use::EveryCell,
            },
        });
    }

    /// After the last column comes none.
    pub fn next_column_of_clues(&mut self) {
        self.choose_columns(|used, places| {
            let (entry, clue) = if let Use::Pair { entry, clue } = used {
                (entry, clue)
            } else {
                (places[0], None)
            };
            Use::Pair {
                entry,
                clue: places.iter().copied().find(|&at| at != entry && Some(at) > clue),
            }
        });
    }

    /// Reads the file again, and so undoes the changes to single lines.
    fn choose_columns(&mut self, choose: impl Fn(Use, &[usize]) -> Use) {
        let Some(Columns { filled, used }) = self.columns.as_ref().filter(|it| it.filled.len() > 1)
        else {
            return;
        };
        let chosen = choose(*used, &filled.iter().map(|(at, _)| *at).collect::<Vec<_>>());
        if let Ok(reading) = word_list::look_over(&self.file_name, &self.bytes, Some(chosen)) {
            (self.items, self.columns) = (reading.items, reading.columns);
            self.judge();
        }
    }

    /// The bytes of a clean WRD file.
    pub fn written(&self) -> Vec<u8> {
        let kept = self
            .lines()
            .filter(|(_, standing)| matches!(standing, Standing::In | Standing::Repeat));
        word_list::write(
            &self.settings,
            &kept.map(|(item, _)| (&*item.entry, &*item.clue)).collect::<Vec<_>>(),
        )
    }
}
