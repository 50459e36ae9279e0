//! Paints any parts of a panel, at any place, on whatever a frame holds.

use openrf_data::dashboard::travel;
use openrf_data::math::Fix;
use openrf_data::program::hud::{Gauge, Point};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{Art, Cel, GameData, cels};
use openrf_sim::Team;
use openrf_sim::dashboard::gauges;

use super::inks::{FULL_SIGNAL, Inks};
use super::mine_cover::MineCover;
use super::pen::{Pen, pixels, size, with_steps};
use super::radar::Scope;
use super::{Bar, GaugeReading, Pips, Plate, Readings, figures};
use crate::{IndexedFrame, Rect, mode};

const BACKING_AT: Point = pixels(9, 2);
const PIPS_IN_A_ROW: usize = 8;
/// The missiles' lamp and the gun's.
const LAMPS_AT: [Point; 2] = [pixels(91, 20), pixels(36, 36)];
/// The original ignores the position that the jeep's descriptor gives.
const COMPASS_AT: Point = pixels(69, 6);

bitflags::bitflags! {
    /// The parts of a panel, in the order in which they are painted.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Parts: u8 {
        /// The backing, its frame and the bunker's figures.
        const STOCK = 1;
        const DASHBOARD = 1 << 1;
        const FUEL = 1 << 2;
        const FIRST_WEAPON = 1 << 3;
        const SECOND_WEAPON = 1 << 4;
        const LAMPS = 1 << 5;
        /// The radar or the compass.
        const NAVIGATION = 1 << 6;

        const PLATE = Self::STOCK.bits() | Self::DASHBOARD.bits();
        const GAUGES = Self::FUEL.bits() | Self::FIRST_WEAPON.bits() | Self::SECOND_WEAPON.bits();
        const INSTRUMENTS = Self::GAUGES.bits() | Self::LAMPS.bits() | Self::NAVIGATION.bits();
    }
}

impl Parts {
    /// In the order of [`Readings::gauges`].
    pub(super) const EACH_GAUGE: [Parts; 3] = [Parts::FUEL, Parts::FIRST_WEAPON, Parts::SECOND_WEAPON];
}

/// The rectangle that the dashboards and the backing of a panel at `origin` take with this art.
pub(super) fn bounds(art: &Art, origin: Point) -> Rect {
    let dashboards = VehicleKind::ALL.map(|vehicle| size(art, cels::DASHBOARDS + vehicle as i32).0);
    let backing = size(art, cels::PANEL_BACKING).0.saturating_add(BACKING_AT.x.int());
    Rect::new(origin.x.int(), origin.y.int(), dashboards.into_iter().fold(backing, i32::max), travel(art).int())
}

/// Paints panels with one disc's art, at the scale of the frame that it is given.
#[derive(Debug)]
pub struct PanelPainter {
    inks: Inks,
    mine_cover: MineCover,
    /// No instrument is painted above this row, wherever the disc's tables put it.
    pub(super) first_instrument_row: i32,
}

impl PanelPainter {
    pub fn new(data: &GameData) -> PanelPainter {
        PanelPainter { inks: Inks::new(data), mine_cover: MineCover::new(data), first_instrument_row: 0 }
    }

    /// `origin` is the corner of a dashboard that has risen. Nothing is painted below such a dashboard, so a sinking
    /// one slides out of sight. Pixels that no part covers stay as they are.
    pub fn paint(
        &self,
        frame: &mut IndexedFrame,
        data: &GameData,
        team: Team,
        readings: &Readings,
        origin: Point,
        parts: Parts,
    ) {
        let mut pen = Pen::new(frame, Rect { height: (origin.y + travel(&data.art)).int(), ..Rect::SCREEN }, data);
        let Plate { stock, shows_mines, covers_mine_gauge, dashboard, lowered } = readings.plate;
        let top = origin + Point { x: Fix::ZERO, y: lowered };
        if parts.contains(Parts::STOCK) {
            let mut backing = pen.cel(cels::PANEL_BACKING, origin + BACKING_AT).in_mode(mode::BLIT, 0);
            backing.cel.flags |= Cel::OPAQUE;
            pen.draw(backing);
            pen.trim(cels::PANEL_FRAME, origin + pixels(-3, -2));
            if let Some(stock) = stock {
                figures::paint(&mut pen, origin, stock, shows_mines);
            }
        }
        if let Some(vehicle) = dashboard.filter(|_| parts.contains(Parts::DASHBOARD)) {
            pen.blit(cels::DASHBOARDS + vehicle as i32, top);
            if vehicle == VehicleKind::Msv && covers_mine_gauge {
                self.mine_cover.paint(&mut pen, top);
            }
        }

        let vehicle = data.program.vehicle(readings.vehicle);
        pen.first_row = self.first_instrument_row;
        let mut instruments = Instruments { pen, top, inks: &self.inks };
        let dim_weapon = if readings.is_gun_dim { Parts::FIRST_WEAPON } else { Parts::SECOND_WEAPON };
        for ((part, gauge), reading) in Parts::EACH_GAUGE.into_iter().zip(gauges(vehicle)).zip(readings.gauges) {
            let is_dim = readings.vehicle == VehicleKind::Helicopter && part == dim_weapon;
            match reading.filter(|_| parts.contains(part)) {
                Some(GaugeReading::Bar(bar)) => instruments.bar(gauge, bar, is_dim),
                Some(GaugeReading::Pips(pips)) => instruments.pips(pips),
                None => {}
            }
        }
        if let Some([gun, missiles]) = readings.lamps.filter(|_| parts.contains(Parts::LAMPS)) {
            instruments.lamps([missiles, gun]);
        }
        if parts.contains(Parts::NAVIGATION) {
            if let Some(signal) = readings.compass {
                instruments.compass(signal);
            }
            if let Some(radar) = &readings.radar {
                Scope { instrument: &vehicle.instrument, team, origin, top }.paint(&mut instruments.pen, radar);
            }
        }
    }
}

struct Instruments<'a> {
    pen: Pen<'a>,
    /// The dashboard's corner.
    top: Point,
    inks: &'a Inks,
}

impl Instruments<'_> {
    fn bar(&mut self, gauge: &Gauge, bar: Bar, is_dim: bool) {
        let colours = if is_dim { &self.inks.dim[..] } else { &self.inks.bright };
        let colour = colours.get(usize::from(bar.colour)).copied().unwrap_or(self.inks.empty);
        let earlier = (bar.longest != bar.length).then_some(bar.longest);
        for length in earlier.into_iter().chain([bar.length]) {
            self.stretch(gauge, gauge.left, gauge.left + length, colour);
            // The ends of this one change places when the bar is too long, and it then cuts off the excess.
            self.stretch(gauge, gauge.left + length, gauge.right + Fix::ONE, self.inks.empty);
        }
    }

    fn stretch(&mut self, gauge: &Gauge, from: Fix, to: Fix, colour: u8) {
        let size = Point { x: from.max(to) - from.min(to), y: gauge.bottom - gauge.top + Fix::ONE };
        if size.x >= Fix::ONE {
            self.pen.fill(self.top + Point { x: from.min(to), y: gauge.top }, size, colour);
        }
    }

    fn pips(&mut self, pips: Pips) {
        let (count, before) = (usize::from(pips.count), usize::from(pips.already_painted));
        let places = &self.pen.data.program.hud.grenade_pips;
        for &place in places.iter().take(count).skip(before) {
            self.pen.place(cels::PIP, self.top + place);
        }
        if before > count {
            for (index, &place) in places.iter().enumerate().take(before + 1).skip(count).rev() {
                let beside_pip = index == count && index % PIPS_IN_A_ROW != 0;
                self.pen.place(if beside_pip { cels::RACK_BESIDE_PIP } else { cels::RACK }, self.top + place);
            }
        }
    }

    fn lamps(&mut self, lit: [bool; 2]) {
        for ((cel, place), lit) in cels::WEAPON_LAMPS.into_iter().zip(LAMPS_AT).zip(lit) {
            let lamp = self.pen.cel(cel + i32::from(!lit), self.top + place);
            self.pen.draw(with_steps(lamp, |across, down| (across - Fix(0xe353), down - Fix(0xccc))));
        }
    }

    fn compass(&mut self, beacon: i8) {
        let lamp = usize::from(beacon >= 0);
        let mut placed = self.pen.cel(cels::COMPASS_LAMPS[lamp], self.top + COMPASS_AT);
        placed.cel.table = &self.inks.compass[lamp][usize::from(beacon.unsigned_abs()).min(FULL_SIGNAL)];
        self.pen.draw(placed);
    }
}
