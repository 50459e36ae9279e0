//! All that an object can do to the world, and the only way in which it can.
//!
//! A [`Context`] shows the whole world, but changes it only through the operations in this module: create and
//! destroy (`lifecycle`), move (`movement`), damage (`reaction`), play a sound (`sound`), wait (`timers`) and draw a
//! random number. The state of one kind of thing is lent only to that kind's own module (`ownership`).
//!
//! Every operation takes effect at once, and may run other objects' code before it returns: a move can set off a
//! mine, whose explosion needs a slot, which destroys the oldest remains. The original's results depend on that order.

mod lifecycle;
mod movement;
mod ownership;
mod reaction;
mod sound;
mod timers;

pub(crate) use ownership::define_key;

use openrf_audio::Audio;
use openrf_data::math::Vec3;
use openrf_data::{GameData, Program};

use self::movement::Contacts;
use crate::camera::Camera;
use crate::collision::Water;
use crate::dashboard::Notice;
use crate::rules::music::Signals;
use crate::world::{Body, Cell, CellId, Model, Slot, Team, Tick, World};
use crate::{Jolt, Outcome};

/// What a step's objects report, for the music and the rumble that follow them.
#[derive(Clone, Debug, Default)]
pub struct StepEvents {
    pub(crate) music: Signals,
    pub(crate) jolts: [Jolt; 2],
    /// By team, under a cheat.
    pub(crate) is_invulnerable: [bool; 2],
}

pub struct Context<'a> {
    world: &'a mut World,
    audio: &'a mut Audio,
    data: &'a GameData,
    events: &'a mut StepEvents,
    contacts: Contacts<'a>,
}

impl<'a> Context<'a> {
    #[inline]
    pub fn new(world: &'a mut World, audio: &'a mut Audio, data: &'a GameData, events: &'a mut StepEvents) -> Self {
        Context { world, audio, data, events, contacts: Contacts::default() }
    }

    #[inline]
    pub fn world(&self) -> &World {
        self.world
    }

    #[inline]
    pub fn program(&self) -> &'a Program {
        &self.data.program
    }

    #[inline]
    pub(crate) fn now(&self) -> Tick {
        self.world.now
    }

    /// The ticks that this step covers: 0 in a level's first step, and 1 after it.
    #[inline]
    pub(crate) fn dt(&self) -> i32 {
        self.world.dt
    }

    #[inline]
    pub(crate) fn body(&self, slot: Slot) -> Body {
        self.world.pool[slot]
    }

    /// A position that is changed here touches nothing, and leaves the object in its old cell.
    #[inline]
    pub(crate) fn body_mut(&mut self, slot: Slot) -> &mut Body {
        &mut self.world.pool[slot]
    }

    #[inline]
    pub(crate) fn position(&self, slot: Slot) -> Vec3 {
        self.world.pool[slot].position
    }

    /// For an object that has jumped, so that no picture shows it on the way.
    pub(crate) fn forget_previous_pose(&mut self, slot: Slot) {
        self.world.previous_poses.forget(slot);
    }

    pub(crate) fn water_under(&self, slot: Slot) -> Water {
        self.world.water_under(self.program(), slot)
    }

    #[inline]
    pub(crate) fn set_model(&mut self, slot: Slot, model: Model) {
        self.world.pool.set_model(slot, model);
    }

    #[inline]
    pub(crate) fn set_parent(&mut self, slot: Slot, parent: Option<Slot>) {
        self.world.pool.set_parent(slot, parent);
    }

    #[inline]
    pub(crate) fn cell_mut(&mut self, cell: CellId) -> &mut Cell {
        &mut self.world.grid[cell]
    }

    pub(crate) fn place_scenery(&mut self, cell: CellId, number: u8, team: Team) {
        self.world.place_scenery(self.program(), cell, number, team);
    }

    /// A number below `count`, from exactly one draw of the game's generator.
    #[inline]
    pub(crate) fn random_below(&mut self, count: i32) -> i32 {
        self.world.carry_over.random.range(count)
    }

    pub(crate) fn camera_mut(&mut self, team: Team) -> &mut Camera {
        &mut self.world.army_mut(team).camera
    }

    pub(crate) fn jolt(&mut self, team: Team, jolt: Jolt) {
        let strongest = &mut self.events.jolts[team.index()];
        *strongest = jolt.max(*strongest);
    }

    pub(crate) fn is_invulnerable(&self, team: Team) -> bool {
        self.events.is_invulnerable[team.index()]
    }

    pub(crate) fn tell_dashboard(&mut self, team: Team, notice: Notice) {
        self.world.tell_dashboard(self.data, team, notice);
    }

    pub(crate) fn music_signals(&mut self) -> &mut Signals {
        &mut self.events.music
    }

    pub(crate) fn end_game(&mut self, outcome: Outcome) {
        self.world.outcome = Some(outcome);
    }
}
