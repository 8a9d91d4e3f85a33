//! Decodes and scales pictures, within limits.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};
use resvg::tiny_skia::{FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};

use super::Cause;

const PIXEL_LIMIT: u64 = 200_000_000;

/// A size in physical pixels that a texture can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PixelSize {
    width: u32,
    height: u32,
}

impl PixelSize {
    pub const LONGEST_SIDE: u16 = 8192;

    /// The nearest size that is allowed.
    pub fn new(width: f32, height: f32) -> Self {
        let side = |length: f32| (length.round().min(Self::LONGEST_SIDE.into()) as u32).max(1);
        Self { width: side(width), height: side(height) }
    }

    pub fn width(self) -> f32 {
        self.width as f32
    }

    pub fn height(self) -> f32 {
        self.height as f32
    }

    /// A copy of a picture at this size.
    pub fn stretched(self, picture: &Pixmap) -> Pixmap {
        let scale = Transform::from_scale(
            self.width() / picture.width() as f32,
            self.height() / picture.height() as f32,
        );
        let (mut copy, paint) = (
            self.blank(),
            PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() },
        );
        copy.draw_pixmap(0, 0, picture.as_ref(), &paint, scale, None);
        copy
    }

    pub(super) fn sides(self) -> [u32; 2] {
        [self.width, self.height]
    }

    pub(super) fn blank(self) -> Pixmap {
        self.pixmap_of(vec![0; self.width as usize * self.height as usize * 4])
    }

    /// `rgba` is premultiplied, and of this size.
    #[expect(clippy::expect_used, reason = "both sides are between 1 and 8192 by construction")]
    pub(super) fn pixmap_of(self, rgba: Vec<u8>) -> Pixmap {
        let size = IntSize::from_wh(self.width, self.height);
        size.and_then(|size| Pixmap::from_vec(rgba, size)).expect("the pixels fit the size")
    }
}

/// Reads only the header, so that a picture past the limit is refused at once.
pub fn open(bytes: &[u8]) -> Result<impl ImageDecoder, Cause> {
    let mut reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(Cause::library)?;
    if reader.format().is_none_or(|format| !format.reading_enabled()) {
        return Err(Cause::NotAPicture);
    }
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(PIXEL_LIMIT * 8);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(Cause::library)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => Err(Cause::NoPixels),
        1..=PIXEL_LIMIT => Ok(decoder),
        _ => Err(Cause::TooManyPixels { width, height, megapixels: PIXEL_LIMIT / 1_000_000 }),
    }
}

/// The picture in sRGB, turned upright as its EXIF data asks.
pub fn decode(bytes: &[u8]) -> Result<DynamicImage, Cause> {
    Ok(Stored::decode(bytes)?.shown())
}

/// The same, shrunk if it is much larger than it takes to cover `least`. Also whether it was.
pub fn decode_to_cover(bytes: &[u8], least: PixelSize) -> Result<(DynamicImage, bool), Cause> {
    use Orientation::*;
    let mut stored = Stored::decode(bytes)?;
    let Stored { picture, orientation, .. } = &mut stored;
    let mut wanted = [least.width(), least.height()];
    if matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH) {
        wanted.reverse();
    }
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let scale = (wanted[0] / width).max(wanted[1] / height);
    let is_shrunk = scale < 0.75;
    // Before it is turned, which takes a second picture's worth of memory.
    if is_shrunk {
        *picture =
            picture.thumbnail_exact((width * scale).ceil() as u32, (height * scale).ceil() as u32);
    }
    Ok((stored.shown(), is_shrunk))
}

/// A picture as its file has it.
struct Stored {
    picture: DynamicImage,
    orientation: Orientation,
    icc_profile: Option<Vec<u8>>,
}

impl Stored {
    fn decode(bytes: &[u8]) -> Result<Self, Cause> {
        let mut decoder = open(bytes)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let icc_profile = decoder.icc_profile().ok().flatten();
        Ok(Self {
            picture: DynamicImage::from_decoder(decoder).map_err(Cause::library)?,
            orientation,
            icc_profile,
        })
    }

    fn shown(self) -> DynamicImage {
        let mut picture = self.in_srgb().unwrap_or(self.picture);
        picture.apply_orientation(self.orientation);
        picture
    }

    /// `None` if it has no RGB profile that can be read.
    fn in_srgb(&self) -> Option<DynamicImage> {
        use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
        let profile = ColorProfile::new_from_slice(self.icc_profile.as_ref()?).ok();
        let profile = profile.filter(|profile| profile.color_space == DataColorSpace::Rgb)?;
        let transform = profile
            .create_transform_8bit(
                Layout::Rgba,
                &ColorProfile::new_srgb(),
                Layout::Rgba,
                TransformOptions::default(),
            )
            .ok()?;
        let mut pixels = self.picture.to_rgba8();
        for row in pixels.chunks_mut(4 * self.picture.width() as usize) {
            transform.transform(&Vec::from(&*row), row).ok()?;
        }
        let converted = DynamicImage::from(pixels);
        Some(if self.picture.has_alpha() { converted } else { converted.into_rgb8().into() })
    }
}

pub fn as_png(picture: &DynamicImage) -> Result<Vec<u8>, Cause> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png).map_err(Cause::library)?;
    Ok(bytes.into_inner())
}

/// The whole picture at exactly `size`.
pub fn stretch(mut picture: DynamicImage, size: PixelSize) -> Pixmap {
    // Averaging is far quicker than a good filter, so it does the bulk of a large reduction.
    if picture.width() > size.width * 3 && picture.height() > size.height * 3 {
        picture = picture.thumbnail_exact(size.width * 2, size.height * 2);
    }
    let mut rgba: RgbaImage = picture.into_rgba8();
    // Premultiplied first, or the colour of clear pixels would bleed into the edges.
    for pixel in rgba.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let alpha = u16::from(pixel[3]);
        pixel.0[..3]
            .iter_mut()
            .for_each(|channel| *channel = (u16::from(*channel) * alpha / 255) as u8);
    }
    let mut scaled = imageops::resize(&rgba, size.width, size.height, FilterType::CatmullRom);
    for pixel in scaled.pixels_mut() {
        let alpha = pixel[3];
        pixel.0 = pixel.0.map(|channel| channel.min(alpha));
    }
    size.pixmap_of(scaled.into_raw())
}

/// The largest middle part of the picture that fills `size` in its own proportions.
pub fn cover(picture: &DynamicImage, size: PixelSize) -> Pixmap {
    let scale =
        (picture.width() as f32 / size.width()).min(picture.height() as f32 / size.height());
    let width = ((size.width() * scale).round() as u32).clamp(1, picture.width());
    let height = ((size.height() * scale).round() as u32).clamp(1, picture.height());
    let (left, top) = ((picture.width() - width) / 2, (picture.height() - height) / 2);
    stretch(picture.crop_imm(left, top, width, height), size)
}
