use std::env;
use std::path::Path;

fn main() {
    // The themes are embedded, and the compiler cannot tell when a file is added to them.
    println!("cargo::rerun-if-changed=themes");
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc") {
        let icon = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/windows/alternation.res");
        println!("cargo::rerun-if-changed={}", icon.display());
        println!("cargo::rustc-link-arg-bin=alternation={}", icon.display());
    }
}
