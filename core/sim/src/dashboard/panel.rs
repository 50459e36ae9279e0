//! One player's panel: its dirty marks, the sliding dashboard, and the running of its parts.

use openrf_data::program::hud::{Gauge, GaugeKind, InstrumentKind};
use openrf_data::program::vehicle::VehicleType;
use openrf_data::{Art, GameData};

use super::gauge::Meter;
use super::{Figures, Radar, RadarPicture, Reading, Record};
use crate::bunker::Mode;
use crate::prelude::*;
use crate::world::Army;

/// The tank's; the others follow by kind.
pub const FIRST_DASHBOARD_CEL: i32 = 1943;
const RISING_SPEED: Fix = Fix(0xcccc);
const SINKING_SPEED: Fix = Fix(0x1_1999);
const SLIDING_REFRESH: u8 = 4;

/// How far a dashboard slides: it is then just out of sight.
pub fn travel(art: &Art) -> Fix {
    Fix::from_int(art.cel(FIRST_DASHBOARD_CEL as usize).map_or(0, |cel| cel.height as i32)) - Fix::ONE
}

/// In the order in which they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Part {
    #[n(0)]
    Backing,
    #[n(1)]
    Frame,
    #[n(2)]
    Figures,
    #[n(3)]
    Dashboard,
    #[n(4)]
    Fuel,
    #[n(5)]
    FirstWeapon,
    #[n(6)]
    SecondWeapon,
    #[n(7)]
    Lamps,
    /// The radar or the compass.
    #[n(8)]
    Instrument,
}

impl Part {
    /// In the order of [`Panel::meters`].
    const GAUGES: [Part; 3] = [Part::Fuel, Part::FirstWeapon, Part::SecondWeapon];

    pub(super) const fn bit(self) -> u16 {
        1 << self as u16
    }

    /// Where the part is on a vehicle's dashboard, if it is a gauge.
    pub fn gauge(self, vehicle: &VehicleType) -> Option<&Gauge> {
        match self {
            Part::Fuel => Some(&vehicle.fuel),
            Part::FirstWeapon => Some(&vehicle.weapons[0].gauge),
            Part::SecondWeapon => Some(&vehicle.weapons[1].gauge),
            _ => None,
        }
    }
}

/// Sets of parts.
pub(super) mod marks {
    use super::Part::*;

    pub const FIXED: u16 = Backing.bit() | Frame.bit() | Figures.bit();
    pub const GAUGES: u16 = Fuel.bit() | FirstWeapon.bit() | SecondWeapon.bit();
    pub const WEAPONS: u16 = FirstWeapon.bit() | SecondWeapon.bit() | Lamps.bit();
    pub const INSTRUMENTS: u16 = GAUGES | Lamps.bit() | Instrument.bit();
    pub const DASHBOARD: u16 = Dashboard.bit() | INSTRUMENTS;
    pub const EVERYTHING: u16 = FIXED | DASHBOARD;
}

/// What a part can read and change besides its panel.
pub(super) struct Run<'a> {
    pub data: &'a GameData,
    pub army: &'a Army,
    pub now: Tick,
    pub dt: i32,
    /// Which of the original's two frame buffers is being painted.
    pub buffer: usize,
    pub refresh: &'a mut u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
struct Slide {
    #[n(0)]
    vehicle: VehicleKind,
    #[n(1)]
    offset: Fix,
    #[n(2)]
    sinking: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Panel {
    /// The parts to repaint, in each of the two frame buffers.
    #[n(0)]
    dirty: [u16; 2],
    /// The parts that were painted in the latest step.
    #[n(1)]
    painted: u16,
    #[n(2)]
    selection: VehicleKind,
    #[n(3)]
    slide: Option<Slide>,
    /// The vehicle whose instruments it has. They stay, and run down, when the vehicle has gone.
    #[n(4)]
    pub(super) fitted: Option<VehicleKind>,
    #[n(5)]
    has_lamps: bool,
    /// The vehicle is there to be read.
    #[n(6)]
    pub(super) attached: bool,
    #[n(7)]
    meters: [Meter; 3],
    #[n(8)]
    fuel_goal: Fix,
    #[n(9)]
    pub figures: Option<Figures>,
    /// The dashboard that covers the figures.
    #[n(10)]
    pub dashboard: Option<VehicleKind>,
    /// How far the dashboard and its instruments are below their place.
    #[n(11)]
    pub lowered: Fix,
    /// Oldest first, since instruments can overlap.
    #[n(12)]
    pub records: Bounded<Record, 5>,
    #[n(13)]
    pub radar: RadarPicture,
}

impl Panel {
    /// Whether the original would have painted the part in the latest step.
    pub fn was_painted(&self, part: Part) -> bool {
        self.painted & part.bit() != 0
    }

    pub fn reading(&self, part: Part) -> Option<Reading> {
        self.records.iter().find(|record| record.part == part).map(|record| record.reading)
    }

    /// The parts run in the next two frames.
    pub(super) fn mark(&mut self, parts: u16) {
        self.dirty = self.dirty.map(|dirty| dirty | parts);
    }

    fn mark_next(&mut self, run: &Run, parts: u16) {
        self.dirty[run.buffer ^ 1] |= parts;
    }

    pub(super) fn lower(&mut self, selection: VehicleKind) {
        if let Some(slide) = &mut self.slide {
            slide.sinking = true;
            self.mark(Part::Dashboard.bit());
        }
        self.show_figures(selection);
    }

    fn show_figures(&mut self, selection: VehicleKind) {
        self.selection = selection;
        self.mark(marks::FIXED);
    }

    pub(super) fn raise(&mut self, vehicle: VehicleKind, travel: Fix) {
        (self.fitted, self.has_lamps) = (None, false);
        (self.slide, self.lowered) = (Some(Slide { vehicle, offset: travel, sinking: false }), travel);
        self.mark(marks::DASHBOARD);
    }

    pub(super) fn attach(&mut self, program: &Program, army: &mut Army) {
        let (kind, vehicle) = (army.machine.kind, program.vehicle(army.machine.kind));
        (self.fitted, self.attached) = (Some(kind), true);
        for (meter, gauge) in self.meters.iter_mut().zip(Part::GAUGES.iter().filter_map(|part| part.gauge(vehicle))) {
            meter.fit(gauge);
        }
        if vehicle.instrument.kind == Some(InstrumentKind::Radar) {
            army.enemy_arrow = None;
        }
        self.fuel_goal = self.meters[0].unit * army.machine.fuel.int();
        self.mark(marks::GAUGES | Part::Instrument.bit());
        if kind == VehicleKind::Helicopter {
            self.has_lamps = true;
            self.mark(Part::Lamps.bit());
        }
    }

    pub(super) fn detach(&mut self) {
        (self.attached, self.fuel_goal) = (false, Fix::ZERO);
        self.mark(marks::INSTRUMENTS);
    }

    pub(super) fn shows_pips(&self, program: &Program) -> bool {
        self.fitted.is_some_and(|kind| {
            let mut weapons = program.vehicle(kind).weapons.iter().zip(&self.meters[1..]);
            weapons.any(|(weapon, meter)| weapon.gauge.kind == Some(GaugeKind::Pips) && meter.pips() > 0)
        })
    }

    pub(super) fn update(&mut self, run: &mut Run) {
        self.watch_fuel(run);
        if run.army.screen.mode == Mode::Selection {
            self.show_figures(run.army.screen.selection);
        }
        let mut due = std::mem::take(&mut self.dirty[run.buffer]);
        if due & Part::Backing.bit() != 0 {
            due |= marks::FIXED;
            self.dashboard = None;
            self.records.clear();
        }
        self.painted = due & marks::FIXED;
        if due & Part::Figures.bit() != 0 {
            let (vehicle, mine_reserve) = (self.selection, run.army.mine_reserve);
            self.figures = Some(Figures { vehicle, stock: run.army.stock[vehicle as usize], mine_reserve });
        }
        if due & Part::Dashboard.bit() != 0 && self.run_slide(run) {
            // Not the lamps or the compass, which therefore go missing for a frame as the dashboard starts to sink.
            due |= marks::GAUGES;
        }
        if let Some(vehicle) = self.fitted {
            self.run_instruments(run, vehicle, due);
        }
    }

    fn watch_fuel(&mut self, run: &Run) {
        let has_bar = self.fitted.is_some_and(|kind| run.data.program.vehicle(kind).fuel.kind.is_some());
        let goal = self.meters[0].unit * run.army.machine.fuel.int();
        if self.attached && has_bar && goal.int() != self.meters[0].level.int() {
            self.fuel_goal = goal;
            self.mark(Part::Fuel.bit());
        }
    }

    /// Says whether there is a dashboard. One that has sunk goes on running out of sight.
    fn run_slide(&mut self, run: &mut Run) -> bool {
        let Some(mut slide) = self.slide else { return false };
        if slide.sinking {
            (*run.refresh, self.lowered) = (SLIDING_REFRESH, slide.offset);
            slide.offset = slide.offset.approach(travel(&run.data.art), SINKING_SPEED * run.dt);
            self.mark_next(run, marks::FIXED | if slide.offset == self.lowered { 0 } else { Part::Dashboard.bit() });
        } else if slide.offset != Fix::ZERO {
            slide.offset = slide.offset.approach(Fix::ZERO, RISING_SPEED * run.dt);
            (*run.refresh, self.lowered) = (SLIDING_REFRESH, slide.offset);
            self.mark_next(run, Part::Dashboard.bit());
        }
        (self.slide, self.dashboard) = (Some(slide), Some(slide.vehicle));
        self.painted |= Part::Dashboard.bit();
        self.records.clear();
        true
    }

    fn run_instruments(&mut self, run: &mut Run, vehicle: VehicleKind, due: u16) {
        let (spec, machine) = (run.data.program.vehicle(vehicle), &run.army.machine);
        for (index, part) in Part::GAUGES.into_iter().enumerate().filter(|(_, part)| due & part.bit() != 0) {
            let Some(gauge) = part.gauge(spec) else { continue };
            let rounds = self.attached.then(|| machine.magazines[index.saturating_sub(1)].rounds);
            let earlier = self.reading(part);
            let meter = &mut self.meters[index];
            let (reading, again) = match gauge.kind {
                Some(GaugeKind::Fuel) => meter.run_fuel(run, gauge, self.fuel_goal, earlier),
                Some(GaugeKind::Ammunition) => meter.run_ammunition(run, gauge, rounds, earlier),
                Some(GaugeKind::Pips) => match meter.run_pips(run, rounds, due & Part::Dashboard.bit() != 0) {
                    Some(reading) => (reading, true),
                    None => continue,
                },
                None => continue,
            };
            self.record(Record { part, vehicle, reading });
            if again {
                self.mark_next(run, part.bit());
            }
        }
        if due & Part::Lamps.bit() != 0 && self.has_lamps {
            let lit = [false, true].map(|second| self.attached && machine.flight.second_weapon == second);
            self.record(Record { part: Part::Lamps, vehicle, reading: Reading::Lamps(lit) });
        }
        if due & Part::Instrument.bit() != 0 {
            let reading = match spec.instrument.kind {
                Some(InstrumentKind::Compass) => {
                    Some(Reading::Compass(if self.attached { machine.jeep.beacon } else { 0 }))
                }
                Some(InstrumentKind::Radar) => self.run_radar(run, spec).map(Reading::Radar),
                None => None,
            };
            if let Some(reading) = reading {
                self.record(Record { part: Part::Instrument, vehicle, reading });
            }
        }
    }

    /// Without its vehicle, a radar with a grid is wiped, and any other keeps its last picture.
    fn run_radar(&mut self, run: &Run, spec: &VehicleType) -> Option<Radar> {
        self.mark_next(run, Part::Instrument.bit());
        let earlier = match self.reading(Part::Instrument) {
            Some(Reading::Radar(radar)) => radar,
            _ => Radar::default(),
        };
        if !self.attached {
            return (spec.instrument.overlay > 0).then_some(Radar { closed: true, ..earlier });
        }
        Some(Radar {
            has_picture: true,
            sea: earlier.sea || self.radar.window.at_edge,
            ring: Radar::ring(run.now - run.army.machine.flash_until, run.army.machine.hit_points, spec.hit_points),
            marker: run.army.enemy_arrow,
            closed: false,
        })
    }

    fn record(&mut self, record: Record) {
        self.records.retain(|other| other.part != record.part);
        // Only a forged state can have filled the list with other parts.
        if self.records.try_push(record).is_ok() {
            self.painted |= record.part.bit();
        }
    }
}
