//! The bunker in cross-section, where a vehicle is chosen and launched.

use openrf_data::Art;
use openrf_data::cels::{
    self, BLANK, HANGAR, OPEN_BAY, PLATFORM, PLATFORM_COLUMN, SIDE_VIEWS, SKY_OVER_SHAFT, SPOTLIGHT,
};
use openrf_data::math::{Fix, Random};
use openrf_data::program::hud::{Bay, Point};
use openrf_data::program::vehicle::VehicleKind;
use openrf_scene::Viewport;
use openrf_sim::{Team, Tick, World};

use super::pen::{Pen, pixels, size, with_steps};
use crate::{Placed, Rect};

/// The first of several cels, and their number.
const SOIL: (i32, i32) = (cels::SOIL, 4);
const SKY: (i32, i32) = (cels::SKY, 2);
const CLOUDS: (i32, i32) = (cels::CLOUDS, 3);
const POINTERS: (i32, i32) = (cels::BAY_POINTERS, 3);

const SEED: u32 = 0x1a_bfac;
/// The sky's cels are drawn twice, the second time this much lower.
const SKY_REPEAT: i32 = 16;
const PLATFORM_X: Fix = Fix(0x33_8000);
/// A pointer that is further right than this is mirrored.
const SHAFT_X: Fix = Fix::from_int(60);

/// A view's pixels with all that never moves.
#[derive(Debug)]
pub(super) struct Backdrop {
    area: Rect,
    rows: Vec<Vec<u8>>,
}

/// The sky and the soil, with no hangar in it.
pub(super) fn paint_landscape(pen: &mut Pen, team: Team) {
    let (art, area) = (&pen.data.art, pen.area);
    pen.draw(pen.cel(BLANK, pixels(0, 0)).sized(Fix::from_int(area.width), Fix::from_int(SKY_REPEAT)));
    landscape(art, team, area, &mut |cel, at| pen.place(cel, at));
}

/// `kept` is this team's, and of the frame's scale.
pub(super) fn paint(pen: &mut Pen, kept: &mut Option<Backdrop>, world: &World, team: Team) {
    let area = pen.area;
    let art = &pen.data.art;
    let army = world.army(team);
    let hangar =
        Point { x: Fix::HALF * area.width.wrapping_sub(size(art, HANGAR).0), y: ground_level(art) - Fix::from_int(26) };
    match kept {
        Some(backdrop) if backdrop.area == area => {
            pen.frame.rows_mut(area).zip(&backdrop.rows).for_each(|(out, row)| out.copy_from_slice(row));
        }
        _ => {
            paint_landscape(pen, team);
            pen.place(HANGAR, hangar);
            *kept = Some(Backdrop { area, rows: pen.frame.rows_mut(area).map(|row| row.to_vec()).collect() });
        }
    }

    let screen = &army.screen;
    for (kind, bay) in VehicleKind::ALL.into_iter().zip(&pen.data.program.hud.bays) {
        let cel = SIDE_VIEWS + 2 * kind as i32 + team.index() as i32;
        let at = hangar + bay.picture + pixels(2, 3);
        let halved = |side_view| with_steps(side_view, |across, down| (across >> 1, down >> 1));
        if kind == screen.selection() {
            pen.place(OPEN_BAY, hangar + bay.bay);
            pen.draw(halved(pen.cel(cel, at + Point { x: screen.vehicle_dx(), y: screen.vehicle_dy() })));
            pen.draw(pointer(art, hangar, bay, world.now));
            pen.place(SPOTLIGHT, hangar + bay.light);
        } else if army.stock[kind as usize] != 0 {
            pen.draw(halved(pen.cel(cel, at)));
        }
    }

    let platform = hangar + Point { x: PLATFORM_X, y: screen.platform_y() };
    let right = platform.x + Fix::from_int(size(art, PLATFORM_COLUMN).0);
    // The original's column runs off the foot of the view. In a taller view it would go on through bare soil.
    let is_tall = area.height > Viewport::WHOLE.height;
    let bottom = if is_tall { hangar.y + Fix::from_int(size(art, HANGAR).1) } else { Fix::from_int(area.height + 2) };
    let corners = [(platform.x, platform.y), (right, platform.y), (right, bottom), (platform.x, bottom)];
    pen.quad(PLATFORM_COLUMN, corners.map(|(x, y)| Point { x, y }));
    pen.place(PLATFORM, platform);
}

fn ground_level(art: &Art) -> Fix {
    Fix::from_int(SKY_REPEAT) + Fix::from_int(size(art, SKY_OVER_SHAFT).1)
}

/// From `first` up to `end`. A step that is nothing, or more than a position can hold, gives none.
fn steps(first: Fix, step: i32, end: i32) -> impl Iterator<Item = Fix> {
    let (step, end) = i16::try_from(step).ok().filter(|&step| step > 0).map_or((1, i32::MIN), |step| (step, end << 16));
    (first.0..end).step_by((step as usize) << 16).map(Fix)
}

/// The sky, the clouds and the soil. They have a generator of their own, so they never change.
pub(super) fn landscape(art: &Art, team: Team, view: Rect, place: &mut dyn FnMut(i32, Point)) {
    let seed = SEED + u32::from(team.0);
    let mut random = Random(seed);
    let sky_width = size(art, SKY_OVER_SHAFT).0;
    let any = |(first, count): (i32, i32), random: &mut Random| first + random.range(count);

    let middle = Fix::HALF * view.width.wrapping_sub(sky_width);
    let layers = [Fix::ZERO, Fix::from_int(SKY_REPEAT)];
    layers.into_iter().for_each(|y| place(SKY_OVER_SHAFT, Point { x: middle, y }));
    // Leftwards, the last one starts at a negative position even when none of it is seen.
    let left = steps(-middle - Fix(1), sky_width, 0).map(|x| -x - Fix(1) - Fix::from_int(sky_width));
    for x in left.chain(steps(middle, sky_width, view.width).skip(1)) {
        layers.into_iter().for_each(|y| place(any(SKY, &mut random), Point { x, y }));
    }
    for x in steps(Fix::ZERO, size(art, CLOUDS.0).0, view.width) {
        place(any(CLOUDS, &mut random), Point { x, y: Fix::from_int(4) });
    }
    let (soil_width, soil_height) = size(art, SOIL.0);
    for x in steps(Fix::ZERO, soil_width, view.width) {
        let mut random = Random(seed + x.0 as u32);
        for y in steps(ground_level(art) - Fix::from_int(6), soil_height, view.height) {
            place(any(SOIL, &mut random), Point { x, y });
        }
    }
}

/// It is drawn for the bays on the left, and mirrored for the others.
pub(super) fn pointer<'a>(art: &'a Art, hangar: Point, bay: &Bay, now: Tick) -> Placed<'a> {
    let cel = POINTERS.0 + (now.0 >> 4) % POINTERS.1;
    let at = hangar + bay.pointer + Point { x: Fix(0x6666), y: Fix::ONE };
    let pointer = with_steps(Placed::new(art, cel), |across, down| (across - Fix(0x4000), down - Fix(4)));
    if bay.pointer.x > SHAFT_X {
        let mirrored = with_steps(pointer, |across, down| (Fix::HALF - across, down));
        mirrored.at(at.x + Fix::from_int(size(art, cel).0) + Fix::ONE, at.y)
    } else {
        pointer.at(at.x, at.y)
    }
}
