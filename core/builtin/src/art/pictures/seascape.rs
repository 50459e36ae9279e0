//! The beach on which the title and the movies are set, and its props.

use crate::art::noise::{self, Random};
use crate::art::palette::{FIRE, LEAF, SAND, STEEL, WHITE, WOOD};
use crate::art::{Canvas, Color, Point, Ramp, Shape, motifs, polar, rgb, smoothstep};
use std::f32::consts::TAU;

const HORIZON: f32 = 134.0;

/// The light of a time of day.
pub struct Daylight {
    /// From the top of the picture to the horizon.
    sky: Ramp,
    /// From the horizon to the shore.
    sea: Ramp,
    /// What tinges the sand.
    warmth: Color,
    /// The sun or the moon: its centre, radius and colour.
    orb: (Point, f32, Color),
    /// The top and the underside of a cloud.
    clouds: [Color; 2],
    /// The colour that the land takes on in shade, and how far it does so everywhere.
    shade: (Color, f32),
    stars: u32,
}

pub const SUNSET: Daylight = Daylight {
    sky: Ramp(&[0x101a4c, 0x28307c, 0x6c3c8c, 0xc8506c, 0xf8844c, 0xffcc70]),
    sea: Ramp(&[0xb0586c, 0x444484, 0x1c6c94, 0x38b0b0]),
    warmth: rgb(0xfca85c),
    orb: ((160.0, 128.0), 50.0, rgb(0xfff0a8)),
    clouds: [rgb(0x84468c), rgb(0xffa878)],
    shade: (rgb(0x2c1840), 0.16),
    stars: 40,
};
pub const NOON: Daylight = Daylight {
    sky: Ramp(&[0x1c70c4, 0x44a8e4, 0xc0ecf8]),
    sea: Ramp(&[0x1264a0, 0x1c8cbc, 0x58d4cc]),
    warmth: rgb(0xffe088),
    orb: ((236.0, 34.0), 14.0, rgb(0xfffce0)),
    clouds: [rgb(0xffffff), rgb(0xc4e0f4)],
    shade: (rgb(0x5c4028), 0.0),
    stars: 0,
};

impl Daylight {
    pub fn seascape(&self, scale: f32) -> Canvas {
        let mut scene = Canvas::scaled(320.0, 240.0, scale).upright();
        scene.map(|x, y, _| if y < HORIZON { self.heaven(x, y) } else { self.shore(x, y) });
        let mut random = Random::new(6);
        for _ in 0..self.stars {
            let (x, y) = (random.between(0.0, 320.0), random.between(0.0, self.stars as f32));
            scene.fill(&Shape::circle((x, y), random.between(0.25, 0.6)), WHITE.alpha(1.0 - y / self.stars as f32));
        }
        for (centre, size) in [((18.0, 76.0), 0.8), ((276.0, 92.0), 1.0), ((112.0, 118.0), 0.5), ((312.0, 62.0), 0.5)] {
            self.cloud(&mut scene, centre, size);
        }
        self.islands(&mut scene);
        self.palm(&mut scene, (6.0, 186.0), (22.0, 98.0), 33.0);
        self.palm(&mut scene, (318.0, 182.0), (303.0, 116.0), 26.0);
        for (x, y, size) in [(4.0, 240.0, 40.0), (44.0, 246.0, 26.0), (316.0, 242.0, 42.0), (276.0, 248.0, 26.0)] {
            for turn in [-0.2, 0.2, -0.12, 0.11, -0.04, 0.04] {
                scene.fill(&frond((x, y), size, turn), LEAF.at(0.32 - turn.abs()).mix(self.shade.0, 0.45));
            }
        }
        scene
    }

    fn heaven(&self, x: f32, y: f32) -> Color {
        let ((sun_x, sun_y), radius, light) = self.orb;
        let (dx, dy) = (x - sun_x, y - sun_y);
        let distance = (dx * dx + dy * dy).sqrt();
        let ray = smoothstep(0.22, 0.28, ((libm::atan2f(dx, -dy) / TAU * 22.0 + 22.0) % 1.0 - 0.5).abs());
        let glow = smoothstep(radius * 2.2, radius * 0.6, distance) * 0.4
            + smoothstep(radius * 4.4, radius, distance) * ray * 0.13;
        self.sky.at(y / HORIZON).mix(light, glow + smoothstep(radius + 0.4, radius - 0.4, distance))
    }

    fn shore(&self, x: f32, y: f32) -> Color {
        let waterline = 163.0 + 5.0 * noise::smooth(x / 46.0, 0.0, 3) + 1.5 * noise::smooth(x / 11.0, 0.0, 4);
        let inland = y - waterline;
        let foam = WHITE.mix(self.shade.0, self.shade.1);
        if inland > 0.0 {
            let ripple = smoothstep(0.62, 0.68, noise::smooth(x / 26.0, y / 2.6, 8));
            let sand = SAND.at(0.5 + 0.26 * smoothstep(3.0, 6.0, inland) - 0.07 * ripple).mix(self.warmth, 0.26);
            let sand = sand.mix(self.shade.0, self.shade.1 + 0.62 * smoothstep(180.0, 255.0, y));
            return foam.mix(sand, inland * 1.5);
        }
        let near = (y - HORIZON) / 32.0;
        let wave = noise::smooth(x / (7.0 + 4.0 * near) + 40.0, (y - HORIZON) * (1.1 - 0.3 * near), 5);
        let path = smoothstep(self.orb.1 * 1.7, 0.0, (x - self.orb.0.0).abs());
        let water = self.sea.at(near).lit(1.0 + 0.12 * smoothstep(0.66, 0.72, wave));
        let water = water.mix(self.orb.2, 0.85 * smoothstep(1.0, 1.1, wave + path * 0.72) * smoothstep(0.0, 0.2, path));
        water.mix(foam, smoothstep(-2.2, -1.4, inland + wave))
    }

    fn cloud(&self, scene: &mut Canvas, (x, base): Point, size: f32) {
        let puffs = [(-22.0, 7.0), (-8.0, 13.0), (9.0, 10.0), (23.0, 6.0)];
        let heap = puffs.into_iter().fold(
            Shape::line((x - 38.0 * size, base), (x + 40.0 * size, base), 5.0 * size),
            |heap, (along, radius)| heap.with(Shape::circle((x + along * size, base - size), radius * size)),
        );
        let [top, underside] = self.clouds;
        let paint = |_: f32, y: f32| top.mix(underside, smoothstep(base - 12.0 * size, base + size, y));
        scene.fill(&heap.within(Shape::rect(0.0, 0.0, 320.0, base + size)), paint);
    }

    /// Far away: hills on the left, and a fort on the right.
    fn islands(&self, scene: &mut Canvas) {
        let above_water = || Shape::rect(0.0, 0.0, 320.0, HORIZON + 1.5);
        let haze = |depth: f32| self.sea.at(0.2).mix(self.shade.0, depth);
        for (x, reach, height, depth) in [(74.0, 34.0, 9.0, 0.25), (30.0, 48.0, 16.0, 0.5), (262.0, 52.0, 8.0, 0.6)] {
            let hill = Shape::ellipse((x, HORIZON + 3.0), reach, height + 3.0).ragged(1.6, 9.0, 2);
            scene.fill(&hill.within(above_water()), haze(depth));
        }
        for (left, width, top) in [(242.0, 36.0, 121.0), (238.0, 8.0, 115.0), (256.0, 11.0, 111.0), (275.0, 8.0, 116.0)]
        {
            let wall = |x: f32, y: f32| haze(0.6).alpha(f32::from(y > top + 1.5 || (x - left) % 3.0 < 2.0));
            scene.fill(&Shape::rect(left, top, width, HORIZON - top), wall);
            scene.fill(&Shape::rect(left + width / 2.0 - 0.5, top + 4.0, 1.0, 2.0), FIRE.at(0.75));
        }
        scene.fill(&Shape::rect(261.0, 101.0, 0.8, 11.0).with(Shape::rect(261.0, 101.0, 6.5, 4.0)), haze(0.6));
    }

    fn palm(&self, scene: &mut Canvas, foot: Point, crown: Point, size: f32) {
        let dim = |colour: Color| colour.mix(self.shade.0, (self.shade.1 * 2.4).min(0.7));
        let along = |share: f32| (foot.0 + (crown.0 - foot.0) * share * share, foot.1 + (crown.1 - foot.1) * share);
        scene.shade(&Shape::ellipse((foot.0, foot.1 + 1.5), 12.0, 2.5), 0.7);
        for share in (0..14_u8).map(|ring| f32::from(ring) / 14.0) {
            let width = size * (0.2 - 0.07 * share);
            scene.bevel(&Shape::taper(along(share), along(share + 0.07), width * 0.85, width), 2.5, dim(WOOD.at(0.6)));
        }
        for (order, turn) in [0.36, -0.35, 0.04, -0.07, 0.25, -0.26, 0.14, -0.17].into_iter().enumerate() {
            scene.bevel(&frond(crown, size, turn), 1.6, dim(LEAF.at(0.3 + 0.05 * order as f32)));
        }
        for dx in [-2.0, 2.2] {
            scene.bevel(&Shape::circle((crown.0 + dx, crown.1 + 2.5), 2.3), 2.3, dim(WOOD.at(0.35)));
        }
    }
}

/// A toothed leaf that sets out `turn` of a circle from straight up, and droops.
fn frond(root: Point, length: f32, turn: f32) -> Shape {
    let spine = |share: f32| {
        let (x, y) = polar(root, length * share, turn);
        (x + turn * length * share * share * 0.4, y + length * 0.36 * share * share)
    };
    let edge = |step: u8, side: f32| {
        let share = f32::from(step) / 10.0;
        let ((x, y), (ahead_x, ahead_y)) = (spine(share), spine(share + 0.1));
        let width = side * 5.0 * share * (1.0 - share) * if step.is_multiple_of(2) { 0.62 } else { 1.0 };
        (x - (ahead_y - y) * width, y + (ahead_x - x) * width)
    };
    let outline = (0..=10).map(|step| edge(step, 1.0)).chain((1..10).rev().map(|step| edge(step, -1.0)));
    Shape::polygon(&outline.collect::<Vec<_>>())
}

/// A flag on its pole, 32 by 40 units, `phase` of the way through one wave.
pub fn flag(paint: Ramp, scale: f32, phase: f32) -> Canvas {
    let (cloth, star) = (Shape::rect(0.0, 0.0, 26.0, 16.0), motifs::star((12.5, 8.5), 6.2));
    let mut flag = Canvas::scaled(32.0, 40.0, scale).upright();
    flag.map(|x, y, _| {
        let (wave, slope) = libm::sincosf(x * 0.34 - phase * TAU);
        let (u, v) = (x - 3.0, y - 4.5 - wave * x * 0.07);
        let cover = |shape: &Shape| (0.5 - shape.distance(u, v) * scale).clamp(0.0, 1.0);
        paint.at(0.62).mix(WHITE, cover(&star)).lit(0.94 - slope * 0.16).alpha(cover(&cloth))
    });
    flag.moulding(&Shape::line((2.4, 3.0), (2.4, 40.0), 1.3), 0.7, STEEL.at(0.8));
    flag.moulding(&Shape::circle((2.4, 2.3), 1.6), 1.6, FIRE.at(0.7));
    flag
}
