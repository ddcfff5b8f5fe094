//! Compiles the variants of each planned pass, and writes the manifest around them.

mod programs;
mod variants;

use programs::Programs;
use rustc_hash::FxHashMap;
use shaderport_grammar::Diagnostic;
use shaderport_manifest::{
    self as manifest, Block, ColorSpace, Conventions, DrawPass, Manifest, Property, RenderPipeline, Resource,
    SettingValue, Shader, State, Variant,
};
use variants::Selection;

use crate::Options;
use crate::files::Files;
use crate::passes::{BUILT_IN_MODES, Pass, Plan, Program, Role, UNIVERSAL_MODES, Work};
use crate::program::{self, Compiled, Request};
use crate::shaderlab::Properties;

/// The macro that tells a program which pass it is in, by `LightMode`.
const PASS_MACROS: [(&str, &str); 5] = [
    ("forwardbase", "UNITY_PASS_FORWARDBASE"),
    ("forwardadd", "UNITY_PASS_FORWARDADD"),
    ("shadowcaster", "UNITY_PASS_SHADOWCASTER"),
    ("deferred", "UNITY_PASS_DEFERRED"),
    ("meta", "UNITY_PASS_META"),
];

/// After this many passes with errors, the rest would most likely repeat them.
const MAX_FAILED_PASSES: usize = 8;

struct Assembler<'s, 'a> {
    options: &'s Options,
    files: &'s mut Files<'a>,
    declared: &'s Properties<'a>,
    properties: Vec<Property>,
    material: Block,
    selection: Selection,
    programs: Programs,
}

/// What it gives is whole only if it has added no error.
pub fn assemble<'a>(
    mut plan: Plan<'a>,
    options: &Options,
    files: &mut Files<'a>,
    diagnostics: &mut Vec<Diagnostic>,
) -> (Shader, Vec<naga::Module>) {
    let (properties, material) = plan.properties.lay_out();
    if let Some(last) = plan.properties.names().last().filter(|_| material.size > Block::MAX_SIZE) {
        let message = format!("the properties pass WebGPU's limit of {} bytes of uniforms", Block::MAX_SIZE);
        diagnostics.push(Diagnostic::error(last.span, message));
        plan.passes.clear();
    }
    let (selection, programs) = (Selection::new(&options.variants, &properties), Programs::default());
    let mut assembler =
        Assembler { options, files, declared: &plan.properties, properties, material, selection, programs };
    let mut passes = assembler.passes(&plan.passes, diagnostics);
    let Assembler { properties, material, programs: Programs { programs, wgsl, naga, engine, .. }, .. } = assembler;
    check_letter_case(&plan.properties, &programs, diagnostics);

    let pipeline = pipeline(&plan, files.includes_universal);
    for pass in &mut passes {
        if let manifest::Pass::Draw(pass) = pass
            && pass.light_mode.is_empty()
        {
            pass.light_mode += if pipeline == RenderPipeline::Universal { "srpdefaultunlit" } else { "always" };
        }
    }
    let manifest = Manifest {
        format: manifest::FORMAT,
        name: plan.name.to_owned(),
        pipeline,
        conventions: Conventions::unity(options.color_space),
        properties,
        material,
        engine,
        tags: plan.tags.to_manifest(),
        queue: plan.tags.queue(diagnostics),
        lod: plan.lod,
        fallback: plan.fallback.map(str::to_owned),
        passes,
        programs,
    };
    (Shader { manifest, modules: wgsl }, naga)
}

impl<'a> Assembler<'_, 'a> {
    fn passes(&mut self, planned: &[Pass<'a>], diagnostics: &mut Vec<Diagnostic>) -> Vec<manifest::Pass> {
        let mut passes = Vec::new();
        if let Err(error) = self.selection.check(planned) {
            diagnostics.push(error);
            return passes;
        }
        let is_needed = |pass: &Pass<'_>| pass.role() == Role::Forward && !pass.is_lent;
        let (any_is_needed, mut errors) = (planned.iter().any(is_needed), 0);
        for pass in planned {
            let mut found: Vec<_> = pass.diagnostics.iter().chain(&pass.lacking).cloned().collect();
            let built = self.pass(pass, passes.len(), &mut found);
            match found.iter().find(|diagnostic| diagnostic.is_error()) {
                Some(error) if any_is_needed && !is_needed(pass) => diagnostics.push(left_out(pass, error)),
                error => {
                    errors += usize::from(error.is_some());
                    passes.extend(built);
                    diagnostics.extend(found.into_iter().filter(|_| !pass.is_lent));
                }
            }
            if errors == MAX_FAILED_PASSES {
                break;
            }
        }
        passes
    }

    fn pass(&mut self, pass: &Pass<'a>, index: usize, diagnostics: &mut Vec<Diagnostic>) -> Option<manifest::Pass> {
        let program = match &pass.work {
            Work::Draw(program) if pass.lacking.is_none() => program,
            &Work::Grab(texture) => return Some(manifest::Pass::Grab { texture: texture.to_owned() }),
            _ => return None,
        };
        let value_of = |name: &str| self.declared.get(name).and_then(Property::default_number).unwrap_or(0.0);
        let state = State::from_settings(&pass.settings, value_of);
        let state = state.map_err(|bad| diagnostics.push(Diagnostic::error(pass.span, bad.to_string()))).ok();
        let follows_property = pass.settings.iter().any(|setting| matches!(setting.value, SettingValue::Property(_)));

        let mut declared: Vec<_> =
            program.keyword_sets.iter().flat_map(|set| &set.keywords).map(String::as_str).collect();
        declared.sort_unstable();
        let mut variants = Vec::new();
        for keywords in self.selection.of(&program.keyword_sets) {
            let Some(compiled) = self.compile(pass, program, &declared, &keywords, diagnostics) else {
                let error =
                    diagnostics.iter_mut().find(|diagnostic| diagnostic.is_error()).filter(|_| !variants.is_empty())?;
                error.help.push(format!("this is in the variant with the keywords [{}]", keywords.join(", ")));
                return None;
            };
            let file = match variants.len() {
                0 => format!("pass{index}.wgsl"),
                variant => format!("pass{index}-{variant}.wgsl"),
            };
            variants.push(Variant { keywords, program: self.programs.add(compiled, file) });
        }
        Some(manifest::Pass::Draw(Box::new(DrawPass {
            name: pass.name.clone(),
            light_mode: pass.light_mode.clone().unwrap_or_default(),
            tags: pass.tags.to_manifest(),
            state: state?,
            settings: if follows_property { pass.settings.clone() } else { Vec::new() },
            keyword_sets: program.keyword_sets.clone(),
            variants,
        })))
    }

    fn compile(
        &mut self,
        pass: &Pass<'a>,
        program: &Program<'a>,
        declared: &[&str],
        enabled: &[String],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Compiled> {
        let pass_macro = PASS_MACROS.iter().find(|(mode, _)| pass.has_mode(&[mode])).map(|&(_, name)| name);
        let gamma = (self.options.color_space == ColorSpace::Gamma).then_some("UNITY_COLORSPACE_GAMMA");
        let flags = enabled.iter().map(String::as_str).chain([pass_macro, gamma, program.define].into_iter().flatten());
        let target = program.target.to_string();
        let defines: Vec<_> = flags.map(|name| (name, "1")).chain([("SHADER_TARGET", target.as_str())]).collect();
        let request = Request {
            texts: &program.texts,
            is_cg: program.is_cg,
            excludes_direct3d: program.excludes_direct3d,
            defines: &defines,
            keywords: declared,
            stages: program.entry.stages(),
            properties: &self.properties,
            material: &self.material,
            minify: self.options.minify,
        };
        // The program's own list, so that errors in the ShaderLab around it do not stop it.
        let mut found = Vec::new();
        let compiled = program::compile(&request, self.files, &mut found);
        diagnostics.append(&mut found);
        compiled
    }
}

fn left_out(pass: &Pass<'_>, error: &Diagnostic) -> Diagnostic {
    let message = match pass.is_lent {
        true => "the fallback's ShadowCaster pass cannot be built, so this shader casts no shadow",
        false => "this pass cannot be built, and is left out since forward rendering does not draw its LightMode",
    };
    Diagnostic::warning(pass.span, message).related(error.span, &error.message)
}

/// Passes speak louder than the tag, which authors copy between pipelines.
fn pipeline(plan: &Plan<'_>, includes_universal: bool) -> RenderPipeline {
    let has = |modes: &[&str]| plan.passes.iter().any(|pass| pass.has_mode(modes));
    let tag = plan.tags.get("renderpipeline").map(|tag| tag.node.to_lowercase());
    let is_tagged = tag.is_some_and(|tag| tag.starts_with("universal") || tag.starts_with("lightweight"));
    if has(&UNIVERSAL_MODES)
        || (!has(&BUILT_IN_MODES) && (is_tagged || includes_universal || has(&["SRPDefaultUnlit"])))
    {
        RenderPipeline::Universal
    } else {
        RenderPipeline::BuiltIn
    }
}

/// Unity binds by exact name, and says nothing when `_Maintex` leaves `_MainTex` empty.
fn check_letter_case(properties: &Properties<'_>, programs: &[manifest::Program], diagnostics: &mut Vec<Diagnostic>) {
    let globals = programs.iter().flat_map(|program| &program.globals.members).map(|member| &*member.name);
    let textures =
        programs.iter().flat_map(|program| &program.bindings).filter_map(|binding| match &binding.resource {
            Resource::Texture { name, .. } => Some(name.as_str()),
            _ => None,
        });
    let globals = globals.map(|name| name.strip_suffix("_ST").unwrap_or(name));
    let unbound = globals.chain(textures).filter(|name| properties.get(name).is_none());
    let unbound: FxHashMap<_, _> = unbound.map(|name| (name.to_ascii_lowercase(), name)).collect();
    for property in properties.names().take_while(|_| !unbound.is_empty()) {
        if let Some(uniform) = unbound.get(&property.node.to_ascii_lowercase()) {
            let message = format!("the property `{}` does not reach the uniform `{uniform}`", property.node);
            diagnostics.push(Diagnostic::warning(property.span, message).help("their names differ in letter case"));
        }
    }
}
