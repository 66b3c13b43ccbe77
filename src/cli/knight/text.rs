use std::io::{self, Write};

use arcade::knight::Tour;

use super::ExperimentReport;
use crate::settings::board_text;
use crate::words::{counted, grouped, tour_ending};

const LENGTHS_PER_LINE: u64 = 10;

impl ExperimentReport {
    pub(super) fn title(&self) -> String {
        let tours = counted(self.tours, "tour");
        let knight = self.knight_name();
        let board = self.knight.board();
        let mut title = format!("{tours} by the {knight} knight on {}, seed {}", board_text(board), self.seed);
        if let Some(start) = self.start {
            title += &format!(", from {}", board.name(start));
        }
        if self.is_closed {
            title += ", closed";
        }
        title
    }

    pub(super) fn text(&mut self) -> io::Result<()> {
        let title = self.title();
        let tours = self.tours;
        writeln!(self.out, "{title}\n")?;
        let width = self.knight.board().area().to_string().len() + 1;
        if !self.is_summary {
            writeln!(self.out, "Length of each tour, in moves:")?;
        }
        self.run(|out, index, moves| match index + 1 {
            count if count == tours => writeln!(out, "{moves:width$}\n"),
            count if count.is_multiple_of(LENGTHS_PER_LINE) => writeln!(out, "{moves:width$}"),
            _ => write!(out, "{moves:width$}"),
        })?;
        writeln!(self.out, "Average: {:.2} moves", self.experiment.average())?;
        writeln!(self.out, "Longest: {}", counted(self.experiment.longest().into(), "move"))?;
        writeln!(self.out, "Complete: {} of {}", grouped(self.experiment.complete()), grouped(tours))?;
        match self.tour_to_show() {
            Some(tour) => self.numbered_board(&tour, width),
            None => Ok(()),
        }
    }

    fn numbered_board(&mut self, tour: &Tour, width: usize) -> io::Result<()> {
        writeln!(
            self.out,
            "\nThe longest tour ({}), with its squares numbered from 1 at the start:",
            tour_ending(tour)
        )?;
        for row in tour.visit_numbers().chunks(tour.board().cols().into()) {
            for &number in row {
                match number {
                    0 => write!(self.out, "{:>width$}", ".")?,
                    _ => write!(self.out, "{number:width$}")?,
                }
            }
            writeln!(self.out)?;
        }
        Ok(())
    }
}
