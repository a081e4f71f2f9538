// Each canvas pixel is flat, and blends with its neighbour only in the one window pixel that their
// edge runs through. So all are equally wide at any scale, and a whole scale blends nothing.

@group(0) @binding(0) var canvas: texture_2d<f32>;
@group(0) @binding(1) var blending: sampler;

@fragment
fn fragment(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(canvas));
    let at = uv * size;
    let edge = round(at);
    let across = clamp((at - edge) / min(fwidth(at), vec2(1.0)), vec2(-0.5), vec2(0.5));
    return vec4(textureSampleLevel(canvas, blending, (edge + across) / size, 0.0).rgb, 1.0);
}
