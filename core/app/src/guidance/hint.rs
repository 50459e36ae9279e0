//! Which hint and which warnings fit a situation, and where they stand.

use openrf_data::math::Vec3;
use openrf_data::program::vehicle::VehicleKind;
use openrf_render::Dashboard;
use openrf_sim::bunker::Mode;
use openrf_sim::collision::Water;

use super::gauges::AT_THE_PAD;
use super::hint_card::HintCard;
use super::lessons::Lesson;
use super::sheet::{Sheet, ViewOnScreen};
use super::situation::{Driven, EnemyFlag, Situation};
use crate::ui::{ACCENT, Rect, Text, text_width};

/// The last row of the status bar's rim. A hint may cover that, and so hides less of the world.
const ABOVE_THE_PANELS: i32 = 166;
const WIDEST_HINT: i32 = 312;
/// A jeep this near has just been launched.
const JUST_OUT: i32 = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub text: Text,
    /// What the arrow points at.
    pub goal: Option<Vec3>,
}

impl Hint {
    /// The most urgent one that the player needs.
    pub fn fitting(situation: &Situation, knows: impl Fn(Lesson) -> bool) -> Option<Self> {
        match (situation.army().screen.mode(), situation.vehicle) {
            (Mode::Selection, _) => in_the_bunker(situation, &knows).map(Self::saying),
            (Mode::Playing, Some(vehicle)) => {
                in_trouble(situation, vehicle, &knows).or_else(|| on_the_way(situation, vehicle, &knows))
            }
            _ => None,
        }
    }

    fn saying(text: Text) -> Self {
        Self { text, goal: None }
    }

    fn towards(goal: Vec3, text: Text) -> Self {
        Self { text, goal: Some(goal) }
    }

    pub(super) fn point_out_goal(self, sheet: &mut Sheet, view: ViewOnScreen, now: &Situation) {
        // At the pad the docking sign takes over.
        let goal = self.goal.filter(|&goal| goal != now.pad() || !now.is_near_pad(AT_THE_PAD));
        if let Some((goal, vehicle)) = goal.zip(now.vehicle) {
            sheet.point_out(view, view.position_of(vehicle.body), goal, now.world.now);
        }
    }

    /// `free` is the view from under its gauges down.
    pub(super) fn paint(self, sheet: &mut Sheet, card: &mut HintCard, free: Rect, style: Dashboard, now: &Situation) {
        let room = free.inset((free.width - WIDEST_HINT).max(8) / 2, 0);
        // Under the overlay a vehicle is just above the panels.
        let is_at_foot = style == Dashboard::Bar || now.vehicle.is_none();
        card.paint(sheet, self.text, room, |height| if is_at_foot { ABOVE_THE_PANELS - height } else { free.y + 2 });
    }
}

fn in_the_bunker(situation: &Situation, knows: &impl Fn(Lesson) -> bool) -> Option<Text> {
    let is_jeep_chosen = situation.army().screen.selection() == VehicleKind::Jeep;
    match situation.enemy_flag {
        EnemyFlag::Free(_) if !knows(Lesson::FetchingTheFlag) && situation.has_stock(VehicleKind::Jeep) => {
            Some(if is_jeep_chosen { Text::HintLaunchJeep } else { Text::HintChooseJeep })
        }
        _ => (!knows(Lesson::Launching)).then_some(Text::HintLaunch),
    }
}

/// A vehicle that is stuck is helped however much its driver knows.
fn in_trouble(situation: &Situation, vehicle: Driven, knows: &impl Fn(Lesson) -> bool) -> Option<Hint> {
    let (floats, water) = (vehicle.state.jeep().floats(), vehicle.state.water());
    let needs_boat = vehicle.is_jeep() && !floats && !knows(Lesson::Boating) && situation.is_facing_deep_water(vehicle);
    if floats && water == Water::Dry {
        Some(Hint::saying(Text::HintWheels))
    } else if needs_boat {
        Some(Hint::saying(if water == Water::Dry { Text::HintShore } else { Text::HintBoat }))
    } else if vehicle.is_low_on_fuel() && !knows(Lesson::Refuelling) {
        Some(Hint::towards(situation.pad(), Text::HintRefuel))
    } else {
        let needs_rounds = matches!(situation.enemy_flag, EnemyFlag::Hidden | EnemyFlag::WalledIn { .. });
        (needs_rounds && vehicle.is_out_of_ammunition()).then(|| Hint::towards(situation.pad(), Text::HintRearm))
    }
}

/// The next step towards a win.
fn on_the_way(situation: &Situation, vehicle: Driven, knows: &impl Fn(Lesson) -> bool) -> Option<Hint> {
    let (lesson, goal, text) = match situation.enemy_flag {
        EnemyFlag::Hidden => {
            let (building, has_one_fallen) = situation.flag_building(vehicle.body.position)?;
            let text = match has_one_fallen {
                _ if !knows(Lesson::Driving) && !knows(Lesson::FindingTheFlag) => how_to_drive(situation),
                _ if vehicle.is_jeep() && situation.has_stock(VehicleKind::Tank) => {
                    return (!knows(Lesson::FindingTheFlag))
                        .then(|| Hint::towards(situation.pad(), Text::HintFetchTank));
                }
                true => Text::HintNextBuilding,
                false => Text::HintShootBuilding,
            };
            (Lesson::FindingTheFlag, building.centre(), text)
        }
        // To bring a jeep too early shows that the lesson is not known.
        EnemyFlag::WalledIn { cell, .. } if vehicle.is_jeep() => {
            return Some(Hint::towards(cell.centre(), Text::HintJeepIsBlocked));
        }
        EnemyFlag::WalledIn { cell, .. } => (Lesson::OpeningTheRuin, cell.centre(), Text::HintKeepFiring),
        EnemyFlag::Free(flag) if vehicle.is_jeep() => (Lesson::FetchingTheFlag, flag, Text::HintTakeFlag),
        EnemyFlag::Free(_) if situation.has_stock(VehicleKind::Jeep) => {
            (Lesson::FetchingTheFlag, situation.pad(), Text::HintFetchJeep)
        }
        EnemyFlag::Carried => (Lesson::GoingHome, situation.pad(), Text::HintGoHome),
        EnemyFlag::Free(_) | EnemyFlag::Rescued => return None,
    };
    (!knows(lesson)).then_some(Hint::towards(goal, text))
}

fn how_to_drive(situation: &Situation) -> Text {
    if situation.world.steers_by_compass(situation.program, situation.team) { Text::HintPoint } else { Text::HintDrive }
}

/// News, which every player gets.
pub fn warnings(situation: &Situation) -> impl Iterator<Item = Text> + use<> {
    let (world, army, vehicle) = (situation.world, situation.army(), situation.vehicle);
    let own_flag =
        world.flag_of(situation.team).map(|flag| world.pool[flag].parent().map(|jeep| world.pool[jeep].team));
    let jeeps = army.stock[VehicleKind::Jeep as usize];
    let is_last_jeep = match vehicle {
        Some(vehicle) => vehicle.is_jeep() && jeeps == 0 && situation.is_near_pad(JUST_OUT),
        None => army.screen.mode() == Mode::Selection && jeeps == 1,
    };
    let would_sink = |vehicle: Driven| {
        let is_wading = vehicle.spec.feels_water && vehicle.state.water() != Water::Dry;
        is_wading && !vehicle.state.jeep().floats() && situation.is_facing_deep_water(vehicle)
    };
    let all = [
        (Text::WarnFlagTaken, own_flag == Some(Some(situation.team.other()))),
        (Text::WarnFlagExposed, own_flag == Some(None)),
        (Text::WarnWayIsOpen, matches!(situation.enemy_flag, EnemyFlag::Free(_))),
        (Text::YouHaveTheFlag, situation.enemy_flag == EnemyFlag::Carried),
        (Text::WarnDeepWater, vehicle.is_some_and(would_sink)),
        (Text::WarnLowFuel, vehicle.is_some_and(|vehicle| vehicle.is_low_on_fuel())),
        (Text::WarnLastJeep, is_last_jeep),
    ];
    let is_watching = matches!(army.screen.mode(), Mode::Selection | Mode::Playing);
    all.into_iter().filter(move |&(_, holds)| holds && is_watching).map(|(text, _)| text)
}

/// Down from the top right corner of `area`. Gives the first row under them.
pub(super) fn paint_warnings(sheet: &mut Sheet, area: Rect, situation: &Situation) -> i32 {
    warnings(situation).fold(area.y, |y, warning| {
        let text = sheet.canvas.texts.get(warning);
        let width = text_width(text) + 2 * Sheet::PADDING;
        let sign = Rect::new(area.x + area.width - 4 - width, y + 3, width, Sheet::ONE_LINE);
        sheet.plate(sign);
        sheet.canvas.text(sign, ACCENT.centred(), text);
        sign.y + sign.height
    })
}
