//! What the pause menu shows of the battle.

use openrf_app::{Boot, Buttons};
use openrf_data::math::Vec3;
use openrf_sim::{Steering, Team, World};

use crate::console::Console;

#[test]
fn it_shows_the_time_the_stock_the_steering_and_the_vehicles_place() {
    let mut console = Console::new(Boot::OnePlayer);
    console.launch();
    console.tap(&[Buttons::START]);
    let (state, before) = (console.state(), console.look());
    let changes: [fn(&mut World); 4] = [
        |world| world.now += 1000,
        |world| world.army_mut(Team::FIRST).stock[3] = 0,
        |world| world.army_mut(Team::FIRST).steering = Steering::Compass,
        |world| {
            let vehicle = world.vehicle_of(Team::FIRST).unwrap();
            world.pool[vehicle].position += Vec3::pixels(100, 0, 0);
            world.link(vehicle);
        },
    ];
    for (index, change) in changes.into_iter().enumerate() {
        console.load(&state);
        assert!(console.look() == before);
        console.edit_world(change);
        assert!(console.look() != before, "{index}");
    }
}

#[test]
fn its_controls_page_opens_on_the_vehicle_being_driven() {
    let controls = |has_launched: bool, then: &[Buttons]| {
        let mut console = Console::new(Boot::OnePlayer);
        if has_launched {
            console.launch()
        } else {
            console.wait(5)
        }
        console.tap(&[Buttons::START, Buttons::DOWN, Buttons::DOWN, Buttons::B]);
        console.tap(then);
        console.look()
    };
    let tank = controls(true, &[]);
    assert!(tank == controls(false, &[Buttons::RIGHT]) && tank != controls(false, &[]));
}
