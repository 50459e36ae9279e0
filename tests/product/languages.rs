//! The five languages, as the frontend and the player meet them.

use libretro_rs::sys::*;
use openrf_app::{Buttons, FrameRate, Language};
use openrf_fuzz::tour;

use crate::harness::*;

const GERMAN: retro_language = retro_language_RETRO_LANGUAGE_GERMAN;
const SMALL: (&str, &str) = ("openrf_resolution", "320x240");

fn core_in(frontend: retro_language, option: &str) -> Core {
    let host = Host::with_options(&[("openrf_language", option), ("openrf_boot", "title"), SMALL]);
    Core::with_content(host.and(|host| host.language = frontend), None)
}

#[test]
fn auto_follows_the_frontend_and_the_option_overrules_it_at_once() {
    let numbers = [
        retro_language_RETRO_LANGUAGE_JAPANESE,
        retro_language_RETRO_LANGUAGE_FRENCH,
        GERMAN,
        retro_language_RETRO_LANGUAGE_ITALIAN,
        retro_language_RETRO_LANGUAGE_SPANISH,
    ];
    let (mut chosen, mut seen) = (core_in(GERMAN, "auto"), Vec::new());
    for (number, name) in numbers.into_iter().zip(["en", "fr", "de", "it", "es"]) {
        chosen.set_option("openrf_language", name);
        let look = |core: &mut Core| (core.wait(1)[0].video, core.host().descriptions.clone());
        let expected = look(&mut core_in(number, "auto"));
        assert_eq!(look(&mut chosen), expected, "{name}");
        assert!(seen.iter().all(|(video, names)| *video != expected.0 && *names != expected.1), "{name}");
        seen.push(expected);
    }
}

#[test]
fn the_language_never_reaches_the_state() {
    let mut cores = ["en", "es"].map(|name| core_in(GERMAN, name));
    for moment in tour(&builtin(), FrameRate::Hz60) {
        let [english, spanish] = cores.each_mut().map(|core| {
            assert!(core.restore(&moment.state));
            core.play(&[Buttons::NONE, Buttons::DOWN, Buttons::B]);
            core.state()
        });
        assert!(english == spanish, "{}", moment.name);
    }
}

#[test]
fn a_message_is_shown_in_the_players_language_and_logged_in_english() {
    let mut core = core_in(GERMAN, "auto");
    assert!(!core.restore(&vec![7; core.state_size()]));
    let host = core.host();
    assert_eq!(host.messages, ["Der Spielstand kann nicht geladen werden: die Datei stammt nicht von OpenRF."]);
    assert_eq!(
        host.log.last().unwrap(),
        "error: [OpenRF] The savestate cannot be loaded: it was not written by OpenRF.\n"
    );
}

#[test]
fn options_are_declared_in_the_frontends_language_in_each_form() {
    for version in [None, Some(1), Some(0)] {
        let core = Core::new(Host::default().and(|host| (host.language, host.old_options) = (GERMAN, version)));
        let first = core.host().declared[0].clone();
        assert_eq!([first.key, first.name, first.default], ["openrf_boot", "Starten mit", "intro"], "{version:?}");
    }
}

#[test]
fn every_word_of_the_options_is_translated() {
    const AS_THEY_ARE: [&str; 7] = ["enabled", "disabled", "English", "Français", "Deutsch", "Italiano", "Español"];
    let catalogue: serde_json::Value = serde_json::from_str(include_str!("../../info/core_options.json")).unwrap();
    for entry in ["categories", "options"].into_iter().flat_map(|list| catalogue[list].as_array().unwrap()) {
        let labels = entry["values"].as_array().into_iter().flatten().map(|value| &value[1]);
        let texts = [&entry["name"], &entry["help"]].into_iter().chain(labels).map(|text| text.as_str().unwrap());
        for text in texts.filter(|text| text.starts_with(char::is_alphabetic) && !AS_THEY_ARE.contains(text)) {
            assert!(Language::ALL[1..].iter().all(|language| language.texts().translate(text).is_some()), "{text}");
        }
    }
}
