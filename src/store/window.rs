//! The window's size and place. It has its own file, so that resizing never rewrites the settings.

use super::format::{Fields, Format};
use crate::document::{Document, SizeLimit, Version};

/// The size is in the system's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowFrame {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
    /// Of its top left corner on the desktop, in physical pixels. Wayland does not tell.
    pub position: Option<(i32, i32)>,
    /// Of the screen that the position is on, in percent. A Mac lays out its screens in points.
    pub scale: Option<u16>,
}

impl WindowFrame {
    /// It fits a 1920x1080 screen at twice the scale, with a title bar and a task bar.
    pub const SMALLEST: Self =
        Self { width: 460, height: 360, maximised: false, position: None, scale: None };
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

impl Default for WindowFrame {
    /// Fits a 1366x768 screen with its title bar and task bar.
    fn default() -> Self {
        Self { width: 1120, height: 690, maximised: false, position: None, scale: None }
    }
}

impl Format for WindowFrame {
    const VERSION: Version = Version(3);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

    fn decode(document: &mut Document) -> Option<Self> {
        let mut size = Self::default();
        document.fill("width", &mut size.width);
        document.fill("height", &mut size.height);
        document.fill("maximised", &mut size.maximised);
        document.fill("position", &mut size.position);
        document.fill("scale", &mut size.scale);
        Some(size.clamped())
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        fields.put("width", &self.width)?;
        fields.put("height", &self.height)?;
        fields.put("maximised", &self.maximised)?;
        fields.put("position", &self.position)?;
        fields.put("scale", &self.scale)
    }
}
