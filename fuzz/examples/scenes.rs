//! Writes what `make cross` plays on every platform: discs, states, and commands for `scripts/cross/frontend.c`.
//! `play.txt` plays each scene and saves its last state, and `resume.txt` plays on from those states.
//!
//! Usage: scenes FOLDER ZIPPED_DISC

use std::fs;
use std::iter::repeat_n;
use std::path::PathBuf;

use openrf_app::{App, Boot, Buttons, FrameRate, Pad, Place, Settings, Wanted};
use openrf_builtin::master;
use openrf_data::GameData;
use openrf_disc::Disc;
use openrf_fuzz::{Moment, RandomPads, start_demo, state_of, tour};
use openrf_sim::{Demo, Rules};

/// Past the last cue of every script.
const DEMO_FRAMES: usize = 1300;
const BATTLE_FRAMES: usize = 2000;
const SHORT_FRAMES: usize = 50;

/// Some of these letters are in no Western code page of Windows.
const DISCS: &str = "100% jeux d'été, Łódź";
const IMAGE: &str = "Feu à volonté (piste 1).bin";
/// The frontend runs in a folder beside this one.
const HERE: &str = "../scenes";

/// The values of `openrf_resolution`, `openrf_aspect`, `openrf_dashboard`, `openrf_smoothing` and `openrf_language`.
type Look = [&'static str; 5];
const LOOKS: [Look; 4] = [
    ["640x480", "4:3", "bar", "enabled", "en"],
    ["320x240", "4:3", "bar", "disabled", "fr"],
    ["960x720", "16:9", "overlay", "enabled", "de"],
    ["1280x960", "16:10", "bar", "disabled", "es"],
];

type Input = Vec<[Pad; 2]>;

fn main() {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, zipped_disc] = arguments.try_into().expect("a folder and a zipped disc are named");
    let mut script = Script { folder, play: Vec::new(), resume: Vec::new(), scenes: 0 };
    let files = openrf_builtin::files();
    let image = master::iso_image("OPENRF", &files).unwrap();
    let [sheet, zip, copy] = ["Feu à volonté.cue", "Zippé.zip", "Copié"].map(|name: &str| format!("{DISCS}/{name}"));
    script.write(&sheet, master::cue_sheet(IMAGE));
    script.write(&format!("{DISCS}/{IMAGE}"), master::raw_image(&image));
    script.write(&zip, fs::read(zipped_disc).unwrap());
    files.iter().for_each(|(path, bytes)| script.write(&format!("{copy}/{path}"), bytes));
    let data = GameData::load(Disc::from_image(image).unwrap()).unwrap();

    script.play.push("option openrf_boot 1p".into());
    let program = format!("{copy}/{}", openrf_data::paths::PROGRAM);
    for (name, path) in [("no content", None), ("a zip file", Some(zip)), ("a copied folder", Some(program))] {
        script.play.push(path.map_or("load".into(), |path| format!("load {HERE}/{path}")));
        script.run(name, &driving(1, 500));
    }

    let load = format!("load {HERE}/{sheet}");
    script.play.extend(["option openrf_boot intro".into(), load.clone()]);
    script.resume.push(load);
    script.run("from power-on through the intro", &waiting(BATTLE_FRAMES));
    add_battles(&mut script, &data);
    add_tour(&mut script, &data);

    script.write("play.txt", script.play.join("\n") + "\n");
    script.write("resume.txt", script.resume.join("\n") + "\n");
}

fn add_battles(script: &mut Script, data: &GameData) {
    for demo in Demo::ALL {
        let state = state_of(&start_demo(data, demo));
        script.scene(&format!("demo {}", demo.name()), &state, LOOKS[1], &waiting(DEMO_FRAMES));
    }

    for (rules, map) in [Rules::Reference, Rules::Original].into_iter().flat_map(|rules| [(rules, 1), (rules, 101)]) {
        let app = App::in_level(data.clone(), map, None, Settings { rules, ..Settings::default() }).unwrap();
        let name = format!("map {map} under the rules {rules:?}");
        script.scene(&name, &state_of(&app), LOOKS[0], &driving(map.into(), BATTLE_FRAMES));
    }

    let mut app = App::new(data.clone(), Settings { boot: Boot::Title, ..Settings::default() });
    let (state, mut frames) = (state_of(&app), 0);
    for is_attract in [false, true] {
        while (app.place() == Place::Attract) == is_attract {
            app.run_frame(Default::default(), Wanted::NOTHING);
            frames += 1;
        }
    }
    script.scene("the computer's attract game", &state, LOOKS[0], &waiting(frames));
}

fn add_tour(script: &mut Script, data: &GameData) {
    let moments = tour(data, FrameRate::Hz60);
    for (seed, Moment { name, state }) in (0..).zip(&moments) {
        script.scene(name, state, LOOKS[seed as usize % LOOKS.len()], &driving(seed, SHORT_FRAMES));
    }
    let state = |name| &moments.iter().find(|moment| moment.name == name).expect(name).state;
    let against_the_computer = state("computer setting out");
    script.scene("a long battle against the computer", against_the_computer, LOOKS[2], &driving(1, BATTLE_FRAMES));

    // The tour's own skirmish comes with its map. Here each platform makes one.
    let tap = |button: Buttons| [vec![[button.into(), Pad::default()]], waiting(75)].concat();
    let input = [tap(Buttons::B), tap(Buttons::START), tap(Buttons::B), driving(2, BATTLE_FRAMES)].concat();
    let (dialling, mut app) = (state("dialling a seed"), App::new(data.clone(), Settings::default()));
    app.load_state(dialling).unwrap();
    input.iter().for_each(|&pads| _ = app.run_frame(pads, Wanted::NOTHING));
    assert_eq!(app.place(), Place::Level, "these presses start a skirmish");
    script.scene("a skirmish from its menu", dialling, LOOKS[0], &input);
}

fn waiting(frames: usize) -> Input {
    repeat_n(Default::default(), frames).collect()
}

fn driving(seed: u32, frames: usize) -> Input {
    RandomPads::driver(seed).take(frames).collect()
}

struct Script {
    folder: PathBuf,
    play: Vec<String>,
    resume: Vec<String>,
    scenes: usize,
}

impl Script {
    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn run(&mut self, name: &str, input: &Input) {
        self.play.extend(run_commands(input));
        self.play.push(format!("report {name}"));
    }

    fn scene(&mut self, name: &str, state: &[u8], look: Look, input: &Input) {
        self.scenes += 1;
        let file = format!("states/{}.state", self.scenes);
        self.write(&file, state);
        let options = ["resolution", "aspect", "dashboard", "smoothing", "language"].into_iter().zip(look);
        self.play.extend(options.map(|(key, value)| format!("option openrf_{key} {value}")));
        self.play.push(format!("restore {HERE}/{file}"));
        self.run(name, input);
        self.play.push(format!("save {file}"));

        self.resume.push(format!("restore {file}"));
        self.resume.extend(run_commands(&waiting(5)));
        self.resume.push(format!("report after {name}"));
    }
}

fn run_commands(input: &Input) -> impl Iterator<Item = String> {
    input.chunk_by(|one, next| one == next).map(|frames| {
        let [first, second] = frames[0].map(|Pad { buttons, stick }| format!("{} {} {}", buttons.0, stick.x, stick.y));
        format!("run {} {first} {second}", frames.len())
    })
}
