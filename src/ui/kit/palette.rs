//! The themes in full colour.

pub type Rgb = [u8; 3];

/// A theme in full colour, as 0xRRGGBB.
pub struct Palette {
    /// Text and background, where the theme does not leave those to the terminal.
    pub base: Option<[u32; 2]>,
    pub dim: u32,
    pub frame: u32,
    pub accent: u32,
    /// Good, warning and bad.
    pub tones: [u32; 3],
    /// X and O.
    pub marks: [u32; 2],
    pub players: [u32; 8],
    /// Dark, light and lit.
    pub squares: [u32; 3],
    /// On the squares: strong text, faint text and the cursor.
    pub inks: [u32; 3],
    pub highlight: u32,
    /// The knight's square, and the knight.
    pub knight: [u32; 2],
    pub ramp: fn(f64) -> colorous::Color,
}

/// Its text colours are mid-tones, to be read on a dark terminal and on a light one.
pub const DEFAULT: Palette = Palette {
    base: None,
    dim: 0x7b8396,
    frame: 0x5c657a,
    accent: 0x9470f0,
    tones: [0x23a05a, 0xc27e00, 0xe8484f],
    marks: [0xf2527a, 0x1b9ad9],
    players: [0xc27e00, 0x0f9f93, 0xd957c4, 0x4f87f5, 0x6c9c12, 0xe8642c, 0x9470f0, 0xa8826b],
    squares: [0x232938, 0x2e3548, 0x414b66],
    inks: [0xf2f4f8, 0x8790a6, 0xffd866],
    highlight: 0xffd866,
    knight: [0x7645e6, 0xffe9a3],
    ramp: |t| colorous::VIRIDIS.eval_continuous(0.08 + 0.92 * t),
};

pub const LIGHT: Palette = Palette {
    base: Some([0x1c2130, 0xffffff]),
    dim: 0x667085,
    frame: 0xa3abbd,
    accent: 0x7a4fe0,
    tones: [0x15803d, 0xa86400, 0xd42f37],
    marks: [0xdb2f60, 0x0b7bbd],
    squares: [0xe9ecf3, 0xdadfea, 0xbcc6de],
    inks: [0x1c2130, 0x5d6780, 0x8a4b00],
    ramp: |t| colorous::YELLOW_GREEN_BLUE.eval_continuous(0.1 + 0.8 * t),
    ..DEFAULT
};

pub const DEFAULT_ON_LIGHT: Palette = Palette { base: None, ..LIGHT };

pub const NEON: Palette = Palette {
    base: Some([0xf0e8ff, 0x0d0221]),
    dim: 0x9a86c8,
    frame: 0x7a2bd6,
    accent: 0xff4fd8,
    tones: [0x39ff9c, 0xffe14d, 0xff5470],
    marks: [0xff2e9a, 0x1ff0ff],
    players: [0xffe14d, 0x39ff9c, 0xff8a3d, 0x6fa8ff, 0xd98bff, 0xb6ff3d, 0xff7ab8, 0x7df9ff],
    squares: [0x1c0b3d, 0x291257, 0x452087],
    inks: [0xffffff, 0x9a86c8, 0xffe14d],
    highlight: 0xffe14d,
    knight: [0x1ff0ff, 0x0d0221],
    ramp: |t| colorous::PLASMA.eval_continuous(0.06 + 0.94 * t),
};

pub const AMBER: Palette = Palette {
    base: Some([0xffb000, 0x140c00]),
    dim: 0xb07a10,
    frame: 0x7a5200,
    accent: 0xffd27a,
    tones: [0xffe2a8, 0xffc640, 0xff7a29],
    marks: [0xff9a1f, 0xffe2a8],
    players: [0xffd27a, 0xff8c1a, 0xffe9bf, 0xd99a2b, 0xffb000, 0xe87b3a, 0xf0c987, 0xc98a00],
    squares: [0x261800, 0x352200, 0x573900],
    inks: [0xffd27a, 0xb07a10, 0xfff4dc],
    highlight: 0xfff4dc,
    knight: [0xfff4dc, 0x140c00],
    ramp: |t| colorous::YELLOW_ORANGE_BROWN.eval_continuous(1.0 - 0.85 * t),
};

pub const HIGH_CONTRAST: Palette = Palette {
    base: Some([0xffffff, 0x000000]),
    dim: 0xd0d0d0,
    frame: 0xffffff,
    accent: 0xffff00,
    tones: [0x5fff87, 0xffd700, 0xff8787],
    marks: [0xffaf00, 0x5fd7ff],
    players: [0xffff5f, 0x5fffd7, 0xff87ff, 0x87afff, 0xafff5f, 0xffaf87, 0xd7afff, 0xffffff],
    squares: [0x1c1c1c, 0x3a3a3a, 0x585858],
    inks: [0xffffff, 0xd0d0d0, 0xffff00],
    highlight: 0xffff00,
    knight: [0xffffff, 0x000000],
    ramp: |t| colorous::CIVIDIS.eval_continuous(t),
};

pub fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// The contrast ratio of WCAG, from 1 to 21, with the sRGB curve taken as a power of 2.2.
pub fn contrast(a: Rgb, b: Rgb) -> f64 {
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
        for (palette, least) in [(DEFAULT, 3.0), (LIGHT, 3.0), (NEON, 4.5), (AMBER, 4.5), (HIGH_CONTRAST, 7.0)] {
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
    fn every_ramp_runs_one_way_in_lightness_so_that_it_needs_no_sense_of_hue() {
        for palette in [DEFAULT, LIGHT, NEON, AMBER, HIGH_CONTRAST] {
            let lightness: Vec<_> =
                (0..=16).map(|step| contrast((palette.ramp)(f64::from(step) / 16.0).into_array(), [0; 3])).collect();
            assert!(lightness.is_sorted() || lightness.iter().rev().is_sorted(), "{lightness:?}");
        }
    }
}
