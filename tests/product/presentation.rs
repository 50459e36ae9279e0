//! The picture options: what the frontend is told, what is painted, and that none of it reaches the state.

use libretro_rs::sys::RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO;
use openrf_app::{App, FrameRate, Place, Settings};
use openrf_fuzz::{RandomPads, tour};

use crate::harness::*;

const KEYS: [&str; 6] =
    ["openrf_resolution", "openrf_aspect", "openrf_dashboard", "openrf_view", "openrf_smoothing", "openrf_guidance"];

/// The options that `values` stop short of keep their defaults.
fn core_with<const N: usize>(values: [&str; N], boot: &str) -> Core {
    Core::playing(&KEYS.into_iter().zip(values).chain([("openrf_boot", boot)]).collect::<Vec<_>>())
}

#[test]
fn cores_with_different_picture_options_have_equal_states_at_every_frame() {
    let choices = [
        ["320x240", "4:3", "bar", "split", "disabled", "disabled"],
        ["320x240", "16:9", "overlay", "player2", "enabled", "full"],
        ["640x480", "16:10", "bar", "player1", "enabled", "gauges"],
        ["320x240", "16:9", "overlay", "auto", "disabled", "full"],
    ];
    for (seed, boot) in [(1, "1p"), (2, "2p")] {
        let mut cores = choices.map(|values| core_with(values, boot));
        for (frame, pads) in RandomPads::driver(seed).take(1200).enumerate() {
            // The last core's player keeps changing his mind.
            if frame % 50 == 49 {
                let (option, choice) = (frame / 50 % KEYS.len(), frame / 50 % choices.len());
                cores[3].set_option(KEYS[option], choices[choice][option]);
            }
            let [(video, expected), others @ ..] = cores.each_mut().map(|core| (core.step(pads).video, core.state()));
            assert!(others.iter().all(|(_, state)| *state == expected), "{boot}, frame {frame}");
            assert!(others[..2].iter().all(|(other, _)| other.is_some() && *other != video), "{boot}, frame {frame}");
        }
    }
}

#[test]
fn each_aspect_adds_columns_and_declares_no_more_than_it_needs() {
    let sizes = [
        ("320x240", "16:9", 426, 240),
        ("640x480", "16:10", 768, 480),
        ("640x480", "16:9", 854, 480),
        ("960x720", "16:9", 1280, 720),
        ("1280x960", "16:9", 1706, 960),
        ("1920x1440", "16:9", 2560, 1440),
        ("2880x2160", "16:9", 3840, 2160),
    ];
    for (resolution, aspect, width, height) in sizes {
        let mut core = core_with([resolution, aspect, "overlay", "auto", "enabled"], "1p");
        let told = core.av_info().geometry;
        assert_eq!(
            [told.base_width, told.base_height, told.max_width, told.max_height],
            [width, height, width, height]
        );
        assert_eq!(told.aspect_ratio, width as f32 / height as f32);
        core.wait(1);
        let picture = core.picture();
        assert_eq!([picture.width as u32, picture.height as u32], [width, height]);
    }
}

#[test]
fn only_a_picture_that_outgrows_its_room_restarts_the_frontends_drivers() {
    let mut core = Core::playing(&[]);
    let changes = [
        ("openrf_resolution", "320x240", [320, 640, 480], 0),
        ("openrf_aspect", "16:9", [426, 640, 480], 0),
        ("openrf_resolution", "640x480", [854, 854, 480], 1),
        ("openrf_aspect", "4:3", [640, 854, 480], 1),
    ];
    for (key, value, expected, restarts) in changes {
        core.set_option(key, value);
        core.wait(2);
        let host = core.host();
        let told = host.geometries.last().unwrap();
        assert_eq!(([told.base_width, told.max_width, told.max_height], host.rates.len()), (expected, restarts));
    }
}

#[test]
fn a_frontend_that_refuses_more_room_keeps_the_size_it_has() {
    let host = Host::default().and(|host| host.refused = [RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO].into());
    let mut core = Core::with_content(host, None);
    core.set_option("openrf_aspect", "16:9");
    core.wait(2);
    assert_eq!((core.picture().width, core.av_info().geometry.max_width), (640, 640));
}

/// A pixel that is not painted keeps what the screen before left there, so each is shown after two different screens.
#[test]
fn every_screen_paints_every_pixel_at_every_aspect_dashboard_and_view() {
    let moments = tour(&builtin(), FrameRate::Hz60);
    let state_of = |name| &moments.iter().find(|moment| moment.name == name).unwrap().state;
    let show = |core: &mut Core, state: &[u8]| {
        assert!(core.restore(state));
        core.wait(1);
        core.picture()
    };
    let mut narrow = core_with(["320x240", "4:3", "bar", "split", "enabled"], "title");
    let mut app = App::new(builtin(), Settings::default());
    let stills: Vec<_> = (moments.iter())
        .map(|moment| {
            app.load_state(&moment.state).unwrap();
            let is_still = matches!(app.place(), Place::Intro | Place::Menu | Place::Paused | Place::Ending)
                && moment.name != "fade out";
            is_still.then(|| show(&mut narrow, &moment.state))
        })
        .collect();

    for aspect in ["4:3", "16:10", "16:9"] {
        for (dashboard, view) in
            ["bar", "overlay"].into_iter().flat_map(|it| ["split", "player1", "player2"].map(|view| (it, view)))
        {
            let mut core = core_with(["320x240", aspect, dashboard, view, "enabled"], "title");
            for (moment, still) in moments.iter().zip(&stills) {
                let case = format!("{}, {aspect}, {dashboard}, {view}", moment.name);
                let [picture, again] = ["map over the battle", "two bunkers"].map(|before| {
                    show(&mut core, state_of(before));
                    show(&mut core, &moment.state)
                });
                assert!(picture.pixels == again.pixels, "{case}");

                let rows = || picture.pixels.chunks(picture.width);
                if let Some(still) = still {
                    let side = vec![0; (picture.width - still.width) / 2];
                    let expected = still.pixels.chunks(still.width).map(|row| [&side, row, &side].concat());
                    assert!(rows().eq(expected), "{case}");
                } else if ["bunker", "first map", "map viewer", "map window"].contains(&moment.name) {
                    let is_lit = |x: usize| rows().filter(|row| row[x] != 0).count() > picture.height * 2 / 3;
                    assert!(is_lit(0) && is_lit(picture.width - 1), "{case}");
                }
            }
        }
    }
}
