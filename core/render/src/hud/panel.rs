//! A player's panel, from the records that the simulation keeps of it.

use openrf_data::math::Fix;
use openrf_data::program::hud::{Gauge, Point};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{Cel, GameData, Players};
use openrf_sim::dashboard::{Bar, FIRST_DASHBOARD_CEL, Figures, Part, Pips, Reading, Record, travel};
use openrf_sim::{Team, World};

use super::inks::{COMPASS_CELS, FULL_SIGNAL, Inks};
use super::pen::{Pen, pixels, with_steps};
use super::radar::Scope;
use super::{Method, figures};
use crate::{IndexedFrame, Rect, mode};

const FRAME: i32 = 1940;
const BACKING: i32 = 1942;
const RACK_BESIDE_PIP: i32 = 1966;
const RACK: i32 = 1967;
const PIP: i32 = 1968;
const PIPS_IN_A_ROW: usize = 8;
/// The missiles' lamp and the gun's: the lit cel, which the unlit one follows, and its place.
const LAMPS: [(i32, Point); 2] = [(1977, pixels(91, 20)), (1979, pixels(36, 36))];
/// The original ignores the position that the jeep's descriptor gives.
const COMPASS_AT: Point = pixels(69, 6);

pub(super) fn origin(players: Players, team: Team) -> Point {
    match players {
        Players::One => pixels(87, 168),
        Players::Two => [pixels(14, 162), pixels(165, 162)][team.index()],
    }
}

/// The rows that the panels can reach.
const BAND: Rect = Rect { y: 160, height: 80, ..Rect::SCREEN };

/// All that decides a panel's look under its gauges.
type Plate = (Option<Figures>, Option<VehicleKind>, Fix);

/// The status bar with the panels on it but no gauges, kept because it seldom changes.
#[derive(Debug, Default)]
pub(super) struct Plates {
    showing: Option<(Players, [Plate; 2])>,
    pixels: Vec<u8>,
}

impl Plates {
    fn holds(&self, world: &World, method: Method) -> bool {
        self.showing.is_some() && self.showing == look(world, method)
    }

    /// The top of the screen, down to where [`Plates::paint`] will cover whatever is there.
    pub fn uncovered(&self, world: &World, method: Method) -> Rect {
        if self.holds(world, method) { Rect { height: BAND.y, ..Rect::SCREEN } } else { Rect::SCREEN }
    }

    /// With [`Method::Afresh`], `frame` holds the bare status bar as far as it is [`Plates::uncovered`].
    pub fn paint(&mut self, frame: &mut IndexedFrame, data: &GameData, world: &World, method: Method) {
        if self.holds(world, method) {
            return frame.band_mut(BAND).copy_from_slice(&self.pixels);
        }
        world.playing_teams().for_each(|team| paint_plate(frame, data, world, team, method));
        self.showing = look(world, method);
        frame.band_mut(BAND).clone_into(&mut self.pixels);
    }
}

/// All that decides what the band shows, if it can be kept.
fn look(world: &World, method: Method) -> Option<(Players, [Plate; 2])> {
    // A dashboard is above its panel only in a state that makes no sense.
    let is_in_band = |&(.., lowered): &Plate| (Fix::ZERO..Fix::from_int(Rect::SCREEN.height)).contains(&lowered);
    let plates = world.dashboards.panels.each_ref().map(|panel| (panel.figures, panel.dashboard, panel.lowered));
    (method == Method::Afresh && plates.iter().all(is_in_band)).then_some((world.players, plates))
}

fn pen<'a>(frame: &'a mut IndexedFrame, data: &'a GameData, origin: Point) -> Pen<'a> {
    Pen { frame, area: Rect { height: (origin.y + travel(&data.art)).int(), ..Rect::SCREEN }, data }
}

fn paint_plate(frame: &mut IndexedFrame, data: &GameData, world: &World, team: Team, method: Method) {
    let (panel, origin) = (&world.dashboards.panels[team.index()], origin(world.players, team));
    let mut pen = pen(frame, data, origin);
    let due = |part| method.repaints(panel, part);
    if due(Part::Backing) {
        let mut backing = pen.cel(BACKING, origin + pixels(9, 2)).in_mode(mode::BLIT, 0);
        backing.cel.flags |= Cel::OPAQUE;
        pen.draw(backing);
    }
    if due(Part::Frame) {
        pen.trim(FRAME, origin + pixels(-3, -2));
    }
    if let Some(figures) = panel.figures.filter(|_| due(Part::Figures)) {
        figures::paint(&mut pen, origin, figures, world.players);
    }
    if let Some(vehicle) = panel.dashboard.filter(|_| due(Part::Dashboard)) {
        pen.blit(FIRST_DASHBOARD_CEL + vehicle as i32, origin + Point { x: Fix::ZERO, y: panel.lowered });
    }
}

pub(super) fn paint_gauges(
    frame: &mut IndexedFrame,
    data: &GameData,
    inks: &Inks,
    world: &World,
    team: Team,
    method: Method,
) {
    let (panel, origin) = (&world.dashboards.panels[team.index()], origin(world.players, team));
    let (pen, top) = (pen(frame, data, origin), origin + Point { x: Fix::ZERO, y: panel.lowered });
    let mut dashboard = Dashboard { pen, top, inks, method };
    for &record in panel.records.iter().filter(|record| method.repaints(panel, record.part)) {
        match record.reading {
            Reading::Bar(bar) => dashboard.bar(record, bar),
            Reading::Pips(pips) => dashboard.pips(pips),
            Reading::Lamps([gun, missiles]) => dashboard.lamps([missiles, gun]),
            Reading::Compass(beacon) => dashboard.compass(beacon),
            Reading::Radar(radar) => {
                let instrument = &data.program.vehicle(record.vehicle).instrument;
                let scope = Scope { instrument, picture: &panel.radar, team, origin, top };
                scope.paint(&mut dashboard.pen, radar, method);
            }
        }
    }
}

struct Dashboard<'a> {
    pen: Pen<'a>,
    top: Point,
    inks: &'a Inks,
    method: Method,
}

impl Dashboard<'_> {
    fn bar(&mut self, Record { part, vehicle, .. }: Record, bar: Bar) {
        let Some(gauge) = part.gauge(self.pen.data.program.vehicle(vehicle)) else { return };
        let is_dim = (vehicle, part) == (VehicleKind::Helicopter, Part::SecondWeapon);
        let colours = if is_dim { &self.inks.dim[..] } else { &self.inks.bright };
        let colour = colours.get(usize::from(bar.colour)).copied().unwrap_or(self.inks.empty);
        let earlier = (self.method == Method::Afresh && bar.longest != bar.length).then_some(bar.longest);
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
        let (count, before) = (usize::from(pips.count), usize::from(pips.before));
        let places = &self.pen.data.program.hud.grenade_pips;
        let in_place = if self.method == Method::Afresh { 0 } else { before };
        for &place in places.iter().take(count).skip(in_place) {
            self.pen.place(PIP, self.top + place);
        }
        if before > count {
            for (index, &place) in places.iter().enumerate().take(before + 1).skip(count).rev() {
                let beside_pip = index == count && index % PIPS_IN_A_ROW != 0;
                self.pen.place(if beside_pip { RACK_BESIDE_PIP } else { RACK }, self.top + place);
            }
        }
    }

    fn lamps(&mut self, lit: [bool; 2]) {
        for ((cel, place), lit) in LAMPS.into_iter().zip(lit) {
            let lamp = self.pen.cel(cel + i32::from(!lit), self.top + place);
            self.pen.draw(with_steps(lamp, |across, down| (across - Fix(0xe353), down - Fix(0xccc))));
        }
    }

    fn compass(&mut self, beacon: i8) {
        let lamp = usize::from(beacon >= 0);
        let mut placed = self.pen.cel(COMPASS_CELS[lamp], self.top + COMPASS_AT);
        placed.cel.table = &self.inks.compass[lamp][usize::from(beacon.unsigned_abs()).min(FULL_SIGNAL)];
        self.pen.draw(placed);
    }
}
