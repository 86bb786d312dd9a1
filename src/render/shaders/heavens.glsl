// What turns with the sky. Directions here have x along the sun's path, y across it, and z towards the sun.
// The sine and cosine of the moon's phase.
uniform vec2 moonTurn;
// The width of a pixel one block from the camera.
uniform float pixelAngle;

// Half widths, as seen from one block away, and in texels.
const float SUN_SIZE = 0.066, MOON_SIZE = 0.06, DISC_TEXELS = 8.0;
const float HALO_FALL = 13.0;

// Alpha says how much of the sky it hides.
vec4 sun(vec2 place, float halo) {
  vec2 texel = abs(floor(place * DISC_TEXELS) + 0.5);
  float radius = length(texel);
  // Low down it is red, and dim enough to look at.
  vec3 tint = mix(vec3(0.8, 0.42, 0.25), vec3(1.0), smoothstep(0.0, 0.35, sunDirection.y));
  if (radius < 8.2) return vec4(tint * (radius < 5.2 ? vec3(5.0, 3.6, 1.7) : radius < 6.8 ? vec3(3.4, 1.9, 0.4) : vec3(2.2, 1.0, 0.16)), 0.25);
  float ray = step(9.5, radius) * (min(texel.x, texel.y) < 1.0 ? step(radius, 13.0) : texel.x == texel.y ? step(radius, 12.5) : 0.0);
  return vec4(tint * (vec3(0.7, 0.5, 0.2) * halo + vec3(1.0, 0.6, 0.12) * ray), 0.0);
}

// Alpha says where it hides the stars.
vec4 moon(vec2 place, float glimmer) {
  vec2 texel = floor(place * DISC_TEXELS) + 0.5;
  vec2 onDisc = texel / 8.2;
  vec3 halo = vec3(0.05, 0.07, 0.13) * glimmer * (1.15 + moonTurn.y);
  if (length(onDisc) > 1.0) return vec4(halo, 0.0);
  float sunlit = dot(vec2(onDisc.x, sqrt(1.0 - dot(onDisc, onDisc))), moonTurn);
  float fromSea = min(
    min(distance(texel, vec2(-2.5, 3.0)) - 2.4, distance(texel, vec2(3.0, -1.0)) - 1.9),
    min(distance(texel, vec2(-2.0, -4.0)) - 1.4, distance(texel, vec2(2.5, 4.5)) - 0.9));
  vec3 rock = fromSea < 0.0 ? vec3(0.42, 0.5, 0.68) : fromSea < 0.8 ? vec3(0.68, 0.75, 0.88) : vec3(0.95, 1.0, 1.08);
  return vec4(halo * 0.5 + rock * (sunlit > 0.42 ? 1.0 : sunlit > 0.0 ? 0.6 : 0.022), 1.0);
}

// Square stars on the faces of a cube. `crowding` is how many more of them there are.
vec3 stars(vec3 direction, float crowding) {
  vec3 extent = abs(direction);
  float longest = max(extent.x, max(extent.y, extent.z));
  vec3 place = direction / longest * 64.0 + 0.5;
  float luck = (1.0 - hash(ivec3(floor(place)))) / (0.03 + 0.1 * crowding);
  if (luck > 1.0) return vec3(0.0);
  float character = fract(luck * 97.0);
  float size = (1.0 - luck) * (1.0 - luck);
  size *= size * (1.0 - luck);
  vec3 off = abs(fract(place) - 0.5 - (character - 0.5) * 0.4 * vec3(lessThan(extent, vec3(longest))));
  // An edge one pixel wide, or small stars would blink as they move.
  float edge = pixelAngle * 32.0;
  float cover = smoothstep(edge, -edge, max(off.x, max(off.y, off.z)) - 0.08 - 0.09 * size);
  float twinkle = 1.0 - 1.12 * abs(fract(clock * floor(3.0 + character * 6.0) / 12.0 + luck * 31.0) - 0.5);
  return mix(vec3(0.65, 0.8, 1.0), vec3(1.0, 0.85, 0.65), character * character) * cover * twinkle * (0.14 + 1.3 * size);
}

vec3 nightSky(vec3 direction) {
  // The galaxy is a great circle that crosses the sun's path.
  vec3 galactic = direction * mat3(0.6, -0.64, 0.48, 0.0, 0.6, 0.8, 0.8, 0.48, -0.36);
  float band = exp(-galactic.z * galactic.z * 30.0);
#ifdef DEEP_AIR
  vec2 cell = floor(vec2(atan(galactic.y, galactic.x), galactic.z) * NOISE_CELLS / radians(180.0));
  float clumps = cellNoise(cell, 16.0) * 0.6 + cellNoise(cell, 4.0) * 0.4;
  float lane = galactic.z * 16.0 + (clumps - 0.5) * 3.5;
  band *= (0.25 + 1.9 * clumps * clumps) * (1.0 - 0.7 * exp(-lane * lane));
#else
  band *= 0.55;
#endif
  return stars(direction, band) + band * mix(vec3(0.008, 0.014, 0.04), vec3(0.028, 0.026, 0.056), band);
}

// The sky's colour with the sun, the moon and the stars in it.
vec3 heavens(vec3 sky, vec3 direction) {
  vec3 pole = normalize(vec3(0.0, -SUN_TILT, 1.0));
  vec3 turned = direction * mat3(cross(pole, sunDirection), pole, sunDirection);
  float night = smoothstep(-0.04, -0.25, sunDirection.y) * smoothstep(0.02, 0.3, direction.y);
  vec3 starlight = night > 0.0 ? nightSky(turned) * night : vec3(0.0);
  float nearness = smoothstep(0.88, 0.96, abs(turned.z));
  if (nearness == 0.0) return sky + starlight;
  float halo = exp(-length(turned.xy) * HALO_FALL);
  if (turned.z > 0.0) {
    vec4 disc = sun(turned.xy / SUN_SIZE, halo);
    return (sky + starlight) * (1.0 - disc.a) + disc.rgb * nearness;
  }
  vec4 disc = moon(turned.xy / MOON_SIZE, halo);
  return sky + starlight * (1.0 - disc.a) + disc.rgb * nearness * mix(1.0, 0.4, smoothstep(-0.15, 0.0, sunDirection.y));
}
