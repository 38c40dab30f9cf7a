extends Node
## Puts each exported scene in a viewport, as a game would, and prints its picture at each time.


## Stands in for the editor, which alone can import images.
class PngLoader extends ResourceFormatLoader:
	func _get_recognized_extensions() -> PackedStringArray:
		return ["png"]

	func _handles_type(type: StringName) -> bool:
		return type == &"Texture2D"

	func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
		var image := Image.new()
		image.load_png_from_buffer(FileAccess.get_file_as_bytes(path))
		return ImageTexture.create_from_image(image)


func _init() -> void:
	ResourceLoader.add_resource_format_loader(PngLoader.new(), true)


func _ready() -> void:
	await RenderingServer.frame_post_draw
	get_tree().current_scene.queue_free()
	var scenes := {}
	for shot: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://shots.json")):
		var view := SubViewport.new()
		view.size = Vector2i(shot.width, shot.height)
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		var backdrop := ColorRect.new()
		backdrop.color = Color(0.2, 0.4, 0.6)
		backdrop.size = view.size
		view.add_child(backdrop)

		var effect: Node2D = scenes.get_or_add(shot.scene, load(shot.scene)).instantiate()
		effect.playing = false
		effect.time = shot.time
		effect.modulate.a = shot.opacity
		effect.position = view.size / 2.0
		effect.scale = Vector2.ONE * shot.width / effect.SIZE.x
		view.add_child(effect)
		add_child(view)
		await RenderingServer.frame_post_draw
		print("picture ", Marshalls.raw_to_base64(view.get_texture().get_image().save_png_to_buffer()))
		view.queue_free()
	print("done")
