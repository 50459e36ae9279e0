//! Gun towers. The small one is round and of pale stone. The large one is square, of black iron, and carries missiles.

use super::allocator::{BUILDING, CelAllocator, DECAL};
use super::finishes::{band, break_top, slit};
use super::mesh::{Flight, Material, Mesh, octagon, square};
use super::walls::rampart;
use crate::art::motifs::{self, hazard};
use crate::art::palette::{FIRE, RED, STEEL, STONE, WHITE};
use crate::art::{Canvas, Shape};
use crate::models::{BlockSkins, Depth, Draw, Part};

/// How far a tower's deck is below its gun's muzzle.
const MOUNTING: f32 = 3.5;

pub fn build(allocator: &mut CelAllocator) {
    let (low, high) = (24.5 - MOUNTING, 29.5 - MOUNTING);
    let small = allocator.standing(&shaft(low).cutout(&DECK, square(13.3, low)), BUILDING);
    // The iron covers a stone shaft, as both towers leave the same stump.
    let ironclad =
        shaft(high).sides(&[&IRON], square(15.5, 5.0), square(15.5, high)).cutout(&IRON_DECK, square(15.5, high));
    let large = allocator.standing(&ironclad, BUILDING);
    let (single, twin) = (gun(allocator, 24.5, &[0.0]), gun(allocator, 29.5, &[-2.6, 2.6]));
    let racks = missile_racks(allocator, 29.5);
    allocator.set(49, [single].into_iter().chain(small.clone()));
    allocator.set(50, [twin].into_iter().chain(large).chain([racks]));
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

fn shaft(height: f32) -> Mesh {
    Mesh::default().sides(&[&SIDE], octagon(16.0, 0.0), octagon(13.0, height)).flying(Flight::Topples)
}

/// An empty part that turns and tilts with the gun whose muzzle is at `height`.
fn turning(height: f32) -> Part {
    Part::new(Draw::Pitched).depth(Depth::TowerGun).ordered().offset([0.0, 0.0, height])
}

/// Two boxes of missiles. They lie wholly above the gun house, so it is always right to draw them after it.
fn missile_racks(allocator: &mut CelAllocator, height: f32) -> Part {
    let [side, top, front] = [&RACK_SIDE, &RACK_TOP, &RACK_FRONT].map(|material| allocator.skin(material, 1.0));
    let skins = BlockSkins { north: front, ..BlockSkins::new(side, top) };
    [-12.0, 4.0].into_iter().fold(turning(height).bias(BUILDING + 3.0), |racks, west| {
        racks.block(skins, [west, -9.0, 3.5], [west + 8.0, 6.0, 8.5])
    })
}

/// A gun house with a barrel at each of `barrels` from its middle. It turns, so its light is the same all round.
fn gun(allocator: &mut CelAllocator, height: f32, barrels: &[f32]) -> Part {
    let mut skin = |material, light| allocator.skin(material, light).debris(Flight::Tossed as u8);
    let house =
        BlockSkins { north: skin(&GUN_FRONT, 0.9), ..BlockSkins::new(skin(&GUN_SIDE, 0.85), skin(&GUN_TOP, 1.0)) };
    let (barrel, half) = (skin(&BARREL, 1.0), 5.5 + barrels.len() as f32);
    let gun = turning(height).bias(BUILDING + 2.0);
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

static IRON: Material = Material::team(31.0, 21.0, |canvas, team| {
    canvas.cover(STEEL.at(0.05));
    for left in [0.5, 10.7, 20.9] {
        canvas.bevel(&Shape::rect(left, 6.0, 9.6, 11.5), 0.8, STEEL.at(0.24));
        canvas.fill(&Shape::rounded(left + 1.6, 9.0, 6.4, 3.4, 0.6), STEEL.at(0.0));
        canvas.fill(&Shape::rect(left + 2.4, 10.0, 4.8, 1.5), RED.at(0.62));
    }
    band(canvas, 1.0, 4.5, team.at(0.66));
    canvas.fill(&Shape::rect(0.0, 18.0, 31.0, 3.0), hazard);
});

static IRON_DECK: Material = Material::plain(31.0, 31.0, |canvas| {
    canvas.cover(STEEL.at(0.55)).bevel(&Shape::rect(1.2, 1.2, 28.6, 28.6), -1.0, STEEL.at(0.25));
    canvas.fill(&Shape::circle((15.5, 15.5), 11.0), STEEL.at(0.08));
});

static RACK_SIDE: Material = Material::plain(15.0, 5.0, |canvas| {
    canvas.cover(STEEL.at(0.05)).fill(&Shape::rect(0.5, 0.5, 14.0, 4.0), RED.at(0.42));
});

static RACK_TOP: Material = Material::plain(8.0, 15.0, |canvas| {
    canvas.cover(STEEL.at(0.05));
    for middle in [2.2, 5.8] {
        let missile = motifs::shell((middle, 14.4), 3.0, 14.0);
        canvas.bevel(&missile, 1.0, |_: f32, y: f32| if y < 5.5 { RED.at(0.55) } else { WHITE });
    }
})
.fine();

static RACK_FRONT: Material = Material::plain(8.0, 5.0, |canvas| {
    canvas.cover(STEEL.at(0.05));
    for middle in [2.2, 5.8] {
        canvas.fill(&Shape::circle((middle, 2.5), 1.8), WHITE).fill(&Shape::circle((middle, 2.5), 1.2), RED.at(0.55));
    }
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
