//! Format 1 kept the panels as they were painted: lengths in pixels, and a record of each part.

use minicbor::Decode;
use openrf_data::dashboard::{RISING_SPEED, SINKING_SPEED, ticks_to_slide, travel};
use openrf_data::math::Fix;
use openrf_data::program::hud::Instrument;
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{Bounded, GameData};
use openrf_sim::Team;
use openrf_sim::dashboard::{self, Blip, BlipShape, Dashboards, Needle, Stock, Sweep, gauges};

/// The number of the part that is the fuel gauge. The weapons' gauges follow it.
const FUEL_PART: u8 = 4;

/// What a world held of the dashboards.
#[derive(Decode)]
pub(super) struct OldDashboards {
    #[n(17)]
    dashboards: Panels,
}

#[derive(Decode)]
struct Panels {
    #[n(0)]
    panels: [Panel; 2],
}

#[derive(Decode)]
struct Panel {
    #[n(3)]
    slide: Option<Slide>,
    #[n(4)]
    fitted: Option<VehicleKind>,
    #[n(6)]
    attached: bool,
    #[n(7)]
    meters: [Meter; 3],
    #[n(8)]
    fuel_goal: Fix,
    /// The vehicle, its stock and the mine reserve.
    #[n(9)]
    figures: Option<(VehicleKind, u8, u8)>,
    /// Where the dashboard was painted.
    #[n(11)]
    lowered: Fix,
    #[n(12)]
    records: Bounded<Record, 5>,
    #[n(13)]
    radar: RadarPicture,
}

#[derive(Clone, Copy, Decode)]
struct Slide {
    #[n(0)]
    vehicle: VehicleKind,
    #[n(1)]
    offset: Fix,
    #[n(2)]
    sinking: bool,
}

#[derive(Decode)]
struct Meter {
    #[n(0)]
    level: Fix,
    #[n(1)]
    unit: Fix,
}

#[derive(Decode)]
struct Record {
    #[n(0)]
    part: u8,
    #[n(2)]
    reading: Reading,
}

#[derive(Decode)]
#[cbor(flat)]
enum Reading {
    #[n(0)]
    Bar(#[n(0)] Bar),
    #[n(1)]
    Pips(#[n(0)] Unused),
    #[n(2)]
    Lamps(#[n(0)] Unused),
    #[n(3)]
    Compass(#[n(0)] Unused),
    #[n(4)]
    Radar(#[n(0)] Radar),
}

/// Any value that the present form has no use for.
pub(super) struct Unused;

impl<C> Decode<'_, C> for Unused {
    fn decode(decoder: &mut minicbor::Decoder, _: &mut C) -> Result<Self, minicbor::decode::Error> {
        decoder.skip().map(|()| Unused)
    }
}

#[derive(Decode)]
struct Bar {
    #[n(0)]
    length: Fix,
    #[n(1)]
    longest: Fix,
}

#[derive(Decode)]
struct Radar {
    #[n(0)]
    has_picture: bool,
    #[n(1)]
    sea: bool,
    #[n(2)]
    ring: Option<u8>,
    #[n(3)]
    marker: Option<u8>,
}

#[derive(Decode)]
struct RadarPicture {
    #[n(0)]
    window: Window,
}

/// The first cell of the radar's window that is on the map, and where that is in the window.
#[derive(Decode)]
struct Window {
    #[n(0)]
    column: u8,
    #[n(1)]
    row: u8,
    #[n(4)]
    x: u8,
    #[n(5)]
    y: u8,
}

impl OldDashboards {
    pub fn convert(&self, data: &GameData) -> Dashboards {
        Dashboards::new(Team::BOTH.map(|team| self.dashboards.panels[team.index()].convert(data, team)))
    }
}

impl Panel {
    fn convert(&self, data: &GameData, team: Team) -> dashboard::Panel {
        let vehicle = data.program.vehicle(self.fitted.unwrap_or_default());
        let needle = |index: usize| {
            let gauge = gauges(vehicle)[index];
            let shown = gauge.amount_at(self.meters[index].level);
            let record = self.records.iter().find(|record| record.part == FUEL_PART + index as u8);
            let peak = match record.map(|record| &record.reading) {
                Some(Reading::Bar(bar)) if bar.longest != bar.length => gauge.amount_at(bar.longest),
                _ => shown,
            };
            Needle { shown, peak }
        };
        dashboard::Panel {
            stock: self.figures.map(|(vehicle, count, mine_reserve)| Stock { vehicle, count, mine_reserve }),
            slide: self.slide.map(|slide| self.convert_slide(slide, travel(&data.art))),
            fitted: self.fitted,
            is_attached: self.attached,
            needles: std::array::from_fn(needle),
            fuel_goal: self.fuel_goal.0.checked_div(self.meters[0].unit.0).unwrap_or(0),
            sweep: self.sweep(&vehicle.instrument, team),
        }
    }

    fn convert_slide(&self, Slide { vehicle, offset, sinking }: Slide, travel: Fix) -> dashboard::Slide {
        let has_risen = sinking || offset == Fix::ZERO;
        dashboard::Slide {
            vehicle,
            ticks_rising: if has_risen { 1000 } else { ticks_to_slide(travel - offset, RISING_SPEED) },
            ticks_sinking: sinking.then(|| ticks_to_slide(self.lowered, SINKING_SPEED).saturating_add(1)),
        }
    }

    /// Blips were kept only as pixels, so just the radar's own is restored. The next sweep brings back the others.
    fn sweep(&self, instrument: &Instrument, team: Team) -> Option<Sweep> {
        let radar = self.records.iter().find_map(|record| match &record.reading {
            Reading::Radar(radar) if radar.has_picture => Some(radar),
            _ => None,
        })?;
        let Window { column, row, x, y } = self.radar.window;
        let middle = |first: u8, offset: u8, side: i32| (i32::from(first) - i32::from(offset) + (side >> 1)) as i16;
        let centre = (middle(column, x, instrument.width), middle(row, y, instrument.height));
        Some(Sweep {
            centre,
            blips: [Blip { cell: centre, shape: BlipShape::of_vehicle(instrument, team), team }].into_iter().collect(),
            damage: radar.ring,
            enemy_arrow: radar.marker,
            has_reached_edge: radar.sea,
        })
    }
}
