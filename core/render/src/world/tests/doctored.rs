//! A savestate may give any object any model and any values.

use openrf_data::Cel;
use openrf_data::math::Random;
use openrf_data::program::effect::ExplosionId;
use openrf_scene::{LoneModel, Viewport};
use openrf_sim::camera::CameraPose;
use openrf_sim::view::{FieldOfView, Rig};

use super::*;
use crate::{Canvas, IndexedFrame, fixtures};

#[test]
fn every_model_in_every_role_is_painted_inside_its_view() {
    let program = openrf_data::import::import(&openrf_builtin::program()).unwrap().program;
    let cel = Cel { flags: Cel::OPAQUE, width: 4, height: 4, data: &[1; 16], ..Cel::default() };
    let art = fixtures::art(&[cel; 2200]);
    let tables = fixtures::scrambled_tables();
    let viewport = Viewport::HALVES[0];
    let mut frame = IndexedFrame::new(Scale::X1);
    let mut random = Random(1);
    let perspective = Perspective::new(
        CameraPose::over(Vec3::ZERO, Fix::ZERO),
        FieldOfView::original(openrf_data::Players::Two, openrf_sim::Team::FIRST),
    );
    let mut any = move || match random.range(8) {
        0 => i32::MIN,
        1 => i32::MAX,
        _ => (random.draw() << 17 ^ random.draw()) as i32 >> random.range(24),
    };
    let models = (0..program.models.parts.len() as u16).map(|id| Some(PartId(id)));
    for (model, explosion) in
        models.flat_map(|model| [model, None]).zip((0..program.effects.explosions.len() as u16).cycle())
    {
        let wading = Fix(any());
        let sink_depth = Fix(any());
        let elevation = Angle(any());
        let bank = Angle(any());
        let rig = Rig { wading, sink_depth, elevation, bank, flash_end: any() as u32, words: [any(), any(), any()] };
        let corners = [(); 4].map(|()| Vec3::new(Fix(any()), Fix(any()), Fix(any())));
        let roles = [
            Role::Plain,
            Role::Vehicle { rig, body_pitch: Angle(any()) },
            Role::Wreck { rig, body_pitch: Angle(any()) },
            Role::Lift { door_timer: any(), cargo: model, cargo_offset: corners[0] },
            Role::Drone { roll: Angle(any()), gun_pitch: Angle(any()) },
            Role::Explosion { explosion: ExplosionId(explosion), scale: Fix(any()), pitch: Angle(any()) },
            Role::Debris { cel: 1, corners, length: any(), fade_frame: any() },
        ];
        for role in roles {
            let heading = Angle(any());
            let pitch = Angle(any());
            let progress = Fix(any());
            let bias = Fix(any());
            let id = any() as u32;
            let team = any() & 255;
            let position = Vec3::ZERO.with_z(Fix(any()));
            let actor = Actor { id, model, position, heading, pitch, bias, team, progress, role };
            let mut list = DrawList::of_model(&program, perspective, LoneModel::Object(actor));
            let mut canvas = Canvas::new(&mut frame, viewport.into(), &art, &tables);
            for placement in [Placement::Reference, Placement::Snapped, Placement::Smooth(Fix::ONE)] {
                list.placement = placement;
                world_commands(&program, &list, Scale::X1, &mut |command| canvas.world(command));
            }
        }
    }
    assert!(frame.pixels().contains(&1));
    frame.fill(viewport.into(), 0);
    assert!(!frame.pixels().contains(&1));
}
