//! Stretches the raster to 4:3, as a monitor did, in the middle of a window of any size.
//!
//! A pixel that lies across the edge of two dots takes from each its share. So every stroke has
//! the same weight, and no edge is softer than one pixel.

use std::ops::Range;

use super::pointer::Dot;
use super::raster::{self, Area, Raster};

/// Shares are in 256ths.
const WHOLE: u32 = 256;

/// What a pixel shows, along one axis.
#[derive(Clone, Copy, PartialEq)]
struct Mix {
    dot: usize,
    share_of_next: u32,
}

struct Axis {
    margin: usize,
    mixes: Vec<Mix>,
    length: usize,
}

impl Axis {
    fn new(dots: usize, pixels: usize, length: usize) -> Self {
        let mix = |pixel: usize| {
            let dot = pixel * dots / pixels;
            let beyond = ((pixel + 1) * dots).saturating_sub((dot + 1) * pixels);
            Mix { dot, share_of_next: (beyond * WHOLE as usize / dots) as u32 }
        };
        Self { margin: (length - pixels) / 2, mixes: (0..pixels).map(mix).collect(), length }
    }

    /// The pixels that show any of `dots`.
    fn cover(&self, dots: &Range<usize>) -> Range<usize> {
        let start = self
            .mixes
            .partition_point(|it| it.dot + usize::from(it.share_of_next > 0) < dots.start);
        self.margin + start..self.margin + self.mixes.partition_point(|it| it.dot < dots.end)
    }

    fn dot_at(&self, pixel: f64, dots: usize) -> isize {
        ((pixel - self.margin as f64) * dots as f64 / self.mixes.len().max(1) as f64).floor()
            as isize
    }

    fn mixes(&self, pixels: &Range<usize>) -> &[Mix] {
        &self.mixes[pixels.start - self.margin..pixels.end - self.margin]
    }
}

pub struct Scale {
    across: Axis,
    down: Axis,
}

impl Scale {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            across: Axis::new(raster::WIDTH, width.min(height * 4 / 3), width),
            down: Axis::new(raster::HEIGHT, height.min(width * 3 / 4), height),
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.across.length, self.down.length)
    }

    pub fn dot_at(&self, x: f64, y: f64) -> Dot {
        (self.across.dot_at(x, raster::WIDTH), self.down.dot_at(y, raster::HEIGHT))
    }

    pub fn cover(&self, dots: &Area) -> Area {
        Area { across: self.across.cover(&dots.across), down: self.down.cover(&dots.down) }
    }

    /// Paints `dots` of the raster among the window's `pixels`.
    pub fn paint(&self, raster: &Raster, dots: &Area, pixels: &mut [u32]) {
        let (Area { across, down }, width) = (self.cover(dots), self.across.length);
        let (mut above, mut mixed) = (None, [0; raster::WIDTH]);
        for (y, &mix) in down.clone().zip(self.down.mixes(&down)) {
            let row = y * width + across.start..y * width + across.end;
            if above.replace(mix) == Some(mix) {
                pixels.copy_within(row.start - width..row.end - width, row.start);
                continue;
            }
            let mut source = raster.row(mix.dot);
            if mix.share_of_next > 0 {
                for ((dot, &one), &next) in
                    mixed.iter_mut().zip(source).zip(raster.row(mix.dot + 1))
                {
                    *dot = blend(one, next, mix.share_of_next);
                }
                source = &mixed;
            }
            for (pixel, mix) in pixels[row].iter_mut().zip(self.across.mixes(&across)) {
                *pixel = match mix.share_of_next {
                    0 => source[mix.dot],
                    share => blend(source[mix.dot], source[mix.dot + 1], share),
                };
            }
        }
    }
}

fn blend(one: u32, next: u32, share_of_next: u32) -> u32 {
    // Red and blue are far enough apart to be worked out together.
    let channels = |mask: u32| {
        (((one & mask) * (WHOLE - share_of_next) + (next & mask) * share_of_next) / WHOLE) & mask
    };
    channels(0xFF00FF) | channels(0x00FF00)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::basic::colors::Color;
    use crate::basic::host::Display;
    use crate::basic::screen::{DOS_SIZE, Screen};
    use crate::vga::raster::tests::raster_of;

    const SIZES: [(usize, usize); 5] =
        [(1366, 768), (1920, 1080), (3840, 2160), (1000, 1333), (853, 640)];

    fn painted(raster: &Raster, (width, height): (usize, usize)) -> Vec<u32> {
        let mut pixels = vec![0; width * height];
        Scale::new(width, height).paint(raster, &Area::WHOLE, &mut pixels);
        pixels
    }

    fn filled_with(text: &str, color: usize) -> Raster {
        raster_of(|it| {
            (1..=25).for_each(|row| {
                _ = it.locate(row, 1).color(Color::all()[color]).print(&text.repeat(80))
            })
        })
    }

    #[test]
    fn the_picture_is_as_large_as_fits_at_4_to_3_and_a_solid_colour_stays_exact() {
        let areas = [
            (171..1195, 0..768),
            (240..1680, 0..1080),
            (480..3360, 0..2160),
            (0..1000, 291..1041),
            (0..853, 0..639),
        ];
        for (size, (across, down)) in SIZES.into_iter().zip(areas) {
            let expected = |at: usize| {
                if across.contains(&(at % size.0)) && down.contains(&(at / size.0)) {
                    0xAA5500
                } else {
                    0
                }
            };
            assert!(
                painted(&filled_with("█", 6), size)
                    .iter()
                    .enumerate()
                    .all(|(at, &it)| it == expected(at)),
                "{size:?}"
            );
        }
    }

    #[test]
    fn every_stroke_has_the_same_weight_and_an_edge_of_one_pixel() {
        for size in SIZES {
            let (upright, level) =
                (painted(&filled_with("│", 15), size), painted(&filled_with("─", 15), size));
            let row = upright[size.1 / 2 * size.0..][..size.0].to_vec();
            let column: Vec<_> = level.into_iter().skip(size.0 / 2).step_by(size.0).collect();
            for (line, count) in [(row, 80), (column, 25)] {
                let strokes: Vec<_> =
                    line.split(|&it| it == 0).filter(|it| !it.is_empty()).collect();
                let weights: Vec<u32> =
                    strokes.iter().map(|it| it.iter().map(|it| it & 0xFF).sum()).collect();
                assert_eq!(strokes.len(), count);
                assert!(
                    weights.iter().all(|it| it.abs_diff(weights[0]) <= 3),
                    "{size:?}: {weights:?}"
                );
                assert!(
                    strokes.iter().all(|it| it.iter().filter(|&&it| it != 0xFFFFFF).count() <= 2)
                );
            }
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(40))]

        #[test]
        fn painting_the_changes_gives_the_same_picture_as_painting_it_all(
            size in (0..900_usize, 0..700_usize),
            prints in prop::collection::vec((1..=25_usize, 1..=80_usize, "[█Wg ]{1,3}"), 1..6),
        ) {
            let (mut raster, mut screen) = (raster_of(|_| ()), Screen::new(DOS_SIZE));
            let (scale, mut pixels) = (Scale::new(size.0, size.1), painted(&raster, size));
            for (row, column, text) in prints {
                raster.show(screen.locate(row, column).print(&text).clone(), Display::Window);
                raster.update().iter().for_each(|area| scale.paint(&raster, area, &mut pixels));
            }
            prop_assert!(pixels == painted(&raster, size));
        }
    }
}
