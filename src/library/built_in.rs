//! The files inside the executable.

use super::names::{Kind, Name};

const FILES: [(Kind, &str, &[u8]); 9] = [
    (Kind::List, "EASY", include_bytes!("../../data/EASY.WRD")),
    (Kind::List, "HARD", include_bytes!("../../data/HARD.WRD")),
    (Kind::List, "MANY", include_bytes!("../../data/MANY.WRD")),
    (Kind::Drawing, "ROBOT", include_bytes!("../../data/ROBOT.ART")),
    (Kind::Drawing, "SNOWMAN", include_bytes!("../../data/SNOWMAN.ART")),
    (Kind::Tune, "WIN", include_bytes!("../../sounds/WIN.PLY")),
    (Kind::Tune, "HANGED", include_bytes!("../../sounds/HANGED.PLY")),
    (Kind::Tune, "HIT", include_bytes!("../../sounds/HIT.PLY")),
    (Kind::Tune, "MISS", include_bytes!("../../sounds/MISS.PLY")),
];

pub fn names() -> impl Iterator<Item = Name> {
    FILES.iter().map(|&(kind, stem, _)| Name::new(kind, stem))
}

pub fn bytes(name: &Name) -> Option<&'static [u8]> {
    FILES.iter().find(|(kind, stem, _)| *kind == name.kind && *stem == name.stem).map(|it| it.2)
}

/// What a new file of this kind starts from.
pub fn template(kind: Kind) -> &'static [u8] {
    match kind {
        Kind::List => include_bytes!("../../data/templates/NEW.WRD"),
        Kind::Drawing => include_bytes!("../../data/templates/NEW.ART"),
        Kind::Tune => include_bytes!("../../data/templates/NEW.PLY"),
    }
}
