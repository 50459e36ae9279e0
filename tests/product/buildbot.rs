//! The recipe for libretro's buildbot, as far as it can be tried without the buildbot's templates.

use std::fs;
use std::process::{Command, Stdio};

use yaml_rust2::YamlLoader;

use crate::harness::{library_path, repository};

/// Each template after `.libretro-rust-`, the file that defines it, its target, and how the core's name must end.
const TEMPLATES: [[&str; 4]; 11] = [
    ["windows-x64-default", "/rust-windows-x64.yml", "x86_64-pc-windows-gnu", ".dll"],
    ["linux-x64-default", "/rust-linux-x64.yml", "x86_64-unknown-linux-gnu", ".so"],
    ["linux-i686-default", "/rust-linux-i686.yml", "i686-unknown-linux-gnu", ".so"],
    ["osx-x86_64-default", "/rust-apple.yml", "x86_64-apple-darwin", ".dylib"],
    ["osx-arm64-default", "/rust-apple.yml", "aarch64-apple-darwin", ".dylib"],
    ["ios-arm64-default", "/rust-apple.yml", "aarch64-apple-ios", "_ios.dylib"],
    ["tvos-arm64-default", "/rust-apple.yml", "aarch64-apple-tvos", "_tvos.dylib"],
    ["android-jni-armeabi-v7a", "/rust-android-jni.yml", "armv7-linux-androideabi", "_android.so"],
    ["android-jni-arm64-v8a", "/rust-android-jni.yml", "aarch64-linux-android", "_android.so"],
    ["android-jni-x86_64", "/rust-android-jni.yml", "x86_64-linux-android", "_android.so"],
    ["android-jni-x86", "/rust-android-jni.yml", "i686-linux-android", "_android.so"],
];

/// What the compiler calls this project's library on `target`.
fn built_file(target: &str) -> String {
    let library = library_path();
    let name = library.file_stem().unwrap().to_str().unwrap().strip_prefix("lib").unwrap();
    let arguments = ["--print=file-names", "--crate-type=cdylib", "--crate-name", name, "--target", target, "-"];
    let output = Command::new("rustc").args(arguments).stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

#[test]
fn each_job_hands_over_the_library_that_cargo_builds_under_the_name_that_retroarch_expects() {
    let recipe = &YamlLoader::load_from_str(&fs::read_to_string(repository(".gitlab-ci.yml")).unwrap()).unwrap()[0];
    for [template, file, target, ending] in TEMPLATES {
        assert!(recipe["include"][0]["file"].as_vec().unwrap().iter().any(|it| it.as_str() == Some(file)), "{file}");
        let template = format!(".libretro-rust-{template}");
        let job = recipe.as_hash().unwrap().values().find(|job| job["extends"][0].as_str() == Some(&template));
        // Ours comes second, as the later of the two wins.
        let ours = &recipe[job.expect(&template)["extends"][1].as_str().unwrap()];
        let name = recipe[ours["extends"].as_str().unwrap()]["variables"]["CORENAME"].as_str().unwrap();
        assert!(repository(&format!("{name}_libretro.info")).is_file());

        let checkout = tempfile::tempdir().unwrap();
        let release = checkout.path().join(format!("target/{target}/release"));
        fs::create_dir_all(&release).unwrap();
        fs::write(release.join(built_file(target)), target).unwrap();
        for line in ours["after_script"].as_vec().unwrap() {
            let mut shell = Command::new("sh");
            shell.args(["-c", line.as_str().unwrap()]).env("TARGET_ARCH", target).current_dir(&checkout);
            assert!(shell.status().unwrap().success(), "{template}");
        }
        let core = format!("{name}_libretro{ending}");
        assert_eq!(ours["artifacts"]["paths"][0].as_str(), Some(&*core));
        assert_eq!(fs::read_to_string(checkout.path().join(core)).unwrap(), target);
    }
}
