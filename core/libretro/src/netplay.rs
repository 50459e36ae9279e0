//! Whether netplay is on, and what follows from that for this machine's pads.
//!
//! libretro has no call that says so. The only sign is that netplay saves a state for every frame, and says why.

use libretro_rs::sys::RETRO_DEVICE_JOYPAD;
use log::Level;
use openrf_app::{Role, Rumble};
use openrf_text::message;

use crate::frontend::{Frontend, SavestateContext};
use crate::input::{self, Devices, PORTS};

#[derive(Default)]
pub struct Netplay(Option<Peer>);

/// This machine, while netplay lasts.
struct Peer {
    role: Role,
    /// The ports as the peers agreed on them. A later change reaches only this machine, so following it would put
    /// the two games out of step.
    devices: Devices,
    has_loaded_state: bool,
    has_seen_state_since_frame: bool,
}

impl Netplay {
    pub fn role(&self) -> Option<Role> {
        self.0.as_ref().map(|peer| peer.role)
    }

    pub fn devices(&self) -> Option<Devices> {
        self.0.as_ref().map(|peer| peer.devices)
    }

    pub fn before_save(&mut self, frontend: &Frontend) {
        self.look_for_netplay(frontend);
    }

    pub fn before_load(&mut self, frontend: &Frontend) {
        // A guest's ports are set to the host's while it connects, which is over by the time the first state comes.
        if let Some(peer) = self.look_for_netplay(frontend)
            && !std::mem::replace(&mut peer.has_loaded_state, true)
            && peer.role == Role::Guest
        {
            peer.devices = input::devices();
        }
    }

    /// A frame for which netplay saved no state shows that netplay has ended.
    pub fn before_frame(&mut self) {
        self.0.take_if(|peer| !std::mem::take(&mut peer.has_seen_state_since_frame));
    }

    /// From the game's ports to this machine's. In netplay each player holds their own machine's first pad.
    pub fn local_rumble(&self, rumble: [Rumble; PORTS]) -> [Rumble; PORTS] {
        self.role().map_or(rumble, |role| [rumble[role.port()], Rumble::default()])
    }

    /// Gives this peer if the state that is being saved or loaded is netplay's.
    fn look_for_netplay(&mut self, frontend: &Frontend) -> Option<&mut Peer> {
        if frontend.savestate_context() != SavestateContext::Netplay {
            return None;
        }
        let peer = self.0.get_or_insert_with(|| Peer::begin(frontend));
        peer.has_seen_state_since_frame = true;
        Some(peer)
    }
}

impl Peer {
    fn begin(frontend: &Frontend) -> Self {
        // RetroArch keeps a guest's saves apart from their own, and nothing else tells a guest from a host.
        let is_guest =
            frontend.save_folder().is_some_and(|path| path.trim_end_matches(['/', '\\']).ends_with(".netplay"));
        let (role, devices) = (if is_guest { Role::Guest } else { Role::Host }, input::devices());
        log::info!("Netplay has begun, as {role:?}");
        if role == Role::Host && devices.contains(&RETRO_DEVICE_JOYPAD) {
            frontend.report(Level::Info, message!(HowToUseSticks));
        }
        Self { role, devices, has_loaded_state: false, has_seen_state_since_frame: true }
    }
}
