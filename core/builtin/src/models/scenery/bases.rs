//! Where soldiers live and stand guard: barracks, tents, outposts, watchtowers and the prison.

use super::allocator::{BUILDING, CelAllocator, PLANT};
use super::finishes::{band, boarded, door, eaves_and_plinth, masonry, ribbed, roundel, seat, slit, window};
use super::mesh::{Flight, Material, Mesh, oblong, square};
use crate::art::palette::{FIRE, OLIVE, RED, SAND, STEEL, STONE, WOOD};
use crate::art::{Canvas, Shape, polar};

/// From the middle of a cell to a watchtower in its north-west, north-east, south-west or south-east corner.
pub const CORNERS: [[f32; 3]; 4] = [[-9.5, -9.5, 0.0], [9.5, -9.5, 0.0], [-9.5, 9.5, 0.0], [9.5, 9.5, 0.0]];

pub fn build(allocator: &mut CelAllocator) {
    let standing = [
        (31, barracks().turned(2), BUILDING),
        (32, barracks(), BUILDING),
        (33, barracks().turned(3), BUILDING),
        (34, barracks().turned(1), BUILDING),
        (35, outpost(), 4.0),
        (47, tent().turned(1), PLANT),
        (48, tent(), PLANT),
    ];
    for (number, mesh, bias) in standing {
        let parts = allocator.standing(&mesh, bias);
        allocator.set(number, parts);
    }

    let tower = allocator.standing(&watchtower(), 4.0);
    for (number, corner) in (69..).zip(CORNERS) {
        allocator.set(number, tower.clone().map(|part| part.offset(corner)));
    }

    let yard = allocator.standing(&cell_block().with(wire()), BUILDING);
    let guard = tower.map(|part| part.offset(CORNERS[1]));
    for number in 15..=17 {
        allocator.set(number, yard.iter().chain(&guard).cloned());
    }
}

/// A round-roofed hut with its door to the south.
fn barracks() -> Mesh {
    const STRIPS: [&Material; 6] = [&HUT_WINDOWS, &HUT_SHEET, &HUT_RIDGE, &HUT_RIDGE, &HUT_SHEET, &HUT_WINDOWS];
    let rib = |i: usize, y: f32| {
        let (x, up) = polar((0.0, 0.0), 1.0, i as f32 / 12.0 - 0.25);
        [14.0 * x, y, -16.0 * up]
    };
    let strips = STRIPS.into_iter().enumerate().map(|(i, material)| {
        let (high, low, y) = if i < 3 { (i + 1, i, -15.0) } else { (i, i + 1, 15.0) };
        (material, [rib(high, y), rib(high, -y), rib(low, -y), rib(low, y)])
    });
    let end = |x: f32, y: f32| [[-x, y, 16.0], [x, y, 16.0], [x, y, 0.0], [-x, y, 0.0]];
    let ends = [(&HUT_FRONT, end(14.0, 15.0)), (&HUT_BACK, end(-14.0, -15.0))];
    Mesh::default().solid(strips).flying(Flight::Tossed).solid(ends).flying(Flight::Topples)
}

static HUT_SHEET: Material = Material::plain(30.0, 8.0, |canvas| {
    canvas.cover(ribbed(OLIVE, 0.82, 3.0));
});

static HUT_RIDGE: Material = Material::team(30.0, 8.0, |canvas, team| {
    canvas.cover(ribbed(OLIVE, 0.82, 3.0)).fill(&Shape::rect(0.0, 0.0, 30.0, 5.0), ribbed(team, 0.6, 3.0));
});

static HUT_WINDOWS: Material = Material::plain(30.0, 8.0, |canvas| {
    canvas.cover(ribbed(OLIVE, 0.82, 3.0));
    seat(canvas);
    for left in [4.0, 13.0, 22.0] {
        window(canvas, left, 1.5, 4.0, 2.5);
    }
});

fn hut_end(canvas: &mut Canvas) {
    let arch = Shape::ellipse((14.0, 16.0), 14.0, 16.0);
    canvas.fill(&arch, OLIVE.at(0.4)).bevel(&arch.grown(-1.4), -1.2, boarded(SAND, 0.62, 2.0));
    seat(canvas);
    for left in [4.0, 20.5] {
        window(canvas, left, 9.0, 3.5, 3.0);
    }
}

static HUT_FRONT: Material = Material::team(28.0, 16.0, |canvas, team| {
    hut_end(canvas);
    door(canvas, 14.0, 7.0, 8.0, team);
    roundel(canvas, (14.0, 4.4), 1.9, team);
});

static HUT_BACK: Material = Material::team(28.0, 16.0, |canvas, team| {
    hut_end(canvas);
    roundel(canvas, (14.0, 8.0), 4.0, team);
});

/// A wall tent that opens to the north and south.
fn tent() -> Mesh {
    let gable = |x: f32, y: f32| (&TENT_END, [[-x, y, 10.0], [x, y, 10.0], [x, y, 0.0], [-x, y, 0.0]]);
    let mut roof = Mesh::default().sides(&[&TENT_ROOF], oblong(7.5, 9.0, 4.0), oblong(0.0, 9.0, 10.0));
    roof.facets.retain(|facet| facet.normal()[1] == 0.0);
    Mesh::default()
        .sides(&[&TENT_WALL], oblong(6.8, 8.5, 0.0), oblong(6.8, 8.5, 4.5))
        .solid([gable(7.0, 8.5), gable(-7.0, -8.5)])
        .flying(Flight::Topples)
        .with(roof.flying(Flight::Topples))
}

static TENT_WALL: Material = Material::plain(17.0, 4.5, |canvas| {
    canvas.cover(ribbed(OLIVE, 0.75, 5.5));
    for x in [0.8, 5.7, 11.2, 15.7] {
        canvas.fill(&Shape::line((x, 0.0), (x, 4.5), 0.6), SAND.at(0.9));
    }
});

static TENT_ROOF: Material = Material::team(18.0, 10.0, |canvas, team| {
    // The canvas sags between its poles.
    canvas.cover(|x: f32, y: f32| OLIVE.at(1.0 - 0.08 * (x % 6.0 - 2.0).abs() * y / 10.0));
    canvas.fill(&Shape::rect(6.0, 0.0, 6.0, 10.0), team.at(0.6));
    band(canvas, 0.0, 0.8, OLIVE.at(0.5));
    band(canvas, 8.5, 1.5, team.at(0.5));
});

static TENT_END: Material = Material::plain(14.0, 10.0, |canvas| {
    let opening = Shape::polygon(&[(7.0, 2.5), (9.6, 11.0), (4.4, 11.0)]);
    canvas.fill(&Shape::polygon(&[(7.0, 0.0), (14.0, 5.6), (14.0, 11.0), (0.0, 11.0), (0.0, 5.6)]), OLIVE.at(0.92));
    canvas.stain(&opening.clone().grown(1.2), SAND.at(0.85)).fill(&opening, STEEL.at(0.06));
});

fn outpost() -> Mesh {
    Mesh::default()
        .sides(&[&PILLBOX], square(8.5, 0.0), square(7.5, 12.0))
        .flying(Flight::Thrown)
        .sides(&[&SMALL_ROOF], square(9.0, 12.0), square(2.0, 17.0))
        .flying(Flight::Tossed)
        .cutout(&SMALL_ROOF, square(2.0, 17.0))
        .sprite(&DISH, [0.0, 0.5, 16.5])
        .flying(Flight::Tossed)
}

static PILLBOX: Material = Material::plain(16.0, 12.0, |canvas| {
    canvas.cover(masonry(STONE, 0.82, (5.3, 3.0)));
    eaves_and_plinth(canvas);
    slit(canvas, 3.0, 3.5, 10.0, 2.0);
    for (left, top) in [(0.0, 9.2), (4.0, 9.2), (8.0, 9.2), (12.0, 9.2), (2.0, 7.2), (6.0, 7.2), (10.0, 7.2)] {
        canvas.bevel(&Shape::rounded(left, top, 4.0, 2.5, 1.2), 1.2, SAND.at(0.55));
    }
});

pub static SMALL_ROOF: Material = Material::team(10.0, 8.0, |canvas, team| {
    canvas.cover(boarded(team, 0.62, 2.5));
    band(canvas, 6.7, 1.3, team.at(0.35));
});

static DISH: Material = Material::plain(9.0, 10.0, |canvas| {
    let dish = Shape::ellipse((4.2, 4.0), 4.0, 2.9).turned((4.2, 4.0), 0.12);
    canvas.fill(&Shape::taper((4.5, 9.0), (4.5, 5.0), 2.0, 1.0), STEEL.at(0.35));
    canvas.bevel(&dish, -2.5, STEEL.at(0.92)).rim(0.65);
    canvas.fill(&Shape::line((4.0, 4.4), (6.4, 1.6), 0.6), STEEL.at(0.2));
    canvas.fill(&Shape::circle((6.5, 1.5), 0.8), RED.at(0.55));
})
.fine();

fn watchtower() -> Mesh {
    let (foot, floor) = (square(6.5, 0.0), square(4.2, 18.0));
    let legs = [(0, 1), (0, 3), (1, 2), (3, 2)].into_iter().fold(Mesh::default(), |legs, (a, b)| {
        legs.cutout(&TRESTLE, [floor[a], floor[b], foot[b], foot[a]]).flying(Flight::Topples)
    });
    legs.sides(&[&CABIN], square(5.5, 18.0), square(5.5, 27.0))
        .flying(Flight::Thrown)
        .sides(&[&SMALL_ROOF], square(7.0, 27.0), square(0.0, 32.0))
        .flying(Flight::Tossed)
}

static TRESTLE: Material = Material::plain(11.0, 18.0, |canvas| {
    let braces = [(0.5, 0.0), (10.0, 8.5), (0.5, 8.5), (10.0, 17.0)];
    canvas.fill(&Shape::path(&braces, 0.9), WOOD.at(0.42));
    for left in [0.0, 9.0] {
        canvas.bevel(&Shape::rect(left, -1.0, 1.7, 20.0), 0.8, WOOD.at(0.62));
    }
});

static CABIN: Material = Material::plain(11.0, 9.0, |canvas| {
    canvas.cover(ribbed(WOOD, 0.8, 2.0)).fill(&Shape::rect(1.0, 0.0, 8.5, 4.5), STEEL.at(0.1));
    canvas.bevel(&Shape::circle((3.8, 3.3), 1.4), 1.4, FIRE.at(0.85));
    band(canvas, 4.5, 1.0, WOOD.at(0.95));
    seat(canvas);
});

fn cell_block() -> Mesh {
    Mesh::default()
        .sides(&[&BARRED], oblong(8.0, 10.0, 0.0), oblong(8.0, 10.0, 13.0))
        .flying(Flight::Thrown)
        .sides(&[&SMALL_ROOF], oblong(8.8, 10.8, 13.0), oblong(0.0, 4.0, 17.5))
        .flying(Flight::Tossed)
        .moved(-7.5, -4.5)
}

static BARRED: Material = Material::plain(16.0, 13.0, |canvas| {
    canvas.cover(masonry(STEEL, 0.64, (4.0, 2.5)));
    eaves_and_plinth(canvas);
    for left in [2.0, 9.5] {
        slit(canvas, left, 3.5, 4.5, 4.0);
        for bar in [1.0, 2.0, 3.0] {
            canvas.fill(&Shape::rect(left + bar, 3.5, 0.5, 4.0), STEEL.at(0.8));
        }
    }
});

/// The fence round the prison's yard.
fn wire() -> Mesh {
    let runs = [
        ([-15.5, 5.5], [-15.5, 15.0]),
        ([15.5, -2.0], [15.5, 15.0]),
        ([-15.5, 15.0], [0.0, 15.0]),
        ([0.0, 15.0], [15.5, 15.0]),
    ];
    runs.into_iter().fold(Mesh::default(), |mesh, (from, to)| mesh.fence(&WIRE, from, to).flying(Flight::Topples))
}

static WIRE: Material = Material::plain(16.0, 9.0, |canvas| {
    for top in [3.5, 6.0] {
        canvas.fill(&Shape::rect(0.0, top, 16.0, 0.6), STEEL.at(0.35));
    }
    for coil in 0..6 {
        canvas.fill(&Shape::circle((1.3 + 2.66 * coil as f32, 1.7), 1.4).stroke(0.5), STEEL.at(0.8));
    }
    for left in [0.0, 7.5, 14.5] {
        canvas.bevel(&Shape::rect(left, 1.5, 1.2, 8.0), 0.6, STEEL.at(0.3));
    }
});
