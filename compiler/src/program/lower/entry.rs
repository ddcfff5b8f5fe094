//! The two entry points. Each is the author's function itself, with its inputs and outputs matched by semantic.
//! Only what is read is declared: vertex attributes, and the values that pass from one stage to the other.

use naga::{BinaryOperator, Binding, BuiltIn, Interpolation, Sampling};
use shaderport_grammar::Diagnostic;
use shaderport_manifest::{VERTEX_SEMANTICS, VertexInput};

use super::builder::Body;
use super::semantics::{Leaf, Semantic, Signature, signature};
use super::{Lowerer, Value};
use crate::program::reach::{Entry, Stage};
use crate::program::tree::*;

/// WebGPU's base limit.
const MAX_TARGETS: u32 = 8;
pub const POSITION: Binding = Binding::BuiltIn(BuiltIn::Position { invariant: false });
const POINT: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

/// An input or output as WGSL declares it.
#[derive(Clone)]
pub struct Port<'a> {
    pub name: &'a str,
    pub ty: Type<'a>,
    pub binding: Binding,
    /// The outputs that it carries, side by side. There are none if the position is missing.
    pub leaves: Vec<usize>,
}

/// What a `return` in an entry point must do.
pub struct Exit<'a> {
    result: Type<'a>,
    out_parameters: Vec<&'a Variable<'a>>,
    leaves: Vec<Leaf<'a>>,
    ports: Vec<Port<'a>>,
    /// The struct that holds the ports, if there are several.
    ty: Option<naga::Handle<naga::Type>>,
}

pub fn location(location: u32, interpolation: Option<Interpolation>, sampling: Option<Sampling>) -> Binding {
    Binding::Location { location, interpolation, sampling, blend_src: None, per_primitive: false }
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn entry_points(&mut self, vertex: &Entry<'a>, fragment: &Entry<'a>) {
        let signatures = [vertex, fragment].map(|entry| {
            let definition = entry.function.definition().expect("`reach` has found every body");
            signature(entry.function, definition, self.request.excludes_direct3d).map_err(|error| {
                let is_elsewhere = error.span != definition.span;
                let related = is_elsewhere.then(|| (error.span, "declared here".to_owned())).into_iter().collect();
                self.diagnostics.push(Diagnostic { span: definition.span, related, ..error });
            })
        });
        let [Ok(from_vertex), Ok(of_fragment)] = signatures else { return };
        let varyings = self.varyings(&from_vertex, &of_fragment, vertex.function);
        let (passed, given) = (varyings[1..].to_vec(), from_vertex.outputs.clone());
        let targets = self.targets(&of_fragment.outputs);
        let attributes = from_vertex.inputs.clone();
        self.entry_point(vertex, from_vertex, varyings, |lowerer, leaf| lowerer.vertex_input(leaf, &attributes));
        self.entry_point(fragment, of_fragment, targets, |lowerer, leaf| lowerer.fragment_input(leaf, &passed, &given));
        self.out.vertex_inputs.sort_by_key(|input| input.location);
    }

    fn targets(&mut self, outputs: &[Leaf<'a>]) -> Vec<Port<'a>> {
        let mut ports = Vec::<Port<'a>>::new();
        for (index, output @ &Leaf { name, semantic, span, .. }) in outputs.iter().enumerate() {
            let (ty, binding) = if semantic.is(&["SV_Target", "COLOR"]) && semantic.index < MAX_TARGETS {
                self.out.targets.push(semantic.index);
                (Type::FLOAT4, location(semantic.index, None, None))
            } else if semantic.is(&["SV_Depth", "DEPTH", "SV_DepthGreaterEqual", "SV_DepthLessEqual"]) {
                self.out.writes_depth = true;
                (Type::FLOAT, Binding::BuiltIn(BuiltIn::FragDepth))
            } else if semantic.is(&["SV_Coverage"]) {
                (Type::UINT, Binding::BuiltIn(BuiltIn::SampleMask))
            } else {
                let error = Diagnostic::error(span, format!("a fragment program cannot give `{}`", output.semantic));
                self.diagnostics
                    .push(error.help("its outputs are `SV_Target0` to `SV_Target7`, `SV_Depth` and `SV_Coverage`"));
                continue;
            };
            if ports.iter().any(|port| port.binding == binding) {
                self.error(span, format!("`{semantic}` is given twice"));
            }
            ports.push(Port { name, ty, binding, leaves: vec![index] });
        }
        self.out.targets.sort_unstable();
        ports
    }

    pub(super) fn lacks(&mut self, leaf: &Leaf<'a>) {
        self.error(leaf.span, format!("WebGPU has no `{}` in this stage", leaf.semantic));
    }

    /// Declares an input, or finds it if two leaves share it.
    fn input(&mut self, name: &str, ty: Type<'a>, binding: Binding) -> Value {
        match self.body.function.arguments.iter().position(|argument| argument.binding.as_ref() == Some(&binding)) {
            Some(index) => self.append(naga::Expression::FunctionArgument(index as u32)),
            None => {
                let ty = self.ty(ty);
                self.argument(name.to_owned(), ty, Some(binding))
            }
        }
    }

    fn vertex_input(&mut self, leaf: &Leaf<'a>, all: &[Leaf<'a>]) -> Option<(Value, Type<'a>)> {
        for (semantic, builtin) in [("SV_VertexID", BuiltIn::VertexIndex), ("SV_InstanceID", BuiltIn::InstanceIndex)] {
            if leaf.semantic.is(&[semantic]) {
                return leaf
                    .is_used
                    .then(|| (self.input(leaf.name, Type::UINT, Binding::BuiltIn(builtin)), Type::UINT));
            }
        }
        let spelling = |leaf: &Leaf<'a>| {
            if leaf.semantic.is(&["BLENDWEIGHTS"]) { Semantic::parse("BLENDWEIGHT") } else { leaf.semantic }
        };
        let found = VERTEX_SEMANTICS.iter().zip(0..).find(|(semantic, _)| Semantic::parse(semantic) == spelling(leaf));
        if leaf.is_used && found.is_none() {
            let warning =
                Diagnostic::warning(leaf.span, format!("a mesh has no `{}`, so `{}` is 0", leaf.semantic, leaf.name));
            self.diagnostics.push(warning.suggest(&leaf.semantic.to_string(), VERTEX_SEMANTICS));
        }
        let (&semantic, index) = found.filter(|_| leaf.is_used)?;
        if self.out.vertex_inputs.iter().all(|input| input.location != index) {
            self.out.vertex_inputs.push(VertexInput { semantic: semantic.into(), location: index });
        }
        let sharers = all.iter().filter(|other| spelling(other) == spelling(leaf));
        let ty = Type::vector(Scalar::Float, sharers.map(|other| other.ty.components()).max().unwrap_or(4) as u8);
        Some((self.input(leaf.name, ty, location(index, None, None)), ty))
    }

    fn fragment_input(
        &mut self,
        leaf: &Leaf<'a>,
        passed: &[Port<'a>],
        given: &[Leaf<'a>],
    ) -> Option<(Value, Type<'a>)> {
        let semantic = leaf.is_used.then_some(leaf.semantic)?;
        let mut builtin = |builtin, ty| (self.input(leaf.name, ty, Binding::BuiltIn(builtin)), ty);
        let carrier = passed.iter().find_map(|port| {
            let at = port.leaves.iter().position(|&index| given[index].semantic == semantic)?;
            let lanes_of = |&index: &usize| given[index].ty.components() as usize;
            Some((port, &[0, 1, 2, 3][port.leaves[..at].iter().map(lanes_of).sum()..][..lanes_of(&port.leaves[at])]))
        });
        if let Some((port, lanes)) = carrier.filter(|_| !semantic.is(&["VFACE", "SV_IsFrontFace", "VPOS"])) {
            let whole = self.input(leaf.name, port.ty, port.binding.clone());
            Some((self.swizzle(whole, port.ty, lanes), Type::vector(port.ty.scalar_at(0), lanes.len() as u8)))
        } else if semantic.is_position() || semantic.is(&["VPOS", "WPOS"]) {
            if leaf.ty.components() < 4 {
                self.error(leaf.span, format!("`{semantic}` must be a `float4`"));
            }
            // Direct3D gives w, and WGSL its reciprocal.
            let position = self.input(leaf.name, Type::FLOAT4, POSITION);
            let (xyz, w) = (self.swizzle(position, Type::FLOAT4, &[0, 1, 2]), self.part(position, Type::FLOAT4, 3));
            let one = self.number(1.0, Scalar::Float);
            let w = self.binary(BinaryOperator::Divide, one, w);
            Some((self.compose(Type::FLOAT4, vec![xyz, w]), Type::FLOAT4))
        } else if semantic.is(&["SV_IsFrontFace", "VFACE"]) {
            let (condition, _) = builtin(BuiltIn::FrontFacing, Type::BOOL);
            let (scalar, sides) = match leaf.ty.scalar_at(0) {
                Scalar::Bool => return Some((condition, Type::BOOL)),
                _ if semantic.is(&["VFACE"]) => (Scalar::Float, [1.0, -1.0]),
                Scalar::Uint => (Scalar::Uint, [u32::MAX.into(), 0.0]),
                _ => {
                    self.error(leaf.span, format!("`{semantic}` must be a `bool` or a `uint`"));
                    return None;
                }
            };
            let [accept, reject] = sides.map(|side| self.number(side, scalar));
            Some((self.append(naga::Expression::Select { condition, accept, reject }), Type::scalar(scalar)))
        } else if semantic.is(&["SV_SampleIndex"]) {
            Some(builtin(BuiltIn::SampleIndex, Type::UINT))
        } else if semantic.is(&["SV_Coverage"]) {
            Some(builtin(BuiltIn::SampleMask, Type::UINT))
        } else if semantic.is_system_value() {
            self.lacks(leaf);
            None
        } else {
            let message = format!("the vertex program gives no `{semantic}`, so `{}` is 0", leaf.name);
            self.diagnostics.push(Diagnostic::warning(leaf.span, message));
            None
        }
    }

    fn entry_point(
        &mut self,
        entry: &Entry<'a>,
        Signature { inputs, outputs }: Signature<'a>,
        ports: Vec<Port<'a>>,
        input: impl Fn(&mut Self, &Leaf<'a>) -> Option<(Value, Type<'a>)>,
    ) {
        let (function, is_vertex) = (entry.function, entry.stage == Stage::Vertex);
        let definition = function.definition().expect("`reach` has found every body");
        self.body.span = definition.span;
        let mut pieces = Vec::with_capacity(inputs.len());
        for leaf in &inputs {
            let value = input(self, leaf).map(|(value, ty)| self.fit(value, ty, leaf.ty, POINT));
            pieces.push((value.unwrap_or_else(|| self.zero(leaf.ty)), leaf.ty));
        }
        pieces.reverse();
        entry.globals.iter().for_each(|global| self.start_global(global));
        let mut out_parameters = Vec::new();
        for (parameter, &variable) in function.parameters.iter().zip(definition.parameters) {
            let value = match parameter.uniform {
                _ if !variable.ty.is_data() => continue,
                Some(uniform) => Some(self.whole_uniform(uniform)),
                None => parameter.is_in.then(|| self.take(variable.ty, &mut pieces)),
            };
            match value {
                Some(value) => _ = self.hold(variable, value),
                None => _ = self.variable(variable),
            }
            out_parameters.extend((parameter.is_out && parameter.uniform.is_none()).then_some(variable));
        }
        let (result, ty) = match &ports[..] {
            [] => (None, None),
            [only] => (Some(naga::FunctionResult { ty: self.ty(only.ty), binding: Some(only.binding.clone()) }), None),
            _ => {
                let members = ports.iter().map(|port| (port.name, port.ty, Some(port.binding.clone())));
                let ty = self.new_struct(if is_vertex { "VertexOutput" } else { "FragmentOutput" }, members);
                (Some(naga::FunctionResult { ty, binding: None }), Some(ty))
            }
        };
        self.body.exit = Some(Exit { result: function.result, out_parameters, leaves: outputs, ports, ty });
        let lowered = naga::Function { result, ..self.finish_body(function, definition, Body::default()) };
        self.out.module.entry_points.push(naga::EntryPoint {
            name: function.name.to_owned(),
            stage: if is_vertex { naga::ShaderStage::Vertex } else { naga::ShaderStage::Fragment },
            early_depth_test: None,
            workgroup_size: [0; 3],
            workgroup_size_overrides: None,
            function: lowered,
            mesh_info: None,
            task_payload: None,
            incoming_ray_payload: None,
        });
    }

    /// What the entry point returns when the author's function returns `result`.
    pub(super) fn outputs(&mut self, result: Option<Value>) -> Option<Value> {
        let exit = self.body.exit.take()?;
        let mut pieces: Vec<_> = result.map(|value| (value, exit.result)).into_iter().collect();
        for &variable in &exit.out_parameters {
            let place = self.variable(variable);
            pieces.push((self.load(place, variable.ty), variable.ty));
        }
        pieces.reverse();
        let values: Vec<_> = exit.leaves.iter().map(|leaf| self.take(leaf.ty, &mut pieces)).collect();
        let components: Vec<_> = (exit.ports.iter())
            .map(|port| match port.leaves[..] {
                [] => self.zero(port.ty),
                [index] => self.fit(values[index], exit.leaves[index].ty, port.ty, POINT),
                _ => {
                    let pieces = port.leaves.iter().rev().map(|&index| (values[index], exit.leaves[index].ty));
                    self.take(port.ty, &mut pieces.collect())
                }
            })
            .collect();
        let value = match exit.ty {
            Some(ty) => Some(self.append(naga::Expression::Compose { ty, components })),
            None => components.first().copied(),
        };
        self.body.exit = Some(exit);
        value
    }
}
