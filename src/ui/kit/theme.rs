//! Colours by role, resolved once for the theme and for what the terminal can show.

use std::array;

use ratatui::style::{Color, Style};

use crate::settings::Settings;
use crate::settings::{Colours, ThemeName};

const RAMP_STEPS: usize = 64;
const GLOW_STEPS: usize = 24;

/// What the terminal can show.
#[derive(Debug, Clone, Copy)]
pub struct Abilities {
    /// `None` for no colour at all.
    pub colours: Option<Colours>,
    pub is_unicode: bool,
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

type Rgb = [u8; 3];

/// A theme in full colour, as 0xRRGGBB.
struct Palette {
    /// Text and background, where the theme does not leave those to the terminal.
    base: Option<[u32; 2]>,
    dim: u32,
    frame: u32,
    accent: u32,
    /// Good, warning and bad.
    tones: [u32; 3],
    /// X and O.
    marks: [u32; 2],
    players: [u32; 8],
    /// Dark, light and lit.
    squares: [u32; 3],
    /// On the squares: bright text, faint text and the cursor.
    inks: [u32; 3],
    ramp: fn(f64) -> colorous::Color,
}

/// Its text colours are mid-tones, to be read on a dark terminal and on a light one.
const DEFAULT: Palette = Palette {
    base: None,
    dim: 0x7b8396,
    frame: 0x5c657a,
    accent: 0x9470f0,
    tones: [0x23a05a, 0xc27e00, 0xe8484f],
    marks: [0xf2527a, 0x1b9ad9],
    players: [0xc27e00, 0x0f9f93, 0xd957c4, 0x4f87f5, 0x6c9c12, 0xe8642c, 0x9470f0, 0xa8826b],
    squares: [0x232938, 0x2e3548, 0x414b66],
    inks: [0xf2f4f8, 0x8790a6, 0xffd866],
    ramp: |t| colorous::VIRIDIS.eval_continuous(0.08 + 0.92 * t),
};

const NEON: Palette = Palette {
    base: Some([0xf0e8ff, 0x0d0221]),
    dim: 0x9a86c8,
    frame: 0x7a2bd6,
    accent: 0xff4fd8,
    tones: [0x39ff9c, 0xffe14d, 0xff5470],
    marks: [0xff2e9a, 0x1ff0ff],
    players: [0xffe14d, 0x39ff9c, 0xff8a3d, 0x6fa8ff, 0xd98bff, 0xb6ff3d, 0xff7ab8, 0x7df9ff],
    squares: [0x1c0b3d, 0x291257, 0x452087],
    inks: [0xffffff, 0x9a86c8, 0xffe14d],
    ramp: |t| colorous::PLASMA.eval_continuous(0.06 + 0.94 * t),
};

const AMBER: Palette = Palette {
    base: Some([0xffb000, 0x140c00]),
    dim: 0xb07a10,
    frame: 0x7a5200,
    accent: 0xffd27a,
    tones: [0xffe2a8, 0xffc640, 0xff7a29],
    marks: [0xff9a1f, 0xffe2a8],
    players: [0xffd27a, 0xff8c1a, 0xffe9bf, 0xd99a2b, 0xffb000, 0xe87b3a, 0xf0c987, 0xc98a00],
    squares: [0x261800, 0x352200, 0x573900],
    inks: [0xffd27a, 0xb07a10, 0xfff4dc],
    ramp: |t| colorous::YELLOW_ORANGE_BROWN.eval_continuous(1.0 - 0.85 * t),
};

const HIGH_CONTRAST: Palette = Palette {
    base: Some([0xffffff, 0x000000]),
    dim: 0xd0d0d0,
    frame: 0xffffff,
    accent: 0xffff00,
    tones: [0x5fff87, 0xffd700, 0xff8787],
    marks: [0xffaf00, 0x5fd7ff],
    players: [0xffff5f, 0x5fffd7, 0xff87ff, 0x87afff, 0xafff5f, 0xffaf87, 0xd7afff, 0xffffff],
    squares: [0x1c1c1c, 0x3a3a3a, 0x585858],
    inks: [0xffffff, 0xd0d0d0, 0xffff00],
    ramp: |t| colorous::CIVIDIS.eval_continuous(t),
};

#[derive(Debug, Clone)]
pub struct Theme {
    pub has_colour: bool,
    /// Whether there are enough shades to tell squares apart without lines.
    pub has_shades: bool,
    pub is_ascii: bool,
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
    pub cursor: Color,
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
            ThemeName::Default => &DEFAULT,
            ThemeName::Neon => &NEON,
            ThemeName::Amber => &AMBER,
            ThemeName::HighContrast => &HIGH_CONTRAST,
            ThemeName::NoColour => return Self::without_colour(is_ascii),
        };
        match colours {
            Colours::Basic => Self::basic(settings.theme, is_ascii),
            Colours::Indexed => Self::shaded(palette, is_ascii, |[red, green, blue]| {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
            }),
            Colours::True | Colours::Auto => Self::shaded(palette, is_ascii, Color::from),
        }
    }

    fn shaded(palette: &Palette, is_ascii: bool, convert: fn(Rgb) -> Color) -> Self {
        let colour = |hex: u32| convert(rgb(hex));
        let text = |hex: u32| Style::new().fg(colour(hex));
        let ([good, warning, bad], [dark, light, lit_square], [ink, faint_ink, cursor]) =
            (palette.tones.map(colour), palette.squares.map(colour), palette.inks.map(colour));
        let (black, white) = (convert([0; 3]), convert([255; 3]));
        let stops = [palette.marks[0], palette.accent, palette.marks[1]].map(rgb);
        Self {
            has_colour: true,
            has_shades: true,
            is_ascii,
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
            cursor,
            ramp: array::from_fn(|step| {
                let shade = (palette.ramp)(step as f64 / (RAMP_STEPS - 1) as f64).into_array();
                (convert(shade), if contrast(shade, [0; 3]) > contrast(shade, [255; 3]) { black } else { white })
            }),
            glow: array::from_fn(|step| {
                let (stop, along) = (step / (GLOW_STEPS / 2), step % (GLOW_STEPS / 2));
                let mix = |from: u8, to: u8| {
                    (usize::from(from) * (GLOW_STEPS / 2 - along) + usize::from(to) * along) / (GLOW_STEPS / 2)
                };
                convert(array::from_fn(|channel| mix(stops[stop][channel], stops[stop + 1][channel]) as u8))
            }),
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
            frame: Style::new().fg(DarkGray),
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
            cursor: LightYellow,
            ramp: array::from_fn(|step| heat[step * heat.len() / RAMP_STEPS]),
            glow: array::from_fn(|step| [LightRed, accent, Cyan][step * 3 / GLOW_STEPS]),
            ..Self::without_colour(is_ascii)
        }
    }

    fn without_colour(is_ascii: bool) -> Self {
        let none = Color::Reset;
        Self {
            has_colour: false,
            has_shades: false,
            is_ascii,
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
            cursor: none,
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
            Tone::Event if self.has_shades => Style::new().fg(self.dark_ink).bg(self.cursor).bold(),
            Tone::Event => Style::new().reversed().bold(),
        }
    }
}

fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// The contrast ratio of WCAG, from 1 to 21, with the sRGB curve taken as a power of 2.2.
fn contrast(a: Rgb, b: Rgb) -> f64 {
    let luminance = |colour: Rgb| -> f64 {
        colour
            .iter()
            .zip([0.2126, 0.7152, 0.0722])
            .map(|(&channel, weight)| (f64::from(channel) / 255.0).powf(2.2) * weight)
            .sum()
    };
    let [a, b] = [a, b].map(|colour| luminance(colour) + 0.05);
    a.max(b) / a.min(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_readable_on_its_background_and_the_default_on_black_and_white_alike() {
        for (palette, least) in [(DEFAULT, 3.0), (NEON, 4.5), (AMBER, 4.5), (HIGH_CONTRAST, 7.0)] {
            let papers = palette.base.map_or(vec![0x000000, 0xffffff], |[_, paper]| vec![paper]);
            for ink in [&[palette.dim, palette.accent][..], &palette.tones, &palette.marks, &palette.players].concat() {
                assert!(papers.iter().all(|&paper| contrast(rgb(ink), rgb(paper)) >= least), "{ink:06x}");
            }
            for ink in [&palette.inks[..], &palette.marks].concat() {
                assert!(contrast(rgb(ink), rgb(palette.squares[1])) >= 3.0, "{ink:06x} on a square");
            }
        }
    }

    #[test]
    fn every_ramp_grows_lighter_so_that_it_needs_no_sense_of_hue() {
        for palette in [DEFAULT, NEON, AMBER, HIGH_CONTRAST] {
            let lightness: Vec<_> =
                (0..=16).map(|step| contrast((palette.ramp)(f64::from(step) / 16.0).into_array(), [0; 3])).collect();
            assert!(lightness.is_sorted(), "{lightness:?}");
        }
    }
}
