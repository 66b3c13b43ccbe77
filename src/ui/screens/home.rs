use std::time::Duration;

use arcade::knight::Puzzle;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::scores::records::{Duels, Game};
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::keys::{Action, Binding, Keys, key, option};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::screen::{Ctx, Note, Request, Screen, Shared};
use crate::ui::kit::sprites::{LOGO, Sprite};
use crate::ui::kit::stage;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::page::DOORS;
use crate::ui::screens::preview;
use crate::words::{counted, results};

/// The first entries of [`DOORS`].
const GAMES: [Game; 3] = [Game::TicTacToe, Game::Knight, Game::NotMyNumber];

const PITCHES: [&str; DOORS.len()] = [
    "Three in a row, against a computer that shows its working.",
    "Watch a knight visit every square, or try it yourself.",
    "Somewhere in the field lies a mine. Don't pick it.",
    "Your records, streaks and best times.",
    "Themes, motion, the mouse and more.",
];

#[derive(Default)]
pub struct Home {
    chosen: usize,
    knight_moves: usize,
}

impl Screen for Home {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        vec![
            key(Keys::Digits(1, DOORS.len() as u8), "open"),
            key(Keys::Arrows, "choose"),
            key(Action::Confirm, "open"),
            option(Action::Player, "player", &shared.settings().player),
        ]
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Digit(digit) => self.chosen = usize::from(digit) - 1,
            Action::Right | Action::Down => return self.chosen = (self.chosen + 1) % DOORS.len(),
            Action::Left | Action::Up => return self.chosen = (self.chosen + DOORS.len() - 1) % DOORS.len(),
            Action::Confirm => {}
            _ => return,
        }
        ctx.request(Request::OpenDoor(self.chosen));
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let is_touring =
            GAMES.get(self.chosen) == Some(&Game::Knight) && shared.has_motion() && stage::has_side(shared.size);
        is_touring.then(|| shared.animated(preview::KNIGHT_MILLIS))
    }

    fn tick(&mut self, _: &mut Ctx<'_>) {
        self.knight_moves += 1;
    }

    fn status(&self, _: &Shared) -> Note {
        Tone::Dim.note(PITCHES[self.chosen])
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Three games, with computer players that show their reasoning: press w in any game to see why.",
            "Esc comes back here and keeps your game. Scores are saved as you go. The keys h, j, k and l work as arrows, and you can click on anything.",
        ]
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if stage::has_side(canvas.buffer.area.as_size()) {
            self.draw_cabinets(canvas, area)
        } else {
            self.draw_list(canvas, area)
        }
    }
}

impl Home {
    fn draw_cabinets(&self, canvas: &mut Canvas<'_>, area: Rect) {
        // The knight's board needs 8 lines for each step of size, and the logo 4.
        let scale = ((area.height - 10) / 12).min((area.width / 3 - 6) / 16).max(1);
        let (gap, width) = (scale - 1, (16 * scale + 10).min(area.width / 3));
        let heights = [4 * scale, 1 + gap, 8 * scale + 6 + gap, gap, 2];
        let [logo, _, cabinets, _, buttons] = Layout::vertical(heights).flex(Flex::Center).areas(area);
        draw_logo(canvas, logo, Sprite::fitting(LOGO, logo.width, 2 * logo.height));

        let bays: [Rect; 3] = Layout::horizontal([width; 3]).flex(Flex::Center).spacing(2 * gap).areas(cabinets);
        for (index, (game, bay)) in GAMES.into_iter().zip(bays).enumerate() {
            let inner = Panel::new(self.label(index)).chosen(index == self.chosen).draw(canvas, bay);
            let [_, picture, record] =
                Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(2)]).areas(inner);
            match game {
                Game::TicTacToe => preview::tictactoe(canvas, picture),
                Game::Knight => preview::knight(canvas, picture, self.knight_moves),
                Game::NotMyNumber => preview::mine(canvas, picture),
            }
            let [headline, detail] = record_in(game, canvas.shared);
            canvas.centre(record, headline);
            canvas.centre(row_of(record, 1), Span::styled(detail, canvas.theme().dim));
            canvas.hot(bay, Action::Digit(index as u8 + 1));
        }

        for (index, bay) in (GAMES.len()..DOORS.len()).zip(bays) {
            let style = if index == self.chosen { canvas.theme().accent.reversed() } else { Style::new().bold() };
            let label = Span::styled(format!(" {} ", self.label(index)), style);
            let written = canvas.centre(Rect { y: buttons.y, ..bay }, label);
            canvas.hot(written, Action::Digit(index as u8 + 1));
        }
        let player = Span::styled(canvas.shared.settings().player.as_str(), canvas.theme().player(0));
        let written =
            canvas.centre(Rect { y: buttons.y, ..bays[2] }, vec![Span::styled("p ", canvas.theme().accent), player]);
        canvas.hot(written, Action::Player);
    }

    fn label(&self, index: usize) -> String {
        let label = format!("{} {}", index + 1, DOORS[index].title);
        if index == self.chosen { format!("[{label}]") } else { label }
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let [logo, list] = Layout::vertical([4, 7]).flex(Flex::Center).spacing(1).areas(area);
        draw_logo(canvas, logo, Sprite::fitting(LOGO, logo.width, 8).or_else(|| Some(Sprite::word("ARCADE"))));
        let mut panel = Panel::new("");
        for (index, door) in DOORS.iter().enumerate() {
            let record = GAMES.get(index).map(|&game| record_in(game, canvas.shared)).map(|[headline, _]| headline);
            let (title, record) = (
                format!("{} {}", index + 1, door.title).bold(),
                Span::styled(record.unwrap_or_default(), canvas.theme().dim),
            );
            panel = panel.entry(title, record, index == self.chosen, Action::Digit(index as u8 + 1));
        }
        panel.draw(canvas, centred(list, 44, list.height));
    }
}

fn draw_logo(canvas: &mut Canvas<'_>, area: Rect, logo: Option<Sprite>) {
    let theme = canvas.theme();
    logo.into_iter().for_each(|logo| logo.draw(canvas, area, |along| theme.glow(along)));
}

/// The player's record in a game, as a headline and a detail.
fn record_in(game: Game, shared: &Shared) -> [String; 2] {
    let player = shared.player();
    if game == Game::Knight {
        let watched = shared.scores.walks().map(|(.., walks)| walks.tours).sum();
        let solved = player.map_or(0, |player| player.levels_solved());
        return [format!("Ladder {solved} of {}", Puzzle::LEVELS), format!("{} watched", counted(watched, "tour"))];
    }
    let duels = player.map_or_else(Duels::default, |player| player.duels(game).clone());
    let total = duels.total();

    match game {
        Game::NotMyNumber if shared.scores.tournament.is_some() => ["Tournament on".into(), "Open to resume".into()],
        _ if total.games() == 0 && duels.practice.games() > 0 => ["Practice only".into(), "Play one unaided".into()],
        _ if total.games() == 0 => ["No games yet".into(), "Come and play".into()],
        _ => [results(game, total), format!("Best streak {}", duels.best_streak)],
    }
}
