//! Explosions: their sprites, scripts and labels. Whatever of them lies outside the image reads as zeros.

use std::collections::{BTreeMap, BTreeSet};

use super::image::At;
use super::reader::Reader;
use super::script::{self, LabelUse, Reach, Trace};
use super::stored::Stored;
use crate::math::Vec3;
use crate::program::effect::{Explosion, ExplosionId, Label, Sprite};

const DESCRIPTOR_SIZE: usize = 0x2c;
const MAX_VERTICES: usize = 64;
const MAX_SPRITES: usize = 256;
/// A group of eight variants may start at the last sprite.
const SPARE_SPRITES: usize = 7;
const DEBRIS_SET_COUNT: u8 = 10;
/// In all scripts together, of which every label of every explosion could start one.
const MAX_SCRIPT_BYTES: usize = 64 << 10;

impl Reader<'_> {
    /// The explosion that a table's pointer names.
    pub(super) fn explosion(&mut self, at: At) -> Option<ExplosionId> {
        (!at.is_null()).then(|| {
            ExplosionId(self.explosions.number(at).unwrap_or_else(|| {
                let explosion = self.read_explosion(at);
                self.explosions.add(at, explosion)
            }))
        })
    }

    fn read_explosion(&mut self, at: At) -> Explosion {
        if !at.holds(DESCRIPTOR_SIZE) {
            self.warn(format_args!("there is no explosion at {:#x}", at.address));
            return Explosion::default();
        }
        let main = self.trace(at.follow(0), Reach::Run);
        let (vertices, sprite_count, sprites) = self.sprites(at).unwrap_or_default();
        Explosion {
            script: main.bytes,
            labels: self.labels(at.follow(4), main.labels),
            on_ground: at.u32(8) & 0x10 != 0,
            keeps_height: at.u32(8) & 0x4_0000 != 0,
            length: at.get(0x0c),
            bias: at.get(0x10),
            rate: at.get(0x14),
            scale: at.get(0x18),
            vertices,
            sprite_count,
            sprites,
        }
    }

    /// The vertices, the sprite count and the sprites; `None` if there is nothing to draw.
    fn sprites(&mut self, at: At) -> Option<(Vec<Vec3>, usize, Vec<Sprite>)> {
        let (vertex_count, vertices, sprites) = (at.u32(0x1c) as usize, at.follow(0x20), at.follow(0x28));
        if !(1..=MAX_VERTICES).contains(&vertex_count) || !(vertices.address | sprites.address).is_multiple_of(4) {
            return None;
        }
        let vertices = vertices.list(vertex_count)?;
        let count = self.limited(at.i32(0x24).max(0), MAX_SPRITES, "an explosion's sprite count");
        let readable = sprites.rest().len() / Sprite::SIZE;
        let kept = sprites.list(readable.clamp(count, count + SPARE_SPRITES))?;
        // The spare ones are usually some other record, whose pointers are no sign of a wrong address.
        sprites.plus(count * Sprite::SIZE).forget_marks(SPARE_SPRITES * Sprite::SIZE);
        Some((vertices, count, kept))
    }

    /// Reads the labels in `wanted`, and those that the scripts among them want in turn. A label table has no length,
    /// and only the instruction tells what a word of it is.
    fn labels(&mut self, table: At, mut wanted: Vec<(i16, LabelUse)>) -> BTreeMap<i16, Label> {
        let mut labels = BTreeMap::<i16, Label>::new();
        let mut done = BTreeSet::new();
        while let Some((number, purpose)) = wanted.pop() {
            if !done.insert((number, purpose)) {
                continue;
            }
            let entry = table.to(table.address.wrapping_add_signed(i32::from(number) * 4));
            let word = if entry.holds(4) { entry.u32(0) } else { 0 };
            let label = labels.entry(number).or_default();
            match purpose {
                LabelUse::Script(reach) => {
                    let branch = self.trace(table.to(word), reach);
                    wanted.extend(branch.labels);
                    if branch.bytes.len() > label.script.len() {
                        label.script = branch.bytes;
                    }
                }
                LabelUse::Model => label.model = self.model(table.to(word)),
                LabelUse::DebrisSet => label.debris_set = u8::try_from(word).ok().filter(|&set| set < DEBRIS_SET_COUNT),
            }
        }
        labels
    }

    fn trace(&mut self, at: At, entry: Reach) -> Trace {
        if self.script_bytes > MAX_SCRIPT_BYTES {
            self.flaw(format_args!("the explosion scripts come to more than {} KiB", MAX_SCRIPT_BYTES >> 10));
            return Trace::default();
        }
        let trace = script::trace(at.rest(), entry);
        self.script_bytes += trace.bytes.len();
        if trace.too_long {
            self.flaw(format_args!("the explosion script at {:#x} is too long", at.address));
        }
        trace
    }
}
