//! Things that burn.

use super::particles::{Cloud, GROUND, Spray};
use super::{burst, disc, thinning, upright};
use crate::art::noise::{self, Random};
use crate::art::palette::{FIRE, STEEL, STONE, WHITE};
use crate::art::{Canvas, Color, Point, Shape, Sheet, polar, smoothstep};
use crate::models::slots::*;

/// A mushroom that climbs on its own heat.
pub const MUSHROOM: Cloud = Cloud {
    seed: 3,
    puffs: 38,
    origin: GROUND,
    throw: (0.3, 0.46),
    rise: 0.52,
    drift: 0.05,
    radius: 0.135,
    stagger: 0.14,
    burn: 0.58,
    smoke: STONE,
    tones: (0.02, 0.36),
    paling: 0.5,
};
const EMBERS: Spray = Spray {
    seed: 5,
    specks: 18,
    origin: (0.5, 0.86),
    fan: 0.24,
    reach: 0.56,
    fall: 0.22,
    width: 0.03,
    blur: 0.16,
    colours: FIRE,
    tones: (1.1, 0.3),
};

/// When a fireball has burnt out, and only its smoke is left.
const THIN_FROM: f32 = 0.7;

pub fn paint(sheet: &mut Sheet) {
    let billow = Cloud { seed: 8, throw: (0.34, 0.38), rise: 0.36, stagger: 0.08, burn: 0.52, ..MUSHROOM };
    for (run, cloud) in [(FIREBALL, MUSHROOM), (FIRE_BILLOW, billow)] {
        sheet.animate(run, |time| {
            thinning(&cloud_picture(cloud, if time > THIN_FROM { 48.0 } else { 72.0 }, time), time > THIN_FROM)
        });
    }
    let column = Cloud {
        seed: 2,
        puffs: 16,
        throw: (0.13, 0.1),
        rise: 1.0,
        drift: 0.16,
        radius: 0.15,
        stagger: 0.6,
        burn: 0.0,
        tones: (0.2, 0.55),
        ..MUSHROOM
    };
    sheet.animate(SMOKE_COLUMN, |time| thinning(&cloud_picture(column, 44.0, time), true));
    let trail = Cloud {
        puffs: 5,
        origin: (0.5, 0.8),
        throw: (0.14, 0.2),
        rise: 0.15,
        radius: 0.24,
        stagger: 0.0,
        burn: 0.1,
        smoke: STEEL,
        tones: (0.7, 1.0),
        ..MUSHROOM
    };
    sheet.animate(TRAIL, |time| thinning(&cloud_picture(trail, 24.0, time), time > 0.2));

    sheet.animate(BLAST, |time| hit(EMBERS, 0.4, if time < 0.3 { 64.0 } else { 48.0 }, time).cel());
    let sparks =
        Spray { specks: 12, origin: (0.5, 0.9), fan: 0.36, reach: 0.5, fall: 0.1, width: 0.06, blur: 0.3, ..EMBERS };
    sheet.animate(SPARKS, |time| hit(sparks, 0.33, 40.0, time).cel());
    sheet.animate(RICOCHET, |time| {
        hit(Spray { seed: 9, specks: 8, fan: 0.17, reach: 0.75, ..sparks }, 0.28, 40.0, time).cel()
    });

    sheet.animate(FLAMES, |time| flames(time).cel());
    sheet.animate(MUZZLE_FLASH, |time| thinning(&muzzle_flash(time), time > 0.45));
    sheet.animate(EMBER, |time| ember(time).cel());
    let light = |strength: f32| disc(40.0, |out, _, _| WHITE.alpha(smoothstep(1.0, 0.1, out) * strength));
    sheet.fill(GLOW, |_| light(1.0).glow(24));
    sheet.animate(GROUND_GLOW, |time| light(1.0 - time).glow(20));
}

fn cloud_picture(cloud: Cloud, texels: f32, time: f32) -> Canvas {
    let mut picture = upright(texels);
    cloud.draw(&mut picture, time);
    picture
}

/// A jagged star, white in the middle.
fn flash(canvas: &mut Canvas, centre: Point, radius: f32, seed: u32) {
    for (share, colour) in [(1.0, FIRE.at(0.35)), (0.82, FIRE.at(0.72)), (0.58, FIRE.at(1.0))] {
        let mut random = Random::new(seed);
        let corner = |corner: u8| {
            let reach = if corner.is_multiple_of(2) { random.between(0.7, 1.1) } else { 0.42 };
            polar(centre, radius * share * reach, f32::from(corner) / 18.0 + random.between(0.0, 0.02))
        };
        canvas.fill(&Shape::polygon(&(0..18).map(corner).collect::<Vec<_>>()), colour);
    }
}

/// A flash, and the sparks that outlive it.
fn hit(sparks: Spray, radius: f32, texels: f32, time: f32) -> Canvas {
    let mut picture = upright(texels);
    sparks.draw(&mut picture, time);
    if time < 0.19 {
        flash(
            &mut picture,
            sparks.origin,
            radius * (0.95 - (time - 0.06).abs() * 4.0),
            sparks.seed + (time * 50.0) as u32,
        );
    }
    picture
}

/// Tongues that lick upwards, flare, and sink back.
fn flames(time: f32) -> Canvas {
    let strength = burst(time * 4.0 + 0.2) * smoothstep(1.08, 0.45, time);
    let mut picture = upright(44.0);
    picture.map(|x, y, _| {
        let up = GROUND.1 + 0.12 - y;
        let sway = (noise::smooth(up * 4.0 - time * 16.0, x * 3.0, 1) - 0.5) * up * 0.4;
        let across = (x - 0.5 + sway) / (0.16 + 0.24 * strength);
        let tongues = noise::smooth((x + sway) * 9.0, up * 3.0 - time * 18.0, 2);
        let body = 1.0 - across * across - up / (0.1 + strength * 0.68) + (tongues - 0.5) * (0.3 + up * 1.2);
        let heat = body.min((up - across * across * 0.12) * 7.0);
        if heat > 0.0 { FIRE.at(0.2 + heat * 1.05) } else { Color::CLEAR }
    });
    picture
}

/// The muzzle is in the middle of the left edge. Flame gives way to a ring of smoke.
fn muzzle_flash(time: f32) -> Canvas {
    let mut picture = Canvas::scaled(1.0, 0.5, 48.0);
    if time > 0.1 {
        for (puff, (along, off)) in [(0.25, 0.0), (0.42, -0.06), (0.45, 0.08), (0.62, 0.0)].into_iter().enumerate() {
            let radius = (0.09 + 0.02 * puff as f32) * burst(time * 3.0) * smoothstep(1.15, 0.4, time);
            let cloud =
                Shape::circle((along * (0.8 + 0.5 * time), 0.25 + off * (1.0 + time)), radius).ragged(0.015, 0.06, 4);
            picture.fill(&cloud, |_: f32, y: f32| STEEL.at(1.1 - y * 0.7));
        }
    }
    if time < 0.24 {
        for (share, heat) in [(1.0, 0.35), (0.8, 0.72), (0.55, 1.0)] {
            let half = [(0.0, 0.04), (0.26, 0.23), (0.22, 0.09), (0.55, 0.15), (0.5, 0.06), (0.98, 0.0)];
            let size = share * (1.0 - time * 2.0);
            let corners = half.into_iter().chain(half.into_iter().rev().map(|(x, y)| (x, -y)));
            picture.fill(
                &Shape::polygon(&corners.map(|(x, y)| (x * size, 0.25 + y * size)).collect::<Vec<_>>()),
                FIRE.at(heat),
            );
        }
    }
    picture
}

/// A charred scrap, eaten from its glowing edges.
fn ember(time: f32) -> Canvas {
    disc(24.0, |out, x, y| match 0.95 - out * 0.75 - noise::smooth(x * 2.5, y * 2.5, 6) * 0.5 - time * 0.52 {
        ..0.0 => Color::CLEAR,
        left @ ..0.14 => FIRE.at(0.85 - left * 5.0),
        _ => STONE.at(0.08),
    })
}
