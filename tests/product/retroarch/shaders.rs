//! The presets in shaders/, by screenshots of what the graphics card drew.

use std::fs;
use std::process::Command;

use openrf_app::Buttons;

use super::driver::RetroArch;
use crate::harness::*;

const FRAMES: usize = 8;

#[derive(Clone, Copy)]
pub enum Language {
    Glsl,
    Slang,
}

impl Language {
    /// A RetroArch that runs the preset of this name.
    fn retroarch(self, preset: &str) -> RetroArch {
        let (retroarch, extension) = match self {
            Self::Glsl => (RetroArch::new(), "glslp"),
            Self::Slang => (RetroArch::new().current().setting("video_driver", "glcore"), "slangp"),
        };
        retroarch.argument("--set-shader").argument(repository("shaders").join(preset).with_extension(extension))
    }
}

/// The title through a preset, in a window of this height.
fn shaded(retroarch: RetroArch, height: usize) -> Picture {
    shaded_with(&[], retroarch, (height * 4 / 3, height))
}

fn shaded_with(options: &[(&str, &str)], retroarch: RetroArch, (width, height): (usize, usize)) -> Picture {
    let retroarch = (options.iter().fold(retroarch, |retroarch, (key, value)| retroarch.option(key, value)))
        .option("openrf_boot", "title")
        .setting("video_gpu_screenshot", "true")
        .setting("video_shader_enable", "true")
        .setting("video_window_custom_size_enable", "true")
        .setting("video_windowed_position_width", &width.to_string())
        .setting("video_windowed_position_height", &height.to_string());
    let (screenshot, log) = retroarch.screenshot_after(FRAMES);
    assert_eq!(screenshot.height, height, "{log}");
    screenshot
}

fn plain() -> Picture {
    let mut core = Core::playing(&[("openrf_boot", "title")]);
    core.skip(Buttons::NONE, FRAMES - 1);
    core.wait(1);
    assert!(core.picture().colours() > 30);
    core.picture()
}

#[test]
fn sharp_blends_only_the_pixels_that_straddle_an_edge() {
    assert_sharp_blends_only_edges(Language::Glsl);
}

pub fn assert_sharp_blends_only_edges(language: Language) {
    // At one and a half times, two pixels become three, and the middle one is half of each.
    let (source, scaled) = (plain(), shaded(language.retroarch("sharp"), 720));
    for (x, y) in (0..320).flat_map(|x| (0..240).map(move |y| (x, y))) {
        let (left, right) = (source.rgb(2 * x, 2 * y), source.rgb(2 * x + 1, 2 * y));
        let middle = std::array::from_fn(|channel| left[channel].midpoint(right[channel]));
        for (offset, expected) in [left, middle, right].into_iter().enumerate() {
            let found = scaled.rgb(3 * x + offset, 3 * y);
            assert!(
                found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 3),
                "({x}, {y}): {found:?} for {expected:?}"
            );
        }
    }
}

#[test]
fn vga_keeps_the_picture_and_adds_scan_lines() {
    assert_vga_adds_scan_lines(Language::Glsl);
}

pub fn assert_vga_adds_scan_lines(language: Language) {
    let (source, monitor) = (plain(), shaded(language.retroarch("vga"), 960));
    assert!(monitor.difference(&source) < 16.0, "{}", monitor.difference(&source));
    let [even, odd] = [0, 1].map(|parity| {
        let rows = monitor.pixels.chunks(monitor.width).skip(parity).step_by(2);
        rows.flatten().map(|pixel| f64::from(pixel >> 8 & 0xff)).sum::<f64>()
    });
    assert!(even.max(odd) > even.min(odd) * 1.05, "{even} and {odd}");
}

#[test]
fn both_presets_fill_a_wide_window_from_a_larger_picture_and_from_a_smaller_one() {
    assert_presets_fill_a_wide_window(Language::Glsl);
}

pub fn assert_presets_fill_a_wide_window(language: Language) {
    let mut core =
        Core::playing(&[("openrf_boot", "title"), ("openrf_aspect", "16:9"), ("openrf_resolution", "960x720")]);
    core.skip(Buttons::NONE, FRAMES - 1);
    core.wait(1);
    for (preset, resolution) in [("sharp", "2880x2160"), ("vga", "1920x1440"), ("vga", "320x240")] {
        let shown = shaded_with(
            &[("openrf_aspect", "16:9"), ("openrf_resolution", resolution)],
            language.retroarch(preset),
            (1280, 720),
        );
        let difference = shown.difference(&core.picture());
        assert!(
            shown.width.abs_diff(1280) <= 2 && difference < 16.0,
            "{preset}, {resolution}: {}, {difference}",
            shown.width
        );
    }
}

/// Debian 12's RetroArch has no driver that runs slang. So here each is compiled, and held to the GLSL that was run.
#[test]
fn the_slang_presets_compile_and_do_what_the_glsl_ones_do() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["sharp", "vga"] {
        let read =
            |extension: &str| fs::read_to_string(repository("shaders").join(name).with_extension(extension)).unwrap();
        assert_eq!(read("slangp"), read("glslp").replace(".glsl", ".slang"));

        let slang = read("slang");
        let (common, stages) = slang.split_once("#pragma stage vertex").unwrap();
        let (vertex, fragment) = stages.split_once("#pragma stage fragment").unwrap();
        for (file, stage) in [("a.vert", vertex), ("a.frag", fragment)] {
            fs::write(folder.path().join(file), [common, stage].concat()).unwrap();
        }
        let mut compiler = Command::new("glslangValidator");
        let output =
            compiler.args(["-V", "-l", "a.vert", "a.frag"]).current_dir(&folder).output().expect("glslang runs");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));

        let renamed = [
            ("TextureSize", "SourceSize.xy"),
            ("InputSize", "SourceSize.xy"),
            ("OutputSize", "OutputSize.xy"),
            ("texture2D(Texture", "texture(Source"),
            ("gl_FragColor", "FragColor"),
        ];
        let glsl = renamed.iter().fold(read("glsl"), |glsl, (from, to)| glsl.replace(from, to));
        assert!(glsl.contains(fragment.split_once("sampler2D Source;").unwrap().1), "{name}");
    }
}
