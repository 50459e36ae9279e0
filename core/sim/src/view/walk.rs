//! Which cells a field of view covers, and where their edges fall in it.

use openrf_data::Bounded;
use openrf_data::math::{Fix, Vec3};

use super::footprint::Footprint;
use super::{Perspective, scale_at};
use crate::camera::FOCAL_LENGTH;
use crate::world::CellId;

/// No camera of the game comes near this many rows or columns; it bounds the work for one from a doctored state.
const MAX_SPAN: usize = 64;
/// The same for a walk that leaves nothing out, in the widest field.
pub const MAX_WIDE_SPAN: usize = 128;
/// How far outside the field an object can be and still show in it, as the largest explosions do.
const OBJECT_REACH: i32 = 192;

/// How a view places what it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    /// As the reference port does: snapped to whole units, and popping in and out at the edges.
    #[default]
    Reference,
    /// Snapped in the same way, but with all that reaches into the field.
    Snapped,
    /// With all that reaches into the field, exactly where it is at an instant from the previous tick (0) to the
    /// latest (1).
    Smooth(Fix),
}

impl Placement {
    #[inline]
    pub fn is_smooth(self) -> bool {
        matches!(self, Placement::Smooth(_))
    }
}

/// The northern or southern side of a row of cells, as it falls in the field of view, measured from the middle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GridLine {
    /// Of the west side of the row's first tile.
    pub x: Fix,
    pub y: Fix,
    pub cell_width: Fix,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FloorRow {
    pub north: GridLine,
    pub south: GridLine,
    pub tiles: i32,
}

/// When the walk reaches a cell: an earlier stop is a smaller one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stop(usize);

impl Stop {
    /// For all that is seen from off the map, or from outside the cells of the walk.
    pub const LAST: Stop = Stop(usize::MAX);

    /// `row` counts from the walk's first, and `column` is on the map.
    #[inline]
    pub fn new(row: usize, column: i32) -> Stop {
        Stop(row * CellId::SIDE as usize + column as usize)
    }
}

/// A row of cells. Besides those under `floor`, some are visited at each end for what stands in them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub number: i32,
    pub first_column: i32,
    pub last_column: i32,
    pub first_tile: i32,
    pub floor: FloorRow,
    /// The first rows and the last are visited only for what stands in them.
    pub shows_floor: bool,
}

impl Row {
    pub fn columns(&self) -> std::ops::RangeInclusive<i32> {
        self.first_column..=self.last_column
    }
}

#[derive(Clone, Debug, Default)]
pub struct Walk {
    /// North to south, without gaps.
    pub(super) rows: Bounded<Row, MAX_WIDE_SPAN>,
    pub(super) placement: Placement,
    perspective: Perspective,
    /// In cells, inclusive: the box in which objects off the map are seen.
    north_west: (i32, i32),
    south_east: (i32, i32),
}

/// The floor ignores the fraction of the camera's position, so scenery shifts against it by up to a unit.
fn grid_line(perspective: &Perspective, row: i32, column: i32) -> Option<GridLine> {
    let south = 32 * row - perspective.ground.y.int();
    let depth = perspective.height - perspective.cos * south;
    let distance = FOCAL_LENGTH + depth;
    (distance > Fix::ZERO).then(|| GridLine {
        x: scale_at((-depth).int()) * (32 * column - perspective.ground.x.int()),
        y: perspective.sin * FOCAL_LENGTH.int() / distance * south,
        cell_width: FOCAL_LENGTH / distance * 32,
    })
}

impl Walk {
    pub fn placed(perspective: &Perspective, placement: Placement) -> Walk {
        if placement == Placement::Reference {
            return Walk::new(perspective);
        }
        let footprint = Footprint::new(perspective);
        let line = |row, column| match placement {
            Placement::Smooth(_) => footprint.grid_line(row, column),
            _ => grid_line(perspective, row, column),
        };
        let (rows, floor_rows) = (footprint.scenery_rows(), footprint.floor_rows());
        let mut walk = Walk { placement, perspective: *perspective, north_west: (0, *rows.start()), ..Walk::default() };
        for number in rows.take(MAX_WIDE_SPAN) {
            let (first_column, last_column) = footprint.scenery_columns(number).into_inner();
            let (first_tile, last_tile) = footprint.floor_columns(number).into_inner();
            let floor = floor_rows.contains(&number).then(|| {
                let (north, south) = (line(number, first_tile)?, line(number + 1, first_tile)?);
                Some(FloorRow { north, south, tiles: last_tile + 1 - first_tile })
            });
            let (shows_floor, floor) = (floor.flatten().is_some(), floor.flatten().unwrap_or_default());
            walk.rows.push(Row { number, first_column, last_column, first_tile, floor, shows_floor });
        }
        walk
    }

    /// The reference port's walk.
    pub fn new(perspective: &Perspective) -> Walk {
        let (far, west) = perspective.far_corner();
        let (centre_x, centre_y) = perspective.centre();
        let mut column = (perspective.ground.x.int() + west) >> 5;
        let first_row = (perspective.ground.y.int() + far - 32) >> 5;
        let mut walk =
            Walk { north_west: (column - 1, first_row), south_east: (i32::MIN, i32::MIN), ..Walk::default() };
        let Some(mut north) = grid_line(perspective, first_row, column) else { return walk };
        let mut shows_floor = false;
        for number in (first_row..).take(MAX_SPAN) {
            if north.y >= centre_y && !std::mem::take(&mut shows_floor) {
                break;
            }
            for _ in 0..MAX_SPAN {
                if !shows_floor || north.x + north.cell_width >= -centre_x - Fix(32) {
                    break;
                }
                column += 1;
                north.x += north.cell_width;
            }
            let Some(south) = grid_line(perspective, number + 1, column) else { break };
            let room = (Fix::from_int(perspective.field_width) - centre_x - north.x).0.max(0).cast_unsigned();
            let tiles = room.div_ceil(north.cell_width.0.max(1).cast_unsigned()).min(MAX_SPAN as u32) as i32;
            let floor = FloorRow { north, south, tiles };
            let (first_column, last_column) = (column - 1, column + tiles);
            walk.rows.push(Row { number, first_column, last_column, first_tile: column, floor, shows_floor });
            walk.south_east = (walk.south_east.0.max(column + tiles), number);
            north = south;
            shows_floor |= north.y < centre_y;
        }
        walk
    }

    /// The stop at which the walk comes upon a position, if it does.
    #[inline]
    pub(super) fn stop_at(&self, position: Vec3) -> Option<Stop> {
        let (column, number) = CellId::coordinates(position);
        let is_on_map = CellId::new(column, number).is_some();
        if self.placement != Placement::Reference {
            // A part may lie on the ground under an object that is high above the field.
            let is_near = |point| self.perspective.is_near(point, OBJECT_REACH);
            let in_cell = is_on_map.then(|| self.stop_in_cell(column, number)).flatten();
            return in_cell.or_else(|| (is_near(position) || is_near(position.on_ground())).then_some(Stop::LAST));
        }
        if !is_on_map {
            let (north_west, south_east) = (self.north_west, self.south_east);
            let boxed =
                (north_west.0..=south_east.0).contains(&column) && (north_west.1..=south_east.1).contains(&number);
            return boxed.then_some(Stop::LAST);
        }
        self.stop_in_cell(column, number)
    }

    #[inline]
    fn stop_in_cell(&self, column: i32, number: i32) -> Option<Stop> {
        let index = (number - self.north_west.1) as usize;
        self.rows.get(index)?.columns().contains(&column).then(|| Stop::new(index, column))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Team;
    use crate::camera::CameraPose;
    use crate::view::FieldOfView;

    fn walk(focus: Vec3, pitch: i32, height: i32) -> Walk {
        let camera = CameraPose { x: focus.x, y: focus.y, height: Fix::from_int(height), pitch: Fix::from_int(pitch) };
        Walk::new(&Perspective::new(camera, FieldOfView::original(openrf_data::Players::One, Team::FIRST)))
    }

    #[test]
    fn the_walk_from_a_pad() {
        let walk = walk(Vec3::pixels(2160, 2160, 0), 24, 0);
        let firsts = [58, 58, 58, 59, 59, 60, 60, 60, 61, 61, 62, 62, 62];
        let lasts = [77, 76, 76, 75, 75, 74, 74, 73, 73, 73, 72, 72, 71];
        let expected =
            (59..).zip(firsts).zip(lasts).map(|((row, first), last)| (row, first..=last, (60..=70).contains(&row)));
        let rows: Vec<_> = walk.rows.iter().map(|row| (row.number, row.columns(), row.shows_floor)).collect();
        assert_eq!(rows, expected.collect::<Vec<_>>());
        assert_eq!((walk.north_west, walk.south_east), ((1856 / 32, 1888 / 32), (2496 / 32 - 1, 2304 / 32 - 1)));
    }

    #[test]
    fn the_number_of_cells_visited() {
        let cases =
            [(24, 0, 190, 203), (24, 70, 262, 288), (24, -150, 69, 79), (24, -170, 56, 70), (64, 250, 231, 264)];
        for (pitch, height, least, most) in cases {
            let walks = (0..32 * 32).map(|n| walk(Vec3::pixels(2048 + n % 32, 2048 + n / 32, 0), pitch, height));
            let mut counts: Vec<usize> = walks.map(|walk| walk.rows.iter().flat_map(Row::columns).count()).collect();
            counts.sort_unstable();
            // The published ranges come from a sample of positions.
            assert!(counts[0] <= least && most <= counts[1023], "{height}: {} to {}", counts[0], counts[1023]);
            assert!((least..=most).contains(&counts[512]), "{height}: {}", counts[512]);
        }
    }

    #[test]
    fn the_walk_ends_at_a_line_behind_the_eye() {
        let walk = walk(Vec3::pixels(2160, 2160, 0), 24, -280);
        assert!((1..5).contains(&walk.rows.len()));
        assert!(walk.rows.iter().all(|row| row.floor.south.cell_width > Fix::ZERO));
    }
}
