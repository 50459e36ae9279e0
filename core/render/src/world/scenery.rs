//! The draw hooks of buildings and gates.

use openrf_data::cels;
use openrf_data::math::Fix;
use openrf_data::program::model::{DrawHook, Part};
use openrf_scene::{Item, Owner};
use openrf_sim::view::Actor;

use super::CommandWriter;
use super::mesh::{Mesh, Rotation};

const GATE_LEAF: Fix = Fix::from_int(16);
const GATE_LEAF_END: [usize; 4] = [9, 10, 13, 14];

impl CommandWriter<'_> {
    /// Houses and factories choose their roof and three walls by where they stand.
    pub(super) fn building(&mut self, part: &Part, mesh: &mut Mesh, item: &Item) {
        if let (Owner::Cell(style), 5..=16) = (item.owner, mesh.faces.len()) {
            let cels = if part.is_factory { self.hooks.factory_cels } else { self.hooks.house_cels };
            let [roof, exposed, door, other_door, plain, special] = cels;
            let wall = |side: u8| match side {
                _ if style.rubble[usize::from(side - 1)] => exposed,
                _ if side == part.door_side && style.variety & 0x18 == 0x18 => other_door,
                _ if side == part.door_side => door,
                _ if side == style.variety >> 5 & 3 => special,
                _ => plain,
            };
            let roof = roof.wrapping_add(self.hooks.roof_cel_offsets[usize::from(style.variety & 7)].into());
            mesh.cels.extend([(1, wall(1).wrapping_add(2)), (2, wall(2)), (3, wall(3)), (4, roof)]);
        }
        self.draw(mesh, item, Rotation::Fixed);
    }

    pub(super) fn gate(&mut self, half: DrawHook, mesh: &mut Mesh, item: &Item, actor: Option<&Actor>) {
        let slides_in_x = matches!(half, DrawHook::GateWest | DrawHook::GateEast);
        let (vertices, lamp) = if slides_in_x { (15, 6) } else { (16, 7) };
        if mesh.vertices.len() == vertices && lamp < mesh.faces.len() {
            let opening = actor.map_or(Fix::ZERO, |gate| gate.progress);
            let opening = if self.list.placement.is_smooth() { opening } else { opening.floor() };
            let length = (GATE_LEAF - opening).min(GATE_LEAF);
            mesh.cels.push((lamp, if length == GATE_LEAF { cels::GATE_LAMP_CLOSED } else { cels::GATE_LAMP_OPEN }));
            let end = if matches!(half, DrawHook::GateWest | DrawHook::GateNorth) { length } else { -length };
            for number in GATE_LEAF_END {
                let vertex = &mut mesh.vertices[number];
                *(if slides_in_x { &mut vertex.x } else { &mut vertex.y }) = end;
            }
        }
        self.draw(mesh, item, Rotation::Fixed);
    }
}
