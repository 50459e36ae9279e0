#version 450
// A 1996 VGA monitor: a soft beam, fine scan lines and a shadow mask, mixed in linear light.
// vga.glsl is the same shader for the gl video driver.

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

const float GAMMA = 2.2;
const float SCAN_LINE_DEPTH = 0.3;
const float MASK_DEPTH = 0.15;
const float CORNER_SHADE = 0.12;

vec3 light(vec2 texel) {
    vec2 inside = clamp(texel, vec2(0.5), SourceSize.xy - 0.5);
    return pow(texture(Source, inside / SourceSize.xy).rgb, vec3(GAMMA));
}

void main() {
    vec2 texel = coordinate * SourceSize.xy;
    vec2 screen = texel / SourceSize.xy;

    // The beam slides from one pixel to the next along a line, but lines stay apart.
    vec2 first = floor(texel - 0.5) + 0.5;
    // A picture that is not enlarged has no room for that, and is blended evenly.
    float room = clamp(OutputSize.xy.y / SourceSize.xy.y - 1.0, 0.0, 1.0);
    vec2 blend = mix(texel - first, smoothstep(vec2(0.1, 0.35), vec2(0.9, 0.65), texel - first), room);
    vec3 upper = mix(light(first), light(first + vec2(1.0, 0.0)), blend.x);
    vec3 lower = mix(light(first + vec2(0.0, 1.0)), light(first + 1.0), blend.x);
    vec3 colour = mix(upper, lower, blend.y);

    // VGA scans each row of a 240-row mode twice, and a larger picture gets several whole rows to a line. Lines too
    // fine for the display fade out, or they would beat.
    float rows = max(SourceSize.xy.y, 480.0);
    float lines = rows / ceil(rows / 540.0);
    float visibility = smoothstep(1.5, 2.25, OutputSize.xy.y / lines);
    colour *= 1.0 - SCAN_LINE_DEPTH * visibility * cos(6.2831853 * screen.y * lines + 0.7853982);

    // Dots of red, green and blue, each pair of rows shifted against the last. The mask keeps the mean brightness.
    vec2 pixel = floor(screen * OutputSize.xy);
    float phosphor = floor(mod(pixel.x + 2.0 * mod(floor(pixel.y / 2.0), 2.0) + 0.5, 3.0));
    colour *= 1.0 + MASK_DEPTH * (3.0 * vec3(equal(vec3(phosphor), vec3(0.0, 1.0, 2.0))) - 1.0);

    colour *= 1.0 - 2.0 * CORNER_SHADE * dot(screen - 0.5, screen - 0.5);
    FragColor = vec4(pow(colour, vec3(1.0 / GAMMA)), 1.0);
}
