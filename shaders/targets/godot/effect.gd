@tool
extends Node2D
## Draws the effect {{name}}, exported from Zoetrope, and keeps its time.

const SIZE := Vector2({{width}}, {{height}})
const QUADS := {{quads}}
const TABLE_WIDTH := 1024
## Added to every count of cycles, so that each frame starts on time despite rounding.
const NUDGE := 1e-7

@export var playing := true
## The moment at which it starts, in seconds.
@export var start_time := {{start}}

@export_group("Speeds")
{{rates}}

## Seconds since the start. Unlike a shader's TIME it is a double, never rolls over, and pauses.
var time := 0.0

var _textures := {}


func _ready() -> void:
	for uniform: StringName in TABLES:
		_textures[uniform] = _make_table(TABLES[uniform])
	_update_material()


func _process(delta: float) -> void:
	if playing:
		time += delta
	_update_material()


# The shader places every corner itself, from the numbers of its quad and of the corner.
func _draw() -> void:
	if QUADS == 0:
		return
	var corners := PackedVector2Array()
	var order := PackedInt32Array()
	for quad in QUADS:
		for corner in 4:
			corners.append(Vector2(quad, corner))
		for corner: int in [0, 2, 1, 1, 2, 3]:
			order.append(4 * quad + corner)
	var item := get_canvas_item()
	RenderingServer.canvas_item_add_triangle_array(item, order, corners, PackedColorArray([Color.WHITE]))
	RenderingServer.canvas_item_set_custom_rect(item, true, Rect2({{bounds}}))


func _update_material() -> void:
	if not material:
		return
	for uniform: StringName in _textures:
		_send(uniform, _textures[uniform].get_rid())
	{{clocks}}


# Through the server, so that the editor saves none of this with the material.
func _send(uniform: StringName, value: Variant) -> void:
	RenderingServer.material_set_param(material.get_rid(), uniform, value)


# A clock that has a rest stays there once its first cycle is over.
func _cycles(rate: float, rest := -1.0) -> float:
	var cycles := (start_time + time) * rate + NUDGE
	if rest < 0.0:
		return cycles
	return rest + NUDGE if cycles >= 1.0 else maxf(cycles, 0.0)


# Wraps the count before it becomes a 32-bit float, so that it stays exact in long runs.
func _split(cycles: float, period: float) -> Vector2:
	return Vector2(fposmod(floorf(cycles), period), fposmod(cycles, 1.0))


func _make_table(numbers: Array) -> ImageTexture:
	var rows := floori(numbers.size() / (4.0 * TABLE_WIDTH)) + 1
	var floats := PackedFloat32Array(numbers)
	floats.resize(4 * TABLE_WIDTH * rows)
	var image := Image.create_from_data(TABLE_WIDTH, rows, false, Image.FORMAT_RGBAF, floats.to_byte_array())
	return ImageTexture.create_from_image(image)


## Frames and paths, as the shader reads them: one texel a line.
const TABLES := {
	{{tables}}
}
