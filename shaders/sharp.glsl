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

void main() {
    vec2 texel = coordinate * TextureSize;
    vec2 edge = floor(texel + 0.5);
    vec2 scale = max(OutputSize / InputSize, 1.0);
    // The linear filter blends across the nearest edge. Away from it, the sample stays on a texel's centre.
    vec2 position = edge + clamp((texel - edge) * scale, -0.5, 0.5);
    gl_FragColor = vec4(texture2D(Texture, position / TextureSize).rgb, 1.0);
}

#endif
