//! The keyword sets that `multi_compile`, `shader_feature` and their forms declare.

use rustc_hash::FxHashSet;
use shaderport_manifest::KeywordSet;

/// Whether a variant may have none of a set's keywords, and the keywords.
type Set = (bool, &'static [&'static str]);

// A fresh material under one directional light has DIRECTIONAL and LIGHTPROBE_SH. There are no lightmaps here.
const SUN: Set = (false, &["DIRECTIONAL"]);
const AMBIENT: Set = (false, &["LIGHTPROBE_SH"]);
const SUN_SHADOWS: Set = (true, &["SHADOWS_SCREEN"]);
const VERTEX_LIGHTS: Set = (true, &["VERTEXLIGHT_ON"]);
const LIGHTS: Set = (false, &["POINT", "DIRECTIONAL", "SPOT", "POINT_COOKIE", "DIRECTIONAL_COOKIE"]);
const LIGHT_SHADOWS: Set = (true, &["SHADOWS_DEPTH", "SHADOWS_SCREEN", "SHADOWS_CUBE"]);

/// What `multi_compile_<name>` stands for.
const SHORTCUTS: [(&str, &[Set]); 10] = [
    ("fwdbase", &[SUN, AMBIENT, SUN_SHADOWS, VERTEX_LIGHTS]),
    ("fwdbase_fullshadows", &[SUN, AMBIENT, SUN_SHADOWS, VERTEX_LIGHTS]),
    ("fwdbasealpha", &[SUN, AMBIENT, VERTEX_LIGHTS]),
    ("fwdadd", &[LIGHTS]),
    ("fwdadd_fullshadows", &[LIGHTS, LIGHT_SHADOWS, (true, &["SHADOWS_SOFT"])]),
    ("lightpass", &[LIGHTS, LIGHT_SHADOWS]),
    ("shadowcaster", &[(false, &["SHADOWS_DEPTH", "SHADOWS_CUBE"])]),
    ("fog", &[(true, &["FOG_LINEAR", "FOG_EXP", "FOG_EXP2"])]),
    ("instancing", &[(true, &["INSTANCING_ON"])]),
    ("particles", &[(true, &["SOFTPARTICLES_ON"])]),
];
const SUFFIXES: [&str; 7] = ["", "_vertex", "_fragment", "_geometry", "_hull", "_domain", "_raytracing"];

#[derive(Clone, Default)]
pub struct Keywords<'a> {
    sets: Vec<(bool, Vec<&'a str>)>,
    skipped: FxHashSet<&'a str>,
}

impl<'a> Keywords<'a> {
    /// Says whether the pragma is one that declares keywords.
    pub fn declare(&mut self, pragma: &str, words: &[&'a str]) -> bool {
        if pragma == "skip_variants" {
            self.skipped.extend(words);
            return true;
        }
        if pragma.strip_prefix("multi_compile_").is_some_and(|name| self.add_shortcut(name, words)) {
            return true;
        }
        let is_form = |form: &&str| {
            pragma
                .strip_prefix(*form)
                .is_some_and(|rest| SUFFIXES.contains(&rest.strip_prefix("_local").unwrap_or(rest)))
        };
        let Some(form) = ["multi_compile", "shader_feature", "dynamic_branch"].into_iter().find(is_form) else {
            return false;
        };
        let keywords: Vec<_> = words.iter().copied().filter(|word| word.bytes().any(|byte| byte != b'_')).collect();
        let optional =
            keywords.len() < words.len() || form == "dynamic_branch" || (form == "shader_feature" && words.len() == 1);
        self.sets.push((optional, keywords));
        true
    }

    /// Adds the sets of `multi_compile_<name>`, less those that words such as `noshadow` turn off.
    pub fn add_shortcut(&mut self, name: &str, words: &[&str]) -> bool {
        let Some((_, sets)) = SHORTCUTS.iter().find(|(known, _)| *known == name) else { return false };
        let is_off = |first: &str| match first {
            "VERTEXLIGHT_ON" => words.contains(&"novertexlight"),
            _ => first.starts_with("SHADOWS_") && words.contains(&"noshadow"),
        };
        let kept = sets.iter().filter(|(_, keywords)| !is_off(keywords[0]));
        self.sets.extend(kept.map(|&(optional, keywords)| (optional, keywords.to_vec())));
        true
    }

    /// Drops the sets that choose the light, which each pass of a surface shader brings for itself.
    pub fn drop_light_sets(&mut self) {
        let chooses_light =
            [SUN, AMBIENT, SUN_SHADOWS, VERTEX_LIGHTS, LIGHTS, LIGHT_SHADOWS].map(|(_, keywords)| keywords);
        self.sets.retain(|(_, keywords)| !chooses_light.contains(&keywords.as_slice()));
    }

    pub fn into_sets(self) -> Vec<KeywordSet> {
        let mut seen = FxHashSet::default();
        let distinct = self.sets.iter().filter(|(_, keywords)| seen.insert(keywords));
        let sets = distinct.map(|&(optional, ref keywords)| {
            let kept = keywords.iter().filter(|keyword| !self.skipped.contains(*keyword));
            KeywordSet { keywords: kept.map(|&keyword| keyword.to_owned()).collect(), optional }
        });
        sets.filter(|set| !set.keywords.is_empty()).collect()
    }
}

/// The pragmas that [`Keywords::declare`] takes, in their commonest forms.
pub fn pragma_names() -> Vec<String> {
    let plain = ["multi_compile", "multi_compile_local", "shader_feature", "shader_feature_local", "skip_variants"];
    SHORTCUTS.iter().map(|(name, _)| format!("multi_compile_{name}")).chain(plain.map(str::to_owned)).collect()
}
