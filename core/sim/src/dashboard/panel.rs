//! One player's panel: the bunker's stock, and the dashboard that slides over it.

use minicbor::{Decode, Encode};
use openrf_data::dashboard::{Amount, RISING_SPEED, ticks_to_slide, travel};
use openrf_data::math::Fix;
use openrf_data::program::hud::InstrumentKind;
use openrf_data::program::vehicle::{VehicleKind, VehicleType};
use openrf_data::{GameData, Program};

use super::{Needle, Sweep, gauges};
use crate::bunker::Mode;
use crate::world::Army;
use crate::{Team, Tick, World};

/// Any slide is over by then, so its count stops.
const LONGEST_SLIDE: u16 = 1000;
/// How long the dashboards stay unsettled after one has risen.
const SETTLING_TICKS: u16 = 4;
/// Up to this tick the stock is counted even outside the bunker, for a demo that starts in the field.
const FIRST_COUNT_ENDS: Tick = Tick(6);

/// What the bunker holds for one kind of vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Stock {
    #[n(0)]
    pub vehicle: VehicleKind,
    #[n(1)]
    pub count: u8,
    #[n(2)]
    pub mine_reserve: u8,
}

impl Stock {
    fn of(army: &Army, vehicle: VehicleKind) -> Stock {
        Stock { vehicle, count: army.stock[vehicle as usize], mine_reserve: army.mine_reserve }
    }
}

/// A dashboard rises at a launch, and sinks when the player is back in the bunker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Slide {
    #[n(0)]
    pub vehicle: VehicleKind,
    #[n(1)]
    pub ticks_rising: u16,
    /// `None` until it starts to sink.
    #[n(2)]
    pub ticks_sinking: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Panel {
    /// As it was when the latest vehicle was chosen.
    #[n(0)]
    pub stock: Option<Stock>,
    #[n(1)]
    pub slide: Option<Slide>,
    /// The vehicle whose instruments it has. They stay, and run down, when the vehicle has gone.
    #[n(2)]
    pub fitted: Option<VehicleKind>,
    /// The vehicle is there to be read.
    #[n(3)]
    pub is_attached: bool,
    /// In the order of [`gauges`].
    #[n(4)]
    pub needles: [Needle; 3],
    /// The fuel that its gauge eases towards. It follows the tank a graduation at a time.
    #[n(5)]
    pub fuel_goal: i32,
    /// The radar's latest sweep. It outlasts the vehicle until the dashboards are unsettled.
    #[n(6)]
    pub sweep: Option<Sweep>,
}

impl Panel {
    pub fn is_sinking(&self) -> bool {
        self.slide.is_some_and(|slide| slide.ticks_sinking.is_some())
    }

    pub(super) fn lower(&mut self, army: &Army) {
        if let Some(slide) = &mut self.slide {
            slide.ticks_sinking.get_or_insert(0);
        }
        self.stock = Some(Stock::of(army, army.screen.selection()));
    }

    pub(super) fn raise(&mut self, vehicle: VehicleKind) {
        self.slide = Some(Slide { vehicle, ticks_rising: 0, ticks_sinking: None });
        self.fitted = None;
        self.sweep = None;
    }

    pub(super) fn attach(&mut self, vehicle: VehicleKind, fuel: Fix) {
        self.fitted = Some(vehicle);
        self.is_attached = true;
        self.needles = Default::default();
        self.fuel_goal = fuel.int();
    }

    pub(super) fn detach(&mut self) {
        self.is_attached = false;
        self.fuel_goal = 0;
    }

    /// While a dashboard is rising or down, or shows grenades, neither player's instruments remember earlier readings.
    /// In the original that is a side effect of repainting both dashboards whole.
    pub(super) fn unsettles_both(&self, data: &GameData) -> bool {
        let is_sliding = self.slide.is_some_and(|slide| match slide.ticks_sinking {
            Some(ticks) => ticks > 0,
            None => {
                let settled = ticks_to_slide(travel(&data.art), RISING_SPEED).saturating_add(SETTLING_TICKS);
                (1..=settled).contains(&slide.ticks_rising)
            }
        });
        is_sliding || self.shows_pips(&data.program)
    }

    fn shows_pips(&self, program: &Program) -> bool {
        self.fitted.is_some_and(|kind| {
            gauges(program.vehicle(kind)).iter().zip(&self.needles).any(|(gauge, needle)| gauge.pips(needle.shown) > 0)
        })
    }

    pub(super) fn update(&mut self, data: &GameData, world: &World, team: Team, is_unsettled: bool) {
        let army = world.army(team);
        // Ours: behind the map window the panel shows what it shows in selection.
        if matches!(army.screen.mode(), Mode::Selection | Mode::MapWindow) {
            self.stock = Some(Stock::of(army, army.screen.selection()));
        } else if self.is_sinking() || world.now <= FIRST_COUNT_ENDS {
            self.stock = self.stock.map(|stock| Stock::of(army, stock.vehicle));
        }
        if let Some(slide) = &mut self.slide {
            let ticks = slide.ticks_sinking.as_mut().unwrap_or(&mut slide.ticks_rising);
            *ticks = ticks.saturating_add(world.dt as u16).min(LONGEST_SLIDE);
        }

        let Some(vehicle) = self.fitted.map(|kind| data.program.vehicle(kind)) else { return };
        let forgets = is_unsettled || self.is_sinking();
        self.ease_gauges(vehicle, army, world.dt, forgets);
        if forgets {
            self.sweep = None;
        }
        if self.is_attached && vehicle.instrument.kind == Some(InstrumentKind::Radar) {
            self.sweep = Sweep::take(&data.program, world, team, self.sweep.as_ref());
        }
    }

    fn ease_gauges(&mut self, vehicle: &VehicleType, army: &Army, ticks: i32, forgets_peaks: bool) {
        let [fuel, weapons @ ..] = &mut self.needles;
        let in_tank = army.vehicle_state.fuel().int();
        if self.is_attached && vehicle.fuel.tells_apart(vehicle.fuel.resting_at(in_tank), fuel.shown) {
            self.fuel_goal = in_tank;
        }
        fuel.ease(&vehicle.fuel, vehicle.fuel.resting_at(self.fuel_goal), ticks, forgets_peaks);
        for ((needle, weapon), magazine) in
            weapons.iter_mut().zip(&vehicle.weapons).zip(&army.vehicle_state.magazines())
        {
            let goal = if self.is_attached { weapon.gauge.resting_at(magazine.rounds) } else { Amount::default() };
            needle.ease(&weapon.gauge, goal, ticks, forgets_peaks);
        }
    }
}
