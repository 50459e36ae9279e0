//! The ground that a field of view takes in, worked out exactly and for a field of any size.
//!
//! Lengths have 16 fraction bits, in 64 bits so that no camera overflows them.

use std::ops::RangeInclusive;

use openrf_data::math::Fix;

use super::{GridLine, MAX_WIDE_SPAN, Perspective};
use crate::camera::FOCAL_LENGTH;

const UNIT: i64 = Fix::ONE.0 as i64;
const CELL: i64 = 32 * UNIT;
const FOCAL: i64 = FOCAL_LENGTH.0 as i64;
/// Floor is laid this far past the field, since a snapped one is a little out of place.
const FLOOR_SLACK: i64 = 8 * UNIT;
/// How far scenery may reach past the sides of its cell, shadow included, and how tall it may be.
const SCENERY_REACH: i64 = 48 * UNIT;
const SCENERY_HEIGHT: i64 = 128 * UNIT;
/// These bound the work, and keep a walk within [`MAX_WIDE_SPAN`], for a camera that sees the horizon.
const FARTHEST_NORTH: i64 = (MAX_WIDE_SPAN as i64 * 3 / 4 - 4) * CELL;
const FARTHEST_SOUTH: i64 = (MAX_WIDE_SPAN as i64 / 4 - 4) * CELL;
const FARTHEST_ASIDE: i64 = (MAX_WIDE_SPAN as i64 / 2 - 4) * CELL;

fn wide(length: Fix) -> i64 {
    length.0.into()
}

/// The rows or columns from `before` ahead of `middle` to `after` past it.
fn cells(middle: Fix, before: i64, after: i64) -> RangeInclusive<i32> {
    (wide(middle) - before).div_euclid(CELL) as i32..=(wide(middle) + after).div_euclid(CELL) as i32
}

pub(super) struct Footprint<'a> {
    perspective: &'a Perspective,
    /// From the eye to the ground in the middle of the field.
    eye: i64,
    /// How far from that point the field's top and bottom meet the ground.
    north: i64,
    south: i64,
}

impl Footprint<'_> {
    pub fn new(perspective: &Perspective) -> Footprint<'_> {
        let eye = (FOCAL + wide(perspective.height)).max(UNIT);
        let half = i64::from(perspective.field_height / 2 + 1);
        let reach = |cos: i64| half * eye * UNIT / (wide(perspective.sin) * FOCAL / UNIT + half * cos).max(1);
        let north = reach(-wide(perspective.cos)).min(FARTHEST_NORTH);
        let south = reach(wide(perspective.cos)).min(FARTHEST_SOUTH);
        Footprint { perspective, eye, north, south }
    }

    pub fn floor_rows(&self) -> RangeInclusive<i32> {
        cells(self.perspective.ground.y, self.north + FLOOR_SLACK, self.south + FLOOR_SLACK)
    }

    pub fn floor_columns(&self, row: i32) -> RangeInclusive<i32> {
        self.columns(row, FLOOR_SLACK)
    }

    /// What is tall shows from farther south than the floor does, but never from behind the eye.
    pub fn scenery_rows(&self) -> RangeInclusive<i32> {
        let eye_south = self.eye * wide(self.perspective.cos) / UNIT;
        let eye_height = (self.eye * wide(self.perspective.sin) / UNIT).max(SCENERY_HEIGHT);
        let south = self.south + (eye_south - self.south).max(0) * SCENERY_HEIGHT / eye_height;
        cells(self.perspective.ground.y, self.north + SCENERY_REACH, south.min(FARTHEST_SOUTH) + SCENERY_REACH)
    }

    pub fn scenery_columns(&self, row: i32) -> RangeInclusive<i32> {
        self.columns(row, SCENERY_REACH)
    }

    /// The field is widest at a row's northern side, unless a swoop has tipped the camera past straight down.
    fn columns(&self, row: i32, margin: i64) -> RangeInclusive<i32> {
        let widest = self.southing(row) + if self.perspective.cos < Fix::ZERO { CELL + margin } else { -margin };
        let distance = self.distance(widest.clamp(-self.north, self.south));
        let half = (distance * i64::from(self.perspective.field_width / 2 + 1) * UNIT / FOCAL).clamp(0, FARTHEST_ASIDE);
        cells(self.perspective.ground.x, half + margin, half + margin)
    }

    /// The northern side of a row, from the western side of a column on. There is none behind the eye.
    pub fn grid_line(&self, row: i32, column: i32) -> Option<GridLine> {
        let southing = self.southing(row);
        let distance = self.distance(southing);
        let project = |length: i64| Fix((length * FOCAL / distance) as i32);
        (distance >= UNIT).then(|| GridLine {
            x: project(i64::from(column) * CELL - wide(self.perspective.ground.x)),
            y: project(southing * wide(self.perspective.sin) / UNIT),
            cell_width: project(CELL),
        })
    }

    fn southing(&self, row: i32) -> i64 {
        i64::from(row) * CELL - wide(self.perspective.ground.y)
    }

    /// From the eye, along its axis.
    fn distance(&self, southing: i64) -> i64 {
        self.eye - southing * wide(self.perspective.cos) / UNIT
    }
}
