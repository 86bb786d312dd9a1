uniform mediump sampler2DArray tints;
// The camera's place in the tint map, in blocks.
uniform vec2 tintOrigin;

in vec3 vPosition;
in vec2 vUv;
in vec3 vLight;
flat in vec4 vSurface;

void main() {
  vec2 uv = vUv;
#ifndef OPAQUE_PASS
  // A model's texture must not wrap, or its foot would show as a line along its top.
  uv = vSurface.w < 0.0 ? clamp(uv, 0.03, 0.97) : uv + vSurface.w * clock * vec2(0.05, 0.025);
#endif
  vec4 colour = sampleTile(vec3(uv, vSurface.x));
#ifdef CUTOUT_PASS
  if (colour.a < 0.5) discard;
#endif

  if (vSurface.y >= 0.0) {
    vec3 tint = textureLod(tints, vec3((tintOrigin + vPosition.xz) / TINT_PERIOD, vSurface.y), 0.0).rgb;
#ifdef OPAQUE_PASS
    tint = mix(vec3(1.0), tint, tintShare(colour.a));
#endif
    colour.rgb *= tint;
  }
  colour.rgb = seenIn(vLight, colour.rgb);

#ifdef TRANSLUCENT_PASS
  if (vSurface.w > 0.0 && gl_FrontFacing) {
    // Water mirrors more of the sky the flatter it is seen.
    vec3 direction = normalize(vPosition);
    float grazing = 1.0 + direction.y;
    grazing *= grazing * grazing;
    colour = mix(colour, vec4(skyColour(direction * vec3(1, -1, 1)) * min(vLight.b * 8.0, 1.0), 1.0), grazing * vec4(vec3(0.4), 0.9));
  } else if (vSurface.w > 0.0) {
    // From below, fog has already coloured the view.
    colour.a *= 0.5;
  }
#else
  colour.a = 1.0;
#endif

  colour.rgb = fogged(colour.rgb, vPosition, vLight, vSurface.z);

  gl_FragColor = colour;
  #include <colorspace_fragment>
}
