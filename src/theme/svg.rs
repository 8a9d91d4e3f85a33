//! Parses SVG within limits, and without letting it reach outside its folder.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use flate2::read::GzDecoder;
use image::ImageFormat;
use percent_encoding::percent_decode_str;
use resvg::tiny_skia::{Pixmap, Rect, Transform};
use resvg::usvg::{self, ImageHrefResolver, ImageKind, Options, Tree, fontdb, roxmltree};

use super::extensions::has_extension;
use super::folder::{FILE_LIMIT, ThemeFolder};
use super::{Cause, PixelSize, ThemeError, picture};
use crate::document::{ReadError, SizeLimit, decode_text};

/// The largest deck that Debian ships unpacks to 11 MiB.
const UNPACKED_LIMIT: SizeLimit = SizeLimit { mebibytes: 64 };
const NESTING_LIMIT: u32 = 128;

/// Loaded only when a drawing has text. Inter stands in for any font that is not installed.
static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
    let fallback = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone()));
    fonts.load_system_fonts();
    fonts.set_serif_family(fallback.unwrap_or_default());
    fonts.into()
});

/// The text of an SVG or SVGZ file.
pub fn read(folder: &ThemeFolder, name: &str) -> Result<String, ThemeError> {
    let bytes = folder.read(name, UNPACKED_LIMIT)?;
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(decode_text(&bytes));
    }
    match UNPACKED_LIMIT.read(GzDecoder::new(&*bytes)) {
        Ok(unpacked) => Ok(decode_text(&unpacked)),
        Err(ReadError::TooLarge(limit)) => Err(folder.broken(name, Cause::UnpacksTooLarge(limit))),
        Err(error) => Err(folder.broken(name, Cause::Unread(error))),
    }
}

/// A drawing may hold drawings, which may hold only pictures: one that links to itself ends.
const LEVELS: u8 = 1;

/// Pictures that the drawing links to are read from `folder`, or left out.
pub fn parse(text: &str, folder: &ThemeFolder, name: &str) -> Result<Tree, ThemeError> {
    parse_noting(text, folder, name, &OnceLock::new())
}

/// The same, keeping the first link that cannot be read in `unread`.
pub fn parse_noting(
    text: &str,
    folder: &ThemeFolder,
    name: &str,
    unread: &OnceLock<ThemeError>,
) -> Result<Tree, ThemeError> {
    parse_holding(text, folder, name, LEVELS, &|_, read| {
        if let Err(error) = read {
            unread.get_or_init(|| error.clone());
        }
    })
}

/// The pictures that a file links to if it is a drawing, each by its path from `root`.
pub fn linked_files(root: &ThemeFolder, path: &str) -> Result<Vec<(String, Vec<u8>)>, ThemeError> {
    let linked = Mutex::new(BTreeMap::new());
    if has_extension(path, &["svg", "svgz"]) {
        let (home, file) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let note = |link: &str, read: Result<&[u8], &ThemeError>| {
            let mut linked = linked.lock().unwrap_or_else(PoisonError::into_inner);
            linked.extend(read.ok().map(|bytes| (format!("{home}{link}"), bytes.to_vec())));
        };
        parse_holding(&read(root, path)?, &root.subfolder(home), file, LEVELS, &note)?;
    }
    Ok(linked.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().collect())
}

type NoteLink<'a> = dyn Fn(&str, Result<&[u8], &ThemeError>) + Sync + 'a;

fn parse_holding(
    text: &str,
    folder: &ThemeFolder,
    name: &str,
    levels: u8,
    note_link: &NoteLink,
) -> Result<Tree, ThemeError> {
    if entity_growth(text) > UNPACKED_LIMIT.bytes() {
        return Err(folder.broken(name, Cause::EntitiesTooLarge(UNPACKED_LIMIT)));
    }
    let embedded = |bytes: Arc<Vec<u8>>| {
        let drawing = || {
            parse_holding(&decode_text(&bytes), folder, name, levels.checked_sub(1)?, note_link)
                .ok()
        };
        embedded_picture(bytes.clone()).or_else(|| drawing().map(ImageKind::SVG))
    };
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(move |_, bytes, _| embedded(bytes)),
        resolve_string: Box::new(move |link, _| {
            let path = link.split(['?', '#']).next().unwrap_or(link);
            let decoded = percent_decode_str(path).decode_utf8_lossy();
            // Some editors write a file's name as it is.
            let file = if folder.has(link) { link } else { &decoded };
            let read = folder.read(file, FILE_LIMIT);
            note_link(file, read.as_deref());
            embedded(Arc::new(read.ok()?.into_owned()))
        }),
    };
    let has_text = text.contains("<text") || text.contains(":text");
    let fontdb = if has_text { FONTS.clone() } else { Arc::default() };
    let options =
        Options { max_depth: NESTING_LIMIT, image_href_resolver, fontdb, ..Options::default() };
    Tree::from_str(text, &options).map_err(|error| {
        let cause = match error {
            usvg::Error::ElementsLimitReached
            | usvg::Error::ParsingFailed(roxmltree::Error::NodesLimitReached) => {
                Cause::TooIntricate { depth: NESTING_LIMIT }
            }
            other => Cause::library(other),
        };
        folder.broken(name, cause)
    })
}

/// At least as many bytes as XML entities can add. The parser bounds only how deep they nest.
fn entity_growth(text: &str) -> u64 {
    /// The parser's limit on references within one entity.
    const NESTED_REFERENCES: u64 = 255;
    let values = text.split("<!ENTITY").skip(1).filter_map(|declaration| {
        let (opening, quote) = declaration.match_indices(['"', '\'']).next()?;
        declaration[opening + 1..].split(quote).next()
    });
    let (longest, nested) = values.fold((0, false), |(longest, nested), value| {
        (longest.max(value.len()), nested || value.contains('&'))
    });
    if longest == 0 {
        return 0;
    }
    let references = text.matches('&').count() as u64;
    (longest as u64 * references).saturating_mul(if nested { NESTED_REFERENCES } else { 1 })
}

fn embedded_picture(bytes: Arc<Vec<u8>>) -> Option<ImageKind> {
    picture::open(&bytes).ok()?;
    match image::guess_format(&bytes).ok()? {
        ImageFormat::Png => Some(ImageKind::PNG(bytes)),
        ImageFormat::Jpeg => Some(ImageKind::JPEG(bytes)),
        ImageFormat::Gif => Some(ImageKind::GIF(bytes)),
        ImageFormat::WebP => Some(ImageKind::WEBP(bytes)),
        _ => None,
    }
}

/// The transform that stretches `area` over a picture of `size`.
pub fn stretching(area: Rect, size: PixelSize) -> Transform {
    Transform::from_scale(size.width() / area.width(), size.height() / area.height())
        .pre_translate(-area.x(), -area.y())
}

/// The whole drawing at exactly `size`.
pub fn stretch(tree: &Tree, size: PixelSize) -> Pixmap {
    let scale = Transform::from_scale(
        size.width() / tree.size().width(),
        size.height() / tree.size().height(),
    );
    let mut pixmap = size.blank();
    resvg::render(tree, scale, &mut pixmap.as_mut());
    pixmap
}

/// Draws one of the program's own icons. A faulty one is blank.
pub fn render_icon(text: &str, size: PixelSize) -> Pixmap {
    let tree = Tree::from_str(text, &Options::default());
    tree.map_or_else(|_| size.blank(), |tree| stretch(&tree, size))
}
