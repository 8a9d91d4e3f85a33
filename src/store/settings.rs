//! The player's choices.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::LanguageTag;
use super::format::{Fields, Format};
use crate::document::{Document, Flaw, SizeLimit, Version};
use crate::game::DealKind;
use crate::sound::Volume;
use crate::theme::{Back, PictureStyle, Rgb, ThemeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Animation {
    Off,
    Fast,
    Normal,
    Slow,
}

impl Animation {
    /// How much longer than normal everything takes.
    pub fn pace(self) -> f64 {
        match self {
            Self::Off => 0.0,
            Self::Fast => 0.55,
            Self::Normal => 1.0,
            Self::Slow => 1.8,
        }
    }
}

/// The look of the toolbar and panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Appearance {
    System,
    Light,
    Dark,
}

/// What the first game teaches, in the order in which they are shown when several are due.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantArray,
)]
pub enum Tip {
    Building,
    Stock,
    EmptyColumn,
    Waste,
    HintAndUndo,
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

/// Declares each setting once: its name in the file, its type and its default.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Settings {
            /// Takes over the values in which `new` differs from `old`, and no others.
            pub(super) fn apply_change(&mut self, old: &Self, new: &Self) {
                $(if old.$name != new.$name {
                    self.$name.clone_from(&new.$name);
                })*
            }

            fn read_fields(&mut self, document: &mut Document) {
                $(document.fill(stringify!($name), &mut self.$name);)*
            }

            fn write_fields(&self, fields: &mut Fields) -> ron::Result<()> {
                $(fields.put(stringify!($name), &self.$name)?;)*
                Ok(())
            }
        }
    };
}

settings! {
    deck: ThemeId = ThemeId::default_deck(),
    back: Back = Back::Default,
    background: ThemeId = ThemeId::default_background(),
    /// For each picture that is not shown in the default way.
    pictures: BTreeMap<ThemeId, PictureStyle> = BTreeMap::new(),
    /// The colour of the background called `plain`.
    plain_colour: Rgb = Rgb([0x2b, 0x55, 0x63]),
    /// What New game deals: one of [`DealKind::DEALT`].
    new_deals: DealKind = DealKind::Easy,
    animation: Animation = Animation::Normal,
    appearance: Appearance = Appearance::System,
    interface_size: InterfaceSize = InterfaceSize(100),
    auto_foundations: bool = false,
    click_picks_up: bool = false,
    left_handed: bool = false,
    show_clock: bool = true,
    highlight_relatives: bool = false,
    live_indicator: bool = false,
    sound: bool = true,
    volume: Volume = Volume::QUIET,
    /// `None` follows the system.
    language: Option<LanguageTag> = None,
    /// `None` means all of them for a player with no results, and none for any other.
    tips_left: Option<Vec<Tip>> = None,
}

impl Settings {
    /// That of the background in use.
    pub fn picture_style(&self) -> PictureStyle {
        self.pictures.get(&self.background).copied().unwrap_or_default()
    }
}

impl Format for Settings {
    const VERSION: Version = Version(4);
    const SIZE_LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

    fn decode(document: &mut Document) -> Option<Self> {
        let mut settings = Self::default();
        settings.read_fields(document);
        if !DealKind::DEALT.contains(&settings.new_deals) {
            document.complain("new_deals", Flaw::NotDealt);
            settings.new_deals = Self::default().new_deals;
        }
        Some(settings)
    }

    fn encode(&self, fields: &mut Fields) -> ron::Result<()> {
        self.write_fields(fields)
    }
}
