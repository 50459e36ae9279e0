//! The model of every kind of scenery, and the cels that they wear.
//!
//! Each kind is written once, as a [`mesh::Mesh`] of painted materials. The [`allocator::CelAllocator`] lights its faces, casts
//! its shadow and finds numbers for the cels.

mod allocator;
mod bases;
mod bridges;
mod depots;
mod finishes;
mod gates;
mod headquarters;
mod mesh;
mod plants;
mod rocks;
mod ruins;
mod towers;
mod town;
mod walls;

use super::Model;
use crate::art::Sheet;
use allocator::CelAllocator;
use std::sync::LazyLock;

pub use bases::CORNERS;
pub use town::{FACTORY_CELS, HOUSE_CELS, ROOF_OFFSETS};

/// The model of a scenery number, unless the number is unused.
pub fn model(number: u8) -> Option<Model> {
    static MODELS: LazyLock<Vec<Option<Model>>> = LazyLock::new(|| build(None));
    MODELS.get(usize::from(number))?.clone()
}

pub(crate) fn paint(sheet: &mut Sheet) {
    build(Some(sheet));
}

fn build(sheet: Option<&mut Sheet>) -> Vec<Option<Model>> {
    let mut allocator = CelAllocator::new(sheet);
    for build in [
        plants::build,
        rocks::build,
        walls::build,
        gates::build,
        towers::build,
        town::build,
        bases::build,
        depots::build,
        headquarters::build,
        bridges::build,
        ruins::build,
    ] {
        build(&mut allocator);
    }
    allocator.into_models()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::Draw;

    fn parts(number: u8) -> Vec<crate::models::Part> {
        model(number).map_or(Vec::new(), |model| model.parts)
    }

    #[test]
    fn only_the_unused_numbers_have_no_model() {
        let missing: Vec<u8> = (0..=91).filter(|&number| model(number).is_none()).collect();
        assert_eq!(missing, [0, 18, 19, 20, 21, 52, 91]);
    }

    #[test]
    fn every_face_shows_something_for_both_teams() {
        let mut sheet = Sheet::default();
        crate::art::ground::paint(&mut sheet);
        paint(&mut sheet);
        for number in 0..91 {
            for face in parts(number).iter().flat_map(|part| &part.faces) {
                let first = usize::from(face.skin.cel);
                for index in first..=first + usize::from(face.skin.varies) {
                    let shows = sheet.get(index).is_some_and(|cel| cel.pixels.iter().any(|&pixel| pixel != 0));
                    assert!(shows, "scenery {number}, cel {index}");
                }
            }
        }
    }

    #[test]
    fn flag_buildings_bear_one_sign_at_every_stage_and_nothing_else_does() {
        let cels = |number| parts(number).into_iter().flat_map(|part| part.faces).map(|face| face.skin.cel);
        let wearers = |cel| (0..91).filter(|&number| cels(number).any(|worn| worn == cel)).collect::<Vec<u8>>();
        assert!(cels(63).any(|cel| wearers(cel) == [22, 62, 63]));
    }

    #[test]
    fn gates_and_houses_have_the_layouts_that_their_hooks_need() {
        for (number, vertices, lamp) in [(43, 15, 6), (44, 16, 7)] {
            let layout = |half: &crate::models::Part| (half.vertices.len(), i32::from(half.faces[lamp].skin.cel));
            let layouts: Vec<_> = parts(number).iter().map(layout).collect();
            assert_eq!(layouts, [(vertices, openrf_data::cels::GATE_LAMP_CLOSED); 2]);
        }
        for number in 23..=30 {
            let body = &parts(number)[0];
            assert!(body.draw == Draw::Building && (5..=16).contains(&body.faces.len()));
            assert!(body.faces[1..5].iter().all(|face| face.skin.varies));
        }
    }
}
