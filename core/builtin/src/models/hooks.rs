//! The engine behaviours that a part can ask for.

macro_rules! hooks {
    ($(#[$doc:meta])* $kind:ident { $($hook:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind { $($hook,)* }

        impl $kind {
            /// The name under which an edition lists the hook's address.
            pub fn name(self) -> &'static str {
                match self { $(Self::$hook => $name,)* }
            }
        }
    };
}

hooks! {
    /// How a part is turned, animated and drawn.
    Draw {
        Soldier = "draw_soldier",
        SoldierSwimming = "draw_soldier_swimming",
        Submarine = "draw_submarine",
        Fixed = "draw_fixed",
        Turned = "draw_turned",
        Pitched = "draw_pitched",
        Banked = "draw_banked",
        Leaning = "draw_leaning",
        GateWest = "draw_gate_west",
        GateEast = "draw_gate_east",
        GateNorth = "draw_gate_north",
        GateSouth = "draw_gate_south",
        LiftDoors = "draw_lift_doors",
        LiftPlatform = "draw_lift_platform",
        LiftShaft = "draw_lift_shaft",
        RuinedBush = "draw_ruined_bush",
        FelledTree = "draw_felled_tree",
        RuinedWatchtower = "draw_ruined_watchtower",
        RuinedFuelTank = "draw_ruined_fuel_tank",
        Building = "draw_building",
        AmmunitionStore = "draw_ammunition_store",
        Tank = "draw_tank",
        Msv = "draw_msv",
        Jeep = "draw_jeep",
        JeepWake = "draw_jeep_wake",
        FlagCarried = "draw_flag_carried",
        FlagStanding = "draw_flag_standing",
        Rotor = "draw_rotor",
        Helicopter = "draw_helicopter",
        RotorShadow = "draw_rotor_shadow",
        HelicopterShadow = "draw_helicopter_shadow",
        Drone = "draw_drone",
        DroneShadow = "draw_drone_shadow",
    }
}

hooks! {
    /// How a part's angles and variant are chosen when it is queued.
    Depth {
        Hidden = "depth_hidden",
        TowerGun = "depth_tower_gun",
        Lift = "depth_lift",
        TeamVariant = "depth_team_variant",
        RuinedPlanter = "depth_ruined_planter",
        FlattenedTent = "depth_flattened_tent",
        Rubble = "depth_rubble",
        Rocket = "depth_rocket",
        Grenade = "depth_grenade",
        DestroyedBridge = "depth_destroyed_bridge",
        Wake = "depth_wake",
        SinkingVehicle = "depth_sinking_vehicle",
        Ripples = "depth_ripples",
        FlatWreck = "depth_flat_wreck",
        GroundVehicle = "depth_ground_vehicle",
        BurntBody = "depth_burnt_body",
        JeepWake = "depth_jeep_wake",
        Rotor = "depth_rotor",
        Helicopter = "depth_helicopter",
        RotorShadow = "depth_rotor_shadow",
    }
}
