//! The two things that every effect is made of: clouds of puffs, and sprays of specks.

use super::burst;
use crate::art::noise::{self, Random};
use crate::art::palette::FIRE;
use crate::art::{Canvas, Color, Point, Ramp, Shape, polar, smoothstep};
use crate::tables::explosions::UPRIGHT_GROUND;

pub const GROUND: Point = (0.5, UPRIGHT_GROUND);

#[derive(Clone, Copy)]
pub struct Cloud {
    pub seed: u32,
    pub puffs: u8,
    pub origin: Point,
    /// How far the puffs are thrown sideways and upwards at first.
    pub throw: (f32, f32),
    /// How far they then float up; heavy ones sink instead.
    pub rise: f32,
    /// The wind's push.
    pub drift: f32,
    pub radius: f32,
    /// The last puff starts this late.
    pub stagger: f32,
    /// The share of its life for which a puff burns.
    pub burn: f32,
    pub smoke: Ramp,
    /// The smoke's tone in shade and in the sun.
    pub tones: (f32, f32),
    /// How much lighter it grows as it thins. Dark smoke would take on the colour of the ground behind it.
    pub paling: f32,
}

struct Puff {
    centre: Point,
    radius: f32,
    nearness: f32,
    heat: f32,
}

impl Cloud {
    fn puffs(&self, time: f32) -> Vec<Puff> {
        let mut random = Random::new(self.seed);
        let puffs = (0..self.puffs).filter_map(|number| {
            let order = f32::from(number) / f32::from(self.puffs);
            let (size, buoyancy, life) =
                (random.between(0.62, 1.3), random.between(0.4, 1.0), random.between(0.72, 1.08));
            // A sunflower's spiral fills the cloud evenly.
            let out = ((f32::from(number) * 0.618 + 0.3) % 1.0).sqrt();
            let (side, up) = polar((0.0, 0.0), out, f32::from(number) * 0.4142 + random.between(0.0, 0.1));
            let born = order * self.stagger;
            let age = (time + 0.06 - born) / (life * (1.06 - born));
            let thrown = burst(age * 2.4);
            let x = self.origin.0 + side * self.throw.0 * (thrown + age * 0.2) + self.drift * age * age;
            let height = (0.55 - up * 0.5) * self.throw.1 * thrown
                + self.rise * buoyancy * age * (0.5 + 0.5 * age) * (1.0 - 0.7 * self.stagger * order);
            let radius = self.radius
                * size
                * (1.15 - 0.45 * out)
                * (0.4 + 0.6 * burst(age * 4.0) + 0.25 * age)
                * smoothstep(1.1, 0.55, age);
            let heat = if self.burn > 0.0 { 1.0 - age / self.burn * (0.9 + 0.35 * out) } else { -1.0 };
            let centre = (x, self.origin.1 - height.max(0.0));
            (0.0..1.0).contains(&age).then_some(Puff {
                centre,
                radius,
                nearness: (1.0 - out) * self.radius * 0.9,
                heat,
            })
        });
        puffs.collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f32) {
        let puffs = self.puffs(time);
        let edge = |reach: fn(&Puff) -> f32| puffs.iter().map(reach).fold(f32::MIN, f32::max) + 0.03;
        let (left, right) = (-edge(|puff| puff.radius - puff.centre.0), edge(|puff| puff.radius + puff.centre.0));
        let (top, bottom) = (-edge(|puff| puff.radius - puff.centre.1), edge(|puff| puff.radius + puff.centre.1));
        canvas.map(|x, y, below| {
            if x < left || x > right || y < top || y > bottom {
                return below;
            }
            let lumps = noise::smooth(x * 15.0, y * 15.0 + time * 5.0, self.seed) - 0.5;
            let mut nearest = None;
            for puff in &puffs {
                let (dx, dy, radius) = (x - puff.centre.0, y - puff.centre.1, puff.radius * (1.0 + lumps * 0.34));
                let squared = radius * radius - dx * dx - dy * dy;
                if squared > 0.0 {
                    let bulge = squared.sqrt();
                    if nearest.is_none_or(|(depth, _, _)| bulge + puff.nearness > depth) {
                        nearest = Some((bulge + puff.nearness, [dx / radius, dy / radius, bulge / radius], puff.heat));
                    }
                }
            }
            nearest.map_or(below, |(_, normal, heat)| self.colour(normal, heat + lumps * 0.25, time))
        });
    }

    /// A puff cools from its sunlit rim inwards, so that smoke rolls over fire that still glows beneath.
    fn colour(&self, [right, down, towards]: [f32; 3], heat: f32, time: f32) -> Color {
        let glow = heat + (towards - 0.75) * 0.62 + down * 0.16;
        let sun = smoothstep(-0.45, 0.95, towards * 0.5 - right * 0.5 - down * 0.7);
        let smoke = self
            .smoke
            .at(self.tones.0 + (self.tones.1 - self.tones.0) * sun + self.paling * smoothstep(0.4, 0.95, time));
        smoke.mix(FIRE.at(glow * 1.15), smoothstep(-0.12, 0.02, glow))
    }
}

/// Sparks, clods or drops, each drawn as the streak of its last moments.
#[derive(Clone, Copy)]
pub struct Spray {
    pub seed: u32,
    pub specks: u8,
    pub origin: Point,
    /// The widest angle from straight up, in turns.
    pub fan: f32,
    pub reach: f32,
    pub fall: f32,
    pub width: f32,
    /// How much time a streak shows.
    pub blur: f32,
    pub colours: Ramp,
    /// The tone at the start and at the end.
    pub tones: (f32, f32),
}

impl Spray {
    pub fn draw(&self, canvas: &mut Canvas, time: f32) {
        let mut random = Random::new(self.seed);
        for speck in 0..self.specks {
            let angle = ((f32::from(speck) + random.between(0.1, 0.9)) / f32::from(self.specks) * 2.0 - 1.0) * self.fan;
            let (reach, life, size) =
                (self.reach * random.between(0.45, 1.0), random.between(0.6, 1.0), random.between(0.7, 1.3));
            let place = |age: f32| {
                let (x, y) = polar(self.origin, reach * age * (2.0 - age), angle);
                (x, y + self.fall * age * age)
            };
            let age = (time + 0.07) / life;
            if age < 1.0 {
                let width = self.width * size * (1.0 - 0.5 * age);
                let tone = self.tones.0 + (self.tones.1 - self.tones.0) * age + (size - 1.0) * 0.3;
                canvas.fill(
                    &Shape::taper(place(age), place((age - self.blur).max(0.0)), width, width * 0.4),
                    self.colours.at(tone),
                );
            }
        }
    }
}
