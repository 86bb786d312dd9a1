// Within 1/255 of the sRGB curve, whose three powers would cost a tenth of a frame in software.
vec3 root = sqrt(max(gl_FragColor.rgb, 0.0) + 0.001);
gl_FragColor.rgb = ((0.31506 * root - 0.718488) * root + 1.454681) * root - 0.048274;
