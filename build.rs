//! Masters the built-in game as a packed image for the core to embed, and stamps the version.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also runs this again whenever the crates that make the game change.
    println!("cargo::rerun-if-changed=build.rs");
    master(&PathBuf::from(env::var("OUT_DIR")?).join("openrf.packed"))?;

    // Netplay warns peers whose versions differ. A debug build goes without the commit, or each one would rebuild it.
    let build = if env::var("PROFILE")? == "release" { commit() } else { Some("debug".into()) };
    let version = format!("{} {}", env::var("CARGO_PKG_VERSION")?, build.unwrap_or_default());
    println!("cargo::rustc-env=OPENRF_VERSION={}", version.trim_end());

    // Newer Android devices have pages of 16 KiB, and refuse a library that is aligned for smaller ones.
    if env::var("CARGO_CFG_TARGET_OS")? == "android" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,max-page-size=16384");
    }
    Ok(())
}

/// The image depends on this program alone, so one that is newer is kept. A new commit then costs no mastering.
fn master(image: &Path) -> Result<(), Box<dyn Error>> {
    let built = fs::metadata(env::current_exe()?)?.modified()?;
    if !fs::metadata(image).and_then(|file| file.modified()).is_ok_and(|mastered| mastered > built) {
        // An interrupted build must not leave half an image that looks new.
        let draft = image.with_extension("draft");
        let iso = openrf_builtin::master::iso_image("OPENRF", &openrf_builtin::files())?;
        fs::write(&draft, openrf_pack::pack(&iso))?;
        fs::rename(draft, image)?;
    }
    Ok(())
}

/// Nothing outside a checkout of this project.
fn commit() -> Option<String> {
    let git = |arguments: &[&str]| {
        let output = Command::new("git").args(["--git-dir=.git", "rev-parse"]).args(arguments).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    println!("cargo::rerun-if-changed={}", git(&["--git-path", "logs/HEAD"])?);
    git(&["--short=7", "HEAD"])
}
