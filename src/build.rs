use std::collections::BTreeSet;
use std::env;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ENGLISH: &str = "assets/text/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    let is_for_mac = env::var("CARGO_CFG_TARGET_OS")? == "macos";
    let messages = message_types(&std::fs::read_to_string(ENGLISH)?, is_for_mac)?;
    std::fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), messages)?;
    // These are embedded, and the compiler cannot tell when a file is added to them.
    println!("cargo::rerun-if-changed=assets/deals");
    println!("cargo::rerun-if-changed=assets/text");
    println!("cargo::rerun-if-changed=themes");
    if is_for_mac {
        // cpal names functions from macOS 14.2, for recording, which the game never calls.
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = add_windows_resources()
    {
        println!("cargo::warning=the programs get no icon, as no resource compiler ran: {error}");
    }
    Ok(())
}

/// The icon, the version details and the manifest.
fn add_windows_resources() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/windows");
    winresource::WindowsResource::new()
        .set_icon("assets/windows/alternation.ico")
        .set_manifest_file("assets/windows/alternation.manifest")
        .set("ProductName", "Alternation")
        .set("FileDescription", "Alternation")
        .set("CompanyName", "The Alternation developers")
        .set("LegalCopyright", "© 2026 The Alternation developers. MIT licence.")
        .compile()
}

/// A struct for each message, with a field for each of its variables. The compiler then finds a
/// wrong name, a missing or spare argument, and a message that nothing shows.
fn message_types(source: &str, is_for_mac: bool) -> Result<String, Box<dyn Error>> {
    let resource = fluent_syntax::parser::parse(source)
        .map_err(|(_, errors)| format!("{ENGLISH}: {errors:?}"))?;
    let mut code = String::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, mut names) = (message.id.name, BTreeSet::new());
        // `assets/make-desktop-files` reads the first kind, and only a Mac shows the second.
        if id.starts_with("desktop_") || id.starts_with("mac_") && !is_for_mac {
            continue;
        }
        message.value.iter().for_each(|pattern| add_variables(pattern, &mut names));
        let (mut fields, mut arguments) = (String::new(), String::new());
        for name in &names {
            write!(fields, "pub {name}: FluentValue<'a>,")?;
            write!(arguments, "({name:?}, self.{name}),")?;
        }
        let [declared, elided] = if names.is_empty() { ["", ""] } else { ["<'a>", "<'_>"] };
        writeln!(code, "pub struct {id}{declared} {{ {fields} }}")?;
        writeln!(code, "impl {id}{elided} {{")?;
        writeln!(code, "pub fn text(self) -> String {{ format({id:?}, vec![{arguments}]) }} }}")?;
    }
    Ok(code)
}

fn add_variables<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| add_variables(&variant.value, names));
        }
    }
}
