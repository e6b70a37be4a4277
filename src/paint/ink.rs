//! Colours, named by their role.

/// A role with its colour in each theme. A page overrides it with the custom property `--pathplay-NAME`.
#[derive(Debug, PartialEq, Eq)]
pub struct Role {
    pub name: &'static str,
    pub light: u32,
    pub dark: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub role: &'static Role,
    pub opacity: f32,
}

/// Declares inks, as `CONSTANT = "name", light, dark;` with colours as `0xRRGGBB`.
macro_rules! inks {
    ($($visibility:vis $constant:ident = $name:literal, $light:literal, $dark:literal;)*) => {$(
        #[allow(clippy::unreadable_literal)]
        $visibility const $constant: $crate::paint::Ink =
            $crate::paint::Ink { role: &$crate::paint::Role { name: $name, light: $light, dark: $dark }, opacity: 1.0 };
    )*};
}
pub(crate) use inks;

inks! {
    pub BACKGROUND = "background", 0xffffff, 0x171c24;
    pub TEXT = "text", 0x1c2530, 0xe8edf3;
    pub MUTED = "muted", 0x566373, 0xa3b0c0;
    pub ACCENT = "accent", 0x4f46e5, 0xa5a1ff;
    pub DANGER = "danger", 0xc62f36, 0xff8585;
    pub GOAL = "goal", 0x14804a, 0x4ad48c;
    pub FRONTIER = "frontier", 0xf59e0b, 0xf5b544;
    pub SHADOW = "shadow", 0x101828, 0x000000;
    TRACK_2 = "track-2", 0xc2410c, 0xff9d66;
    TRACK_3 = "track-3", 0x047d6f, 0x3fd6c0;
    TRACK_4 = "track-4", 0xc0267d, 0xff8cc6;
    TRACK_5 = "track-5", 0x0a6fc2, 0x66bbff;
    TRACK_6 = "track-6", 0x8a6a00, 0xecd04f;
    TRACK_7 = "track-7", 0x9333ea, 0xd9a0ff;
    TRACK_8 = "track-8", 0x477a0c, 0xa4dc5a;
}

impl Ink {
    /// The colour of one line or player among many.
    pub fn track(number: usize) -> Self {
        const TRACKS: &[Ink; 8] = &[ACCENT, TRACK_2, TRACK_3, TRACK_4, TRACK_5, TRACK_6, TRACK_7, TRACK_8];
        TRACKS[number % TRACKS.len()]
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    /// `0xRRGGBB` in a theme.
    pub fn colour(self, dark: bool) -> u32 {
        if dark { self.role.dark } else { self.role.light }
    }
}

/// `0xRRGGBB` as CSS writes it.
pub fn css(colour: u32) -> String {
    format!("#{colour:06x}")
}
