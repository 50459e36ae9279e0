//! What a radar shows. The original draws the whole map at a pixel a cell; only each radar's window is drawn here.

use openrf_data::program::hud::{BlipPoint, InstrumentKind, MAX_RADAR_SIDE};

use super::Radar;
use crate::prelude::*;
use crate::scenery::{number, terrain};
use crate::world::{Army, Grid};

/// Palette indices. Water is also the colour of all that is off the map.
pub const WATER: u8 = 0x91;
const LAND: u8 = 0x87;
const MINE: u8 = 0xc9;
/// By team.
const FLAG_SITE: [u8; 2] = [0xd3, 0x70];
pub const PAD: [u8; 2] = [0xcf, 0x6c];

const BESIDE: [(i32, i32); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
const AROUND: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
const MAX_PIXELS: usize = (MAX_RADAR_SIDE * MAX_RADAR_SIDE) as usize;
/// Those of two vehicles and two flags.
const MAX_DOTS: usize = 2 * 9 + 2 * 8;

/// The part of a radar's window that is on the map, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Window {
    /// Its first cell.
    #[n(0)]
    pub column: u8,
    #[n(1)]
    pub row: u8,
    #[n(2)]
    pub width: u8,
    #[n(3)]
    pub height: u8,
    /// Where it is within the whole window.
    #[n(4)]
    pub x: u8,
    #[n(5)]
    pub y: u8,
    /// The whole window reaches off the map. To the original, so does one that touches the last row or column.
    #[n(6)]
    pub at_edge: bool,
}

/// A point of a blip, in a radar's window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Dot {
    #[n(0)]
    pub x: u8,
    #[n(1)]
    pub y: u8,
    #[n(2)]
    pub colour: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct RadarPicture {
    #[n(0)]
    pub window: Window,
    /// A palette index for each cell of `window`, row by row.
    #[cbor(n(1), with = "openrf_data::bounded::bytes")]
    pub cells: Bounded<u8, MAX_PIXELS>,
    /// The blips that are not wholly on the map. They go under `cells`.
    #[n(2)]
    pub dots: Bounded<Dot, MAX_DOTS>,
}

#[derive(Clone, Copy)]
struct Blip<'a> {
    centre: (i32, i32),
    points: &'a [BlipPoint],
    team: Team,
}

impl Blip<'_> {
    /// Column, row and colour.
    fn points(&self) -> impl Iterator<Item = (i32, i32, u8)> {
        let ((column, row), side) = (self.centre, usize::from(self.team == Team::SECOND));
        self.points.iter().map(move |at| (column + i32::from(at.dx), row + i32::from(at.dy), at.colours[side]))
    }
}

impl Window {
    /// Of a window of this size, with its first cell at `corner`.
    pub fn new(corner: (i32, i32), (width, height): (i32, i32)) -> Window {
        let clip = |first: i32, length: i32| {
            let (start, end) = (first.max(0), (first + length).min(CellId::SIDE));
            if start < end { [start, end - start, start - first].map(|cells| cells as u8) } else { [0; 3] }
        };
        let inland = |first: i32, length: i32| first >= 0 && first + length < CellId::SIDE;
        let at_edge = !(inland(corner.0, width) && inland(corner.1, height));
        let ([column, width, x], [row, height, y]) = (clip(corner.0, width), clip(corner.1, height));
        Window { column, row, width, height, x, y, at_edge }
    }
}

impl Radar {
    /// `since_flash` is negative while the vehicle is still flashing.
    pub fn ring(since_flash: i32, hit_points: Fix, full: Fix) -> Option<u8> {
        let sixteenths = || (hit_points * (Fix::from_int(16) / full)).int();
        (-9..64).contains(&since_flash).then(|| (15 - sixteenths()).clamp(0, 15) as u8)
    }
}

impl RadarPicture {
    fn draw_ground(&mut self, program: &Program, grid: &Grid) {
        let [column, row, width, height] =
            [self.window.column, self.window.row, self.window.width, self.window.height].map(usize::from);
        self.cells.truncate(width * height);
        let missing = width * height - self.cells.len();
        self.cells.extend(std::iter::repeat_n(0, missing));
        let rows = grid.cells().chunks_exact(CellId::SIDE as usize).skip(row);
        for (pixels, cells) in self.cells.chunks_exact_mut(width.max(1)).zip(rows) {
            let cells = &cells[column..column + width];
            // Without scenery, the compiler does many cells at once.
            let mut any_scenery = false;
            for (pixel, cell) in pixels.iter_mut().zip(cells) {
                let dry = if cell.has_mine() { MINE } else { LAND };
                *pixel = if terrain::is_wet(cell.terrain()) { WATER } else { dry };
                any_scenery |= cell.scenery() != 0;
            }
            if any_scenery {
                for (pixel, cell) in pixels.iter_mut().zip(cells).filter(|(_, cell)| cell.scenery() != 0) {
                    let colours =
                        program.terrain.scenery.get(usize::from(cell.scenery())).and_then(|s| s.radar_colours);
                    *pixel = colours.map_or(LAND, |colours| colours[usize::from(cell.team() != Team::FIRST)]);
                }
            }
        }
    }

    fn plot(&mut self, column: i32, row: i32, colour: u8) {
        let Window { width, height, .. } = self.window;
        let (x, y) = (column - i32::from(self.window.column), row - i32::from(self.window.row));
        if (0..width.into()).contains(&x) && (0..height.into()).contains(&y) {
            self.cells[(y * i32::from(width) + x) as usize] = colour;
        }
    }

    /// At the map's left and right edge the marks wrap into the neighbouring row.
    fn surround(&mut self, cell: CellId, offsets: &[(i32, i32)], colour: u8) {
        for neighbour in offsets.iter().filter_map(|&(columns, rows)| cell.offset(columns, rows)) {
            self.plot(neighbour.column(), neighbour.row(), colour);
        }
    }

    fn draw_marks(&mut self, grid: &Grid, armies: &[Army; 2], blips: &[Blip]) {
        for team in Team::BOTH {
            for &site in grid.flag_sites(team) {
                if grid[site].scenery() == number::FLAG_BUILDING && grid[site].hit_points() != 0 {
                    self.surround(site, &BESIDE, FLAG_SITE[team.index()]);
                }
            }
        }
        for (column, row, colour) in blips.iter().flat_map(Blip::points) {
            self.plot(column, row, colour);
        }
        for (army, colour) in armies.iter().zip(PAD) {
            army.pads.iter().for_each(|&pad| self.surround(pad, &AROUND, colour));
        }
    }

    fn draw_strays(&mut self, corner: (i32, i32), (width, height): (i32, i32), blips: &[Blip]) {
        self.dots.clear();
        if self.window.at_edge {
            let strays = blips.iter().filter(|blip| blip.points().any(|(x, y, _)| CellId::new(x, y).is_none()));
            let points = strays.flat_map(Blip::points).map(|(x, y, colour)| (x - corner.0, y - corner.1, colour));
            let seen = points.filter(|(x, y, _)| (0..width).contains(x) && (0..height).contains(y));
            self.dots.extend(seen.map(|(x, y, colour)| Dot { x: x as u8, y: y as u8, colour }));
        }
    }
}

impl World {
    /// Later ones cover earlier ones. Both players see the same.
    fn blips<'a>(&self, program: &'a Program) -> Bounded<Blip<'a>, 4> {
        let instrument = |team| &program.vehicle(self.army(team).machine.kind).instrument;
        let blip = |slot: Slot, points| Blip {
            centre: CellId::coordinates(self.pool[slot].position),
            points,
            team: self.pool[slot].team,
        };
        let mut teams = Team::BOTH;
        teams.sort_by_key(|&team| instrument(team).blip_priority);
        let vehicles = teams.into_iter().filter_map(|team| {
            let is_plus = instrument(team).blip_is_plus[team.index()];
            Some(blip(self.vehicle_of(team)?, if is_plus { &program.hud.blip_plus[..] } else { &program.hud.blip_box }))
        });
        let flags = Team::BOTH.into_iter().filter_map(|team| self.flag_of(team));
        let lit = flags.filter(|&slot| matches!(self.pool.kind(slot), Kind::Flag(flag) if flag.blip));
        vehicles.chain(lit.map(|slot| blip(slot, &program.hud.blip_flag))).collect()
    }
}

impl Sim<'_> {
    /// Comes before the views look at the world, which takes a waking tower out of its cell.
    pub(crate) fn sweep_radars(&mut self) {
        let (program, mut blips) = (self.program(), None);
        for team in self.world.playing_teams() {
            let panel = &self.world.dashboards.panels[team.index()];
            let (Some(kind), true, Some(slot)) = (panel.fitted, panel.attached, self.world.vehicle_of(team)) else {
                continue;
            };
            let radar = &program.vehicle(kind).instrument;
            if radar.kind != Some(InstrumentKind::Radar) {
                continue;
            }
            let blips = blips.get_or_insert_with(|| self.world.blips(program));
            let ((column, row), size) = (CellId::coordinates(self.position(slot)), (radar.width, radar.height));
            let corner = (column - (size.0 >> 1), row - (size.1 >> 1));
            let picture = &mut self.world.dashboards.panels[team.index()].radar;
            picture.window = Window::new(corner, size);
            picture.draw_ground(program, &self.world.grid);
            picture.draw_marks(&self.world.grid, &self.world.armies, blips);
            picture.draw_strays(corner, size, blips);
        }
    }
}
