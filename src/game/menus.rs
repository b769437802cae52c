//! The menus and their items. `wording::menus` has the words for them.

use crate::rules::player::Player;
use crate::rules::record::MISSED_WORDS;
use crate::rules::solver::Skill;
use crate::store::Library;
use crate::store::browser::QrCode;
use crate::store::names::{Kind, Name, Wanted};

pub struct FirstMenu<'a> {
    pub player: Option<&'a Player>,
    pub items: &'a [FirstItem],
}

pub enum FirstItem {
    List(MenuList),
    OwnWord,
    NewestList { list: Wanted, title: String },
}

#[derive(Clone, Copy)]
pub enum FirstAnswer {
    /// By its place, from 0.
    Item(usize),
    More,
    Duel,
    /// Files have changed or a list was dropped, and nothing is chosen yet.
    Interrupted,
}

/// The three lists of the first menu.
#[derive(Clone, Copy, PartialEq)]
pub enum MenuList {
    Easy,
    Hard,
    Many,
}

impl MenuList {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Hard, Self::Many];

    pub fn with_stem(stem: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|list| list.name().stem == stem)
    }

    pub fn name(self) -> Name {
        let stem = match self {
            Self::Easy => "EASY",
            Self::Hard => "HARD",
            Self::Many => "MANY",
        };
        Name::new(Kind::List, stem)
    }

    pub fn file(self) -> Wanted {
        Wanted::Named(self.name())
    }
}

#[derive(Clone)]
pub enum ListTitle {
    /// As the list's file has it.
    Given(String),
    OnFirstMenu(MenuList),
    MissedWords,
    /// Of so many lists.
    Revision(usize),
}

impl ListTitle {
    /// What the menus call the list that has this name in the history.
    pub fn in_history(name: &str, library: &Library) -> Self {
        match MenuList::with_stem(name) {
            Some(list) => Self::OnFirstMenu(list),
            None if name == MISSED_WORDS => Self::MissedWords,
            None => Self::Given(library.title_in_history(name)),
        }
    }
}

/// Any menu but the first. The player can go back from each.
#[derive(Clone, Copy)]
pub enum Menu<'a> {
    More(&'a [More]),
    Skills(&'a [Skill]),
    ListTasks(&'a [ListTask]),
    /// One page of titles, and then the extras.
    Titles {
        purpose: Purpose,
        titles: &'a [ListTitle],
        /// One for each title, if several can be chosen.
        ticks: &'a [bool],
        extras: &'a [Extra],
    },
    ClassTasks(&'a [ClassTask]),
    Grouping(&'a [Grouping]),
    Saved(&'a [AfterSaving]),
    NotSaved(&'a [AfterSaving]),
    ListToReplace(&'a [MenuList]),
    Sending(Reach, &'a [Sending]),
    FileTasks(&'a [FileTask]),
}

impl Menu<'_> {
    /// Whether a dropped list closes it. It mustn't while another list is still unsaved.
    pub fn gives_way(self) -> bool {
        !matches!(self, Self::Grouping(_) | Self::NotSaved(_))
    }

    /// Whether the item at `place` is ticked. None if it can't be.
    pub fn tick_at(self, place: usize) -> Option<bool> {
        if let Self::Titles { ticks, .. } = self { ticks.get(place).copied() } else { None }
    }
}

#[derive(Clone, Copy)]
pub enum More {
    OwnLists,
    MissedWords,
    Picture,
    Scores,
    AddList,
    Who,
    Report,
    Class,
    SaveOrOpen,
}

/// An item that stands under the titles on every page.
#[derive(Clone, Copy)]
pub enum Extra {
    /// The pages count from 1.
    NextPage {
        page: usize,
        pages: usize,
    },
    AddList,
    Revise,
    /// With so many lists ticked. None stands for all.
    StartRevision(usize),
    ListTasks {
        can_send: bool,
    },
    AllLists,
}

#[derive(Clone, Copy)]
pub enum ClassTask {
    Register,
    Rename,
    Merge,
    Remove,
    NewYear,
    BringBack,
}

#[derive(Clone, Copy)]
pub enum Sending {
    Link(QrCode),
    /// Of the page, with the list inside.
    Copy,
}

/// The best way in which a list can be sent.
#[derive(Clone, Copy)]
pub enum Reach {
    Code,
    Link,
    CopyOnly,
    /// A link to this page would work for nobody else.
    FromDisk,
}

#[derive(Clone, Copy)]
pub enum FileTask {
    SaveResults,
    SaveEverything,
    Open,
}

#[derive(Clone, Copy)]
pub enum ListTask {
    Send,
    Open,
    Remove,
    RestoreBuiltIn,
    OpenOld,
}

/// What a title is being picked for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Practice,
    Revision,
    Picture,
    Report,
    OldPlayer,
    Task(ListTask),
}

#[derive(Clone, Copy)]
pub enum Grouping {
    OneList,
    ListForEachGroup,
}

#[derive(Clone, Copy)]
pub enum AfterSaving {
    Play,
    FirstMenu,
    ReplaceMenuList,
    Send,
}
