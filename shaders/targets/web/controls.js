"use strict";

// The page round the picture: a control for each parameter, and the passing of time.
const byId = (id) => document.getElementById(id);
const readEffect = () => JSON.parse(byId("effect").text);
const canvas = document.querySelector("canvas");
const effect = readEffect();
let player;
let seconds = effect.start;
let playing = true;

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

const toHex = (color) => "#" + color.slice(0, 3).map((c) => Math.round(255 * Math.min(c, 1)).toString(16).padStart(2, "0")).join("");
const fromHex = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);

function addSlider(row, label, [min, max], isWhole, value, change) {
  const slider = add(row, "input", { type: "range", min, max, step: isWhole ? 1 : "any", ariaLabel: label });
  const field = add(row, "input", { type: "number", step: slider.step, ariaLabel: label });
  const show = (number, source) => {
    slider.value = number;
    slider.style.setProperty("--share", `${(100 * (slider.value - min)) / (max - min)}%`);
    if (source !== field) field.value = Number(number.toFixed(3));
  };
  show(value);
  slider.oninput = field.oninput = ({ target }) => {
    if (Number.isNaN(target.valueAsNumber)) return;
    show(target.valueAsNumber, target);
    change(target.valueAsNumber);
  };
}

function addUniform(row, { label, type, value, range, color }) {
  const addComponent = (i, ends) => {
    const part = color ? "alpha" : value.length > 1 ? "xyzw"[i] : "";
    if (part) add(row, "small", { textContent: part });
    addSlider(row, `${label} ${part}`.trim(), ends, type === "int", value[i], (number) => (value[i] = number));
  };
  if (type === "bool") {
    add(row, "input", { type: "checkbox", checked: value[0] !== 0, ariaLabel: label, oninput: ({ target }) => (value[0] = Number(target.checked)) });
  } else if (color) {
    add(row, "input", { type: "color", value: toHex(value), ariaLabel: label, oninput: ({ target }) => value.splice(0, 3, ...fromHex(target.value)) });
    addComponent(3, [0, 1]);
  } else {
    value.forEach((_, i) => addComponent(i, range));
  }
}

// A change of rate keeps the count where it is, so the picture does not jump.
function addClock(row, clock) {
  const reach = Math.max(2 * Math.abs(clock.rate), 1);
  addSlider(row, clock.label, clock.range ?? [-reach, reach], false, clock.rate, (rate) => {
    clock.shift = (clock.shift ?? 0) + seconds * (clock.rate - rate);
    clock.rate = rate;
  });
}

function buildPanel() {
  const form = document.querySelector("form");
  form.replaceChildren();
  const groups = new Map();
  const addRow = (group, { label, help }) => {
    if (!groups.has(group)) {
      const isShort = effect.uniforms.filter((uniform) => uniform.group === group).length < 8;
      groups.set(group, add(form, "details", { open: isShort }));
      add(groups.get(group), "summary", { textContent: group });
    }
    const row = add(groups.get(group), "div", { className: "row", title: help });
    add(row, "span", { textContent: label });
    return row;
  };
  for (const clock of effect.clocks) {
    if (clock.rate !== 0 || clock.range) addClock(addRow("Cycles a second", clock), clock);
  }
  for (const uniform of effect.uniforms) {
    if (uniform.group) addUniform(addRow(uniform.group, uniform), uniform);
  }
  byId("background").value = toHex(effect.background);
}

function drawFrames(before) {
  requestAnimationFrame((now) => {
    if (playing) seconds += (now - (before ?? now)) / 1000;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const fit = 0.9 * Math.min(width / effect.canvas[0], height / effect.canvas[1]);
    player.draw(seconds, fit > 2 ? Math.floor(fit) : fit);
    byId("time").value = `${seconds.toFixed(2)} s`;
    drawFrames(now);
  });
}

byId("play").onclick = ({ target }) => {
  playing = !playing;
  target.textContent = playing ? "Pause" : "Play";
};
byId("restart").onclick = () => {
  seconds = 0;
  for (const clock of effect.clocks) clock.shift = 0;
};
byId("reset").onclick = () => {
  Object.assign(effect, readEffect());
  buildPanel();
};
byId("background").oninput = ({ target }) => (effect.background = fromHex(target.value));
for (const limit of effect.limits) add(byId("limits"), "li", { textContent: limit });
buildPanel();

// The images are decoded by now.
addEventListener("load", () => {
  try {
    player = new Player(canvas, effect);
    drawFrames();
  } catch (error) {
    Object.assign(byId("failure"), { hidden: false, textContent: error.message });
  }
});
