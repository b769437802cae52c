//! A list as the game has read it, for a person to correct before it is saved.

use std::collections::HashSet;
use std::mem;

use crate::formats::notes::{Doubt, Finding, Mistake};
use crate::formats::word_list::items::{Item, squeeze};
use crate::formats::word_list::{self, Settings};
use crate::import::{self, Choice, Reading, Way};
use crate::rules::entry::{self, Clues, Flaw};
use crate::rules::letters::caseless;

pub struct Preview {
    pub settings: Settings,
    /// As they were read, or last saved.
    kept_settings: Settings,
    file_name: String,
    bytes: Vec<u8>,
    groups: Vec<Group>,
    /// What is shown: the index of each line's group, and of its item unless it is the group's title.
    lines: Vec<(usize, Option<usize>)>,
}

/// A sheet, a table, a column of words or a section.
pub struct Group {
    pub name: String,
    pub way: Way,
    pub state: State,
    /// The groups of one part are read in another way together.
    part: usize,
    other_way: Option<Choice>,
    items: Vec<Item<'static>>,
    /// One for each item.
    standings: Vec<Standing>,
    is_changed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    In,
    Out,
    /// As a list of its own.
    Saved,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    In,
    /// Its clue joins the earlier one's.
    Repeat,
    Out(Finding),
    Unplayable(Flaw),
}

pub enum PreviewLine<'a> {
    /// Shown only if there are several groups.
    Title(&'a Group),
    Item(&'a Item<'static>, &'a Standing, State),
}

/// Why a line can't be changed as was asked.
pub enum Refusal {
    Unplayable(Flaw),
    NoClues,
    NoOtherWay,
    NothingToSplit,
}

impl Group {
    pub fn words(&self) -> usize {
        self.standings.iter().filter(|it| **it == Standing::In).count()
    }

    pub fn is_in(&self) -> bool {
        self.state == State::In && self.words() > 0
    }

    pub fn has_other_way(&self) -> bool {
        self.other_way.is_some()
    }

    fn played(&self) -> impl Iterator<Item = &Item<'static>> {
        let is_played =
            |(_, standing): &(_, &Standing)| matches!(standing, Standing::In | Standing::Repeat);
        self.items.iter().zip(&self.standings).filter(is_played).map(|(item, _)| item)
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
}

/// At least one.
fn groups_of(items: Vec<Item<'static>>, mut found: Vec<import::Group>) -> Vec<Group> {
    found.resize_with(found.len().max(1), import::Group::default);
    let empty = |import::Group { name, part, way, other_way }| Group {
        name: squeeze(name.into()).into(),
        way,
        state: State::In,
        part,
        other_way,
        items: Vec::new(),
        standings: Vec::new(),
        is_changed: false,
    };
    let mut groups: Vec<_> = found.into_iter().map(empty).collect();
    items.into_iter().for_each(|item| groups[item.group].items.push(item));
    groups.iter_mut().for_each(Group::judge);
    groups
}

/// Whether nearly every word has a clue, and few of those are sentences that use it.
fn has_meanings(groups: &[Group]) -> bool {
    let played = || groups.iter().flat_map(Group::played).take(100);
    let is_meaning = |it: &&Item| {
        !it.clue.is_empty()
            && !it.clue.contains("__")
            && !caseless(&it.clue).contains(&caseless(&it.entry))
    };
    5 * played().filter(is_meaning).count() > 4 * played().count()
}

impl Preview {
    pub fn open(file_name: String, bytes: Vec<u8>) -> Result<Self, Mistake> {
        let Reading { items, groups, mut settings } = import::look_over(&file_name, &bytes, None)?;
        // The game's own files say for themselves when their clues show.
        let is_guessed = groups.iter().any(|it| it.way != Way::Whole);
        let groups = groups_of(items, groups);
        if is_guessed && has_meanings(&groups) {
            settings.clues = Clues::Shown;
        }
        let mut preview = Self {
            kept_settings: settings.clone(),
            settings,
            file_name,
            bytes,
            groups,
            lines: Vec::new(),
        };
        preview.lay_out();
        Ok(preview)
    }

    fn lay_out(&mut self) {
        let title = (self.groups.len() > 1).then_some(None);
        let lines_of = |(place, group): (usize, &Group)| {
            title.into_iter().chain((0..group.items.len()).map(Some)).map(move |item| (place, item))
        };
        self.lines = self.groups.iter().enumerate().flat_map(lines_of).collect();
    }

    pub fn lines(&self) -> impl ExactSizeIterator<Item = PreviewLine<'_>> {
        (0..self.lines.len()).map(|at| self.line(at))
    }

    pub fn line(&self, at: usize) -> PreviewLine<'_> {
        let (group, item) = (&self.groups[self.lines[at].0], self.lines[at].1);
        item.map_or(PreviewLine::Title(group), |at| {
            PreviewLine::Item(&group.items[at], &group.standings[at], group.state)
        })
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The index of the group that `line` is in. The line after the last is the last group's.
    pub fn group_at(&self, line: usize) -> usize {
        self.lines.get(line).map_or(self.groups.len() - 1, |&(group, _)| group)
    }

    pub fn groups_in(&self) -> Vec<usize> {
        (0..self.groups.len()).filter(|&at| self.groups[at].is_in()).collect()
    }

    pub fn is_title(&self, line: usize) -> bool {
        matches!(self.lines.get(line), Some((_, None)))
    }

    fn item_at(&self, line: usize) -> Option<&Item<'static>> {
        let &(group, item) = self.lines.get(line)?;
        self.groups[group].items.get(item?)
    }

    pub fn doubt_at(&self, line: usize) -> Option<Doubt> {
        self.item_at(line)?.doubt.filter(|_| self.groups[self.group_at(line)].state == State::In)
    }

    pub fn lines_in_doubt(&self) -> impl Iterator<Item = usize> {
        (0..self.lines.len()).filter(|&line| self.doubt_at(line).is_some())
    }

    /// The first in doubt. Once a group has been saved, the title of the next.
    pub fn starting_line(&self) -> usize {
        let saved = self.groups.iter().rposition(|it| it.state == State::Saved);
        let is_next =
            |group: usize| saved.is_some_and(|it| group > it) && self.groups[group].is_in();
        let next_title = self.lines.iter().position(|&(group, _)| is_next(group));
        next_title.or(self.lines_in_doubt().next()).unwrap_or(0)
    }

    /// The next line that is in doubt or is a title, going round.
    pub fn next_stop(&self, line: usize) -> Option<usize> {
        let mut later = (line + 1..self.lines.len()).chain(0..line);
        later.find(|&it| self.is_title(it) || self.doubt_at(it).is_some())
    }

    /// Each once, even if it is in two groups.
    pub fn words(&self) -> usize {
        match self.groups_in()[..] {
            [only] => self.groups[only].words(),
            ref groups => {
                self.played_in(groups).map(|it| caseless(&it.entry)).collect::<HashSet<_>>().len()
            }
        }
    }

    pub fn left_out(&self) -> usize {
        let is_left_out = |line: &PreviewLine| {
            matches!(
                line,
                PreviewLine::Item(_, Standing::Out(_) | Standing::Unplayable(_), State::In)
            )
        };
        self.lines().filter(is_left_out).count()
    }

    /// Whether going back would throw any work away.
    pub fn is_changed(&self) -> bool {
        self.settings != self.kept_settings || self.groups.iter().any(|it| it.is_changed)
    }

    /// Changes the group of `line`. `change` is told the index of the line's item, if it has one.
    fn edit<T>(
        &mut self,
        line: usize,
        change: impl FnOnce(&mut Group, Option<usize>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (group, item) = (self.group_at(line), self.lines.get(line).and_then(|&(_, item)| item));
        let group = &mut self.groups[group];
        let changed = change(group, item)?;
        group.is_changed = true;
        group.judge();
        self.lay_out();
        Ok(changed)
    }

    /// Takes a line or a whole group in if it is out, and out if it is in.
    pub fn switch(&mut self, line: usize) -> Result<(), Refusal> {
        self.edit(line, |group, item| {
            match item {
                Some(at) if group.state == State::In => {
                    let item = &mut group.items[at];
                    entry::check(&item.entry).map_err(Refusal::Unplayable)?;
                    (item.left_out, item.doubt) =
                        (item.left_out.is_none().then_some(Finding::TakenOut), None);
                }
                _ if group.is_in() => group.state = State::Out,
                _ if group.words() > 0 => group.state = State::In,
                _ => {
                    let is_remark = |it: &&mut Item| {
                        it.left_out == Some(Finding::TakenOut) || it.doubt.is_some()
                    };
                    group
                        .items
                        .iter_mut()
                        .filter(is_remark)
                        .for_each(|it| (it.left_out, it.doubt) = (None, None));
                    group.state = State::In;
                }
            }
            Ok(())
        })
    }

    /// A line as `change` takes it.
    pub fn text_of(&self, line: usize) -> String {
        self.item_at(line)
            .map_or_else(|| self.groups[self.group_at(line)].name.clone(), |it| it.text().into())
    }

    /// `text` is a group's name, or else an entry, perhaps with a bar and a clue.
    pub fn change(&mut self, line: usize, text: &str) {
        let _ = self.edit(line, |group, item| {
            match item {
                Some(at) => group.items[at] = typed(text),
                None => group.name = text.to_owned(),
            }
            Ok(())
        });
    }

    /// At the end of the group of `line`. Gives back the new line.
    pub fn add(&mut self, line: usize, text: &str) -> usize {
        let place = self.group_at(line);
        let _ = self.edit(line, |group, _| {
            group.items.push(typed(text));
            Ok(())
        });
        self.lines.partition_point(|&(group, _)| group <= place) - 1
    }

    pub fn can_split(&self, line: usize) -> bool {
        self.item_at(line).is_some_and(|item| import::split(item).len() > 1)
    }

    /// Makes an entry of each word of the line.
    pub fn split(&mut self, line: usize) -> Result<(), Refusal> {
        self.edit(line, |group, item| {
            let at = item.ok_or(Refusal::NothingToSplit)?;
            let words = Some(import::split(&group.items[at])).filter(|it| it.len() > 1);
            group.items.splice(at..=at, words.ok_or(Refusal::NothingToSplit)?);
            Ok(())
        })
    }

    /// In the group of `line`. A word with no clue stays as it is.
    pub fn swap(&mut self, line: usize) -> Result<(), Refusal> {
        self.edit(line, |group, _| {
            let mut pairs = group.items.iter_mut().filter(|item| !item.clue.is_empty()).peekable();
            pairs.peek().ok_or(Refusal::NoClues)?;
            pairs.for_each(|item| mem::swap(&mut item.entry, &mut item.clue));
            if let Way::Columns(names) = &mut group.way {
                names.reverse();
            }
            Ok(())
        })
    }

    /// Whether `read_another_way` would undo someone's work.
    pub fn has_changes_near(&self, line: usize) -> bool {
        let group = &self.groups[self.group_at(line)];
        group.has_other_way() && self.groups.iter().any(|it| it.part == group.part && it.is_changed)
    }

    /// Reads the table or section of `line` afresh. Gives back the line where it now starts.
    pub fn read_another_way(&mut self, line: usize) -> Result<usize, Refusal> {
        let choice = self.groups[self.group_at(line)].other_way.ok_or(Refusal::NoOtherWay)?;
        let reading = import::look_over(&self.file_name, &self.bytes, Some(choice))
            .map_err(|_| Refusal::NoOtherWay)?;
        let mut groups = groups_of(reading.items, reading.groups);
        groups.retain(|it| it.part == choice.part);
        if groups.is_empty() {
            return Err(Refusal::NoOtherWay);
        }
        let start = self.groups.partition_point(|it| it.part < choice.part);
        self.groups.splice(start..self.groups.partition_point(|it| it.part <= choice.part), groups);
        self.lay_out();
        Ok(self.lines.partition_point(|&(group, _)| group < start))
    }

    pub fn switch_clues(&mut self) {
        self.settings.clues =
            if self.settings.clues == Clues::Shown { Clues::OnRequest } else { Clues::Shown };
    }

    fn played_in(&self, groups: &[usize]) -> impl Iterator<Item = &Item<'static>> {
        groups.iter().flat_map(|&at| self.groups[at].played())
    }

    /// The bytes of a clean WRD file.
    pub fn written(&self, groups: &[usize], title: &str) -> Vec<u8> {
        let mut settings = self.settings.clone();
        settings.title = Some(title.to_owned());
        word_list::write(
            &settings,
            &self.played_in(groups).map(|it| (&*it.entry, &*it.clue)).collect::<Vec<_>>(),
        )
    }

    pub fn mark_saved(&mut self, groups: &[usize]) {
        self.kept_settings = self.settings.clone();
        for &at in groups {
            (self.groups[at].state, self.groups[at].is_changed) = (State::Saved, false);
        }
    }
}

fn typed(text: &str) -> Item<'static> {
    let (entry, clue) =
        text.split_once(" | ").or_else(|| text.split_once('|')).unwrap_or((text, ""));
    let [entry, clue] = [entry, clue].map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "));
    Item::new(0, entry, clue)
}
