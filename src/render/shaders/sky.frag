// The camera's x and z within the period of the clouds, and how far above it they are.
uniform vec3 cloudOrigin;

in vec3 vDirection;

float hash(ivec3 cell) {
  uint h = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca6bu ^ uint(cell.z) * 0xc2b2ae35u;
  h = (h ^ h >> 15) * 0x2c1b3c6du;
  return float((h ^ h >> 13) >> 8) / 16777216.0;
}

// Where a direction meets a square that faces us from `centre`, in units of its half width.
vec2 onSquare(vec3 direction, vec3 centre, float size) {
  vec3 across = normalize(cross(centre, vec3(0.0, -SUN_TILT, 1.0)));
  return vec2(dot(direction, across), dot(direction, cross(across, centre))) / size;
}

vec3 sunAndMoon(vec3 direction) {
  float facing = dot(direction, sunDirection);
  if (abs(facing) < 0.9) return vec3(0.0);
  bool isSun = facing > 0.0;
  vec2 place = onSquare(direction, isSun ? sunDirection : -sunDirection, isSun ? 0.075 : 0.055);
  vec2 texel = floor(place * 6.0) + 0.5;
  float halo = exp(-length(place) * 0.9) * smoothstep(0.9, 0.94, abs(facing));
  if (length(texel) > 6.2) return halo * (isSun ? vec3(0.9, 0.7, 0.4) : vec3(0.05, 0.07, 0.12));
  if (isSun) return length(texel) > 5.0 ? vec3(1.6, 1.1, 0.4) : vec3(3.0, 2.6, 1.6);
  return vec3(0.7, 0.76, 0.85) * (hash(ivec3(floor(texel / 2.0) + 9.0, 3)) < 0.3 ? 0.62 : 1.0);
}

float stars(vec3 direction) {
  // They turn with the sun.
  vec3 turning = vec3(onSquare(direction, sunDirection, 1.0), dot(direction, sunDirection)) * 110.0;
  float brightness = max(hash(ivec3(floor(turning))) - 0.985, 0.0) / 0.015;
  return brightness * brightness * (1.0 - smoothstep(0.2, 0.45, length(fract(turning) - 0.5)));
}

float cloudNoise(vec2 cell, float scale) {
  vec2 place = cell / scale;
  vec2 share = smoothstep(0.0, 1.0, fract(place));
  int wrap = int(CLOUD_CELLS / scale) - 1;
  ivec2 low = ivec2(floor(place)) & wrap, high = (low + 1) & wrap;
  return mix(
    mix(hash(ivec3(low, scale)), hash(ivec3(high.x, low.y, scale)), share.x),
    mix(hash(ivec3(low.x, high.y, scale)), hash(ivec3(high, scale)), share.x),
    share.y);
}

vec4 clouds(vec3 direction) {
  float distance = cloudOrigin.y / direction.y;
  vec2 place = cloudOrigin.xz + direction.xz * distance;
  vec2 cell = floor(place / CLOUD_CELL_SIZE + vec2(clock * CLOUD_DRIFT, 0.0));
  float density = cloudNoise(cell, 8.0) * 0.68 + cloudNoise(cell, 2.0) * 0.32;
  float presence = step(0.6, density) * (1.0 - smoothstep(300.0, 1800.0, distance)) * smoothstep(0.0, 30.0, cloudOrigin.y);
  return vec4(cloud * (density > 0.68 ? vec3(0.84, 0.87, 0.93) : vec3(1.0)), presence * 0.85);
}

void main() {
  vec3 direction = normalize(vDirection);
  vec3 colour = skyColour(direction);
  if (direction.y > 0.0 && underwater == 0.0) {
    float aboveHaze = smoothstep(0.0, 0.06, direction.y);
    colour += sunAndMoon(direction) * aboveHaze;
    if (sunDirection.y < 0.0) colour += stars(direction) * smoothstep(0.0, 0.25, -sunDirection.y) * smoothstep(0.0, 0.3, direction.y);
    vec4 cover = clouds(direction);
    colour = mix(colour, cover.rgb, cover.a);
  }
  gl_FragColor = vec4(colour, 1.0);
  #include <colorspace_fragment>
}
