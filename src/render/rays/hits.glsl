// The colour of what a ray has met, and the light on it.
uniform mediump sampler2DArray tints;

// A ray that leaves a surface starts this far off it.
const float LIFT = 4e-3;
// The share of each colour that a block of water takes from light.
const vec3 ABSORPTION = vec3(0.3, 0.1, 0.065);

// The slope of the waves at a point.
vec2 swellAt(vec3 point) {
  const vec4 ALONG_X = vec4(0.17, -0.13, 0.47, 0.29), ALONG_Z = vec4(0.09, 0.29, -0.31, 0.83), SPEEDS = vec4(0.2, 0.25, 0.35, 0.45);
  vec2 place = tintOrigin + point.xz;
  // Waves push each other about, which hides their pattern.
  vec4 swell = wavesAt(place + wavesAt(place, ALONG_Z, ALONG_X, SPEEDS).xy * 0.3, ALONG_X, ALONG_Z, SPEEDS);
  return vec2(dot(swell, vec4(0.8, -0.35, 0.5, 0.15)), dot(swell, vec4(0.35, 0.8, -0.35, 0.4)));
}

bool isWater(Hit hit) {
  return isTranslucent(hit.look) && (hit.look & OF_FLUID) != 0u;
}

// The share of each colour that gets through a pane.
vec3 filterOf(vec4 pane) {
  return mix(vec3(1.0), pane.rgb / max(max(pane.r, pane.g), max(pane.b, 0.25)), min(pane.a * 2.5, 1.0));
}

// The share of each colour of the sun or moon that reaches a point.
vec3 sunlightThrough(vec3 point, float lead) {
  Ray ray = rayFrom(point, lightDirection, lead, float(WINDOW_SIZE), EMPTY);
  vec3 light = vec3(1.0);
  Hit hit;
  for (int i = 0; i < MAX_PANES && march(ray, hit); i++) {
    if (!isTranslucent(hit.look)) return vec3(0.0);
    // Waves gather light into a net on the bed.
    if (isWater(hit)) light *= mix(1.0, 0.65 + 1.5 * exp(-3.0 * abs(dot(swellAt(point + lightDirection * hit.distance), vec2(1.0, 0.6)))), min(ray.wet, 1.0));
    else if (!hit.isBack) light *= filterOf(hit.colour);
  }
  return light * exp(-ABSORPTION * 0.2 * ray.wet);
}

Surface surfaceAt(Hit hit, vec3 point) {
  vec3 colour = hit.colour.rgb;
  float tint = float(hit.look >> TINT_SHIFT & 3u) - 1.0;
  if (tint >= 0.0) {
    vec3 hue = textureLod(tints, vec3((tintOrigin + point.xz) / TINT_PERIOD, tint), 0.0).rgb;
    colour *= mix(vec3(1.0), hue, (hit.flags & SOLID) != 0u ? tintShare(hit.colour.a) : 1.0);
  }
  bool isSlanted = (hit.flags & SLANTED_SHEET) != 0u;
  Surface surface = surfaceOf(colour, point, vec3(0.0));
  surface.face = surface.normal = isSlanted ? vec3(0, 1, 0) : hit.normal;
  float open;
  surface.levels = levelsOn(point, isSlanted ? vec3(0.0) : round(hit.normal), open);
  // Plants are darker at the foot.
  if (isSlanted && (hit.flags & TWO_SIDED) != 0u) open = 1.9 + 2.6 * fract(point.y + eyeInCell.y);
  surface.openness = (hit.look & OF_FLUID) != 0u ? 1.0 : 0.37 + 0.21 * open;
  surface.glow = (hit.look & GLOWING) != 0u ? GLOW_STRENGTH : 0.0;
  surface.thinness = float(tint >= 0.0 && (hit.flags & SOLID) == 0u && !isTranslucent(hit.look));
  surface.light = max(illuminate(surface.levels, surface.face) * surface.openness, surface.glow);
#ifdef SURFACES
  if (!isWater(hit)) {
    mat2x3 axes = axesOf(faceOf(hit.normal)) * float(!isSlanted);
    if ((hit.look >> TURNS_SHIFT & 1u) != 0u) axes = mat2x3(axes[1], -axes[0]);
    if ((hit.look >> TURNS_SHIFT & 2u) != 0u) axes = -axes;
    addFinish(surface, texelAt(surfaceMaps, hit.uv, hit.footprint), axes);
    soak(surface);
  }
#endif
  return surface;
}

// The sunlight on a surface. Where the sky gives no light at all, a ray that leaves the window must not bring any.
vec3 sunlightOn(Surface surface, Hit hit, float distance) {
  float facing = dot(hit.normal, lightDirection);
  bool isTurnedAway = facing <= 0.0 && surface.thinness == 0.0 && (hit.flags & SLANTED_SHEET) == 0u;
  if (isTurnedAway || surface.levels.a == 0.0) return vec3(0.0);
  vec3 light = sunlightThrough(surface.position + hit.normal * sign(facing) * LIFT, distance);
  // Shadow maps hold what rays cannot meet: entities, and the land beyond the window.
  return light * sunlightAt(surface.position, surface.face) * cloudShadow(surface.position) * min(surface.levels.a * 5.0, 1.0);
}
