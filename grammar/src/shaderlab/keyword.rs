//! The words that start a ShaderLab command. Nothing ends a command, so the lexer must know them all.

macro_rules! keywords {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Keyword {
            $($name,)*
        }

        impl Keyword {
            pub const NAMES: &[&str] = &[$(stringify!($name),)*];

            /// Finds a keyword in any letter case.
            pub fn find(word: &str) -> Option<Self> {
                $(if word.eq_ignore_ascii_case(stringify!($name)) {
                    return Some(Self::$name);
                })*
                None
            }
        }
    };
}

keywords! {
    Category SubShader Pass UsePass GrabPass Fallback Tags Name LOD
    CustomEditor CustomEditorForRenderPipeline Dependency PackageRequirements GpuProgramID
    Cull ZWrite ZTest ZClip Offset Blend BlendOp ColorMask AlphaToMask Conservative
    Stencil Ref ReadMask WriteMask Comp Fail ZFail
    CompFront PassFront FailFront ZFailFront CompBack PassBack FailBack ZFailBack
    Color Lighting SeparateSpecular ColorMaterial AlphaTest Material Diffuse Ambient Specular Emission Shininess
    SetTexture Combine ConstantColor Matrix Fog Mode BindChannels Bind
}

impl std::fmt::Display for Keyword {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(Self::NAMES[*self as usize])
    }
}
