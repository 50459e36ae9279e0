//! Collision shapes.

use super::image::At;
use super::reader::Reader;
use crate::math::{Fix, Vec3};
use crate::program::shape::{Form, MAX_POLYGON, Service, ShapePart};

/// The longest retail shape has four parts.
const MAX_SHAPE_PARTS: usize = 16;
/// Points and boxes end here, and other data may follow at once.
const PLAIN_SIZE: usize = 0x2c;
const POLYGON_SIZE: usize = 0x3c;

/// What is wrong with a shape, to follow "the shape at …".
type Problem = &'static str;
const OUTSIDE: Problem = "leads outside the program";

impl Reader<'_> {
    /// The chain that starts at `first`.
    pub(super) fn shape(&mut self, first: At) -> Vec<ShapePart> {
        let mut problem = None;
        let parts = self.read_shape(first, &mut problem);
        self.note(first, problem);
        parts
    }

    /// The same for a pointer that may be anything, so that nothing found there is a flaw.
    pub(super) fn shape_if_any(&self, first: At) -> Vec<ShapePart> {
        self.read_shape(first, &mut None)
    }

    /// One part, whatever it links to.
    pub(super) fn shape_part(&mut self, at: At) -> ShapePart {
        let mut problem = None;
        let part = self.read_shape_part(at, &mut problem);
        self.note(at, problem);
        part.unwrap_or_default()
    }

    fn note(&mut self, at: At, problem: Option<Problem>) {
        if let Some(problem) = problem {
            self.flaw(format_args!("the shape at {:#x} {problem}", at.address));
        }
    }

    fn read_shape(&self, mut at: At, problem: &mut Option<Problem>) -> Vec<ShapePart> {
        let (mut parts, mut visited) = (Vec::new(), Vec::new());
        while !at.is_null() {
            if visited.contains(&at.address) || parts.len() == MAX_SHAPE_PARTS {
                *problem = Some("is endless or has too many parts");
                break;
            }
            let Some(part) = self.read_shape_part(at, problem) else { break };
            parts.push(part);
            visited.push(at.address);
            at = at.follow(4);
        }
        parts
    }

    fn read_shape_part(&self, at: At, problem: &mut Option<Problem>) -> Option<ShapePart> {
        if !at.holds(PLAIN_SIZE) {
            *problem = Some(OUTSIDE);
            return None;
        }
        Some(ShapePart {
            // Its bounding box keeps a broken polygon solid.
            form: form(at).inspect_err(|&found| *problem = Some(found)).unwrap_or(Form::Box),
            is_zone: at.u8(8) & 2 != 0,
            service: match at.u8(9) {
                1 => Some(Service::Fuel),
                2 => Some(Service::Ammunition),
                3 => Some(Service::Gate),
                _ => None,
            },
            layer: at.get(0x0a),
            mask: at.get(0x0b),
            low: at.get(0x0c),
            high: at.get(0x10),
            offset: Vec3::new(at.get(0x14), at.get(0x18), Fix::ZERO),
            bounds: at.get(0x1c),
            keeps_apart: self.is_root(at, "shape_drone_keep_apart"),
        })
    }
}

fn form(at: At) -> Result<Form, Problem> {
    match at.i32(0) {
        1 => Ok(Form::Point),
        2 => Ok(Form::Box),
        3 | 4 if !at.holds(POLYGON_SIZE) => Err(OUTSIDE),
        3 => polygon(at),
        // No test looks at a swept part's counts or edges.
        4 if at.follow(0x30).holds(24) => Ok(Form::Swept { ends: at.follow(0x30).get(0) }),
        4 => Ok(Form::Swept { ends: [Vec3::ZERO; 2] }),
        _ => Ok(Form::Inert),
    }
}

fn polygon(at: At) -> Result<Form, Problem> {
    let (vertex_count, edge_count) = (at.u32(0x2c) as usize, at.u32(0x34) as usize);
    if !(1..=MAX_POLYGON).contains(&vertex_count) || edge_count > vertex_count {
        return Err("has an impossible number of vertices or edges");
    }
    let vertices = at.follow(0x30).list(vertex_count).ok_or(OUTSIDE)?;
    let list = at.follow(0x38);
    let edges = if list.is_null() { vec![0; edge_count] } else { list.list::<u8>(edge_count).ok_or(OUTSIDE)? };
    if edges.iter().any(|&vertex| usize::from(vertex) >= vertex_count) {
        return Err("has an edge without a vertex");
    }
    Ok(Form::Polygon { vertices, edges })
}
