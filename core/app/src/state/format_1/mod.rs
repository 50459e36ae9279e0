//! Converts savestate 1, which release 0.1.0 wrote. Only this module knows that format.

mod audio;
mod builtin_cels;
mod bulk;
mod dashboards;
mod objects;

use minicbor::{Decode, Decoder};
use miniz_oxide::inflate;
use openrf_audio::Audio;
use openrf_data::{Bounded, DuelRecord, Map, Players, ScoreName, TimeRecord};
use openrf_sim::World;

use super::savestate::nonsense;
use super::{Choices, LoadTarget, Origin, Session, StateError};
use crate::clock::Clock;
use crate::controls::Controls;
use crate::flow::{self, Driver, Ending, Intro, Viewer};
use crate::maps::{self, CarriedMaps, Listing};
use crate::menu::{self, Cursor, pages};
use crate::opponent::Opponent;
use crate::records::{BestTime, Contestant, Pair, Preferences};
use crate::{Boot, FrameRate, Settings};
use audio::OldSound;
use dashboards::{OldDashboards, Unused};
use objects::OldObjects;

const MAX_OWN_MAPS: usize = 32;

#[derive(Decode)]
struct Library {
    /// The best times and the tallies. They are not taken over: loading a state changes nothing that is saved.
    #[n(0)]
    records: (Vec<TimeRecord>, Vec<DuelRecord>),
    #[n(1)]
    own_maps: Bounded<OwnMap, MAX_OWN_MAPS>,
}

#[derive(Decode)]
struct OwnMap {
    #[n(0)]
    listing: OldListing,
    /// An RFM file.
    #[cbor(n(1), with = "minicbor::bytes")]
    deflated: Vec<u8>,
}

#[derive(Decode)]
struct OldListing {
    /// Its `map` is all that was kept of the file's name.
    #[n(4)]
    record: TimeRecord,
}

#[derive(Decode)]
struct OldSession {
    #[n(0)]
    settings: (Boot, FrameRate),
    #[n(1)]
    clock: Clock,
    #[n(2)]
    controls: Controls,
    #[n(3)]
    screen: Screen,
    #[n(4)]
    audio: Audio,
    #[n(5)]
    choices: (Preferences, [MapId; 2]),
}

#[derive(Clone, Copy, Decode)]
enum MapId {
    #[n(0)]
    Disc(#[n(0)] u8),
    /// By its place among the own maps.
    #[n(1)]
    Own(#[n(0)] u8),
}

#[derive(Decode)]
enum Screen {
    #[n(0)]
    PowerOn,
    #[n(1)]
    Intro(#[n(0)] Intro),
    #[n(2)]
    Title(#[n(0)] Menu, #[n(1)] u16),
    #[n(3)]
    Level(#[n(0)] Game),
    #[n(4)]
    Paused(#[n(0)] Game, #[n(1)] Menu),
    #[n(5)]
    Ending(#[n(0)] Game, #[n(1)] Ending),
    #[n(6)]
    Attract(#[n(0)] Game),
    #[n(7)]
    Viewer(#[n(0)] (MapId,)),
}

/// The map, the opponent, the drivers and the id.
type Game = (MapId, Opponent, [Driver; 2], u32);
/// The root and the pages above it.
type Menu = (Page, Bounded<Page, 2>);

#[derive(Decode)]
enum Page {
    #[n(0)]
    Title(#[n(0)] (Cursor,)),
    #[n(1)]
    Strengths(#[n(0)] pages::Strengths),
    /// The cursor is a place in the list of maps.
    #[n(2)]
    LevelSelect(#[n(0)] (Opponent, Cursor)),
    #[n(3)]
    PlayerSetup(#[n(0)] pages::PlayerSetup),
    /// The purpose, the name so far, whether it was edited, and the key's row and column.
    #[n(4)]
    NameEntry(#[n(0)] (Purpose, ScoreName, bool, Cursor, Cursor)),
    #[n(5)]
    Scores(#[n(0)] Scores),
    #[n(6)]
    Controls(#[n(0)] pages::Controls),
    #[n(7)]
    Pause(#[n(0)] pages::Pause),
    #[n(8)]
    Confirm(#[n(0)] pages::Confirm),
}

#[derive(Decode)]
enum Purpose {
    #[n(0)]
    Rename(#[n(0)] Cursor),
    #[n(1)]
    Sign(#[n(0)] TimeRecord),
}

#[derive(Decode)]
struct Scores {
    #[n(0)]
    tab: Cursor,
    #[n(1)]
    row: Cursor,
}

pub(super) fn convert(
    [bulk, library, live]: [&[u8]; 3],
    target: &LoadTarget,
) -> Result<(Origin, Session, World, CarriedMaps), StateError> {
    let (edition, session, mut world): (u32, OldSession, World) = Decoder::new(live).decode().map_err(nonsense)?;
    let (.., dashboards): (u32, Unused, OldDashboards) = minicbor::decode(live).map_err(nonsense)?;
    world.dashboards = dashboards.convert(target.data);
    world.read_bulk(&bulk::convert(bulk).map_err(nonsense)?).map_err(nonsense)?;
    let (_, sound, objects): (u32, OldSound, OldObjects) = minicbor::decode(live).map_err(nonsense)?;
    objects.convert(target.data, &mut world);
    for army in &mut world.armies {
        let missing = army.starting_stock.iter().zip(army.stock).map(|(start, left)| start.saturating_sub(left));
        army.unreturned = missing.map(u16::from).sum();
    }
    let library: Library = minicbor::decode(library).map_err(nonsense)?;
    let own = library.own_maps.iter().map(|own| own_map(own, target.own_maps)).collect::<Result<Vec<_>, _>>()?;
    let converter = Converter { disc: target.maps.on_disc(), own: &own, records: &library.records, world: &world };

    let OldSession { settings, clock, controls, screen, mut audio, choices: (preferences, current_maps) } = session;
    sound.convert(target.data, &mut audio);
    let settings = Settings { boot: settings.0, frame_rate: settings.1, ..Settings::default() };
    let choices = Choices {
        preferences,
        current_maps: current_maps.map(|id| converter.map_id(id)),
        skirmish: maps::Skirmish::default(),
    };
    let session = Session {
        settings,
        clock,
        controls,
        screen: converter.screen(screen),
        audio,
        choices,
        input_hash: 0,
        level_fade: None,
        deeds: Default::default(),
    };
    let origin = Origin { edition, release: [0, 1, 0], revision: 1, content: None };
    Ok((origin, session, world, CarriedMaps::sharing(&own)))
}

/// The name has lost its end and all letters outside Latin-1. A map that is still installed gets it back, so that a win
/// counts for that map.
fn own_map(own: &OwnMap, installed: &[Listing]) -> Result<Listing, StateError> {
    let file = inflate::decompress_to_vec_with_limit(&own.deflated, Map::MAX_FILE_SIZE).map_err(nonsense)?;
    let (name, map) = (own.listing.record.map, Map::parse(&file).map_err(nonsense)?);
    let same = installed.iter().find(|listing| listing.in_original_table.1 == name && *listing.map == map);
    Ok(same.cloned().unwrap_or_else(|| Listing::own(&name.to_string(), map)))
}

struct Converter<'a> {
    disc: &'a [Listing],
    own: &'a [Listing],
    records: &'a (Vec<TimeRecord>, Vec<DuelRecord>),
    world: &'a World,
}

impl Converter<'_> {
    fn map_id(&self, id: MapId) -> maps::MapId {
        match id {
            MapId::Disc(number) => maps::MapId::Disc(number),
            MapId::Own(place) => self.own.get(usize::from(place)).map_or(maps::MapId::Disc(0), |listing| listing.id),
        }
    }

    fn map_of(&self, time: &TimeRecord) -> maps::MapId {
        let found =
            self.disc.iter().chain(self.own).find(|listing| listing.in_original_table == (time.level, time.map));
        found.map_or(maps::MapId::Disc(0), |listing| listing.id)
    }

    fn screen(&self, screen: Screen) -> flow::Screen {
        match screen {
            Screen::PowerOn => flow::Screen::PowerOn,
            Screen::Intro(intro) => flow::Screen::Intro(intro),
            Screen::Title(menu, idle_steps) => flow::Screen::Title { menu: self.menu(menu), idle_steps },
            Screen::Level(game) => flow::Screen::Level(self.game(game)),
            Screen::Paused(game, menu) => flow::Screen::Paused(self.game(game), self.menu(menu)),
            Screen::Ending(game, ending) => flow::Screen::Ending(self.game(game), ending),
            Screen::Attract(game) => flow::Screen::Attract(self.game(game)),
            Screen::Viewer((map,)) => flow::Screen::Viewer(Viewer { map: self.map_id(map) }),
        }
    }

    /// That release recorded a game only after its end sequence, so no game in one of its states is recorded yet.
    fn game(&self, (map, opponent, drivers, id): Game) -> flow::Game {
        let has_launched = self.world.armies.iter().any(|army| army.stock != army.starting_stock);
        let id = (has_launched || self.world.outcome.is_some()).then_some(id);
        flow::Game {
            map: self.map_id(map),
            opponent,
            drivers,
            id,
            is_recorded: false,
            map_buttons: Default::default(),
            has_cheated: false,
        }
    }

    fn menu(&self, (root, mut above): Menu) -> menu::Menu {
        menu::Menu::on(self.page(root), above.drain(..).map(|page| self.page(page)))
    }

    fn page(&self, page: Page) -> menu::Page {
        match page {
            // The menu had seven entries, and lacked Skirmish as its fourth.
            Page::Title((cursor,)) => menu::Page::Title(pages::Title::at([0, 1, 2, 4, 5, 6, 7][cursor.index(7)])),
            Page::Strengths(page) => menu::Page::Strengths(page),
            Page::LevelSelect((opponent, cursor)) => {
                menu::Page::LevelSelect(pages::LevelSelect::at(opponent, self.listed(opponent.players(), cursor)))
            }
            Page::PlayerSetup(page) => menu::Page::PlayerSetup(page),
            Page::NameEntry((purpose, name, edited, row, column)) => {
                let purpose = match purpose {
                    Purpose::Rename(port) => pages::Purpose::Rename(port),
                    Purpose::Sign(time @ TimeRecord { player, milliseconds, .. }) => pages::Purpose::Sign(menu::Win {
                        map: self.map_of(&time),
                        time: BestTime { player, milliseconds },
                    }),
                };
                menu::Page::NameEntry(pages::NameEntry { purpose, name, edited, row, column })
            }
            Page::Scores(scores) => menu::Page::Scores(pages::Scores::at(self.row(&scores))),
            Page::Controls(page) => menu::Page::Controls(page),
            Page::Pause(page) => menu::Page::Pause(page),
            Page::Confirm(page) => menu::Page::Confirm(page),
        }
    }

    fn listed(&self, players: Players, cursor: Cursor) -> maps::MapId {
        // The list that the cursor counts in lacked the built-in maps that came later. Retail maps have no briefing.
        let was_listed = |listing: &&Listing| {
            matches!(listing.id, maps::MapId::Disc(1..=18 | 101..=109)) || listing.map.briefing.is_empty()
        };
        let disc = self.disc.iter().filter(was_listed);
        let mut list: Vec<_> = disc.chain(self.own).filter(|listing| listing.players() == players).collect();
        list.sort_by_key(|listing| listing.group);
        list.get(cursor.index(list.len())).map_or(maps::MapId::Disc(0), |listing| listing.id)
    }

    fn row(&self, Scores { tab, row }: &Scores) -> menu::Anchor {
        let (times, duels) = self.records;
        if tab.index(2) == 0 {
            menu::Anchor::Times(times.get(row.index(times.len())).map(|time| self.map_of(time)))
        } else {
            let pair = |duel: &DuelRecord| Pair::of(duel.names.map(Contestant::from_table)).0;
            menu::Anchor::Tallies(duels.get(row.index(duels.len())).map(pair))
        }
    }
}
