//! A player who wins the first map or loses any, and so gives the tests input that survives changes to the tables.

use openrf_app::{App, Buttons, Pad, Place, Settings, Wanted};
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::world::Body;
use openrf_sim::{Team, World};

/// The frames that any one leg of the raid may take.
const PATIENCE: usize = 2000;
const RUINED_FLAG_BUILDING: u8 = 63;
const FIRING_RANGE: Fix = Fix::from_int(96);

/// The first pad's buttons, frame by frame, from a state in the first map's bunker to the start of the end sequence.
///
/// It launches a tank, shoots the flag's building open, docks, and brings the flag home by jeep.
pub fn winning_input(state: &[u8]) -> Vec<Buttons> {
    let mut pilot = Pilot::from(state);
    let world = pilot.app.world();
    let site = world.grid.flag_sites(Team::SECOND)[0];
    let (home, building) = (world.army(Team::FIRST).pad.cell.centre(), site.centre());

    pilot.launch(VehicleKind::Tank, Buttons::NONE);
    pilot.drive("facing the building", |tank, _| Some(steer(tank, building)).filter(|turn| !turn.is_empty()));
    pilot.drive("closing in", |tank, _| {
        (tank.position.distance(building) > FIRING_RANGE).then(|| Buttons::UP | steer(tank, building))
    });
    // The flag comes out with the roof, but a jeep can reach it only once the walls are down too.
    pilot.drive("shooting", |_, world| (world.grid[site].scenery() != RUINED_FLAG_BUILDING).then_some(Buttons::B));
    pilot.drive("backing onto the pad", |tank, _| {
        (tank.position.distance(home) > Fix::from_int(3)).then(|| back_towards(tank, home))
    });
    pilot.drive("stopping", |tank, _| (tank.speed != Fix::ZERO).then_some(Buttons::NONE));
    pilot.tap_until("docking", Buttons::B, |world| world.vehicle_of(Team::FIRST).is_none());

    pilot.launch(VehicleKind::Jeep, Buttons::DOWN);
    pilot.drive("fetching the flag", |jeep, world| {
        let carried = world.carries(jeep.id.slot(), Team::SECOND);
        (!carried).then(|| Buttons::UP | steer(jeep, building))
    });
    pilot.drive("backing home", |jeep, world| world.outcome.is_none().then(|| back_towards(jeep, home)));
    assert_eq!(pilot.app.world().outcome.and_then(|outcome| outcome.winner()), Some(Team::FIRST));
    pilot.press("the end sequence", |app| (app.place() != Place::Ending).then_some(Buttons::NONE));
    pilot.input
}

/// The same to a loss, from the bunker of a game for one. It launches each jeep and blows it up.
pub fn losing_input(state: &[u8]) -> Vec<Buttons> {
    let mut pilot = Pilot::from(state);
    while pilot.app.world().army(Team::FIRST).stock[VehicleKind::Jeep as usize] > 0 {
        pilot.launch(VehicleKind::Jeep, Buttons::DOWN);
        pilot.tap_until("blowing up", Buttons::SELF_DESTRUCT, |world| world.vehicle_of(Team::FIRST).is_none());
        pilot.press("the skull", |app| {
            let is_back = app.world().army(Team::FIRST).screen.is_in_bunker();
            (app.place() == Place::Level && !is_back).then_some(Buttons::NONE)
        });
    }
    assert_eq!(pilot.app.place(), Place::Ending);
    pilot.input
}

struct Pilot {
    app: App,
    input: Vec<Buttons>,
}

impl Pilot {
    fn from(state: &[u8]) -> Self {
        let mut app = App::new(super::builtin(), Settings::default());
        app.load_state(state).unwrap();
        Self { app, input: Vec::new() }
    }

    /// Runs frames for as long as `choose` has something to press.
    fn press(&mut self, leg: &str, mut choose: impl FnMut(&App) -> Option<Buttons>) {
        for _ in 0..PATIENCE {
            let Some(buttons) = choose(&self.app) else { return };
            self.app.run_frame([buttons.into(), Pad::default()], Wanted::NOTHING);
            self.input.push(buttons);
        }
        let world = self.app.world();
        panic!("{leg} never ended: {:?}", world.vehicle_of(Team::FIRST).map(|slot| world.pool[slot]));
    }

    fn drive(&mut self, leg: &str, choose: impl Fn(Body, &World) -> Option<Buttons>) {
        self.press(leg, |app| choose(app.world().pool[app.world().vehicle_of(Team::FIRST).expect(leg)], app.world()));
    }

    fn tap_until(&mut self, leg: &str, button: Buttons, is_done: impl Fn(&World) -> bool) {
        let mut taps = [Buttons::NONE, button].into_iter().cycle();
        self.press(leg, |app| taps.next().filter(|_| !is_done(app.world())));
    }

    /// `way` leads from the tank's bay to that of `kind`.
    fn launch(&mut self, kind: VehicleKind, way: Buttons) {
        self.tap_until("choosing", way, |world| {
            let screen = &world.army(Team::FIRST).screen;
            screen.is_in_bunker() && screen.selection() == kind
        });
        self.tap_until("launching", Buttons::B, |world| !world.army(Team::FIRST).screen.is_in_bunker());
        self.press("rising", |app| app.world().vehicle_of(Team::FIRST).is_none().then_some(Buttons::NONE));
    }
}

/// The turn that brings the nose round to `goal`.
fn steer(vehicle: Body, goal: Vec3) -> Buttons {
    let off = (vehicle.position.bearing(goal) - vehicle.heading).wrapped();
    match off {
        _ if off.min(Angle::CIRCLE - off) < Angle::from_steps(1) => Buttons::NONE,
        _ if off < Angle::HALF => Buttons::RIGHT,
        _ => Buttons::LEFT,
    }
}

fn back_towards(mut vehicle: Body, goal: Vec3) -> Buttons {
    vehicle.heading += Angle::HALF;
    Buttons::DOWN | steer(vehicle, goal)
}
