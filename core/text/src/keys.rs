//! The name of every text that a player can see.

use serde::Deserialize;

macro_rules! keys {
    ($($key:ident)*) => {
        /// A language's file has each of these, in snake case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Text {
            $($key,)*
        }

        impl Text {
            pub const ALL: &[Self] = &[$(Self::$key),*];
        }
    };
}

keys! {
    // What the core paints.
    CheatedNoRecord HintLaunch HintChooseJeep HintLaunchJeep HintDrive HintPoint HintShootBuilding HintNextBuilding
    HintFetchTank HintKeepFiring HintJeepIsBlocked HintFetchJeep HintTakeFlag HintGoHome HintRefuel HintRearm
    HintShore HintBoat HintWheels WarnFlagTaken WarnFlagExposed WarnDeepWater WarnLowFuel WarnWayIsOpen
    WarnLastJeep Dock
    ForwardToDock BackToDock TurnToDock YouHaveTheFlag BriefOneBuilding BriefBuildings BriefDuel BriefNoTowers
    BriefOneTower BriefTowers Choose Back BunkerDirections BunkerButtonB OpenMap ShowMap Bunker BunkerSummary
    TankDirections TankButtonB TankButtonA TankButtonY TankShoulders Tank TankSummary JeepDirections JeepButtonB
    JeepButtonA JeepButtonY Jeep JeepSummary MsvDirections MsvButtonB MsvButtonA MsvButtonY Msv MsvSummary
    HelicopterDirections HelicopterButtonB HelicopterButtonA HelicopterButtonY HelicopterShoulders Helicopter
    HelicopterSummary Controls Vehicle SelfDestruct DPad Pause Resume Restart SwapSides Leave Paused BattleTime
    InTheBunker Unlimited AskLeave YesLeave AskRestart YesRestart No BattleGivenUp OnePlayer TwoPlayers
    AgainstTheComputer NamesAndSteering HighScores MapViewer Move Opponent RecruitAdvice SoldierAdvice VeteranAdvice
    Recruit Soldier Veteran Change Name Steering NameHelp RelativeSteering RelativeSteeringHelp CompassSteering
    CompassSteeringHelp PadHeading Space Erase Done TypeLetter Cancel BestTimeHeading NotABestTime YourName ForPad
    Continue SignWithAnotherName TimeOnMap Victory Defeat Draw YouBroughtTheFlagHome PlayerBroughtTheFlagHome
    PlayerCapturedYourFlag NoJeepLeft NeitherHasAJeep NextMap Retry Rematch MainMenu Par NewBestTime Draws GoldMedal
    SilverMedal BronzeMedal NoMedal WithinPar GoldWithin SilverWithin AnyWinEarnsOne LostHeading DestroyedHeading
    Vehicles FlagBuildings GunTowers OtherStructures SomeOf YouColumn ComputerColumn FirstPadColumn SecondPadColumn
    TheWarIsOver Epilogue EpilogueMapsLeft EpilogueAllWon EpilogueAllGold BestTimesTogether Skirmish NewSkirmish
    AnotherMap Seed Digit SkirmishHelp SkirmishOpponentHelp SkirmishLevelHelp SeedHelp BestTimes LevelColumn MapColumn
    HolderColumn TimeColumn PlayerColumn WinsColumn DrawsColumn Table Scroll Delete NoTimesYet NoGamesYet AskDelete
    TableIsEmpty YesDelete Own RecruitInTally SoldierInTally VeteranInTally ChooseAMap Level Map Play YourOwnMaps Left
    Right WinsSoFar BestTime HeldBy LevelHeading MapsWon NoSuchMaps NotWonYet AgainstARecruit AgainstASoldier
    AgainstAVeteran Faster OwnMapFacts MapFacts PlaceInList

    // What the frontend shows: messages, and then the names of the inputs.
    FileIsForeign FileIsNewer FileIsCutShort FileIsDamaged StateNotLoaded StateFromOtherEdition StateMakesNoSense
    NoRoomForState TooManyTimes TooManyPairs TooManyImports SaveFileIsFull SaveMakesNoSense SaveHasNoRoom SaveIsNewer
    SaveIsStuck SaveStartsAfresh SaveWasMended NoSuchMap NoSuchOwnMap MapHasNoPad MapHasNoFlagBuilding MapHasBadTile
    NotRecorded NetplayOffersSomeMaps MapFileIsUnusable TooManyMaps MapLeftOut MapsLeftOut Release GuestIsOlder
    HostIsOlder HostHasOtherProgram HostHasOtherMaps HostHasOtherSounds DiscUnreadable DiscEmpty DiscCutOff
    DiscNotADisc DiscThreeDo DiscArchive DiscArchiveWithoutDisc DiscDamaged DiscPastLimit DiscSheetWithoutFile
    DiscSheetWithoutData DiscOnlyAudio DiscEmptyPlaylist DiscMissingImage DiscChdNeedsParent DiscOldChd AnotherGame
    RequiredFileIsUnusable FileIsUnreadable TooDamagedToPlay NoMaps NoMusic ImageIsCutOff DamageFound ProgramIsBroken
    ProgramIsUnknown EuropeanDisc InstalledCopy UsDisc BuiltInGame UnknownEdition HowToUseSticks InternalError
    NeedsAPath PathIsNotUtf8 NeedsTrueColour UnknownCheat CheatsIgnoredInNetplay
    InputUp InputDown InputLeft InputRight InputB InputA InputY InputL InputR InputSelect InputStart InputLeftX
    InputLeftY InputRightX
}

impl Text {
    /// Whether it is set in the core's own font, and so has to fit a box.
    pub fn is_painted(self) -> bool {
        self < Self::FileIsForeign
    }
}
