//! The buildings in which a flag may be hidden: whole, then roofless but still closed, then open to a jeep.
//!
//! Every stage bears the flag's sign. Only the whole one flies a pennant, which over a ruin would pass for the flag.

use super::allocator::{BUILDING, CelAllocator};
use super::finishes::{band, door, eaves_and_plinth, masonry, tile_roof, window};
use super::mesh::{Flight, Material, Mesh, oblong};
use crate::art::palette::{FIRE, INK, RED, STONE, WHITE};
use crate::art::{Canvas, Ramp, Shape, motifs};

/// The middle of the building, from that of its cell.
const SITE: [f32; 2] = [1.0, -3.5];
const HALF: [f32; 2] = [13.5, 12.0];
/// From the left of the pennant's picture to its mast.
const MAST: f32 = 1.5;

pub fn build(allocator: &mut CelAllocator) {
    let ring = |margin: f32, z| oblong(HALF[0] + margin, HALF[1] + margin, z);
    let whole = Mesh::default()
        .sides(&[&FLANK, &FLANK, &PORTICO, &FLANK], ring(0.0, 0.0), ring(0.0, 17.0))
        .sides(&[&ROOF], ring(1.2, 17.0), ring(-5.0, 22.0))
        .flying(Flight::Tossed)
        .cutout(&TERRACE, ring(-5.0, 22.0))
        .sprite(&DOME, [0.0, 5.5, 22.0])
        .flying(Flight::Tossed)
        .sprite(&PENNANT, [PENNANT.size.0 / 2.0 - MAST - 0.2, 5.5, 22.0])
        .sprite(&SIGN, [0.0, HALF[1] + 1.2, 9.0]);

    // With the roof gone the insides of the walls show: they are the same ring, taken the other way round.
    let inside = |z| {
        let [north_west, north_east, south_east, south_west] = ring(-0.3, z);
        [north_west, south_west, south_east, north_east]
    };
    let gutted = Mesh::default()
        .cutout(&FALLEN_ROOF, ring(-0.3, 1.0))
        .sides(&[&INSIDE], inside(0.0), inside(15.0))
        .sides(&[&STRONGROOM], ring(0.0, 0.0), ring(0.0, 15.0))
        .flying(Flight::Topples);
    let [whole, gutted] = [whole, gutted].map(|mesh| allocator.standing(&mesh.moved(SITE[0], SITE[1]), BUILDING - 2.0));
    // The flag is drawn over the building. The near wall is drawn again over the flag, which so stands behind it.
    let near_wall = Mesh::default().fence(&STRONGROOM, [-HALF[0], 0.0], [HALF[0], 0.0]).sprite(&SIGN, [0.0; 3]);
    let near_wall = allocator.part(&near_wall).offset([SITE[0], SITE[1] + HALF[1], 0.0]).bias(BUILDING);
    allocator.set(22, whole);
    allocator.set(62, gutted.into_iter().chain([near_wall]));

    // The flag and the jeep that fetches it pass between the far columns and the near ones.
    let columns =
        |y: f32| Mesh::default().sprite(&COLUMN, [-10.0, 2.5, 0.0]).sprite(&COLUMN, [12.0, 2.5, 0.0]).moved(0.0, y);
    let far = allocator.part(&columns(0.0).sprite(&SIGN, [-10.0, 2.5, 7.0])).offset([0.0, -13.0, 0.0]);
    let near = allocator.part(&columns(0.0)).offset([0.0, 5.0, 0.0]);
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

static SIGN: Material = Material::plain(13.0, 13.0, |canvas| motifs::flag_roundel(canvas, (6.5, 6.5), 6.4)).fine();

/// Its foot is the dome's, so that its mast stands on the dome from every camera.
static PENNANT: Material = Material::plain(22.0, 28.0, |canvas| {
    let cloth = Shape::polygon(&[(MAST, 1.2), (21.0, 1.8), (16.5, 6.4), (21.0, 11.0), (MAST, 11.6)]);
    canvas.fill(&cloth.clone().grown(0.6), INK).fill(&cloth, WHITE);
    canvas.fill(&cloth.grown(-0.7), |x: f32, _| RED.at(0.5 + 0.06 * libm::sinf(x * 0.5)));
    canvas.fill(&motifs::flag((8.5, 6.4), 3.9), WHITE);
    let mast = Shape::line((MAST, 1.2), (MAST, 13.0), 1.2);
    canvas.fill(&mast.clone().grown(0.5), INK).fill(&mast, FIRE.at(0.72));
})
.fine();

/// What stands behind the colonnade. It is cracked, but has no door, window or gap: a jeep cannot pass it yet.
static STRONGROOM: Material = Material::team(27.0, 15.0, |canvas, team| {
    canvas.cover(masonry(STONE, 0.8, (6.0, 3.0)));
    for crack in
        [[(3.0, 3.0), (5.0, 6.5), (2.5, 9.0), (4.5, 13.0)], [(24.0, 3.0), (22.0, 6.0), (24.5, 9.5), (23.0, 12.0)]]
    {
        canvas.fill(&Shape::path(&crack, 0.8), STONE.at(0.05));
    }
    canvas.fill(&Shape::rect(0.0, 0.0, 27.0, 3.5), motifs::hazard);
    band(canvas, 12.0, 3.0, team.at(0.55));
});

static FALLEN_ROOF: Material = Material::team(27.0, 16.0, |canvas, team| {
    canvas.cover(STONE.at(0.15));
    motifs::chunks(canvas, (13.5, 8.0), (12.0, 7.0), 22, &[team.at(0.36), STONE.at(0.45), STONE.at(0.3)], 14);
    canvas.bevel(&Shape::circle((16.0, 7.0), 4.0).within(Shape::circle((15.0, 3.0), 6.0)), 3.0, FIRE.at(0.6));
});

/// Plain and dark, for the flag to show against.
static INSIDE: Material = Material::plain(27.0, 15.0, |canvas| {
    canvas.cover(masonry(STONE, 0.36, (6.0, 3.0)));
    canvas.fill(&Shape::rect(0.0, 0.0, 27.0, 3.5), motifs::hazard);
});

static COLUMN: Material = Material::plain(7.0, 10.0, |canvas| {
    canvas.bevel(&Shape::rect(0.3, 6.5, 6.2, 3.2), 0.8, STONE.at(0.66));
    let shaft = Shape::polygon(&[(1.4, 1.6), (2.6, 0.3), (3.8, 2.0), (5.4, 2.8), (5.4, 7.6), (1.4, 7.6)]);
    canvas.fill(&shaft, |x: f32, y: f32| STONE.at(0.85 + 0.04 * y - 0.07 * x - if x % 1.5 < 0.5 { 0.1 } else { 0.0 }));
    canvas.rim(0.7);
})
.fine();
