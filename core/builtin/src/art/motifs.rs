//! Emblems and marks of damage that recur all over the island.

use super::noise::{self, Random};
use super::palette::{FIRE, INK, RED, STEEL, STONE, WHITE};
use super::{Canvas, Color, Point, Shape, polar, smoothstep};

/// Diagonal warning stripes, which repeat every 8 units.
pub fn hazard(x: f32, y: f32) -> Color {
    if (x + y + 0.25).rem_euclid(8.0) < 4.0 { FIRE.at(0.7) } else { STEEL.at(0.2) }
}

/// Both armies' badge.
pub fn star(centre: Point, radius: f32) -> Shape {
    Shape::star(centre, radius, radius * 0.42, 5)
}

/// The sign of a hospital.
pub fn cross((x, y): Point, reach: f32) -> Shape {
    let half = reach * 0.36;
    Shape::rect(x - reach, y - half, 2.0 * reach, 2.0 * half).with(Shape::rect(
        x - half,
        y - reach,
        2.0 * half,
        2.0 * reach,
    ))
}

/// The sign of a flag building: a flag on its pole, within `reach` of a point.
pub fn flag((x, y): Point, reach: f32) -> Shape {
    // A square flag on a short pole would read as the letter P.
    let at = |across: f32, down: f32| (x + across * reach, y + down * reach);
    let cloth = Shape::polygon(&[at(-0.5, -0.95), at(1.1, -0.35), at(-0.5, 0.25)]);
    let pole = Shape::line(at(-0.5, -0.9), at(-0.5, 0.85), 0.24 * reach);
    cloth.with(pole).with(Shape::line(at(-0.72, 0.85), at(-0.1, 0.85), 0.24 * reach))
}

/// That sign in white on red, like the lamp that leads the jeep to the flag.
pub fn flag_roundel(canvas: &mut Canvas, centre: Point, radius: f32) {
    for (inset, color) in [(0.0, INK), (0.5, WHITE), (1.1, RED.at(0.5))] {
        canvas.fill(&Shape::circle(centre, radius - inset), color);
    }
    canvas.fill(&flag(centre, 0.64 * radius), WHITE);
}

/// The sign of fuel.
pub fn droplet((x, y): Point, radius: f32) -> Shape {
    Shape::taper((x, y), (x, y - 1.9 * radius), 2.0 * radius, 0.1)
}

/// The sign of ammunition: a round standing on `foot`.
pub fn shell((x, y): Point, width: f32, height: f32) -> Shape {
    let shoulder = y - 0.55 * height;
    Shape::rect(x - width / 2.0, shoulder, width, y - shoulder).with(Shape::ellipse(
        (x, shoulder),
        width / 2.0,
        0.45 * height,
    ))
}

/// Blackens what is there, most at the centre.
pub fn scorch(canvas: &mut Canvas, centre: Point, (reach_x, reach_y): Point, seed: u32) {
    canvas.stain(&Shape::ellipse(centre, reach_x, reach_y), |x: f32, y: f32| {
        let (u, v) = ((x - centre.0) / reach_x, (y - centre.1) / reach_y);
        let out = (u * u + v * v).sqrt() + 0.5 * noise::smooth(x / 2.0, y / 2.0, seed);
        STONE.at(0.1).alpha(0.72 * smoothstep(1.05, 0.35, out))
    });
}

/// Broken masonry within an ellipse, the largest pieces in the middle.
pub fn chunks(canvas: &mut Canvas, centre: Point, reach: Point, count: usize, colors: &[Color], seed: u32) {
    let mut random = Random::new(seed);
    let mut pieces: Vec<(Point, f32)> = (0..count)
        .map(|piece| {
            let out = ((piece as f32 + 0.5) / count as f32).sqrt();
            let (u, v) = polar((0.0, 0.0), out, piece as f32 * 0.382 + random.between(0.0, 0.15));
            let size = (1.15 - 0.7 * out) * random.between(0.6, 1.2) * (1.2 + reach.0 / 7.0);
            ((centre.0 + u * reach.0, centre.1 + v * reach.1), size)
        })
        .collect();
    pieces.sort_by(|a, b| a.0.1.total_cmp(&b.0.1));
    for (&(at, size), &color) in pieces.iter().zip(colors.iter().cycle()) {
        let start = random.between(0.0, 1.0);
        let corners = [0.0, 0.2, 0.5, 0.7].map(|turn| polar(at, size * random.between(0.85, 1.2), start + turn));
        let piece = Shape::polygon(&corners);
        canvas.fill(&piece.clone().moved(0.3, 0.5).grown(0.3), color.lit(0.4)).bevel(&piece, 0.7, color);
    }
}
