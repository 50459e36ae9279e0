//! What a hit throws up from sand, stone and water.

use super::particles::{Cloud, GROUND, Spray};
use super::{burst, disc, thinning, upright};
use crate::art::palette::{LAGOON, SAND, SEA, STEEL, STONE, WHITE, WOOD};
use crate::art::{Color, Ramp, Sheet, noise};
use crate::models::slots::*;

const SPRAY: Ramp = Ramp(&[SEA.0[4], SEA.0[5], STEEL.0[5]]);
const DUST_CLOUD: Cloud = Cloud {
    seed: 12,
    puffs: 9,
    origin: GROUND,
    throw: (0.26, 0.4),
    rise: 0.3,
    drift: 0.06,
    radius: 0.19,
    stagger: 0.1,
    burn: 0.2,
    smoke: SAND,
    tones: (0.02, 0.85),
    paling: 0.0,
};
const CLODS: Spray = Spray {
    seed: 4,
    specks: 7,
    origin: GROUND,
    fan: 0.075,
    reach: 1.35,
    fall: 0.7,
    width: 0.07,
    blur: 0.04,
    colours: WOOD,
    tones: (0.25, 0.4),
};

pub fn paint(sheet: &mut Sheet) {
    let stone = |cloud| Cloud { smoke: STONE, tones: (0.25, 0.9), ..cloud };
    let chips = |spray| Spray { colours: STONE, tones: (0.1, 0.35), ..spray };
    let heave = Cloud {
        seed: 6,
        puffs: 20,
        throw: (0.25, 0.66),
        rise: 0.08,
        radius: 0.15,
        burn: 0.3,
        tones: (0.0, 0.8),
        ..DUST_CLOUD
    };
    let shower = Spray { specks: 16, reach: 1.4, fall: 0.9, fan: 0.085, width: 0.045, ..CLODS };
    let spout = Cloud {
        puffs: 22,
        throw: (0.17, 1.0),
        rise: -0.95,
        drift: 0.0,
        radius: 0.13,
        burn: 0.0,
        smoke: SPRAY,
        tones: (0.0, 1.3),
        ..heave
    };
    let drops = Spray { colours: SPRAY, fan: 0.06, reach: 1.7, tones: (1.2, 0.9), blur: 0.08, fall: 1.5, ..shower };
    for (run, texels, cloud, spray) in [
        (DUST, 32.0, DUST_CLOUD, CLODS),
        (
            DUST_DRIFT,
            32.0,
            Cloud { seed: 15, drift: 0.14, throw: (0.2, 0.5), ..DUST_CLOUD },
            Spray { seed: 7, ..CLODS },
        ),
        (GRIT, 32.0, stone(DUST_CLOUD), chips(CLODS)),
        (EARTH_FOUNTAIN, 50.0, heave, shower),
        (STONE_FOUNTAIN, 50.0, stone(heave), chips(shower)),
        (WATER_PLUME, 52.0, spout, drops),
        (
            WATER_DROPS,
            32.0,
            Cloud { puffs: 10, throw: (0.12, 0.7), radius: 0.16, ..spout },
            Spray { specks: 8, width: 0.08, ..drops },
        ),
    ] {
        sheet.animate(run, |time| {
            let mut picture = upright(texels);
            spray.draw(&mut picture, time);
            cloud.draw(&mut picture, time);
            thinning(&picture, time > 0.55)
        });
    }
    sheet.animate(SHOCK_RING, |time| thinning(&disc(56.0, |out, x, y| ring(out, (x, y), time, SAND.at(1.0))), true));
    sheet.animate(WATER_RING, |time| {
        let rings = |out, x, y| ring(out, (x, y), time, WHITE).over(ring(out * 1.7, (y, x), time, LAGOON.at(0.9)));
        thinning(&disc(52.0, rings), time > 0.45)
    });
}

/// A ring that races out, thins and breaks up.
fn ring(out: f32, (x, y): (f32, f32), time: f32, colour: Color) -> Color {
    let off = (out - 0.2 - 0.7 * burst(time * 0.9 + 0.05)).abs();
    let within = off < 0.14 && off < 0.14 * (1.0 - time) - 0.09 * noise::smooth(x * 6.0, y * 6.0, 3) + 0.015;
    if within { colour } else { Color::CLEAR }
}
