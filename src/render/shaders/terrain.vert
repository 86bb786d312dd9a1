// Builds each vertex from its number alone. See DrawList.ts and quadFormat.ts for the packed formats.
// Bits are read by masks and multiplying: a software renderer does shifts and integer division one vertex at a time.
uniform highp usampler2D batches, quads;
uniform highp sampler2D sheets;
// The first batch of this pass, and the one after its last.
uniform vec2 batchRange;
// The camera's place within its own section. Everything is drawn relative to it, so nothing shakes far from the origin.
uniform vec3 eye;
// The width of a pixel one block from the camera.
uniform float pixelSize;

out vec3 vPosition;
out vec2 vUv;
out vec3 vLight;
// Texture layer, tint layer or -1, how far it has faded in, and 1 for the surface of a fluid or -1 for a model.
flat out vec4 vSurface;
#ifdef TRANSLUCENT_PASS
// On a level surface, 0 in open water and more towards a bank.
out float vShore;
#endif

#ifdef LIT_BY_FRAGMENT
// With multisampling, vPosition may lie far beyond the edge of a face that is seen flat, and so in other light.
centroid out vec3 vOnFace;
flat out float vThinness;
#endif

#ifdef WIREFRAME
// From 0 to 1 across the quad.
out vec2 vAcross;
#endif

const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

// The number that some bits of a word hold, unless they include its highest.
#define bitsOf(word, shift, mask) (float(int((word) & (mask) << (shift))) / float(1 << (shift)))

uvec4 fetch(highp usampler2D store, uint index) {
  return texelFetch(store, ivec2(index & STORE_WIDTH - 1u, index >> STORE_SHIFT), 0);
}

vec4 fetchSheet(uint index) {
  return texelFetch(sheets, ivec2(index % SHEET_TABLE_WIDTH, index / SHEET_TABLE_WIDTH), 0);
}

vec3 normalOf(uint face) {
  return vec3(equal(uvec3(face & 6u), uvec3(0, 2, 4))) * ((face & 1u) == 0u ? 1.0 : -1.0);
}

vec3 uAxisOf(uint face) {
  return face < 2u ? vec3(0, 0, 1) : vec3(1, 0, 0);
}

vec3 vAxisOf(uint face) {
  return (face & 6u) == 2u ? vec3(0, 0, 1) : vec3(0, 1, 0);
}

bool facesAway(vec3 normal, vec3 position) {
#ifdef SHADOW_PASS
  return dot(normal, lightDirection) < 0.0;
#else
  return dot(normal, sightTo(position)) > 0.0;
#endif
}

// A corner is at the low or the high end of u and of v. This gives the red, green, blue and sky levels at one.
vec4 levelsAt(uvec4 quad, bvec2 corner) {
  const uvec4 LANES = uvec4(0xf, 0xf0000, 0xf00, 0xf000000);
  uint lanes = corner.y ? quad.w : quad.z;
  return vec4(ivec4((corner.x ? lanes >> 4 : lanes) & LANES)) / vec4(LANES);
}

// At the four corners, numbered u + 2v.
vec4 opennessOf(uvec4 quad) {
  return vec4(ivec4(quad.y >> OPENNESS_SHIFT & uvec4(3, 12, 48, 192))) / vec4(1, 4, 16, 64);
}

// In frames a second.
const float FRAME_RATE = 12.0, FLUID_FRAME_RATE = 5.0;

#ifndef OPAQUE_PASS
// In blocks a second. A glowing fluid is molten, and slow.
const float STREAM_SPEED = 1.25, MOLTEN_STREAM_SPEED = 0.25;

// The height of a sloped fluid at the corners of its cell, numbered x + 2z.
vec4 heightsOf(uvec4 quad) {
  uvec4 shifts = SLOPE_SHIFT + uvec4(0u, SLOPE_BITS, 0u, SLOPE_BITS);
  return vec4((quad.xxyy >> shifts) & ((1u << SLOPE_BITS) - 1u)) / SLOPE_STEPS;
}

// Turns a place on the ground so that v runs downhill, to the nearest of eight directions.
vec2 downhill(vec2 place, vec4 heights) {
  vec2 fall = vec2(dot(heights, vec4(1, -1, 1, -1)), dot(heights, vec4(1, 1, -1, -1)) + 1e-4);
  float angle = round(atan(fall.x, fall.y) / radians(45.0)) * radians(45.0);
  return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * place;
}
#endif

void main() {
  // The index joins vertices 0 1 2 and 2 1 3 of each four.
  bvec2 corner = notEqual(gl_VertexID & ivec2(1, 2), ivec2(0));
  float batchNumber = batchRange.x + (float(gl_InstanceID) * INSTANCE_QUADS + float(gl_VertexID & ~3) / 4.0) / BATCH_QUADS;
  uvec4 batch = fetch(batches, uint(int(batchNumber)));
  uint quadInBatch = uint(int(fract(batchNumber) * BATCH_QUADS));
  gl_Position = NOWHERE;
  if (quadInBatch >= batch.y || batchNumber >= batchRange.y) return;

  uvec4 quad = fetch(quads, batch.x + quadInBatch);
  uint face = quad.x >> FACE_SHIFT & 7u;
  vec3 section = vec3(bitsOf(batch.z, 0, 255u), bitsOf(batch.z, 8, 255u), bitsOf(batch.z, 16, 255u)) - OFFSET_BIAS;
  vec3 cell = section * 32.0 + vec3(bitsOf(quad.x, 0, 31u), bitsOf(quad.x, 10, 31u), bitsOf(quad.x, 5, 31u));

  vec3 position, normal;
  vec4 levels;
  float openness, kind;
  float layer = bitsOf(quad.y, 0, LAYER_MASK);
  bool isFluid = (quad.y & OF_FLUID) != 0u;
  if ((quad.y & ANIMATED) != 0u) layer += mod(floor(clock * (isFluid ? FLUID_FRAME_RATE : FRAME_RATE)), float(ANIMATION_FRAMES));

#ifndef OPAQUE_PASS
  bool isSloped = face == SLOPE_FACE;
  vec4 heights = vec4((quad.y & LOWERED) != 0u ? 1.0 - FLUID_DROP : 1.0);
  if (isSloped) {
    // From here on it is a cube's face, one cell large and open at every corner.
    heights = heightsOf(quad);
    face = (quad.x >> SIDE_SHIFT) & 7u;
    quad.x = 0u;
    quad.y |= 255u << OPENNESS_SHIFT;
  }
#if defined(RICH_WATER) && defined(TRANSLUCENT_PASS)
  // All water rises and falls as one, since waves would tear merged quads apart.
  if (isFluid) heights *= 1.0 - step(heights, vec4(0.99)) * 0.03 * (1.0 + sin(fract(clock * 0.25) * radians(360.0)));
#endif

  if (face == MODEL_FACE) {
    // Sheets list their corners downwards from the top left, so this order turns them anticlockwise.
    uint first = (quad.x >> SHEET_SHIFT) * 8u + uint(gl_VertexID & 3 ^ 2) * 2u;
    vec4 point = fetchSheet(first);
    vec4 texel = fetchSheet(first + 1u);
    face = uint(point.w);
    position = cell + point.xyz - eye;
    normal = face == SLANTED ? vec3(0, 1, 0) : normalOf(face);
    if (face != SLANTED && texel.z == 0.0 && facesAway(normal, position)) return;
#ifdef SHADOW_PASS
    // This far off, a plant is hardly larger than a texel of the map, and its shadow would only flicker.
    if (face == SLANTED && length(cell - eye) > 64.0) return;
#endif
    vUv = texel.xy;
#ifdef WIREFRAME
    vAcross = vec2(first >> 1 & 1u, first >> 2 & 1u);
#endif
    kind = -1.0;

    vec2 across = clamp(vec2(dot(point.xyz, uAxisOf(face)), dot(point.xyz, vAxisOf(face))), 0.0, 1.0);
    vec4 weights = vec4(1.0 - across.x, across.x, 1.0 - across.x, across.x) * vec4(vec2(1.0 - across.y), vec2(across.y));
    levels = mat4(levelsAt(quad, bvec2(0, 0)), levelsAt(quad, bvec2(1, 0)), levelsAt(quad, bvec2(0, 1)), levelsAt(quad, bvec2(1, 1))) * weights;
    openness = dot(opennessOf(quad), weights);
    // Plants are darker at the foot.
    if (texel.z > 0.0 && face == SLANTED) openness = 1.9 + 2.6 * point.y;
  } else
#endif
  {
    if (face == 0u || face == 2u || face == 5u) corner = corner.yx;
    // Cutting between the more open corners keeps a dark corner from smearing along the diagonal.
    vec4 corners = opennessOf(quad);
    if (corners.x + corners.w > corners.y + corners.z) corner = bvec2(!corner.y, corner.x);
    vec2 side = vec2(corner);
    vec2 across = side * (vec2(bitsOf(quad.x, WIDTH_SHIFT, 31u), bitsOf(quad.x, HEIGHT_SHIFT, 31u)) + 1.0);
#ifdef WIREFRAME
    vAcross = side;
#endif
    vec3 u = uAxisOf(face), v = vAxisOf(face);
    normal = normalOf(face);
    position = cell + max(normal, 0.0) + u * across.x + v * across.y - eye;

#ifdef OPAQUE_PASS
    // Merged quads meet in T-junctions. An overlap of a fraction of a pixel keeps the sky from showing through them.
    vec3 sight = sightTo(position);
    float squared = dot(sight, sight);
    vec2 along = vec2(dot(sight, u), dot(sight, v));
    vec2 overlap = (side * 2.0 - 1.0) * squared * pixelSize * 0.12 * inversesqrt(max(squared - along * along, 0.02 * squared));
#ifdef SHADOW_PASS
    overlap = (side * 2.0 - 1.0) * 0.002;
#endif
    position += u * overlap.x + v * overlap.y;
#else
    vec3 inCell = max(normal, 0.0) + u * side.x + v * side.y;
    float drop = inCell.y * (1.0 - heights[int(inCell.x + 2.0 * inCell.z)]);
    position.y -= drop;
    across.y -= drop * v.y;
    if (facesAway(normal, position)) {
#ifdef SHADOW_PASS
      return;
#endif
      // From within a fluid only its surface shows. Its other faces would paint over glass that stands in it.
      if (isFluid && face != 2u) return;
      // Seen from behind, a face may share its plane with a neighbour's. It is the nearer of the two.
      position -= sightTo(position) * 0.001;
    }
#endif

    vUv = mix(across, -across, notEqual(uvec2(MIRRORS_U, MIRRORS_V) & 1u << face, uvec2(0)));
    levels = levelsAt(quad, corner);
    openness = corner.y ? (corner.x ? corners.w : corners.z) : corner.x ? corners.y : corners.x;
    kind = 0.0;

#ifdef TRANSLUCENT_PASS
    vShore = 3.0 - openness;
#endif
#ifndef OPAQUE_PASS
    if (isFluid) {
      openness = 3.0;
      kind = float(face == 2u);
      if (isSloped && face == 2u) vUv = downhill(mod(cell.xz, 32.0) + side, heights);
      float speed = (quad.y & GLOWING) != 0u ? MOLTEN_STREAM_SPEED : STREAM_SPEED;
      vUv -= fract(clock * speed * (isSloped || v.y > 0.0 ? vec2(0, 1) : vec2(0.04, 0.02)));
    }
#endif
  }

#if defined(SWAYING) && defined(CUTOUT_PASS)
  position += swayOf(quad.y, kind < 0.0, position, normal, section * 32.0 - eye, position.y + eye.y - cell.y);
#endif

  if ((quad.y & 1u << TURNS_SHIFT) != 0u) vUv = vec2(vUv.y, 1.0 - vUv.x);
  if ((quad.y & 2u << TURNS_SHIFT) != 0u) vUv = 1.0 - vUv;

  bool glows = (quad.y & GLOWING) != 0u;
  vLight = lightVertex(levels, normal, glows ? 0.0 : 0.37 + 0.21 * openness, glows ? GLOW_STRENGTH : 0.0);
  vSurface = vec4(layer, bitsOf(quad.y, TINT_SHIFT, 3u) - 1.0, bitsOf(batch.w, 0, 255u) / 255.0, kind);
  vPosition = position;
#ifdef LIT_BY_FRAGMENT
  vOnFace = position;
  // The sun shines through plants, and through whatever else the wind moves.
  vThinness = float(face == SLANTED || (!isFluid && (quad.y >> SWAY_SHIFT & 3u) != 0u));
#endif
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0);
}
