//! The dashboards, and the bunker and loss screens.

use super::image::At;
use super::reader::Reader;
use crate::math::Fix;
use crate::program::hud::{
    BlipPoint, Gauge, GaugeKind, Hud, Instrument, InstrumentKind, MAX_BLIP_POINTS, MAX_RADAR_SIDE, Point,
};

const MARKER_TABLES: [&str; 3] = ["marker_rectangles_helicopter", "marker_rectangles_tank", "marker_rectangles_msv"];

impl Reader<'_> {
    pub(super) fn hud(&mut self) -> Hud {
        let colour = |word: At| word.get(2);
        // Pips are numbered from 1.
        let [x, y] = ["grenade_pip_x", "grenade_pip_y"].map(|table| self.root(table).get::<[Fix; 16]>(4));
        Hud {
            gauge_empty_colour: colour(self.root("gauge_empty_colour")),
            gauge_bright_colours: self.root("gauge_bright_colours").table(4, colour),
            gauge_dim_colours: self.root("gauge_dim_colours").table(4, colour),
            grenade_pips: std::array::from_fn(|pip| Point { x: x[pip], y: y[pip] }),
            blip_box: self.value("blip_box_points"),
            blip_plus: self.value("blip_plus_points"),
            blip_flag: self.value("blip_flag_points"),
            blip_drone: self.drone_blip(),
            bays: self.value("bunker_menu"),
            skull_mouth_frames: self.value::<[i8; 64]>("skull_mouth_frames").into(),
            skull_corners: self.root("skull_corners").table(12, |corner| corner.get(0)),
            tallies: self.value("loss_tallies"),
            spectator_cels: self.value("spectator_cels"),
            spectator_offsets: self.value("spectator_offsets"),
        }
    }

    /// The game can do without it, so nothing here is a flaw.
    fn drone_blip(&mut self) -> Vec<BlipPoint> {
        let descriptor = self.root("drone_blip_descriptor");
        if !descriptor.holds(8) {
            return Vec::new();
        }
        let count = (descriptor.u32(0) as usize).min(MAX_BLIP_POINTS);
        descriptor.follow(4).list(count).unwrap_or_else(|| {
            self.warn("the drone's blip lies outside the program, so drones do not show on the radar");
            Vec::new()
        })
    }

    /// The instrument of the vehicle descriptor at `vehicle`.
    pub(super) fn instrument(&mut self, vehicle: At) -> Instrument {
        let kind = match vehicle.i32(0x270) {
            6 => Some(InstrumentKind::Radar),
            8 => Some(InstrumentKind::Compass),
            _ => None,
        };
        let [width, height] = vehicle.get::<[i32; 2]>(0x27c).map(|side| match kind {
            Some(InstrumentKind::Radar) => self.limited(side, MAX_RADAR_SIDE as usize, "a radar's side") as i32,
            _ => side,
        });
        let pieces = vehicle.follow(0x298);
        Instrument {
            kind,
            position: vehicle.get(0x274),
            width,
            height,
            radar_cel: vehicle.get(0x284),
            overlay: vehicle.get(0x288),
            marker_position: vehicle.get(0x28c),
            marker_cel: vehicle.get(0x294),
            shows_enemy: !pieces.is_null(),
            marker_pieces: MARKER_TABLES.iter().any(|table| self.is_root(pieces, table)).then(|| pieces.get(0)),
            near_box: vehicle.get(0x2ac),
            blip_priority: vehicle.get(0x264),
            blip_is_plus: vehicle.plus(0x268).table(4, |blip| self.is_root(blip.follow(0), "blip_plus_descriptor")),
        }
    }
}

/// The gauge of a vehicle's slot. `kinds` are the stored numbers that make sense there; any other shows nothing.
pub(super) fn gauge(slot: At, kinds: &[(i32, GaugeKind)]) -> Gauge {
    Gauge {
        capacity: slot.get(0x14),
        kind: kinds.iter().find(|(number, _)| *number == slot.i32(0x18)).map(|&(_, kind)| kind),
        top: slot.get(0x1c),
        bottom: slot.get(0x20),
        left: slot.get(0x24),
        right: slot.get(0x28),
        speed: slot.get(0x2c),
    }
}
