//! A battle to test in.

use std::sync::{Arc, LazyLock};

use openrf_audio::Audio;
pub use openrf_data::math::{Angle, Fix, Vec3};
pub use openrf_data::program::sound::SoundId;
pub use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Map, Program, Sample};
use openrf_sim::bunker::Mode;
use openrf_sim::camera::CameraPose;
use openrf_sim::vehicle::{self, Phase, VehicleState};
use openrf_sim::view::VisibilityBuffers;
pub use openrf_sim::weapon::explosion::Blast;
use openrf_sim::world::Body;
pub use openrf_sim::world::{CellId, Kind, Model, Slot};
use openrf_sim::{Context, Jolt, Setup, Sim, StepEvents, World};
pub use openrf_sim::{InputWord, Team};

/// The built-in program with no art, and a moment of silence for each sample.
static DATA: LazyLock<Arc<GameData>> = LazyLock::new(|| {
    let program = openrf_data::import::import(&openrf_builtin::program()).unwrap().program;
    let silence = Sample { rate: 11_025, data: vec![0; 64] };
    let samples = vec![Some(silence); program.sounds.samples.len()];
    Arc::new(GameData { program, samples, ..GameData::default() })
});

static FIELD: LazyLock<Map> = LazyLock::new(|| field_with(&[('h', 64, 40), ('F', 4, 4)]));
static DUEL: LazyLock<Map> = LazyLock::new(|| field_with(&[('h', 64, 40), ('F', 4, 4), ('H', 80, 40), ('f', 8, 4)]));

/// The centre of cell (64, 64), far from everything.
pub const OPEN_GROUND: Vec3 = Vec3::pixels(2064, 2064, 0);

pub fn program() -> &'static Program {
    &DATA.program
}

/// Compiles a map's text. The drawing is centred in a sea.
pub fn map(text: &str) -> Map {
    openrf_builtin::maps::compile(text.as_bytes()).unwrap().map
}

/// Sand from edge to edge, with no drones or mines, and these characters of the legend at these columns and rows.
pub fn field_with(marks: &[(char, usize, usize)]) -> Map {
    let mut rows = vec![['.'; Map::MAX_SIDE]; Map::MAX_SIDE];
    for &(mark, column, row) in marks {
        rows[row][column] = mark;
    }
    let drawing: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
    map(&format!("drones: 0\nmines: 0\nmap:\n{drawing}"))
}

pub fn cell(column: i32, row: i32) -> CellId {
    CellId::new(column, row).unwrap()
}

#[derive(Clone)]
pub struct Battle {
    pub world: World,
    pub audio: Audio,
    pub visibility: VisibilityBuffers,
    pub events: StepEvents,
    pub data: Arc<GameData>,
}

impl Battle {
    /// As at power-on, with no level.
    pub fn idle() -> Battle {
        Battle {
            world: World::default(),
            audio: Audio::default(),
            visibility: VisibilityBuffers::default(),
            events: StepEvents::default(),
            data: DATA.clone(),
        }
    }

    /// A level that has had its first step, in which no time passes.
    pub fn on(map: &Map) -> Battle {
        let mut battle = Battle::idle();
        battle.sim().start_level(map, &Setup::default()).unwrap();
        battle.wait(1);
        battle
    }

    /// One player on open sand: the pad is cell (64, 40), and the flag building (4, 4).
    pub fn field() -> Battle {
        Battle::on(&FIELD)
    }

    /// As [`Battle::field`], with the second player's pad at (80, 40) and the first's flag building at (8, 4).
    pub fn duel() -> Battle {
        Battle::on(&DUEL)
    }

    pub fn sim(&mut self) -> Sim<'_> {
        Sim::new(&mut self.world, &mut self.audio, &self.data, &mut self.visibility)
    }

    /// For doing what an object could do in a step.
    pub fn cx(&mut self) -> Context<'_> {
        Context::new(&mut self.world, &mut self.audio, &self.data, &mut self.events)
    }

    /// Plays one tick, after which every sound that is not a loop has run out.
    pub fn step(&mut self, words: [InputWord; 2]) -> [Jolt; 2] {
        self.audio.advance(&self.data, 706, None, None);
        self.sim().step(words)
    }

    /// The first player holds `word` for so many ticks.
    pub fn hold(&mut self, word: InputWord, ticks: u32) {
        for _ in 0..ticks {
            self.step([word, InputWord::NONE]);
        }
    }

    pub fn wait(&mut self, ticks: u32) {
        self.hold(InputWord::NONE, ticks);
    }

    /// The first player holds `word` until `done`. Gives the ticks that it took, which must be at most `limit`.
    #[track_caller]
    pub fn hold_until(&mut self, word: InputWord, limit: u32, mut done: impl FnMut(&Battle) -> bool) -> u32 {
        for ticks in 0..=limit {
            if done(self) {
                return ticks;
            }
            self.hold(word, 1);
        }
        panic!("still waiting after {limit} ticks");
    }

    #[track_caller]
    pub fn wait_until(&mut self, limit: u32, done: impl FnMut(&Battle) -> bool) -> u32 {
        self.hold_until(InputWord::NONE, limit, done)
    }

    /// Puts a team's vehicle straight into play. It gets its fuel and ammunition in the next step.
    pub fn spawn(&mut self, team: Team, kind: VehicleKind, position: Vec3, heading: Angle) -> Slot {
        let army = self.world.army_mut(team);
        *army.screen.mode_mut() = Mode::Playing;
        *army.screen.fade_mut() = Fix::ONE;
        army.listener.gain = Fix::ONE;
        vehicle::create(&mut self.cx(), team, kind, position, heading).unwrap()
    }

    /// A vehicle of the first player's that has finished starting up, and stands or hovers at rest over a point.
    pub fn ready(&mut self, kind: VehicleKind, position: Vec3, heading: Angle) -> Slot {
        let slot = self.spawn(Team::FIRST, kind, cell(64, 42).centre(), Angle::SOUTH);
        let running = [Phase::Turret, Phase::Rack, Phase::Driving, Phase::Airborne].map(Some);
        self.wait_until(400, |battle| running.contains(&battle.vehicle_state().phase()));
        self.put(slot, position.with_z(self.body(slot).position.z));
        self.world.pool[slot].heading = heading;
        self.world.pool[slot].speed = Fix::ZERO;
        let camera = &mut self.world.army_mut(Team::FIRST).camera;
        camera.snap(CameraPose::over(position, camera.pose().height));
        slot
    }

    /// Moves an object without its touching anything.
    pub fn put(&mut self, slot: Slot, position: Vec3) {
        self.world.pool[slot].position = position;
        self.world.link(slot);
    }

    pub fn place(&mut self, scenery: u8, cell: CellId, team: Team) {
        self.world.place_scenery(&self.data.program, cell, scenery, team);
    }

    /// Gives whole rows of the map a terrain.
    pub fn cover(&mut self, rows: std::ops::Range<i32>, terrain: u8) {
        for cell in CellId::all().filter(|cell| rows.contains(&cell.row())) {
            self.world.grid[cell].set_terrain(terrain);
        }
    }

    /// This battle's own copy.
    pub fn program_mut(&mut self) -> &mut Program {
        &mut Arc::make_mut(&mut self.data).program
    }

    pub fn body(&self, slot: Slot) -> Body {
        self.world.pool[slot]
    }

    /// Of the first player's view.
    pub fn mode(&self) -> Mode {
        self.world.army(Team::FIRST).screen.mode()
    }

    /// The first player's.
    pub fn vehicle_state_mut(&mut self) -> &mut VehicleState {
        &mut self.world.army_mut(Team::FIRST).vehicle_state
    }

    /// The first player's.
    pub fn vehicle_state(&self) -> &VehicleState {
        &self.world.army(Team::FIRST).vehicle_state
    }

    /// The live objects of a kind.
    pub fn objects(&self, is_wanted: impl Fn(&Kind) -> bool) -> Vec<Slot> {
        self.world.pool.live().filter(|&slot| is_wanted(self.world.pool.kind(slot))).collect()
    }

    pub fn has_explosion(&self, blast: Blast) -> bool {
        !self.objects(|kind| matches!(kind, Kind::Explosion(explosion) if explosion.blast() == blast)).is_empty()
    }

    /// Takes every free slot with something that does nothing.
    pub fn fill_pool(&mut self) {
        while self.inert(Vec3::pixels(100, 4000, 0)).is_some() {}
    }

    /// An object with no shape and no behaviour.
    pub fn inert(&mut self, position: Vec3) -> Option<Slot> {
        self.cx().create(Kind::Remains(Default::default()), Model::None, Team::NEUTRAL, position)
    }

    /// Whether a sound began in the latest step, or is a loop that is still going.
    pub fn hears(&self, sound: SoundId) -> bool {
        self.audio.effects.instances().iter().any(|instance| instance.sound == sound)
    }
}
