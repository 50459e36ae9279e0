//! What a team's panel shows, worked out from the world. It says nothing of where the panel is.

use openrf_data::GameData;
use openrf_data::dashboard::{RISING_SPEED, SINKING_SPEED, travel};
use openrf_data::math::Fix;
use openrf_data::program::hud::{Gauge, GaugeKind, InstrumentKind};
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::dashboard::{Needle, Panel, Slide, Stock, gauges};
use openrf_sim::{Rules, Team, Tick, World};

use super::RadarPicture;

const BLINK_TICKS: i32 = 32;
/// The colours of a bar that is under a sixteenth, an eighth, a quarter or three eighths full, and of a fuller one.
const FUEL_COLOURS: [u8; 5] = [4, 0, 1, 2, 3];
const AMMUNITION_COLOURS: [u8; 5] = [0, 1, 1, 3, 3];

/// All that a panel shows under its instruments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plate {
    pub stock: Option<Stock>,
    /// Only a game for two has a reserve of mines to show.
    pub shows_mines: bool,
    /// The MSV's dashboard has a cover over its gauge of mines.
    pub covers_mine_gauge: bool,
    /// The dashboard that covers the stock.
    pub dashboard: Option<VehicleKind>,
    /// How far the dashboard and its instruments are below their place.
    pub lowered: Fix,
}

impl Plate {
    pub fn of(data: &GameData, world: &World, team: Team) -> Plate {
        let panel = world.dashboards.panel(team);
        let shows_mines = world.players.count() > 1;
        Plate {
            stock: panel.stock,
            shows_mines,
            // Ours: the reference port shows a lone player a full gauge of mines that cannot be laid.
            covers_mine_gauge: !shows_mines && world.rules == Rules::Original,
            dashboard: panel.slide.map(|slide| slide.vehicle),
            lowered: panel.slide.map_or(Fix::ZERO, |slide| lowered(slide, travel(&data.art))),
        }
    }
}

/// A dashboard moves in the tick in which it starts to rise, but not in the one in which it starts to sink.
fn lowered(slide: Slide, travel: Fix) -> Fix {
    let risen = travel.approach(Fix::ZERO, RISING_SPEED * i32::from(slide.ticks_rising));
    risen.approach(travel, SINKING_SPEED * i32::from(slide.ticks_sinking.unwrap_or(0).saturating_sub(1)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaugeReading {
    Bar(Bar),
    Pips(Pips),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    pub length: Fix,
    /// A bar that was too long for its place has left a mark beside it.
    pub longest: Fix,
    /// An index into the program's gauge colours.
    pub colour: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pips {
    pub count: u8,
    /// How many are taken to be in the frame already. The missing ones are added, or the surplus is erased.
    pub already_painted: u8,
}

impl GaugeReading {
    fn of(gauge: &Gauge, needle: Needle, now: Tick) -> Option<GaugeReading> {
        let length = gauge.length(needle.shown);
        let extent = (gauge.right - gauge.left).abs();
        let bounds = [extent >> 4, extent >> 3, extent >> 2, (extent >> 3) * 3];
        let band = bounds.iter().position(|&bound| length < bound).unwrap_or(bounds.len());
        let colour = match gauge.kind? {
            GaugeKind::Pips => {
                return Some(GaugeReading::Pips(Pips { count: gauge.pips(needle.shown), already_painted: 0 }));
            }
            // The last of the fuel blinks.
            GaugeKind::Fuel if band == 0 && now.0 & BLINK_TICKS != 0 => FUEL_COLOURS[1],
            GaugeKind::Fuel => FUEL_COLOURS[band],
            GaugeKind::Ammunition => AMMUNITION_COLOURS[band],
        };
        Some(GaugeReading::Bar(Bar { length, longest: gauge.length(needle.peak), colour }))
    }
}

/// A radar's layers, from the bottom up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Radar {
    pub has_sea: bool,
    pub picture: Option<RadarPicture>,
    /// After a hit: from 0 for unhurt to 15.
    pub ring: Option<u8>,
    /// The octant of the enemy, or 8 if he is near.
    pub marker: Option<u8>,
    /// The vehicle has gone, and sea and the bare grid cover all of the above. A radar with no grid never closes.
    pub is_closed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Readings {
    pub plate: Plate,
    /// The vehicle whose instruments these are.
    pub vehicle: VehicleKind,
    /// The fuel's, the first weapon's and the second weapon's.
    pub gauges: [Option<GaugeReading>; 3],
    /// One of the helicopter's two weapons has a dim bar: the gun if this is set, and otherwise the missiles.
    pub is_gun_dim: bool,
    /// Whether the gun's lamp is lit, and the missiles'.
    pub lamps: Option<[bool; 2]>,
    /// The jeep's signal: negative for the enemy's flag, and positive for home.
    pub compass: Option<i8>,
    pub radar: Option<Radar>,
}

impl Readings {
    pub fn of(data: &GameData, world: &World, team: Team) -> Readings {
        let plate = Plate::of(data, world, team);
        let panel @ &Panel { is_attached, .. } = world.dashboards.panel(team);
        let Some(vehicle) = panel.fitted else { return Readings { plate, ..Readings::default() } };
        let state = &world.army(team).vehicle_state;
        let spec = data.program.vehicle(vehicle);
        let instrument = &spec.instrument;
        let radar = || {
            let sweep = panel.sweep.as_ref();
            Radar {
                has_sea: sweep.is_some_and(|sweep| sweep.has_reached_edge),
                picture: sweep.map(|sweep| RadarPicture::new(&data.program, world, instrument, sweep)),
                ring: sweep.and_then(|sweep| sweep.damage),
                marker: sweep.and_then(|sweep| sweep.enemy_arrow),
                is_closed: !is_attached && instrument.overlay > 0,
            }
        };
        let lamps = [false, true].map(|second| is_attached && state.flight().second_weapon() == second);
        let signal = if is_attached { state.jeep().beacon() } else { 0 };
        let [fuel, first_weapon, second_weapon] =
            std::array::from_fn(|index| GaugeReading::of(gauges(spec)[index], panel.needles[index], world.now));
        let is_covered = vehicle == VehicleKind::Msv && plate.covers_mine_gauge;
        Readings {
            plate,
            vehicle,
            gauges: [fuel, first_weapon, second_weapon.filter(|_| !is_covered)],
            is_gun_dim: is_gun_dim(world, team),
            lamps: (vehicle == VehicleKind::Helicopter).then_some(lamps),
            compass: (instrument.kind == Some(InstrumentKind::Compass)).then_some(signal),
            radar: (instrument.kind == Some(InstrumentKind::Radar)).then(radar),
        }
    }
}

/// The original dims the bar of the weapon that is not selected. The reference port always dims the missiles'.
fn is_gun_dim(world: &World, team: Team) -> bool {
    world.rules == Rules::Original && world.army(team).vehicle_state.flight().second_weapon()
}
