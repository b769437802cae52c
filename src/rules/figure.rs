//! The figure that grows by a step with each miss.

pub const MOST_STEPS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    taken: usize,
    steps: usize,
}

impl Figure {
    pub fn new(steps: usize) -> Self {
        Self { taken: 0, steps }
    }

    pub fn step(&mut self) {
        self.taken = self.steps.min(self.taken + 1);
    }

    pub fn is_done(self) -> bool {
        self.taken == self.steps
    }

    pub fn reset(&mut self) {
        self.taken = 0;
    }

    pub fn steps_taken(self) -> usize {
        self.taken
    }

    pub fn steps_left(self) -> usize {
        self.steps - self.taken
    }

    /// Which of a drawing's `pictures` steps to show, with 0 for the empty scene.
    /// The last is kept for the last miss, however many are allowed.
    pub fn picture(self, pictures: usize) -> usize {
        if self.is_done() {
            pictures
        } else {
            (self.taken * pictures).div_ceil(self.steps).min(pictures - 1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pictures_over(misses: usize) -> Vec<usize> {
        (0..=misses).map(|taken| Figure { taken, steps: misses }.picture(6)).collect()
    }

    #[test]
    fn a_drawing_spreads_over_any_number_of_misses() {
        assert_eq!(pictures_over(6), [0, 1, 2, 3, 4, 5, 6]);
        assert_eq!(pictures_over(1), [0, 6]);
        assert_eq!(pictures_over(3), [0, 2, 4, 6]);
        assert_eq!(pictures_over(10), [0, 1, 2, 2, 3, 3, 4, 5, 5, 5, 6]);
    }

    #[test]
    fn a_finished_figure_stays_so_until_it_is_reset() {
        let mut figure = Figure::new(1);
        figure.step();
        figure.step();
        assert!(figure.is_done());
        figure.reset();
        assert_eq!(figure, Figure::new(1));
    }
}
