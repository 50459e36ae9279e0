//! What is timed: stretches of play, recorded from the computer player so that they suit any disc.

use super::Effort;
use super::timing::DEPTH;
use anyhow::{Context, Result, ensure};
use openrf_app::{App, Buttons, Pad, Place, STATE_SIZE, Settings, Wanted};
use openrf_computer::{Computer, Strength};
use openrf_data::math::{Angle, Random, Vec3};
use openrf_data::program::effect::RootExplosion;
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Players};
use openrf_sim::enemy::soldier;
use openrf_sim::weapon::debris::{self, Burst, Set};
use openrf_sim::weapon::explosion::{self, Blast};
use openrf_sim::world::{Kind, Look, Model, Slot};
use openrf_sim::{Team, World};

/// A savestate, and what the pads hold in each frame after it.
pub struct Clip {
    /// None for power-on.
    pub state: Option<Vec<u8>>,
    pub input: Vec<[Buttons; 2]>,
}

impl Clip {
    fn from_now(app: &App) -> Result<Self> {
        let mut state = vec![0; STATE_SIZE];
        app.save_state(&mut state)?;
        Ok(Self { state: Some(state), input: Vec::new() })
    }
}

/// Two computer players with pads in their hands.
struct PadPlayers {
    app: App,
    players: [Computer; 2],
}

impl PadPlayers {
    fn new(app: App, seed: u32) -> Self {
        Self { app, players: Team::BOTH.map(|team| Computer::new(team, Strength::Veteran).seeded(seed)) }
    }

    fn choose(&mut self) -> [Buttons; 2] {
        let (world, program, mut buttons) = (self.app.world(), &self.app.data().program, [Buttons::NONE; 2]);
        for team in world.playing_teams().filter(|_| self.app.place() == Place::Level) {
            buttons[team.index()] = self.players[team.index()].think(world, program).into();
        }
        buttons
    }

    fn hold(&mut self, buttons: [Buttons; 2]) {
        self.app.run_frame(buttons.map(Pad::from), Wanted::NOTHING);
    }

    fn play(&mut self) -> [Buttons; 2] {
        let buttons = self.choose();
        self.hold(buttons);
        buttons
    }
}

/// At most `count` items, from all along the list.
pub fn spread<T>(items: impl Iterator<Item = T> + Clone, count: usize) -> impl Iterator<Item = T> {
    let step = items.clone().count().div_ceil(count).max(1);
    items.step_by(step)
}

const CENSUS: [&str; 5] = ["objects", "shots", "explosions", "pieces of debris", "turrets awake"];
type Census = [usize; CENSUS.len()];

fn census(world: &World) -> Census {
    let mut counts = Census::default();
    for slot in world.pool.live() {
        counts[0] += 1;
        match world.pool.kind(slot) {
            Kind::Shot(_) => counts[1] += 1,
            Kind::Explosion(_) => counts[2] += 1,
            Kind::Debris(_) => counts[3] += 1,
            Kind::Turret(_) => counts[4] += 1,
            _ => {}
        }
    }
    counts
}

/// Nothing counts unless both views show the battlefield.
fn census_of_duel(world: &World) -> Census {
    if Team::BOTH.iter().all(|&team| world.vehicle_of(team).is_some()) { census(world) } else { Census::default() }
}

fn total(frames: &[Census]) -> Census {
    frames.iter().fold(Census::default(), |sums, counts| std::array::from_fn(|kind| sums[kind] + counts[kind]))
}

/// A product, so that a stretch must have some of everything.
fn uproar(frames: &[Census]) -> u128 {
    let [objects, kinds @ ..] = total(frames).map(|count| count as u128);
    kinds.iter().fold(objects, |product, count| product * (count + 1))
}

/// The busiest stretch of many duels on the disc's maps, and a description of it.
pub fn busiest_battle(data: &GameData, effort: Effort) -> Result<(Clip, String)> {
    let duel = |(map, seed)| App::headless(data.clone(), map, None).map(|app| PadPlayers::new(app, seed));
    let maps: Vec<_> = spread(data.maps.for_players(Players::Two), effort.maps).map(|entry| entry.number).collect();
    let mut stretches = Vec::new();
    for game in maps.into_iter().cycle().zip(0..effort.maps as u32) {
        let mut players = duel(game)?;
        let frames = (0..effort.patience).map_while(|_| {
            players.play();
            players.app.world().outcome.is_none().then(|| census_of_duel(players.app.world()))
        });
        let frames: Vec<_> = frames.collect();
        let scores = frames
            .windows(effort.battle_frames)
            .zip(0..)
            .step_by(10)
            .map(|(frames, start)| (uproar(frames), game, start));
        stretches.extend(scores.max());
    }
    let busiest = stretches.into_iter().max().filter(|&(score, ..)| score > 0);
    let (_, game @ (map, _), start) = busiest.context("the disc has no map on which two players meet")?;

    let mut players = duel(game)?;
    (0..=start).for_each(|_| _ = players.play());
    let (mut clip, mut frames) = (Clip::from_now(&players.app)?, Vec::new());
    for _ in 0..effort.battle_frames {
        clip.input.push(players.play());
        frames.push(census(players.app.world()));
    }
    let means = total(&frames).into_iter().zip(CENSUS).map(|(total, name)| {
        let mean = total as f64 / effort.battle_frames as f64;
        format!("{mean:.1} {name}")
    });
    let means = means.collect::<Vec<_>>().join(", ");
    Ok((clip, format!("{} frames of map {map}, with on average {means}", effort.battle_frames)))
}

/// A whole sitting from power-on, and each of its movies alone.
pub struct Session {
    pub whole: Clip,
    /// By frame.
    pub stages: Vec<&'static str>,
    pub movies: Vec<Clip>,
    players: PadPlayers,
}

impl Session {
    pub fn record(data: &GameData, effort: Effort) -> Result<Self> {
        const B: Buttons = Buttons::B;
        let (up, down) = (Buttons::UP, Buttons::DOWN);
        let players = PadPlayers::new(App::new(data.clone(), Settings::default()), 0);
        let whole = Clip { state: None, input: Vec::new() };
        let mut session = Self { whole, stages: Vec::new(), movies: Vec::new(), players };
        session.play_through("intro", Place::Intro, effort.patience)?;
        session.tap("main menu", &[Buttons::X])?;
        session.tap("list of maps", &[B, down, down, Buttons::RIGHT, Buttons::LEFT, up, down, Buttons::A])?;
        session.tap("skirmish", &[down, down, down, B, Buttons::Y, Buttons::Y, Buttons::A, up, up, up])?;
        session.tap("start of a level", &[B, B, Buttons::NONE, Buttons::NONE, Buttons::NONE, Buttons::NONE])?;
        session.tap("pause", &[Buttons::START, down, Buttons::START])?;
        session.play_through("battle", Place::Level, effort.patience)?;
        session.play_through("end sequence", Place::Ending, effort.patience)?;
        session.tap("results", &[Buttons::NONE; 6])?;
        Ok(session)
    }

    fn hold(&mut self, stage: &'static str, buttons: [Buttons; 2]) -> Result<()> {
        let was_in_movie = self.players.app.is_showing_movie();
        self.players.hold(buttons);
        self.whole.input.push(buttons);
        self.stages.push(stage);
        match (was_in_movie, self.players.app.is_showing_movie(), self.movies.last_mut()) {
            (false, true, _) => self.movies.push(Clip::from_now(&self.players.app)?),
            (true, _, Some(movie)) => movie.input.push(buttons),
            _ => {}
        }
        Ok(())
    }

    fn tap(&mut self, stage: &'static str, buttons: &[Buttons]) -> Result<()> {
        let frames = buttons.iter().flat_map(|&button| std::iter::once(button).chain([Buttons::NONE; 14]));
        frames.into_iter().try_for_each(|button| self.hold(stage, [button, Buttons::NONE]))
    }

    fn play_through(&mut self, stage: &'static str, place: Place, patience: usize) -> Result<()> {
        for _ in 0..patience {
            if self.players.app.place() != place {
                break;
            }
            let buttons = self.players.choose();
            self.hold(stage, buttons)?;
        }
        Ok(())
    }
}

/// A moment of the battle with exactly so many objects. The added ones are debris, soldiers and dust in both views.
pub fn crowd(data: &GameData, battle: &Clip, objects: usize) -> Result<Clip> {
    let mut app = App::new(data.clone(), Settings::default());
    app.load_state(battle.state.as_ref().context("the battle has no state")?)?;
    let mut sim = app.sim();
    let cx = &mut sim.context();
    let mut random = Random(1);
    let count = |world: &World| world.pool.live().count();
    for turn in 0..4 * objects {
        if count(cx.world()) >= objects {
            break;
        }
        let team = Team::BOTH[turn % 2];
        let centre = cx.world().vehicle_of(team).map(|slot| cx.world().pool[slot].position.on_ground());
        let offset = Vec3::pixels(random.range(128) - 64, random.range(128) - 64, 0);
        let position = centre.unwrap_or(cx.world().army(team).pad.cell.centre()) + offset;
        match turn % 5 {
            0 => {
                let (heading, pitch) = (Angle::ZERO, Angle::ZERO);
                let burst = Burst { set: Set::ON_GROUND, team, position, heading, pitch };
                debris::burst(cx, Model::Vehicle(VehicleKind::Tank, Look::Burst), 0, burst, |_| Vec3::ZERO);
            }
            1 | 2 => _ = explosion::explode(cx, Blast::Root(RootExplosion::SmallDust), team, position),
            _ => _ = soldier::create(cx, team, position),
        }
    }
    for slot in Slot::all() {
        if count(cx.world()) > objects && matches!(cx.world().pool.kind(slot), Kind::Debris(_) | Kind::Remains(_)) {
            cx.destroy(slot);
        }
    }
    ensure!(count(cx.world()) == objects, "the battle cannot be given {objects} objects");
    Ok(Clip { input: battle.input[..DEPTH].to_vec(), ..Clip::from_now(&app)? })
}
