//! Pipeline state as WebGPU spells it, and how Unity's numbers map to it.

json_types! { "camelCase":
    /// Parts of a `GPURenderPipelineDescriptor`; the host adds the formats.
    #[derive(Default)]
    pub struct State {
        pub primitive: Primitive,
        pub depth_stencil: DepthStencil,
        /// By target; the last entry serves all further targets.
        pub targets: Vec<Target>,
        /// To be left off when the target has one sample.
        pub alpha_to_coverage_enabled: bool,
        pub stencil_reference: u32,
    }

    #[derive(Copy, Default, Eq, Hash)]
    pub struct Primitive {
        pub front_face: FrontFace,
        pub cull_mode: CullMode,
        pub unclipped_depth: bool,
    }

    #[derive(Copy)]
    pub struct DepthStencil {
        pub depth_write_enabled: bool,
        pub depth_compare: Compare,
        pub depth_bias: i32,
        pub depth_bias_slope_scale: f32,
        pub stencil_front: StencilFace,
        pub stencil_back: StencilFace,
        pub stencil_read_mask: u32,
        pub stencil_write_mask: u32,
    }

    #[derive(Copy, Default, Eq, Hash)]
    pub struct StencilFace {
        pub compare: Compare,
        pub pass_op: StencilOperation,
        pub fail_op: StencilOperation,
        pub depth_fail_op: StencilOperation,
    }

    #[derive(Copy, Eq, Hash)]
    pub struct Target {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub blend: Option<Blend>,
        /// WebGPU's `GPUColorWrite` bits.
        pub write_mask: u32,
    }

    #[derive(Copy, Default, Eq, Hash)]
    pub struct Blend {
        pub color: BlendComponent,
        pub alpha: BlendComponent,
    }

    #[derive(Copy, Eq, Hash)]
    pub struct BlendComponent {
        pub src_factor: BlendFactor,
        pub dst_factor: BlendFactor,
        pub operation: BlendOperation,
    }

    /// One value of a ShaderLab command. A later setting replaces an earlier one.
    pub struct Setting {
        pub field: Field,
        /// The colour target that a blend or mask is for; without one, all of them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub target: Option<u8>,
        pub value: SettingValue,
    }

    /// A number from Unity's enums, or the name of the property or global that holds it.
    #[serde(untagged)]
    pub enum SettingValue {
        Number(f32),
        Property(String),
    }

    #[derive(Copy, Eq, Hash)]
    pub enum Field {
        Cull, ZWrite, ZTest, ZClip, OffsetFactor, OffsetUnits, AlphaToMask, ColorMask,
        SrcColor, DstColor, SrcAlpha, DstAlpha, ColorOp, AlphaOp,
        StencilRef, StencilReadMask, StencilWriteMask,
        CompFront, PassFront, FailFront, ZFailFront, CompBack, PassBack, FailBack, ZFailBack,
    }
}

json_types! { "kebab-case":
    #[derive(Copy, Default, Eq, Hash)]
    pub enum FrontFace { #[default] Cw, Ccw }

    #[derive(Copy, Default, Eq, Hash)]
    pub enum CullMode { None, Front, #[default] Back }

    #[derive(Copy, Default, Eq, Hash)]
    pub enum Compare { Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, #[default] Always }

    #[derive(Copy, Default, Eq, Hash)]
    pub enum StencilOperation {
        #[default] Keep, Zero, Replace, IncrementClamp, DecrementClamp, Invert, IncrementWrap, DecrementWrap,
    }

    #[derive(Copy, Eq, Hash)]
    pub enum BlendFactor {
        Zero, One, Dst, Src, OneMinusDst, SrcAlpha, OneMinusSrc, DstAlpha, OneMinusDstAlpha, SrcAlphaSaturated,
        OneMinusSrcAlpha,
    }

    #[derive(Copy, Eq, Hash)]
    pub enum BlendOperation { Add, Subtract, ReverseSubtract, Min, Max }
}

impl Default for DepthStencil {
    fn default() -> Self {
        Self {
            depth_write_enabled: true,
            depth_compare: Compare::GreaterEqual,
            depth_bias: 0,
            depth_bias_slope_scale: 0.0,
            stencil_front: StencilFace::default(),
            stencil_back: StencilFace::default(),
            stencil_read_mask: 255,
            stencil_write_mask: 255,
        }
    }
}

impl Default for BlendComponent {
    fn default() -> Self {
        Self { src_factor: BlendFactor::One, dst_factor: BlendFactor::Zero, operation: BlendOperation::Add }
    }
}

impl Compare {
    /// The same test when depth runs the other way.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::LessEqual => Self::GreaterEqual,
            Self::Greater => Self::Less,
            Self::GreaterEqual => Self::LessEqual,
            other => other,
        }
    }
}

// Each table is indexed by Unity's number.
const CULL_MODES: [CullMode; 3] = [CullMode::None, CullMode::Front, CullMode::Back];
const COMPARISONS: [Compare; 9] = {
    use Compare::*;
    [Always, Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always]
};
const STENCIL_OPERATIONS: [StencilOperation; 8] = {
    use StencilOperation::*;
    [Keep, Zero, Replace, IncrementClamp, DecrementClamp, Invert, IncrementWrap, DecrementWrap]
};
const BLEND_FACTORS: [BlendFactor; 11] = {
    use BlendFactor::*;
    [
        Zero,
        One,
        Dst,
        Src,
        OneMinusDst,
        SrcAlpha,
        OneMinusSrc,
        DstAlpha,
        OneMinusDstAlpha,
        SrcAlphaSaturated,
        OneMinusSrcAlpha,
    ]
};
const BLEND_OPERATIONS: [BlendOperation; 5] = {
    use BlendOperation::*;
    [Add, Subtract, ReverseSubtract, Min, Max]
};

/// A number that its field has no meaning for in WebGPU, such as one of Unity's logical blend operations.
#[derive(Clone, Debug, PartialEq)]
pub struct BadSetting {
    pub setting: Setting,
    pub number: f32,
}

impl std::fmt::Display for BadSetting {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "WebGPU has no {:?} state for the value {}", self.setting.field, self.number)?;
        match &self.setting.value {
            SettingValue::Property(name) => write!(f, " of `{name}`"),
            SettingValue::Number(_) => Ok(()),
        }
    }
}

impl std::error::Error for BadSetting {}

impl State {
    /// Applies settings to Unity's default state. `value_of` gives the number that a property holds.
    pub fn from_settings(settings: &[Setting], value_of: impl Fn(&str) -> f32) -> Result<Self, BadSetting> {
        // One entry beyond the last target named, to serve those that are not.
        let targets = settings.iter().filter_map(|setting| setting.target).max().map_or(1, |last| last as usize + 2);
        let mut state = Self { targets: vec![Target { blend: None, write_mask: 15 }; targets], ..Self::default() };
        for setting in settings {
            let number = match &setting.value {
                SettingValue::Number(number) => *number,
                SettingValue::Property(name) => value_of(name),
            };
            state.set(setting, number).ok_or_else(|| BadSetting { setting: setting.clone(), number })?;
        }
        state.targets.iter_mut().for_each(Target::normalize);
        Ok(state)
    }

    /// The state of one colour target.
    pub fn target(&self, index: usize) -> Target {
        self.targets.get(index).or(self.targets.last()).copied().unwrap_or(Target { blend: None, write_mask: 15 })
    }

    fn set(&mut self, setting: &Setting, number: f32) -> Option<()> {
        let (index, on, byte) = (number as usize, number != 0.0, number as u32 & 255);
        let depth = &mut self.depth_stencil;
        match setting.field {
            Field::Cull => self.primitive.cull_mode = *CULL_MODES.get(index)?,
            Field::ZClip => self.primitive.unclipped_depth = !on,
            Field::ZWrite => depth.depth_write_enabled = on,
            Field::ZTest => depth.depth_compare = COMPARISONS.get(index)?.mirrored(),
            Field::OffsetFactor => depth.depth_bias_slope_scale = 0.0 - number,
            Field::OffsetUnits => depth.depth_bias = -number as i32,
            Field::AlphaToMask => self.alpha_to_coverage_enabled = on,
            Field::StencilRef => self.stencil_reference = byte,
            Field::StencilReadMask => depth.stencil_read_mask = byte,
            Field::StencilWriteMask => depth.stencil_write_mask = byte,
            Field::CompFront => depth.stencil_front.compare = *COMPARISONS.get(index)?,
            Field::PassFront => depth.stencil_front.pass_op = *STENCIL_OPERATIONS.get(index)?,
            Field::FailFront => depth.stencil_front.fail_op = *STENCIL_OPERATIONS.get(index)?,
            Field::ZFailFront => depth.stencil_front.depth_fail_op = *STENCIL_OPERATIONS.get(index)?,
            Field::CompBack => depth.stencil_back.compare = *COMPARISONS.get(index)?,
            Field::PassBack => depth.stencil_back.pass_op = *STENCIL_OPERATIONS.get(index)?,
            Field::FailBack => depth.stencil_back.fail_op = *STENCIL_OPERATIONS.get(index)?,
            Field::ZFailBack => depth.stencil_back.depth_fail_op = *STENCIL_OPERATIONS.get(index)?,
            field => {
                let chosen = setting.target.map_or(0..self.targets.len(), |one| one as usize..one as usize + 1);
                return self.targets[chosen].iter_mut().try_for_each(|target| target.set(field, index));
            }
        }
        Some(())
    }
}

impl Target {
    fn set(&mut self, field: Field, index: usize) -> Option<()> {
        let blend = self.blend.get_or_insert_default();
        match field {
            Field::SrcColor => blend.color.src_factor = *BLEND_FACTORS.get(index)?,
            Field::DstColor => blend.color.dst_factor = *BLEND_FACTORS.get(index)?,
            Field::SrcAlpha => blend.alpha.src_factor = *BLEND_FACTORS.get(index)?,
            Field::DstAlpha => blend.alpha.dst_factor = *BLEND_FACTORS.get(index)?,
            Field::ColorOp => blend.color.operation = *BLEND_OPERATIONS.get(index)?,
            Field::AlphaOp => blend.alpha.operation = *BLEND_OPERATIONS.get(index)?,
            // Unity counts its mask bits from alpha, WebGPU from red.
            _ => self.write_mask = u32::from((index as u8).reverse_bits() >> 4),
        }
        Some(())
    }

    /// `One Zero` is how Unity turns blending off, and WebGPU wants no factors for `min` and `max`.
    fn normalize(&mut self) {
        let replaces =
            |part: BlendComponent| (part.src_factor, part.dst_factor) == (BlendFactor::One, BlendFactor::Zero);
        self.blend.take_if(|blend| replaces(blend.color) && replaces(blend.alpha));
        for part in self.blend.iter_mut().flat_map(|blend| [&mut blend.color, &mut blend.alpha]) {
            if matches!(part.operation, BlendOperation::Min | BlendOperation::Max) {
                (part.src_factor, part.dst_factor) = (BlendFactor::One, BlendFactor::One);
            }
        }
    }
}
