//! Houses and factories. The engine picks each one's roof and walls by its place on the map, from the tables here.

use super::allocator::{BUILDING, CelAllocator, light_on};
use super::finishes::{band, boarded, door, eaves_and_plinth, masonry, ribbed, tile_roof, window};
use super::mesh::{Flight, Material, Mesh, oblong, square};
use crate::art::motifs::{self, hazard};
use crate::art::palette::{FIRE, LEAF, RED, SEA, STEEL, STONE, WHITE, WOOD};
use crate::art::{Canvas, Ramp, Shape};
use crate::models::{BlockSkins, Draw, Part, Side, cel};

/// The first cel of the roofs, then of the walls: beside rubble, with a door, with the other door, plain, special.
pub const HOUSE_CELS: [u16; 6] = [909, 931, 915, 927, 919, 923];
pub const FACTORY_CELS: [u16; 6] = [938, 960, 944, 956, 948, 952];
/// Which of the three pairs of roofs each of eight buildings gets.
pub const ROOF_OFFSETS: [i8; 8] = [0, 0, 0, 2, 2, 4, 4, 4];

struct Design {
    cels: [u16; 6],
    roofs: [&'static Material; 3],
    /// In the order of `cels`.
    walls: [&'static Material; 5],
    half: f32,
    height: f32,
}

pub fn build(allocator: &mut CelAllocator) {
    let house = Design {
        cels: HOUSE_CELS,
        roofs: [&TILED_ROOF, &DORMER_ROOF, &SKYLIGHT_ROOF],
        walls: [&SCORCHED_PLASTER, &FRONT_DOOR, &SHOP_FRONT, &WINDOWS, &IVY],
        half: 13.5,
        height: 12.0,
    };
    let (eaves, ridge) = (square(15.0, 11.5), oblong(6.0, 0.0, 21.0));
    let hips = Mesh::default().sides(&[&TILED_ROOF, &HIP], eaves, ridge).flying(Flight::Tossed);
    let chimney = Mesh::default().sprite(&CHIMNEY, [5.5, 2.0, 18.5]).flying(Flight::Thrown);
    place(allocator, 23, &house, hips, chimney);

    let factory = Design {
        cels: FACTORY_CELS,
        roofs: [&GLAZED_ROOF, &FAN_ROOF, &BADGE_ROOF],
        walls: [&SCORCHED_BRICK, &SHUTTER, &LOADING_BAY, &WORKSHOP, &PIPES],
        half: 14.5,
        height: 15.0,
    };
    let (eaves, ridge) = (square(15.0, 15.0), oblong(15.0, 0.0, 21.0));
    let slopes = Mesh::default().sides(&[&SHEET_ROOF, &GABLE], eaves, ridge).flying(Flight::Tossed);
    let stack = Mesh::default().sprite(&SMOKESTACK, [-9.0, -2.0, 20.0]).flying(Flight::Topples);
    place(allocator, 27, &factory, slopes, stack);
}

/// Sets the four numbers from `first`, which have their doors to the north, south, east and west.
fn place(allocator: &mut CelAllocator, first: u8, design: &Design, mut roof: Mesh, fittings: Mesh) {
    let (foot, top) = (square(design.half, 0.0), square(design.half, design.height));
    let outline = Mesh::default().sides(&[design.walls[3]], foot, top).with(roof.clone()).with(fittings.clone());
    let shadow = allocator.shadow(&outline);

    let [_, _, south, _] = roof.facets[..] else { unreachable!("a roof has four sides") };
    for (index, material) in (design.cels[0]..).step_by(2).zip(design.roofs) {
        allocator.skin_at(index, material, light_on(south.normal()));
    }
    for (&index, material) in design.cels[1..].iter().zip(design.walls) {
        allocator.skin_at(index, material, 0.93);
        allocator.skin_at(index + 2, material, 1.0);
    }

    // The engine knows faces 1 to 4 as the west, east and south walls and the roof. It leaves the north wall alone.
    let wall = cel(design.cels[4]).varied().debris(Flight::Thrown as u8);
    let low = [-design.half, -design.half, 0.0];
    let block = Part::new(Draw::Building).block(BlockSkins::new(wall, wall), low, top[2]);
    let mut body = Part { faces: block.faces[..4].into(), ..block.clone() };
    // It is seldom seen, and one more piece of debris is not worth a place in the pool.
    body.faces[0].skin.debris = Flight::Stays as u8;
    body = body.quad(cel(design.cels[0]).varied().debris(Flight::Tossed as u8), south.corners);

    // The east wall shares the south wall's cels, so its shade is laid over it.
    let shade = allocator.special(|| Canvas::new(2, 2).cover(WHITE).shadow());
    let east = block.faces[2].corners;
    body = body.outer_face(shade, east).outer_face(shade, east);

    roof.facets.retain(|facet| facet.corners != south.corners);
    let body = allocator.extend(body, &roof.with(fittings)).bias(BUILDING);
    for (number, side) in (first..).zip([Side::North, Side::South, Side::East, Side::West]) {
        allocator.set(number, [body.clone().door(side), shadow.clone()]);
    }
}

static TILED_ROOF: Material = Material::team(24.0, 16.0, tile_roof);
static HIP: Material = Material::team(16.0, 16.0, |canvas, team| {
    canvas.cover(boarded(team, 0.6, 3.0));
    band(canvas, 14.7, 1.3, team.at(0.3));
});

static DORMER_ROOF: Material = Material::team(24.0, 16.0, |canvas, team| {
    tile_roof(canvas, team);
    let front = Shape::polygon(&[(12.0, 4.5), (16.0, 8.0), (15.4, 13.0), (8.6, 13.0), (8.0, 8.0)]);
    canvas.shade(&front.clone().moved(1.5, -0.3), 0.7).fill(&front, STONE.at(0.9));
    canvas.fill(&Shape::path(&[(7.2, 8.2), (12.0, 4.0), (16.8, 8.2)], 1.5), team.at(0.32));
    window(canvas, 10.5, 8.0, 3.0, 3.5);
});

static SKYLIGHT_ROOF: Material = Material::team(24.0, 16.0, |canvas, team| {
    tile_roof(canvas, team);
    for left in [6.0, 14.0] {
        window(canvas, left, 6.5, 4.0, 4.5);
    }
});

static CHIMNEY: Material = Material::plain(5.0, 6.5, |canvas| {
    canvas.fill(&Shape::rect(0.5, 1.5, 3.5, 5.0), masonry(STONE, 0.72, (2.0, 1.5)));
    canvas.shade(&Shape::rect(3.0, 0.0, 2.0, 7.0), 0.7).fill(&Shape::rect(0.0, 0.0, 4.5, 2.0), STONE.at(0.9));
    canvas.fill(&Shape::rect(1.0, 0.5, 2.5, 1.0), STONE.at(0.05));
})
.fine();

/// A house's wall with shuttered windows at some places.
fn plaster(canvas: &mut Canvas, team: Ramp, windows: &[f32]) {
    canvas.cover(STONE.at(0.98));
    for &left in windows {
        canvas.fill(&Shape::rect(left - 2.0, 3.5, 7.5, 5.0), team.at(0.45));
        window(canvas, left, 4.0, 3.5, 4.0);
    }
    eaves_and_plinth(canvas);
}

static WINDOWS: Material = Material::team(27.0, 12.0, |canvas, team| plaster(canvas, team, &[5.5, 18.0]));

static FRONT_DOOR: Material = Material::team(27.0, 12.0, |canvas, team| {
    plaster(canvas, team, &[3.5, 20.0]);
    door(canvas, 13.5, 5.0, 8.5, WOOD);
});

static SHOP_FRONT: Material = Material::team(27.0, 12.0, |canvas, team| {
    plaster(canvas, team, &[]);
    window(canvas, 3.0, 4.5, 13.0, 4.5);
    let stripes = |x: f32, _| if x % 4.0 < 2.0 { team.at(0.55) } else { WHITE };
    canvas.fill(&Shape::rounded(1.5, 2.0, 16.0, 3.2, 0.8), stripes);
    door(canvas, 21.5, 5.0, 8.5, team);
});

static IVY: Material = Material::team(27.0, 12.0, |canvas, team| {
    plaster(canvas, team, &[18.0]);
    let growth = Shape::ellipse((6.5, 10.0), 5.5, 7.0).ragged(1.4, 1.5, 8);
    canvas.fill(&growth, |x: f32, y: f32| LEAF.at(0.35 + 0.55 * crate::art::noise::smooth(x, y, 8)));
    for flower in [(4.0, 7.0), (8.0, 5.5), (7.0, 9.5)] {
        canvas.fill(&Shape::circle(flower, 0.7), RED.at(0.85));
    }
});

/// What the fall of the building next door does to a wall.
fn blast(canvas: &mut Canvas) {
    let height = canvas.size().1;
    let hole = Shape::ellipse((13.0, height - 3.0), 5.5, 4.5).ragged(1.3, 1.5, 9);
    motifs::scorch(canvas, (13.0, height - 4.0), (14.0, 11.0), 9);
    canvas.fill(&hole.clone().grown(1.2), masonry(WOOD, 0.6, (3.0, 1.5))).fill(&hole, STEEL.at(0.05));
}

static SCORCHED_PLASTER: Material = Material::team(27.0, 12.0, |canvas, team| {
    plaster(canvas, team, &[3.5, 20.0]);
    blast(canvas);
});

fn sheeting(canvas: &mut Canvas, team: Ramp) {
    canvas.cover(ribbed(STEEL, 0.62, 2.0));
    band(canvas, 0.0, 2.0, team.at(0.66));
    band(canvas, 13.0, 3.0, team.at(0.58));
}

static SHEET_ROOF: Material = Material::team(30.0, 16.0, sheeting);

static GLAZED_ROOF: Material = Material::team(30.0, 16.0, |canvas, team| {
    sheeting(canvas, team);
    for left in [3.0, 12.0, 21.0] {
        window(canvas, left, 4.5, 6.0, 6.0);
    }
});

static FAN_ROOF: Material = Material::team(30.0, 16.0, |canvas, team| {
    sheeting(canvas, team);
    for centre in [(9.0, 7.5), (21.0, 7.5)] {
        let cowl = Shape::circle(centre, 4.0);
        canvas.shade(&cowl.clone().moved(1.2, 0.0), 0.7).bevel(&cowl, 1.2, STEEL.at(0.82));
        canvas.fill(&cowl.grown(-1.1), STEEL.at(0.12)).fill(&Shape::star(centre, 2.9, 0.9, 4), STEEL.at(0.7));
    }
});

static BADGE_ROOF: Material = Material::team(30.0, 16.0, |canvas, team| {
    sheeting(canvas, team);
    let cog = Shape::star((15.0, 7.5), 6.0, 2.6, 8).within(Shape::circle((15.0, 7.5), 4.4)).grown(0.3);
    canvas.bevel(&cog.without(Shape::circle((15.0, 7.5), 1.5)), 0.6, team.at(0.55));
});

static GABLE: Material = Material::plain(16.0, 6.0, |canvas| {
    canvas.cover(boarded(STEEL, 0.7, 2.0));
});

static SMOKESTACK: Material = Material::plain(6.5, 16.0, |canvas| {
    let stack =
        Shape::polygon(&[(1.1, 1.4), (5.1, 1.4), (5.7, 14.4), (0.5, 14.4)]).with(Shape::ellipse((3.1, 14.4), 2.6, 1.2));
    canvas.fill(&stack, |x: f32, y: f32| {
        let hoop = y - 0.9 + 0.14 * (x - 3.1) * (x - 3.1);
        (if hoop % 7.0 < 3.5 { RED.at(0.52) } else { WHITE }).lit(1.2 - 0.11 * x)
    });
    canvas.fill(&Shape::ellipse((3.1, 1.4), 2.4, 1.3), STEEL.at(0.5));
    canvas.fill(&Shape::ellipse((3.1, 1.4), 1.6, 0.7), STEEL.at(0.0)).rim(0.8);
})
.fine();

/// A factory's wall with tall windows at some places.
fn brickwork(canvas: &mut Canvas, team: Ramp, windows: &[f32]) {
    canvas.cover(masonry(WOOD, 0.66, (4.0, 2.0)));
    for &left in windows {
        window(canvas, left, 4.0, 4.5, 6.0);
        canvas.fill(&Shape::rect(left, 6.5, 4.5, 0.5).with(Shape::rect(left + 2.0, 4.0, 0.5, 6.0)), SEA.at(1.0));
    }
    eaves_and_plinth(canvas);
    band(canvas, 13.0, 2.0, team.at(0.4));
}

static WORKSHOP: Material = Material::team(29.0, 15.0, |canvas, team| brickwork(canvas, team, &[3.5, 12.0, 20.5]));

static SHUTTER: Material = Material::team(29.0, 15.0, |canvas, team| {
    brickwork(canvas, team, &[]);
    canvas.fill(&Shape::rect(5.5, 3.0, 18.0, 12.0), hazard);
    canvas.bevel(&Shape::rect(7.0, 4.5, 15.0, 12.0), -0.8, boarded(team, 0.55, 2.0));
});

static LOADING_BAY: Material = Material::team(29.0, 15.0, |canvas, team| {
    brickwork(canvas, team, &[21.0]);
    canvas.fill(&Shape::rect(2.5, 3.0, 15.0, 12.0), STONE.at(0.8));
    canvas.fill(&Shape::rect(3.5, 4.0, 13.0, 11.0), |_, y: f32| STEEL.at(0.05).mix(FIRE.at(0.1), (y - 7.0) / 9.0));
    canvas.fill(&Shape::rect(3.5, 4.0, 13.0, 3.0), boarded(team, 0.55, 1.5));
    super::finishes::wooden_crate(canvas, (5.0, 14.5), 4.5);
});

static PIPES: Material = Material::team(29.0, 15.0, |canvas, team| {
    brickwork(canvas, team, &[3.5]);
    for pipe in [[(13.0, 15.0), (13.0, 5.0), (26.0, 5.0)], [(17.5, 15.0), (17.5, 9.0), (26.0, 9.0)]] {
        let pipe = Shape::path(&pipe, 2.2);
        canvas.shade(&pipe.clone().moved(0.7, 0.7), 0.6).bevel(&pipe, 1.1, STEEL.at(0.72));
    }
    canvas.fill(&Shape::circle((22.0, 9.0), 1.5).stroke(0.9), RED.at(0.55));
});

static SCORCHED_BRICK: Material = Material::team(29.0, 15.0, |canvas, team| {
    brickwork(canvas, team, &[2.5, 22.0]);
    blast(canvas);
});
