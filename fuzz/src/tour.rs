//! A state from each screen, each page of the menus, each kind of fade and each stage of the end sequence.

use openrf_app::{App, Boot, Buttons, FrameRate, Pad, Place, Settings, Wanted};
use openrf_data::math::Fix;
use openrf_data::{GameData, MapCatalogue, Players};
use openrf_sim::bunker::{FlyBack, Mode};
use openrf_sim::{Demo, Outcome, Team};

use crate::{Parts, RandomPads, state_of};

/// Left alone, its screen lasts for at least another 20 frames.
pub struct Moment {
    pub name: &'static str,
    pub state: Vec<u8>,
}

/// The way from each moment to the next: a letter taps a button, `-` waits for 60 frames, `.` for 15 and a space
/// for 2. `e` is Select, and `x` destroys the vehicle.
type Route = [(&'static str, &'static str, Place)];

const TO_THE_FIRST_BATTLE: &Route = &[
    ("-", "main menu", Place::Menu),
    ("vvvvb", "names and steering", Place::Menu),
    ("b", "name entry", Place::Menu),
    ("saavvb", "controls", Place::Menu),
    ("avb-", "map viewer", Place::Viewer),
    ("ab", "choice of map", Place::Menu),
    ("b   ", "menu fading out", Place::Menu),
    ("..   ", "level fading in", Place::Level),
    ("-", "bunker", Place::Level),
    ("a", "map window", Place::Level),
];

const THROUGH_THE_PAUSE: &Route = &[
    (".", "swoop", Place::Level),
    ("----e", "map over the battle", Place::Level),
    ("es", "pause", Place::Paused),
    ("vb", "confirmation", Place::Paused),
    ("aa", "first map", Place::Level),
];

const TO_THE_COMPUTER: &Route = &[
    ("-", "results of a win", Place::Menu),
    ("vvb", "signing a best time", Place::Menu),
    ("vbsa^^^b", "best times", Place::Menu),
    ("y", "deleting a row", Place::Menu),
    ("aa^^^b", "choice of opponent", Place::Menu),
    ("vbb---..", "computer setting out", Place::Level),
];

/// The routes are timed for 60, 62.5 and 120 Hz.
pub fn tour(data: &GameData, frame_rate: FrameRate) -> Vec<Moment> {
    let mut guide = Guide {
        app: App::new(data.clone(), Settings { boot: Boot::Intro, frame_rate, ..Settings::default() }),
        moments: vec![],
    };
    let map = data.disc.file(&data.maps.numbered[0].path).unwrap().read_all().unwrap();
    guide.app.add_user_map("own.rfm", || Ok::<_, String>(map));

    guide.watch_intro();
    guide.follow(TO_THE_FIRST_BATTLE);
    guide.walk("ab");
    guide.catch_view_fading("bunker fading out", |mode| matches!(mode, Mode::Launch(_)));
    guide.catch_view_fading("world fading in", |mode| mode == Mode::FadeIn);
    guide.follow(THROUGH_THE_PAUSE);
    guide.detour(|guide| guide.follow(&[("svbvb   ", "pause fading out", Place::Paused)]));
    guide.detour(|guide| {
        guide.follow(&[("x-", "lament over a wreck", Place::Level)]);
        guide.catch_view_fading("world fading under the skull", |mode| mode == Mode::FlyBack(FlyBack::Fading));
    });
    guide.win();
    guide.follow(TO_THE_COMPUTER);
    guide.fight("battle against the computer", 1);
    guide.decide(Outcome::Nobody);
    guide.follow(&[("-.", "darkness after a draw", Place::Ending), ("--", "results of a draw", Place::Menu)]);
    guide.follow(&[("a^^^br", "tallies", Place::Menu)]);
    guide.walk("avvv");
    guide.detour(|guide| {
        // Back to the first level, and round past the player's own map.
        guide.walk("brl^^b-");
        guide.decide(Outcome::Won(Team::FIRST));
        guide.follow(&[(" b-b-", "epilogue", Place::Menu)]);
    });

    guide.detour(|guide| {
        guide.follow(&[("vvvbvl", "skirmish", Place::Menu), ("vvb^", "dialling a seed", Place::Menu)]);
        guide.follow(&[("bs-.b-----", "battle on a random map", Place::Level)]);
    });

    guide.follow(&[("vbrr", "choice of a map for two", Place::Menu), ("b-.", "two bunkers", Place::Level)]);
    for (seed, name) in (2..).zip(["battle for two", "later in the battle for two", "still later"]) {
        guide.fight(name, seed);
    }
    guide.walk("s^bvb");
    guide.wait_for(Place::Attract);
    guide.follow(&[("---------------", "attract mode", Place::Attract)]);
    guide.moments
}

/// On the first map of its kind.
pub fn start_demo(data: &GameData, demo: Demo) -> App {
    let map = if demo.players() == Players::Two { MapCatalogue::FIRST_FOR_TWO } else { 1 };
    App::headless(data.clone(), map, Some(demo)).unwrap()
}

struct Guide {
    app: App,
    moments: Vec<Moment>,
}

impl Guide {
    /// The tour counts in frames of about a sixtieth of a second, each of which is two at 120 Hz.
    fn hold(&mut self, pads: [Pad; 2]) {
        let frames = if self.app.frame_rate() == FrameRate::Hz120 { 2 } else { 1 };
        (0..frames).for_each(|_| _ = self.app.run_frame(pads, Wanted::NOTHING));
    }

    fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.hold(Default::default()));
    }

    /// Gives the frames that it took.
    fn wait_until(&mut self, what: &str, has_come: impl Fn(&App) -> bool) -> usize {
        let frames = (1..10_000).find(|_| {
            self.wait(1);
            has_come(&self.app)
        });
        frames.unwrap_or_else(|| panic!("{what} never came"))
    }

    fn wait_for(&mut self, place: Place) -> usize {
        self.wait_until(&format!("{place:?}"), |app| app.place() == place)
    }

    /// Comes back to the present moment afterwards.
    fn detour<T>(&mut self, go: impl FnOnce(&mut Self) -> T) -> T {
        let start = state_of(&self.app);
        let result = go(self);
        self.app.load_state(&start).unwrap();
        result
    }

    /// A press would skip all of it. The second logo movie ends with a fade of half a second.
    fn watch_intro(&mut self) {
        self.follow(&[(".   ", "first still fading in", Place::Intro), ("-", "first still", Place::Intro)]);
        self.wait_until("a logo movie", App::is_showing_movie);
        self.follow(&[("-", "logo movie", Place::Intro)]);
        let rest = self.detour(|guide| guide.wait_until("the second still", |app| !app.is_showing_movie()));
        self.wait(rest - 26);
        self.follow(&[("", "logo movie fading out", Place::Intro), ("--", "second still", Place::Intro)]);
        self.wait_until("the opening movie", App::is_showing_movie);
        self.follow(&[("--", "opening movie", Place::Intro)]);
        self.wait_for(Place::Menu);
    }

    /// Waits until the first player's view is about half way through its fade in such a mode.
    fn catch_view_fading(&mut self, name: &'static str, is_wanted: impl Fn(Mode) -> bool) {
        self.wait_until(name, |app| {
            let screen = &app.world().army(Team::FIRST).screen;
            is_wanted(screen.mode()) && (Fix(0x6000)..Fix(0xa000)).contains(&screen.fade())
        });
        self.note(name, Place::Level);
    }

    fn note(&mut self, name: &'static str, place: Place) {
        assert_eq!(self.app.place(), place, "{name}");
        self.moments.push(Moment { name, state: state_of(&self.app) });
    }

    fn follow(&mut self, route: &Route) {
        for &(way, name, place) in route {
            self.walk(way);
            self.note(name, place);
        }
    }

    fn walk(&mut self, way: &str) {
        for step in way.chars() {
            let button = match step {
                'a' => Buttons::A,
                'b' => Buttons::B,
                'y' => Buttons::Y,
                'l' => Buttons::L,
                'r' => Buttons::R,
                'e' => Buttons::SELECT,
                'x' => Buttons::SELF_DESTRUCT,
                's' => Buttons::START,
                '^' => Buttons::UP,
                'v' => Buttons::DOWN,
                _ => Buttons::NONE,
            };
            self.hold([button.into(), Pad::default()]);
            self.wait(match step {
                '-' => 59,
                '.' => 14,
                _ => 1,
            });
        }
    }

    /// Plays at random, and stops at the busiest of the later frames.
    fn fight(&mut self, name: &'static str, seed: u32) {
        let mut busiest = (0, Vec::new());
        for (frame, pads) in RandomPads::driver(seed).take(1500).enumerate() {
            self.hold(pads);
            let objects = self.app.world().pool.live().count();
            if frame > 500 && objects >= busiest.0 && self.app.world().outcome.is_none() {
                busiest = (objects + 1, state_of(&self.app));
            }
        }
        self.app.load_state(&busiest.1).unwrap();
        self.wait(1);
        self.note(name, Place::Level);
    }

    fn decide(&mut self, outcome: Outcome) {
        let mut world = self.app.world().clone();
        world.outcome = Some(outcome);
        self.app.load_state(&Parts::open(&state_of(&self.app)).with_world(&world).seal()).unwrap();
    }

    /// The end sequence starts with fades of a second and of half a second, and ends with one of half a second.
    fn win(&mut self) {
        self.decide(Outcome::Won(Team::FIRST));
        let length = self.detour(|guide| guide.wait_for(Place::Menu));
        let stages = [
            (9, "fade out"),
            (78, "banner"),
            (110, "fanfare"),
            (length - 90, "victory movie"),
            (length - 26, "last fade"),
        ];
        let mut now = 0;
        for (frame, name) in stages {
            self.wait(frame - std::mem::replace(&mut now, frame));
            self.note(name, Place::Ending);
        }
        self.wait_for(Place::Menu);
    }
}
