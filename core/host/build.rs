//! Masters the built-in game as a packed image for the hosts to embed.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also runs this again whenever the crates that make the game change.
    println!("cargo::rerun-if-changed=build.rs");
    let iso = openrf_builtin::master::iso_image("OPENRF", &openrf_builtin::files())?;
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("openrf.packed"), openrf_pack::pack(&iso))?;
    Ok(())
}
