//! Painting a state. What is kept here is cache: the picture depends on the state, the resolution and this
//! machine's records and maps.

mod captions;
mod movie_frames;
mod pictures;

use openrf_data::Movie;
use openrf_data::math::Fix;
use openrf_render::{Aligned, Colours, Expander, Method, Painter, Scale};
use openrf_scene::Scene;
use openrf_sim::Team;

use crate::content::{Content, MovieId, Still};
use crate::flow::{EndingPicture, Item, Local, Screen, Victory};
use crate::menu::{PaintContext, Previews};
use crate::state::State;
use crate::ui::{Canvas, FULL, Font, blend};
use crate::{Presentation, Resolution};
use movie_frames::MovieFrameCache;
use pictures::{Fit, Overlay};

#[derive(Default)]
pub struct Display {
    scene: Scene,
    resolution: Resolution,
    pixels: Aligned<u32>,
    painter: Painter,
    expander: Expander,
    movie_frames: MovieFrameCache,
    /// The latest still, at the present resolution: sharp, and then hazy.
    backdrop: Option<(Still, [Vec<u32>; 2])>,
    font: Font,
    previews: Previews,
}

impl Display {
    pub fn resolution(&self) -> Resolution {
        self.resolution
    }

    pub fn set_method(&mut self, method: Method) {
        self.painter = Painter::new(method);
    }

    pub fn set_presentation(&mut self, Presentation { resolution, .. }: Presentation) {
        if resolution != self.resolution {
            self.resolution = resolution;
            self.backdrop = None;
        }
    }

    pub fn paint(&mut self, content: &Content, state: &State, local: &Local, _shown_team: Option<Team>) -> &[u32] {
        self.pixels.resize(self.resolution.width() * self.resolution.height());
        self.paint_background(content, state);

        let (choices, records) = (&state.session.choices, &local.records.saved().records);
        let context = PaintContext { data: &content.data, maps: &local.maps, choices, records };
        let canvas = &mut Canvas::new(&mut self.pixels, self.resolution, &mut self.font);
        match &state.session.screen {
            Screen::Title { menu, .. } | Screen::Paused(_, menu) => menu.paint(canvas, &context, &mut self.previews),
            Screen::Viewer(viewer) => captions::viewer(canvas, viewer.map, &context),
            Screen::Attract(_) => captions::attract(canvas),
            _ => {}
        }
        if !matches!(state.session.screen, Screen::Level(_)) {
            self.expander.forget();
        }
        &self.pixels
    }

    fn paint_background(&mut self, content: &Content, state: &State) {
        match &state.session.screen {
            Screen::PowerOn => self.pixels.fill(0),
            Screen::Intro(intro) => match intro.item() {
                Some(Item::Still { still, .. }) => self.still(content, still, false),
                Some(Item::Movie(movie_id)) => {
                    let played = state.session.audio.movie.played();
                    self.movie(content.movie(movie_id), |movie| movie.frame_due(played), Fit::Stretched);
                }
                None => self.pixels.fill(0),
            },
            Screen::Title { menu, .. } => {
                self.movie_frames.unload();
                self.still(content, Still::Title, !menu.is_at_root());
            }
            Screen::Level(_) | Screen::Attract(_) | Screen::Paused(..) => self.level(content, state, Fix::ONE),
            Screen::Ending(_, ending) => match ending.picture() {
                EndingPicture::Level { brightness } => self.level(content, state, brightness),
                EndingPicture::Black => self.pixels.fill(0),
                EndingPicture::Banner { victory, brightness } => self.banner(content, victory, brightness, true),
                EndingPicture::Movie { victory, frame, brightness } => {
                    self.victory_movie(content, victory, frame, brightness)
                }
            },
            Screen::Viewer(_) => {
                let (data, scale) = (&content.data, self.scale());
                self.scene.build(data, &state.world);
                let frame = self.painter.paint_viewer(data, &self.scene, scale);
                self.expander.expand(frame, &Colours::new(&data.art.palette), &mut self.pixels);
            }
        }
    }

    fn scale(&self) -> Scale {
        Scale::ALL[self.resolution.scale() - 1]
    }

    fn level(&mut self, content: &Content, state: &State, brightness: Fix) {
        let (data, scale) = (&content.data, self.scale());
        self.scene.build(data, &state.world);
        let frame = self.painter.paint_level(data, &state.world, &self.scene, scale);
        self.expander.expand(frame, &Colours::dimmed(&data.art.palette, brightness), &mut self.pixels);
    }

    fn still(&mut self, content: &Content, still: Still, is_hazy: bool) {
        self.backdrop.take_if(|(kept, _)| *kept != still);
        let scaled = || (still, [pictures::still(content.still(still), self.resolution), Vec::new()]);
        let (_, [sharp, hazy]) = self.backdrop.get_or_insert_with(scaled);
        if is_hazy && hazy.is_empty() {
            hazy.clone_from(sharp);
            pictures::haze(hazy, self.resolution);
        }
        self.pixels.copy_from_slice(if is_hazy { hazy } else { sharp });
    }

    fn movie(&mut self, movie: Option<&Movie>, frame: impl FnOnce(&Movie) -> usize, fit: Fit) {
        let Some(movie) = movie else { return self.pixels.fill(0) };
        pictures::movie_frame(
            movie,
            self.movie_frames.frame(movie, frame(movie)),
            fit,
            &mut self.pixels,
            self.resolution,
        );
    }

    fn victory_movie(&mut self, content: &Content, victory: Victory, frame: usize, brightness: u32) {
        let has_banner = content.banner(victory.is_team_1.into(), true).is_some();
        let fit = if has_banner { Fit::WholeFactors } else { Fit::Stretched };
        self.movie(content.movie(MovieId::Victory(victory.movie_number)), |_| frame, fit);
        self.banner(content, victory, Fix::ONE, false);
        if brightness < FULL {
            self.pixels.iter_mut().for_each(|pixel| *pixel = blend(0, *pixel, brightness));
        }
    }

    /// If it stands `alone`, the rest of the screen takes the banner's colour 0.
    fn banner(&mut self, content: &Content, victory: Victory, brightness: Fix, alone: bool) {
        let banner = |large| content.banner(victory.is_team_1.into(), large);
        let small = banner(false).filter(|_| self.resolution == Resolution::R320x240);
        let Some(picture) = banner(true).map(|large| small.unwrap_or(large)) else {
            return if alone {
                self.pixels.fill(0)
            };
        };
        let colours = Colours::dimmed(&picture.palette, brightness);
        if alone {
            self.pixels.fill(colours.0[0]);
        }
        let drawn_for = if small.is_some() { Resolution::R320x240 } else { Resolution::R640x480 };
        let position = content.data.program.victory.banner_positions[victory.movie_number.index()];
        Overlay::banner(picture, position, drawn_for).paint(&colours, &mut self.pixels, self.resolution);
    }
}
