//! Where the dashboards' instruments, the bunker's bays and the loss screen's pictures lie, in pixels of 320 x 240.

use super::vehicles::Vehicle;
use crate::art::SKULL_TEXELS;
use crate::art::palette::{RADAR_MINE, RADAR_TEAM_BRIGHT};
use crate::master::program::{ProgramWriter, Word, record};

/// An instrument that shows a weapon's rounds or the fuel. Edges are inclusive and relative to the dashboard.
#[derive(Clone, Copy)]
pub enum Gauge {
    None,
    Ammunition { x: [f32; 2], y: [f32; 2] },
    Fuel { x: [f32; 2], y: [f32; 2] },
    GrenadePips,
}

impl Gauge {
    /// The last seven words of a weapon's or the fuel's block.
    pub fn record(self) -> Vec<u8> {
        const SPEED: Word = 0x9999;
        let (kind, x, y) = match self {
            Self::None => (0, [0.0; 2], [0.0; 2]),
            Self::Ammunition { x, y } => (4, x, y),
            Self::Fuel { x, y } => (5, x, y),
            Self::GrenadePips => (7, [0.0; 2], [0.0; 2]),
        };
        record![kind, y, x, SPEED, 0]
    }
}

/// The gauges of the first weapon, the second weapon and the fuel.
pub fn gauges(vehicle: Vehicle) -> [Gauge; 3] {
    use Gauge::*;
    match vehicle {
        Vehicle::Tank => {
            [Ammunition { x: [76.0, 115.0], y: [31.0, 34.0] }, None, Fuel { x: [88.0, 127.0], y: [12.0, 15.0] }]
        }
        Vehicle::Jeep => [GrenadePips, None, Fuel { x: [15.0, 50.0], y: [10.0, 12.0] }],
        Vehicle::Msv => [
            Ammunition { x: [29.0, 73.0], y: [11.0, 13.0] },
            Ammunition { x: [29.0, 73.0], y: [41.0, 43.0] },
            Fuel { x: [19.0, 63.0], y: [26.0, 28.0] },
        ],
        Vehicle::Helicopter => [
            Ammunition { x: [55.0, 103.0], y: [45.0, 47.0] },
            Ammunition { x: [110.0, 135.0], y: [25.0, 27.0] },
            Fuel { x: [9.0, 33.0], y: [25.0, 27.0] },
        ],
    }
}

pub struct Radar {
    pub place: [f32; 2],
    /// In cells. It also sets how far away drones appear, so it is part of the rules.
    pub size: [Word; 2],
    /// The first of a pair of cels that carry the radar's image.
    pub carrier: Word,
    /// A grid over the image, or if negative a bezel round it. The enemy marker is the cel after it.
    pub overlay: Word,
    marker_rectangles: &'static str,
}

pub fn radar(vehicle: Vehicle) -> Option<Radar> {
    let radar = |place, size, carrier, overlay, marker_rectangles| {
        Some(Radar { place, size, carrier, overlay, marker_rectangles })
    };
    match vehicle {
        Vehicle::Tank => radar([19.0, 11.0], [32, 32], 1983, 1963, "marker_rectangles_tank"),
        Vehicle::Jeep => None,
        Vehicle::Msv => radar([89.0, 9.0], [39, 34], 1985, 1973, "marker_rectangles_msv"),
        Vehicle::Helicopter => radar([56.0, 5.0], [32, 32], 1981, -1975, "marker_rectangles_helicopter"),
    }
}

/// The pieces of a marker cel that point north, north-east and so on round the radar's edge.
pub fn marker_rectangles([width, height]: [Word; 2]) -> [[u8; 4]; 8] {
    const PIECE: Word = 8;
    let start = |third: Word, extent: Word| (extent - PIECE) * third / 2;
    [[1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1], [0, 0]].map(|[column, row]| {
        let (x, y) = (start(column, width), start(row, height));
        [x, y, x + PIECE - 1, y + PIECE - 1].map(|edge| edge as u8)
    })
}

/// A vehicle descriptor's words from its blip to the box within which an enemy counts as near.
pub fn navigation(program: &mut ProgramWriter, vehicle: Vehicle) -> Vec<u8> {
    const RADAR: Word = 6;
    const COMPASS: Word = 8;
    let blip = if vehicle == Vehicle::Helicopter { program.address_of("blip_plus_descriptor") } else { 0 };
    let blips = [vehicle as Word, blip, blip];
    let Some(radar) = radar(vehicle) else {
        return record![blips, COMPASS, [69.0, 6.0], [16, 16], [0; 14]];
    };
    let rectangles = program.root(radar.marker_rectangles, marker_rectangles(radar.size));
    let [reach_x, reach_y] = radar.size.map(|cells| cells as f32 * 16.0);
    let marker = record![radar.place, radar.overlay.abs() + 1, rectangles];
    let near = [-reach_x, -reach_y, reach_x, reach_y];
    record![blips, RADAR, radar.place, radar.size, radar.carrier, radar.overlay, marker, [0; 4], near]
}

/// The places in the bunker of a vehicle's picture, its pointer, its light and its open bay.
pub fn bay(vehicle: Vehicle) -> [[f32; 2]; 4] {
    match vehicle {
        Vehicle::Tank => [[85.0, 54.0], [87.0, 73.0], [85.0, 52.0], [87.0, 45.0]],
        Vehicle::Jeep => [[85.0, 92.0], [87.0, 112.0], [85.0, 90.0], [87.0, 83.0]],
        Vehicle::Msv => [[13.0, 92.0], [12.0, 112.0], [13.0, 90.0], [15.0, 83.0]],
        Vehicle::Helicopter => [[13.0, 54.0], [12.0, 73.0], [13.0, 52.0], [15.0, 45.0]],
    }
}

pub fn write(program: &mut ProgramWriter) {
    let colour = |rgb555: u16| [0, rgb555];
    program.root("gauge_empty_colour", colour(0x0884));
    program.root("gauge_bright_colours", [0x7c00, 0x7d20, 0x7e20, 0x7f40, 0x4000].map(colour));
    // For the helicopter's weapon that is not selected: plainly duller, but still easy to read.
    program.root("gauge_dim_colours", [0x5042, 0x50e2, 0x5162, 0x3a32].map(colour));
    // Pips count from 1.
    let pips = |place: fn(u8) -> f32| record![0, (0..16).map(place).collect::<Vec<_>>(), 0];
    program.root("grenade_pip_x", pips(|pip| f32::from(62 + pip % 8 * 8)));
    program.root("grenade_pip_y", pips(|pip| if pip < 8 { 21.5 } else { 38.5 }));

    let blip = |points: &[[i8; 2]]| points.iter().map(|&point| record![point, RADAR_TEAM_BRIGHT]).collect::<Vec<_>>();
    let plus = [[0, 0], [0, -1], [1, 0], [0, 1], [-1, 0]];
    program.root("blip_plus_points", blip(&plus));
    program.root("blip_box_points", record![blip(&plus), blip(&[[-1, -1], [1, -1], [1, 1], [-1, 1]])]);
    program.root("blip_flag_points", blip(&[[0, 0], [0, -1], [0, -2], [0, -3], [1, -3], [2, -3], [1, -2], [2, -2]]));
    // An arrowhead, in the warning colour of mines.
    let drone = [[-1, 0], [0, -1], [1, 0]].map(|point: [i8; 2]| record![point, [RADAR_MINE; 2]]);
    let points = program.store(drone.concat());
    program.root("drone_blip_descriptor", [drone.len() as Word, points]);

    write_loss_screen(program);
}

/// Small pictures of the tank, the jeep, the support vehicle and the helicopter.
pub const LOSS_ICONS: [Word; 4] = [2102, 2103, 2104, 2105];

fn write_loss_screen(program: &mut ProgramWriter) {
    // How wide the jaw is open, from 1 to 7: a breath, seven beats of laughter, and shut again.
    let laugh = b"1122334456776545776545776446776446775446775346653455433221111111";
    program.root("skull_mouth_frames", laugh.map(|digit| digit - b'0'));
    program.root("skull_corners", [[-32.0, -32.0, 0.0], [31.0, -32.0, 0.0], [31.0, 31.0, 0.0], [-32.0, 31.0, 0.0]]);
    // The engine measures from half the height of the skull's cel, which has more texels than the pixels it covers.
    let below_skull = 42.0 - SKULL_TEXELS / 2.0;
    let (column_step, row_step, cross) = (26.0, 14.0, [6.0, 1.0]);
    program.root("loss_tallies", LOSS_ICONS.map(|icon| record![icon, 0, below_skull, column_step, row_step, cross]));
    program.root("spectator_cels", LOSS_ICONS);
    program.root("spectator_offsets", [-16_i8, 10, 36, 62].map(|x| [x, below_skull as i8 - 10]));
}
