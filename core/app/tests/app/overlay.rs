//! The overlay's panels must not hide the player's own vehicle.

use std::collections::HashSet;

use openrf_app::{Boot, Dashboard, Wanted};
use openrf_data::dashboard::travel;
use openrf_fuzz::RandomPads;
use openrf_render::{Arrangement, Rect, Scale};
use openrf_sim::view::{Perspective, scale_at};

use crate::console::Console;

/// From the middle of a vehicle to its end, and from a panel to the foot of the screen with the panel's rim.
const CLEARANCE: i32 = 16 + 6;

#[test]
fn every_vehicle_stays_above_the_panels() {
    let arrangement = Arrangement { dashboard: Dashboard::Overlay, ..Scale::X1.into() };
    let (mut lowest, mut kinds) = (0, HashSet::new());
    for (seed, boot) in (1..).zip([Boot::OnePlayer, Boot::TwoPlayers].repeat(6)) {
        let app = &mut Console::new(boot).app;
        let limit = Rect::SCREEN.height - travel(&app.data().art).int() - CLEARANCE;
        for pads in RandomPads::driver(seed).take(5000) {
            app.run_frame(pads, Wanted::NOTHING);
            let world = app.world();
            for team in world.playing_teams().filter(|&team| world.is_watching(team)) {
                let Some(vehicle) = world.vehicle_of(team) else { continue };
                let view = Perspective::new(world.army(team).camera.pose(), arrangement.field(world.players, team));
                let seen = view.transform(world.pool[vehicle].position);
                lowest = lowest.max((view.centre().1 + seen.y * scale_at(seen.z.int())).int());
                kinds.extend(world.vehicle_kind(vehicle).map(|kind| kind as usize));
            }
        }
        assert!(lowest <= limit, "seed {seed}: row {lowest} is below {limit}");
    }
    assert_eq!(kinds.len(), 4, "some vehicle was never driven");
}
