//! A game that has ended, gone through for the sake of one of its players.

use arcade::Seat;
use arcade::tictactoe::{Analysis, Appraisal, Mark, Verdict};
use arcade::ultimate::Mistake;

use super::{Playable, TicTacToe};
use crate::play::{Duel, Rules};

/// More than this many lessons from one game would not be remembered.
const LESSONS: usize = 3;

pub struct Review<P: Playable> {
    pub duel: Duel<TicTacToe<P>>,
    /// Whose chances and mistakes it is about.
    pub pupil: Seat,
    /// Of the position before each move, as far as they have come in.
    analyses: Vec<Analysis<P>>,
    /// For each of those, the cause of the move that was made, if it is a mistake that has one.
    causes: Vec<Option<Mistake>>,
}

impl<P: Playable> Review<P> {
    /// Of two people, it is for the one who lost.
    pub fn new(duel: Duel<TicTacToe<P>>) -> Self {
        let has_guest_lost = duel.player(Seat::Two).is_person() && duel.game().winner() == Some(Seat::One);
        Self {
            duel,
            pupil: if has_guest_lost { Seat::Two } else { Seat::One },
            analyses: Vec::new(),
            causes: Vec::new(),
        }
    }

    pub fn mark(&self) -> Mark {
        if self.duel.game().starter() == self.pupil { Mark::X } else { Mark::O }
    }

    pub fn moves(&self) -> usize {
        self.duel.game().moves.len()
    }

    /// The positions that it still needs an analysis of, in order.
    pub fn unanalysed(&self) -> &[P] {
        &self.duel.game().positions[self.analyses.len()..self.moves()]
    }

    /// Any analysis but the next that it needs is passed over.
    pub fn add(&mut self, analysis: Analysis<P>) {
        if self.unanalysed().first() == Some(&analysis.position) {
            let made = analysis.of(self.duel.game().moves[self.analyses.len()]);
            self.causes.push(made.and_then(|made| P::mistake(&analysis, made)));
            self.analyses.push(analysis);
        }
    }

    /// The choice that the mover had, and what they made of it.
    pub fn step(&self, index: usize) -> Option<(&Analysis<P>, &Appraisal<P>)> {
        let analysis = self.analyses.get(index)?;
        Some((analysis, analysis.of(self.duel.game().moves[index])?))
    }

    pub fn is_pupils(&self, index: usize) -> bool {
        self.duel.game().mover(index) == self.pupil
    }

    pub fn cause(&self, index: usize) -> Option<Mistake> {
        *self.causes.get(index)?
    }

    pub fn is_mistake(&self, index: usize) -> bool {
        self.step(index).is_some_and(|(analysis, made)| analysis.is_mistake(made))
    }

    /// The pupil's chances with the best move, and with the one that was made, whoever made it.
    pub fn chances(&self, index: usize) -> Option<[Verdict; 2]> {
        let (analysis, made) = self.step(index)?;
        let for_mover = [analysis.best().verdict, made.verdict];
        Some(if self.is_pupils(index) { for_mover } else { for_mover.map(Verdict::other) })
    }

    fn pupils_steps(&self) -> impl Iterator<Item = (usize, &Analysis<P>, &Appraisal<P>)> {
        let own = (0..self.moves()).filter(|&index| self.is_pupils(index));
        own.filter_map(|index| self.step(index).map(|(analysis, made)| (index, analysis, made)))
    }

    /// How often the pupil avoided a mistake, and how often there was one to make.
    pub fn accuracy(&self) -> (usize, usize) {
        let mut avoided = 0;
        let mut choices = 0;
        for (_, analysis, made) in self.pupils_steps() {
            if analysis.moves.iter().any(|other| analysis.is_mistake(other)) {
                choices += 1;
                avoided += usize::from(!analysis.is_mistake(made));
            }
        }
        (avoided, choices)
    }

    /// The pupil's costliest mistakes, led by those with a plain cause. There are none until all is analysed.
    pub fn lessons(&self) -> Vec<usize> {
        if !self.unanalysed().is_empty() {
            return Vec::new();
        }
        let mut mistakes: Vec<_> = self.pupils_steps().filter(|&(index, ..)| self.is_mistake(index)).collect();
        mistakes.sort_by_key(|(_, analysis, made)| analysis.cost(made));
        let mut costliest: Vec<_> = mistakes.iter().rev().take(LESSONS).map(|&(index, ..)| index).collect();
        costliest.sort_by_key(|&index| (self.causes[index].is_none(), index));
        costliest
    }
}
