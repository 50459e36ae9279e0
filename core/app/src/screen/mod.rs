//! Painting a state. What is kept here is cache: the picture depends on the state and on this machine's
//! presentation, records and maps.

mod backdrop;
mod captions;
mod movie_frames;
mod pictures;
mod shown_menu;

use openrf_data::math::Fix;
use openrf_data::{Movie, Players};
use openrf_render::{Aligned, Arrangement, Brightness, Colours, Expander, FrameSize, Method, Painter, Rect, to_rgb565};
use openrf_scene::{Layout, Scene};
use openrf_sim::{Rules, Team};

use crate::content::{Content, MovieId, Still};
use crate::flow::{EndingPicture, Item, LevelFade, Local, Report, Screen, Victory};
use crate::guidance::{Covered, GuidanceCache, GuidedBattle};
use crate::menu::{PaintContext, Previews};
use crate::state::State;
use crate::ui::{Canvas, Font, HINT_BAR};
use crate::{Guidance, PictureSize, PixelFormat, Presentation, Resolution};
use backdrop::Backdrop;
use movie_frames::MovieFrameCache;
use pictures::{Fit, Overlay};
use shown_menu::ShownMenu;

pub struct Display {
    scene: Scene,
    presentation: Presentation,
    pub format: PixelFormat,
    pixels: Aligned<u32>,
    rgb565: Vec<u16>,
    painter: Painter,
    expander: Expander,
    movie_frames: MovieFrameCache,
    backdrop: Backdrop,
    shown_menu: Option<ShownMenu>,
    font: Font,
    previews: Previews,
    guidance_cache: GuidanceCache,
    /// Where guidance lies on top of what the expander wrote.
    covered: Covered,
}

impl Display {
    pub fn new(content: &Content) -> Self {
        Self {
            scene: Scene::default(),
            presentation: Presentation::REFERENCE,
            format: PixelFormat::default(),
            pixels: Aligned::default(),
            rgb565: Vec::new(),
            painter: Painter::default(),
            expander: Expander::default(),
            movie_frames: MovieFrameCache::default(),
            backdrop: Backdrop::new(Presentation::REFERENCE.resolution),
            shown_menu: None,
            font: Font::default(),
            previews: Previews::new(&content.data),
            guidance_cache: GuidanceCache::new(Presentation::REFERENCE.resolution.scale()),
            covered: Covered::default(),
        }
    }

    pub fn size(&self) -> PictureSize {
        self.presentation.picture_size()
    }

    pub fn set_method(&mut self, method: Method) {
        self.painter = Painter::new(method);
    }

    pub fn set_presentation(&mut self, presentation: Presentation) {
        if presentation.resolution != self.presentation.resolution {
            self.backdrop = Backdrop::new(presentation.resolution);
        }
        self.guidance_cache = GuidanceCache::new(presentation.resolution.scale());
        self.presentation = presentation;
        self.forget_menu();
        self.make_room();
    }

    /// Call it when more may have changed than a frame on a menu can change.
    pub fn forget_menu(&mut self) {
        self.shown_menu = None;
    }

    /// Does now what the first picture would otherwise have to. It costs nothing the second time.
    fn make_room(&mut self) {
        let size = self.size();
        self.pixels.resize(size.width() * size.height());
        self.font.prepare(self.presentation.language, self.presentation.resolution.scale() as i32);
        self.painter.make_room(size.into());
    }

    /// `shown_team` has the screen to itself, if the state is a two-player game. Only one of the two pictures has pixels.
    pub fn paint(
        &mut self,
        content: &Content,
        state: &State,
        local: &Local,
        shown_team: Option<Team>,
    ) -> (&[u32], &[u16]) {
        let backdrop = self.pause_picture(content, state).unwrap_or(Still::Title(self.presentation.language));
        let has_backdrop = || content.still(backdrop).is_some();
        if !self.shown_menu.as_ref().is_some_and(|shown| shown.is_current(state, local, has_backdrop())) {
            self.repaint(content, state, local, shown_team);
            self.shown_menu = ShownMenu::of(state, local, has_backdrop);
        }
        match self.format {
            PixelFormat::Xrgb8888 => (&self.pixels, &[]),
            PixelFormat::Rgb565 => (&[], &self.rgb565),
        }
    }

    fn repaint(&mut self, content: &Content, state: &State, local: &Local, shown_team: Option<Team>) {
        self.make_room();
        if self.format == PixelFormat::Xrgb8888 {
            return self.paint_in_true_colour(content, state, local, shown_team);
        }
        self.rgb565.resize(self.pixels.len(), 0);
        if matches!(state.session.screen, Screen::Level(_)) && state.session.level_fade.is_none() {
            self.paint_battle_in_rgb565(content, state, local, shown_team);
        } else {
            self.paint_in_true_colour(content, state, local, shown_team);
            to_rgb565(&self.pixels, &mut self.rgb565);
        }
    }

    /// Straight from the palette. Only what guidance blends with goes through true colour.
    fn paint_battle_in_rgb565(&mut self, content: &Content, state: &State, local: &Local, shown_team: Option<Team>) {
        let colours = Colours::new(&content.data.art.palette);
        self.paint_world(content, state, shown_team);
        self.painter.frame().expand_to_rgb565(&colours, &mut self.rgb565);
        self.expander.forget();
        // The first time only tells where it goes.
        self.paint_guidance(content, state, local, shown_team, false);
        self.covered.all().for_each(|area| self.painter.frame().expand_area(area, &colours, &mut self.pixels));
        self.paint_guidance(content, state, local, shown_team, true);
        let size = self.size().into();
        for span in self.covered.all().flat_map(|area| area.spans(size)) {
            to_rgb565(&self.pixels[span.clone()], &mut self.rgb565[span]);
        }
    }

    /// The expander writes only what has changed in the battle, and so leaves some of the last frame's guidance.
    fn replace_guidance(
        &mut self,
        content: &Content,
        state: &State,
        local: &Local,
        shown_team: Option<Team>,
        colours: &Colours,
    ) {
        let before = std::mem::take(&mut self.covered);
        let (size, moved_rows) = (self.painter.frame().size(), self.painter.changes().moved_rows);
        let left_over = before.blended.iter().filter(|area| area.pixels(size).1.end > moved_rows);
        left_over.for_each(|&area| self.painter.frame().expand_area(area, colours, &mut self.pixels));
        self.paint_guidance(content, state, local, shown_team, true);
        if before.opaque != self.covered.opaque {
            let stale = before.opaque.into_iter().chain(self.covered.all());
            stale.for_each(|area| self.painter.frame().expand_area(area, colours, &mut self.pixels));
            self.paint_guidance(content, state, local, shown_team, true);
        }
    }

    /// Notes what it covers, and paints it if `is_for_real`.
    fn paint_guidance(
        &mut self,
        content: &Content,
        state: &State,
        local: &Local,
        shown_team: Option<Team>,
        is_for_real: bool,
    ) {
        let (guidance, arrangement) = (self.guidance(state), self.arrangement(state, shown_team));
        let Some(game) = state.session.screen.game().filter(|_| guidance != Guidance::Disabled) else { return };
        let (data, world, map) = (&content.data, &state.world, local.maps.find(game.map));
        let (deeds, maps_won) = (state.session.deeds, local.records.saved().records.times().len());
        let battle =
            GuidedBattle { guidance, data, world, game, map, deeds, maps_won, scene: &self.scene, arrangement };
        let pixels = if is_for_real { &mut self.pixels[..] } else { &mut [] };
        let canvas = &mut Canvas::new(pixels, arrangement.size, arrangement.size.screen(), &mut self.font);
        self.covered = battle.paint(canvas, &mut self.guidance_cache);
    }

    fn paint_in_true_colour(&mut self, content: &Content, state: &State, local: &Local, shown_team: Option<Team>) {
        let size = self.size();
        let defeat = defeat_during_celebration(state, local);
        let stage = match world_brightness(&state.session.screen) {
            _ if defeat.is_some() => {
                self.pixels.fill(0);
                Rect::SCREEN
            }
            Some(level) if self.pause_picture(content, state).is_none() => {
                let colours =
                    Colours::dimmed(&content.data.art.palette, Brightness { level, rules: state.world.rules });
                self.paint_world(content, state, shown_team);
                self.expander.expand(self.painter.frame(), self.painter.changes(), &colours, &mut self.pixels);
                self.replace_guidance(content, state, local, shown_team, &colours);
                FrameSize::from(size).screen()
            }
            _ => {
                self.paint_picture(content, state);
                pictures::centre(&mut self.pixels, size);
                Rect::SCREEN
            }
        };

        let (choices, records) = (&state.session.choices, &local.records.saved().records);
        let battle = state.session.screen.game().map(|game| (game, &state.world));
        let context =
            PaintContext { data: &content.data, maps: &local.maps, choices, records, battle, netplay: local.netplay };
        let guides_endings = self.presentation.guidance == Guidance::Full;
        let canvas = &mut Canvas::new(&mut self.pixels, size.into(), stage, &mut self.font);
        match &state.session.screen {
            Screen::Title { menu, .. } | Screen::Paused(_, menu) => menu.paint(canvas, &context, &mut self.previews),
            Screen::Viewer(viewer) => captions::viewer(canvas, viewer.map, self.presentation.dashboard, &context),
            Screen::Attract(_) => captions::attract(canvas),
            Screen::Ending(_, ending) => match (&defeat, ending.picture()) {
                (Some(report), _) => captions::defeat(canvas, report, &context),
                // A banner on black looks as if the game had hung.
                (None, EndingPicture::Banner { .. }) if guides_endings => captions::press_to_go_on(canvas),
                _ => {}
            },
            _ => {}
        }
        let level_fade = state.session.level_fade.as_ref();
        level_fade.map_or(Brightness::FULL, LevelFade::brightness).dim(&mut self.pixels);
        if level_fade.is_some() || !matches!(state.session.screen, Screen::Level(_)) {
            self.expander.forget();
        }
    }

    /// What takes the place of the frozen battle. Ours: it stands behind the pause menu, if the disc has it in any size.
    fn pause_picture(&self, content: &Content, state: &State) -> Option<Still> {
        if !matches!(state.session.screen, Screen::Paused(..)) || state.world.rules == Rules::Reference {
            return None;
        }
        let sizes = match self.presentation.resolution {
            Resolution::R320x240 => [Still::SmallPause, Still::Pause],
            _ => [Still::Pause, Still::SmallPause],
        };
        sizes.into_iter().find(|&still| content.still(still).is_some())
    }

    /// Only a battle that people are playing has any.
    fn guidance(&self, state: &State) -> Guidance {
        let is_played = matches!(state.session.screen, Screen::Level(_)) && state.world.demo.is_none();
        if is_played { self.presentation.guidance } else { Guidance::Disabled }
    }

    fn arrangement(&self, state: &State, shown_team: Option<Team>) -> Arrangement {
        let has_caption = matches!(state.session.screen, Screen::Attract(_) | Screen::Paused(..));
        Arrangement {
            size: self.size().into(),
            dashboard: self.presentation.dashboard,
            shown_team: shown_team.filter(|_| state.world.players == Players::Two),
            caption_height: if has_caption { HINT_BAR.height } else { 0 },
        }
    }

    /// A battle or the map viewer, from one side of the picture to the other.
    fn paint_world(&mut self, content: &Content, state: &State, shown_team: Option<Team>) {
        let (data, world, screen) = (&content.data, &state.world, &state.session.screen);
        let is_viewer = matches!(screen, Screen::Viewer(_));
        let players = if is_viewer { Players::One } else { world.players };
        let arrangement = self.arrangement(state, shown_team);
        self.painter.set_outlined(self.guidance(state) != Guidance::Disabled);
        let is_frozen = matches!(screen, Screen::Paused(..) | Screen::Ending(..));
        let progress =
            if is_frozen { Fix::ONE } else { state.session.clock.progress(state.session.settings.frame_rate) };
        let instant = self.presentation.smoothing.then_some(progress);
        let layouts =
            arrangement.teams(players).map(|team| Layout { team, field: arrangement.field(players, team), instant });
        self.scene.build_views(data, world, layouts);
        if is_viewer {
            self.painter.paint_viewer(data, &self.scene, arrangement);
        } else {
            self.painter.paint_level(data, world, &self.scene, arrangement);
            self.painter.add_maps(data, world, |team| screen.game().is_some_and(|game| game.shows_map(team)));
        }
    }

    /// A still, a movie or a banner. Like all that follows, it paints a 4:3 picture at the start of `pixels`.
    fn paint_picture(&mut self, content: &Content, state: &State) {
        let at = |level| Brightness { level, rules: state.world.rules };
        match &state.session.screen {
            Screen::Intro(intro) => {
                match intro.item() {
                    Some(Item::Still { still, .. }) => self.still(content, still, false),
                    Some(Item::Movie(movie_id)) => {
                        let played = state.session.audio.movie.played();
                        self.movie(content.movie(movie_id), |movie| movie.frame_due(played), Fit::Stretched);
                    }
                    None => self.pixels.fill(0),
                }
                // Ours: a movie fades by the palette's rule, on its true colours.
                intro.brightness(content).dim(&mut self.pixels);
            }
            Screen::Paused(_, menu) => {
                if let Some(still) = self.pause_picture(content, state) {
                    self.still(content, still, !menu.is_at_root());
                }
            }
            Screen::Title { menu, .. } => {
                self.movie_frames.unload();
                self.still(content, Still::Title(self.presentation.language), !menu.is_at_root());
            }
            Screen::Ending(_, ending) => match ending.picture() {
                EndingPicture::Banner { victory, brightness } => self.banner(content, victory, at(brightness), true),
                EndingPicture::Movie { victory, frame, brightness } => {
                    self.victory_movie(content, victory, frame, at(brightness))
                }
                EndingPicture::Level { .. } | EndingPicture::Black => self.pixels.fill(0),
            },
            _ => self.pixels.fill(0),
        }
    }

    fn still(&mut self, content: &Content, still: Still, is_hazy: bool) {
        let backdrop = self.backdrop.pixels(content, still, is_hazy, self.presentation.resolution);
        self.pixels[..backdrop.len()].copy_from_slice(backdrop);
    }

    fn movie(&mut self, movie: Option<&Movie>, frame: impl FnOnce(&Movie) -> usize, fit: Fit) {
        let Some(movie) = movie else { return self.pixels.fill(0) };
        pictures::movie_frame(
            movie,
            self.movie_frames.frame(movie, frame(movie)),
            fit,
            &mut self.pixels,
            self.presentation.resolution,
        );
    }

    fn victory_movie(&mut self, content: &Content, victory: Victory, frame: usize, brightness: Brightness) {
        let has_banner = content.banner(victory.is_team_1.into(), true).is_some();
        let fit = if has_banner { Fit::WholeFactors } else { Fit::Stretched };
        self.movie(content.movie(MovieId::Victory(victory.movie_number)), |_| frame, fit);
        self.banner(content, victory, Brightness::FULL, false);
        brightness.dim(&mut self.pixels);
    }

    /// If it stands `alone`, the rest of the screen takes the banner's colour 0.
    fn banner(&mut self, content: &Content, victory: Victory, brightness: Brightness, alone: bool) {
        let banner = |large| content.banner(victory.is_team_1.into(), large);
        let small = banner(false).filter(|_| self.presentation.resolution == Resolution::R320x240);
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
        Overlay::banner(picture, position, drawn_for).paint(&colours, &mut self.pixels, self.presentation.resolution);
    }
}

/// Netplay peers step through the winner's banner and movie together, but the loser is shown none of it.
fn defeat_during_celebration(state: &State, local: &Local) -> Option<Report> {
    let Screen::Ending(game, ending) = &state.session.screen else { return None };
    let is_celebrating = matches!(ending.picture(), EndingPicture::Banner { .. } | EndingPicture::Movie { .. });
    Some(Report::of(game, &state.world)).filter(|report| is_celebrating && !report.verdict(local.netplay).is_victory())
}

/// How bright the world is, on a screen that shows it.
fn world_brightness(screen: &Screen) -> Option<Fix> {
    match screen {
        Screen::Level(_) | Screen::Attract(_) | Screen::Paused(..) | Screen::Viewer(_) => Some(Fix::ONE),
        Screen::Ending(_, ending) => match ending.picture() {
            EndingPicture::Level { brightness } => Some(brightness),
            _ => None,
        },
        Screen::PowerOn | Screen::Intro(_) | Screen::Title { .. } => None,
    }
}
