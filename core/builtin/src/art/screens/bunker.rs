//! The bunker in section, under its island: a lift shaft between four bays.

use openrf_data::cels;

use super::profiles::profile;
use crate::art::noise::{self, Random};
use crate::art::palette::{FIRE, GRASS, INK, LAGOON, LEAF, OLIVE, RED, SAND, SEA, STEEL, STONE, TEAM, WHITE, WOOD};
use crate::art::{Canvas, Cel, Color, Shape, Sheet, motifs, smoothstep};
use crate::tables::hud;
use crate::tables::vehicles::Vehicle;

/// The hangar, the platform, the lamp's light, the lit bay and the ram.
const HANGAR: usize = cels::HANGAR as usize;
const SOIL: usize = cels::SOIL as usize;
const SURFACE: usize = cels::SKY_OVER_SHAFT as usize;
const SKIES: usize = cels::CLOUDS as usize;
const POINTERS: usize = cels::BAY_POINTERS as usize;
const VEHICLES: usize = cels::SIDE_VIEWS as usize;

const HANGAR_SIZE: (f32, f32) = (132.0, 131.0);
const BAY_SIZE: (f32, f32) = (32.0, 27.0);
/// The hangar's row at which the soil begins.
const GROUND: f32 = 20.0;
const SKY_TOP: f32 = 0.7;

pub fn paint(sheet: &mut Sheet) {
    sheet.set_run(HANGAR, [hangar().cel(), platform().cel(), lamplight(), bay(true).cel(), ram().cel()]);
    sheet.set_run(SOIL, (0..4).map(soil));
    sheet.set_run(SURFACE, (0..3).map(surface));
    sheet.set_run(SKIES, (0..3).map(sky));
    sheet.set_run(POINTERS, (0..3).map(pointer));
    let parked = Vehicle::ALL.into_iter().flat_map(|vehicle| {
        TEAM.map(|team| {
            // Each faces the shaft.
            let side = profile(vehicle, team, 2.0, 0.0).reduced(2);
            if hud::bay(vehicle)[0][0] > HANGAR_SIZE.0 / 2.0 { side.mirrored().cel() } else { side.cel() }
        })
    });
    sheet.set_run(VEHICLES, parked);
}

fn hangar() -> Canvas {
    let mut hangar = Canvas::scaled(HANGAR_SIZE.0, HANGAR_SIZE.1, 1.0).upright();
    let concrete = |x: f32, y: f32| {
        let joint = (y - GROUND) % 9.0 < 1.0 || (x + 9.0 * ((y - GROUND) / 9.0).floor()) % 18.0 < 1.0;
        STONE.at(if joint { 0.4 } else { 0.48 + 0.07 * noise::smooth(x / 6.0, y / 4.0, 3) })
    };
    let shell = Shape::rounded(5.0, 35.0, 123.0, 88.0, 6.0).with(Shape::rect(44.0, GROUND, 45.0, 120.0));
    hangar.fill(&shell.clone().grown(1.5), WOOD.at(0.05)).bevel(&shell, 2.0, concrete);

    for vehicle in Vehicle::ALL {
        // The quad shows one texel less than it has, so what lies far from its corner must be painted a little nearer.
        let [x, y] = hud::bay(vehicle)[3];
        let (left, top) = ((x * (1.0 - 1.5 / HANGAR_SIZE.0)).round(), (y * (1.0 - 1.0 / HANGAR_SIZE.1)).round());
        let door = if left < 50.0 { left } else { left - 5.0 };
        hangar.fill(&Shape::rect(door - 1.0, top - 1.0, BAY_SIZE.0 + 7.0, BAY_SIZE.1 + 8.0), INK);
        hangar.fill(&Shape::rect(door, top + 7.0, BAY_SIZE.0 + 5.0, BAY_SIZE.1 - 7.0), STEEL.at(0.16));
        hangar.draw(&bay(false), left, top).fill(&Shape::rect(door, top + BAY_SIZE.1, 37.0, 1.0), STEEL.at(0.7));
    }

    let shaft = |x: f32, y: f32| {
        let brace = ((x - 66.5).abs() - ((y - GROUND) % 24.0 - 12.0).abs()).abs() < 0.9;
        STEEL.at(if brace { 0.24 } else { 0.13 - 0.004 * (x - 66.5).abs() })
    };
    hangar.fill(&Shape::rect(50.0, GROUND, 33.0, 120.0), shaft);
    for rail in [52.0, 79.0] {
        hangar.fill(&Shape::rect(rail, GROUND, 2.0, 120.0), |_: f32, y: f32| STEEL.at(0.4 - 0.08 * (y % 2.0)));
    }
    above_ground(&mut hangar);
    hangar
}

/// The hatch, with sandbags and a radio mast beside it.
fn above_ground(hangar: &mut Canvas) {
    hangar.fill(&Shape::rect(43.0, GROUND - 3.0, 47.0, 7.0), INK);
    hangar.fill(&Shape::rect(44.0, GROUND - 1.0, 45.0, 4.0), motifs::hazard);
    hangar.slab([44.0, GROUND - 4.0, 22.0, 3.0], STEEL.at(0.66), 0.3);
    hangar.slab([67.0, GROUND - 4.0, 22.0, 3.0], STEEL.at(0.66), 0.3);
    for (x, rise) in [(24.0, 2.0), (31.0, 2.0), (38.0, 2.0), (27.5, 5.0), (34.5, 5.0), (95.0, 2.0), (102.0, 2.0)] {
        hangar.moulding(&Shape::rounded(x - 3.2, GROUND - rise - 1.5, 6.4, 3.2, 1.5), 1.5, SAND.at(0.5));
    }
    hangar.fill(&Shape::rect(113.0, 2.0, 1.0, 12.0).with(Shape::rect(110.0, 5.0, 7.0, 1.0)), STEEL.at(0.2));
    hangar.slab([108.0, GROUND - 7.0, 11.0, 7.0], OLIVE.at(0.6), 0.3);
    hangar.fill(&Shape::circle((113.5, 1.5), 1.5), RED.at(0.55)).fill(&Shape::rect(110.0, 15.0, 7.0, 2.0), INK);
}

fn bay(lit: bool) -> Canvas {
    let mut bay = Canvas::scaled(BAY_SIZE.0, BAY_SIZE.1, 1.0);
    bay.cover(|x: f32, y: f32| {
        let beam = smoothstep(1.5, -1.5, (x - 15.5).abs() - 3.0 - y * 0.62);
        let relief = if y > 20.0 || x % 8.0 < 1.0 { -0.06 } else { 0.0 };
        if lit { SAND.at(0.3 + beam * (0.68 - y * 0.008) + relief) } else { STEEL.at(0.36 + y * 0.004 + relief) }
    });
    let bulb = if lit { WHITE } else { STEEL.at(0.5) };
    bay.fill(&Shape::rect(13.0, 2.0, 5.0, 2.0), bulb).fill(&Shape::rect(12.0, 0.0, 7.0, 2.0), STEEL.at(0.1));
    bay
}

fn lamplight() -> Cel {
    let cone = |x: f32, y: f32| WHITE.alpha(smoothstep(2.0, -4.0, (x - 17.5).abs() - 7.0 - y * 0.55));
    Canvas::new(36, 18).cover(cone).glow(2)
}

fn platform() -> Canvas {
    let mut platform = Canvas::new(32, 10);
    platform.fill(&Shape::polygon(&[(5.0, 4.0), (26.0, 4.0), (20.0, 9.0), (11.0, 9.0)]), STEEL.at(0.45));
    platform.fill(&Shape::rect(0.0, 0.0, 31.0, 4.0), motifs::hazard).fill(&Shape::rect(0.0, 0.0, 31.0, 1.0), WHITE);
    platform
}

fn ram() -> Canvas {
    let mut ram = Canvas::new(32, 6);
    ram.fill(&Shape::rect(12.0, 0.0, 7.0, 6.0), |x: f32, _: f32| STEEL.at(0.95 - 0.16 * (x - 14.5).abs()));
    ram
}

/// Every tile has the same strata, and stones of its own.
fn soil(variety: u32) -> Cel {
    let mut soil = Canvas::new(32, 32).upright();
    let mut random = Random::new(variety + 20);
    soil.cover(|x: f32, y: f32| {
        let strata = noise::tiled(0.0, y / 7.75 + 0.7 * noise::tiled(x / 7.75, y / 7.75, 4, 2), 4, 7);
        WOOD.at(0.17 + 0.083 * (strata * 3.0 + 0.5 * noise::hash(x as i32, y as i32, variety)).floor())
    });
    for stone in 0..2 {
        let (centre, size) =
            ((random.between(5.0, 26.0), random.between(4.0, 12.0) + 14.0 * stone as f32), random.between(0.8, 2.6));
        let colour = if stone == variety { STONE.at(0.36) } else { WOOD.at(0.48) };
        soil.fill(&Shape::ellipse((centre.0, centre.1 + 1.0), size * 1.5, size), WOOD.at(0.14));
        soil.bevel(&Shape::ellipse(centre, size * 1.4, size), size, colour);
    }
    soil.cel()
}

/// The engine draws this twice, 16 pixels apart, and lays the soil over its last six rows.
fn surface(variety: u32) -> Cel {
    let mut surface = Canvas::new(64, 32).upright();
    surface.cover(|x: f32, y: f32| match y + noise::tiled(x / 7.875, 0.0, 8, 4) * smoothstep(17.0, 19.0, y) * 1.6 {
        ..15.0 => SEA.at(SKY_TOP),
        ..18.0 => SEA.at(0.55),
        ..20.0 => LAGOON.at(0.6),
        ..21.0 => LAGOON.at(1.0),
        ..23.5 => SAND.at(0.8),
        ..25.5 => GRASS.at(0.62),
        _ => GRASS.at(0.3),
    });
    for bush in 0..variety {
        let x = 14.0 + 27.0 * bush as f32 + 6.0 * variety as f32;
        let leaves = Shape::circle((x, 21.0), 3.4).with(Shape::ellipse((x + 1.0, 22.5), 6.0, 2.2));
        surface.bevel(&leaves, 2.5, LEAF.at(0.58));
    }
    surface.cel()
}

/// From 4 pixels below the top of the view to the horizon.
fn sky(variety: u32) -> Cel {
    let mut sky = Canvas::new(64, 28);
    sky.cover(|_: f32, y: f32| SEA.at(SKY_TOP + (1.0 - SKY_TOP) * y / 26.0));
    let (x, base, size) = [(22.0, 11.0, 1.0), (38.0, 17.0, 0.75), (30.0, 8.0, 0.6)][variety as usize];
    let puffs = [(-11.0, 4.0), (-3.0, 8.0), (6.0, 6.0), (13.0, 3.5)];
    for (along, radius) in puffs {
        let puff =
            Shape::circle((x + along * size, base - 1.0), radius * size).within(Shape::rect(0.0, 0.0, 64.0, base));
        sky.fill(&puff, |_: f32, y: f32| if y > base - 2.0 { STEEL.at(0.88) } else { WHITE });
    }
    sky.cel()
}

/// Chevrons that run towards the shaft.
fn pointer(frame: u8) -> Cel {
    let chevrons = |x: f32, y: f32| match (x + (y - 1.5).abs() + 6.0 - 2.0 * f32::from(frame)) % 6.0 {
        ..3.0 => FIRE.at(0.75),
        _ => Color::CLEAR,
    };
    Canvas::new(32, 4).fill(&Shape::rect(3.0, 0.0, 28.0, 3.0), chevrons).cel()
}
