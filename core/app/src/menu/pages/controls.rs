//! What each button does, vehicle by vehicle.

use super::prelude::*;

struct Guide {
    name: &'static str,
    summary: &'static str,
    /// The D-pad, B, A, Y and the shoulders. An empty one does nothing.
    actions: [&'static str; 5],
}

const GUIDES: [Guide; 5] = [
    Guide {
        name: "Bunker",
        summary: "Shoot open the enemy's buildings until their flag shows, then bring it home by jeep. To change vehicle, stop on your pad and fire.",
        actions: ["Choose a vehicle", "Launch it", "", "", ""],
    },
    Guide {
        name: "Tank",
        summary: "Well armoured and fairly quick, with a turret that turns all the way round. Good for a first look at any map.",
        actions: ["Drive", "Fire; dock on your pad", "Fire high", "Centre the turret", "Turn the turret"],
    },
    Guide {
        name: "Jeep",
        summary: "Fast, but one hit destroys it. Only a jeep can carry the flag, so keep one alive. Its compass points to the flag, then home.",
        actions: [
            "Drive",
            "Throw a grenade; dock on your pad",
            "Boat mode, in the shallows",
            "Drop or take the flag",
            "",
        ],
    },
    Guide {
        name: "MSV",
        summary: "Slow, with the thickest armour. Its rockets come three at a time. With two players it also lays mines.",
        actions: ["Drive", "Fire a rocket; dock on your pad", "Fire high", "Lay a mine", ""],
    },
    Guide {
        name: "Helicopter",
        summary: "The fastest, and walls and water mean nothing to it. It is thinly armoured, and a submarine waits beyond the edge of the map.",
        actions: ["Fly", "Fire at the ground; land on your pad", "Fire level", "Change weapon", "Slide sideways"],
    },
];
const BUTTONS: [&str; 5] = ["D-pad", "B", "A", "Y", "L  R"];

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Controls {
    #[n(0)]
    tab: Cursor,
}

impl Sheet for Controls {
    fn press(&mut self, press: Press, _: &Context) -> Reply {
        self.tab.move_in_row(press, GUIDES.len());
        if press == Press::Back || press.confirms() { Reply::Close } else { Reply::Stay }
    }

    fn paint(&self, canvas: &mut Canvas, _: &PaintContext, _: &mut Previews) {
        let index = self.tab.index(GUIDES.len());
        let guide = &GUIDES[index];
        canvas.page("Controls", &[("◀▶", "Vehicle"), BACK]);
        canvas.tabs(&GUIDES.each_ref().map(|guide| guide.name), index);
        canvas.panel(BODY);
        let inside = BODY.inset(12, 8);
        canvas.paragraph(inside.column(0, 162), PLAIN, guide.summary);
        paint_pad(canvas, inside.x + 174, inside.y + 2, guide.actions.map(|action| !action.is_empty()));
        canvas.fill(inside.below(62).row(0, 1), STEEL, FULL);

        let self_destruct = if index > 0 { "Self-destruct" } else { "" };
        let all = BUTTONS.into_iter().zip(guide.actions).chain([("B+A+Y", self_destruct), ("Start", "Pause")]);
        for (row, (button, action)) in all.filter(|(_, action)| !action.is_empty()).enumerate() {
            let row = inside.below(68).row(row, ROW);
            canvas.key(row.x + 22 - key_width(button) / 2, row.y + 1, button);
            canvas.text(row.column(54, 226), PLAIN, action);
        }
    }
}

/// A RetroPad of 106x52, with the controls that are `used` lit, in the order of [`BUTTONS`].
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
    canvas.pill(at(42, 32, 9, 4), STEEL);
    canvas.pill(at(54, 32, 9, 4), AMBER);
    for (left, top, label, used) in [(77, 35, "B", b), (88, 24, "A", a), (66, 24, "Y", y_button), (77, 13, "X", false)]
    {
        canvas.pill(at(left, top, 11, 11), look(used).0);
        canvas.text(at(left, top, 11, 11), look(used).1, label);
    }
}
