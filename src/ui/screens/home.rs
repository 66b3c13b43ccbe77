use std::time::Duration;

use arcade::Seat;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use strum::VariantArray;

use super::context::{Ctx, Request};
use super::games::GAMES;
use super::names;
use super::page::MenuEntry;
use super::screen::{Controls, Screen};
use super::summary::PICTURE_MILLIS;
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::sprites::{LOGO, Sprite};
use crate::ui::kit::stage;
use crate::ui::kit::theme::Tone;

const ENTRIES: &[MenuEntry] = MenuEntry::VARIANTS;

#[derive(Clone, Copy)]
pub enum Action {
    Open(u8),
    OpenChosen,
    Choose(Step),
    ChangeName,
}

#[derive(Default)]
pub struct Home {
    chosen: usize,
    ticks: usize,
}

impl Controls for Home {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.digits(1..=ENTRIES.len() as u8, "open", Action::Open);
        keys.arrows("choose", Action::Choose);
        keys.key(Input::Confirm, "open", Action::OpenChosen);
        keys.key('p', "player", Action::ChangeName).as_option(&shared.player().name);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Open(digit) => {
                self.chosen = usize::from(digit) - 1;
                self.act(Action::OpenChosen, ctx);
            }
            Action::OpenChosen => ctx.request(Request::Open(ENTRIES[self.chosen].page(ctx.shared), None)),
            Action::Choose(step) => {
                self.chosen = (self.chosen + ENTRIES.len()).saturating_add_signed((step.down + step.right).into())
                    % ENTRIES.len();
            }
            Action::ChangeName => names::ask(Seat::One, ctx),
        }
    }

    fn answer(&mut self, _: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        names::answer(Seat::One, answer, ctx)
    }
}

impl Screen for Home {
    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let is_moving =
            GAMES.get(self.chosen)?.has_moving_picture() && shared.has_motion() && stage::has_side(shared.size);
        is_moving.then(|| shared.animated(PICTURE_MILLIS))
    }

    fn tick(&mut self, _: &mut Ctx<'_>) {
        self.ticks += 1;
    }

    fn status(&self, _: &Shared) -> Note {
        Tone::Dim.note(match ENTRIES[self.chosen] {
            MenuEntry::Scores => "Your records, streaks and best times.",
            MenuEntry::Settings => "Themes, motion, the mouse and more.",
            _ => GAMES[self.chosen].pitch(),
        })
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
            game.draw_picture(canvas, picture, self.ticks);
            let [headline, detail] = game.card(&canvas.shared.profile_or_new(), canvas.shared);
            canvas.centre(record, headline);
            canvas.centre(row_of(record, 1), Span::styled(detail, canvas.theme().dim));
            canvas.hot(bay, Input::Digit(index as u8 + 1));
        }

        for (index, bay) in (GAMES.len()..ENTRIES.len()).zip(bays) {
            let style = if index == self.chosen { canvas.theme().accent.reversed() } else { Style::new().bold() };
            let label = Span::styled(format!(" {} ", self.label(index)), style);
            let written = canvas.centre(Rect { y: buttons.y, ..bay }, label);
            canvas.hot(written, Input::Digit(index as u8 + 1));
        }
        let player = Span::styled(canvas.shared.player().name.as_str(), canvas.theme().player(0));
        let written =
            canvas.centre(Rect { y: buttons.y, ..bays[2] }, vec![Span::styled("p ", canvas.theme().accent), player]);
        canvas.hot(written, Input::Letter('p'));
    }

    fn label(&self, index: usize) -> String {
        let label = format!("{} {}", index + 1, ENTRIES[index].title());
        if index == self.chosen { format!("[{label}]") } else { label }
    }

    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let [logo, list] = Layout::vertical([4, 7]).flex(Flex::Center).spacing(1).areas(area);
        draw_logo(canvas, logo, Sprite::fitting(LOGO, logo.width, 8).or_else(|| Some(Sprite::word("ARCADE"))));
        let mut panel = Panel::new("");
        for (index, door) in ENTRIES.iter().enumerate() {
            let record = GAMES
                .get(index)
                .map(|&game| game.card(&canvas.shared.profile_or_new(), canvas.shared))
                .map(|[headline, _]| headline);
            let (title, record) = (
                format!("{} {}", index + 1, door.title()).bold(),
                Span::styled(record.unwrap_or_default(), canvas.theme().dim),
            );
            panel = panel.entry(title, record, index == self.chosen, Input::Digit(index as u8 + 1));
        }
        panel.draw(canvas, centred(list, 44, list.height));
    }
}

fn draw_logo(canvas: &mut Canvas<'_>, area: Rect, logo: Option<Sprite>) {
    let theme = canvas.theme();
    logo.into_iter().for_each(|logo| logo.draw(canvas, area, |along| theme.glow(along)));
}
