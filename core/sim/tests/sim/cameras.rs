//! How each view's camera moves.

use openrf_data::Players;
use openrf_data::program::{CameraRates, EasingRates};
use openrf_sim::camera::{Camera, CameraPose, DRIVING_PITCH, Target};
use openrf_sim::rules::flag;
use openrf_sim::view::{FieldOfView, Perspective};

use crate::fixture::*;

const fn rates(acceleration: i32, braking: i32, top_speed: i32) -> EasingRates {
    EasingRates { acceleration: Fix(acceleration), braking: Fix(braking), top_speed: Fix(top_speed) }
}

const RETAIL: CameraRates = CameraRates {
    position: rates(0x1999, 0xccc, 0x4_0000),
    height: rates(0x1999, 0xccc, 0x3_0000),
    pitch: rates(0xa3d, 0x28f, 0x1_0000),
};

fn camera(focus: i32, height: i32, pitch: i32) -> Camera {
    let mut camera = Camera::over(Vec3::pixels(focus, focus, 0));
    camera.snap(CameraPose { height: Fix::from_int(height), pitch: Fix::from_int(pitch), ..camera.pose() });
    camera
}

fn above(x: i32, y: i32, height: i32) -> Target {
    Target { point: Vec3::pixels(x, y, 10), height: Fix::from_int(height), pitch: DRIVING_PITCH }
}

/// The camera after each of 300 updates; entry 0 is the start.
fn track(start: Camera, target: Target, dt: i32) -> Vec<Camera> {
    let update = |&(mut camera): &Camera| {
        camera.move_towards(target, &RETAIL, dt);
        Some(camera)
    };
    std::iter::successors(Some(start), update).take(301).collect()
}

fn last_change<T: PartialEq>(track: &[Camera], value: impl Fn(&Camera) -> T) -> usize {
    track.windows(2).rposition(|pair| value(&pair[0]) != value(&pair[1])).unwrap() + 1
}

/// The ground point, the height and the pitch.
fn pose(camera: &Camera) -> [i32; 4] {
    let ground = camera.pose().ground_point(FieldOfView::original(Players::One, Team::FIRST));
    [ground.x.0, ground.y.0, camera.pose().height.0, camera.pose().pitch.0]
}

#[test]
fn cosines_and_sines_of_the_pitch() {
    let pairs = [4, 24, 32, 64].map(|pitch| camera(0, 0, pitch).pose().cos_sin()).map(|(cos, sin)| (cos.0, sin.0));
    assert_eq!(pairs, [(65220, 6423), (54491, 36409), (46340, 46340), (0, 65536)]);
}

#[test]
fn the_extents_of_each_field_of_view() {
    let cases = [
        (24, 0, [(-221, -258), (-216, -125)]),
        (24, 70, [(-272, -318), (-267, -154)]),
        (24, -150, [(-111, -129), (-108, -63)]),
        (24, -170, [(-96, -112), (-94, -55)]),
        (64, 250, [(-140, -294), (-138, -143)]),
    ];
    for (pitch, height, extents) in cases {
        let fields = [Players::One, Players::Two].map(|players| FieldOfView::original(players, Team::FIRST));
        assert_eq!(fields.map(|field| Perspective::new(camera(0, height, pitch).pose(), field).far_corner()), extents);
    }
}

#[test]
fn it_rises_for_a_helicopter_and_never_quite_comes_down() {
    let up = track(camera(2160, 0, 24), above(2160, 2160, 70), 1);
    let steps = [1, 3, 10].map(|update| (up[update].pose().y.0, up[update].pose().height.0));
    assert_eq!(steps, [(0x86f_f334, 0xccc), (0x86f_b338, 0x4cc8), (0x86d_402c, 0x2_bfd4)]);
    assert_eq!(last_change(&up, |camera| camera.pose().height), 89);
    assert_eq!((pose(&up[300]), up[300].velocity().1.0), ([0x870_0000, 0x85c_a9ae, 70 << 16, 24 << 16], -14652));

    let down = track(up[300], up[300].home_target(), 1);
    assert_eq!((last_change(&down, |camera| camera.pose().height), down[300].pose().height), (82, Fix(0xd516)));
}

#[test]
fn the_originals_swoop_takes_the_published_times() {
    let swoop = |height| track(camera(2160, 250, 64), above(2160, 2160, height), 1);
    let ground = swoop(-170);
    let flying = swoop(-100);
    assert_eq!(
        [1, 3].map(|update| pose(&ground[update])[2..].to_vec()),
        [[0xf9_e667, 0x3f_fd71], [0xf9_666a, 0x3f_f0a6]]
    );
    assert_eq!(ground.iter().position(|camera| camera.pose().pitch.int() == 24), Some(134));
    assert_eq!(ground.iter().position(|camera| camera.pose().height.int() == -170), Some(205));
    assert_eq!(flying.iter().position(|camera| camera.pose().height.int() == -100), Some(181));
    assert_eq!(pose(&ground[300])[2..], [-11_086_378, 0x18_f6c5]);
    assert_eq!([15, 107].map(|n| pose(&ground[n])[2..].to_vec()), [[0xee_0048, 0x3e_ccf8], [-1_683_268, 0x1d_8962]]);
    assert_eq!([107, 300].map(|update| flying[update].pose().height.0), [-774_050, -6_488_973]);
}

#[test]
fn the_originals_look_at_a_wreck_takes_the_published_times() {
    let track = track(camera(2160, 0, 24), Target { pitch: Fix::from_int(62), ..above(2160, 2160, -120) }, 1);
    assert_eq!([1, 120].map(|n| pose(&track[n])[2..].to_vec()), [[-3276, 0x18_028f], [-7_806_666, 0x3b_c29e]]);
    assert_eq!(track.iter().position(|camera| camera.pose().height.int() == -120), Some(110));
    assert_eq!(track.iter().position(|camera| camera.pose().pitch.int() == 62), Some(148));
}

#[test]
fn it_moves_on_all_four_axes_at_once() {
    let track = track(camera(2000, 0, 32), above(2160, 1840, -170), 2);
    assert_eq!(pose(&track[1]), [0x7d0_6664, 0x7c3_ccd0, -13104, 0x1f_f5c4]);
    assert_eq!(last_change(&track, pose), 66);
    assert_eq!(pose(&track[66]), [0x870_0000, 0x71c_ad98, -11_097_740, 0x18_f24a]);
}

#[test]
fn it_follows_a_vehicle_at_the_engines_own_height_and_returns_to_the_pad() {
    for (kind, height) in [(VehicleKind::Tank, 0), (VehicleKind::Helicopter, 70)] {
        let mut battle = Battle::field();
        let pad = cell(64, 40).centre();
        let camera = |battle: &Battle| battle.world.army(Team::FIRST).camera;
        let vehicle = battle.spawn(Team::FIRST, kind, pad + Vec3::pixels(100, 0, 0), Angle::SOUTH);
        battle.wait(150);
        assert_eq!(
            [camera(&battle).pose().x, camera(&battle).pose().height].map(Fix::int),
            [pad.x.int() + 100, height]
        );
        battle.cx().destroy(vehicle);
        battle.wait(150);
        assert_eq!([camera(&battle).pose().x, camera(&battle).pose().height].map(Fix::int), [pad.x.int(), 0]);
    }
}

#[test]
fn it_zooms_in_on_a_flag_for_120_ticks() {
    let mut battle = Battle::field();
    let start = cell(64, 44).centre();
    battle.spawn(Team::FIRST, VehicleKind::Tank, start, Angle::SOUTH);
    battle.wait(100);
    flag::reveal(&mut battle.cx(), Team::SECOND, start + Vec3::pixels(40, 0, 0)).unwrap();
    let camera = |battle: &Battle| battle.world.army(Team::FIRST).camera;
    battle.wait(119);
    let held = camera(&battle);
    assert!(held.pose().x.int() == start.x.int() + 40 && held.pose().height < Fix::from_int(-100), "{held:?}");
    battle.wait(200);
    assert_eq!([camera(&battle).pose().x, camera(&battle).pose().height].map(Fix::int), [start.x.int(), 0]);
}
