//! What is known about each move of a position, in the same terms for every kind of tic-tac-toe.

use super::Playable;

/// A move is a mistake if it costs more points of percent than this, by which an estimate may be out.
const NOISE: u8 = 5;

/// What a move leads to for whoever plays it. The first three are proved, and may count both sides' moves to the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    Win(Option<u8>),
    Draw(Option<u8>),
    Loss(Option<u8>),
    /// The chances in percent, with a draw as half a win.
    Estimate(u8),
}

impl Outlook {
    pub fn percent(self) -> u8 {
        match self {
            Self::Win(_) => 100,
            Self::Draw(_) => 50,
            Self::Loss(_) => 0,
            Self::Estimate(percent) => percent,
        }
    }

    /// The same, as the other side sees it.
    pub fn other(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves),
            Self::Draw(moves) => Self::Draw(moves),
            Self::Loss(moves) => Self::Win(moves),
            Self::Estimate(percent) => Self::Estimate(100 - percent),
        }
    }

    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    pub fn moves_to_end(self) -> Option<u8> {
        match self {
            Self::Win(moves) | Self::Draw(moves) | Self::Loss(moves) => moves,
            Self::Estimate(_) => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Appraisal<P: Playable> {
    pub chosen: P::Move,
    pub outlook: Outlook,
    /// The move, and then the best play by both sides.
    pub line: Vec<P::Move>,
    /// Only a searched game has one.
    pub reason: Option<P::Reason>,
}

impl<P: Playable> Appraisal<P> {
    /// The position after each move of the line, which is played from `start`.
    pub fn positions(&self, start: &P) -> Vec<P> {
        let mut positions: Vec<P> = Vec::new();
        for &chosen in &self.line {
            let before = positions.last().unwrap_or(start);
            positions.push(before.after(chosen).expect("a line has only legal moves"));
        }
        positions
    }
}

/// Of a position in which the game goes on.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis<P: Playable> {
    pub position: P,
    /// Every legal move: in order if the game is solved, and otherwise the best first.
    pub moves: Vec<Appraisal<P>>,
    /// The best moves to offer, with the one to point at first.
    pub hints: Vec<P::Move>,
}

impl<P: Playable> Analysis<P> {
    pub fn of(&self, chosen: P::Move) -> Option<&Appraisal<P>> {
        self.moves.iter().find(|appraisal| appraisal.chosen == chosen)
    }

    pub fn best(&self) -> &Appraisal<P> {
        self.of(self.hints[0]).expect("a hint is a legal move")
    }

    /// The best first: a quick win before a slow one, and a slow loss before a quick one.
    pub fn best_few(&self) -> Vec<&Appraisal<P>> {
        const FEW: usize = 3;
        let mut ranked: Vec<_> = self.moves.iter().collect();
        ranked.sort_by_key(|appraisal| {
            let delay = match appraisal.outlook {
                Outlook::Win(Some(moves)) => i16::from(moves),
                Outlook::Loss(Some(moves)) => -i16::from(moves),
                _ => 0,
            };
            (self.cost(appraisal), delay)
        });
        ranked.truncate(FEW);
        ranked
    }

    /// By how many points of percent a move is worse than the best.
    pub fn cost(&self, played: &Appraisal<P>) -> u8 {
        self.best().outlook.percent().saturating_sub(played.outlook.percent())
    }

    pub fn is_mistake(&self, played: &Appraisal<P>) -> bool {
        self.cost(played) > NOISE
    }

    /// The moves to name as better than a mistake: all that are as good as the best, if that is certain.
    pub fn holding_moves(&self) -> Vec<P::Move> {
        if !P::IS_SOLVED {
            return self.hints.clone();
        }
        let holding = self.moves.iter().filter(|appraisal| self.cost(appraisal) == 0);
        holding.map(|appraisal| appraisal.chosen).collect()
    }
}
