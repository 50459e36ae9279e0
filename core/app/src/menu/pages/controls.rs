//! What each button does, vehicle by vehicle.

use openrf_data::program::vehicle::VehicleKind;

use super::prelude::*;

struct Guide {
    name: Text,
    summary: Text,
    /// What the D-pad, B, A, Y and the shoulders do, if anything.
    actions: [Option<Text>; 5],
}

const GUIDES: [Guide; 5] = [
    Guide {
        name: Text::Bunker,
        summary: Text::BunkerSummary,
        actions: [
            Some(Text::BunkerDirections),
            Some(Text::BunkerButtonB),
            Some(Text::OpenMap),
            Some(Text::OpenMap),
            None,
        ],
    },
    Guide {
        name: Text::Tank,
        summary: Text::TankSummary,
        actions: [
            Some(Text::TankDirections),
            Some(Text::TankButtonB),
            Some(Text::TankButtonA),
            Some(Text::TankButtonY),
            Some(Text::TankShoulders),
        ],
    },
    Guide {
        name: Text::Jeep,
        summary: Text::JeepSummary,
        actions: [
            Some(Text::JeepDirections),
            Some(Text::JeepButtonB),
            Some(Text::JeepButtonA),
            Some(Text::JeepButtonY),
            None,
        ],
    },
    Guide {
        name: Text::Msv,
        summary: Text::MsvSummary,
        actions: [
            Some(Text::MsvDirections),
            Some(Text::MsvButtonB),
            Some(Text::MsvButtonA),
            Some(Text::MsvButtonY),
            None,
        ],
    },
    Guide {
        name: Text::Helicopter,
        summary: Text::HelicopterSummary,
        actions: [
            Some(Text::HelicopterDirections),
            Some(Text::HelicopterButtonB),
            Some(Text::HelicopterButtonA),
            Some(Text::HelicopterButtonY),
            Some(Text::HelicopterShoulders),
        ],
    },
];

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Controls {
    #[n(0)]
    tab: Cursor,
}

impl Controls {
    /// Opens on a vehicle, or else on the bunker.
    pub fn of(vehicle: Option<VehicleKind>) -> Self {
        Self { tab: Cursor::at(vehicle.map_or(0, |kind| 1 + kind as usize)) }
    }
}

pub(super) fn vehicle_name(kind: VehicleKind) -> Text {
    GUIDES[1 + kind as usize].name
}

impl MenuPage for Controls {
    fn press(&mut self, press: Press, _: &Context) -> Reply {
        self.tab.move_in_row(press, GUIDES.len());
        if press == Press::Back || press.confirms() { Reply::Close } else { Reply::Stay }
    }

    fn paint(&self, canvas: &mut Canvas, _: &PaintContext, _: &mut Previews) {
        let index = self.tab.index(GUIDES.len());
        let guide = &GUIDES[index];
        canvas.page(Text::Controls, &[("◀▶", Text::Vehicle), BACK]);
        canvas.tabs(&GUIDES.each_ref().map(|guide| guide.name), index);
        canvas.panel(BODY);
        let inside = BODY.inset(12, 8);
        canvas.paragraph(inside.column(0, 162), PLAIN, canvas.texts.get(guide.summary));
        paint_pad(canvas, inside.x + 174, inside.y + 2, guide.actions.map(|action| action.is_some()));
        canvas.fill(inside.below(62).row(0, 1), STEEL, FULL);

        let self_destruct = (index > 0).then_some(Text::SelfDestruct);
        let all = [canvas.texts.get(Text::DPad), "B", "A", "Y", "L  R"].into_iter().zip(guide.actions).chain([
            ("B+A+Y", self_destruct),
            ("Select", Some(Text::ShowMap)),
            ("Start", Some(Text::Pause)),
        ]);
        for (row, (button, action)) in all.filter_map(|(button, action)| Some((button, action?))).enumerate() {
            let row = inside.below(66).row(row, ROW - 1);
            canvas.key(row.x + 22 - key_width(button) / 2, row.y + 1, button);
            canvas.label(row.column(54, 226), PLAIN, action);
        }
    }
}

/// A RetroPad of 106x52, with the controls that are `used` lit, in the order of [`Guide::actions`].
fn paint_pad(canvas: &mut Canvas, x: i32, y: i32, [d_pad, b, a, y_button, shoulders]: [bool; 5]) {
    let at = |left, top, width, height| Rect::new(x + left, y + top, width, height);
    let look = |used| if used { (AMBER, INK.centred()) } else { (STEEL, FAINT.centred()) };
    for (left, label) in [(15, "L"), (65, "R")] {
        canvas.pill(at(left, -3, 26, 14), look(shoulders).0);
        canvas.text(at(left, -2, 26, 9), look(shoulders).1, label);
    }
    canvas.pill(at(0, 7, 106, 45), EDGE);
    canvas.pill(at(1, 8, 104, 43), NIGHT);
    for arm in [at(10, 25, 27, 9), at(19, 16, 9, 27)] {
        canvas.fill(arm, look(d_pad).0, FULL);
    }
    canvas.pill(at(42, 32, 9, 4), AMBER);
    canvas.pill(at(54, 32, 9, 4), AMBER);
    for (left, top, label, used) in [(77, 35, "B", b), (88, 24, "A", a), (66, 24, "Y", y_button), (77, 13, "X", false)]
    {
        canvas.pill(at(left, top, 11, 11), look(used).0);
        canvas.text(at(left, top, 11, 11), look(used).1, label);
    }
}
