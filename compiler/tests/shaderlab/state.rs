//! Render state and tags.

use shaderport_compiler::manifest::{
    BlendFactor, BlendOperation, Compare, CullMode, Field, SettingValue, State, StencilOperation,
};

use super::*;

#[track_caller]
fn state(commands: &str) -> State {
    draws(&build(&format!("SubShader {{ {} }}", pass(commands, ""))))[0].state.clone()
}

#[test]
fn a_pass_inherits_the_state_written_before_it() {
    let (plain, own) = (pass("", ""), pass("Cull Back", ""));
    let shader = build(&format!("Category {{ ZWrite Off SubShader {{ {plain} Cull Front {plain} {own} Cull Off }} }}"));
    let states = draws(&shader).into_iter().map(|pass| &pass.state);
    let states: Vec<_> =
        states.map(|state| (state.primitive.cull_mode, state.depth_stencil.depth_write_enabled)).collect();
    assert_eq!(states, [(CullMode::Back, false), (CullMode::Front, false), (CullMode::Back, false)]);
}

#[test]
fn depth_is_reversed() {
    let depth = state("ztest less Offset -1, -2").depth_stencil;
    assert_eq!((depth.depth_compare, depth.depth_bias_slope_scale, depth.depth_bias), (Compare::Greater, 1.0, 2));
    assert_eq!(state("ZTest Off").depth_stencil.depth_compare, Compare::Always);
    assert_eq!(state("ZTest [unity_GUIZTestMode]").depth_stencil.depth_compare, Compare::GreaterEqual);
}

#[test]
fn blending_and_masks_can_name_a_target() {
    let state = state("Blend SrcAlpha One, Zero DstAlpha BlendOp RevSub, Add Blend 1 Off ColorMask RG 1 ColorMask A 2");
    let blend = state.target(0).blend.unwrap();
    assert_eq!((blend.color.src_factor, blend.alpha.dst_factor), (BlendFactor::SrcAlpha, BlendFactor::DstAlpha));
    assert_eq!((blend.color.operation, blend.alpha.operation), (BlendOperation::ReverseSubtract, BlendOperation::Add));
    assert_eq!([1, 2, 3].map(|index| state.target(index).blend), [None, Some(blend), Some(blend)]);
    assert_eq!([0, 1, 2, 3].map(|index| state.target(index).write_mask), [15, 3, 8, 15]);
}

#[test]
fn a_stencil_command_for_both_faces_wins() {
    let state = state("Stencil { Ref 3 ReadMask 7 Comp Equal CompBack Never PassFront IncrWrap ZFailBack Invert }");
    let (front, back) = (state.depth_stencil.stencil_front, state.depth_stencil.stencil_back);
    assert_eq!((state.stencil_reference, state.depth_stencil.stencil_read_mask), (3, 7));
    assert_eq!((front.compare, back.compare), (Compare::Equal, Compare::Equal));
    assert_eq!((front.pass_op, back.pass_op), (StencilOperation::IncrementWrap, StencilOperation::Keep));
    assert_eq!(back.depth_fail_op, StencilOperation::Invert);
}

#[test]
fn state_can_follow_a_property() {
    let passes = [pass("Cull [_Cull] ZWrite Off", ""), pass("ZWrite Off", "")].concat();
    let shader = build(&format!(r#"Properties {{ _Cull ("", Float) = 1 }} SubShader {{ {passes} }}"#));
    let [follows, fixed] = draws(&shader)[..] else { panic!("there are two passes") };
    assert_eq!(follows.state.primitive.cull_mode, CullMode::Front);
    let settings: Vec<_> = follows.settings.iter().map(|setting| (setting.field, setting.value.clone())).collect();
    assert_eq!(
        settings,
        [(Field::Cull, SettingValue::Property("_Cull".into())), (Field::ZWrite, SettingValue::Number(0.0))]
    );
    assert!(fixed.settings.is_empty());
}

#[test]
fn queues_take_an_offset() {
    let queue =
        |tag| build(&format!(r#"SubShader {{ {} Tags {{ "QUEUE" = "{tag}" }} }}"#, pass("", ""))).manifest.queue;
    assert_eq!(["transparent", "Geometry-1", "AlphaTest + 50", "2700"].map(queue), [3000, 1999, 2500, 2700]);
}
