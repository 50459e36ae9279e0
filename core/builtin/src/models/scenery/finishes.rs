//! Surfaces and fittings that many buildings share.

use crate::art::palette::{SEA, STEEL, STONE, WHITE, WOOD};
use crate::art::{Canvas, Color, Point, Ramp, Shape, motifs, noise, smoothstep};

/// Blocks of a size, laid in courses.
pub fn masonry(ramp: Ramp, tone: f32, (length, height): Point) -> impl Fn(f32, f32) -> Color + Copy {
    move |x, y| {
        let course = (y / height).floor();
        let along = x + length * (course * 0.5).fract();
        let (across, down) = (along % length, y % height);
        let block = 0.07 * (noise::hash((along / length) as i32, course as i32, 50) - 0.5);
        let joint = across < 0.5 || down > height - 0.5;
        ramp.at(tone + if joint { -0.13 } else { block + 0.04 * smoothstep(1.0, 0.0, down) })
    }
}

/// Upright ribs: corrugated sheet, or planks on end.
pub fn ribbed(ramp: Ramp, tone: f32, pitch: f32) -> impl Fn(f32, f32) -> Color + Copy {
    move |x, _| {
        let rib = 0.06 * (noise::hash((x / pitch) as i32, 0, 51) - 0.5);
        ramp.at(tone + if x % pitch < 0.5 { -0.16 } else { rib + 0.06 * (0.6 - x % pitch / pitch) })
    }
}

/// Level boards.
pub fn boarded(ramp: Ramp, tone: f32, pitch: f32) -> impl Fn(f32, f32) -> Color + Copy {
    move |x, y| ribbed(ramp, tone, pitch)(y, x)
}

/// Rows of round-ended tiles over the whole canvas, under a ridge.
pub fn tile_roof(canvas: &mut Canvas, ramp: Ramp) {
    canvas.cover(|x: f32, y: f32| {
        let row = (y / 3.0).floor();
        let along = x / 3.0 + row * 0.5;
        let curve = 2.0 * along.fract() - 1.0;
        let lip = smoothstep(2.0, 2.9, y % 3.0 + 0.9 * curve * curve);
        ramp.at(0.63 + 0.07 * (noise::hash(along as i32, row as i32, 52) - 0.5) - 0.17 * lip)
    });
    band(canvas, 0.0, 1.2, ramp.at(0.8));
    band(canvas, canvas.size().1 - 1.3, 1.3, ramp.at(0.3));
}

/// A moulding across the whole canvas, with a line of shade under it.
pub fn band(canvas: &mut Canvas, top: f32, height: f32, color: Color) {
    canvas.shade(&Shape::rect(-1.0, top + height, 99.0, 0.5), 0.7);
    canvas.stain(&Shape::rect(-1.0, top, 99.0, height), color);
    canvas.shade(&Shape::rect(-1.0, top, 99.0, 0.5), 1.25);
}

/// The shade of the eaves at the top of a wall, and a plinth at its foot.
pub fn eaves_and_plinth(canvas: &mut Canvas) {
    canvas.map(|_, y, color| color.lit(0.72 + 0.28 * smoothstep(1.2, 2.4, y)));
    band(canvas, canvas.size().1 - 2.0, 2.0, STONE.at(0.48));
}

/// Darkens the foot of a wall, which seats it on the ground.
pub fn seat(canvas: &mut Canvas) {
    let height = canvas.size().1;
    canvas.map(|_, y, color| color.lit(1.0 - 0.3 * smoothstep(height - 3.0, height, y)));
}

pub fn window(canvas: &mut Canvas, left: f32, top: f32, width: f32, height: f32) {
    let pane = Shape::rect(left, top, width, height);
    canvas.shade(&Shape::rect(left - 0.5, top + height + 0.5, width + 1.0, 0.5), 0.7);
    canvas.fill(&Shape::rect(left - 0.5, top - 0.5, width + 1.0, height + 1.0), WHITE);
    canvas.fill(&pane, |x: f32, y: f32| {
        let glint = smoothstep(0.8, 0.3, (x - left + y - top - 0.45 * (width + height)).abs());
        SEA.at(0.08 + 0.3 * (y - top) / height + 0.35 * glint)
    });
}

/// An arched door whose sill is the foot of the canvas.
pub fn door(canvas: &mut Canvas, middle: f32, width: f32, height: f32, ramp: Ramp) {
    let arch = Shape::rounded(middle - width / 2.0, canvas.size().1 - height, width, 2.0 * height, width * 0.4);
    canvas.fill(&arch.clone().grown(0.8), STONE.at(0.55)).bevel(&arch, -0.8, ribbed(ramp, 0.45, 1.5));
    canvas.fill(&Shape::circle((middle + width * 0.25, canvas.size().1 - height * 0.45), 0.45), WHITE);
}

/// A firing slit.
pub fn slit(canvas: &mut Canvas, left: f32, top: f32, width: f32, height: f32) {
    canvas.shade(&Shape::rect(left, top + height, width, 0.5), 1.6);
    canvas.fill(&Shape::rounded(left, top, width, height, 0.4), STEEL.at(0.06));
}

/// A team's star on its roundel.
pub fn roundel(canvas: &mut Canvas, centre: Point, radius: f32, team: Ramp) {
    canvas.fill(&Shape::circle(centre, radius + 0.6), WHITE).fill(&Shape::circle(centre, radius), team.at(0.52));
    canvas.fill(&motifs::star(centre, radius * 0.85), WHITE);
}

/// A wooden crate with its lower left corner at a point.
pub fn wooden_crate(canvas: &mut Canvas, (left, foot): Point, size: f32) {
    let (side, top) = (Shape::rect(left, foot - size, size, size), foot - size);
    canvas.fill(&side.clone().grown(0.4), WOOD.at(0.15)).fill(&side, WOOD.at(0.6));
    let frame =
        side.grown(-0.45).stroke(0.9).with(Shape::line((left + 0.6, foot - 0.6), (left + size - 0.6, top + 0.6), 0.9));
    canvas.fill(&frame, WOOD.at(0.85));
}

/// Breaks off the top of a wall, down to `depth` at the most, and blackens it.
pub fn break_top(canvas: &mut Canvas, depth: f32, seed: u32) {
    let width = canvas.size().0;
    canvas.map(|x, y, color| {
        // The wall breaks along its courses, and the ends stay level to meet the next wall.
        let bite = noise::smooth((x / 2.0).floor() / 1.7, 0.5, seed) * smoothstep(0.0, 4.0, x.min(width - x));
        let below = y - (depth * bite / 1.5).round() * 1.5;
        let soot = smoothstep(7.0, 0.0, below + 6.0 * (noise::smooth(x / 2.0, y / 5.0, seed) - 0.5));
        match below {
            ..0.0 => Color::CLEAR,
            ..0.9 => STONE.at(0.8),
            _ => color.mix(STONE.at(0.1), 0.65 * soot),
        }
    });
}
