#ifdef SURFACES
// See surfaceMap.ts.
uniform mediump sampler2DArray surfaceMaps;
// See useRainfall.ts.
uniform vec2 rainOnGround;

// Rain darkens and polishes what it falls on, and stands in puddles on level ground.
void soak(inout Surface surface) {
  float wet = rainOnGround.y * underOpenSky(surface.levels.a) * (0.7 + 0.3 * surface.face.y);
  if (wet < 0.01) return;
  surface.colour *= 1.0 - 0.3 * wet * surface.roughness;
  surface.roughness = min(surface.roughness, mix(surface.roughness, 0.42, wet));
#ifdef OPAQUE_PASS
  vec2 place = texelOnMap(vPosition.xz);
  vec4 hollows = wavesAt(place, vec4(0.13, -0.07, 0.29, 0.61), vec4(0.05, 0.17, -0.23, 0.47), vec4(0.0));
  float puddle = smoothstep(0.0, 0.3, dot(hollows, vec4(1.0, 1.0, 0.7, 0.25)) - 3.0 + 2.1 * wet) * step(0.9, surface.face.y);
  if (puddle == 0.0) return;
  vec3 rings = rainRingsAt(place, rainOnGround.x);
  surface.colour *= 1.0 + (rings.z * 0.7 - 0.22) * puddle;
  surface.normal = normalize(mix(surface.normal, vec3(rings.x * 0.3, 1.0, rings.y * 0.3), puddle));
  surface.roughness = mix(surface.roughness, 0.08, puddle);
#endif
}

// Gives a flat, matt surface the relief, gloss and glow of a texel of its map. `axes` are the ways that u and v grow.
void addFinish(inout Surface surface, vec4 map, mat2x3 axes) {
  surface.normal = normalize(surface.face + axes * (map.xy - 128.0 / 255.0) * 3.0);
  surface.roughness = map.z;
  surface.glow = surface.glow * 0.72 + map.w * 2.6;
}

// A ray's neighbours may meet other surfaces, so it has no gradients.
#ifndef RAYS
void addFinish(inout Surface surface, vec3 uv) {
  addFinish(surface, sampleTileOf(surfaceMaps, uv), mat2x3(gradientOf(vUv.x), gradientOf(vUv.y)));

  // Stored light has no direction, but it grows towards its source.
  vec3 toLamp = gradientOf(dot(vLitLevels.rgb, vec3(5.0)));
  surface.levels.rgb *= 1.0 + 0.26 * dot(surface.normal - surface.face, toLamp) / max(length(toLamp), 1.0);
  soak(surface);
}
#endif

// What a glossy surface mirrors of the sky and of the lamps around it. The sun's own highlight is part of `shade`.
vec3 sheenOn(Surface surface) {
  float smoothness = 1.0 - surface.roughness;
  if (smoothness < 0.2) return vec3(0.0);
  vec3 direction = normalize(sightTo(surface.position));
  float facing = min(abs(dot(direction, surface.normal)), 1.0);
  vec3 mirrored = reflect(direction, surface.normal);
  vec4 around = surface.levels * surface.levels * surface.levels;
  vec3 sky = skyColour(mirrored) * (0.3 + 0.7 * smoothstep(-0.25, 0.1, mirrored.y)) * (0.07 + 0.65 * pow(1.0 - facing, 4.0));
  vec3 lamps = around.rgb * pow(facing, 24.0) * (0.08 + surface.colour * 0.6) * (1.0 - around.a * ambient.g);
  return (sky * around.a + lamps) * smoothness * smoothness * surface.openness;
}
#endif
