//! Guidance on the screen.

use openrf_app::{Aspect, Boot, Buttons, Dashboard, Guidance, Pad, Presentation, Resolution, Wanted};
use openrf_data::math::{Fix, Vec3};
use openrf_fuzz::RandomPads;
use openrf_sim::Team;

use crate::console::*;

const SMALL: Presentation = Presentation { resolution: Resolution::R320x240, ..Presentation::REFERENCE };

/// The places of the pixels that `guidance` changes in the next frame.
fn added(console: &mut Console, guidance: Guidance) -> Vec<(usize, usize)> {
    let state = console.state();
    let [plain, guided] = [Guidance::Disabled, guidance].map(|guidance| {
        console.load(&state);
        console.app.set_presentation(Presentation { guidance, ..SMALL });
        console.look()
    });
    (0..plain.len()).filter(|&at| plain[at] != guided[at]).map(|at| (at % 320, at / 320)).collect()
}

#[test]
fn a_battle_opens_with_a_briefing_that_the_gauges_leave_out() {
    let mut console = Console::new(Boot::OnePlayer);
    console.wait(60);
    let covers_the_top = |added: Vec<(usize, usize)>| added.iter().filter(|(_, y)| *y < 32).count() > 10_000;
    assert!(covers_the_top(added(&mut console, Guidance::Full)));
    assert_eq!(added(&mut console, Guidance::Gauges), []);
    console.launch();
    console.wait(100);
    assert!(!covers_the_top(added(&mut console, Guidance::Full)));
}

#[test]
fn armour_shows_long_after_a_hit() {
    let mut console = Console::new(Boot::OnePlayer);
    console.launch();
    console.wait(100);
    console.app.set_presentation(Presentation { guidance: Guidance::Gauges, ..SMALL });
    let bar = |console: &mut Console| {
        let row = console.look()[8 * 320..][16..60].to_vec();
        row.iter().take_while(|&&pixel| pixel == row[0]).count()
    };
    assert_eq!(bar(&mut console), 44);
    console.edit_world(|world| {
        let points = world.army_mut(Team::FIRST).vehicle_state.hit_points_mut();
        *points = Fix(points.0 / 2);
    });
    console.wait(120);
    assert_eq!(bar(&mut console), 22);
}

#[test]
fn a_vehicle_is_outlined_only_where_a_building_hides_it() {
    let outline_at = |south: i32| {
        let mut console = Console::new(Boot::OnePlayer);
        console.launch();
        let mut sim = console.app.sim();
        let mut context = sim.context();
        let (tank, site) = (context.world().vehicle_of(Team::FIRST), context.world().grid.flag_sites(Team::SECOND)[0]);
        context.move_to(tank.unwrap(), site.centre() + Vec3::pixels(0, south, 0));
        console.wait(150);
        added(&mut console, Guidance::Gauges).iter().filter(|&&(_, y)| y >= 20).count()
    };
    assert!((20..400).contains(&outline_at(-30)));
    assert_eq!(outline_at(44), 0);
}

#[test]
fn guidance_leaves_nothing_behind_in_the_next_frame() {
    for (boot, dashboard) in [(Boot::OnePlayer, Dashboard::Bar), (Boot::TwoPlayers, Dashboard::Overlay)] {
        let presentation = Presentation { guidance: Guidance::Full, aspect: Aspect::R16x9, dashboard, ..SMALL };
        let [mut always, mut now_and_then] = [(); 2].map(|()| Console::new(boot));
        always.app.set_presentation(presentation);
        now_and_then.app.set_presentation(presentation);
        for (frame, pads) in RandomPads::driver(3).take(900).enumerate() {
            let pads = pads.map(|pad| Pad { buttons: Buttons(pad.buttons.0 & !Buttons::START.0), ..pad });
            let picture = always.app.run_frame(pads, Wanted::ALL).pixels;
            let is_seen = frame % 100 == 99;
            let other = now_and_then.app.run_frame(pads, if is_seen { Wanted::ALL } else { Wanted::NOTHING }).pixels;
            assert!(!is_seen || picture == other, "{boot:?}, frame {frame}");
        }
    }
}
