// The border's west, north, east and south sides, from the camera.
uniform vec4 sides;
// The camera within one repeat of the pattern.
uniform vec3 phase;

// From the camera, and then along the wall and up it.
out vec3 vPlace;
out vec2 vOnWall;

// `position` holds the end of the wall and its top or bottom, each as -1 or 1, and the number of its side.
void main() {
  int side = int(position.z);
  bool runsAlongZ = side % 2 == 0;
  vec2 ends = runsAlongZ ? sides.yw : sides.xz;
  vec2 onWall = vec2(clamp(position.x * REACH, ends.x, ends.y), position.y * REACH);
  vPlace = runsAlongZ ? vec3(sides[side], onWall.yx) : vec3(onWall, sides[side]);
  vOnWall = onWall + (runsAlongZ ? phase.zy : phase.xy);
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * vPlace, 1.0);
}
