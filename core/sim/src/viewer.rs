//! The map viewer: a world with no objects and no clock, whose camera follows a point that the player moves.

use openrf_data::math::Vec3;
use openrf_data::{Map, Program};

use crate::camera::Camera;
use crate::scenery::terrain;
use crate::world::CellId;
use crate::{InputWord, Team, World};

/// Pixels a tick.
const SPEED: i32 = 4;
const FAST_SPEED: i32 = 12;

impl World {
    /// Replaces the world with a map to look at. One that could not be read, or laid, shows as bare sand.
    pub fn open_viewer(&mut self, program: &Program, map: Option<&Map>) {
        let laid = map.and_then(|map| {
            let mut world = World::default();
            CellId::all().for_each(|cell| world.grid[cell].set_terrain(terrain::DEEP_WATER));
            world.lay_map(program, map).is_ok().then_some(world)
        });
        *self = World { carry_over: self.carry_over.clone(), ..laid.unwrap_or_default() };
        let first_pad = self.armies.iter().find_map(|army| army.pads.first().copied());
        let army = self.army_mut(Team::FIRST);
        army.camera = Camera::over(first_pad.map_or(Vec3::pixels(64 * 32 + 16, 64 * 32 + 16, 0), CellId::centre));
        army.screen.show_world();
    }

    /// One tick, in which the directions of `input` move the point. Nothing keeps it on the map.
    pub fn step_viewer(&mut self, program: &Program, input: InputWord, fast: bool) {
        let dt = i32::from(std::mem::replace(&mut self.started, true));
        let axis = |less, more| i32::from(input.contains(more)) - i32::from(input.contains(less));
        let way = Vec3::pixels(axis(InputWord::LEFT, InputWord::RIGHT), axis(InputWord::UP, InputWord::DOWN), 0);
        let camera = &mut self.army_mut(Team::FIRST).camera;
        camera.remember_pose();
        camera.move_home(way * (dt * if fast { FAST_SPEED } else { SPEED }));
        camera.move_towards(camera.home_target(), &program.camera, dt);
    }
}
