//! Whatever is done to a program, importing it ends, and what comes out keeps the promises of its types.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::draft::{Draft, IMAGE_END, as_retail};
use super::effects::{with_script, with_sprites};
use crate::import::import;
use crate::import::script::{LabelUse, Reach, trace};
use crate::program::Program;
use crate::program::effect::{ExplosionId, MAX_DEBRIS_STEPS};
use crate::program::hud::{InstrumentKind, MAX_RADAR_SIDE};
use crate::program::model::{FaceOrder, PartId, RootModel};
use crate::program::shape::{Form, MAX_POLYGON};
use crate::program::sound::{EVENT_COUNT, SAMPLE_COUNT};

/// A sound program with one of everything that hangs from a pointer. Those records, and a sample of the rest,
/// count as written, so that most corruptions land on a pointer or a count.
fn furnished() -> Draft {
    let mut draft = Draft::new();
    draft.written.retain(|&address| address < 0x45_6000 && address % 5 == 0);
    let polygon = draft.add_polygon(&[[0, 0], [4, 0], [0, 4]], &[0, 1, 2]);
    let (shape, ordered) = (draft.add_box(9, polygon), draft.add_ordered_part(&[&[2, 0], &[1]]));
    let model = draft.add_part(1, ordered);
    draft.set(model + 8, &[shape]);
    draft.set(draft.scenery(1) + 8, &[model, 0, 0, 0, 0, 0, 0, 0, 0, draft.root("explosion_mine")]);
    draft.set_root("coast_table", &[1, polygon]);
    let branch = draft.add_bytes(&[20, 2, 12, 1, 13, 0, 0, 1, 1, 1, 10, 1, 10, 0, 0]);
    with_script(&mut draft, &[10, 0, 17, 0xfe, 0], &[branch, model, 4]);
    with_sprites(&mut draft, 2);
    let steps = draft.add(&[2, 0, 9, 0, 0, 0, 0, 0]);
    let debris = draft.add(&[1, 2, 3, 1, steps]);
    draft.set_root("debris_sets", &[debris]);
    draft.set(draft.vehicle(0) + 0x148, &[ordered]);
    draft.set(draft.vehicle(0) + 0x270, &[6, 0, 0, 32, 32]);
    draft.set_root("vehicle_types", &[draft.vehicle(0)]);
    for root in ["victory_movie_by_difficulty", "refill_slot_counts", "helicopter_tail_indices", "lift_sounds"] {
        draft.set_root(root, &[0]);
    }
    draft
}

fn assert_trustworthy(program: &Program) {
    let Program { models, terrain, vehicles, effects, sounds, .. } = program;
    let labels = || effects.explosions.iter().flat_map(|explosion| explosion.labels.values());

    let named_models = (models.roots.iter().copied())
        .chain((0..models.parts.len()).map(|number| Some(PartId(number as u16))))
        .chain(terrain.scenery.iter().map(|scenery| scenery.model))
        .chain(effects.projectiles.iter().flat_map(|shot| [shot.model, shot.shadow]))
        .chain(vehicles.types.iter().flat_map(|it| [it.model, it.wading_model, it.sinking_model, it.wreck_model]))
        .chain(labels().map(|label| label.model));
    for model in named_models {
        assert!(program.chain(model).take(17).count() <= 16);
    }
    assert_eq!(models.roots.len(), RootModel::COUNT);
    assert!(models.hooks.helicopter_tail.iter().all(|&vertex| vertex < 44));
    for part in &models.parts {
        assert!(part.vertices.len() <= 256 && part.faces.len() <= 256 && !(part.is_empty() && part.next.is_some()));
        if let FaceOrder::Ordered { lists, .. } = &part.order {
            assert!(lists.iter().flatten().all(|&face| usize::from(face) < part.faces.len()));
        }
    }

    let coasts = terrain.coasts.iter().flat_map(|coast| &coast.part);
    for part in models.parts.iter().flat_map(|part| &part.shape).chain(coasts) {
        if let Form::Polygon { vertices, edges } = &part.form {
            assert!((edges.len().max(1)..=MAX_POLYGON).contains(&vertices.len()));
            assert!(edges.iter().all(|&vertex| usize::from(vertex) < vertices.len()));
        }
    }

    let named_explosions = terrain.scenery.iter().flat_map(|scenery| [scenery.explosion, scenery.crush_explosion]);
    for ExplosionId(number) in named_explosions.chain(effects.roots).chain(effects.light_impacts).flatten() {
        let explosion = &effects.explosions[usize::from(number)];
        assert!(explosion.vertices.len() <= 64 && explosion.sprite_count <= explosion.sprites.len());
    }
    assert!(labels().all(|label| label.debris_set < Some(10)));
    assert!(effects.debris_sets.iter().flatten().flatten().all(|debris| debris.steps.len() <= MAX_DEBRIS_STEPS));

    assert!(sounds.events.iter().all(|event| event.sample < Some(SAMPLE_COUNT as u8)));
    assert!(sounds.script.iter().chain(&sounds.lift).flatten().all(|event| usize::from(event.0) < EVENT_COUNT));
    assert!(program.victory.movie_by_difficulty.iter().all(|&movie| movie < 4));
    for vehicle in &vehicles.types {
        assert!(vehicle.refilled_weapons <= 2 && (1..=64).contains(&vehicle.launch_script.len()));
        let radar = vehicle.instrument;
        let fits = [radar.width, radar.height].iter().all(|side| (0..=MAX_RADAR_SIDE).contains(side));
        assert!(fits || radar.kind != Some(InstrumentKind::Radar));
    }
}

/// A second reading of the script language, which plays one course through a script and notes what it touches.
struct Player<'a> {
    code: &'a [u8],
    position: usize,
    furthest: usize,
    models: Vec<i16>,
    dice: std::vec::IntoIter<u8>,
}

impl Player<'_> {
    /// Passes one instruction, and gives its opcode and first operand; `None` at an end.
    fn pass(&mut self, skipping: bool) -> Option<(u8, i8)> {
        let byte = |offset: usize| self.code.get(self.position + offset).copied().unwrap_or(0);
        let (opcode, operand) = (byte(0), byte(1).cast_signed());
        self.position += match opcode {
            0 | 23.. => return None,
            1 | 4 | 7 | 11 | 16 => 1,
            15 | 22 => 3,
            9 | 18 | 19 => 4,
            5 => 5,
            13 => 7 - usize::from(skipping),
            _ => 2,
        };
        self.furthest = self.furthest.max(self.position);
        Some((opcode, operand))
    }

    fn skip(&mut self, count: i8) {
        for _ in 0..count {
            if let Some((20, alternatives)) = self.pass(true) {
                self.skip(alternatives);
            }
        }
    }

    fn run(&mut self) -> Option<()> {
        let roll = (self.dice.next().unwrap_or(0) / 2).cast_signed();
        match self.pass(false)? {
            (9, count) if roll % 2 == 0 => self.skip(count),
            (12, label) => self.models.push(label.into()),
            (20, count) => {
                let chosen = roll % count.max(1);
                self.skip(chosen);
                self.run();
                self.skip(count - chosen);
            }
            _ => {}
        }
        Some(())
    }
}

#[derive(Clone, Debug)]
enum Corruption {
    Word(u32),
    PointTo(Index),
    Nudge(i32),
}

fn corruption() -> impl Strategy<Value = Corruption> {
    prop_oneof![
        any::<u32>().prop_map(Corruption::Word),
        (-2..300i32).prop_map(|small| Corruption::Word(small.cast_unsigned())),
        (0..100u32).prop_map(|distance| Corruption::Word(IMAGE_END - distance)),
        any::<Index>().prop_map(Corruption::PointTo),
        (-8..8i32).prop_map(Corruption::Nudge),
    ]
}

#[test]
fn the_furnished_program_is_sound() {
    assert_trustworthy(&furnished().clean());
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1995), failure_persistence: None, ..Config::default() })]

    #[test]
    fn corrupt_tables_never_refuse_the_retail_program_or_break_a_promise(changes in vec((any::<Index>(), corruption()), 1..60)) {
        let mut draft = furnished();
        let places = draft.written.clone();
        for (place, change) in changes {
            let address = *place.get(&places);
            draft.set(address, &[match change {
                Corruption::Word(word) => word,
                Corruption::PointTo(target) => *target.get(&places),
                Corruption::Nudge(by) => draft.word(address).wrapping_add_signed(by),
            }]);
        }
        let retail = import(&as_retail(draft.file())).unwrap();
        assert_trustworthy(&retail.program);
        match import(&draft.file()) {
            Ok(other) => prop_assert!(other.program == retail.program),
            Err(_) => prop_assert!(!retail.warnings.is_empty()),
        }
    }

    #[test]
    fn corrupt_headers_are_refused_or_harmless(changes in vec((0x3c..0xc0usize, any::<u8>()), 1..6)) {
        let mut file = Draft::new().file();
        for (offset, byte) in changes {
            file[offset] = byte;
        }
        if let Ok(imported) = import(&as_retail(file)) {
            assert_trustworthy(&imported.program);
        }
    }

    #[test]
    fn a_trace_covers_every_course_through_a_script(
        code in vec(prop_oneof![0..24u8, Just(9), Just(12), Just(13), Just(20), 1..4u8], 0..60),
        dice in vec(any::<u8>(), 60),
    ) {
        let mut player = Player { code: &code, position: 0, furthest: 0, models: Vec::new(), dice: dice.into_iter() };
        while player.run().is_some() {}
        let trace = trace(&code, Reach::Run);
        prop_assert!(player.furthest < trace.bytes.len());
        prop_assert!(player.models.iter().all(|&label| trace.labels.contains(&(label, LabelUse::Model))));
    }
}
