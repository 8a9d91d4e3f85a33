//! Trains the coach's networks and writes their weights into the source tree:
//! `cargo run --release --example train-coach [GAME]...`. With no game named, it trains all three.

use std::error::Error;
use std::path::Path;

use alternation::internal::train_coach;
use alternation::rules::Variant;

fn main() -> Result<(), Box<dyn Error>> {
    let mut variants: Vec<Variant> =
        std::env::args().skip(1).map(|name| name.parse()).collect::<Result<_, _>>()?;
    if variants.is_empty() {
        variants.extend(Variant::ALL);
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ai/coach/weights");
    for variant in variants {
        let weights = train_coach(variant, |percent| eprint!("\r{variant}: {percent}%"));
        let path = folder.join(format!("{variant}.bin"));
        std::fs::write(&path, weights)?;
        eprintln!("\rWrote {}", path.display());
    }
    Ok(())
}
