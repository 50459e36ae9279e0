//! Gun towers.

use super::allocator::{BUILDING, CelAllocator, DECAL};
use super::finishes::{band, break_top, slit};
use super::mesh::{Flight, Material, Mesh, octagon, square};
use super::walls::rampart;
use crate::art::motifs::{self, hazard};
use crate::art::palette::{FIRE, STEEL, STONE, WHITE};
use crate::art::{Canvas, Shape};
use crate::models::{BlockSkins, Depth, Draw, Part};

/// How far a tower's deck is below its gun's muzzle.
const MOUNTING: f32 = 3.5;

pub fn build(allocator: &mut CelAllocator) {
    let [small, large] = [24.5, 29.5].map(|muzzle| allocator.standing(&base(muzzle - MOUNTING), BUILDING));
    let (single, twin) = (gun(allocator, 24.5, &[0.0]), gun(allocator, 29.5, &[-2.6, 2.6]));
    allocator.set(49, [single].into_iter().chain(small.clone()));
    allocator.set(50, [twin].into_iter().chain(large));
    allocator.set(90, [small[0].clone().depth(Depth::Hidden)]);
    allocator.set(68, small);

    let stump = Mesh::default()
        .cutout(&GUTTED, square(13.8, 13.0))
        .sides(&[&BROKEN_SIDE], octagon(16.0, 0.0), octagon(13.6, 17.0))
        .flying(Flight::Topples);
    let rubble = allocator.part(&Mesh::default().decal(&super::ruins::MASONRY)).bias(DECAL);
    let stump = allocator.standing(&stump, BUILDING);
    allocator.set(60, stump);
    allocator.set(61, [rubble]);
}

fn base(height: f32) -> Mesh {
    Mesh::default()
        .sides(&[&SIDE], octagon(16.0, 0.0), octagon(13.0, height))
        .flying(Flight::Topples)
        .cutout(&DECK, square(13.3, height))
}

/// A gun house with a barrel at each of `barrels` from its middle. It turns, so its light is the same all round.
fn gun(allocator: &mut CelAllocator, height: f32, barrels: &[f32]) -> Part {
    let mut skin = |material, light| allocator.skin(material, light).debris(Flight::Tossed as u8);
    let house =
        BlockSkins { north: skin(&GUN_FRONT, 0.9), ..BlockSkins::new(skin(&GUN_SIDE, 0.85), skin(&GUN_TOP, 1.0)) };
    let (barrel, half) = (skin(&BARREL, 1.0), 5.5 + barrels.len() as f32);
    let gun = Part::new(Draw::Pitched).depth(Depth::TowerGun).ordered().offset([0.0, 0.0, height]).bias(BUILDING + 2.0);
    let gun = gun.tapered_block(house, [-half, -6.5, -MOUNTING], [half, 7.5, 3.5], [1.8, 1.8]);
    barrels.iter().fold(gun, |gun, &x| {
        let blade =
            |dx: f32, dz: f32| [[x - dx, -17.0, dz], [x + dx, -17.0, -dz], [x + dx, -5.8, -dz], [x - dx, -5.8, dz]];
        gun.quad(barrel, blade(0.0, 2.0)).quad(barrel, blade(2.0, 0.0))
    })
}

/// An octagon that fills a square canvas.
fn eight_sided(canvas: &Canvas) -> Shape {
    let size = canvas.size().0;
    let whole = Shape::rect(0.0, 0.0, size, size);
    whole.clone().within(whole.turned((size / 2.0, size / 2.0), 0.125))
}

static SIDE: Material = Material::team(12.0, 22.0, |canvas, team| {
    rampart(canvas);
    band(canvas, 0.0, 1.5, STONE.at(0.95));
    band(canvas, 2.0, 4.0, team.at(0.62));
    slit(canvas, 5.0, 9.0, 1.5, 5.0);
});

static DECK: Material = Material::plain(26.0, 26.0, |canvas| {
    let outline = eight_sided(canvas);
    canvas.fill(&outline, STONE.at(0.95)).bevel(&outline.grown(-2.2), -1.0, STONE.at(0.55));
    canvas.fill(&Shape::circle((13.0, 13.0), 9.6), hazard).fill(&Shape::circle((13.0, 13.0), 8.0), STEEL.at(0.18));
})
.fine();

static BROKEN_SIDE: Material = Material::plain(12.0, 17.0, |canvas| {
    rampart(canvas);
    canvas.fill(&Shape::path(&[(7.0, 3.0), (5.5, 7.0), (7.5, 9.5), (6.0, 13.0)], 0.6), STONE.at(0.15));
    break_top(canvas, 5.0, 3);
});

static GUTTED: Material = Material::plain(28.0, 28.0, |canvas| {
    let outline = eight_sided(canvas);
    canvas.fill(&outline, STONE.at(0.6)).bevel(&outline.grown(-2.5).ragged(1.0, 2.0, 4), -4.0, STONE.at(0.12));
    motifs::chunks(canvas, (14.0, 15.0), (8.0, 8.0), 12, &[STONE.at(0.45), STEEL.at(0.3), STONE.at(0.3)], 4);
    for (x, y) in [(10.0, 12.0), (17.0, 18.0), (15.5, 10.0)] {
        canvas.fill(&Shape::circle((x, y), 0.9), FIRE.at(0.35));
    }
});

fn armour(canvas: &mut Canvas, team: crate::art::Ramp) {
    let (width, height) = canvas.size();
    canvas.cover(team.at(0.25)).bevel(&Shape::rounded(0.0, 0.0, width - 0.5, height - 0.5, 1.0), 1.0, team.at(0.62));
}

static GUN_TOP: Material = Material::team(10.0, 11.0, |canvas, team| {
    armour(canvas, team);
    canvas.fill(&motifs::star((4.8, 5.6), 3.8), WHITE);
})
.fine();

static GUN_SIDE: Material = Material::team(13.0, 7.0, |canvas, team| {
    armour(canvas, team);
    for left in [3.5, 5.5, 7.5] {
        canvas.fill(&Shape::rect(left, 2.0, 1.0, 3.0), team.at(0.25));
    }
});

static GUN_FRONT: Material = Material::team(13.0, 7.0, |canvas, team| {
    armour(canvas, team);
    canvas.bevel(&Shape::rounded(1.8, 1.3, 9.0, 4.2, 1.0), -1.0, STEEL.at(0.22));
});

static BARREL: Material = Material::plain(4.0, 11.0, |canvas| {
    canvas.bevel(&Shape::rect(0.7, 0.0, 2.4, 12.0), 1.2, STEEL.at(0.36));
    canvas.bevel(&Shape::rounded(0.0, 0.0, 3.8, 2.6, 0.5), 1.2, STEEL.at(0.2));
    canvas.bevel(&Shape::rect(0.2, 8.0, 3.4, 4.0), 1.2, STEEL.at(0.52));
})
.fine();
