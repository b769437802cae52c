//! The menus and their items. `wording::menus` has the words for them.

use crate::rules::player::Player;
use crate::rules::solver::Skill;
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

/// Any menu but the first. The player can go back from each.
#[derive(Clone, Copy)]
pub enum Menu<'a> {
    More(&'a [More]),
    Skills(&'a [Skill]),
    ListTasks(&'a [ListTask]),
    /// If there are several pages, one more item turns to the next. They count from 1.
    Files {
        purpose: Purpose,
        titles: &'a [String],
        page: usize,
        pages: usize,
    },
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
}

#[derive(Clone, Copy)]
pub enum More {
    OwnLists,
    MissedWords,
    Picture,
    Scores,
    AddList,
    Who,
    SendList,
    SaveOrOpen,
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
    Open,
    Remove,
    RestoreBuiltIn,
    OpenOld,
}

/// What a file is being picked for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Practice,
    Picture,
    Sending,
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
