//! Colours by role, resolved once for the theme and for what the terminal can show.

use std::array;

use ratatui::style::{Color, Style};

use super::palette::{self, Palette, Rgb, contrast, rgb};
use crate::settings::{Colours, Settings, ThemeName};

const RAMP_STEPS: usize = 64;
const GLOW_STEPS: usize = 24;

/// What the terminal can show.
#[derive(Debug, Clone, Copy)]
pub struct Abilities {
    /// `None` for no colour at all.
    pub colours: Option<Colours>,
    pub is_unicode: bool,
    /// Whether its background is light, once it has said.
    pub is_light: Option<bool>,
}

/// The mood of a sentence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Dim,
    Good,
    Warning,
    Bad,
    /// A win or a record.
    Event,
}

#[derive(Debug, Clone)]
pub struct Theme {
    pub has_colour: bool,
    /// Whether there are enough shades to tell squares apart without lines.
    pub has_shades: bool,
    pub is_ascii: bool,
    /// If not, the background may be dark or light.
    pub knows_background: bool,
    pub base: Style,
    pub dim: Style,
    pub frame: Style,
    pub accent: Style,
    pub good: Color,
    pub warning: Color,
    pub bad: Color,
    pub marks: [Color; 2],
    pub players: [Color; 8],
    /// Dark and light.
    pub squares: [Color; 2],
    pub lit_square: Color,
    pub ink: Color,
    pub faint_ink: Color,
    /// For text on a bright square.
    pub dark_ink: Color,
    /// For text on `good`, `bad` or a mark's colour, which a light theme makes dark.
    pub tone_ink: Color,
    /// As ink on a square.
    pub cursor: Color,
    /// The cursor as a whole square, under `dark_ink`.
    pub highlight: Color,
    /// The knight's square, which is like no hole on any background, and its ink.
    pub knight: (Color, Color),
    /// The mine: in shadow, in the light, and its glint.
    pub steel: [Color; 3],
    /// Each shade of heat, and the ink that stands out on it.
    ramp: [(Color, Color); RAMP_STEPS],
    glow: [Color; GLOW_STEPS],
}

impl Theme {
    pub fn new(settings: &Settings, terminal: Abilities) -> Self {
        let is_ascii = settings.ascii || !terminal.is_unicode;
        let colours = if settings.colours == Colours::Auto { terminal.colours } else { Some(settings.colours) };
        let Some(colours) = colours else { return Self::without_colour(is_ascii) };
        let palette = match settings.theme {
            ThemeName::Default if terminal.is_light == Some(true) => &palette::DEFAULT_ON_LIGHT,
            ThemeName::Light => &palette::LIGHT,
            ThemeName::Default => &palette::DEFAULT,
            ThemeName::Neon => &palette::NEON,
            ThemeName::Amber => &palette::AMBER,
            ThemeName::HighContrast => &palette::HIGH_CONTRAST,
            ThemeName::NoColour => return Self::without_colour(is_ascii),
        };
        let theme = match colours {
            Colours::Basic if settings.theme == ThemeName::Light => Self::basic_light(is_ascii),
            Colours::Basic => Self::basic(settings.theme, is_ascii),
            Colours::Indexed => Self::shaded(palette, is_ascii, |[red, green, blue]| {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
            }),
            Colours::True | Colours::Auto => Self::shaded(palette, is_ascii, Color::from),
        };
        Self { knows_background: theme.base.bg.is_some() || terminal.is_light.is_some(), ..theme }
    }

    fn shaded(palette: &Palette, is_ascii: bool, convert: fn(Rgb) -> Color) -> Self {
        let colour = |hex: u32| convert(rgb(hex));
        let text = |hex: u32| Style::new().fg(colour(hex));
        let [good, warning, bad] = palette.tones.map(colour);
        let [dark, light, lit_square] = palette.squares.map(colour);
        let [ink, faint_ink, cursor] = palette.inks.map(colour);
        let (black, white) = (convert([0; 3]), convert([255; 3]));
        let with_ink = |paper: Rgb| (convert(paper), if is_pale(paper) { black } else { white });
        let stops = [palette.marks[0], palette.accent, palette.marks[1]].map(rgb);
        Self {
            has_colour: true,
            has_shades: true,
            is_ascii,
            knows_background: false,
            base: palette.base.map_or(Style::new(), |[ink, paper]| text(ink).bg(colour(paper))),
            dim: text(palette.dim),
            frame: text(palette.frame),
            accent: text(palette.accent).bold(),
            good,
            warning,
            bad,
            marks: palette.marks.map(colour),
            players: palette.players.map(colour),
            squares: [dark, light],
            lit_square,
            ink,
            faint_ink,
            dark_ink: black,
            tone_ink: with_ink(rgb(palette.tones[0])).1,
            cursor,
            highlight: colour(palette.highlight),
            knight: palette.knight.map(colour).into(),
            steel: [rgb(palette.dim).map(|channel| channel / 2), rgb(palette.dim), [240; 3]].map(convert),
            ramp: array::from_fn(|step| with_ink((palette.ramp)(step as f64 / (RAMP_STEPS - 1) as f64).into_array())),
            glow: array::from_fn(|step| convert(gradient(stops, step))),
        }
    }

    /// The nearest of 16 colours is mostly grey, so these are picked by name instead.
    fn basic(name: ThemeName, is_ascii: bool) -> Self {
        use Color::{
            Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightMagenta, LightRed, LightYellow, Magenta, Red,
            White, Yellow,
        };
        let (base, accent) = match name {
            ThemeName::Amber => (Style::new().fg(Yellow).bg(Black), LightYellow),
            ThemeName::HighContrast => (Style::new().fg(White).bg(Black), LightYellow),
            ThemeName::Neon => (Style::new().fg(White).bg(Black), LightMagenta),
            _ => (Style::new(), Magenta),
        };
        let heat = [(Blue, White), (Magenta, White), (Green, Black), (Cyan, Black), (LightYellow, Black)];
        Self {
            has_colour: true,
            base,
            // Some palettes make bright black the background, so frames keep the colour of text.
            frame: Style::new().dim(),
            accent: Style::new().fg(accent).bold(),
            good: Green,
            // Yellow cannot be read on a light terminal.
            warning: if base.bg.is_some() { Yellow } else { Magenta },
            bad: LightRed,
            marks: [LightRed, Cyan],
            players: [Green, Magenta, LightBlue, Red, Cyan, Yellow, LightMagenta, LightRed],
            squares: [Black, Black],
            lit_square: DarkGray,
            ink: White,
            faint_ink: Gray,
            dark_ink: Black,
            tone_ink: Black,
            cursor: LightYellow,
            highlight: LightYellow,
            knight: (LightRed, Black),
            steel: [Blue, LightBlue, White],
            ramp: array::from_fn(|step| heat[step * heat.len() / RAMP_STEPS]),
            glow: array::from_fn(|step| [LightRed, accent, Cyan][step * 3 / GLOW_STEPS]),
            ..Self::without_colour(is_ascii)
        }
    }

    fn basic_light(is_ascii: bool) -> Self {
        Self {
            base: Style::new().fg(Color::Black).bg(Color::White),
            marks: [Color::Red, Color::Blue],
            squares: [Color::Gray; 2],
            lit_square: Color::LightCyan,
            ink: Color::Black,
            faint_ink: Color::Black,
            cursor: Color::LightRed,
            ..Self::basic(ThemeName::Default, is_ascii)
        }
    }

    fn without_colour(is_ascii: bool) -> Self {
        let none = Color::Reset;
        Self {
            has_colour: false,
            has_shades: false,
            is_ascii,
            knows_background: false,
            base: Style::new(),
            dim: Style::new(),
            frame: Style::new(),
            accent: Style::new().bold(),
            good: none,
            warning: none,
            bad: none,
            marks: [none; 2],
            players: [none; 8],
            squares: [none; 2],
            lit_square: none,
            ink: none,
            faint_ink: none,
            dark_ink: none,
            tone_ink: none,
            cursor: none,
            highlight: none,
            knight: (none, none),
            steel: [none; 3],
            ramp: [(none, none); RAMP_STEPS],
            glow: [none; GLOW_STEPS],
        }
    }

    /// The shade for a heat of 0 to 1, and the ink that stands out on it.
    pub fn heat(&self, heat: f64) -> (Color, Color) {
        self.ramp[((heat * RAMP_STEPS as f64) as usize).min(RAMP_STEPS - 1)]
    }

    /// The logo's gradient, from 0 to 1.
    pub fn glow(&self, along: f64) -> Color {
        self.glow[((along * GLOW_STEPS as f64) as usize).min(GLOW_STEPS - 1)]
    }

    pub fn square(&self, row: u16, col: u16) -> Color {
        self.squares[usize::from(row % 2 != col % 2)]
    }

    /// Whether a cell can hold two colours, one above the other.
    pub fn has_half_blocks(&self) -> bool {
        self.has_colour && !self.is_ascii
    }

    /// Whether a chart can be painted in pixels of many shades.
    pub fn has_fine_pixels(&self) -> bool {
        self.has_half_blocks() && self.has_shades
    }

    pub fn player(&self, index: usize) -> Style {
        Style::new().fg(self.players[index % self.players.len()]).bold()
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Dim => self.dim,
            Tone::Good => Style::new().fg(self.good).bold(),
            Tone::Warning => Style::new().fg(self.warning).bold(),
            Tone::Bad => Style::new().fg(self.bad).bold(),
            Tone::Event if self.has_shades => Style::new().fg(self.dark_ink).bg(self.highlight).bold(),
            Tone::Event => Style::new().reversed().bold(),
        }
    }
}

/// One of the [`GLOW_STEPS`] colours on the way from the first stop, through the second, to the third.
fn gradient(stops: [Rgb; 3], step: usize) -> Rgb {
    const STEPS_BETWEEN: usize = GLOW_STEPS / 2;
    let from = stops[step / STEPS_BETWEEN];
    let to = stops[step / STEPS_BETWEEN + 1];
    let along = step % STEPS_BETWEEN;
    array::from_fn(|channel| {
        let weighted = usize::from(from[channel]) * (STEPS_BETWEEN - along) + usize::from(to[channel]) * along;
        (weighted / STEPS_BETWEEN) as u8
    })
}

/// Whether black stands out on it better than white does.
pub fn is_pale(colour: Rgb) -> bool {
    contrast(colour, [0; 3]) > contrast(colour, [255; 3])
}
