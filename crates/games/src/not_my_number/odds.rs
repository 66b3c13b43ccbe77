//! The game solved exactly. Chances are kept as counts of mine positions, so ties are real.

use std::sync::LazyLock;

use super::Interval;

/// For each size of interval, the mine positions with which the mover loses under best play.
static LOSING: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut losing = vec![0];
    for size in 1..=Interval::MAX {
        let splits = losing.iter().zip(losing.iter().rev());
        let winning = splits.map(|(below, above)| below + above).max().unwrap_or(0);
        losing.push(size - winning);
    }
    losing
});

impl Interval {
    /// The mover's chance of winning after picking `number`, if both then play their best.
    /// `None` if the number is outside.
    pub fn chance(self, number: u16) -> Option<f64> {
        self.numbers().contains(&number).then(|| self.share(self.winning_mines(number)))
    }

    /// The mover's chance of winning with the best pick.
    pub fn best_chance(self) -> f64 {
        self.share(self.most_winning_mines())
    }

    /// The picks that have the best chance. There is always one.
    pub fn best_picks(self) -> impl Iterator<Item = u16> {
        self.numbers().filter(move |&number| self.is_best(number))
    }

    /// Whether `number` is one of the best picks.
    pub fn is_best(self, number: u16) -> bool {
        self.numbers().contains(&number) && self.winning_mines(number) == self.most_winning_mines()
    }

    /// The sum behind [`chance`](Self::chance): of the mines below `number`, and of those above, how
    /// many the mover wins with after picking it. `None` if the number is outside.
    ///
    /// ```
    /// # use arcade_games as arcade;
    /// let field = arcade::not_my_number::Interval::new(1, 7).unwrap();
    /// assert_eq!(field.winning_mines_by_side(2), Some([1, 3]));
    /// assert_eq!(field.chance(2), Some(4.0 / 7.0));
    /// ```
    pub fn winning_mines_by_side(self, number: u16) -> Option<[u16; 2]> {
        self.numbers().contains(&number).then(|| self.sides(number).map(|side| LOSING[side]))
    }

    pub(super) fn winning_mines(self, number: u16) -> u16 {
        self.sides(number).iter().map(|&side| LOSING[side]).sum()
    }

    pub(super) fn most_winning_mines(self) -> u16 {
        self.size() - LOSING[usize::from(self.size())]
    }

    pub(super) fn share(self, mines: u16) -> f64 {
        f64::from(mines) / f64::from(self.size())
    }
}
