//! A frontend that takes only 16-bit pictures.

use openrf_app::FrameRate;
use openrf_fuzz::{RandomPads, tour};

use crate::harness::*;

/// Whether each channel of an RGB565 pixel is the level nearest to that of an XRGB8888 one.
fn is_rounded(narrow: u32, wide: u32) -> bool {
    [(11, 31, 16), (5, 63, 8), (0, 31, 0)].into_iter().all(|(shift, most, wide_shift): (u32, u32, u32)| {
        2 * ((narrow >> shift & most) * 255).abs_diff((wide >> wide_shift & 0xff) * most) <= 255
    })
}

#[test]
fn every_screen_differs_from_its_true_colours_only_by_rounding() {
    let moments = tour(&builtin(), FrameRate::Hz60);
    for (aspect, dashboard) in [("4:3", "bar"), ("16:9", "overlay")] {
        let options = [("openrf_resolution", "320x240"), ("openrf_aspect", aspect), ("openrf_dashboard", dashboard)];
        let mut cores = [true, false]
            .map(|narrow| Core::with_content(Host::with_options(&options).and(|host| host.only_rgb565 = narrow), None));
        for moment in &moments {
            assert!(cores.iter_mut().all(|core| core.restore(&moment.state)));
            for pads in RandomPads::driver(5).take(3) {
                let [narrow, wide] = cores.each_mut().map(|core| {
                    assert!(core.step(pads).video.is_some());
                    core.picture().pixels
                });
                assert_eq!(narrow.len(), wide.len());
                let wrong = narrow.iter().zip(&wide).position(|(&narrow, &wide)| !is_rounded(narrow, wide));
                assert_eq!(wrong, None, "{} at {aspect}", moment.name);
            }
        }
    }
}
