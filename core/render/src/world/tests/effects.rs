use openrf_data::program::effect::{Explosion, ExplosionId, Sprite};

use super::super::effects::copies;
use super::*;

fn sprite(first_cel: i32, selector: u8) -> Sprite {
    Sprite { first_cel, first_frame: 1, last_frame: 25, fade_frame: 15, selector, corners: [0, 1, 2, 3] }
}

fn explode(explosion: Explosion, id: u32, frame: i32, scale: i32) -> Vec<Drawn> {
    let mut bench = Bench::new();
    bench.program.effects.explosions.push(explosion);
    let role = Role::Explosion { explosion: ExplosionId(0), scale: Fix::from_int(scale), pitch: Angle::ZERO };
    let item = bench.item(None, Pose::default(), Actor { id, progress: Fix::from_int(frame), ..with_role(role) });
    bench.show(&[item])
}

fn explosion(sprite_count: usize, sprites: Vec<Sprite>) -> Explosion {
    Explosion { vertices: part(DrawHook::Fixed, 4, 0, &[]).vertices, sprite_count, sprites, ..Explosion::default() }
}

#[test]
fn fading_doubles_a_cel_and_then_drops_it() {
    assert_eq!([14, 15, 24, 25].map(|frame| copies(frame, 15, 25)), [1, 2, 2, 0]);
    assert_eq!([39, 40, 84, 85].map(|frame| copies(frame, 40, 90)), [1, 2, 2, 0]);
    assert_eq!([copies(24, 18, 24), copies(900, 0, 254)], [2, 2]);
}

#[test]
fn a_sprite_shows_one_cel_a_frame() {
    let shown = |frame| cels(&explode(explosion(1, vec![sprite(100, 0)]), 0, frame, 1));
    assert_eq!([0, 1, 15, 26, 257].map(shown), [vec![], vec![100], vec![114, 114], vec![], vec![100]]);
}

#[test]
fn the_id_chooses_among_sprites_even_past_their_count() {
    let shown = |selector, count, id| {
        cels(&explode(
            explosion(count, (0..10).map(|n| sprite(n, if n == 0 { selector } else { 0 })).collect()),
            id,
            1,
            1,
        ))
    };
    assert_eq!(
        [shown(1, 2, 0), shown(1, 2, 1), shown(4, 2, 1), shown(4, 2, 2)],
        [vec![0, 1], vec![1], vec![0, 1], vec![1]]
    );
    assert_eq!(
        [shown(2, 5, 6), shown(3, 9, 14), shown(3, 1, 7), shown(5, 2, 7)],
        [vec![2, 4], vec![6, 8], vec![7], vec![0, 1]]
    );
}

#[test]
fn a_sprite_with_a_missing_corner_ends_the_explosion() {
    let broken = Sprite { corners: [0, 1, 2, 4], ..sprite(2, 0) };
    assert_eq!(cels(&explode(explosion(3, vec![sprite(1, 0), broken, sprite(3, 0)]), 0, 1, 1)), [1]);
}

#[test]
fn an_explosion_may_keep_its_height_as_it_grows() {
    for (keeps_height, x) in [(true, 8), (false, 12)] {
        let mut explosion = Explosion { keeps_height, ..explosion(1, vec![sprite(0, 0)]) };
        explosion.vertices[0] = Vec3::pixels(3, 0, 76);
        assert_eq!(explode(explosion, 0, 1, 2)[0].1[..2], [(x, 0), (2, 4)]);
    }
}

#[test]
fn debris_has_its_own_cel_and_corners() {
    let corners = std::array::from_fn(|n| Vec3::pixels(n as i32, 2 * n as i32, 0));
    let mut bench = Bench::new();
    let role = Role::Debris { cel: 9, corners, length: 90, fade_frame: 40 };
    let item = bench.item(None, pose(Angle::EAST, 1), Actor { progress: Fix::from_int(40), ..with_role(role) });
    assert_eq!(bench.show(&[item]), [(9, TURNED); 2]);
}
