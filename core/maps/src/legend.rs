//! What each character of a drawing stands for.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Sea,
    Shallows,
    /// Rocks in shallow water.
    Reef,
    Sand,
    Grass,
    Road,
    BridgeEastWest,
    BridgeNorthSouth,
    Bush,
    Palm,
    Tree,
    Cactus,
    Rocks,
    Planter,
    /// With the team that owns it.
    Built(Structure, u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Structure {
    HomePad,
    FlagBuilding,
    Wall,
    Gate,
    Tower,
    LargeTower,
    Watchtower,
    Building,
    Factory,
    TroopBunker,
    Outpost,
    Tent,
    Hospital,
    Prison,
    Ammunition,
    Fuel,
}

impl Mark {
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '~' | ' ' => Self::Sea,
            '-' => Self::Shallows,
            '&' => Self::Reef,
            '.' => Self::Sand,
            ',' => Self::Grass,
            '#' => Self::Road,
            '=' => Self::BridgeEastWest,
            '|' => Self::BridgeNorthSouth,
            '*' => Self::Bush,
            '!' => Self::Palm,
            '@' => Self::Tree,
            '+' => Self::Cactus,
            '^' => Self::Rocks,
            '$' => Self::Planter,
            letter => Self::Built(Structure::of(letter.to_ascii_lowercase())?, letter.is_ascii_uppercase().into()),
        })
    }

    pub fn for_other_team(self) -> Self {
        match self {
            Self::Built(structure, team) => Self::Built(structure, team ^ 1),
            neutral => neutral,
        }
    }

    pub fn is_bridge(self) -> bool {
        matches!(self, Self::BridgeEastWest | Self::BridgeNorthSouth)
    }

    pub fn is_land(self) -> bool {
        !self.is_bridge() && !matches!(self, Self::Sea | Self::Shallows | Self::Reef)
    }

    /// Whether a road beside it turns towards it.
    pub fn carries_road(self) -> bool {
        matches!(self, Self::Road | Self::Built(Structure::Gate | Structure::HomePad, _))
    }

    /// Whether a wall beside it lines up with it.
    pub fn carries_wall(self) -> bool {
        use Structure::{Gate, LargeTower, Tower, Wall};
        matches!(self, Self::Built(Wall | Gate | Tower | LargeTower, _))
    }
}

impl Structure {
    fn of(letter: char) -> Option<Self> {
        Some(match letter {
            'h' => Self::HomePad,
            'f' => Self::FlagBuilding,
            'w' => Self::Wall,
            'g' => Self::Gate,
            't' => Self::Tower,
            'c' => Self::LargeTower,
            'l' => Self::Watchtower,
            'b' => Self::Building,
            'i' => Self::Factory,
            'k' => Self::TroopBunker,
            'o' => Self::Outpost,
            'e' => Self::Tent,
            'm' => Self::Hospital,
            'p' => Self::Prison,
            'a' => Self::Ammunition,
            'd' => Self::Fuel,
            _ => return None,
        })
    }
}
