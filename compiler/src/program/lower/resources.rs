//! Binds textures, samplers and buffers as they are first read, since WGSL's type for one depends on how it is read.

use naga::{AddressSpace, Expression, Handle, StorageAccess, TypeInner};
use shaderport_manifest::{
    AddressMode, Binding, FRAME_GROUP, Filter, MATERIAL_GROUP, Resource as Bound, SampleType, SamplerState,
    SamplerType, TextureDimension, engine,
};

use super::{Lowerer, Value};
use crate::program::tree::*;

/// Direct3D's limit on the textures of a stage.
pub const MAX_TEXTURES: usize = 128;
/// The uniform blocks take the bindings before this.
const FIRST_BINDING: u32 = 2;

pub fn global(name: &str, ty: Handle<naga::Type>, space: AddressSpace) -> naga::GlobalVariable {
    let memory_decorations = naga::MemoryDecorations::empty();
    naga::GlobalVariable { name: Some(name.to_owned()), space, binding: None, ty, init: None, memory_decorations }
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn bind(
        &mut self,
        name: &str,
        ty: Handle<naga::Type>,
        space: AddressSpace,
        binding: Binding,
    ) -> Handle<naga::GlobalVariable> {
        let place = Some(naga::ResourceBinding { group: binding.group, binding: binding.binding });
        let variable = naga::GlobalVariable { binding: place, ..global(name, ty, space) };
        let handle = self.out.module.global_variables.append(variable, naga::Span::UNDEFINED);
        self.out.bindings.push((handle, binding));
        handle
    }

    /// Finds this resource's binding, or adds one.
    fn resource(&mut self, name: &str, group: u32, inner: TypeInner, space: AddressSpace, resource: Bound) -> Value {
        let bound = &self.out.bindings;
        // Far past the limit, which is reported later, stop searching.
        let known = bound
            .iter()
            .take(4 * MAX_TEXTURES)
            .find(|(_, other)| other.resource == resource)
            .map(|&(handle, _)| handle);
        let handle = known.unwrap_or_else(|| {
            let last = self.out.bindings.iter().rfind(|(_, other)| other.group == group);
            let binding = last.map_or(0, |(_, last)| last.binding + 1).max(FIRST_BINDING);
            let ty = self.insert_type(inner);
            self.bind(name, ty, space, Binding { group, binding, visibility: 0, resource })
        });
        self.append(Expression::GlobalVariable(handle))
    }

    fn is_property(&self, name: &str) -> bool {
        self.request.properties.iter().any(|property| property.name == name)
    }

    fn group_of(&self, texture: &str) -> u32 {
        if engine::TEXTURES.contains(&texture) && !self.is_property(texture) { FRAME_GROUP } else { MATERIAL_GROUP }
    }

    pub(super) fn is_filterable(&self, texture: &str) -> bool {
        !engine::UNFILTERABLE_TEXTURES.contains(&texture) || self.is_property(texture)
    }

    pub(super) fn texture(
        &mut self,
        name: &str,
        view_dimension: TextureDimension,
        mut sample_type: SampleType,
    ) -> Value {
        // One binding serves the reads that filter and those that do not.
        let is_float = |sample_type| matches!(sample_type, SampleType::Float | SampleType::UnfilterableFloat);
        for (_, binding) in self.out.bindings.iter_mut().take(4 * MAX_TEXTURES) {
            if let Bound::Texture { name: other, sample_type: bound, .. } = &mut binding.resource
                && other == name
                && is_float(sample_type)
                && is_float(*bound)
                && sample_type != *bound
            {
                (sample_type, *bound) = (SampleType::Float, SampleType::Float);
            }
        }
        let sampled = |kind| naga::ImageClass::Sampled { kind, multi: false };
        let class = match sample_type {
            SampleType::Depth => naga::ImageClass::Depth { multi: false },
            SampleType::Sint => sampled(naga::ScalarKind::Sint),
            SampleType::Uint => sampled(naga::ScalarKind::Uint),
            SampleType::Float | SampleType::UnfilterableFloat => sampled(naga::ScalarKind::Float),
        };
        let dimension = Dimension::Plain(view_dimension);
        let dim = match dimension.axes() {
            _ if dimension.is_cube() => naga::ImageDimension::Cube,
            3 => naga::ImageDimension::D3,
            _ => naga::ImageDimension::D2,
        };
        let inner = TypeInner::Image { dim, arrayed: dimension.is_layered(), class };
        let resource = Bound::Texture { name: name.to_owned(), view_dimension, sample_type };
        self.resource(name, self.group_of(name), inner, AddressSpace::Handle, resource)
    }

    /// The sampler that the author declared, or without one, the texture's own.
    pub(super) fn sampler(&mut self, declared: Option<&str>, texture: &str, r#type: SamplerType) -> Value {
        let name = declared.map_or_else(|| format!("sampler{texture}"), str::to_owned);
        let owner = name.strip_prefix("sampler");
        let state =
            inline_state(&name).filter(|_| owner.is_none_or(|owner| owner != texture && !self.is_property(owner)));
        let owner = state.is_none().then(|| owner.unwrap_or(texture).to_owned());
        let group = owner.as_ref().map_or(MATERIAL_GROUP, |owner| self.group_of(owner));
        let inner = TypeInner::Sampler { comparison: r#type == SamplerType::Comparison };
        let resource = Bound::Sampler { name: name.clone(), r#type, texture: owner, state };
        self.resource(&name, group, inner, AddressSpace::Handle, resource)
    }

    /// A pointer to a structured buffer's words. It is bound read-only until `allow_stores`, which suits both stages.
    pub(super) fn buffer(&mut self, variable: &'a Variable<'a>) -> Value {
        let Type::Resource(&Resource::Buffer { element, .. }) = variable.ty else {
            unreachable!("only buffers are indexed")
        };
        let inner = TypeInner::Array { base: self.ty(Type::UINT), size: naga::ArraySize::Dynamic, stride: 4 };
        let resource =
            Bound::Buffer { name: variable.name.to_owned(), stride: element.components() * 4, writable: false };
        self.resource(
            variable.name,
            MATERIAL_GROUP,
            inner,
            AddressSpace::Storage { access: StorageAccess::LOAD },
            resource,
        )
    }

    /// Takes a pointer that `buffer` gave.
    pub(super) fn allow_stores(&mut self, buffer: Value) {
        if let Expression::GlobalVariable(global) = self.body.function.expressions[buffer] {
            let access = StorageAccess::LOAD | StorageAccess::STORE;
            self.out.module.global_variables[global].space = AddressSpace::Storage { access };
        }
    }
}

/// The state that a name such as `sampler_PointClamp` spells out.
fn inline_state(name: &str) -> Option<SamplerState> {
    let name = name.to_ascii_lowercase();
    let (filter, mipmap_filter) = match () {
        _ if name.contains("trilinear") => (Filter::Linear, Filter::Linear),
        _ if name.contains("linear") => (Filter::Linear, Filter::Nearest),
        _ if name.contains("point") => (Filter::Nearest, Filter::Nearest),
        _ => return None,
    };
    // WebGPU cannot mirror just once. Mirroring again differs only beyond -1 and 1.
    let modes = [
        ("clamp", AddressMode::ClampToEdge),
        ("repeat", AddressMode::Repeat),
        ("mirroronce", AddressMode::MirrorRepeat),
        ("mirror", AddressMode::MirrorRepeat),
    ];
    let find =
        |axis: &str| modes.iter().find(|(word, _)| name.contains(&format!("{word}{axis}"))).map(|&(_, mode)| mode);
    let all = find("")?;
    let address_modes = ["u", "v", "w"].map(|axis| find(axis).unwrap_or(all));
    let anisotropy = [16, 8, 4, 2].into_iter().find(|level| name.contains(&format!("aniso{level}")));
    Some(match anisotropy.filter(|_| filter == Filter::Linear) {
        Some(max_anisotropy) => SamplerState { filter, mipmap_filter: Filter::Linear, address_modes, max_anisotropy },
        None => SamplerState { filter, mipmap_filter, address_modes, max_anisotropy: 1 },
    })
}
