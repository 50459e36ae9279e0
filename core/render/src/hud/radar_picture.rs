//! The map as a radar shows it, at a pixel a cell. Only the part that will be seen is drawn.

use openrf_data::program::hud::{Instrument, MAX_BLIP_POINTS, MAX_RADAR_SIDE};
use openrf_data::{Bounded, Program};
use openrf_sim::dashboard::{self, Blip, BlipShape, MAX_BLIPS, Sweep};
use openrf_sim::scenery::{number, terrain};
use openrf_sim::world::{CellId, Grid};
use openrf_sim::{Team, World};

/// Palette indices. Water is also the colour of all that is off the map.
pub const WATER: u8 = 0x91;
const LAND: u8 = 0x87;
const MINE: u8 = 0xc9;
/// By team.
const FLAG_SITE: [u8; 2] = [0xd3, 0x70];
pub const PAD: [u8; 2] = [0xcf, 0x6c];

const BESIDE: [(i32, i32); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
const AROUND: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
const RADAR_PIXELS: usize = (MAX_RADAR_SIDE * MAX_RADAR_SIDE) as usize;
const MAP_PIXELS: usize = (CellId::SIDE * CellId::SIDE) as usize;
const MAX_DOTS: usize = MAX_BLIPS * MAX_BLIP_POINTS;

/// The part of a radar's window that is on the map, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    /// Its first cell.
    pub column: u8,
    pub row: u8,
    pub width: u8,
    pub height: u8,
    /// Where it is within the whole window.
    pub x: u8,
    pub y: u8,
}

impl Window {
    /// Of a window of this size, with its first cell at `corner`.
    fn new(corner: (i32, i32), width: i32, height: i32) -> Window {
        let clip = |first: i32, length: i32| {
            let (start, end) = (first.max(0), (first + length).min(CellId::SIDE));
            if start < end { [start, end - start, start - first].map(|cells| cells as u8) } else { [0; 3] }
        };
        let [column, width, x] = clip(corner.0, width);
        let [row, height, y] = clip(corner.1, height);
        Window { column, row, width, height, x, y }
    }
}

/// A point of a blip, in a radar's window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    pub x: u8,
    pub y: u8,
    pub colour: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RadarPicture<const MAX_PIXELS: usize = RADAR_PIXELS> {
    pub window: Window,
    /// It starts with a palette index for each cell of `window`, row by row.
    pub cells: [u8; MAX_PIXELS],
    /// The blips that are not wholly on the map. They go under `cells`.
    pub dots: Bounded<Dot, MAX_DOTS>,
}

/// The column, row and colour of each point of a blip.
fn points(program: &Program, blip: Blip) -> impl Iterator<Item = (i32, i32, u8)> {
    let shape = match blip.shape {
        BlipShape::Box => &program.hud.blip_box[..],
        BlipShape::Plus => &program.hud.blip_plus,
        BlipShape::Flag => &program.hud.blip_flag,
        BlipShape::Drone => &program.hud.blip_drone,
    };
    let (column, row) = (i32::from(blip.cell.0), i32::from(blip.cell.1));
    let side = usize::from(blip.team == Team::SECOND);
    shape.iter().map(move |at| (column + i32::from(at.dx), row + i32::from(at.dy), at.colours[side]))
}

fn scenery_colour(program: &Program, scenery: u8, team: Team) -> u8 {
    let colours = program.terrain.scenery.get(usize::from(scenery)).and_then(|scenery| scenery.radar_colours);
    colours.map_or(LAND, |colours| colours[usize::from(team != Team::FIRST)])
}

impl RadarPicture {
    pub fn new(program: &Program, world: &World, radar: &Instrument, sweep: &Sweep) -> RadarPicture {
        let window = Window::new(sweep.corner(radar), radar.width, radar.height);
        let mut picture = Self::of_window(program, world, window, &sweep.blips);
        if sweep.is_at_edge(radar) {
            picture.draw_blips_off_the_map(program, radar, sweep);
        }
        picture
    }
}

impl RadarPicture<MAP_PIXELS> {
    pub fn whole_map(program: &Program, world: &World) -> Self {
        let window = Window::new((0, 0), CellId::SIDE, CellId::SIDE);
        Self::of_window(program, world, window, &dashboard::blips(program, world))
    }
}

impl<const MAX_PIXELS: usize> RadarPicture<MAX_PIXELS> {
    fn of_window(program: &Program, world: &World, window: Window, blips: &[Blip]) -> Self {
        let mut picture = Self { window, cells: [0; MAX_PIXELS], dots: Bounded::default() };
        picture.draw_ground(program, &world.grid);
        // The original draws the radar before the views, so a tower that they have just woken still shows asleep.
        for (cell, scenery) in world.towers_just_woken() {
            picture.plot(cell.column(), cell.row(), scenery_colour(program, scenery, world.grid[cell].team()));
        }
        picture.draw_marks(program, world, blips);
        picture
    }

    /// Row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.cells[..usize::from(self.window.width) * usize::from(self.window.height)]
    }

    fn draw_ground(&mut self, program: &Program, grid: &Grid) {
        let [column, row, width, height] =
            [self.window.column, self.window.row, self.window.width, self.window.height].map(usize::from);
        let rows = grid.cells().chunks_exact(CellId::SIDE as usize).skip(row);
        for (pixels, cells) in self.cells[..width * height].chunks_exact_mut(width.max(1)).zip(rows) {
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
                    *pixel = scenery_colour(program, cell.scenery(), cell.team());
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

    fn draw_marks(&mut self, program: &Program, world: &World, blips: &[Blip]) {
        let grid = &world.grid;
        for team in Team::BOTH {
            for &site in grid.flag_sites(team) {
                if grid[site].scenery() == number::FLAG_BUILDING && grid[site].hit_points() != 0 {
                    self.surround(site, &BESIDE, FLAG_SITE[team.index()]);
                }
            }
        }
        for (column, row, colour) in blips.iter().flat_map(|&blip| points(program, blip)) {
            self.plot(column, row, colour);
        }
        for (team, colour) in Team::BOTH.into_iter().zip(PAD) {
            world.army(team).pads.iter().for_each(|&pad| self.surround(pad, &AROUND, colour));
        }
    }

    fn draw_blips_off_the_map(&mut self, program: &Program, radar: &Instrument, sweep: &Sweep) {
        let (left, top) = sweep.corner(radar);
        let reaches_off = |&blip: &Blip| points(program, blip).any(|(x, y, _)| CellId::new(x, y).is_none());
        let points = sweep.blips.iter().copied().filter(reaches_off).flat_map(|blip| points(program, blip));
        let in_window = points.map(|(x, y, colour)| (x - left, y - top, colour));
        let seen = in_window.filter(|(x, y, _)| (0..radar.width).contains(x) && (0..radar.height).contains(y));
        self.dots = seen.map(|(x, y, colour)| Dot { x: x as u8, y: y as u8, colour }).collect();
    }
}
