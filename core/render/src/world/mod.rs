//! From a draw list to the cels that show it.

mod angles;
mod effects;
mod floor;
mod helicopter;
mod lift;
mod mesh;
mod scenery;
#[cfg(test)]
mod tests;
mod units;
mod vehicles;

use openrf_data::Program;
use openrf_data::math::{Angle, Fix};
use openrf_data::program::model::{DrawHook, HookData, PartId};
use openrf_scene::{DrawList, Item, Owner};
use openrf_sim::view::{Actor, Placement};

use crate::{Point, Sampling, Scale, WorldCommand};
use angles::Angles;
use mesh::Rotation;

/// Hands `output` the commands that show a view, in the order they must be drawn.
pub fn world_commands(program: &Program, list: &DrawList, scale: Scale, output: &mut dyn FnMut(&WorldCommand)) {
    let mut writer = CommandWriter::new(program, list, output);
    let mut sunken = list.sunken.iter().peekable();
    for (drawn, tile) in floor::tiles(list, scale).enumerate() {
        while let Some((_, item)) = sunken.next_if(|(tiles_before, _)| *tiles_before <= drawn) {
            writer.item(item);
        }
        writer.send(tile);
    }
    sunken.map(|(_, item)| item).chain(&list.items).for_each(|item| writer.item(item));
}

/// The same for some of the view's items alone.
pub(crate) fn item_commands<'a>(
    program: &Program,
    list: &DrawList,
    items: impl Iterator<Item = &'a Item>,
    output: &mut dyn FnMut(&WorldCommand),
) {
    let mut writer = CommandWriter::new(program, list, output);
    items.for_each(|item| writer.item(item));
}

/// Runs the draw hooks of one view's items.
struct CommandWriter<'a> {
    program: &'a Program,
    hooks: &'a HookData,
    list: &'a DrawList,
    output: &'a mut dyn FnMut(&WorldCommand),
    boat_scale: Option<Fix>,
    /// The latest command that was sent.
    last: Option<WorldCommand>,
    /// What was drawn just before the lift.
    saved: Option<WorldCommand>,
}

impl<'a> CommandWriter<'a> {
    fn new(program: &'a Program, list: &'a DrawList, output: &'a mut dyn FnMut(&WorldCommand)) -> Self {
        Self {
            program,
            hooks: &program.models.hooks,
            list,
            output,
            boat_scale: list.boat_scale,
            last: None,
            saved: None,
        }
    }

    fn send(&mut self, command: WorldCommand) {
        (self.output)(&command);
        self.last = Some(command);
    }

    fn send_face(&mut self, cel: i32, corners: [Point; 4]) {
        let is_fine = match self.list.placement {
            Placement::Reference => false,
            // The reference port's mapper can lose a whole face that the top of the view cuts.
            Placement::Snapped => corners.iter().any(|corner| corner.y < Fix::ZERO),
            Placement::Smooth(_) => true,
        };
        let sampling = if is_fine { Sampling::FineFace } else { Sampling::Snapped };
        self.send(WorldCommand { cel, corners, forced_mode: None, sampling });
    }

    fn angles(&self) -> Angles {
        if self.list.placement.is_smooth() { Angles::Exact } else { Angles::Stepped }
    }

    fn item(&mut self, item: &Item) {
        let actor = match item.owner {
            Owner::Cell(_) => None,
            Owner::Actor(index) => Some(&self.list.actors[usize::from(index)]),
        };
        match (item.part, actor) {
            (Some(part), _) => self.part(part, *item, actor),
            (None, Some(actor)) => self.effect(item, actor),
            (None, None) => {}
        }
    }

    /// Runs a part's draw hook. Scenery has no `actor`.
    fn part(&mut self, id: PartId, mut item: Item, actor: Option<&Actor>) {
        let part = self.program.part(id);
        self.boat_scale = actor.and_then(|actor| actor.boat_scale(part)).or(self.boat_scale);
        let mesh = &mut self.mesh(Some(id));
        let item = &mut item;
        match (part.draw, actor) {
            (DrawHook::Turned | DrawHook::JeepWake, _) => self.draw(mesh, item, Rotation::Turned),
            (DrawHook::Pitched, _) => self.draw(mesh, item, Rotation::Pitched),
            (DrawHook::Leaning, _) => self.draw(mesh, item, Rotation::Leaning),
            (DrawHook::Banked, _) | (DrawHook::Drone, None) => self.draw(mesh, item, Rotation::Banked),
            (DrawHook::DroneShadow, _) => {
                item.pose.variant = 0;
                self.draw(mesh, item, Rotation::Turned);
            }
            (DrawHook::Building, _) => self.building(part, mesh, item),
            (DrawHook::GateWest | DrawHook::GateEast | DrawHook::GateNorth | DrawHook::GateSouth, _) => {
                self.gate(part.draw, mesh, item, actor);
            }
            (DrawHook::Tank, _) => self.tank(mesh, item, actor),
            (DrawHook::Msv, _) => self.msv(mesh, item, actor),
            (DrawHook::Jeep, _) => self.jeep(part, mesh, item, actor),
            (DrawHook::Helicopter, _) => self.helicopter(mesh, item, actor),
            (DrawHook::Rotor, _) => self.rotor(mesh, item, actor),
            (DrawHook::RotorShadow, _) => self.rotor_shadow(mesh, item, actor),
            (DrawHook::HelicopterShadow, _) => self.helicopter_shadow(mesh, item, actor),
            (DrawHook::LiftShaft, _) => self.lift_shaft(mesh, item),
            (DrawHook::LiftPlatform, _) => self.lift_platform(mesh, item, actor),
            (DrawHook::LiftDoors, _) => self.lift_doors(mesh, item, actor),
            (DrawHook::Soldier, Some(actor)) => self.soldier(mesh, item, actor),
            (DrawHook::SoldierSwimming, Some(actor)) => self.swimmer(mesh, item, actor),
            (DrawHook::FlagStanding | DrawHook::FlagCarried, Some(actor)) => self.flag(part.draw, mesh, item, actor),
            (DrawHook::Drone, Some(actor)) => self.drone(mesh, item, actor),
            (DrawHook::Submarine, Some(actor)) => self.submarine(mesh, item, actor),
            (DrawHook::Fixed, _)
            | (DrawHook::Soldier | DrawHook::SoldierSwimming | DrawHook::Submarine, None)
            | (DrawHook::FlagStanding | DrawHook::FlagCarried, None) => self.draw(mesh, item, Rotation::Fixed),
        }
    }
}

/// A copy of an item that faces another way.
fn facing(item: &Item, yaw: Angle) -> Item {
    let mut item = *item;
    item.pose.yaw = yaw;
    item
}
