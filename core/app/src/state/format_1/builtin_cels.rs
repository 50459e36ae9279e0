//! What the cel numbers of debris meant in release 0.1.0's built-in game. Later releases are free to move its cels.

use std::ops::Range;

use openrf_data::program::model::RootModel;
use openrf_data::program::vehicle::VehicleKind::{Helicopter, Jeep, Msv, Tank};
use openrf_sim::weapon::debris::FaceName;
use openrf_sim::weapon::explosion::Blast;
use openrf_sim::world::Look::{Intact, Wrecked};
use openrf_sim::world::Model::{self, Label, Root, Scenery, Vehicle};

/// The frames of the only animation that debris had.
pub(super) const EMBERS: Range<i32> = 1917..1925;

/// A model, one of its parts, and some faces of that part, each with its cel for team 0.
type Part = (Model, u8, &'static [(u8, i32)]);

/// One face for each cel that could fly off.
const PARTS: &[Part] = &[
    (Scenery(1), 0, &[(0, 112)]),
    (Scenery(2), 0, &[(0, 114)]),
    (Scenery(3), 0, &[(0, 116)]),
    (Scenery(4), 0, &[(0, 118)]),
    (Scenery(5), 0, &[(0, 122)]),
    (Scenery(6), 0, &[(0, 120)]),
    (Scenery(11), 0, &[(0, 124)]),
    (Scenery(12), 0, &[(0, 126)]),
    (Scenery(13), 0, &[(0, 128)]),
    (Scenery(14), 0, &[(0, 991), (1, 992), (2, 993), (3, 994), (4, 996), (5, 964), (6, 998)]),
    (Scenery(15), 0, &[(0, 985), (1, 986), (3, 907), (4, 987), (5, 935), (7, 989)]),
    (Scenery(15), 2, &[(0, 981), (4, 982), (5, 983)]),
    (Scenery(22), 0, &[(3, 1037), (5, 1039), (6, 1041), (8, 1044)]),
    (Scenery(23), 0, &[(0, 866), (1, 919), (4, 909), (7, 869), (8, 871), (9, 873)]),
    (Scenery(27), 0, &[(0, 875), (1, 948), (4, 938), (7, 878), (8, 879), (9, 880)]),
    (Scenery(31), 0, &[(0, 881), (1, 882), (2, 883), (3, 884), (4, 885), (5, 887), (6, 889)]),
    (Scenery(32), 0, &[(6, 892)]),
    (Scenery(33), 0, &[(1, 895), (3, 897), (4, 898)]),
    (Scenery(34), 0, &[(5, 901)]),
    (Scenery(35), 0, &[(0, 904), (1, 905), (2, 906), (8, 937)]),
    (Scenery(36), 0, &[(0, 1001), (1, 1003), (2, 1005), (3, 1007)]),
    (Scenery(37), 0, &[(0, 1010), (1, 1012)]),
    (Scenery(38), 0, &[(0, 1015)]),
    (Scenery(39), 0, &[(0, 1018), (1, 1020), (2, 1022), (3, 1024), (5, 1026)]),
    (Scenery(43), 0, &[(0, 158), (1, 160), (3, 162), (6, 857)]),
    (Scenery(45), 0, &[(0, 145), (1, 139), (2, 137), (3, 141)]),
    (Scenery(46), 0, &[(0, 135)]),
    (Scenery(47), 0, &[(3, 971), (4, 972), (5, 973), (6, 975)]),
    (Scenery(48), 0, &[(5, 978)]),
    (Scenery(49), 0, &[(0, 847), (1, 849), (4, 851), (5, 853)]),
    (Scenery(49), 1, &[(0, 832), (1, 834), (2, 836), (4, 838), (5, 840), (6, 842)]),
    (Scenery(54), 0, &[(1, 148)]),
    (Scenery(55), 0, &[(1, 152)]),
    (Scenery(58), 0, &[(2, 154)]),
    (Scenery(60), 0, &[(1, 856), (2, 859), (3, 860), (5, 861), (6, 862), (7, 863)]),
    (Scenery(62), 0, &[(4, 1053), (5, 1055), (6, 1057)]),
    (Root(RootModel::Drone), 0, &[(0, 597), (10, 595), (11, 591), (12, 593), (15, 589)]),
    (Vehicle(Tank, Intact), 0, &[(0, 167), (3, 177), (4, 182), (5, 187)]),
    (Vehicle(Tank, Wrecked), 0, &[(1, 170), (4, 180), (5, 185), (6, 190)]),
    (Vehicle(Jeep, Intact), 0, &[(0, 327), (2, 332), (3, 337), (4, 342), (5, 347), (9, 457)]),
    (Vehicle(Jeep, Wrecked), 0, &[(1, 330), (3, 335), (4, 340), (5, 345), (6, 350)]),
    (Vehicle(Msv, Intact), 0, &[(0, 222), (2, 227), (4, 237), (6, 247), (7, 252), (10, 262)]),
    (Vehicle(Msv, Wrecked), 0, &[(1, 225), (3, 230), (5, 240), (7, 250), (8, 255), (11, 265)]),
    (Vehicle(Helicopter, Intact), 0, &[(0, 524), (1, 402), (2, 372), (8, 392), (14, 412), (15, 407)]),
    (Label(Blast::Scenery(14), 0), 0, &[(0, 274), (1, 1079)]),
];

pub(super) fn faces() -> impl Iterator<Item = (FaceName, i32)> {
    PARTS
        .iter()
        .flat_map(|&(model, part, faces)| faces.iter().map(move |&(face, cel)| (FaceName { model, part, face }, cel)))
}
