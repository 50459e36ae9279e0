//! Core options, in each form that frontends know.

use std::fs;

use openrf_app::{Buttons, Resolution};

use crate::harness::*;

#[test]
fn old_frontends_get_the_same_options_and_defaults() {
    let declared = |version| Core::new(Host::default().and(|host| host.old_options = version)).host().declared.clone();
    let newest = declared(None);
    let summary: Vec<_> = newest.iter().map(|option| format!("{}={}", option.key, option.default)).collect();
    assert_eq!(summary[..3], ["openrf_boot=intro", "openrf_frame_rate=60", "openrf_resolution=640x480"]);
    for version in [0, 1] {
        let older = declared(Some(version));
        assert_eq!(older.len(), newest.len());
        for (mut old, mut new) in older.into_iter().zip(newest.clone()) {
            old.values.sort();
            new.values.sort();
            assert_eq!((old.key, old.name, old.default, old.values), (new.key, new.name, new.default, new.values));
            assert!(version == 0 || old.help == new.help);
        }
    }
}

#[test]
fn each_option_has_a_category_help_and_a_place_in_the_manual() {
    let manual = fs::read_to_string(repository("docs/core.md")).unwrap();
    let core = Core::new(Host::default());
    let host = core.host();
    for option in &host.declared {
        assert!(host.categories.contains(&option.category) && option.values.contains(&option.default), "{option:?}");
        assert!(!option.help.is_empty() && manual.contains(&option.key), "{option:?}");
    }
}

#[test]
fn unset_and_unknown_values_act_as_the_declared_defaults() {
    let play = |core: &mut Core| {
        core.skip(Buttons::NONE, 100);
        (core.wait(5), core.state())
    };
    let mut core = Core::playing(&[]);
    let (unset, declared) = (play(&mut core), core.host().declared.clone());
    let defaults: Vec<_> = declared.iter().map(|option| (&*option.key, &*option.default)).collect();
    let nonsense: Vec<_> = declared.iter().map(|option| (&*option.key, "-1")).collect();
    assert!(play(&mut Core::playing(&defaults)) == unset && play(&mut Core::playing(&nonsense)) == unset);
}

#[test]
fn each_place_to_start_looks_different() {
    let mut pictures = ["intro", "title", "1p", "2p"].map(|boot| {
        let mut core = Core::playing(&[("openrf_boot", boot)]);
        core.skip(Buttons::NONE, 90);
        core.wait(1)[0].video.unwrap()
    });
    pictures.sort();
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_resolution_changes_at_once_and_shows_the_same_scene() {
    let mut core = Core::playing(&[("openrf_boot", "1p")]);
    core.launch();
    let before = core.state();
    core.wait(1);
    let (vga, after) = (core.picture(), core.state());
    for resolution in Resolution::ALL {
        let (width, height) = (resolution.width(), resolution.height());
        core.set_option("openrf_resolution", &format!("{width}x{height}"));
        assert!(core.restore(&before));
        core.wait(1);
        let picture = core.picture();
        assert_eq!((picture.width, picture.height), (width, height));
        let told = *core.host().geometries.last().unwrap();
        assert_eq!((told.base_width as usize, told.base_height as usize), (width, height));
        assert!(picture.difference(&vga) < 16.0, "{width}: {}", picture.difference(&vga));
        assert!(core.state() == after);
    }
}

#[test]
fn the_volumes_change_at_once_and_leave_the_state_alone() {
    let mut core = Core::playing(&[("openrf_boot", "1p")]);
    core.launch();
    // Until the bunker's theme has given way to the tank's.
    core.wait(60);
    let before = core.state();
    let [both, music, effects, neither] = [("100", "100"), ("100", "0"), ("0", "100"), ("0", "0")].map(|volumes| {
        core.set_option("openrf_music_volume", volumes.0);
        core.set_option("openrf_effects_volume", volumes.1);
        assert!(core.restore(&before));
        core.hold(Buttons::UP, 10);
        let samples = core.host().samples.clone();
        (samples, core.state())
    });
    assert!(neither.0.iter().all(|&sample| sample == 0));
    assert!([&music, &effects].iter().all(|part| part.0 != both.0 && part.0 != neither.0));
    assert!([music, effects, neither].iter().all(|other| other.1 == both.1));
}

#[test]
fn the_frame_rate_changes_on_reset_and_follows_a_loaded_state() {
    let mut core = Core::playing(&[]);
    core.wait(1);
    let at_60 = core.state();
    core.set_option("openrf_frame_rate", "62.5");
    core.wait(1);
    assert_eq!(core.host().rates, [0.0; 0]);

    core.reset();
    let samples: usize = (0..5).map(|_| (core.wait(1), core.host().samples.len() / 2).1).sum();
    assert_eq!((samples, core.av_info().timing.fps), (3528, 62.5));
    assert!(core.restore(&at_60));
    core.wait(1);
    assert_eq!(core.host().rates, [62.5, 60.0]);
}
