//! What only a current RetroArch (1.20) can show. `make test-current` fetches one and runs these tests.

use super::driver::RetroArch;
use super::netplay::{GUEST, HOST, assert_drift_is_caught, assert_stay_in_step};
use super::netplay_menu::assert_play_from_the_menu;
use super::play::{assert_plays, assert_plays_from_the_file_browser, with_copied_folder};
use super::shaders::{self, Language};
use super::witness::{witnessed, witnessed_without_content};

fn peer_without_content(options: &[(&str, &str)]) -> RetroArch {
    witnessed_without_content(options).current()
}

#[test]
#[ignore = "run by make test-current"]
fn the_sharp_slang_preset_blends_only_the_pixels_that_straddle_an_edge() {
    shaders::assert_sharp_blends_only_edges(Language::Slang);
}

#[test]
#[ignore = "run by make test-current"]
fn the_vga_slang_preset_keeps_the_picture_and_adds_scan_lines() {
    shaders::assert_vga_adds_scan_lines(Language::Slang);
}

#[test]
#[ignore = "run by make test-current"]
fn both_slang_presets_fill_a_wide_window() {
    shaders::assert_presets_fill_a_wide_window(Language::Slang);
}

#[test]
#[ignore = "run by make test-current"]
fn netplay_without_content_stays_in_step() {
    assert_stay_in_step(peer_without_content(HOST), peer_without_content(GUEST));
}

#[test]
#[ignore = "run by make test-current"]
fn a_guest_without_content_that_drifts_is_caught() {
    assert_drift_is_caught(peer_without_content(HOST), peer_without_content(GUEST));
}

#[test]
#[ignore = "run by make test-current"]
fn netplay_without_content_starts_from_the_menu() {
    assert_play_from_the_menu(|| peer_without_content(HOST), "the built-in game");
}

#[test]
#[ignore = "run by make test-current"]
fn netplay_from_the_menu_keeps_a_disc() {
    assert_play_from_the_menu(|| witnessed(HOST).current(), "openrf.cue");
}

#[test]
#[ignore = "run by make test-current"]
fn a_folder_plays_from_the_command_line() {
    assert_plays(with_copied_folder(RetroArch::new().current()).argument("disc"));
}

#[test]
#[ignore = "run by make test-current"]
fn the_file_browser_offers_a_folder() {
    // "Use This Directory" is the second line, if the core has `/` among its extensions.
    assert_plays_from_the_file_browser(RetroArch::new().current(), "DOWN A", "disc");
}
