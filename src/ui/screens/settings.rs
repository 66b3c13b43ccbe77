use std::time::Duration;

use ratatui::layout::{Constraint, Flex, Layout, Rect};

use super::context::Ctx;
use super::games::GAMES;
use super::screen::{Controls, Screen};
use super::summary::PICTURE_MILLIS;
use crate::settings::{Choice, Key, Pause, Setting, Settings, Source};
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::{heatmap, stage};

const ROWS: [(Key, &str, &str); 8] = [
    (Key::Theme, "Theme", "The colours of every screen. Choose light if the boards look too dark."),
    (Key::Colours, "Colours", "How many colours this terminal can show."),
    (Key::Ascii, "ASCII only", "For fonts that lack lines, blocks or the knight."),
    (Key::ReducedMotion, "Reduced motion", "No confetti or blasts, and tours appear finished."),
    (Key::Speed, "Animation speed", "How fast knights move and lines are drawn."),
    (Key::ThinkingPause, "Thinking pause", "How long the computer waits before its move."),
    (Key::Mouse, "Mouse", "Turn it off to select text as usual."),
    (Key::Keypad, "Keypad layout", "Tic-tac-toe with 7 8 9 on top, as on a numeric keypad."),
];

const PAUSES: [u16; 6] = [0, 200, 400, 700, 1000, 2000];

#[derive(Default)]
pub struct SettingsList {
    chosen: usize,
    ticks: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(isize),
    Turn(isize),
    TurnRow(usize),
}

impl Controls for SettingsList {
    type Action = Action;

    fn keys(&self, _: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.up_down("choose", Action::Choose);
        keys.left_right("change", Action::Turn);
        keys.key(Input::Confirm, "change", Action::Turn(1)).only_in_help();
        keys.items(Action::TurnRow);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Choose(lines) => self.chosen = self.chosen.saturating_add_signed(lines).min(ROWS.len() - 1),
            Action::Turn(steps) => self.turn(steps, ctx),
            Action::TurnRow(row) => {
                self.chosen = row;
                self.turn(1, ctx);
            }
        }
    }
}

impl Screen for SettingsList {
    fn new(_: &mut Ctx<'_>) -> Self {
        Self::default()
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let shows_speed = ROWS[self.chosen].0 == Key::Speed && shared.has_motion() && stage::has_side(shared.size);
        shows_speed.then(|| shared.animated(PICTURE_MILLIS))
    }

    fn tick(&mut self, _: &mut Ctx<'_>) {
        self.ticks += 1;
    }

    fn status(&self, shared: &Shared) -> Note {
        let (key, _, purpose) = ROWS[self.chosen];
        match shared.config.source(key) {
            Source::Config => Tone::Warning.note("The config file sets this, so a change here lasts until you quit."),
            Source::NoColor => Tone::Warning.note("NO_COLOR sets this, so a change here lasts until you quit."),
            _ => Tone::Dim.note(purpose),
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "A change shows at once, and is remembered for the next launch.",
            "A flag wins over the config file, and the config file wins over what you choose here. `arcade config` shows where each setting comes from.",
        ]
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let has_preview = stage::has_side(canvas.buffer.area.as_size());
        // It grows with the terminal, and the rows of the list spread out to match.
        let whole = centred(area, (area.width * 9 / 10).max(78), (area.height * 9 / 10).max(19));
        let spacing = if has_preview { usize::from(whole.height - 3) / ROWS.len() - 1 } else { 0 };
        let mut panel = Panel::new("Settings");
        for (index, (key, label, _)) in ROWS.into_iter().enumerate() {
            let value = shown(canvas.shared.settings(), key);
            let value = if index == self.chosen { format!("‹ {value} ›") } else { format!("{value}  ") };
            for _ in 0..spacing {
                panel = panel.blank();
            }
            panel = panel.entry(label, value, index == self.chosen, Input::Item(index));
        }
        if !has_preview {
            let [list, legend] =
                Layout::vertical([panel.height(40), 1]).flex(Flex::Center).areas(centred(area, 40, area.height));
            panel.draw(canvas, list);
            return heatmap::draw_legend(canvas, centred(legend, 36, 1), "first", "last");
        }
        let [list, picture] =
            Layout::horizontal([Constraint::Length(34 + whole.width / 20), Constraint::Fill(1)]).areas(whole);
        panel.draw(canvas, list);
        self.draw_preview(canvas, picture);
    }
}

impl SettingsList {
    fn turn(&self, steps: isize, ctx: &mut Ctx<'_>) {
        let (key, settings) = (ROWS[self.chosen].0, ctx.settings().clone());
        ctx.choose(match settings.get(key) {
            Setting::Theme(theme) => Setting::Theme(theme.turned(steps)),
            Setting::Colours(colours) => Setting::Colours(colours.turned(steps)),
            Setting::Speed(speed) => Setting::Speed(speed.turned(steps)),
            Setting::ThinkingPause(pause) => Setting::ThinkingPause(turned_pause(pause, steps)),
            Setting::Ascii(is_on) => Setting::Ascii(!is_on),
            Setting::ReducedMotion(is_on) => Setting::ReducedMotion(!is_on),
            Setting::Mouse(is_on) => Setting::Mouse(!is_on),
            Setting::Keypad(is_on) => Setting::Keypad(!is_on),
            other => other,
        });
    }

    fn draw_preview(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inner = Panel::new("Preview").draw(canvas, area);
        let [pictures, legend] = Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(inner);
        let places: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(1).areas(pictures);
        for (game, place) in GAMES.into_iter().zip(places) {
            game.draw_picture(canvas, place, self.ticks);
        }
        heatmap::draw_legend(canvas, row_of(legend, 0), "first", "last");
    }
}

fn turned_pause(pause: Pause, steps: isize) -> Pause {
    let place = PAUSES.partition_point(|&millis| millis <= pause.0) - 1;
    Pause(PAUSES[(place + PAUSES.len()).saturating_add_signed(steps) % PAUSES.len()])
}

fn shown(settings: &Settings, key: Key) -> String {
    match settings.get(key).to_toml() {
        toml::Value::Boolean(true) => "on".into(),
        toml::Value::Boolean(false) => "off".into(),
        toml::Value::String(name) => name,
        millis => format!("{millis} ms"),
    }
}
