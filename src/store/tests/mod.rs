mod model;
mod school;

use super::*;
use crate::formats::drawing::{Drawing, Symbol};
use crate::testing::memory::Memory;

#[test]
fn what_is_built_in_has_nothing_amiss() {
    let library = Memory::default().open();
    built_in::names().for_each(|name| assert!(!library.find(&Wanted::Named(name)).is_amiss()));
}

#[test]
fn a_built_in_cover_is_read_alone_and_is_the_whole_drawings() {
    for name in built_in::names().filter(|name| name.kind == Kind::Drawing) {
        let library = Memory::default().open();
        library.media().use_picture(Wanted::Named(name));
        let (alone, whole) = (library.media().cover(), library.media().drawing());
        let look = |it: &Drawing| {
            Vec::from_iter(it.cover().iter().map(|&symbol| Symbol { line: 0, ..symbol }))
        };
        assert_eq!((alone.steps(), look(&alone), alone.size), (1, look(&whole), whole.size));
    }
}

#[test]
fn a_changed_file_is_read_only_when_it_is_wanted() {
    let disk = Memory::with(&[("EASY.WRD", "ant")]);
    let (library, easy) = (disk.open(), Wanted::named(Kind::List, "easy"));
    assert_eq!(library.list(&easy).unwrap().text(0), "ant");
    disk.save("EASY.WRD", "bee");
    assert_eq!(library.refresh(), std::slice::from_ref(&easy));
    disk.save("EASY.WRD", "cow");
    assert_eq!(library.list(&easy).unwrap().text(0), "cow");
}

#[test]
fn a_history_is_opened_before_the_menu_even_for_a_player_with_no_name() {
    let disk = Memory::with(&[("HISTORY.CSV", &"1,,EASY,a,won,0,loose,\n".repeat(20_000))]);
    disk.world().players().switch_to(crate::rules::player::Who(None));
    assert_eq!(disk.readings_ahead(), 1);
}

#[test]
fn a_text_file_is_looked_into_again_only_if_it_has_changed_or_was_locked() {
    let disk = Memory::with(&[("cat.txt", " /\\_/\\\n( o.o )")]);
    disk.set_locked(true);
    let library = disk.open();
    let is_picture_when = |is_locked| {
        disk.set_locked(is_locked);
        library.refresh();
        library.catalog().has(&Name::new(Kind::Drawing, "cat"))
    };
    assert_eq!([true, false, true].map(is_picture_when), [false, true, true]);
    disk.set_locked(false);
    disk.save("cat.txt", "cat\nkitten");
    assert!(!is_picture_when(false));
}
