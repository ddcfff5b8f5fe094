//! The manifest's WebGPU words as wgpu's.

use shaderport_manifest as manifest;

/// Declares a function between two enums whose variants have the same names.
macro_rules! same_names {
    ($($function:ident: $from:ident => $to:ident { $($variant:ident)* })*) => {$(
        pub(crate) fn $function(value: manifest::$from) -> wgpu::$to {
            match value {
                $(manifest::$from::$variant => wgpu::$to::$variant,)*
            }
        }
    )*};
}

same_names! {
    view_dimension: TextureDimension => TextureViewDimension { D2 D2Array D3 Cube CubeArray }
    sampler_type: SamplerType => SamplerBindingType { Filtering NonFiltering Comparison }
    filter: Filter => FilterMode { Nearest Linear }
    mipmap_filter: Filter => MipmapFilterMode { Nearest Linear }
    address_mode: AddressMode => AddressMode { ClampToEdge Repeat MirrorRepeat }
    compare: Compare => CompareFunction { Never Less Equal LessEqual Greater NotEqual GreaterEqual Always }
    stencil_operation: StencilOperation => StencilOperation {
        Keep Zero Replace IncrementClamp DecrementClamp Invert IncrementWrap DecrementWrap
    }
    blend_factor: BlendFactor => BlendFactor {
        Zero One Dst Src OneMinusDst SrcAlpha OneMinusSrc DstAlpha OneMinusDstAlpha SrcAlphaSaturated OneMinusSrcAlpha
    }
    blend_operation: BlendOperation => BlendOperation { Add Subtract ReverseSubtract Min Max }
}

pub(crate) fn sample_type(value: manifest::SampleType) -> wgpu::TextureSampleType {
    match value {
        manifest::SampleType::Float => wgpu::TextureSampleType::Float { filterable: true },
        manifest::SampleType::UnfilterableFloat => wgpu::TextureSampleType::Float { filterable: false },
        manifest::SampleType::Depth => wgpu::TextureSampleType::Depth,
        manifest::SampleType::Sint => wgpu::TextureSampleType::Sint,
        manifest::SampleType::Uint => wgpu::TextureSampleType::Uint,
    }
}

pub(crate) fn cull_mode(value: manifest::CullMode) -> Option<wgpu::Face> {
    match value {
        manifest::CullMode::None => None,
        manifest::CullMode::Front => Some(wgpu::Face::Front),
        manifest::CullMode::Back => Some(wgpu::Face::Back),
    }
}

pub(crate) fn blend(value: manifest::Blend) -> wgpu::BlendState {
    let part = |part: manifest::BlendComponent| wgpu::BlendComponent {
        src_factor: blend_factor(part.src_factor),
        dst_factor: blend_factor(part.dst_factor),
        operation: blend_operation(part.operation),
    };
    wgpu::BlendState { color: part(value.color), alpha: part(value.alpha) }
}

pub(crate) fn stencil(value: &manifest::DepthStencil) -> wgpu::StencilState {
    let face = |face: manifest::StencilFace| wgpu::StencilFaceState {
        compare: compare(face.compare),
        fail_op: stencil_operation(face.fail_op),
        depth_fail_op: stencil_operation(face.depth_fail_op),
        pass_op: stencil_operation(face.pass_op),
    };
    let (front, back) = (face(value.stencil_front), face(value.stencil_back));
    wgpu::StencilState { front, back, read_mask: value.stencil_read_mask, write_mask: value.stencil_write_mask }
}

/// Keeps to what WebGPU allows a sampler of this type.
pub(crate) fn sampler(
    mut state: manifest::SamplerState,
    r#type: manifest::SamplerType,
) -> wgpu::SamplerDescriptor<'static> {
    use manifest::Filter::{Linear, Nearest};
    if r#type == manifest::SamplerType::NonFiltering {
        (state.filter, state.mipmap_filter) = (Nearest, Nearest);
    }
    let [address_mode_u, address_mode_v, address_mode_w] = state.address_modes.map(address_mode);
    wgpu::SamplerDescriptor {
        address_mode_u,
        address_mode_v,
        address_mode_w,
        mag_filter: filter(state.filter),
        min_filter: filter(state.filter),
        mipmap_filter: mipmap_filter(state.mipmap_filter),
        compare: (r#type == manifest::SamplerType::Comparison).then_some(wgpu::CompareFunction::GreaterEqual),
        anisotropy_clamp: if (state.filter, state.mipmap_filter) == (Linear, Linear) {
            state.max_anisotropy.max(1)
        } else {
            1
        },
        ..Default::default()
    }
}
