//! Wide screens, the overlay and one team's own view, with art of the retail sizes.

use openrf_sim::bunker::Mode as ScreenMode;

use super::*;
use crate::{Dashboard, FrameSize};

const WIDE: FrameSize = FrameSize { scale: Scale::X2, margin: 107 };
const BACKING: usize = 1942;

fn painted(data: &GameData, world: &World, size: FrameSize, dashboard: Dashboard, shown: Option<Team>) -> IndexedFrame {
    let arrangement = Arrangement { size, dashboard, shown_team: shown, caption_height: 0 };
    Painter::default().paint_level(data, world, &Scene::default(), arrangement).clone()
}

#[test]
fn a_wide_screen_has_the_bar_in_its_middle_between_shaded_sides() {
    let data = with_status_bars();
    let frame = painted(&data, &world(Players::One), WIDE, Dashboard::Bar, None);
    assert_eq!(extent(&frame, 246), Some((107..747, 304..480)));
    let sides = [0, 106, 747, 853].map(|x| [303, 304, 479].map(|y| pixel(&frame, x, y)));
    let shade = sides[0][1];
    assert!(shade != 0 && sides == [[0, shade, shade]; 4], "{sides:?}");
}

#[test]
fn an_own_view_has_the_one_player_bar_and_one_panel() {
    let data = with_status_bars();
    let alone = paint(&data, &world(Players::One), Scale::X2);
    for team in Team::BOTH {
        let mut duel = world(Players::Two);
        // The opponent's bunker must not show.
        *duel.armies[1 - team.index()].screen.mode_mut() = ScreenMode::Selection;
        assert_eq!(painted(&data, &duel, Scale::X2.into(), Dashboard::Bar, Some(team)), alone);
    }
}

#[test]
fn the_overlay_has_each_panel_whole_in_a_bottom_corner() {
    // A frame that is a solid block would hide the backing.
    let data = data_with(|cels| cels[1940] = block(0));
    let backing = |players, shown| {
        let frame = painted(&data, &world(players), WIDE, Dashboard::Overlay, shown);
        let left = frame.pixels().chunks(854).flat_map(|row| &row[..427]);
        let on_left = left.filter(|&&index| index == ink(BACKING)).count();
        (on_left, frame.pixels().iter().filter(|&&index| index == ink(BACKING)).count() - on_left)
    };
    let whole = 124 * 50 * 4;
    assert_eq!(backing(Players::One, None), (whole, 0));
    assert_eq!(backing(Players::Two, None), (whole, whole));
    assert_eq!(backing(Players::Two, Some(Team::SECOND)), (whole, 0));
}

#[test]
fn the_overlay_takes_panels_of_any_size() {
    for (width, height) in [(1, 1), (500, 300)] {
        let plate = Cel { width, height, mode: Mode::Plain, pixels: vec![9; width * height] };
        let data = data_with(|cels| cels[1940..=1946].fill(plate));
        for size in [Scale::X1.into(), WIDE] {
            let frame = painted(&data, &world(Players::Two), size, Dashboard::Overlay, None);
            assert!(frame.pixels()[..frame.pixels().len() / 2].iter().all(|&index| index == 0));
        }
    }
}

#[test]
fn the_lift_column_ends_with_the_hangar_in_a_tall_view() {
    let mut world = world(Players::One);
    *world.armies[0].screen.mode_mut() = ScreenMode::Selection;
    let frame = painted(&data(), &world, WIDE, Dashboard::Overlay, None);
    let [hangar, column] = [2075, 2079].map(|cel| extent(&frame, ink(cel)).unwrap().1.end);
    assert!(hangar.abs_diff(column) <= 2, "{hangar} {column}");
}
