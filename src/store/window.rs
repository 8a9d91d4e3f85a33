//! The window's size. It has its own file, so that resizing never rewrites the settings.

use super::format::{Fields, Format};
use crate::document::{Document, SizeLimit, Version};

/// In the system's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
}

impl WindowSize {
    pub const SMALLEST: Self = Self { width: 640, height: 540, maximised: false };
    const LONGEST_SIDE: u16 = 8192;

    /// Keeps each side within what the program can draw.
    pub fn clamped(self) -> Self {
        Self {
            width: self.width.clamp(Self::SMALLEST.width, Self::LONGEST_SIDE),
            height: self.height.clamp(Self::SMALLEST.height, Self::LONGEST_SIDE),
            ..self
        }
    }
}

impl Default for WindowSize {
    /// Fits a 1366x768 screen with its title bar and task bar.
    fn default() -> Self {
        Self { width: 1120, height: 690, maximised: false }
    }
}

impl Format for WindowSize {
    const VERSION: Version = Version(1);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

    fn decode(document: &mut Document) -> Option<Self> {
        let mut size = Self::default();
        document.fill("width", &mut size.width);
        document.fill("height", &mut size.height);
        document.fill("maximised", &mut size.maximised);
        Some(size.clamped())
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        fields.put("width", &self.width)?;
        fields.put("height", &self.height)?;
        fields.put("maximised", &self.maximised)
    }
}
