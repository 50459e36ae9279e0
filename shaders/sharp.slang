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

vec3 colour(vec2 texel) {
    vec2 inside = clamp(texel, vec2(0.5), SourceSize.xy - 0.5);
    return texture(Source, inside / SourceSize.xy).rgb;
}

void main() {
    vec2 texel = coordinate * SourceSize.xy;
    vec2 edge = floor(texel + 0.5);
    vec2 scale = max(OutputSize.xy / SourceSize.xy, 1.0);
    // The linear filter blends across the nearest edge. Away from it, the sample stays on a texel's centre.
    vec2 position = edge + clamp((texel - edge) * scale, -0.5, 0.5);
    // In a window under half the picture's size, one filtered sample would skip pixels, and thin lines would flicker.
    vec2 spread = max(SourceSize.xy / OutputSize.xy - 2.0, 0.0) / 2.0;
    vec2 across = vec2(spread.x, -spread.y);
    vec3 sum = colour(position + spread) + colour(position - spread) + colour(position + across) + colour(position - across);
    FragColor = vec4(sum / 4.0, 1.0);
}
