//! Stamps the version.

use std::env;
use std::error::Error;
use std::process::Command;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");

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

/// Nothing outside a checkout of this project.
fn commit() -> Option<String> {
    let git = |arguments: &[&str]| {
        let output = Command::new("git").args(["--git-dir=.git", "rev-parse"]).args(arguments).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    println!("cargo::rerun-if-changed={}", git(&["--git-path", "logs/HEAD"])?);
    git(&["--short=7", "HEAD"])
}
