//! Painting afresh against painting over the frame before, with the built-in art.

use openrf_audio::Audio;
use openrf_sim::view::VisibilityBuffers;
use openrf_sim::{InputWord, Setup, Sim};

use super::*;

/// The player goes round the bays and launches, drives, fires, and blows the vehicle up, over and over.
fn play(tick: u32, round: u32) -> InputWord {
    let to_bay = [
        [InputWord::UP, InputWord::RIGHT],
        [InputWord::DOWN, InputWord::RIGHT],
        [InputWord::DOWN, InputWord::LEFT],
        [InputWord::UP, InputWord::LEFT],
    ];
    match tick {
        20 | 22 => to_bay[round as usize % 4][usize::from(tick == 22)],
        24 => InputWord::BUTTON_1,
        600..700 => InputWord::FULL_UP,
        700..1300 if tick.is_multiple_of(8) => InputWord::BUTTON_1.union(InputWord::FULL_LEFT),
        1300 => InputWord::BUTTON_3,
        1350 => InputWord::SELF_DESTRUCT,
        _ => InputWord::NONE,
    }
}

#[test]
fn painting_afresh_gives_the_picture_that_the_original_builds_up() {
    let palette = Palette(*openrf_builtin::art::palette::display());
    let art = Art::parse(art_file(&palette, openrf_builtin::art::cels().iter())).unwrap();
    let data = GameData { art, ..with_status_bars() };
    let row = |marks: &str| format!("{marks:.<60}\n");
    let text = format!(
        "drones: 0\nmines: 0\nmap:\n{}",
        [row("f.F"), row("").repeat(20), row("..........h.........H"), row("").repeat(20)].concat()
    );
    let map = openrf_builtin::maps::compile(text.as_bytes()).unwrap().map;

    let mut world = World::default();
    let mut audio = Audio::default();
    let mut visibility = VisibilityBuffers::default();
    Sim::new(&mut world, &mut audio, &data, &mut visibility).start_level(&map, &Setup::default()).unwrap();
    let mut painters = [Method::Afresh, Method::Over].map(Painter::new);
    let scene = Scene::default();
    let mut seen = Vec::new();
    for tick in 0..4000 {
        // The second player is a little behind, and takes the other two vehicles.
        let words = [play(tick % 2000, tick / 2000), play((tick + 1950) % 2000, 2 + tick / 2000)];
        let before = world.dashboards.clone();
        Sim::new(&mut world, &mut audio, &data, &mut visibility).step(words);
        let [afresh, over] = painters.each_mut().map(|painter| painter.paint_level(&data, &world, &scene, Scale::X1));
        let wrong =
            || afresh.pixels().iter().zip(over.pixels()).position(|(a, b)| a != b).map(|at| (at % 320, at / 320));
        // For one frame, the original leaves out the lamps and the compass of a dashboard that starts to sink, and
        // patches the empty grenade rack of a jeep that is lost.
        let flickers = Team::BOTH.into_iter().any(|team| {
            let panel = world.dashboards.panel(team);
            let is_just_lost = before.panel(team).is_attached && !panel.is_attached;
            panel.slide.is_some_and(|slide| slide.ticks_sinking == Some(1))
                || is_just_lost && panel.fitted == Some(VehicleKind::Jeep)
        });
        assert!(afresh == over || flickers, "tick {tick}, at {:?}", wrong());
        seen.extend(Team::BOTH.into_iter().filter_map(|team| world.dashboards.panel(team).fitted));
    }
    assert!(VehicleKind::ALL.iter().all(|kind| seen.contains(kind)));
}
