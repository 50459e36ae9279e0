//! Which cells a field of view covers, and where their edges fall in it.

use openrf_data::Bounded;
use openrf_data::math::{Fix, Vec3};

use super::{Perspective, scale_at};
use crate::camera::FOCAL_LENGTH;
use crate::world::CellId;

/// No camera of the game comes near this many rows or columns; it bounds the work for one from a doctored state.
pub const MAX_SPAN: usize = 64;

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
    /// All that is off the map comes last.
    pub const OFF_MAP: Stop = Stop(usize::MAX);

    /// `row` counts from the walk's first, and `column` is on the map.
    #[inline]
    pub fn new(row: usize, column: i32) -> Stop {
        Stop(row * CellId::SIDE as usize + column as usize)
    }
}

/// A row of cells. Besides those under `floor`, one more is visited at each end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub number: i32,
    pub first_tile: i32,
    pub floor: FloorRow,
    /// The first row and the last are visited only for what stands in them.
    pub shows_floor: bool,
}

impl Row {
    pub fn columns(&self) -> std::ops::RangeInclusive<i32> {
        self.first_tile - 1..=self.first_tile + self.floor.tiles
    }
}

#[derive(Clone, Debug, Default)]
pub struct Walk {
    /// North to south, without gaps.
    pub(super) rows: Bounded<Row, MAX_SPAN>,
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
            let in_field =
                |tile: &i32| centre_x + north.x + north.cell_width * *tile < Fix::from_int(perspective.field_width);
            let tiles = (0..MAX_SPAN as i32).take_while(in_field).count() as i32;
            walk.rows.push(Row { number, first_tile: column, floor: FloorRow { north, south, tiles }, shows_floor });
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
        if CellId::new(column, number).is_none() {
            let (north_west, south_east) = (self.north_west, self.south_east);
            let boxed =
                (north_west.0..=south_east.0).contains(&column) && (north_west.1..=south_east.1).contains(&number);
            return boxed.then_some(Stop::OFF_MAP);
        }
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
