//! The textures of the deck and background in use.
//!
//! They are rasterised at their physical size off the interface thread. Until new ones are ready
//! the old ones stretch.

use egui::{ColorImage, Context, TextureHandle, TextureOptions};

use crate::store::Settings;
use crate::text::t;
use crate::theme::{
    Back, Backdrop, DeckArt, Ink, Library, PictureStyle, PixelSize, Pixmap, Rgb, Shape, ThemeError,
    ThemeId,
};
use crate::ui::services::spare_cores;
use crate::ui::services::task::{Pending, Waker, take_finished};

/// A picture that is too large for the graphics card is shrunk, and then painted stretched.
pub fn upload(ctx: &Context, pixmap: &Pixmap) -> TextureHandle {
    let size = PixelSize::new(pixmap.width() as f32, pixmap.height() as f32);
    let shrunk = Some(within_limit(ctx, size))
        .filter(|allowed| *allowed != size)
        .map(|allowed| allowed.stretched(pixmap));
    load(ctx, image_of(shrunk.as_ref().unwrap_or(pixmap)))
}

fn image_of(pixmap: &Pixmap) -> ColorImage {
    let size = [pixmap.width(), pixmap.height()].map(|side| side as usize);
    ColorImage::from_rgba_premultiplied(size, pixmap.data())
}

fn load(ctx: &Context, image: ColorImage) -> TextureHandle {
    ctx.load_texture("art", image, TextureOptions::LINEAR)
}

/// An old graphics card takes no texture of more than 2048 pixels a side.
pub fn within_limit(ctx: &Context, size: PixelSize) -> PixelSize {
    let limit = ctx.input(|input| input.max_texture_side) as f32;
    let scale = (limit / size.width().max(size.height())).min(1.0);
    PixelSize::new(size.width() * scale, size.height() * scale)
}

pub type DeckTextures = DeckArt<TextureHandle>;

pub struct BackgroundTexture {
    pub texture: TextureHandle,
    pub ink: Ink,
}

/// What a picture is drawn from.
#[derive(Clone, PartialEq)]
struct Recipe {
    id: ThemeId,
    size: PixelSize,
    plain_colour: Option<Rgb>,
    back: Back,
    style: PictureStyle,
}

impl Recipe {
    fn new(id: &ThemeId, size: PixelSize) -> Self {
        Self {
            id: id.clone(),
            size,
            plain_colour: None,
            back: Back::Default,
            style: PictureStyle::default(),
        }
    }
}

/// One theme: what is shown, and what is being drawn to replace it.
struct ThemeInUse<Drawn, Shown> {
    shown: Option<(Recipe, Shown)>,
    drawing: Pending<Recipe, Result<Drawn, ThemeError>>,
    /// Another theme has been chosen since that drawing began.
    is_outdated: bool,
    /// The chosen theme, if it failed with nothing else to show.
    unusable: Option<ThemeId>,
    default: ThemeId,
}

impl<Drawn: Send + 'static, Shown> ThemeInUse<Drawn, Shown> {
    fn new(default: ThemeId) -> Self {
        Self { shown: None, drawing: None, is_outdated: false, unusable: None, default }
    }

    fn order(
        &mut self,
        mut order: Recipe,
        waker: &Waker,
        library: &Library,
        draw: impl FnOnce(&Library, &Recipe) -> Result<Drawn, ThemeError> + Send + 'static,
    ) {
        self.unusable.take_if(|unusable| *unusable != order.id);
        if self.unusable.is_some() {
            if order.id == self.default {
                return;
            }
            order.id = self.default.clone();
        }
        // A new order waits for the drawing under way, so work never piles up and the latest wins.
        self.is_outdated = self.drawing.as_ref().is_some_and(|(drawing, _)| drawing.id != order.id);
        if self.drawing.is_none() && self.shown.as_ref().is_none_or(|(shown, _)| *shown != order) {
            let library = library.clone();
            self.drawing = Some((order.clone(), waker.spawn(move |_| draw(&library, &order))));
        }
    }

    /// Takes in a finished drawing. If it failed, `chosen` goes back to the theme that is shown.
    fn receive(
        &mut self,
        chosen: &mut ThemeId,
        show: impl FnOnce(Drawn) -> (Shown, Option<ThemeError>),
    ) -> Option<String> {
        let (order, drawn) = take_finished(&mut self.drawing)?;
        if self.is_outdated {
            return None;
        }
        let error = match drawn {
            Ok(Ok(drawn)) => {
                let (shown, warning) = show(drawn);
                let is_new = self.id() != Some(&order.id);
                self.shown = Some((order, shown));
                let warning = warning?;
                return is_new.then(|| t!(theme_partly_used, cause = warning.to_string()));
            }
            Ok(Err(error)) => error.to_string(),
            Err(crashed) => crashed.to_string(),
        };
        if let Some(shown) = self.id().filter(|shown| **shown != order.id) {
            *chosen = shown.clone();
            return Some(t!(theme_refused, cause = error));
        }
        self.unusable = Some(chosen.clone());
        Some(t!(theme_replaced, cause = error))
    }

    fn id(&self) -> Option<&ThemeId> {
        self.shown.as_ref().map(|(order, _)| &order.id)
    }
}

pub struct Textures {
    pub library: Library,
    waker: Waker,
    deck: ThemeInUse<DeckArt<ColorImage>, DeckTextures>,
    background: ThemeInUse<Backdrop, BackgroundTexture>,
    /// Fills the table until the first background is ready.
    pub first_colour: Rgb,
}

impl Textures {
    pub fn new(library: Library, waker: Waker, settings: &Settings) -> Self {
        Self {
            first_colour: library.background_colour(&settings.background, settings.plain_colour),
            deck: ThemeInUse::new(ThemeId::default_deck()),
            background: ThemeInUse::new(ThemeId::default_background()),
            library,
            waker,
        }
    }

    pub fn deck(&self) -> Option<&DeckTextures> {
        self.deck.shown.as_ref().map(|(_, textures)| textures)
    }

    pub fn shape(&self) -> Shape {
        self.deck().map_or(Shape::STANDARD, |deck| deck.shape)
    }

    pub fn background(&self) -> Option<&BackgroundTexture> {
        self.background.shown.as_ref().map(|(_, texture)| texture)
    }

    pub fn is_busy(&self) -> bool {
        self.deck.drawing.is_some() || self.background.drawing.is_some()
    }

    pub fn order_deck(&mut self, settings: &Settings, room: PixelSize) {
        let order = Recipe { back: settings.back.clone(), ..Recipe::new(&settings.deck, room) };
        let is_opening = !self.waker.is_attached();
        self.deck.order(order, &self.waker, &self.library, move |library, order| {
            let render = || library.render_deck_with(&order.id, &order.back, order.size);
            let art = if is_opening { spare_cores::run(render) } else { render() };
            Ok(art?.map(|pixmap| image_of(&pixmap)))
        });
    }

    pub fn order_background(&mut self, settings: &Settings, size: PixelSize) {
        let id = settings.background.clone();
        let plain_colour = (id == ThemeId::plain()).then_some(settings.plain_colour);
        self.background.order(
            Recipe { plain_colour, style: settings.picture_style(), ..Recipe::new(&id, size) },
            &self.waker,
            &self.library,
            |library, order| {
                library.render_background_with(
                    &order.id,
                    order.plain_colour.unwrap_or(Rgb::BLACK),
                    order.style,
                    order.size,
                )
            },
        );
    }

    /// Uploads what has been drawn, and returns warnings. A choice that failed is taken back.
    pub fn receive(&mut self, ctx: &Context, settings: &mut Settings) -> Vec<String> {
        let deck = self.deck.receive(&mut settings.deck, |mut art| {
            let warning = art.warning.take();
            (art.map(|image| load(ctx, image)), warning)
        });
        let background = self.background.receive(&mut settings.background, |backdrop| {
            (
                BackgroundTexture { texture: upload(ctx, &backdrop.pixmap), ink: backdrop.ink },
                backdrop.warning,
            )
        });
        deck.into_iter().chain(background).collect()
    }
}
