//! The player's choices.

use serde::{Deserialize, Serialize};

use super::format::{Fields, Format};
use crate::document::{Document, SizeLimit, Version};
use crate::game::DealKind;
use crate::theme::{Rgb, ThemeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Animation {
    Off,
    Fast,
    Normal,
    Slow,
}

/// The look of the toolbar and panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Appearance {
    System,
    Light,
    Dark,
}

/// The size of text and controls, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct InterfaceSize(u16);

impl InterfaceSize {
    pub const STEPS: [Self; 5] = [Self(85), Self(100), Self(125), Self(150), Self(200)];

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl TryFrom<u16> for InterfaceSize {
    type Error = String;

    fn try_from(percent: u16) -> Result<Self, String> {
        let valid = (75..=200).contains(&percent).then_some(Self(percent));
        valid.ok_or_else(|| format!("{percent} is not between 75 and 200"))
    }
}

impl From<InterfaceSize> for u16 {
    fn from(size: InterfaceSize) -> Self {
        size.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub deck: ThemeId,
    pub background: ThemeId,
    /// The colour of the background called `plain`.
    pub plain_colour: Rgb,
    /// What New game deals. Never [`DealKind::Chosen`].
    pub new_deals: DealKind,
    pub animation: Animation,
    pub appearance: Appearance,
    pub interface_size: InterfaceSize,
    pub auto_foundations: bool,
    pub left_handed: bool,
    pub show_clock: bool,
    pub highlight_relatives: bool,
    pub live_indicator: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            deck: ThemeId::default_deck(),
            background: ThemeId::default_background(),
            plain_colour: Rgb([0x2b, 0x55, 0x63]),
            new_deals: DealKind::Easy,
            animation: Animation::Normal,
            appearance: Appearance::System,
            interface_size: InterfaceSize(100),
            auto_foundations: false,
            left_handed: false,
            show_clock: true,
            highlight_relatives: false,
            live_indicator: false,
        }
    }
}

impl Format for Settings {
    const VERSION: Version = Version(1);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

    fn decode(document: &mut Document) -> Option<Self> {
        let mut settings = Self::default();
        document.fill("deck", &mut settings.deck);
        document.fill("background", &mut settings.background);
        document.fill("plain_colour", &mut settings.plain_colour);
        match document.get("new_deals") {
            Some(DealKind::Chosen) => {
                document.complain("new_deals", "expected Easy, Hard or Random")
            }
            kind => settings.new_deals = kind.unwrap_or(settings.new_deals),
        }
        document.fill("animation", &mut settings.animation);
        document.fill("appearance", &mut settings.appearance);
        document.fill("interface_size", &mut settings.interface_size);
        document.fill("auto_foundations", &mut settings.auto_foundations);
        document.fill("left_handed", &mut settings.left_handed);
        document.fill("show_clock", &mut settings.show_clock);
        document.fill("highlight_relatives", &mut settings.highlight_relatives);
        document.fill("live_indicator", &mut settings.live_indicator);
        Some(settings)
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        fields.put("deck", &self.deck)?;
        fields.put("background", &self.background)?;
        fields.put("plain_colour", &self.plain_colour)?;
        fields.put("new_deals", &self.new_deals)?;
        fields.put("animation", &self.animation)?;
        fields.put("appearance", &self.appearance)?;
        fields.put("interface_size", &self.interface_size)?;
        fields.put("auto_foundations", &self.auto_foundations)?;
        fields.put("left_handed", &self.left_handed)?;
        fields.put("show_clock", &self.show_clock)?;
        fields.put("highlight_relatives", &self.highlight_relatives)?;
        fields.put("live_indicator", &self.live_indicator)
    }
}
