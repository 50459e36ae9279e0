//! A radar: its picture, and the ring, bezel, marker and grid that go over it.

use openrf_data::cels;
use openrf_data::math::Fix;
use openrf_data::program::hud::{Instrument, Point};
use openrf_sim::Team;

use super::pen::{Pen, pixels, size};
use super::{Radar, RadarPicture, WATER, Window};
use crate::{Rect, mode};

/// The picture and the grid are this far from the sea and the ring, which shows above 320x240.
const NUDGE: Point = Point { x: Fix::HALF, y: Fix::HALF };

pub(super) struct Scope<'a> {
    pub instrument: &'a Instrument,
    pub team: Team,
    /// The panel's corner. The original places the picture and the marker from it, as if the dashboard never moved.
    pub origin: Point,
    /// The dashboard's corner.
    pub top: Point,
}

impl Scope<'_> {
    pub fn paint(&self, pen: &mut Pen, radar: &Radar) {
        if radar.has_sea {
            self.sea(pen);
        }
        if let Some(picture) = &radar.picture {
            self.map(pen, picture);
            self.overlays(pen, radar);
        }
        if radar.is_closed {
            self.sea(pen);
            pen.place(self.instrument.overlay, self.corner());
        }
    }

    fn corner(&self) -> Point {
        self.top + self.instrument.position
    }

    fn sea(&self, pen: &mut Pen) {
        pen.fill(self.corner(), pixels(self.instrument.width, self.instrument.height), WATER);
    }

    fn map(&self, pen: &mut Pen, picture: &RadarPicture) {
        let corner = self.corner();
        for dot in picture.dots.iter() {
            let (x, y) = (corner.x.int() + i32::from(dot.x), corner.y.int() + i32::from(dot.y));
            if y >= pen.first_row {
                pen.frame.fill(Rect { x, y, width: 1, height: 1 }, dot.colour);
            }
        }
        let Window { width, height, x, y, .. } = picture.window;
        let at = self.origin + self.instrument.position + pixels(x.into(), y.into()) + NUDGE;
        let carrier = pen.cel(self.instrument.radar_cel.wrapping_add(self.team.0.into()), at);
        pen.draw(carrier.with_image(picture.pixels(), width.into(), height.into()).in_mode(mode::BLIT, 0));
    }

    fn overlays(&self, pen: &mut Pen, radar: &Radar) {
        let Instrument { width, height, overlay, .. } = *self.instrument;
        let corner = self.corner();
        if let Some(ring) = radar.ring.map(|ring| cels::HIT_RINGS + i32::from(ring)) {
            let (ring_width, ring_height) = size(&pen.data.art, ring);
            let centred = |room: i32, side: i32| Fix::HALF * room.wrapping_sub(side);
            pen.stamp(ring, corner + Point { x: centred(width, ring_width), y: centred(height, ring_height) });
        }
        if overlay < 0 {
            pen.trim(overlay.wrapping_neg(), corner + pixels(-4, -3));
        }
        if let Some(arrow) = radar.marker {
            self.marker(pen, arrow);
        }
        if overlay > 0 {
            pen.draw(pen.cel(overlay, corner + NUDGE).in_mode(mode::GLASS, 0));
        }
    }

    /// One piece of the marker points at the enemy, and all of it shows when he is near.
    fn marker(&self, pen: &mut Pen, arrow: u8) {
        let Instrument { overlay, marker_cel, marker_position, marker_pieces, .. } = self.instrument;
        let cel = if *overlay == 0 { *marker_cel } else { overlay.wrapping_abs().wrapping_add(1) };
        let at = self.origin + *marker_position;
        match marker_pieces.as_ref().and_then(|pieces| pieces.get(usize::from(arrow))) {
            _ if cel == 0 => {}
            Some(piece) => {
                let [left, top, right, bottom] = piece.map(i32::from);
                let marker = pen.cel(cel, at + pixels(left, top));
                pen.draw(marker.sub_rectangle(left, top, right - left + 1, bottom - top + 1));
            }
            None => pen.stamp(cel, at),
        }
    }
}
