//! Each player's name and steering.

use openrf_sim::Steering;

use super::NameEntry;
use super::prelude::*;

/// A name and a steering for each of the two ports.
const ROWS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct PlayerSetup {
    #[n(0)]
    cursor: Cursor,
}

impl PlayerSetup {
    /// The port under the cursor, and whether the cursor is on its name.
    fn place(&self) -> (usize, bool) {
        let row = self.cursor.index(ROWS);
        (row / 2, row.is_multiple_of(2))
    }
}

impl MenuPage for PlayerSetup {
    fn press(&mut self, press: Press, context: &Context) -> Reply {
        self.cursor.move_in_column(press, ROWS);
        let (port, on_name) = self.place();
        let player = context.choices.preferences.players[port];
        match press {
            Press::Back => Reply::Close,
            _ if on_name && press.confirms() => Reply::Open(Page::NameEntry(NameEntry::renaming(port, player.name))),
            Press::Choose | Press::Start | Press::Left | Press::Right if !on_name => {
                let steering = match player.steering {
                    Steering::Relative => Steering::Compass,
                    Steering::Compass => Steering::Relative,
                };
                Reply::Ask(Command::SetSteering(port, steering))
            }
            _ => Reply::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas, context: &PaintContext, _: &mut Previews) {
        canvas.page(Text::NamesAndSteering, &[("B", Text::Change), BACK]);
        for (port, player) in context.choices.preferences.players.iter().enumerate() {
            let panel = Rect::centred(36 + 62 * port as i32, 240, 55);
            canvas.panel(panel);
            let inside = panel.inset(6, 6);
            canvas.text(
                inside.row(0, ROW).inset(5, 0),
                ACCENT,
                canvas.texts.fill(Text::PadHeading, &[("number", &(port + 1))]),
            );

            let [name, steering] = [0, 1].map(|row| inside.below(ROW + 3).row(row, ROW));
            let style = canvas.cursor(name, self.place() == (port, true), PLAIN);
            canvas.label(name.inset(5, 0), style, Text::Name);
            canvas.text(name.column(70, 153), style.right(), player.name);
            let style = canvas.cursor(steering, self.place() == (port, false), PLAIN);
            canvas.label(steering.inset(5, 0), style, Text::Steering);
            canvas.text(
                steering.inset(5, 0),
                style.right(),
                format_args!("◀  {}  ▶", canvas.texts.get(describe(player.steering).0)),
            );
        }

        let (port, on_name) = self.place();
        let steering = describe(context.choices.preferences.players[port].steering).1;
        let panel = Rect::centred(160, 240, 55);
        canvas.panel(panel);
        let help = if on_name { Text::NameHelp } else { steering };
        canvas.paragraph(panel.inset(11, 10), FAINT, canvas.texts.get(help));
    }
}

/// Its name, and how it works.
pub(super) fn describe(steering: Steering) -> (Text, Text) {
    match steering {
        Steering::Relative => (Text::RelativeSteering, Text::RelativeSteeringHelp),
        Steering::Compass => (Text::CompassSteering, Text::CompassSteeringHelp),
    }
}
