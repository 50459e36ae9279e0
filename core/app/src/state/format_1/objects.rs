//! Format 1 kept cel numbers for debris, and a byte offset for an explosion's script.

use std::collections::BTreeMap;
use std::ops::Range;

use minicbor::{Decode, Decoder, decode};
use openrf_data::edition::Build;
use openrf_data::program::effect::{DebrisAction, DebrisProgram};
use openrf_data::program::model::RootModel;
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Program};
use openrf_sim::weapon::debris::{FaceName, Picture, Script};
use openrf_sim::weapon::explosion::{Blast, Place};
use openrf_sim::world::{Kind, Look, Model, Slot};
use openrf_sim::{Team, World};

use super::builtin_cels;
use super::dashboards::Unused;

/// What a world held of its objects.
#[derive(Decode)]
pub(super) struct OldObjects {
    #[n(1)]
    pool: OldPool,
}

#[derive(Decode)]
struct OldPool {
    /// The kind and the model in each occupied slot.
    #[n(0)]
    occupants: BTreeMap<Slot, (OldKind, Unused)>,
}

enum OldKind {
    Explosion(OldExplosion),
    Debris(OldDebris),
    Unchanged,
}

impl<C> Decode<'_, C> for OldKind {
    fn decode(decoder: &mut Decoder, _: &mut C) -> Result<Self, decode::Error> {
        let mut fields = decoder.clone();
        decoder.skip()?;
        fields.array()?;
        Ok(match fields.u8()? {
            5 => Self::Explosion(fields.decode()?),
            6 => Self::Debris(fields.decode()?),
            _ => Self::Unchanged,
        })
    }
}

#[derive(Decode)]
struct OldExplosion {
    /// The label that it last branched to, and the bytes from there.
    #[n(1)]
    place: (Option<i8>, u16),
}

#[derive(Decode)]
struct OldDebris {
    #[n(11)]
    shown_cel: i32,
    #[n(12)]
    own_cel: i32,
}

impl OldObjects {
    /// Fills in what the objects of `world` lack. None is removed, as the order of the pool steers the game.
    pub(super) fn convert(&self, data: &GameData, world: &mut World) {
        let faces = every_face(&data.program);
        for (&slot, (old, _)) in &self.pool.occupants {
            let team = world.pool[slot].team;
            match (old, world.pool.kind_mut(slot)) {
                (&OldKind::Explosion(OldExplosion { place: (label, offset) }), Kind::Explosion(explosion)) => {
                    if let Some(descriptor) = explosion.blast().descriptor(&data.program) {
                        *explosion = explosion.with_place(Place::at(descriptor, label, offset));
                    }
                }
                (&OldKind::Debris(OldDebris { shown_cel, own_cel }), Kind::Debris(piece)) => {
                    let Some(moved_by) = piece.script().program(&data.program) else { continue };
                    let search = PictureSearch { data, faces: &faces, script: piece.script(), moved_by, team };
                    let passing = (shown_cel != own_cel).then(|| search.find(shown_cel));
                    *piece = piece.with_pictures(search.find(own_cel), passing);
                }
                _ => {}
            }
        }
    }
}

/// Finds what an old cel number showed on one piece.
struct PictureSearch<'a> {
    data: &'a GameData,
    faces: &'a [FaceName],
    script: Script,
    moved_by: &'a DebrisProgram,
    team: Team,
}

impl PictureSearch<'_> {
    /// If nothing matches, the piece gets a picture that it could have had.
    fn find(&self, cel: i32) -> Picture {
        let is_builtin = self.data.edition.build == Build::EuropeanLayout;
        let known = is_builtin.then(|| self.in_old_builtin_game(cel)).flatten();
        known.or_else(|| self.on_this_disc(cel)).or_else(|| self.possible_faces().next()).unwrap_or(Picture::Plank)
    }

    /// Other discs share the built-in game's edition, so a match counts only if this disc's tables bear it out.
    fn in_old_builtin_game(&self, cel: i32) -> Option<Picture> {
        let embers = builtin_cels::EMBERS;
        if embers.contains(&cel) {
            let (step, _) = self.animations().find(|(_, cels)| cels.len() == embers.len())?;
            return Some(Picture::Animation { step, frame: cel - embers.start });
        }
        builtin_cels::faces().filter(|&(name, _)| self.could_be_from(name)).find_map(|(name, first_cel)| {
            let variant = if name.find(&self.data.program)?.adds_variant { self.team.0.into() } else { 0 };
            (first_cel + variant == cel).then_some(Picture::Face(name))
        })
    }

    /// The cels of any other disc are where they were when the state was saved.
    fn on_this_disc(&self, cel: i32) -> Option<Picture> {
        let frames = self
            .animations()
            .filter(|(_, cels)| cels.contains(&cel))
            .map(|(step, cels)| Picture::Animation { step, frame: cel.wrapping_sub(cels.start) });
        let plank = (self.script == Script::Plank).then_some(Picture::Plank);
        let mut pictures = plank.into_iter().chain(frames).chain(self.possible_faces());
        pictures.find(|picture| picture.cel(&self.data.program, self.moved_by, self.team) == Some(cel))
    }

    /// The number and the cels of each step that animates the piece.
    fn animations(&self) -> impl Iterator<Item = (u8, Range<i32>)> {
        (0..).zip(&self.moved_by.steps).filter_map(|(number, step)| match step.action {
            DebrisAction::Animate { first_cel, .. } => Some((number, first_cel..first_cel.saturating_add(step.to))),
            _ => None,
        })
    }

    fn possible_faces(&self) -> impl Iterator<Item = Picture> {
        self.faces.iter().copied().filter(|&name| self.could_be_from(name)).map(Picture::Face)
    }

    fn could_be_from(&self, name: FaceName) -> bool {
        let Script::Face(_, class) = self.script else { return false };
        name.find(&self.data.program).is_some_and(|face| face.debris_class == class)
    }
}

/// The faces of every model that can burst.
fn every_face(program: &Program) -> Vec<FaceName> {
    let scenery = || (1..=u8::MAX).take(program.terrain.scenery.len().saturating_sub(1));
    let looks = [Look::Intact, Look::Wading, Look::Sinking, Look::Wrecked, Look::Burst];
    let vehicles = VehicleKind::ALL.into_iter().flat_map(|kind| looks.map(|look| Model::Vehicle(kind, look)));
    let blasts = scenery().flat_map(|number| [Blast::Scenery(number), Blast::Crush(number)]);
    let labelled = blasts.flat_map(|blast| {
        let labels = blast.descriptor(program).into_iter().flat_map(|descriptor| descriptor.labels.keys());
        labels.filter_map(move |&label| Some(Model::Label(blast, label.try_into().ok()?)))
    });

    let mut faces = Vec::new();
    for model in scenery().map(Model::Scenery).chain(vehicles).chain([Model::Root(RootModel::Drone)]).chain(labelled) {
        for (part, (_, contents)) in (0..).zip(program.chain(model.part(program))) {
            faces.extend((0..=u8::MAX).take(contents.faces.len()).map(|face| FaceName { model, part, face }));
        }
    }
    faces
}
