uniform vec3 tint;
uniform bool isOpaque;

in vec3 vTile;
in vec3 vLight;

void main() {
  vec4 colour = sampleTile(vTile);
  if (colour.a < 0.3) discard;
  colour.rgb *= mix(vec3(1.0), tint, isOpaque ? tintShare(colour.a) : 1.0) * vLight;
  gl_FragColor = vec4(colour.rgb, isOpaque ? 1.0 : colour.a);
  #include <colorspace_fragment>
}
