// Scales to any size with even, crisp pixels: only the one screen pixel that straddles an edge is blended.
// sharp.slang is the same shader for the other video drivers. RetroArch's GLSL cannot include a shared file.

#ifdef GL_ES
precision highp float;
#endif

varying vec2 coordinate;

#if defined(VERTEX)

attribute vec4 VertexCoord;
attribute vec2 TexCoord;
uniform mat4 MVPMatrix;

void main() {
    gl_Position = MVPMatrix * VertexCoord;
    coordinate = TexCoord;
}

#elif defined(FRAGMENT)

uniform sampler2D Texture;
uniform vec2 TextureSize;
uniform vec2 InputSize;
uniform vec2 OutputSize;

vec3 colour(vec2 texel) {
    vec2 inside = clamp(texel, vec2(0.5), InputSize - 0.5);
    return texture2D(Texture, inside / TextureSize).rgb;
}

void main() {
    vec2 texel = coordinate * TextureSize;
    vec2 edge = floor(texel + 0.5);
    vec2 scale = max(OutputSize / InputSize, 1.0);
    // The linear filter blends across the nearest edge. Away from it, the sample stays on a texel's centre.
    vec2 position = edge + clamp((texel - edge) * scale, -0.5, 0.5);
    // In a window under half the picture's size, one filtered sample would skip pixels, and thin lines would flicker.
    vec2 spread = max(InputSize / OutputSize - 2.0, 0.0) / 2.0;
    vec2 across = vec2(spread.x, -spread.y);
    vec3 sum = colour(position + spread) + colour(position - spread) + colour(position + across) + colour(position - across);
    gl_FragColor = vec4(sum / 4.0, 1.0);
}

#endif
