use std::io::Write;
use std::path::{Path, PathBuf};

use super::common::{Failure, remark};
use crate::store::Folder;
use crate::theme::{Library, PixelSize, ThemeError, ThemeId, contact_sheet};

#[derive(clap::Args)]
pub struct Arguments {
    /// Draw the 52 faces and the back of this deck
    #[arg(long, value_name = "ID", requires = "out")]
    sheet: Option<String>,
    /// Where to write the sheet
    #[arg(long, value_name = "FILE.png", requires = "sheet")]
    out: Option<PathBuf>,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let library = Library::standard(Folder::standard().root());
    if let Some((id, file)) = arguments.sheet.zip(arguments.out) {
        return write_sheet(&library, &ThemeId::try_from(id).map_err(Failure::Other)?, &file);
    }
    let (decks, left_out) = library.decks_and_other_sets();
    if left_out > 0 {
        remark(crate::text::t!(decks_left_out, sets = left_out));
    }
    for (kind, entries) in [("cards", decks), ("background", library.backgrounds())] {
        for entry in entries {
            let place = entry.path.map_or("built-in".into(), |path| path.display().to_string());
            let cells = [entry.id.to_string(), place, entry.title]
                .map(|cell| cell.replace(char::is_control, " "));
            writeln!(out, "{kind}\t{}", cells.join("\t"))?;
        }
    }
    Ok(())
}

fn write_sheet(library: &Library, id: &ThemeId, file: &Path) -> Result<(), Failure> {
    // The size of a card in a 1920x1080 window.
    let art =
        library.render_deck(id, PixelSize::new(140.0, 196.0)).map_err(|error| match error {
            ThemeError::Missing(_) => Failure::Other(format!(
                "there is no deck \"{id}\"; `alternation-cli themes` lists the ids"
            )),
            broken => broken.into(),
        })?;
    if let Some(warning) = &art.warning {
        remark(format_args!("warning: {warning}"));
    }
    let sheet = contact_sheet(&art);
    let (color, format) = (image::ColorType::Rgba8, image::ImageFormat::Png);
    image::save_buffer_with_format(file, sheet.data(), sheet.width(), sheet.height(), color, format)
        .map_err(|error| Failure::Other(format!("{}: {error}", file.display())))
}
