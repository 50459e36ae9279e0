//! Motion as it shows in the pixels.

use std::ops::Range;

use openrf_app::{App, Boot, Buttons, FrameRate, Pad, Presentation, Resolution, Settings, Wanted};
use openrf_builtin::master::map_file;
use openrf_data::math::Angle;
use openrf_sim::Team;

use crate::console::{Console, builtin, settings};

const WIDTH: usize = 1280;

/// A tank that has come up to speed on an empty plain.
fn cruising(heading: Angle, frame_rate: FrameRate) -> App {
    let row = |marks: &str| format!("\n{marks:.<50}");
    let plain = [row("......F"), row("").repeat(5), row("......h"), row("").repeat(40)].concat();
    let map = openrf_builtin::maps::compile(format!("map:{plain}").as_bytes()).unwrap().map;
    let mut console = Console::with_disc(builtin(), Boot::Title);
    console.add_map("plain.rfm", map_file(&map));
    console.app.reset(Settings { frame_rate, ..settings(Boot::Title) });
    // The list wraps round from the first map to the last.
    for button in [Buttons::B, Buttons::UP, Buttons::B] {
        console.tap(&[button]);
        console.wait(60);
    }
    console.launch();
    console.wait(400);
    console.edit_world(|world| {
        let tank = world.vehicle_of(Team::FIRST).unwrap();
        world.pool[tank].heading = heading;
    });
    (0..5 * frame_rate.hertz() as usize).for_each(|_| console.hold([Buttons::UP, Buttons::NONE]));
    console.app
}

/// By how many pixels a patch of the ground moves from each frame to the next. `stride` is one pixel along its way.
fn movements(app: &mut App, smoothing: bool, rows: Range<usize>, stride: usize) -> Vec<usize> {
    let resolution = Resolution::R1280x960;
    app.set_presentation(Presentation { resolution, smoothing, ..Presentation::default() });
    let mut picture = || app.run_frame([Buttons::UP.into(), Pad::default()], Wanted::ALL).pixels.to_vec();
    let mut before = picture();
    let patch: Vec<usize> = rows.flat_map(|y| (560..720).map(move |x| y * WIDTH + x)).collect();
    let mut movement = || {
        let after = picture();
        let changed = |shift: &usize| patch.iter().filter(|&&at| before[at] != after[at - shift * stride]).count();
        let best = (0..20).min_by_key(changed).unwrap();
        before = after;
        best
    };
    (0..100).map(|_| movement()).collect()
}

fn greatest_change(movements: &[usize]) -> usize {
    movements.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap()
}

#[test]
fn at_a_steady_speed_the_ground_moves_evenly_across_and_down() {
    for rate in [FrameRate::Hz60, FrameRate::Hz62_5, FrameRate::Hz144] {
        for (heading, rows, stride) in [(Angle::EAST, 480..512, 1), (Angle::SOUTH, 220..252, WIDTH)] {
            let mut app = cruising(heading, rate);
            let smooth = movements(&mut app, true, rows.clone(), stride);
            assert!(smooth.iter().sum::<usize>() >= smooth.len() / 2, "{rate:?}, {heading:?}: {smooth:?}");
            assert!(greatest_change(&smooth) <= 1, "{rate:?}, {heading:?}: {smooth:?}");
            if rate != FrameRate::Hz62_5 {
                let snapped = movements(&mut app, false, rows, stride);
                assert!(greatest_change(&snapped) > 1, "the measure misses judder at {rate:?}: {snapped:?}");
            }
        }
    }
}
