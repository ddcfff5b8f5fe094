//! Which variant of a pass a material and a scene select.

use std::collections::BTreeMap;

use crate::{DrawPass, Property, Variant};

json_types! { "camelCase":
    /// One `multi_compile` or `shader_feature` line: a variant has at most one of its keywords.
    pub struct KeywordSet {
        pub keywords: Vec<String>,
        /// When none is enabled, an optional set gives no keyword and any other set gives its first.
        pub optional: bool,
    }

    /// How a material and a scene differ from a fresh material under one directional light.
    #[derive(Default)]
    #[serde(default)]
    pub struct KeywordRequest {
        /// These outrank the keywords that properties set, and an earlier one outranks a later.
        pub enabled: Vec<String>,
        pub disabled: Vec<String>,
        /// Numbers in place of the defaults of `[Toggle]`, `[ToggleOff]` and `[KeywordEnum]` properties.
        pub values: BTreeMap<String, f32>,
    }
}

impl KeywordRequest {
    /// Every keyword that is on, strongest first.
    pub fn resolve(&self, properties: &[Property]) -> Vec<String> {
        let from_properties = properties.iter().filter_map(|property| {
            property.keyword(self.values.get(&property.name).copied().or(property.default_number())?)
        });
        self.enabled.iter().cloned().chain(from_properties).filter(|keyword| !self.disabled.contains(keyword)).collect()
    }
}

impl Property {
    /// The keyword that Unity's inspector turns on when the property has this value.
    pub fn keyword(&self, value: f32) -> Option<String> {
        let with_suffix = |suffix: &str| format!("{}_{suffix}", self.name).replace(' ', "_").to_uppercase();
        for (attribute, suffix, on) in [("Toggle", "ON", value != 0.0), ("ToggleOff", "OFF", value == 0.0)] {
            if let Some(toggle) = self.attribute(attribute) {
                return on.then(|| toggle.arguments.first().cloned().unwrap_or_else(|| with_suffix(suffix)));
            }
        }
        self.attribute("KeywordEnum")?.arguments.get(value as usize).map(|choice| with_suffix(choice))
    }
}

/// The keywords of the variant that `enabled` selects.
pub fn choose_keywords(sets: &[KeywordSet], enabled: &[String]) -> Vec<String> {
    let rank: BTreeMap<_, _> = enabled.iter().enumerate().rev().map(|(rank, keyword)| (keyword, rank)).collect();
    let choose = |set: &KeywordSet| {
        let wanted = set.keywords.iter().filter_map(|keyword| rank.get(keyword)).min().map(|&rank| &enabled[rank]);
        wanted.or(set.keywords.first().filter(|_| !set.optional)).cloned()
    };
    sets.iter().filter_map(choose).collect()
}

impl DrawPass {
    /// The variant that `enabled` selects, or its keywords if it was not built.
    pub fn variant(&self, enabled: &[String]) -> Result<&Variant, Vec<String>> {
        let keywords = choose_keywords(&self.keyword_sets, enabled);
        self.variants.iter().find(|variant| variant.keywords == keywords).ok_or(keywords)
    }
}
