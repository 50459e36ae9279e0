//! Turns meshes into parts and cels.

use super::mesh::{Brush, Facet, Material, Mesh, Surface, TO_EYE, dot, rectangle};
use crate::art::{Canvas, Cel, Mode, SUN, Sheet, palette};
use crate::models::{Draw, Model, Part, Point, Skin, cel};
use std::ops::Range;

/// Depth biases. Things that fill a cell must share one, for then the engine draws neighbours from the edge of the view
/// inwards, which is the order in which they hide each other.
pub const BUILDING: f32 = 8.0;
pub const PLANT: f32 = 1.0;
const SHADOW: f32 = -30.0;
pub const DECAL: f32 = -60.0;

/// The cel numbers that scenery may use, besides those that the engine or its tables name.
const FREE_CELS: [Range<u16>; 7] = [112..166, 832..857, 859..909, 935..938, 964..1066, 1882..1917, 1925..1940];

/// The light on a face, in steps, so that faces that are lit alike share a cel.
pub fn light_on(normal: Point) -> f32 {
    let facing = dot(normal, SUN);
    ((0.76 + 0.3 * facing + 0.6 * (facing - SUN[2]).max(0.0)) * 16.0).round() / 16.0
}

/// Without a sheet it paints nothing, but gives out the same cel numbers.
pub struct CelAllocator<'a> {
    sheet: Option<&'a mut Sheet>,
    free: Vec<Range<u16>>,
    skins: Vec<(&'static Material, f32, Skin)>,
    paintings: Vec<(&'static Material, Vec<Canvas>)>,
    models: Vec<Option<Model>>,
}

impl<'a> CelAllocator<'a> {
    pub fn new(sheet: Option<&'a mut Sheet>) -> Self {
        CelAllocator { sheet, free: FREE_CELS.into(), skins: Vec::new(), paintings: Vec::new(), models: vec![None; 91] }
    }

    pub fn into_models(self) -> Vec<Option<Model>> {
        self.models
    }

    pub fn set(&mut self, number: u8, parts: impl IntoIterator<Item = Part>) {
        assert!(self.models[usize::from(number)].replace(Model::new(parts)).is_none(), "scenery {number} twice");
    }

    /// A mesh and its shadow.
    pub fn standing(&mut self, mesh: &Mesh, bias: f32) -> [Part; 2] {
        [self.part(mesh).bias(bias), self.shadow(mesh)]
    }

    pub fn part(&mut self, mesh: &Mesh) -> Part {
        self.extend(Part::new(Draw::Fixed), mesh)
    }

    /// Adds the faces of a mesh.
    pub fn extend(&mut self, part: Part, mesh: &Mesh) -> Part {
        let mut facets: Vec<&Facet> = mesh.facets.iter().collect();
        // The engine's test for a face's back is rough. In this order, what it lets through by mistake is covered.
        facets.sort_by(|a, b| a.layer.cmp(&b.layer).then(dot(a.normal(), TO_EYE).total_cmp(&dot(b.normal(), TO_EYE))));
        facets.into_iter().fold(part, |part, facet| {
            let light = if facet.surface == Surface::Solid { light_on(facet.normal()) } else { 1.0 };
            let skin = self.skin(facet.material, light).debris(facet.flight as u8);
            match facet.surface {
                Surface::Solid => part.wall(skin, facet.corners),
                Surface::Cutout => part.quad(skin, facet.corners),
            }
        })
    }

    /// A material in some light.
    pub fn skin(&mut self, material: &'static Material, light: f32) -> Skin {
        if let Some(known) = self.skins.iter().find(|known| std::ptr::eq(known.0, material) && known.1 == light) {
            return known.2;
        }
        let varies = matches!(material.brush, Brush::Team(_));
        let first = self.reserve(1 + u16::from(varies));
        let skin = Skin { varies, ..self.skin_at(first, material, light) };
        self.skins.push((material, light, skin));
        skin
    }

    /// A material in some light, under a cel number that the engine knows.
    pub fn skin_at(&mut self, first: u16, material: &'static Material, light: f32) -> Skin {
        if self.sheet.is_some() {
            for (index, mut painting) in (first..).zip(self.paintings(material).to_vec()) {
                self.put(index, painting.map(|_, _, color| color.lit(light)).cel());
            }
        }
        Skin { varies: matches!(material.brush, Brush::Team(_)), ..cel(first) }
    }

    /// A cel that is not a material's.
    pub fn special(&mut self, paint: impl FnOnce() -> Cel) -> Skin {
        let index = self.reserve(1);
        if self.sheet.is_some() {
            self.put(index, paint());
        }
        cel(index)
    }

    /// What the mesh keeps the sun off.
    pub fn shadow(&mut self, mesh: &Mesh) -> Part {
        let cast = |[x, y, z]: Point| [x - z * SUN[0] / SUN[2], y - z * SUN[1] / SUN[2]];
        let quads: Vec<[[f32; 2]; 4]> = mesh.facets.iter().map(|facet| facet.corners.map(cast)).collect();
        let along = |axis: usize| quads.as_flattened().iter().map(move |point| point[axis]);
        let low = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min).floor());
        let high = [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max).floor() + 1.0);

        let index = self.reserve(1);
        if self.sheet.is_some() {
            let [width, height] = [0, 1].map(|axis| 2 * (high[axis] - low[axis]) as usize);
            let mut mask = Cel::blank(width, height).in_mode(Mode::SpanShadow);
            for (facet, quad) in mesh.facets.iter().zip(&quads) {
                let texels = quad.map(|point| [0, 1].map(|axis| 2.0 * (point[axis] - low[axis])));
                stamp(&mut mask, &self.paintings(facet.material)[0], texels);
            }
            self.put(index, mask);
        }
        Part::new(Draw::Fixed).bias(SHADOW).quad(cel(index), rectangle(low, high, 0.0)).doubled()
    }

    fn reserve(&mut self, count: u16) -> u16 {
        let run = self.free.iter_mut().find(|run| run.len() >= count.into()).expect("the scenery's cels are used up");
        run.start += count;
        run.start - count
    }

    fn put(&mut self, index: u16, cel: Cel) {
        if let Some(sheet) = &mut self.sheet {
            sheet.set(index.into(), cel);
        }
    }

    /// A material in full sun, for each team if they differ.
    fn paintings(&mut self, material: &'static Material) -> &[Canvas] {
        let place = self.paintings.iter().position(|known| std::ptr::eq(known.0, material)).unwrap_or_else(|| {
            let blank = if material.is_fine { Canvas::fine } else { Canvas::world };
            let mut canvases = vec![blank(material.size.0, material.size.1).upright()];
            match material.brush {
                Brush::Plain(paint) => paint(&mut canvases[0]),
                Brush::Team(paint) => {
                    canvases.push(canvases[0].clone());
                    canvases.iter_mut().zip(palette::TEAM).for_each(|(canvas, team)| paint(canvas, team));
                }
            }
            self.paintings.push((material, canvases));
            self.paintings.len() - 1
        });
        &self.paintings[place].1
    }
}

/// Marks the texels of a mask that a picture's silhouette covers when stretched over a quad.
fn stamp(mask: &mut Cel, picture: &Canvas, [a, b, c, d]: [[f32; 2]; 4]) {
    let span = |p: [f32; 2], q: [f32; 2]| (p[0] - q[0]).abs() + (p[1] - q[1]).abs();
    let [across, down] = [span(a, b).max(span(d, c)), span(a, d).max(span(b, c))].map(|span| (1.3 * span) as u16 + 1);
    let mix = |p: [f32; 2], q: [f32; 2], t: f32| [p[0] + (q[0] - p[0]) * t, p[1] + (q[1] - p[1]) * t];
    let share = |steps: u16| (0..steps).map(move |step| (f32::from(step) + 0.5) / f32::from(steps));
    let (width, height) = picture.size();
    for v in share(down) {
        let (left, right) = (mix(a, d, v), mix(b, c, v));
        for u in share(across).filter(|u| picture.sample(u * width, v * height).a >= 0.5) {
            let [x, y] = mix(left, right, u);
            mask.pixels[y as usize * mask.width + x as usize] = *palette::SLOTS.start();
        }
    }
}
