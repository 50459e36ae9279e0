//! Fortress walls, whole and broken.

use super::allocator::{BUILDING, CelAllocator};
use super::finishes::{band, masonry, ribbed, seat};
use super::mesh::{Flight, Material, Mesh, rectangle};
use crate::art::palette::{STEEL, STONE, WOOD};
use crate::art::{Canvas, Ramp, Shape, motifs};

const HEIGHT: f32 = 15.0;
const HALF_TOP: f32 = 5.0;
/// The length of wall that carries one merlon.
const BAY: f32 = 8.0;

pub fn build(allocator: &mut CelAllocator) {
    // Turned a quarter, west becomes north.
    for (numbers, west_broken, east_broken) in
        [([46, 45], false, false), ([54, 57], true, false), ([55, 58], false, true), ([56, 59], true, true)]
    {
        for (number, quarters) in numbers.into_iter().zip(0..) {
            let mesh = wall([west_broken, east_broken], quarters);
            let parts = allocator.standing(&mesh, BUILDING);
            allocator.set(number, parts);
        }
    }
}

/// A wall whose west or east end may be `broken`, turned clockwise.
fn wall(broken: [bool; 2], quarters: u32) -> Mesh {
    let [(west_end, west), (east_end, east)] = broken.map(|broken| if broken { (&BREACH, 1) } else { (&END, 2) });
    let top = rectangle([-BAY * west as f32, -HALF_TOP], [BAY * east as f32, HALF_TOP], HEIGHT);
    let mut wall = Mesh::default()
        .sides(&[&FLANK, east_end, &FLANK, west_end], rectangle([-16.0, -8.5], [16.0, 8.5], 0.0), top)
        .flying(Flight::Topples)
        .cutout(&WALKWAY, top)
        .flying(Flight::Tossed);
    for (y, merlon) in [(-HALF_TOP, &FAR_MERLON), (HALF_TOP, &MERLON)] {
        // Along a north-south wall neither row is the far one.
        let merlon = if quarters == 0 { merlon } else { &MERLON };
        for bay in -west..east {
            let (left, right) = (BAY * bay as f32 + 1.5, BAY * bay as f32 + 6.5);
            let (high, low) = (HEIGHT + 3.0, HEIGHT - 0.3);
            wall = wall.cutout(merlon, [[left, y, high], [right, y, high], [right, y, low], [left, y, low]]);
        }
    }
    let spoil = |is_broken, along: f32| {
        let foot = if quarters == 0 { [along, 11.0, 0.0] } else { [0.0, along + 7.0, 0.0] };
        if is_broken { Mesh::default().sprite(&SPOIL, foot) } else { Mesh::default() }
    };
    let (first, second, wall) = (spoil(broken[0], -12.0), spoil(broken[1], 12.0), wall.turned(quarters));
    if quarters == 0 { wall.with(first).with(second) } else { first.with(wall).with(second) }
}

pub fn rampart(canvas: &mut Canvas) {
    canvas.cover(masonry(STONE, 0.82, (8.0, 4.0)));
    seat(canvas);
}

fn banded(canvas: &mut Canvas, team: Ramp) {
    rampart(canvas);
    band(canvas, 1.5, 3.0, team.at(0.62));
}

static FLANK: Material = Material::team(32.0, 16.0, banded);
static END: Material = Material::team(16.0, 16.0, banded);

static WALKWAY: Material = Material::plain(32.0, 10.0, |canvas| {
    canvas.cover(STONE.at(0.93)).bevel(&Shape::rect(-2.0, 1.5, 36.0, 6.5), -0.8, ribbed(WOOD, 0.55, 2.0));
});

fn merlon(canvas: &mut Canvas, tone: f32) {
    canvas.cover(STONE.at(tone)).shade(&Shape::rect(4.0, 0.0, 1.0, 4.0), 0.75);
    canvas.fill(&Shape::rect(0.0, 0.0, 5.0, 1.0), STONE.at(0.97));
}

static MERLON: Material = Material::plain(5.0, 3.5, |canvas| merlon(canvas, 0.72));
static FAR_MERLON: Material = Material::plain(5.0, 3.5, |canvas| merlon(canvas, 0.6));

static SPOIL: Material = Material::plain(16.0, 12.0, |canvas| {
    canvas.fill(&Shape::ellipse((8.0, 8.0), 6.0, 3.0), STONE.at(0.3));
    motifs::chunks(canvas, (8.0, 6.5), (6.0, 3.8), 16, &[STONE.at(0.8), STONE.at(0.62), STONE.at(0.72)], 8);
});

static BREACH: Material = Material::plain(16.0, 18.0, |canvas| {
    canvas.cover(STONE.at(0.5));
    motifs::chunks(canvas, (8.0, 9.0), (8.0, 10.0), 34, &[STONE.at(0.8), STONE.at(0.6), STONE.at(0.7)], 7);
    motifs::scorch(canvas, (8.0, 1.0), (9.0, 6.0), 7);
    for x in [4.0, 8.5, 12.0] {
        canvas.fill(&Shape::path(&[(x, 7.0), (x + 0.5, 4.0), (x - 0.8, 1.5)], 0.6), STEEL.at(0.12));
    }
});
