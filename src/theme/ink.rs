use super::Rgb;

// A little over 3:1 and 4.5:1, as thin lines lose some contrast to smoothing.
const LINE_CONTRAST: f32 = 3.3;
const TEXT_CONTRAST: f32 = 4.8;

/// How to draw on a background so that it stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub line: Rgb,
    /// Goes round the line, where no one colour stands out everywhere.
    pub halo: Option<Rgb>,
    /// How much darker a slot is than the table, from 0 to 1.
    pub shade: f32,
    /// For words on that shade, if any colour makes them readable.
    pub text: Option<Rgb>,
}

impl Ink {
    /// The quietest ink for a background that ranges from `darkest` to `lightest`.
    pub fn between(darkest: Rgb, lightest: Rgb) -> Self {
        let ink = |nearest: Rgb, towards: Rgb, shade: f32| {
            let line = quietest(nearest, towards, LINE_CONTRAST)?;
            let text = quietest(nearest.towards(Rgb::BLACK, shade), towards, TEXT_CONTRAST);
            Some(Self { line, halo: None, shade, text })
        };
        let outlined = Self { line: Rgb::WHITE, halo: Some(Rgb::BLACK), shade: 0.43, text: None };
        ink(lightest, Rgb::WHITE, 0.15)
            .or_else(|| ink(darkest, Rgb::BLACK, 0.055))
            .unwrap_or(outlined)
    }
}

fn quietest(background: Rgb, towards: Rgb, contrast: f32) -> Option<Rgb> {
    let mut shades = (1..=20_u8).map(|step| background.towards(towards, f32::from(step) / 20.0));
    shades.find(|shade| shade.contrast(background) >= contrast)
}
