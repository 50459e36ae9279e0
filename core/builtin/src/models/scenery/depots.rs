//! Where vehicles and soldiers are looked after: the fuel tank, the ammunition store and the hospital.

use super::allocator::{CelAllocator, DECAL};
use super::bases::SMALL_ROOF;
use super::finishes::{band, door, eaves_and_plinth, ribbed, seat, window, wooden_crate};
use super::mesh::{Flight, Material, Mesh, oblong, octagon, square};
use crate::art::ground::{FUEL_FORECOURT, HOSPITAL_FORECOURT};
use crate::art::motifs::{self, hazard};
use crate::art::palette::{FIRE, LEAF, OLIVE, RED, SEA, STEEL, STONE, WHITE};
use crate::art::{Canvas, Ramp, Shape};
use crate::models::{Draw, Part, cel};

pub fn build(allocator: &mut CelAllocator) {
    let [store, shadow] = allocator.standing(&ammunition_store(), 2.0);
    allocator.set(14, [Part { draw: Draw::AmmunitionStore, ..store }, shadow]);

    for (number, quarters) in [(36, 0), (37, 3), (38, 1)] {
        let parts = allocator.standing(&hospital().turned(quarters), 2.0);
        allocator.set(number, parts.into_iter().chain(forecourt(HOSPITAL_FORECOURT, quarters)));
    }

    let (tank, pump) =
        (allocator.standing(&fuel_tank(), 5.0), allocator.part(&Mesh::default().sprite(&PUMP, [0.0; 3])));
    // The pump stands beside the bay, on the side where it does not hide it.
    for (number, quarters, tank_site, pump_site) in [
        (39, 2, [0.0, 5.0, 0.0], [-13.0, -9.0, 0.0]),
        (40, 0, [0.0, -5.0, 0.0], [12.5, 11.0, 0.0]),
        (41, 3, [-5.0, 0.0, 0.0], [10.5, -10.0, 0.0]),
        (42, 1, [5.0, 0.0, 0.0], [-10.5, -10.0, 0.0]),
    ] {
        let [body, shadow] = tank.clone().map(|part| part.offset(tank_site));
        let parts = [body, shadow, pump.clone().offset(pump_site)];
        allocator.set(number, parts.into_iter().chain(forecourt(FUEL_FORECOURT, quarters)));
    }
}

/// The floor shows a forecourt only one way round; the others are laid over it.
fn forecourt(terrain: u8, quarters: u32) -> Option<Part> {
    let part = Part::new(Draw::Fixed).bias(DECAL).quad(cel(terrain.into()), square(16.0, 0.0));
    (quarters > 0).then(|| part.turned(quarters))
}

fn fuel_tank() -> Mesh {
    Mesh::default()
        .sides(&[&TANK_PLATE], octagon(9.5, 0.0), octagon(9.5, 16.0))
        .flying(Flight::Thrown)
        .cutout(&TANK_LID, square(10.3, 16.0))
        .flying(Flight::Tossed)
        .cutout(&FUEL_SIGN, [[-3.5, 9.6, 12.0], [3.5, 9.6, 12.0], [3.5, 9.6, 3.0], [-3.5, 9.6, 3.0]])
}

static TANK_PLATE: Material = Material::team(8.0, 16.0, |canvas, team| {
    canvas.cover(WHITE);
    band(canvas, 5.5, 5.0, RED.at(0.55));
    band(canvas, 13.5, 2.5, team.at(0.58));
    seat(canvas);
});

static TANK_LID: Material = Material::team(20.0, 20.0, |canvas, team| {
    let disc = |radius| Shape::circle((9.8, 9.8), radius);
    canvas.bevel(&disc(10.0), 1.2, team.at(0.6)).bevel(&disc(8.0), 8.0, STEEL.at(0.9));
    canvas.shade(&disc(3.0).moved(1.0, 0.0), 0.75).bevel(&disc(2.8), 1.6, RED.at(0.55));
})
.fine();

static FUEL_SIGN: Material = Material::plain(7.0, 9.0, |canvas| {
    let drop = motifs::droplet((3.3, 5.8), 2.0);
    canvas.fill(&drop.clone().grown(1.0), WHITE).fill(&drop, STEEL.at(0.12));
})
.fine();

static PUMP: Material = Material::plain(7.0, 9.0, |canvas| {
    canvas.fill(&Shape::path(&[(2.0, 3.0), (0.6, 4.5), (0.7, 7.0), (2.0, 6.5)], 0.7), STEEL.at(0.1));
    canvas.bevel(&Shape::rounded(1.8, 0.3, 4.4, 8.4, 1.0), 1.0, RED.at(0.55)).rim(0.7);
    canvas.fill(&Shape::rect(2.5, 1.5, 3.0, 2.5), WHITE).fill(&Shape::rect(3.0, 2.5, 2.0, 0.5), STEEL.at(0.1));
})
.fine();

/// An open-fronted magazine.
fn ammunition_store() -> Mesh {
    Mesh::default()
        .sides(&[&STORE_END, &STORE_END, &STORE_FRONT, &STORE_END], oblong(14.5, 6.0, 0.0), oblong(14.5, 6.0, 13.0))
        .flying(Flight::Thrown)
        .sides(&[&STORE_ROOF, &SMALL_ROOF], oblong(15.5, 7.0, 13.0), oblong(12.0, 0.0, 17.5))
        .flying(Flight::Tossed)
        .moved(0.0, -6.0)
}

static STORE_END: Material = Material::plain(12.0, 13.0, |canvas| {
    canvas.cover(ribbed(OLIVE, 0.8, 2.0));
    seat(canvas);
});

static STORE_FRONT: Material = Material::plain(29.0, 13.0, |canvas| {
    canvas.cover(hazard).fill(&Shape::rect(2.0, 0.0, 24.5, 13.0), |_, y: f32| OLIVE.at(y / 30.0));
    for x in [5.0, 9.0, 13.0] {
        let round = motifs::shell((x, 12.5), 3.2, 10.0);
        canvas.bevel(&round, 1.6, |_, y: f32| if y < 6.0 { RED.at(0.58) } else { FIRE.at(0.75) });
    }
    for corner in [(16.0, 12.5), (21.0, 12.5), (18.5, 7.5)] {
        wooden_crate(canvas, corner, 4.5);
    }
});

static STORE_ROOF: Material = Material::team(28.0, 9.0, |canvas, team| {
    canvas.cover(ribbed(team, 0.58, 2.0));
    band(canvas, 7.7, 1.3, team.at(0.3));
    canvas.fill(&Shape::rounded(8.0, 0.8, 12.0, 6.6, 1.0), OLIVE.at(0.2));
    for x in [10.8, 14.0, 17.2] {
        canvas.fill(&motifs::shell((x, 6.6), 2.2, 5.2), FIRE.at(0.78));
    }
});

/// A white ward with its entrance to the south.
fn hospital() -> Mesh {
    let top = oblong(15.0, 8.0, 15.0);
    Mesh::default()
        .sides(&[&WARD, &WARD_END, &ENTRANCE, &WARD_END], oblong(15.0, 8.0, 0.0), top)
        .flying(Flight::Thrown)
        .cutout(&WARD_ROOF, top)
        .flying(Flight::Tossed)
        .moved(0.0, -7.5)
}

fn whitewash(canvas: &mut Canvas, team: Ramp, windows: &[f32]) {
    canvas.cover(WHITE);
    eaves_and_plinth(canvas);
    band(canvas, 0.0, 2.0, team.at(0.6));
    for &left in windows {
        window(canvas, left, 4.0, 3.0, 2.5);
        window(canvas, left, 9.0, 3.0, 2.5);
    }
}

static WARD: Material = Material::team(30.0, 15.0, |canvas, team| whitewash(canvas, team, &[3.0, 10.0, 17.0, 24.0]));

static WARD_END: Material = Material::team(16.0, 15.0, |canvas, team| {
    whitewash(canvas, team, &[]);
    canvas.fill(&motifs::cross((8.0, 7.8), 3.8), LEAF.at(0.7));
});

static ENTRANCE: Material = Material::team(30.0, 15.0, |canvas, team| {
    whitewash(canvas, team, &[2.0, 6.5, 20.5, 25.0]);
    door(canvas, 15.0, 6.0, 6.0, SEA);
    canvas.fill(&motifs::cross((15.0, 5.2), 2.4), LEAF.at(0.7));
});

static WARD_ROOF: Material = Material::team(30.0, 16.0, |canvas, team| {
    canvas.cover(team.at(0.7)).bevel(&Shape::rect(1.2, 1.5, 27.1, 12.5), -0.8, STONE.at(0.98));
    canvas.fill(&motifs::cross((14.8, 7.8), 5.4), LEAF.at(0.7));
    for left in [3.5, 22.5] {
        canvas.bevel(&Shape::rounded(left, 5.5, 3.5, 4.5, 0.5), 0.8, STEEL.at(0.68));
    }
});
