//! The 25 functions of the libretro ABI.
//!
//! Each trusts the frontend to pass what `libretro.h` says. None lets a panic out.

use std::ffi::{CStr, c_char, c_uint, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::{mem, ptr, slice};

use libretro_rs::sys::*;
use log::Level;
use openrf_app::STATE_SIZE;
use openrf_text::message;

use crate::frontend::{Frontend, Mode};
use crate::options::Options;
use crate::session::Session;
use crate::{input, lock, logger, options, save_ram};

static SESSION: Mutex<Option<Session>> = Mutex::new(None);

/// Runs `work`. A panic is reported, and gives the default: false, or nothing.
fn guarded<T: Default>(work: impl FnOnce(&Frontend) -> T) -> T {
    let frontend = Frontend::get();
    catch_unwind(AssertUnwindSafe(|| work(&frontend))).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        let cause = cause.unwrap_or("no cause given");
        let text = message!(InternalError, cause);
        frontend.report(Level::Error, text);
        T::default()
    })
}

fn with_session<T: Default>(work: impl FnOnce(&mut Session, &Frontend) -> T) -> T {
    guarded(|frontend| lock(&SESSION).as_mut().map(|session| work(session, frontend)).unwrap_or_default())
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    RETRO_API_VERSION
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_environment(environment: retro_environment_t) {
    Frontend::update(|frontend| frontend.connect(environment));
    guarded(|frontend| {
        logger::install();
        options::declare(frontend);
        input::declare_controllers(frontend);
    });
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_video_refresh(video: retro_video_refresh_t) {
    Frontend::update(|frontend| frontend.video = video);
}

/// Sound goes out in batches only.
#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample(_: retro_audio_sample_t) {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_audio_sample_batch(audio: retro_audio_sample_batch_t) {
    Frontend::update(|frontend| frontend.audio = audio);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_input_poll(poll: retro_input_poll_t) {
    Frontend::update(|frontend| frontend.poll = poll);
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_input_state(input: retro_input_state_t) {
    Frontend::update(|frontend| frontend.input = input);
}

/// Everything is made when a game is loaded.
#[unsafe(no_mangle)]
pub extern "C" fn retro_init() {}

#[unsafe(no_mangle)]
pub extern "C" fn retro_deinit() {
    retro_unload_game();
    input::plug_in_pads();
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(info: *mut retro_system_info) {
    let answer = retro_system_info {
        library_name: c"OpenRF".as_ptr(),
        library_version: concat!(env!("OPENRF_VERSION"), "\0").as_ptr().cast(),
        // With `/`, RetroArch's file browser also offers folders.
        valid_extensions: c"cue|bin|iso|img|chd|zip|m3u|ccd|mds|mdf|nrg|rfm|/".as_ptr(),
        need_fullpath: true,
        // The frontend would unpack a cue sheet without its image.
        block_extract: true,
    };
    unsafe { info.write(answer) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(info: *mut retro_system_av_info) {
    let mode: Mode = with_session(|session, _| session.announced);
    unsafe { info.write(mode.av_info()) };
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(port: c_uint, device: c_uint) {
    input::plug(port as usize, device);
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    with_session(|session, frontend| session.reset(Options::read(frontend)));
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_run() {
    // A change of mode and a poll can both call back into the core, so the session is not held across them.
    let change = with_session(|session, frontend| Some(session.prepare_frame(frontend)));
    let netplay_devices = with_session(|session, _| session.netplay.devices());
    let refused = guarded(|frontend| change.filter(|&(from, to)| !frontend.change_mode(from, to)));
    if let Some((from, _)) = refused {
        with_session(|session, _| session.keep_size(from));
    }
    let pads = guarded(|frontend| input::read(frontend, netplay_devices));
    if !with_session(|session, frontend| session.run(frontend, pads)) {
        // The frontend is paced by frames, so it needs one even when there is nothing to show.
        Frontend::get().present_nothing(with_session(|session, _| session.announced).size);
    }
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    STATE_SIZE
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    !data.is_null()
        && with_session(|session, frontend| {
            session.save(frontend, unsafe { slice::from_raw_parts_mut(data.cast(), size) })
        })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    let state = if data.is_null() { &[] } else { unsafe { slice::from_raw_parts(data.cast(), size) } };
    with_session(|session, frontend| session.restore(frontend, state))
}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {
    with_session(|session, _| session.cheats = Default::default());
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_cheat_set(index: c_uint, is_enabled: bool, codes: *const c_char) {
    let codes = unsafe { crate::frontend::text(codes) }.unwrap_or_default();
    with_session(|session, frontend| {
        session.cheats.set(index, is_enabled, &codes).unwrap_or_else(|unknown| frontend.report(Level::Warn, unknown));
    });
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_load_game(game: *const retro_game_info) -> bool {
    retro_unload_game();
    Frontend::update(Frontend::learn_abilities);
    guarded(|frontend| {
        // Frontends say "no content" with a null game, a null path or an empty one.
        let game = unsafe { game.as_ref() };
        let path = game.filter(|game| !game.path.is_null()).map(|game| unsafe { CStr::from_ptr(game.path) });
        let session = match path.filter(|path| !path.is_empty()).map(CStr::to_str).transpose() {
            Ok(None) if game.is_some_and(|game| game.size > 0) => Err(message!(NeedsAPath)),
            Ok(path) => Session::load(frontend, path),
            Err(_) => Err(message!(PathIsNotUtf8)),
        };
        let session = session.inspect_err(|error| frontend.report(Level::Error, error.clone())).ok();
        let loaded = session.is_some();
        *lock(&SESSION) = session;
        loaded
    })
}

/// The core has no subsystems.
#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_kind: c_uint, _games: *const retro_game_info, _count: usize) -> bool {
    false
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    guarded(|frontend| {
        if let Some(mut session) = mem::take(&mut *lock(&SESSION)) {
            session.shake(frontend, Default::default());
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    RETRO_REGION_NTSC
}

fn memory(id: c_uint) -> (*mut c_void, usize) {
    save_ram::exposed().filter(|_| id == RETRO_MEMORY_SAVE_RAM).unwrap_or((ptr::null_mut(), 0))
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(id: c_uint) -> *mut c_void {
    memory(id).0
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(id: c_uint) -> usize {
    memory(id).1
}

#[cfg(test)]
mod tests {
    use super::*;

    static SHOWN: Mutex<Option<String>> = Mutex::new(None);

    unsafe extern "C" fn shows_messages(command: c_uint, data: *mut c_void) -> bool {
        if command == RETRO_ENVIRONMENT_SET_MESSAGE {
            *lock(&SHOWN) = unsafe { crate::frontend::text((*data.cast::<retro_message>()).msg) };
        }
        false
    }

    #[test]
    fn a_panic_becomes_a_message_and_the_core_can_still_be_used() {
        retro_set_environment(Some(shows_messages));
        assert!(!guarded::<bool>(|_| {
            let _held = lock(&SESSION);
            panic!("cause {}", 7)
        }));
        assert!(SESSION.is_poisoned() && with_session(|_, _| Some(())).is_none());
        assert!(lock(&SHOWN).as_ref().is_some_and(|text| text.contains("internal error (cause 7)")));
    }
}
