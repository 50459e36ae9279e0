//! Pads, sticks, keyboards and rumble.

use libretro_rs::sys::*;
use openrf_app::{Buttons, Pad, Stick};

use crate::harness::*;

/// Both players out in their tanks, and the state at that moment.
fn two_tanks(host: Host) -> (Core, Vec<u8>) {
    let mut core = Core::with_content(host.and(|host| host.set_option("openrf_boot", "2p")), None);
    core.enable(false, false);
    for (buttons, frames) in [(Buttons::NONE, 120), (Buttons::B, 2), (Buttons::NONE, 300)] {
        (0..frames).for_each(|_| _ = core.step([buttons.into(); 2]));
    }
    let state = core.state();
    (core, state)
}

/// The state after holding `pad` on one port for a while.
fn after(core: &mut Core, start: &[u8], port: usize, pad: impl Into<Pad>) -> Vec<u8> {
    let mut pads = [Pad::default(); 2];
    pads[port] = pad.into();
    assert!(core.restore(start));
    (0..20).for_each(|_| _ = core.step(pads));
    core.state()
}

#[test]
fn both_ports_are_described_and_offer_pads_and_keyboards() {
    let core = Core::playing(&[]);
    let host = core.host();
    assert_eq!(host.controllers.len(), 2);
    for (port, types) in (0..).zip(&host.controllers) {
        let kinds: Vec<_> = types.iter().map(|(_, device)| device & RETRO_DEVICE_MASK).collect();
        assert_eq!(kinds, [RETRO_DEVICE_JOYPAD, RETRO_DEVICE_ANALOG, RETRO_DEVICE_KEYBOARD, RETRO_DEVICE_KEYBOARD]);
        let ids = |device| {
            host.described.iter().filter(move |it| it[..2] == [port, device]).map(|it| 1 << it[2]).sum::<u16>()
        };
        let used =
            Buttons::DIRECTIONS | Buttons::SELF_DESTRUCT | Buttons::L | Buttons::R | Buttons::START | Buttons::SELECT;
        assert_eq!((Buttons(ids(RETRO_DEVICE_JOYPAD)) & used, ids(RETRO_DEVICE_ANALOG)), (used, 0b1_0011));
    }
}

#[test]
fn a_frontend_without_bitmasks_plays_the_same() {
    let (mut modern, start) = two_tanks(Host::default());
    let (mut old, _) = two_tanks(Host::default().and(|host| host.refused = vec![RETRO_ENVIRONMENT_GET_INPUT_BITMASKS]));
    let idle = after(&mut modern, &start, 0, Buttons::NONE);
    for (port, buttons) in [(0, Buttons::UP | Buttons::R), (1, Buttons::LEFT | Buttons::A)] {
        let moved = after(&mut modern, &start, port, buttons);
        assert!(moved != idle && moved == after(&mut old, &start, port, buttons));
    }
    assert_eq!(modern.host().keyboard_reads, 0);
}

#[test]
fn each_keyboard_layout_is_a_pad() {
    let (mut core, start) = two_tanks(Host::default());
    let devices = core.host().controllers[0].clone();
    let letters = [retro_key_RETROK_w, retro_key_RETROK_d, retro_key_RETROK_j, retro_key_RETROK_q];
    let keypad = [retro_key_RETROK_KP8, retro_key_RETROK_KP6, retro_key_RETROK_KP_PLUS, retro_key_RETROK_KP7];
    for port in 0..2 {
        let by_pad = after(&mut core, &start, port, Buttons::UP | Buttons::RIGHT | Buttons::A | Buttons::L);
        for (keys, (name, device)) in [letters, keypad].iter().zip(&devices[2..]) {
            core.host().keys = keys.to_vec();
            assert!(after(&mut core, &start, port, Buttons::NONE) != by_pad, "{name} is read while unplugged");
            core.plug(port as u32, *device);
            assert!(after(&mut core, &start, port, Buttons::DOWN) == by_pad, "{name}");
            core.plug(port as u32, RETRO_DEVICE_JOYPAD);
        }
    }
}

#[test]
fn an_empty_port_is_not_read() {
    let (mut core, start) = two_tanks(Host::default());
    let idle = after(&mut core, &start, 1, Buttons::NONE);
    core.plug(1, RETRO_DEVICE_NONE);
    assert!(after(&mut core, &start, 1, Buttons::UP) == idle);
}

#[test]
fn the_stick_drives_and_steers_in_proportion() {
    let (mut core, start) = two_tanks(Host::default());
    core.enable(true, false);
    for (button, tilted) in [(Buttons::UP, (0, -1)), (Buttons::RIGHT, (1, 0))] {
        let [rest, slight, half, full] = [0, 1000, 14_000, i16::MAX].map(|tilt| {
            let stick = Stick { x: tilt * tilted.0, y: tilt * tilted.1 };
            after(&mut core, &start, 0, Pad { buttons: Buttons::NONE, stick });
            core.picture().pixels
        });
        after(&mut core, &start, 0, button);
        assert!(slight == rest && half != rest && half != full && full == core.picture().pixels, "{button:?}");
    }
}

#[test]
fn the_right_stick_does_what_the_shoulders_do() {
    let (mut core, start) = two_tanks(Host::default());
    let mut turret = |right_stick_x, buttons| {
        core.host().right_stick_x = right_stick_x;
        after(&mut core, &start, 0, buttons);
        let mut app = openrf_app::App::new(builtin(), Default::default());
        app.load_state(&core.state()).unwrap();
        app.world().armies[0].vehicle_state.gun().turret()
    };
    let by_button = [Buttons::L, Buttons::NONE, Buttons::R].map(|buttons| turret(0, buttons));
    assert_eq!([-30_000, 9000, 30_000].map(|tilt| turret(tilt, Buttons::NONE)), by_button);
    assert!(by_button[0] != by_button[1] && by_button[1] != by_button[2]);
}

#[test]
fn the_dead_zone_is_this_machines_at_once_and_after_loading_a_state() {
    let (mut core, start) = two_tanks(Host::default());
    core.enable(true, false);
    // Every try loads the state, which was saved with the default dead zone.
    let mut moves = |percent_tilted: i16, dead_zone| {
        core.set_option("openrf_dead_zone", dead_zone);
        let [rest, tilted] = [0, percent_tilted].map(|percent| {
            after(&mut core, &start, 0, Pad { buttons: Buttons::NONE, stick: Stick { x: 327 * percent, y: 0 } });
            core.picture().pixels
        });
        rest != tilted
    };
    assert_eq!([moves(19, "20"), moves(19, "0"), moves(38, "20"), moves(38, "40")], [false, true, true, false]);
}

/// The strong motor in each frame that is shown, while the first pad blows up its tank.
fn rumble_with_run_ahead(frames_ahead: usize) -> Vec<u16> {
    let (mut core, _) = two_tanks(Host::with_options(&[("openrf_resolution", "320x240")]));
    core.skip(Buttons::UP, 60);
    core.enable(true, false);
    let mut frame = || {
        let state = core.state();
        core.skip(Buttons::SELF_DESTRUCT, frames_ahead);
        core.hold(Buttons::SELF_DESTRUCT, 1);
        assert!(core.restore(&state));
        core.skip(Buttons::SELF_DESTRUCT, 1);
        core.host().rumble[0][0]
    };
    (0..120).map(|_| frame()).skip_while(|&motor| motor != 0xffff).take_while(|&motor| motor != 0).collect()
}

#[test]
fn frames_that_are_run_again_neither_shorten_a_rumble_nor_repeat_it() {
    let whole: Vec<u16> = (0..32).map(|frame| 0xffff - 0x800 * frame).collect();
    assert_eq!([0, 4].map(rumble_with_run_ahead), [whole.clone(), whole]);
}

#[test]
fn an_explosion_shakes_its_own_pad_unless_rumble_is_off_or_the_frame_is_hidden() {
    let (mut core, start) = two_tanks(Host::default());
    core.set_option("openrf_resolution", "320x240");
    let shakes = |core: &mut Core| {
        assert!(core.restore(&start));
        core.skip(Buttons::UP, 60);
        (0..120).any(|_| {
            core.hold(Buttons::SELF_DESTRUCT, 1);
            core.host().rumble[0] != [0, 0]
        })
    };
    assert!(!shakes(&mut core));
    core.enable(true, true);
    core.set_option("openrf_rumble", "disabled");
    assert!(!shakes(&mut core));
    core.set_option("openrf_rumble", "enabled");
    assert!(shakes(&mut core));
    assert_eq!(core.host().rumble[1], [0, 0]);
    core.unload();
    assert_eq!(core.host().rumble, [[0, 0]; 2]);
}
