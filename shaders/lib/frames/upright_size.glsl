// The size of a frame's stored rectangle once the packer's turn is undone.
vec2 uprightSize(Frame frame) {
    return frame.turns == 1.0 || frame.turns == 3.0 ? frame.rectPx.wz : frame.rectPx.zw;
}
