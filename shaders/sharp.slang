#version 450
// Scales to any size with even, crisp pixels: only the one screen pixel that straddles an edge is blended.
// sharp.glsl is the same shader for the gl video driver.

layout(std140, set = 0, binding = 0) uniform UBO {
    mat4 MVP;
    vec4 SourceSize;
    vec4 OutputSize;
};

#pragma stage vertex
layout(location = 0) in vec4 Position;
layout(location = 1) in vec2 TexCoord;
layout(location = 0) out vec2 coordinate;

void main() {
    gl_Position = MVP * Position;
    coordinate = TexCoord;
}

#pragma stage fragment
layout(location = 0) in vec2 coordinate;
layout(location = 0) out vec4 FragColor;
layout(set = 0, binding = 2) uniform sampler2D Source;

void main() {
    vec2 texel = coordinate * SourceSize.xy;
    vec2 edge = floor(texel + 0.5);
    vec2 scale = max(OutputSize.xy / SourceSize.xy, 1.0);
    // The linear filter blends across the nearest edge. Away from it, the sample stays on a texel's centre.
    vec2 position = edge + clamp((texel - edge) * scale, -0.5, 0.5);
    FragColor = vec4(texture(Source, position / SourceSize.xy).rgb, 1.0);
}
