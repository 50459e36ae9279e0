//! Core options. `info/core_options.json` describes them; this declares them in the newest form that the frontend
//! knows, and reads their values.

use std::ffi::{CStr, CString, c_uint};
use std::ptr;

use libretro_rs::sys::*;
use openrf_app::{Choice, DeadZone, Language, Presentation, Resolution, Settings};
use serde::Deserialize;

use crate::frontend::{Frontend, c_string};

#[derive(Deserialize)]
struct Catalogue {
    categories: Vec<Category>,
    options: Vec<Definition>,
}

#[derive(Deserialize)]
struct Category {
    key: CString,
    name: CString,
    help: CString,
}

#[derive(Deserialize)]
struct Definition {
    key: CString,
    category: CString,
    name: CString,
    help: CString,
    default: CString,
    /// Each value and its label.
    values: Vec<(CString, CString)>,
}

impl Definition {
    fn value_table(&self) -> [retro_core_option_value; RETRO_NUM_CORE_OPTION_VALUES_MAX as usize] {
        std::array::from_fn(|index| match self.values.get(index) {
            Some((value, label)) => retro_core_option_value { value: value.as_ptr(), label: label.as_ptr() },
            None => retro_core_option_value { value: ptr::null(), label: ptr::null() },
        })
    }

    fn version_2(&self) -> retro_core_option_v2_definition {
        retro_core_option_v2_definition {
            key: self.key.as_ptr(),
            desc: self.name.as_ptr(),
            desc_categorized: ptr::null(),
            info: self.help.as_ptr(),
            info_categorized: ptr::null(),
            category_key: self.category.as_ptr(),
            values: self.value_table(),
            default_value: self.default.as_ptr(),
        }
    }

    fn version_1(&self) -> retro_core_option_definition {
        let retro_core_option_v2_definition { key, desc, info, values, default_value, .. } = self.version_2();
        retro_core_option_definition { key, desc, info, values, default_value }
    }

    /// The oldest form is one line, `Name; default|other|other`.
    fn version_0(&self) -> CString {
        let others = self.values.iter().map(|(value, _)| value).filter(|&value| *value != self.default);
        let values: Vec<_> = [&self.default].into_iter().chain(others).map(|value| value.to_string_lossy()).collect();
        c_string(&format!("{}; {}", self.name.to_string_lossy(), values.join("|")))
    }
}

/// An array for C, ended by an element of null pointers.
///
/// # Safety
/// `T` must be made of pointers only.
unsafe fn terminated<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.chain([unsafe { std::mem::zeroed() }]).collect()
}

impl Catalogue {
    /// What has no translation stays as it is: numbers, the names of languages, and "enabled" and "disabled", which
    /// the frontend translates itself.
    fn in_language(language: Language) -> Self {
        let mut catalogue: Self =
            serde_json::from_str(include_str!("../../../info/core_options.json")).expect("the core options are valid");
        let of_categories = catalogue.categories.iter_mut().flat_map(|it| [&mut it.name, &mut it.help]);
        let of_options = catalogue.options.iter_mut().flat_map(|it| {
            [&mut it.name, &mut it.help].into_iter().chain(it.values.iter_mut().map(|(_, label)| label))
        });
        for text in of_categories.chain(of_options) {
            if let Some(translated) = language.texts().translate(&text.to_string_lossy()) {
                *text = c_string(translated);
            }
        }
        catalogue
    }

    fn version_1(&self) -> Vec<retro_core_option_definition> {
        unsafe { terminated(self.options.iter().map(Definition::version_1)) }
    }

    fn version_2(&self) -> (Vec<retro_core_option_v2_category>, Vec<retro_core_option_v2_definition>) {
        let categories = self.categories.iter().map(|category| retro_core_option_v2_category {
            key: category.key.as_ptr(),
            desc: category.name.as_ptr(),
            info: category.help.as_ptr(),
        });
        unsafe { (terminated(categories), terminated(self.options.iter().map(Definition::version_2))) }
    }
}

/// In the frontend's own language, as they are part of its menus. It copies what it is given here, so nothing outlives
/// the call.
pub fn declare(frontend: &Frontend) {
    let language = frontend.own_language();
    let catalogues = [Language::English, language].map(Catalogue::in_language);
    unsafe {
        match frontend.query::<c_uint>(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, 0).unwrap_or(0) {
            0 => {
                let lines: Vec<_> = catalogues[1].options.iter().map(|it| (&it.key, it.version_0())).collect();
                let variables =
                    lines.iter().map(|(key, line)| retro_variable { key: key.as_ptr(), value: line.as_ptr() });
                frontend.call(RETRO_ENVIRONMENT_SET_VARIABLES, terminated(variables).as_ptr())
            }
            1 => {
                let mut tables = catalogues.each_ref().map(Catalogue::version_1);
                let [us, local] = tables.each_mut().map(|definitions| definitions.as_mut_ptr());
                match language {
                    Language::English => frontend.call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, us),
                    _ => frontend.call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_INTL, &retro_core_options_intl { us, local }),
                }
            }
            _ => {
                let mut tables = catalogues.each_ref().map(Catalogue::version_2);
                let mut both = tables.each_mut().map(|(categories, definitions)| retro_core_options_v2 {
                    categories: categories.as_mut_ptr(),
                    definitions: definitions.as_mut_ptr(),
                });
                let [us, local] = both.each_mut().map(ptr::from_mut);
                match language {
                    Language::English => frontend.call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2, us),
                    _ => frontend
                        .call(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2_INTL, &retro_core_options_v2_intl { us, local }),
                }
            }
        };
    }
}

/// The options' present values. One that is unset or not understood has its default.
#[derive(Clone, Copy)]
pub struct Options {
    pub settings: Settings,
    pub presentation: Presentation,
    pub rumble: bool,
}

impl Options {
    pub fn read(frontend: &Frontend) -> Self {
        let value = |key: &CStr| frontend.variable(key).unwrap_or_default();
        let volume = |key| value(key).parse::<u8>().map_or(100, |percent| percent.min(100));
        let (settings, presentation) = (Settings::default(), Presentation::default());
        let dead_zone = value(c"openrf_dead_zone").parse().map(DeadZone::from_percent).unwrap_or_default();
        let size = value(c"openrf_resolution");
        let resolution = Resolution::ALL.into_iter().find(|it| size == it.to_string());
        Self {
            settings: Settings {
                boot: Choice::named(&value(c"openrf_boot")).unwrap_or(settings.boot),
                frame_rate: Choice::named(&value(c"openrf_frame_rate")).unwrap_or(settings.frame_rate),
                dead_zone,
                ..settings
            },
            presentation: Presentation {
                resolution: resolution.unwrap_or_default(),
                music_volume: volume(c"openrf_music_volume"),
                effects_volume: volume(c"openrf_effects_volume"),
                aspect: Choice::named(&value(c"openrf_aspect")).unwrap_or(presentation.aspect),
                dashboard: Choice::named(&value(c"openrf_dashboard")).unwrap_or(presentation.dashboard),
                view: Choice::named(&value(c"openrf_view")).unwrap_or(presentation.view),
                smoothing: Choice::named(&value(c"openrf_smoothing")).unwrap_or(presentation.smoothing),
                guidance: Choice::named(&value(c"openrf_guidance")).unwrap_or(presentation.guidance),
                language: frontend.language(),
            },
            rumble: Choice::named(&value(c"openrf_rumble")).unwrap_or(true),
        }
    }
}
