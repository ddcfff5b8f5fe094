//! Chooses the vectors that pass from the vertex stage to the fragment stage.

use std::cmp::Reverse;

use naga::{Binding, Interpolation, Sampling};
use shaderport_grammar::Diagnostic;
use shaderport_grammar::hlsl::ast::Modifier;

use super::Lowerer;
use super::entry::{POSITION, Port, location};
use super::semantics::{Leaf, Signature};
use crate::program::tree::*;

/// WebGPU's base limit.
const MAX_VARYINGS: usize = 16;

impl<'a> Lowerer<'a, '_> {
    /// The vertex stage's outputs: the position, then those that the fragment stage reads.
    pub(super) fn varyings(
        &mut self,
        vertex: &Signature<'a>,
        fragment: &Signature<'a>,
        function: &Function<'a>,
    ) -> Vec<Port<'a>> {
        let leaf = vertex.outputs.iter().position(|leaf| leaf.semantic.is_position());
        match leaf.map(|index| vertex.outputs[index]) {
            Some(position) if position.ty.components() < 4 => {
                self.error(position.span, "the position must be a `float4`")
            }
            Some(_) => {}
            None => self.diagnostics.push(
                Diagnostic::warning(
                    function.span,
                    format!("`{}` gives no position, so nothing is drawn", function.name),
                )
                .help("give one of its outputs the semantic `SV_POSITION`"),
            ),
        }
        let position = Port {
            name: leaf.map_or("position", |index| vertex.outputs[index].name),
            ty: Type::FLOAT4,
            binding: POSITION,
            leaves: leaf.into_iter().collect(),
        };
        let mut ports = Vec::new();
        for (index, output) in vertex.outputs.iter().enumerate() {
            if self.repeats(&vertex.outputs, index) {
                continue;
            }
            if output.semantic.is(&[
                "SV_ClipDistance",
                "SV_CullDistance",
                "SV_RenderTargetArrayIndex",
                "SV_ViewportArrayIndex",
            ]) {
                self.lacks(output);
            }
            let reader = fragment.inputs.iter().find(|input| input.is_used && input.semantic == output.semantic);
            let (Some(reader), Type::Numeric(scalar, shape), false) =
                (reader, output.ty, output.semantic.is_position())
            else {
                continue;
            };
            let has = |modifier| reader.modifiers.has(modifier);
            let (interpolation, sampling) = match () {
                _ if !scalar.is_float() || has(Modifier::NoInterpolation) => (Interpolation::Flat, None),
                _ => (
                    if has(Modifier::NoPerspective) { Interpolation::Linear } else { Interpolation::Perspective },
                    (has(Modifier::Sample).then_some(Sampling::Sample))
                        .or(has(Modifier::Centroid).then_some(Sampling::Centroid)),
                ),
            };
            let ty = Type::Numeric(if scalar == Scalar::Bool { Scalar::Uint } else { scalar }, shape);
            let binding = location(0, Some(interpolation), sampling);
            ports.push(Port { name: output.name, ty, binding, leaves: vec![index] });
        }
        if ports.len() > MAX_VARYINGS {
            ports = pack(ports);
        }
        if let Some(extra) = ports.get(MAX_VARYINGS) {
            let message = format!("WebGPU passes at most {MAX_VARYINGS} vectors between stages, and this is one more");
            self.error(vertex.outputs[extra.leaves[0]].span, message);
        }
        for (port, index) in ports.iter_mut().zip(0..) {
            if let Binding::Location { location, .. } = &mut port.binding {
                *location = index;
            }
        }
        ports.insert(0, position);
        ports
    }

    /// Whether an earlier output has this one's semantic. FXC allows that while they fit in one vector, and then every
    /// reader gets the first.
    fn repeats(&mut self, outputs: &[Leaf<'a>], index: usize) -> bool {
        let Leaf { name, semantic, span, .. } = outputs[index];
        let Some(first) = outputs[..index].iter().find(|earlier| earlier.semantic == semantic) else { return false };
        let sharers = outputs[..=index].iter().filter(|other| other.semantic == semantic);
        let diagnostic = match sharers.map(|other| other.ty.components()).sum() {
            0..=4 => {
                Diagnostic::warning(span, format!("`{semantic}` is given twice, so `{name}` reads as `{}`", first.name))
            }
            _ => Diagnostic::error(span, format!("`{semantic}` is given twice")),
        };
        self.diagnostics.push(diagnostic.related(first.span, "first here"));
        true
    }
}

/// Lets short values share a vector if they are of one kind and interpolated alike, as FXC does.
fn pack(mut ports: Vec<Port<'_>>) -> Vec<Port<'_>> {
    let kind = |port: &Port<'_>| port.ty.scalar_at(0).stored();
    let mut packed = Vec::<Port<'_>>::new();
    ports.sort_by_key(|port| Reverse(port.ty.components()));
    for port in ports {
        let together = |other: &Port<'_>| other.ty.components() + port.ty.components();
        let has_room =
            |other: &&mut Port<'_>| together(other) <= 4 && kind(other) == kind(&port) && other.binding == port.binding;
        match packed.iter_mut().find(has_room) {
            Some(other) => {
                other.ty = Type::vector(kind(other), together(other) as u8);
                other.leaves.extend(port.leaves);
            }
            None => packed.push(port),
        }
    }
    packed
}
