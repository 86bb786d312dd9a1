// Light is worked out for each vertex, unless an effect needs it for each fragment.
#ifdef SHADOW_PASS
#undef SHADOWS
#undef SURFACES
#undef RICH_WATER
#elif defined(SHADOWS) || defined(HELD_LIGHT) || defined(SURFACES) || defined(RICH_WATER)
#define LIT_BY_FRAGMENT
#endif

// The power to which dim light is raised, less one. It is 0 at the usual brightness.
uniform float dimPower;

// Light that is at least this strong is the same at every brightness.
const float DIM = 0.42;

// Stored light, as the levels that `illuminate` takes.
vec4 unpackLevels(float light) {
  return vec4(uvec4(light) >> uvec4(0, 4, 8, 12) & 15u) / 15.0;
}

// How much sun gets to a place, guessed from its level of sky light alone.
float openToSun(float sky) {
  return smoothstep(0.7, 1.0, sky);
}

vec4 strengthOf(vec4 levels) {
  return levels * levels * (0.3 + 0.7 * levels);
}

// Levels are red, green, blue and sky, from 0 to 1. `sunlit` is the share of the sun's or moon's light that it gets.
vec3 illuminate(vec4 levels, vec3 normal, float sunlit) {
  vec4 strength = strengthOf(levels);
  float openness = 0.8 + 0.2 * normal.y - 0.08 * abs(normal.x);
  vec3 skylight = ambient * strength.a * openness;
#ifdef SHADOWS
  // Shade is a little deeper and cooler, and a low sun gives the ground enough light to draw long shadows in.
  skylight *= mix(vec3(1.0), vec3(0.66, 0.74, 0.9), min(direct.r * 2.0, 1.0) * smoothstep(0.1, 0.6, lightDirection.y));
  sunlit *= 2.9 / (1.0 + 1.4 * sunlit);
#endif
  vec3 daylight = skylight + direct * sunlit;
  // A torch does little in daylight.
  vec3 lamplight = strength.rgb * 1.5 * openness * max(1.0 - daylight.g, 0.1);
  // It outshines the moon, whose blue would turn it lilac.
  daylight *= 1.0 - 0.6 * min(lamplight.r, 1.0) * max(1.0 - daylight.g, 0.0);
  vec3 light = max(daylight + lamplight + leastLight * openness, nightLight * openness);
  return light * pow(min(dot(light, vec3(0.3, 0.6, 0.1)) / DIM, 1.0), dimPower);
}

vec3 illuminate(vec4 levels, vec3 normal) {
  return illuminate(levels, normal, max(dot(normal, lightDirection), 0.0) * openToSun(levels.a));
}

// A surface's colour in some light. In moonlight the eye sees little of its hue.
vec3 seenIn(vec3 light, vec3 colour) {
  float dimness = max(1.0 - light.r * 4.0, 0.0) * 0.55;
  return mix(colour, vec3(dot(colour, vec3(0.3, 0.6, 0.1))), dimness) * light;
}
