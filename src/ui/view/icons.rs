//! The program's own icons, rasterised at the size in which they are shown.

use egui::load::SizedTexture;
use egui::{Context, Id, Image, TextureHandle, Vec2};

use crate::game::Medal;
use crate::rules::Suit;
use crate::theme::{PixelSize, render_icon};
use crate::ui::services::textures::upload;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Application,
    Calendar,
    Cards,
    Check,
    Clock,
    Close,
    Coach,
    Export,
    Finish,
    First,
    Folder,
    Help,
    Hint,
    Info,
    Last,
    Learn,
    Menu,
    New,
    Next,
    Pause,
    Picture,
    Play,
    Previous,
    Redo,
    Restart,
    Review,
    Settings,
    Stats,
    Themes,
    Trophy,
    Undo,
    Warning,
    Expand,
    Share,
    Crown,
    Medal(Medal),
    Suit(Suit),
}

macro_rules! svg {
    ($name:literal) => {
        include_str!(concat!("../../../assets/", $name, ".svg"))
    };
}

impl Icon {
    pub fn svg(self) -> &'static str {
        match self {
            Self::Application => svg!("linux/alternation"),
            Self::Calendar => svg!("icons/calendar"),
            Self::Review => svg!("icons/review"),
            Self::Cards => svg!("icons/cards"),
            Self::Check => svg!("icons/check"),
            Self::Clock => svg!("icons/clock"),
            Self::Close => svg!("icons/close"),
            Self::Coach => svg!("icons/coach"),
            Self::Export => svg!("icons/export"),
            Self::Finish => svg!("icons/finish"),
            Self::First => svg!("icons/first"),
            Self::Folder => svg!("icons/folder"),
            Self::Help => svg!("icons/help"),
            Self::Hint => svg!("icons/hint"),
            Self::Info => svg!("icons/info"),
            Self::Last => svg!("icons/last"),
            Self::Learn => svg!("icons/learn"),
            Self::Menu => svg!("icons/menu"),
            Self::New => svg!("icons/new"),
            Self::Next => svg!("icons/next"),
            Self::Pause => svg!("icons/pause"),
            Self::Picture => svg!("icons/picture"),
            Self::Play => svg!("icons/play"),
            Self::Previous => svg!("icons/previous"),
            Self::Redo => svg!("icons/redo"),
            Self::Restart => svg!("icons/restart"),
            Self::Settings => svg!("icons/settings"),
            Self::Stats => svg!("icons/stats"),
            Self::Themes => svg!("icons/themes"),
            Self::Trophy => svg!("icons/trophy"),
            Self::Undo => svg!("icons/undo"),
            Self::Warning => svg!("icons/warning"),
            Self::Expand => svg!("icons/expand"),
            Self::Share => svg!("icons/share"),
            Self::Crown => svg!("icons/crown"),
            Self::Medal(Medal::Bronze) => svg!("icons/medal-bronze"),
            Self::Medal(Medal::Silver) => svg!("icons/medal-silver"),
            Self::Medal(Medal::Gold) => svg!("icons/medal-gold"),
            Self::Suit(Suit::Clubs) => svg!("icons/suit-C"),
            Self::Suit(Suit::Spades) => svg!("icons/suit-S"),
            Self::Suit(Suit::Hearts) => svg!("icons/suit-H"),
            Self::Suit(Suit::Diamonds) => svg!("icons/suit-D"),
        }
    }

    /// The icon with a side of `points`. Those that are only lines are white, to be tinted.
    pub fn image(self, ctx: &Context, points: f32) -> Image<'static> {
        let pixels = (points * ctx.pixels_per_point()).round();
        let id = Id::unique(("icon", self, pixels as u32));
        let texture = ctx.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
            let texture = upload(ctx, &render_icon(self.svg(), PixelSize::new(pixels, pixels)));
            ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
            texture
        });
        Image::new(SizedTexture::new(texture.id(), Vec2::splat(pixels / ctx.pixels_per_point())))
    }
}
