//! Building a level from a map.

use openrf_data::math::Random;
use openrf_data::program::scenery::TileRole;
use openrf_data::{Map, Program};

use super::Pad;
use crate::camera::Camera;
use crate::demo::{self, DemoRun};
use crate::rules::minefield;
use crate::scenery::terrain;
use crate::world::{CellId, Team, World};
use crate::{Demo, Rules, Sim, Steering, bunker};

/// The choices that a level starts with, besides its map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub steering: [Steering; 2],
    pub rules: Rules,
    pub demo: Option<Demo>,
    /// Added to the generator's state, so that the first flag is not always in the same building.
    pub seed_offset: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("the map has no home pad for player {}", .0.index() + 1)]
    NoPad(Team),
    #[error("the map has no flag building for player {} to attack", .0.other().index() + 1)]
    NoFlagSite(Team),
    #[error("the map uses tile {0}, which this disc's program does not define properly")]
    BadTile(u8),
}

impl World {
    /// Lays a map's tiles and bridges, centred, and notes its pads and flag sites.
    pub(crate) fn lay_map(&mut self, program: &Program, map: &Map) -> Result<(), LevelError> {
        let corner = |side: usize| (CellId::SIDE - side as i32) >> 1;
        for (index, &byte) in map.tiles.iter().enumerate().take(map.width * map.height) {
            let (column, row) = ((index % map.width) as i32, (index / map.width) as i32);
            if let Some(cell) = CellId::new(corner(map.width) + column, corner(map.height) + row) {
                self.lay_tile(program, cell, byte)?;
            }
        }
        let side = CellId::SIDE as usize;
        let cell = |index: usize| CellId(index as u16);
        terrain::lay_bridges(
            self,
            (side, side * side),
            |world, index| world.grid[cell(index)].terrain(),
            |world, start, index, deck| world.place_scenery(program, cell(index), deck, world.grid[cell(start)].team()),
        );
        self.grid.make_jitter(&map.tiles);
        self.grid.find_stretches();
        Ok(())
    }

    fn lay_tile(&mut self, program: &Program, cell: CellId, byte: u8) -> Result<(), LevelError> {
        let tiles = &program.terrain.tiles;
        let Some(tile) = tiles.get(usize::from(byte)).unwrap_or(&tiles[0]) else {
            self.grid[cell].set_terrain(0);
            return Ok(());
        };
        if tile.terrain >= 128 || usize::from(tile.scenery) >= program.terrain.scenery.len() {
            return Err(LevelError::BadTile(byte));
        }
        let team = Team(tile.team);
        self.grid[cell].set_terrain(tile.terrain);
        if tile.scenery != 0 {
            self.place_scenery(program, cell, tile.scenery, team);
        }
        match tile.role.filter(|_| Team::BOTH.contains(&team)) {
            Some(TileRole::HomePad) => {
                let army = &mut self.armies[team.index()];
                if army.pads.try_push(cell).is_ok() {
                    let chosen = army.pads[self.carry_over.random.range(army.pads.len() as i32) as usize];
                    army.pad = Pad { cell: chosen, terrain: self.grid[cell].terrain() };
                }
            }
            Some(TileRole::FlagSite) => self.grid.add_flag_site(team, cell),
            None => {}
        }
        Ok(())
    }

    /// The world as the map leaves it, before anything lives in it.
    fn next_level(&self, program: &Program, map: &Map, setup: &Setup) -> Result<World, LevelError> {
        let mut world = World {
            carry_over: self.carry_over.clone(),
            players: map.players,
            difficulty: map.difficulty,
            rules: setup.rules,
            ..World::default()
        };
        world.carry_over.random.0 = world.carry_over.random.0.wrapping_add(setup.seed_offset);
        // The original means to flood the whole grid, but fills only the first cell.
        world.grid[CellId(0)].set_terrain(terrain::DEEP_WATER);
        world.lay_map(program, map)?;
        for team in world.playing_teams() {
            if world.army(team).pads.is_empty() {
                return Err(LevelError::NoPad(team));
            }
            if world.grid.flag_sites(team.other()).is_empty() {
                return Err(LevelError::NoFlagSite(team.other()));
            }
        }
        // The original borrows the generator for the jitter, and restores it from a draw instead of from its state.
        world.carry_over.random = Random(world.carry_over.random.draw());
        let counts = &map.counts;
        let stock = [
            counts.tanks.unwrap_or(3),
            counts.jeeps.unwrap_or(8),
            counts.msvs.unwrap_or(3),
            counts.helicopters.unwrap_or(3),
        ];
        let drones = counts.drones.unwrap_or(program.enemies.drones_by_difficulty[usize::from(map.difficulty.min(8))]);
        for team in [Team::SECOND, Team::FIRST] {
            let sites = world.grid.flag_sites(team);
            let army = &mut world.armies[team.index()];
            if !sites.is_empty() {
                army.hiding_cell = sites.get(world.carry_over.random.pick(sites.len() as u32) as usize).copied();
            }
            army.buildings_until_flag = sites.len() as i32 / 2;
            army.stock = stock;
            army.starting_stock = stock;
            army.mine_reserve = program.vehicles.mine_reserve;
            army.steering = setup.steering[team.index()];
            army.camera = Camera::over(army.pad.cell.centre());
            army.provide_drones(drones);
        }
        Ok(world)
    }
}

impl Sim<'_> {
    /// Replaces the world with a new level. A map that is refused changes nothing.
    pub fn start_level(&mut self, map: &Map, setup: &Setup) -> Result<(), LevelError> {
        *self.world = self.world.next_level(self.program(), map, setup)?;
        minefield::scatter(&mut self.context(), map.counts.mines);
        for team in self.world.playing_teams() {
            bunker::enter_selection(&mut self.context(), team);
        }
        self.world.demo = setup.demo.map(DemoRun::new);
        demo::set_up(&mut self.context());
        self.start_sound();
        Ok(())
    }
}
