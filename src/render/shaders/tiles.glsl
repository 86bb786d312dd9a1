uniform mediump sampler2DArray tiles;

// uv may run over many tiles. z is the layer.
vec4 sampleTile(vec3 uv) {
#ifdef SMOOTH_TEXELS
  // Blends only within one pixel of a texel's edge, so that texels stay square but their edges do not crawl.
  vec2 texel = uv.xy * 16.0;
  vec2 edge = floor(texel + 0.5);
  texel = edge + clamp((texel - edge) / max(fwidth(texel), 1e-4), -0.5, 0.5);
  return textureGrad(tiles, vec3(texel / 16.0, uv.z), dFdx(uv.xy), dFdy(uv.xy));
#else
  return texture(tiles, uv);
#endif
}

// How much of the tint a texel of an opaque cube takes.
float tintShare(float alpha) {
  return clamp((alpha - UNTINTED_ALPHA) / (1.0 - UNTINTED_ALPHA), 0.0, 1.0);
}

// A texel of an item, or of a block that is drawn apart from the terrain.
vec4 sampleItem(vec3 uv, vec3 tint, bool isOpaque) {
  vec4 colour = sampleTile(uv);
  return vec4(colour.rgb * mix(vec3(1.0), tint, isOpaque ? tintShare(colour.a) : 1.0), isOpaque ? 1.0 : colour.a);
}
