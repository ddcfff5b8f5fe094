//! Gives the passes in `internal.wgsl` manifests, so that they are drawn as any material is.

use std::sync::Arc;

use shaderport_manifest::{
    Binding, Block, BlockName, ColorSpace, Compare, Conventions, CullMode, DrawPass, EngineBlocks, FORMAT, Manifest,
    MemberType, Pass, Program, RenderPipeline, Resource, SampleType, SamplerType, Shader, State, TextureDimension,
    VERTEX_SEMANTICS, Variant, VertexInput, engine,
};

pub(super) struct InternalShaders {
    pub copy: Arc<Shader>,
    pub collect_shadows: Arc<Shader>,
    pub depth_normals: Arc<Shader>,
}

impl InternalShaders {
    pub fn new() -> Self {
        let wgsl =
            engine::BLOCKS.map(|(name, entries)| declare(name, entries)).concat() + include_str!("internal.wgsl");
        let mut covering = State::default();
        covering.primitive.cull_mode = CullMode::None;
        covering.depth_stencil.depth_compare = Compare::Always;
        covering.depth_stencil.depth_write_enabled = false;
        Self {
            copy: shader(&wgsl, program("cover", "copy", 0), covering.clone()),
            collect_shadows: shader(&wgsl, program("cover", "collect_shadows", 0), covering),
            depth_normals: shader(&wgsl, program("place", "depth_normals", 3), State::default()),
        }
    }
}

fn declare(name: BlockName, entries: &[engine::Entry]) -> String {
    let members = entries.iter().map(|(member, r#type, count)| {
        let element = format!("{type:?}").to_lowercase();
        format!("{member}: {}", count.map_or(element.clone(), |count| format!("array<{element}, {count}>")))
    });
    format!("struct {name:?} {{ {} }}\n", members.collect::<Vec<_>>().join(", "))
}

fn program(vertex_entry: &str, fragment_entry: &str, input_count: u32) -> Program {
    let mut globals = Block::default();
    for name in ["_Options", "_MainTex_ST", "_Color"] {
        globals.push(name, MemberType::Vec4f, None);
    }
    globals.push("_Cutoff", MemberType::F32, None);
    let uniforms = |block: BlockName| (block.place(), Resource::Uniforms { block });
    let texture = |name: &str, sample_type| Resource::Texture {
        name: name.into(),
        view_dimension: TextureDimension::D2,
        sample_type,
    };
    let sampler =
        |name: &str, r#type| Resource::Sampler { name: name.into(), r#type, texture: Some(name.into()), state: None };
    let resources = [
        uniforms(BlockName::Frame),
        uniforms(BlockName::Light),
        ((0, 2), texture("_CameraDepthTexture", SampleType::UnfilterableFloat)),
        ((0, 3), texture("_MainLightShadowmapTexture", SampleType::Depth)),
        ((0, 4), sampler("_MainLightShadowmapTexture", SamplerType::Comparison)),
        uniforms(BlockName::Globals),
        ((1, 2), texture("_MainTex", SampleType::Float)),
        ((1, 3), sampler("_MainTex", SamplerType::Filtering)),
    ];
    let input = |location: u32| VertexInput { semantic: VERTEX_SEMANTICS[location as usize].into(), location };
    Program {
        file: "internal.wgsl".into(),
        vertex_entry: vertex_entry.into(),
        fragment_entry: fragment_entry.into(),
        vertex_inputs: (0..input_count).map(input).collect(),
        targets: vec![0],
        writes_depth: false,
        bindings: resources
            .map(|((group, binding), resource)| Binding { group, binding, visibility: 3, resource })
            .into(),
        globals,
    }
}

fn shader(wgsl: &str, program: Program, state: State) -> Arc<Shader> {
    let pass = DrawPass {
        name: None,
        light_mode: "always".into(),
        tags: Default::default(),
        state,
        settings: Vec::new(),
        keyword_sets: Vec::new(),
        variants: vec![Variant { keywords: Vec::new(), program: 0 }],
    };
    let manifest = Manifest {
        format: FORMAT,
        name: format!("Hidden/{}", program.fragment_entry),
        pipeline: RenderPipeline::BuiltIn,
        conventions: Conventions::unity(ColorSpace::Gamma),
        properties: Vec::new(),
        material: Block::default(),
        engine: EngineBlocks { frame: Block::default(), light: Block::default(), object: Block::default() },
        tags: Default::default(),
        queue: 0,
        lod: 0,
        fallback: None,
        passes: vec![Pass::Draw(Box::new(pass))],
        programs: vec![program],
    };
    Arc::new(Shader { manifest, modules: vec![wgsl.into()] })
}
