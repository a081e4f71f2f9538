import bevy_sprite_render::mesh2d::vertex_output::VertexOutput;

@group(constants::MATERIAL_BIND_GROUP) @binding(0) var sheet: texture_2d<f32>;

// Texture coordinates are in pixels, and no pixel is ever blended with its neighbour.
@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    return textureLoad(sheet, vec2<i32>(mesh.uv), 0) * mesh.color;
}
