//! An RFM file that is loaded as content.

use libretro_rs::sys::RETRO_ENVIRONMENT_GET_VFS_INTERFACE;
use openrf_app::{App, Buttons, Pad, Place, Role, STATE_SIZE, Settings, Wanted};
use openrf_builtin::maps::{map_file, random_map};
use openrf_data::{Map, Players};
use openrf_disc::MemoryStorage;

use crate::harness::*;

const PATH: &str = "vfs://my maps/Île 100%.RfM";
const HIDDEN: Wanted = Wanted { video: false, audio: false };

fn island(players: Players) -> Map {
    random_map(7, players, 4)
}

fn host_with(map: &Map) -> Host {
    Host::default().and(|host| host.files = MemoryStorage::default().with(PATH, map_file(map)))
}

/// A battle's difficulty and players tell the island from the first maps of the campaign.
#[track_caller]
fn assert_is_on(state: &[u8], map: &Map) {
    let mut app = App::new(builtin(), Settings::default());
    app.load_state(state).unwrap();
    let world = app.world();
    assert_eq!(app.place(), Place::Level);
    assert_eq!((world.difficulty, world.playing_teams().count()), (map.difficulty, map.players.count()));
}

#[test]
fn a_map_plays_from_the_first_frame_and_again_after_a_reset() {
    for map in [Players::One, Players::Two].map(island) {
        let mut core = Core::with_content(host_with(&map), Some(PATH));
        core.wait(1);
        let start = core.state();
        assert_is_on(&start, &map);
        core.launch();
        assert!(core.picture().colours() > 30);
        core.reset();
        core.wait(1);
        assert!(core.state() == start);
        let host = core.host();
        assert!(host.messages.is_empty() && host.open_handles == 0, "{:?}", host.messages);
    }
}

#[test]
fn a_map_plays_without_a_vfs_and_its_state_opens_without_the_file() {
    let (folder, map) = (tempfile::tempdir().unwrap(), island(Players::One));
    let path = folder.path().join("island.rfm");
    std::fs::write(&path, map_file(&map)).unwrap();
    let no_vfs = Host::default().and(|host| host.refused = vec![RETRO_ENVIRONMENT_GET_VFS_INTERFACE]);
    let mut core = Core::with_content(no_vfs, path.to_str());
    core.wait(1);
    core.launch();
    let saved = core.state();
    assert_is_on(&saved, &map);
    let mut elsewhere = Core::playing(&[]);
    assert!(elsewhere.restore(&saved));
    let [here, there] = [&mut core, &mut elsewhere].map(|core| {
        core.connect();
        core.hold(Buttons::UP, 20);
        core.state()
    });
    assert!(here == there);
}

#[test]
fn netplay_peers_whose_files_have_other_names_stay_in_step_through_a_reset() {
    let map = island(Players::Two);
    let state = |app: &App| {
        let mut state = vec![0; STATE_SIZE];
        app.save_state(&mut state).unwrap();
        state
    };
    let [mut host, mut guest] = [("duel.rfm", Role::Host), ("duel (1).rfm", Role::Guest)].map(|(name, role)| {
        let mut app = App::with_map_as_content(builtin(), name, map.clone(), Settings::default()).unwrap();
        app.run_frame([Pad::default(); 2], HIDDEN);
        app.set_netplay(Some(role));
        app
    });
    guest.load_state(&state(&host)).unwrap();
    for app in [&mut host, &mut guest] {
        app.reset_in_step();
        app.run_frame([Pad::default(); 2], HIDDEN);
        assert_eq!(app.next_message(), None);
    }
    assert_is_on(&state(&guest), &map);
    assert!(state(&host) == state(&guest));
}
