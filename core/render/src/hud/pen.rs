//! The ways in which the screens outside the world draw a cel.

use openrf_data::cels::BLANK;
use openrf_data::math::Fix;
use openrf_data::program::hud::Point;
use openrf_data::{Art, GameData};

use crate::{Canvas, IndexedFrame, Placed, Rect, mode};

pub(super) const fn pixels(x: i32, y: i32) -> Point {
    Point { x: Fix::from_int(x), y: Fix::from_int(y) }
}

/// A cel's width and height as stored; nothing for one that is not in the file.
pub(super) fn size(art: &Art, cel: i32) -> (i32, i32) {
    let cel = Placed::new(art, cel).cel;
    (cel.width as i32, cel.height as i32)
}

pub(super) struct Pen<'a> {
    pub frame: &'a mut IndexedFrame,
    /// The origin and the limit of what is drawn.
    pub area: Rect,
    pub data: &'a GameData,
    /// Nothing is drawn above this row of the screen.
    pub first_row: i32,
}

impl<'a> Pen<'a> {
    pub fn new(frame: &'a mut IndexedFrame, area: Rect, data: &'a GameData) -> Self {
        Self { frame, area, data, first_row: 0 }
    }

    /// A copy of the cel's record, to be edited and handed to [`Pen::draw`].
    pub fn cel(&self, number: i32, at: Point) -> Placed<'a> {
        Placed::new(&self.data.art, number).at(at.x, at.y)
    }

    pub fn draw(&mut self, placed: Placed) {
        Canvas::new(self.frame, self.area, &self.data.art, &self.data.colour_tables)
            .below(self.first_row)
            .place(&placed);
    }

    /// In the cel's own mode, and so resampled.
    pub fn place(&mut self, cel: i32, at: Point) {
        self.draw(self.cel(cel, at));
    }

    pub fn blit(&mut self, cel: i32, at: Point) {
        self.draw(self.cel(cel, at).in_mode(mode::BLIT, 0));
    }

    pub fn stamp(&mut self, cel: i32, at: Point) {
        self.draw(self.cel(cel, at).in_mode(mode::STAMP, 0));
    }

    /// A stamp, but translucent if the cel is.
    pub fn trim(&mut self, cel: i32, at: Point) {
        let placed = self.cel(cel, at);
        let mode = if placed.cel.mode == mode::BLEND { mode::GLASS_ALIAS } else { mode::STAMP };
        self.draw(placed.in_mode(mode, placed.cel.parameter));
    }

    pub fn quad(&mut self, cel: i32, corners: [Point; 4]) {
        self.draw(self.cel(cel, corners[0]).on_corners(corners));
    }

    pub fn fill(&mut self, at: Point, size: Point, index: u8) {
        self.draw(self.cel(BLANK, at).sized(size.x, size.y).in_mode(mode::FILL, index.into()));
    }

    /// Darkens the whole area, by 0 to 0xffff.
    pub fn shade(&mut self, darkness: i32) {
        let Rect { width, height, .. } = self.area;
        let corners = [pixels(0, 0), pixels(width, 0), pixels(width, height), pixels(0, height)];
        self.draw(self.cel(BLANK, corners[0]).on_corners(corners).in_mode(mode::SHADE, darkness));
    }
}

/// Changes how far apart a cel's columns and rows are drawn. The first is in sixteenths.
pub(super) fn with_steps(mut placed: Placed, change: impl Fn(Fix, Fix) -> (Fix, Fix)) -> Placed {
    let geometry = &mut placed.cel.geometry;
    (Fix(geometry[2]), Fix(geometry[5])) = change(Fix(geometry[2]), Fix(geometry[5]));
    placed
}
