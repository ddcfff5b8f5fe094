//! Has naga validate the module and write it as WGSL, and fills in what the manifest says of it.

mod layout;
mod minify;
mod temporaries;

use naga::valid::{Capabilities, ValidationFlags, Validator};
use shaderport_grammar::{Diagnostic, Span};
use shaderport_manifest::{Program, Resource};

use super::Compiled;
use super::lower::{Lowered, MAX_TEXTURES};

/// naga neither checks this nor writes it, and Chrome refuses what HLSL allows without it.
const ALLOW_DIVERGENCE: &str = "diagnostic(off, derivative_uniformity);\n\n";
/// WebGPU's base limits for a stage. Most devices offer more textures.
const MAX_BUFFERS: usize = 8;
const MAX_SAMPLERS: usize = 16;
const BASE_TEXTURES: usize = 16;

/// `span` is blamed for what belongs to no one line.
pub fn write(
    lowered: Lowered,
    minify: bool,
    span: Span,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Compiled, Diagnostic> {
    let Lowered { mut module, bindings, vertex_inputs, targets, writes_depth, globals, engine, may_diverge } = lowered;
    let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module).map_err(|error| {
        let at = error.spans().filter_map(|(span, _)| span.to_range()).last();
        internal(at.map_or(span, |at| Span::new(at.start as u32, at.end as u32)), error.as_inner())
    })?;
    let bindings: Vec<_> = (bindings.into_iter())
        .map(|(global, mut binding)| {
            let stages = (0..2).filter(|&stage| !info.get_entry_point(stage)[global].is_empty());
            binding.visibility = stages.map(|stage| 1 << stage).sum();
            if let Resource::Buffer { writable, .. } = &mut binding.resource {
                *writable = module.global_variables[global].space.access().contains(naga::StorageAccess::STORE);
            }
            binding
        })
        .collect();
    check_limits(&bindings, |message| warnings.push(Diagnostic::warning(span, message)))
        .map_err(|message| Diagnostic::error(span, message))?;
    let text = temporaries::with_few_temporaries(&mut module, |module| {
        let mut writer =
            naga::back::wgsl::Writer::new(String::with_capacity(4096), naga::back::wgsl::WriterFlags::empty());
        writer.write(module, &info).map(|()| writer.finish())
    });
    let mut wgsl = if may_diverge { ALLOW_DIVERGENCE.to_owned() } else { String::new() };
    let [vertex_entry, fragment_entry] = layout::lay_out(&text.map_err(|error| internal(span, &error))?, &mut wgsl);
    module.entry_points[0].name.clone_from(&vertex_entry);
    module.entry_points[1].name.clone_from(&fragment_entry);
    if minify {
        wgsl = minify::minify(&wgsl, [&vertex_entry, &fragment_entry]);
    }
    let program = Program {
        file: String::new(),
        vertex_entry,
        fragment_entry,
        vertex_inputs,
        targets,
        writes_depth,
        bindings,
        globals,
    };
    Ok(Compiled { wgsl, program, engine, module })
}

fn check_limits(bindings: &[shaderport_manifest::Binding], mut warn: impl FnMut(String)) -> Result<(), String> {
    for (stage, bit) in [("vertex", 1), ("fragment", 2)] {
        let (mut textures, mut samplers, mut buffers) = (0, 0, 0);
        for binding in bindings.iter().filter(|binding| binding.visibility & bit != 0) {
            match &binding.resource {
                Resource::Buffer { name, writable: true, .. } if bit == 1 => {
                    return Err(format!("WebGPU lets no vertex program use a buffer that is written, as `{name}` is"));
                }
                Resource::Texture { .. } => textures += 1,
                Resource::Sampler { .. } => samplers += 1,
                Resource::Buffer { .. } => buffers += 1,
                Resource::Uniforms { .. } => {}
            }
        }
        let counts = [
            ("textures", textures, MAX_TEXTURES),
            ("samplers", samplers, MAX_SAMPLERS),
            ("buffers", buffers, MAX_BUFFERS),
        ];
        if let Some((what, count, limit)) = counts.into_iter().find(|&(_, count, limit)| count > limit) {
            return Err(format!("the {stage} program reads {count} {what}, and WebGPU allows {limit}"));
        }
        if textures > BASE_TEXTURES {
            warn(format!("the {stage} program needs a device with a `maxSampledTexturesPerShaderStage` of {textures}"));
        }
    }
    Ok(())
}

fn internal(span: Span, error: &dyn std::error::Error) -> Diagnostic {
    let causes: Vec<_> = std::iter::successors(Some(error), |error| error.source()).map(ToString::to_string).collect();
    Diagnostic::error(span, "internal error: shaderport made invalid WGSL of this").help(causes.join(": "))
}
