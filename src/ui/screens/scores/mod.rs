mod panels;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Style;

use crate::scores::change::Change;
use crate::scores::records::{Game, Player};
use crate::ui::app::view::body;
use crate::ui::kit::canvas::{Canvas, Survey, centred};
use crate::ui::kit::dialog::{Dialog, Field};
use crate::ui::kit::help::draw_scrollbar;
use crate::ui::kit::keys::{Action, Binding, Keys, key};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::screen::{Ctx, News, Note, Request, Screen, Shared};
use crate::ui::kit::sprites::{Sprite, TROPHY};
use crate::ui::kit::theme::Tone;
use crate::ui::screens::page::DOORS;
use crate::ui::{Effect, Page};

const WIDEST: u16 = 132;

#[derive(Default)]
pub struct ScoreBoard {
    /// `None` for the overview.
    game: Option<Game>,
    /// How many players on from the one who is playing.
    viewed: usize,
    scroll: u16,
}

/// Panels with their places on a sheet that may be taller than the screen.
struct Sheet {
    panels: Vec<(Panel, Rect)>,
    size: Size,
}

impl Sheet {
    /// Fills lines of one or two panels, the two of a line made equally tall.
    fn new(lines: Vec<Vec<Panel>>, width: u16) -> Self {
        let (mut panels, mut y) = (Vec::new(), 0);
        let lines: Vec<_> =
            if width >= 74 { lines } else { lines.into_iter().flatten().map(|panel| vec![panel]).collect() };
        for line in lines {
            let each = width / line.len() as u16;
            let height = line.iter().map(|panel| panel.height(each)).max().unwrap_or(0);
            panels.extend((0..).zip(line).map(|(place, panel)| (panel, Rect::new(place * each, y, each, height))));
            y += height;
        }
        Self { panels, size: Size::new(width, y) }
    }
}

impl ScoreBoard {
    fn player(&self, shared: &Shared) -> Player {
        let active = shared.player().cloned().unwrap_or_else(|| Player::new(shared.settings().player.clone()));
        let others = shared.scores.players.iter().filter(|player| player.name != active.name);
        let count = others.clone().count() + 1;
        (self.viewed % count)
            .checked_sub(1)
            .and_then(|place| others.clone().nth(place))
            .cloned()
            .unwrap_or_else(|| active.clone())
    }

    fn sheet(&self, shared: &Shared, area: Rect) -> Sheet {
        let width = (area.width - 2).min(WIDEST) & !1;
        let player = self.player(shared);
        let lines = match self.game {
            None => panels::overview(&player, shared, width),
            Some(Game::Knight) => panels::knight(&player, shared, width),
            Some(game) => panels::duels(game, &player, shared, width),
        };
        Sheet::new(lines, width)
    }

    fn players(shared: &Shared) -> usize {
        shared.scores.players.len() + usize::from(shared.player().is_none())
    }
}

impl Screen for ScoreBoard {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        if shared.scores.is_empty() {
            return vec![key(Keys::Digits(1, 3), "play"), key(Action::Player, "name")];
        }
        let mut keys = vec![key(Keys::UpDown, "scroll")];
        keys.extend((Self::players(shared) > 1).then(|| key(Keys::LeftRight, "whose")));
        keys.extend([key(Action::Player, "name"), key(Action::Remove, "reset")]);
        keys
    }

    fn enter(&mut self, page: Page, ctx: &mut Ctx<'_>) {
        if let Page::Scores(game) = page {
            (self.game, self.scroll) = (game, 0);
        }
        ctx.effects.push(Effect::SyncScores);
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        let players = Self::players(ctx.shared);
        match action {
            Action::Digit(digit) => ctx.request(Request::OpenDoor(usize::from(digit) - 1)),
            Action::Left => self.viewed = (self.viewed + players - 1) % players,
            Action::Right => self.viewed = (self.viewed + 1) % players,
            Action::Remove => {
                ctx.request(Request::Ask(Dialog::yes_or_no("Reset", "Clear every player's scores? A backup is kept.")));
            }
            _ => {
                let area = body(ctx.shared.size);
                let limit = self.sheet(ctx.shared, area).size.height.saturating_sub(area.height);
                self.scroll = self.scroll.min(limit).saturating_add_signed(action.lines() as i16).min(limit);
            }
        }
    }

    fn answer(&mut self, _: Field, _: &str, ctx: &mut Ctx<'_>) -> Result<(), String> {
        ctx.record([Change::Reset]);
        ctx.request(Request::Tell(News::ScoresReset));
        Ok(())
    }

    fn notify(&mut self, _: &News, _: &mut Ctx<'_>) {
        self.viewed = 0;
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Totals are for life, and the latest 50 games are listed. A streak is wins in a row. Best moves is the share of your moves that a perfect player could have made.",
            "Practice games, in which why, a hint or undo was used, are counted apart and set no record. `arcade scores --format csv` exports it all.",
        ]
    }

    fn status(&self, shared: &Shared) -> Note {
        Tone::Dim.note(if shared.scores.is_empty() {
            String::new()
        } else {
            format!("Scores of {}", self.player(shared).name)
        })
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if canvas.shared.scores.is_empty() {
            return draw_invitation(canvas, area);
        }
        let sheet = self.sheet(canvas.shared, area);
        let mut whole = Buffer::empty(Rect::new(0, 0, sheet.size.width, sheet.size.height));
        let mut aside = Canvas { buffer: &mut whole, survey: Survey::default(), ..*canvas };
        aside.restyle(aside.buffer.area, canvas.theme().base);
        for (panel, place) in &sheet.panels {
            panel.draw(&mut aside, *place);
        }

        let (window, limit) =
            (centred(area, sheet.size.width, sheet.size.height), sheet.size.height.saturating_sub(area.height));
        for at in window.positions() {
            canvas.buffer[at] = whole[(at.x - window.x, at.y - window.y + self.scroll.min(limit))].clone();
        }
        if limit > 0 {
            draw_scrollbar(canvas, Rect { x: window.right(), width: 1, ..window }, self.scroll.min(limit), limit);
        }
    }
}

fn draw_invitation(canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let [picture, words, games] =
        Layout::vertical([(area.height - 8).min(14), 3, 5]).flex(Flex::Center).areas(centred(area, 38, area.height));
    Sprite::fitting(TROPHY, picture.width, 2 * picture.height)
        .into_iter()
        .for_each(|trophy| trophy.draw(canvas, picture, |_| theme.warning));
    canvas.paragraph(words, "No scores yet. Set the first record!", Style::new().bold());
    let doors = (1..=3).zip(&DOORS);
    let menu = doors.fold(Panel::new(""), |menu, (digit, door)| {
        menu.entry(format!("{digit} {}", door.title), "", false, Action::Digit(digit))
    });
    menu.draw(canvas, centred(games, 23, games.height));
}
