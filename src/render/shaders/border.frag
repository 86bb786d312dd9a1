uniform vec3 tint;

in vec3 vPlace;
in vec2 vOnWall;

const float TEXELS = 16.0;

// A net of diamonds, through which waves of light rise.
void main() {
  vec2 texel = (floor(vOnWall * TEXELS) + 0.5) / TEXELS;
  vec2 withinDiamond = abs(fract(texel) - 0.5);
  float thread = step(abs(withinDiamond.x + withinDiamond.y - 0.5), 0.03);
  // Far away a thread is thinner than a pixel, and would sparkle.
  thread = mix(thread, 0.125, smoothstep(0.03, 0.12, length(fwidth(vOnWall))));
  float wave = fract((texel.y + abs(mod(texel.x, PERIOD) - PERIOD / 2.0) * 0.5) / PERIOD - clock * 0.25);
  float shimmer = wave * wave * (1.0 - smoothstep(0.92, 1.0, wave));

  float distance = length(vPlace);
  float presence = 1.0 - max(smoothstep(REACH * 0.3, REACH, distance), smoothstep(fogRange.x, fogRange.y, distance));
  float alpha = 0.12 + 0.2 * shimmer + thread * (0.25 + 0.4 * shimmer);
  gl_FragColor = vec4(mix(tint, vec3(1.0), thread * shimmer * 0.8), alpha * presence);
  #include <colorspace_fragment>
}
