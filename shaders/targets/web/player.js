"use strict";

// Draws an effect with WebGL 2, from the values that its description holds at that moment.
class Player {
  static TABLE_WIDTH = 1024;
  // Added to every count of cycles, so that each frame starts on time despite rounding.
  static NUDGE = 1e-7;

  constructor(canvas, effect) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error("This browser does not offer WebGL 2.");
    this.gl = gl;
    this.effect = effect;
    this.program = gl.createProgram();
    this.compile(gl.VERTEX_SHADER, "vertex");
    this.compile(gl.FRAGMENT_SHADER, "fragment");
    gl.linkProgram(this.program);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(this.program));
    gl.useProgram(this.program);

    this.units = 0;
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
    for (const image of effect.images) this.uploadImage(image);
    for (const table of effect.tables) this.uploadTable(table);

    // The shader places every corner itself, from its index.
    const order = Uint32Array.from({ length: 6 * effect.quads }, (_, i) => 4 * Math.floor(i / 6) + [0, 2, 1, 1, 2, 3][i % 6]);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, order, gl.STATIC_DRAW);

    gl.enable(gl.BLEND);
    gl.blendFunc(effect.blend === "multiply" ? gl.DST_COLOR : gl.ONE, effect.blend === "additive" ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
  }

  compile(stage, id) {
    const { gl } = this;
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, document.getElementById(id).text.trimStart());
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    gl.attachShader(this.program, shader);
  }

  bindNewTexture(name, filter) {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE0 + this.units);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    this.send(name, "int", [this.units++]);
  }

  uploadImage({ name }) {
    const { gl } = this;
    const image = document.getElementById(name);
    const limit = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (Math.max(image.naturalWidth, image.naturalHeight) > limit) throw new Error(`This GPU takes images of ${limit} pixels a side at most.`);
    this.bindNewTexture(name, gl.LINEAR);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
  }

  uploadTable({ name, texels }) {
    const { gl } = this;
    const rows = Math.floor(texels.length / Player.TABLE_WIDTH) + 1;
    const floats = new Float32Array(4 * Player.TABLE_WIDTH * rows);
    floats.set(texels.flat());
    this.bindNewTexture(name, gl.NEAREST);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, Player.TABLE_WIDTH, rows, 0, gl.RGBA, gl.FLOAT, floats);
  }

  send(name, type, numbers) {
    const setter = type === "int" || type === "bool" ? "uniform1iv" : `uniform${numbers.length}fv`;
    this.gl[setter](this.gl.getUniformLocation(this.program, name), numbers);
  }

  // Wraps the count before it becomes a 32-bit float, so that it stays exact in long runs.
  sendClock({ name, type, rate, wrap, rest, shift = 0 }, seconds) {
    let cycles = seconds * rate + shift + Player.NUDGE;
    if (rest !== undefined) cycles = cycles >= 1 ? rest + Player.NUDGE : Math.max(cycles, 0);
    const whole = Math.floor(cycles);
    this.send(name, type, type === "vec2" ? [whole - wrap * Math.floor(whole / wrap), cycles - whole] : [cycles - whole]);
  }

  // Draws the picture in the middle of the canvas, at `zoom` device pixels to each of its own.
  draw(seconds, zoom) {
    const { gl, effect } = this;
    const [width, height] = effect.canvas.map((side) => Math.round(side * zoom));
    gl.viewport((gl.canvas.width - width) >> 1, (gl.canvas.height - height) >> 1, width, height);
    gl.clearColor(...effect.background, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.send("u_canvasToClip", "vec4", [2 / effect.canvas[0], -2 / effect.canvas[1], -1, 1]);
    for (const { name, type, value } of effect.uniforms) this.send(name, type, value);
    for (const clock of effect.clocks) this.sendClock(clock, seconds);
    gl.drawElements(gl.TRIANGLES, 6 * effect.quads, gl.UNSIGNED_INT, 0);
  }
}
