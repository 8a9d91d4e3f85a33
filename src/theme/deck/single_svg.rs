//! A deck that is one drawing with an element for each card, as Aisleriot and KDE install them.

use std::sync::OnceLock;

use ini_core::Item;
use resvg::tiny_skia::{Pixmap, Rect, Transform};
use resvg::usvg::{Group, Node, Tree};

use super::{Shape, finish};
use crate::rules::{Card, Rank, Suit};
use crate::theme::folder::ThemeFolder;
use crate::theme::{Cause, PixelSize, Side, ThemeError, svg};

pub const KDE_INDEX: &str = "index.desktop";
/// Starts the id of an element that was added to draw a definition.
const DRAWN: &str = "drawn-";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Convention {
    /// Ids like `club_king`, on a grid of 13 by 5.
    Aisleriot,
    /// The same ids, anywhere.
    OffTheGrid,
    /// Ids like `king_club`, anywhere.
    Kde,
}

pub struct SingleSvg {
    tree: Tree,
    convention: Convention,
    folder: ThemeFolder,
    file: String,
    /// Of the art, which may be stranger than a card's shape can be.
    ratio: f32,
    pub shape: Shape,
    pub warning: Option<ThemeError>,
}

/// A card's element, and the transform of its parent.
struct Element<'a> {
    node: &'a Node,
    placement: Transform,
}

/// The value of a key in the deck's own section of a KDE index, or else in the first that has it.
pub fn kde_entry(folder: &ThemeFolder, key: &'static str) -> Result<String, ThemeError> {
    let text = folder.read_text(KDE_INDEX)?;
    let (mut is_own_section, mut values) = (false, Vec::new());
    for item in ini_core::Parser::new(&text).comment_char(b'#').auto_trim(true) {
        match item {
            Item::Section(name) => is_own_section = name == "KDE Backdeck",
            Item::Property(name, Some(value)) if name == key => {
                values.push((!is_own_section, value))
            }
            _ => {}
        }
    }
    let best = values.into_iter().min_by_key(|&(is_elsewhere, _)| is_elsewhere);
    best.map(|(_, value)| value.to_owned())
        .ok_or_else(|| folder.broken(KDE_INDEX, Cause::NoEntry(key)))
}

impl SingleSvg {
    pub fn load_kde(folder: &ThemeFolder) -> Result<Self, ThemeError> {
        Self::load(folder, &kde_entry(folder, "SVG")?, Convention::Kde)
    }

    pub fn load_aisleriot(folder: &ThemeFolder, file: &str) -> Result<Self, ThemeError> {
        Self::load(folder, file, Convention::Aisleriot)
    }

    /// A drawing that comes with no word of whose ids it has.
    pub fn load_any(folder: &ThemeFolder, file: &str) -> Result<Self, ThemeError> {
        let text = svg::read(folder, file)?;
        let has_kde_ids = ["\"king_club\"", "'king_club'"].iter().any(|id| text.contains(id));
        Self::load(folder, file, if has_kde_ids { Convention::Kde } else { Convention::OffTheGrid })
    }

    pub fn has_back(&self) -> bool {
        find(self.tree.root(), &self.id_of(Side::Back), Transform::identity()).is_some()
    }

    fn load(folder: &ThemeFolder, file: &str, convention: Convention) -> Result<Self, ThemeError> {
        const SAMPLE: Side = Side::Card(Card::new(Rank::ACE, Suit::Clubs));
        let mut text = svg::read(folder, file)?;
        let unread = OnceLock::new();
        let tree = svg::parse_noting(&text, folder, file, &unread)?;
        let mut deck = Self {
            tree,
            convention,
            folder: folder.clone(),
            file: file.to_owned(),
            ratio: Shape::STANDARD.ratio(),
            shape: Shape::STANDARD,
            warning: unread.into_inner(),
        };
        // Some decks only define their cards, and the parser keeps only what is drawn.
        if let (Err(_), Some(end)) = (deck.locate(SAMPLE), text.rfind("</svg")) {
            let uses = Side::all()
                .map(|face| format!("<use id='{DRAWN}{0}' href='#{0}'/>", deck.id_of(face)));
            text.insert_str(end, &uses.collect::<String>());
            deck.tree = svg::parse(&text, folder, file)?;
        }
        let (_, area) = deck.locate(SAMPLE)?;
        (deck.ratio, deck.shape) =
            (area.width() / area.height(), Shape::of(area.width(), area.height()));
        Ok(deck)
    }

    pub fn render(&self, face: Side, size: PixelSize) -> Result<Pixmap, ThemeError> {
        let (element, area) = self.locate(face)?;
        // Its cards are all of one shape, whatever overhangs on some.
        let ratio = if (self.ratio - self.shape.ratio()).abs() < f32::EPSILON {
            size.width() / size.height()
        } else {
            self.ratio
        };
        Ok(finish::as_card(face, ratio, size, |size| element.render(area, size)))
    }

    /// A face's element, and the part of the drawing that its paper covers.
    fn locate(&self, face: Side) -> Result<(Element<'_>, Rect), ThemeError> {
        let id = self.id_of(face);
        let located = find(self.tree.root(), &id, Transform::identity()).and_then(|element| {
            let bounds = element.bounds()?;
            // A bitmap deck's cards are all one picture, clipped, so only the grid tells them apart.
            let is_trusted = |cell: &Rect| {
                self.convention == Convention::Aisleriot || bounds.width() > 10.0 * cell.width()
            };
            let on_grid =
                self.cell(face).filter(is_trusted).and_then(|cell| cell.intersect(&bounds));
            let area = element.opaque_part(on_grid.unwrap_or(bounds))?;
            Some((element, area))
        });
        located.ok_or_else(|| self.folder.broken(&self.file, Cause::NoElement(id, face)))
    }

    fn id_of(&self, face: Side) -> String {
        let Side::Card(card) = face else {
            return "back".to_owned();
        };
        const RANKS: [&str; 13] =
            ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];
        let (suit, rank) = (card.suit().key().trim_end_matches('s'), RANKS[card.index() % 13]);
        match self.convention {
            Convention::Aisleriot | Convention::OffTheGrid => format!("{suit}_{rank}"),
            Convention::Kde => format!("{rank}_{suit}"),
        }
    }

    fn cell(&self, face: Side) -> Option<Rect> {
        const ROWS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
        let (column, row) = match face {
            _ if self.convention == Convention::Kde => return None,
            Side::Card(card) => {
                (card.rank().number() - 1, ROWS.iter().position(|&suit| suit == card.suit())?)
            }
            Side::Back => (2, 4),
        };
        let (width, height) = (self.tree.size().width() / 13.0, self.tree.size().height() / 5.0);
        Rect::from_xywh(f32::from(column) * width, row as f32 * height, width, height)
    }
}

fn find<'a>(group: &'a Group, id: &str, outer: Transform) -> Option<Element<'a>> {
    let placement = outer.pre_concat(group.transform());
    group.children().iter().find_map(|node| match node {
        _ if node.id().trim_start_matches(DRAWN) == id => Some(Element { node, placement }),
        Node::Group(inner) => find(inner, id, placement),
        _ => None,
    })
}

impl Element<'_> {
    fn bounds(&self) -> Option<Rect> {
        let own = if let Node::Group(group) = self.node {
            group.transform()
        } else {
            Transform::identity()
        };
        self.node.stroke_bounding_box()?.transform(self.placement.pre_concat(own))
    }

    fn render(&self, area: Rect, size: PixelSize) -> Pixmap {
        let mut pixmap = size.blank();
        if let Some(layer) = self.node.abs_layer_bounding_box() {
            // `render_node` shifts the element to the origin, which is undone here.
            let transform = svg::stretching(area, size)
                .pre_concat(self.placement)
                .pre_translate(layer.x(), layer.y());
            resvg::render_node(self.node, transform, &mut pixmap.as_mut());
        }
        pixmap
    }

    /// `area` without the clear margins and shadows round the card.
    fn opaque_part(&self, area: Rect) -> Option<Rect> {
        let size = PixelSize::new(150.0, 210.0);
        let probe = self.render(area, size);
        let width = probe.width() as usize;
        let opaque = probe.pixels().iter().enumerate().filter(|(_, pixel)| pixel.alpha() > 160);
        let [left, top, right, bottom] = opaque.map(|(at, _)| (at % width, at / width)).fold(
            [usize::MAX, usize::MAX, 0, 0],
            |[left, top, right, bottom], (x, y)| {
                [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
            },
        );
        Rect::from_ltrb(left as f32, top as f32, right as f32, bottom as f32)?
            .transform(svg::stretching(area, size).invert()?)
    }
}
