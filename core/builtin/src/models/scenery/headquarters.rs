//! The buildings in which a flag may be hidden: the only ones with a golden dome.

use super::allocator::{BUILDING, CelAllocator};
use super::finishes::{band, break_top, door, eaves_and_plinth, masonry, tile_roof, window};
use super::mesh::{Flight, Material, Mesh, oblong};
use crate::art::palette::{FIRE, STEEL, STONE, WHITE, WOOD};
use crate::art::{Canvas, Ramp, Shape, motifs};

/// The middle of the building, from that of its cell.
const SITE: [f32; 2] = [1.0, -3.5];
const HALF: [f32; 2] = [13.5, 12.0];

pub fn build(allocator: &mut CelAllocator) {
    let ring = |margin: f32, z| oblong(HALF[0] + margin, HALF[1] + margin, z);
    let whole = Mesh::default()
        .sides(&[&FLANK, &FLANK, &PORTICO, &FLANK], ring(0.0, 0.0), ring(0.0, 17.0))
        .sides(&[&ROOF], ring(1.2, 17.0), ring(-5.0, 22.0))
        .flying(Flight::Tossed)
        .cutout(&TERRACE, ring(-5.0, 22.0))
        .sprite(&DOME, [0.0, 5.5, 22.0])
        .flying(Flight::Tossed);

    // With the roof gone the insides of the walls show: they are the same ring, taken the other way round.
    let inside = |z| {
        let [north_west, north_east, south_east, south_west] = ring(-0.3, z);
        [north_west, south_west, south_east, north_east]
    };
    let gutted = Mesh::default()
        .cutout(&FALLEN_ROOF, ring(-0.3, 1.0))
        .sides(&[&INSIDE], inside(0.0), inside(15.0))
        .sides(&[&BROKEN_FLANK, &BROKEN_FLANK, &BROKEN_PORTICO, &BROKEN_FLANK], ring(0.0, 0.0), ring(0.0, 15.0))
        .flying(Flight::Topples);
    for (number, mesh) in [(22, whole), (62, gutted)] {
        let parts = allocator.standing(&mesh.moved(SITE[0], SITE[1]), BUILDING - 2.0);
        allocator.set(number, parts);
    }

    // The flag and the jeep that fetches it pass between the far columns and the near ones.
    let columns =
        |y: f32| Mesh::default().sprite(&COLUMN, [-10.0, 2.5, 0.0]).sprite(&COLUMN, [12.0, 2.5, 0.0]).moved(0.0, y);
    let [far, near] = [-13.0, 5.0].map(|y| allocator.part(&columns(0.0)).offset([0.0, y, 0.0]));
    let shadow = allocator.shadow(&columns(-13.0).with(columns(5.0)));
    allocator.set(63, [shadow, far, near]);
}

/// Pale stone between columns, under a frieze in the team's colour.
fn colonnade(canvas: &mut Canvas, team: Ramp, windows: &[f32]) {
    canvas.cover(masonry(STONE, 0.84, (6.0, 3.0)));
    for &left in windows {
        window(canvas, left, 6.5, 2.5, 6.0);
    }
    for left in [0.5, 7.0, 17.5, 24.0] {
        let column = Shape::rect(left, 0.0, 2.5, 18.0);
        canvas.shade(&column.clone().moved(0.8, 0.0), 0.7).bevel(&column, 1.2, WHITE);
    }
    band(canvas, 1.0, 2.5, team.at(0.55));
    band(canvas, 3.5, 1.0, FIRE.at(0.72));
    eaves_and_plinth(canvas);
}

fn flank(canvas: &mut Canvas, team: Ramp) {
    colonnade(canvas, team, &[4.0, 12.2, 20.8]);
}

fn portico(canvas: &mut Canvas, team: Ramp) {
    colonnade(canvas, team, &[4.0, 20.8]);
    door(canvas, 13.5, 5.5, 9.0, team);
    canvas.fill(&Shape::circle((13.5, 4.2), 3.0), team.at(0.35)).fill(&motifs::star((13.5, 4.3), 2.8), FIRE.at(0.8));
}

static FLANK: Material = Material::team(27.0, 17.0, flank);
static PORTICO: Material = Material::team(27.0, 17.0, portico);
static ROOF: Material = Material::team(24.0, 8.0, tile_roof);

static TERRACE: Material = Material::plain(17.0, 14.0, |canvas| {
    canvas.cover(STONE.at(0.95)).bevel(&Shape::rect(1.0, 1.0, 14.5, 11.5), -0.8, STONE.at(0.66));
});

static DOME: Material = Material::team(15.0, 21.0, |canvas, team| {
    let drum = Shape::rect(1.8, 13.0, 11.0, 4.8).with(Shape::ellipse((7.3, 17.8), 5.5, 2.8));
    canvas.fill(&drum, |x: f32, _| STONE.at(1.1 - 0.04 * x));
    for (left, top) in [(3.0, 16.2), (6.5, 17.2), (10.0, 16.2)] {
        canvas.fill(&Shape::rounded(left, top, 1.6, 2.6, 0.6), team.at(0.25));
    }
    canvas.fill(&Shape::line((7.3, 7.0), (7.3, 3.0), 0.9), FIRE.at(0.6));
    let dome = Shape::circle((7.3, 12.6), 6.3).within(Shape::ellipse((7.3, 10.0), 8.5, 6.0));
    canvas.fill(&dome, |x: f32, y: f32| FIRE.at(0.9 - 0.048 * Shape::circle((5.0, 9.4), 0.0).distance(x, y)));
    canvas.bevel(&Shape::circle((7.3, 3.6), 1.4), 1.4, FIRE.at(0.72)).rim(0.75);
    canvas.fill(&Shape::ellipse((4.9, 9.4), 0.9, 1.2), WHITE);
})
.fine();

static BROKEN_FLANK: Material = Material::team(27.0, 17.0, |canvas, team| {
    flank(canvas, team);
    break_top(canvas, 10.0, 11);
});

static BROKEN_PORTICO: Material = Material::team(27.0, 17.0, |canvas, team| {
    portico(canvas, team);
    canvas.fill(&Shape::ellipse((13.5, 15.0), 3.2, 6.0).ragged(0.8, 1.2, 12), STEEL.at(0.05));
    break_top(canvas, 10.0, 12);
});

static FALLEN_ROOF: Material = Material::team(27.0, 16.0, |canvas, team| {
    canvas.cover(STONE.at(0.15));
    motifs::chunks(canvas, (13.5, 8.0), (12.0, 7.0), 22, &[team.at(0.36), STONE.at(0.45), STONE.at(0.3)], 14);
    canvas.bevel(&Shape::circle((16.0, 7.0), 4.0).within(Shape::circle((15.0, 3.0), 6.0)), 3.0, FIRE.at(0.6));
});

static INSIDE: Material = Material::team(27.0, 15.0, |canvas, team| {
    canvas.cover(masonry(STONE, 0.5, (6.0, 3.0)));
    band(canvas, 7.0, 8.0, team.at(0.5));
    canvas.fill(
        &Shape::line((4.0, 5.0), (15.0, 15.0), 1.5).with(Shape::line((23.0, 6.0), (17.0, 15.0), 1.5)),
        WOOD.at(0.2),
    );
    break_top(canvas, 6.0, 13);
});

static COLUMN: Material = Material::plain(7.0, 10.0, |canvas| {
    canvas.bevel(&Shape::rect(0.3, 6.5, 6.2, 3.2), 0.8, STONE.at(0.66));
    let shaft = Shape::polygon(&[(1.4, 1.6), (2.6, 0.3), (3.8, 2.0), (5.4, 2.8), (5.4, 7.6), (1.4, 7.6)]);
    canvas.fill(&shaft, |x: f32, y: f32| STONE.at(0.85 + 0.04 * y - 0.07 * x - if x % 1.5 < 0.5 { 0.1 } else { 0.0 }));
    canvas.rim(0.7);
})
.fine();
