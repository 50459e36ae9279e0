//! Explosions and debris, which carry their own geometry.

use openrf_data::math::{Fix, Matrix, Vec3};
use openrf_data::program::effect::Explosion;
use openrf_scene::Item;
use openrf_sim::view::{Actor, Role};

use super::CommandWriter;
use super::mesh::{Points, corners};
use crate::Point;

/// How many times a cel is drawn at a frame. Nothing really fades: from `fade_frame` on it is drawn twice, which makes
/// a translucent cel denser, and for the last eighth of the way not at all.
pub(super) fn copies(frame: i32, fade_frame: i32, last_frame: i32) -> usize {
    if frame < fade_frame {
        return 1;
    }
    let span = last_frame.wrapping_sub(fade_frame).wrapping_add(2);
    let step = if (1..=255).contains(&span) { Fix(Fix::ONE.0 / span) } else { Fix::ZERO };
    if Fix::ONE - step * frame.wrapping_sub(fade_frame).wrapping_add(1) < Fix(0x2000) { 0 } else { 2 }
}

impl CommandWriter<'_> {
    pub(super) fn effect(&mut self, item: &Item, actor: &Actor) {
        let camera = self.list.perspective.matrix();
        let mut points = Points::default();
        match actor.role {
            Role::Explosion { explosion, scale, pitch } => {
                let explosion = &self.program.effects.explosions[usize::from(explosion.0)];
                let size =
                    Matrix::scale(Vec3::new(scale, scale, if explosion.keeps_height { Fix::ONE } else { scale }));
                let matrix = size * Matrix::pitch(pitch) * self.angles().yaw(item.pose.yaw) * camera;
                if self.project(&explosion.vertices, matrix, item.position, &mut points) {
                    self.sprites(explosion, actor, &points);
                }
            }
            Role::Debris { cel, corners, length, fade_frame } => {
                let matrix = self.angles().pose(item.pose.pitch, item.pose.yaw) * camera;
                if self.project(&corners, matrix, item.position, &mut points) {
                    let corners = std::array::from_fn(|corner| points[corner]);
                    self.repeat(cel, corners, copies(actor.progress.int(), fade_frame, length));
                }
            }
            _ => {}
        }
    }

    fn sprites(&mut self, explosion: &Explosion, actor: &Actor, points: &[Point]) {
        let frame = actor.progress.int() as i8;
        let id = actor.id as usize;
        let mut next = 0;
        while let Some(group) = explosion.sprites.get(next).filter(|_| next < explosion.sprite_count) {
            // With the id's bit clear, a choice of two goes on to show the other one as well.
            let (choice, advance) = match group.selector {
                1 if id & 1 != 0 => (1, 2),
                4 if id & 2 != 0 => (1, 2),
                2 => (id & 3, 4),
                3 => (id & 7, 8),
                _ => (0, 1),
            };
            let chosen = explosion.sprites.get(next + choice);
            next += advance;
            if let Some(sprite) = chosen.filter(|sprite| (sprite.first_frame..=sprite.last_frame).contains(&frame)) {
                let Some(corners) = corners(points, sprite.corners) else { return };
                let cel = sprite.first_cel.wrapping_add(i32::from(frame) - i32::from(sprite.first_frame));
                self.repeat(cel, corners, copies(frame.into(), sprite.fade_frame.into(), sprite.last_frame.into()));
            }
        }
    }

    fn repeat(&mut self, cel: i32, corners: [Point; 4], copies: usize) {
        for _ in 0..copies {
            self.send_face(cel, corners);
        }
    }
}
