//! What any frontend may expect of the library.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{c_uint, c_void};
use std::process::Command;
use std::{fs, mem, ptr};

use libretro_rs::sys::*;
use openrf_app::Buttons;

use crate::harness::*;

fn binutil(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).arg(library_path()).output().expect(program);
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_library_exports_the_abi_and_nothing_else() {
    let symbols = binutil("nm", &["--dynamic", "--defined-only", "--format=just-symbols"]);
    assert!(symbols.lines().all(|symbol| symbol.starts_with("retro_")), "{symbols}");
    assert_eq!(symbols.lines().count(), 25);
}

#[test]
fn the_library_needs_only_the_c_runtime() {
    let headers = binutil("objdump", &["-p"]);
    let needed: Vec<_> = headers.lines().filter_map(|line| line.trim().strip_prefix("NEEDED")).map(str::trim).collect();
    let runtime = ["libc.", "libm.", "libdl.", "libpthread.", "libgcc_s.", "ld-linux"];
    assert!(needed.contains(&"libc.so.6"));
    assert!(needed.iter().all(|name| runtime.iter().any(|part| name.starts_with(part))), "{needed:?}");
}

/// The fields of `openrf_libretro.info`. Every line but a comment must be `key = "value"`, and no key may come twice.
fn info_file() -> BTreeMap<String, String> {
    let file = fs::read_to_string(repository("openrf_libretro.info")).unwrap();
    let mut fields = BTreeMap::new();
    for line in file.split('\n').filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (key, value) = line.strip_suffix('"').and_then(|line| line.split_once(" = \"")).expect(line);
        assert!(!value.contains('"'), "RetroArch ends a value at its first quote: {line}");
        assert!(fields.insert(key.into(), value.into()).is_none(), "{key} comes twice");
    }
    fields
}

/// Every environment call that the core makes up to its first frame, also those that [`Host`] does not know.
fn environment_calls() -> BTreeSet<c_uint> {
    thread_local!(static CALLS: RefCell<BTreeSet<c_uint>> = RefCell::default());
    unsafe extern "C" fn record(command: c_uint, data: *mut c_void) -> bool {
        CALLS.with_borrow_mut(|calls| calls.insert(command));
        if command == RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION {
            unsafe { *data.cast::<c_uint>() = 2 };
        }
        [RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, RETRO_ENVIRONMENT_SET_PIXEL_FORMAT].contains(&command)
    }
    let mut core = Core::new(Host::default());
    call!(core, retro_set_environment(Some(record) => retro_environment_t));
    assert!(core.load(None));
    core.wait(1);
    CALLS.take()
}

/// The least that rewind, run-ahead and netplay need: a core that has never run goes on from a state as its maker does.
fn replays_a_state(core: &mut Core) -> bool {
    core.wait(5);
    let mut other = Core::playing(&[]);
    other.restore(&core.state()) && other.wait(5)[4].video == core.wait(5)[4].video && other.state() == core.state()
}

#[test]
fn the_info_file_says_what_the_core_reports() {
    let info = info_file();
    let mut core = Core::playing(&[]);
    let mut system: retro_system_info = unsafe { mem::zeroed() };
    call!(core, retro_get_system_info(&raw mut system => *mut retro_system_info));
    assert_eq!(call!(core, retro_api_version() -> c_uint), RETRO_API_VERSION);
    assert_eq!(info["corename"], unsafe { text(system.library_name) });
    assert_eq!(info["supported_extensions"], unsafe { text(system.valid_extensions) });
    assert_eq!(Some(&*info["display_version"]), unsafe { text(system.library_version) }.split(' ').next());
    assert_eq!(info["savestate_features"], if replays_a_state(&mut core) { "deterministic" } else { "basic" });

    let calls = environment_calls();
    let asks = |commands: &[c_uint]| commands.iter().any(|command| calls.contains(command));
    let has_version_2 = asks(&[RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2_INTL]);
    assert_eq!(info["core_options_version"], if has_version_2 { "2.0" } else { "1.0" });
    let disk_control = [RETRO_ENVIRONMENT_SET_DISK_CONTROL_INTERFACE, RETRO_ENVIRONMENT_SET_DISK_CONTROL_EXT_INTERFACE];
    let (saves, states) = (!core.save_ram().is_empty(), core.state_size() > 0);
    let host = core.host();
    for (key, reported) in [
        ("needs_fullpath", system.need_fullpath),
        ("supports_no_game", host.supports_no_game),
        // RetroArch lists such a core under Contentless Cores, and starts it from there with no game.
        ("single_purpose", host.supports_no_game),
        ("libretro_saves", saves),
        ("savestate", states),
        ("input_descriptors", !host.described.is_empty()),
        ("core_options", !host.declared.is_empty()),
        ("memory_descriptors", asks(&[RETRO_ENVIRONMENT_SET_MEMORY_MAPS])),
        ("load_subsystem", asks(&[RETRO_ENVIRONMENT_SET_SUBSYSTEM_INFO])),
        ("hw_render", asks(&[RETRO_ENVIRONMENT_SET_HW_RENDER])),
        ("disk_control", asks(&disk_control)),
    ] {
        assert_eq!(info[key], reported.to_string(), "{key}");
    }
    let is_private = asks(&[RETRO_ENVIRONMENT_GET_CAMERA_INTERFACE, RETRO_ENVIRONMENT_GET_LOCATION_INTERFACE]);
    assert_eq!(info["permissions"].is_empty(), !is_private);
}

/// The fields and their forms are those of libretro-super's `00_example_libretro.info`. Left out are the ones for
/// firmware and a graphics API, which the core does not need, and the optional `database` and `notes`.
#[test]
fn the_info_file_has_the_form_that_libretro_lists_cores_by() {
    let texts = "display_name authors supported_extensions corename categories license display_version manufacturer \
        systemname systemid savestate_features core_options_version description";
    let switches = "supports_no_game single_purpose savestate libretro_saves cheats input_descriptors \
        memory_descriptors core_options load_subsystem hw_render needs_fullpath disk_control is_experimental";
    let info = info_file();
    let expected: BTreeSet<_> = texts.split(' ').chain(switches.split(' ')).chain(["permissions"]).collect();
    assert_eq!(info.keys().map(String::as_str).collect::<BTreeSet<_>>(), expected);
    texts.split(' ').for_each(|key| assert!(!info[key].is_empty(), "{key}"));
    switches.split(' ').for_each(|key| assert!(info[key].parse::<bool>().is_ok(), "{key}"));

    assert_eq!(info["display_name"], format!("{} ({})", info["systemname"], info["corename"]));
    assert_eq!((&*info["license"], env!("CARGO_PKG_LICENSE")), ("GPLv3", "GPL-3.0-only"));
    assert!(info["description"].len() <= 1024);
}

#[test]
fn every_call_is_harmless_without_a_game() {
    let mut core = Core::new(Host::default());
    core.wait(1);
    assert_eq!(core.picture().colours(), 1);
    core.reset();
    core.plug(7, 0xffff_ffff);
    core.unload();
    assert!(!core.save_into(&mut vec![0; core.state_size()]) && !core.restore(&[0; 16]));
    assert!(core.save_ram().is_empty());
    assert_eq!(core.av_info().timing.fps, 60.0);
    call!(core, retro_cheat_reset());
    assert!(!call!(core, retro_load_game_special(0 => c_uint, ptr::null() => *const c_void, 0 => usize) -> bool));
}

#[test]
fn the_default_mode_is_vga_at_60_hz_with_735_samples_a_frame() {
    let mut core = Core::playing(&[]);
    let retro_system_av_info { geometry, timing } = core.av_info();
    assert_eq!(
        [geometry.base_width, geometry.base_height, geometry.max_width, geometry.max_height],
        [640, 480, 640, 480]
    );
    assert_eq!((geometry.aspect_ratio, timing.fps, timing.sample_rate), (4.0 / 3.0, 60.0, 44_100.0));
    for _ in 0..50 {
        assert!(core.wait(1)[0].video.is_some());
        assert_eq!(core.host().samples.len(), 2 * 735);
    }
    assert_eq!(call!(core, retro_get_memory_size(RETRO_MEMORY_SYSTEM_RAM => c_uint) -> usize), 0);
}

#[test]
fn a_later_refusal_does_not_erase_the_vfs_or_the_log() {
    let mut core = Core::new(Host::default().and(|host| host.files = cue_storage()));
    core.host().deaf = true;
    core.connect();
    core.host().deaf = false;
    assert!(core.load(Some(CUE_PATH)));
    assert!(core.host().log.iter().any(|line| line.contains(CUE_PATH)));
}

#[test]
fn a_frontend_that_cannot_repeat_a_frame_always_gets_a_picture() {
    let mut core =
        Core::with_content(Host::default().and(|host| host.refused = vec![RETRO_ENVIRONMENT_GET_CAN_DUPE]), None);
    core.enable(false, false);
    assert!(matches!(core.wait(1)[..], [Output { video: Some(_), audio: None }]));
}

#[test]
fn reset_is_a_new_power_on_with_the_present_options() {
    let mut core = Core::playing(&[("openrf_boot", "title")]);
    core.skip(Buttons::NONE, 30);
    core.set_option("openrf_boot", "1p");
    core.reset();
    let mut fresh = Core::playing(&[("openrf_boot", "1p")]);
    // The first frame also has the last of the sound that the reset cut off.
    assert_eq!(core.wait(1)[0].video, fresh.wait(1)[0].video);
    assert_eq!(core.wait(20), fresh.wait(20));
    assert!(core.state() == fresh.state());
}

#[test]
fn save_ram_that_makes_no_sense_is_reported_and_left_alone() {
    let mut core = Core::playing(&[]);
    core.save_ram().fill(0x5a);
    core.wait(3);
    assert!(core.save_ram().iter().all(|&byte| byte == 0x5a));
    let messages = core.host().messages.clone();
    assert!(matches!(&messages[..], [message] if message.contains("save file")), "{messages:?}");
    core.unload();
    assert!(core.load(None));
    assert!(core.save_ram().iter().all(|&byte| byte == 0));
}
