uniform vec3 zenith, horizon, glow, ambient, direct, cloud;
uniform vec3 sunDirection, lightDirection;
uniform vec2 fogRange;
uniform float underwater, clock;

// The sky with nothing in it. Fog uses it too, so terrain fades into exactly what lies behind it.
vec3 skyColour(vec3 direction) {
  float fromZenith = 1.0 - max(direction.y, 0.0);
  float low = fromZenith * fromZenith;
  float sunward = max(dot(direction, sunDirection), 0.0);
  sunward *= sunward;
  return mix(zenith, horizon, low * low) + glow * sunward * (0.15 + 0.6 * sunward * low);
}

// Levels are red, green, blue and sky, from 0 to 1.
vec3 illuminate(vec4 levels, vec3 normal) {
  vec4 strength = levels * levels * (0.3 + 0.7 * levels);
  float openness = 0.8 + 0.2 * normal.y - 0.08 * abs(normal.x);
  float sunlit = max(dot(normal, lightDirection), 0.0) * smoothstep(0.7, 1.0, levels.a);
  vec3 daylight = ambient * strength.a * openness + direct * sunlit;
  // A torch does little in daylight.
  vec3 lamplight = strength.rgb * 1.5 * openness * max(1.0 - daylight.g, 0.1);
  return daylight + lamplight + vec3(0.004, 0.0045, 0.006);
}
