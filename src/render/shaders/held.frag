uniform vec3 tint;
uniform bool isOpaque;

in vec3 vTile;
in vec3 vLight;

void main() {
  vec4 colour = sampleItem(vTile, tint, isOpaque);
  if (colour.a < 0.3) discard;
  gl_FragColor = vec4(colour.rgb * vLight, colour.a);
  #include <colorspace_fragment>
}
