//! The whole island at a pixel a cell, in a frame.

use openrf_data::cels::{BLANK, MAP_FRAME};
use openrf_data::math::Fix;
use openrf_data::program::hud::Point;
use openrf_data::{Art, Players};
use openrf_sim::world::CellId;
use openrf_sim::{Team, World};

use super::RadarPicture;
use super::pen::{Pen, pixels, size};
use crate::{Arrangement, Rect, mode};

const BORDER: i32 = 8;
/// The side of a frame that just holds the map.
const SIDE: i32 = CellId::SIDE + 2 * BORDER;
/// From the frame to the side of a view in which it stands aside.
const GAP: i32 = 4;

/// The frame's size, unless the disc's art has no frame that holds the map.
fn frame_size(art: &Art) -> Option<(i32, i32)> {
    Some(size(art, MAP_FRAME)).filter(|&(width, height)| width >= CellId::SIDE && height >= CellId::SIDE)
}

/// Where in the team's view the frame's corner is: in the middle, or at the right if the map is to `stand_aside` and
/// that leaves the middle free.
pub(super) fn corner(art: &Art, arrangement: Arrangement, players: Players, team: Team, stand_aside: bool) -> Point {
    let (view, (width, height)) = (arrangement.view(players, team), frame_size(art).unwrap_or((SIDE, SIDE)));
    let room = view.width - width;
    let is_aside = stand_aside && view.width >= Rect::SCREEN.width;
    let moved_down = arrangement.middle_row(players, team) - view.height / 2;
    Point {
        x: if is_aside { Fix::from_int(room - GAP) } else { Fix::HALF * room },
        y: Fix::HALF * (view.height - height) + Fix::from_int(moved_down),
    }
}

pub(super) fn paint(pen: &mut Pen, corner: Point, world: &World) {
    if frame_size(&pen.data.art).is_some() {
        pen.place(MAP_FRAME, corner);
    } else {
        pen.fill(corner, pixels(SIDE, SIDE), 0);
    }
    let (picture, side) = (RadarPicture::whole_map(&pen.data.program, world), CellId::SIDE.cast_unsigned());
    let carrier = pen.cel(BLANK, corner + pixels(BORDER, BORDER));
    pen.draw(carrier.with_image(picture.pixels(), side, side).in_mode(mode::BLIT, 0));
}
