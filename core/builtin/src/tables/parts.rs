//! Lays models out as the engine's part and face records.

use super::shapes::{self, Solid};
use crate::master::program::{ProgramWriter, Word, record};
use crate::models::{Axis, Depth, Face, FacingTest, Model, Part};

/// Any radius above 0 makes the engine search all the neighbouring cells.
const COLLISION_RADIUS: f32 = 16.0;

/// Writes a model, with its collision shape, at a root or anywhere. Returns the address of its first part.
pub fn write(program: &mut ProgramWriter, root: Option<&str>, model: impl Into<Model>, shape: &[Solid]) -> Word {
    let model = model.into();
    let (first, rest) = model.parts.split_first().expect("a model has a part");
    let next = rest.iter().rev().fold(0, |next, part| {
        let bytes = part_record(program, part, next, 0);
        program.store(bytes)
    });
    let shape = shapes::write(program, shape);
    let bytes = part_record(program, first, next, shape);
    program.place(root, bytes)
}

pub fn part_record(program: &mut ProgramWriter, part: &Part, next: Word, shape: Word) -> Vec<u8> {
    const GROUNDED: Word = 0x10;
    assert!(part.vertices.len() <= 64, "the engine draws no part with more than 64 vertices");
    let faces =
        part.faces.iter().map(|face| face_record(face, if part.ordered { None } else { part.facing_test(face) }));
    let faces = program.store(faces.collect::<Vec<_>>());
    let (face_count, order_lists) = if part.ordered {
        (0, (0..8).map(|octant| program.store(record![part.face_order(octant), -1_i8])).collect())
    } else {
        (part.faces.len() as Word, vec![0; 2])
    };
    record![
        program.hook(part.draw.name()),
        next,
        shape,
        COLLISION_RADIUS,
        (Word::from(part.grounded) * GROUNDED) | (part.door as Word) << 16,
        part.offset,
        part.bias,
        program.optional_hook(part.depth.map(Depth::name)),
        program.optional_hook(part.jitter.then_some("position_jitter")),
        part.vertices.len() as Word,
        program.store(part.vertices.clone()),
        face_count,
        faces,
        order_lists,
    ]
}

pub fn face_record(face: &Face, test: Option<FacingTest>) -> [Word; 8] {
    const ADD_VARIANT: Word = 8;
    let (test_flag, a, b) = test.map_or((0, 0, 0), |test| (if test.axis == Axis::X { 1 } else { 2 }, test.a, test.b));
    let flags = test_flag | (Word::from(face.skin.varies) * ADD_VARIANT) | Word::from(face.skin.debris) << 8;
    let [top_left, top_right, bottom_right, bottom_left] = face.corners.map(Word::from);
    [face.skin.cel.into(), flags, a.into(), b.into(), top_left, top_right, bottom_right, bottom_left]
}
