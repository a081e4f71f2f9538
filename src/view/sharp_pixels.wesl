// Each canvas pixel is flat, and blends with its neighbour only in the one window pixel that their
// edge runs through. So all are equally wide at any scale, and a whole scale blends nothing.

import bevy_sprite_render::mesh2d::vertex_output::VertexOutput;

@group(constants::MATERIAL_BIND_GROUP) @binding(0) var canvas: texture_2d<f32>;
@group(constants::MATERIAL_BIND_GROUP) @binding(1) var blending: sampler;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(canvas));
    let at = mesh.uv * size;
    let edge = round(at);
    let across = clamp((at - edge) / min(fwidth(at), vec2(1.0)), vec2(-0.5), vec2(0.5));
    return vec4(textureSampleLevel(canvas, blending, (edge + across) / size, 0.0).rgb, 1.0);
}
