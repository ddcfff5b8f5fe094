//! Lights what the surface function gave, in a ForwardBase or ForwardAdd pass.

use super::Programs;
use crate::program::SurfacePass;
use crate::program::check::Checker;
use crate::program::tree::*;

impl<'a> Programs<'a, '_> {
    pub(super) fn lighting(&mut self, checker: &mut Checker<'a>) {
        let (options, lighting, is_base) =
            (self.options, self.functions.lighting, self.pass == SurfacePass::ForwardBase);
        let uses_gi = matches!(lighting.parameters.last(), Some(last) if matches!(last.member.ty, Type::Struct(_)));
        let takes_view = lighting.parameters.len() == if uses_gi { 3 } else { 4 };
        let [shadow, fog] = [self.slots(1), self.slots(1)];
        add!(self.varyings, "UNITY_SHADOW_COORDS({shadow})");
        add!(self.vertex, "UNITY_TRANSFER_SHADOW(o, 0)");
        add!(self.fragment, "UNITY_LIGHT_ATTENUATION(atten, IN, IN.worldPos)");
        let light =
            if is_base { "_WorldSpaceLightPos0.xyz" } else { "normalize(UnityWorldSpaceLightDir(IN.worldPos))" };
        if self.writes_normal {
            add!(self.fragment, "o.Normal.xyz = normalize(mul(o.Normal.xyz, toTangent));");
        }
        let view = match (takes_view, options.half_as_view) {
            (false, _) => String::new(),
            (true, false) => format!("{}, ", self.view_direction()),
            (true, true) => {
                let half = "normalize(normalize(_WorldSpaceCameraPos - o.worldPos) + normalize(UnityWorldSpaceLightDir(o.worldPos)))";
                self.pass_on("float3", "halfDir", half);
                "IN.halfDir, ".to_owned()
            }
        };
        let ambient = is_base && self.ambient(checker, uses_gi);
        if uses_gi {
            let gather = checker.name(&format!("{}_GI", lighting.name), options.model.span);
            let gather = checker.overloads(gather).last().filter(|_| is_base);
            add!(
                self.fragment,
                "UnityGI gi; gi.light.color = _LightColor0.rgb{}; gi.light.dir = {light};",
                if gather.is_some() { "" } else { " * atten" }
            );
            if let Some(gather) = gather {
                add!(
                    self.fragment,
                    "UnityGIInput giInput; giInput.light = gi.light; giInput.worldPos = IN.worldPos; giInput.atten = atten;"
                );
                if takes_view || !gather.is_listed {
                    let view = self.view_direction();
                    add!(self.fragment, "giInput.worldViewDir = {view};");
                }
                if !gather.is_listed {
                    add!(
                        self.fragment,
                        "giInput.probeHDR[0] = unity_SpecCube0_HDR; giInput.boxMin[0] = unity_SpecCube0_BoxMin;"
                    );
                }
                add!(
                    self.fragment,
                    "{} {}(o, giInput, gi);",
                    if ambient { "giInput.ambient = IN.ambient;" } else { "" },
                    gather.name
                );
            }
            add!(self.fragment, "fixed4 c = {}(o, {view}gi);", lighting.name);
        } else {
            let light = if lighting.parameters.len() > 2 { format!("{light}, {view}atten") } else { light.to_owned() };
            add!(self.fragment, "fixed4 c = {}(o, {light});", lighting.name);
            if ambient && self.functions.has_output("Albedo") {
                add!(self.fragment, "c.rgb += o.Albedo * IN.ambient;");
            }
        }
        if is_base && self.functions.has_output("Emission") {
            add!(self.fragment, "c.rgb += o.Emission;");
        }
        match self.functions.final_color {
            Some(function) => add!(self.fragment, "{}(surfIN, o, c);", function.name),
            None if options.fog => {
                add!(self.varyings, "UNITY_FOG_COORDS({fog})");
                add!(self.vertex, "UNITY_TRANSFER_FOG(o, o.pos);");
                add!(self.fragment, "UNITY_APPLY_FOG(IN.fogCoord, c);");
            }
            None => {}
        }
        add!(self.fragment, "return {};", if options.keeps_alpha { "c" } else { "fixed4(c.rgb, 1)" });
    }

    /// Sums the light that is worked out per vertex as `IN.ambient`, if there is any.
    fn ambient(&mut self, checker: &mut Checker<'a>, uses_gi: bool) -> bool {
        let points = (self.options.vertex_lights && checker.source.is_defined("VERTEXLIGHT_ON")).then_some(
            "Shade4PointLights(unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0, unity_LightColor[0].rgb,
                unity_LightColor[1].rgb, unity_LightColor[2].rgb, unity_LightColor[3].rgb, unity_4LightAtten0,
                o.worldPos, o.worldNormal)",
        );
        let sum = match (self.options.ambient && checker.source.is_defined("LIGHTPROBE_SH"), points) {
            (true, _) if uses_gi => format!("ShadeSHPerVertex(o.worldNormal, {})", points.unwrap_or("0")),
            (true, Some(points)) => format!("ShadeSH9(float4(o.worldNormal, 1)) + {points}"),
            (true, None) => "ShadeSH9(float4(o.worldNormal, 1))".to_owned(),
            (false, Some(points)) => points.to_owned(),
            (false, None) => return false,
        };
        self.pass_on("half3", "ambient", &sum);
        true
    }
}
